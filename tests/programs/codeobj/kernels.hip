// Device code with inlined calls, a real call and a loop. It includes nothing of HIP's, so that it
// compiles in a moment. test_codeobj.py finds lines by the comments at their ends.
#define DEVICE __attribute__((device))
#define KERNEL __attribute__((global))

#include "inlined.hpp"

namespace shapes
{

DEVICE __attribute__((always_inline)) inline float middle(float x)
{
    return inner(x) + 3; // middle calls inner
}

DEVICE __attribute__((noinline)) static float apart(float x)
{
    return __builtin_amdgcn_cosf(x); // cosine
}

template <int Step> KERNEL void walk(float *values, int count)
{
    for (int i = 0; i < count; i += Step)
        values[i] = middle(values[i]); // walk calls middle
}

template KERNEL void walk<2>(float *, int);

} // namespace shapes

extern "C" KERNEL void plain(float *values)
{
    values[0] = shapes::apart(values[1]);
    values[2] = inner(values[3]); // plain calls inner
}
