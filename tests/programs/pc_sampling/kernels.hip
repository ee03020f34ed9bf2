// Kernels to sample. Their control flow is uniform, so a wave's execution mask never changes.
#include "kernel_arguments.h"

#include <stdint.h>

#define KERNEL extern "C" __attribute__((global)) void
#define INLINE __attribute__((device, always_inline)) static inline

// Each loop tells on which line it starts, and ends on the next.
KERNEL two_loops(kernel_arguments arguments)
{
    arguments.out[0] = __LINE__ + 2;
#pragma nounroll
    for (uint32_t i = 0; i < 3 * arguments.value; i++)
        asm volatile("s_nop 0");
    arguments.out[1] = __LINE__ + 2;
#pragma nounroll
    for (uint32_t i = 0; i < arguments.value; i++)
        asm volatile("s_nop 0");
}

// Runs four instructions `value` times, sets `out`, and waits for `flag` if there is one.
INLINE void work(kernel_arguments arguments)
{
    uint32_t left = arguments.value;
    asm volatile("1: s_nop 0\n s_sub_u32 %0, %0, 1\n s_cmp_lg_u32 %0, 0\n s_cbranch_scc1 1b"
                 : "+s"(left)::"scc");
    __atomic_store_n(arguments.out, 1, __ATOMIC_RELEASE);
    while (arguments.flag &&
           !__builtin_amdgcn_readfirstlane(__atomic_load_n(arguments.flag, __ATOMIC_ACQUIRE)))
        __builtin_amdgcn_s_sleep(1);
}

KERNEL first(kernel_arguments arguments)
{
    work(arguments);
}

KERNEL second(kernel_arguments arguments)
{
    work(arguments);
}
