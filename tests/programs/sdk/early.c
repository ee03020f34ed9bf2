// A library that starts the tools before the program does anything, as one with HIP kernels would.
#include <rocprofiler-sdk-roctx/roctx.h>

__attribute__((visibility("default"))) int early_is_constructed;

__attribute__((constructor)) static void mark_early(void)
{
    roctxMarkA("early");
    early_is_constructed = 1;
}
