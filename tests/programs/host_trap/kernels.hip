// Kernels whose instructions can be counted by reading them. None uses hidden arguments.
#include "kernel_arguments.h"
#include "sampled_kernels.h"

#define KERNEL extern "C" __attribute__((global)) void
#define COUNT_DOWN(counter, label)                                                                \
    "s_sub_u32 " counter ", " counter ", 1\n s_cmp_lg_u32 " counter ", 0\n s_cbranch_scc1 " label \
    "\n"

// Two like loops, of 3 * value rounds and of value rounds.
KERNEL two_loops(kernel_arguments arguments)
{
    uint32_t first = 3 * arguments.value, second = arguments.value;
    uint64_t start;
    asm volatile("s_getpc_b64 %0\n"
                 "1: .rept %3\n s_nop 0\n .endr\n" COUNT_DOWN("%1", "1b") //
                 "2: .rept %3\n s_nop 0\n .endr\n" COUNT_DOWN("%2", "2b")
                 : "=&s"(start), "+s"(first), "+s"(second)
                 : "n"(LOOP_LENGTH - 3)
                 : "scc");
    ((report *)arguments.out)->start = start;
}

KERNEL naps(kernel_arguments arguments)
{
    uint32_t rounds = arguments.value;
    uint64_t start;
    asm volatile("s_getpc_b64 %0\n 1: s_sleep %2\n" COUNT_DOWN("%1", "1b")
                 : "=&s"(start), "+s"(rounds)
                 : "n"(NAP_UNITS)
                 : "scc");
    ((report *)arguments.out)->start = start;
}

// Each wave reports its HW_ID. Then it spins until the flag is set, in a loop of four instructions
// and with its own number, plus one, in both halves of EXEC.
KERNEL identify(kernel_arguments arguments)
{
    uint32_t group =
        (__builtin_amdgcn_workgroup_id_z() * GRID_SIDE + __builtin_amdgcn_workgroup_id_y()) *
            GRID_SIDE +
        __builtin_amdgcn_workgroup_id_x();
    uint32_t wave = __builtin_amdgcn_readfirstlane(group * WAVES_IN_GROUP +
                                                   __builtin_amdgcn_workitem_id_x() / 64);
    uint32_t place, seen;
    asm volatile("s_getreg_b32 %0, hwreg(HW_REG_HW_ID)" : "=s"(place));
    __atomic_store_n(&((report *)arguments.out)->words[wave], place, __ATOMIC_RELEASE);
    uint64_t start;
    asm volatile("s_mov_b32 exec_lo, %2\n s_mov_b32 exec_hi, %2\n s_getpc_b64 %0\n"
                 "1: s_load_dword %1, %3, 0 glc\n s_waitcnt lgkmcnt(0)\n s_cmp_eq_u32 %1, 0\n"
                 "s_cbranch_scc1 1b\n s_mov_b64 exec, -1"
                 : "=&s"(start), "=&s"(seen)
                 : "s"(wave + 1), "s"(arguments.flag)
                 : "scc");
    ((report *)arguments.out)->start = start;
}

// Keeps its work in all that the handler borrows (SCC, VCC, M0, EXEC), and in LDS across barriers.
KERNEL mix(kernel_arguments arguments)
{
    static __attribute__((shared)) volatile uint32_t passed[MIXED_GROUP];
    uint32_t item = __builtin_amdgcn_workitem_id_x();
    uint32_t id = __builtin_amdgcn_workgroup_id_x() * MIXED_GROUP + item, value = id;
    for (uint32_t round = 0; round < arguments.value; round++) {
        uint32_t sum; // 2 * round + round % 2
        asm volatile("s_mov_b32 m0, %1\n s_mov_b32 vcc_hi, %1\n s_bitcmp1_b32 %1, 0\n"
                     ".rept 32\n s_nop 0\n .endr\n s_addc_u32 %0, m0, vcc_hi"
                     : "=s"(sum)
                     : "s"(round)
                     : "scc", "vcc");
        passed[item] = scramble(value + sum);
        __builtin_amdgcn_s_barrier();
        value = passed[MIXED_GROUP - 1 - item];
        __builtin_amdgcn_s_barrier();
    }
    arguments.out[id] = value;
}
