// A function that kernels.hip inlines from another file.
#pragma once

__attribute__((device, always_inline)) inline float inner(float x)
{
    return __builtin_amdgcn_sinf(x); // sine
}
