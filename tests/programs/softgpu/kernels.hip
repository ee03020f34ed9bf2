// The kernels that the HSA programs dispatch. None uses hidden arguments.
#include "kernel_arguments.h"

#define KERNEL extern "C" __attribute__((global)) void
#define DEVICE static __attribute__((device, always_inline))

DEVICE uint32_t load(const uint32_t *word)
{
    return __atomic_load_n(word, __ATOMIC_ACQUIRE);
}

DEVICE uint32_t add(uint32_t *word, uint32_t amount)
{
    return __atomic_fetch_add(word, amount, __ATOMIC_SEQ_CST);
}

DEVICE bool is_first_in_workgroup()
{
    return __builtin_amdgcn_workitem_id_x() == 0;
}

DEVICE uint32_t global_id()
{
    return __builtin_amdgcn_workgroup_id_x() * __builtin_amdgcn_workgroup_size_x() +
           __builtin_amdgcn_workitem_id_x();
}

DEVICE void sleep_until_set(const uint32_t *flag)
{
    while (!load(flag))
        __builtin_amdgcn_s_sleep(1);
}

KERNEL store(kernel_arguments arguments)
{
    arguments.out[global_id()] = arguments.value;
}

extern "C" __attribute__((device, noinline)) void store_one(uint32_t *word)
{
    *word = 1;
}

KERNEL call_store(kernel_arguments arguments)
{
    store_one(arguments.out);
}

KERNEL copy(kernel_arguments arguments)
{
    arguments.out[global_id()] = arguments.flag[global_id()];
}

// Stores 1, and releases that to the system if `value` is set. Then sets flag[1], and waits.
KERNEL publish(kernel_arguments arguments)
{
    *(volatile uint32_t *)arguments.out = 1;
    if (arguments.value)
        __builtin_amdgcn_fence(__ATOMIC_RELEASE, "");
    __atomic_store_n(arguments.flag + 1, 1, __ATOMIC_RELAXED);
    sleep_until_set(arguments.flag);
}

// Copies flag[0] to out[0], after an acquire from the system if `value` is set.
KERNEL fetch(kernel_arguments arguments)
{
    if (arguments.value)
        __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "");
    *arguments.out = *(volatile uint32_t *)arguments.flag;
}

KERNEL poll(kernel_arguments arguments)
{
    add(arguments.out, 1);
    while (!__atomic_load_n(arguments.flag, __ATOMIC_RELAXED))
        ;
}

KERNEL count(kernel_arguments arguments)
{
    if (is_first_in_workgroup())
        add(arguments.out, 1);
}

// Counts its workgroups in out[0], waits, then reports the workgroup size that its packet gives.
KERNEL wait(kernel_arguments arguments)
{
    if (is_first_in_workgroup())
        add(arguments.out, 1);
    sleep_until_set(arguments.flag);
    arguments.out[1] = ((const volatile uint16_t *)__builtin_amdgcn_dispatch_ptr())[2];
}

// Never sleeps, so only preemption lets anything else run.
KERNEL spin(kernel_arguments arguments)
{
    if (is_first_in_workgroup())
        add(arguments.out, 1);
    while (!load(arguments.flag))
        ;
}

// Ends when `value` workgroups, of any dispatches, have begun.
KERNEL rendezvous(kernel_arguments arguments)
{
    if (is_first_in_workgroup())
        add(arguments.out, 1);
    while (load(arguments.out) < arguments.value)
        ;
}

#ifdef __gfx90a__ // the SDK's tests use the other kernels, on any GPU

// Each wave appends its HW_ID register to out, after the count, then waits.
KERNEL report_place(kernel_arguments arguments)
{
    uint32_t place;
    asm volatile("s_getreg_b32 %0, hwreg(HW_REG_HW_ID)" : "=s"(place));
    if (__builtin_amdgcn_workitem_id_x() % 64 == 0)
        arguments.out[1 + add(arguments.out, 1)] = place;
    sleep_until_set(arguments.flag);
}

// Signals as the device library does: `out` is a signal's value, `flag` its mailbox, and `value`
// its event's id, of which the interrupt carries only the low byte.
KERNEL interrupt(kernel_arguments arguments)
{
    constexpr int MSG_INTERRUPT = 1;
    __atomic_store_n((uint64_t *)arguments.out, 0, __ATOMIC_RELEASE);
    __atomic_store_n((uint64_t *)arguments.flag, arguments.value, __ATOMIC_RELEASE);
    __builtin_amdgcn_s_sendmsg(MSG_INTERRUPT, arguments.value & 0xff);
}

KERNEL read_clock(kernel_arguments arguments)
{
    *(uint64_t *)arguments.out = __builtin_amdgcn_s_memrealtime();
}

#endif

KERNEL nothing(kernel_arguments)
{
}

// Fills a private table, waits, and sums it. Waves that shared scratch would spoil the sums.
template <unsigned size> DEVICE void sum_table(kernel_arguments arguments)
{
    volatile uint32_t table[size];
    uint32_t id = global_id(), sum = 0;
#pragma nounroll
    for (uint32_t i = 0; i < arguments.value; i++)
        table[i * (size / arguments.value)] = id + i;
    if (__builtin_amdgcn_workitem_id_x() % 64 == 0)
        add(arguments.flag + 1, 1);
    sleep_until_set(arguments.flag);
#pragma nounroll
    for (uint32_t i = 0; i < arguments.value; i++)
        sum += table[i * (size / arguments.value)];
    arguments.out[id] = sum;
}

KERNEL small_scratch(kernel_arguments arguments)
{
    sum_table<SMALL_TABLE>(arguments);
}

KERNEL large_scratch(kernel_arguments arguments)
{
    sum_table<LARGE_TABLE>(arguments);
}

KERNEL __attribute__((amdgpu_flat_work_group_size(1, 64))) many_registers(kernel_arguments)
{
    asm volatile("v_mov_b32 v255, 0" ::: "v255");
}

// Both fault in their third instruction, 8 bytes from the entry.
KERNEL illegal()
{
    asm volatile("s_nop 0\n s_nop 0\n .long 0xbfff0000");
}

KERNEL trap()
{
    asm volatile("s_nop 0\n s_nop 0\n s_trap 2");
}

#ifdef __gfx90a__
#include "counted_kernels.hpp"
#endif
