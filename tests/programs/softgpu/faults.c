// Bad packets, bad instructions and bad addresses, and what the runtime is told of each.
// Needs two GPUs.
#include "rig.h"

#include <signal.h>
#include <sys/mman.h>
#include <sys/syscall.h>

enum {
    PAGE = 4096,
    OWN_BLOCK = 4 << 20, // the runtime carves smaller allocations out of blocks that it keeps
};

static hsa_queue_t *queue;
static uint32_t *out;
static hsa_amd_gpu_memory_fault_info_t fault;
static atomic_bool has_faulted;

static hsa_kernel_dispatch_packet_t good_dispatch(void)
{
    return new_dispatch(0, "count", 1, 64, (struct kernel_arguments){.out = out});
}

// The queue stops at the packet; the GPU's other queues go on.
static void expect_queue_error(const void *packet, unsigned status)
{
    submit(queue, packet);
    AWAIT(rig.queue_error);
    CHECK_EQUAL(rig.queue_error, status);
    hsa_kernel_dispatch_packet_t later = good_dispatch();
    submit(queue, &later);
    finish(launch(new_queue(0), "count", 1, 1, (struct kernel_arguments){.out = out + 1}));
    CHECK(is_pending(((const hsa_kernel_dispatch_packet_t *)packet)->completion_signal));
    CHECK_EQUAL(peek(out), 0);
    HSA(hsa_queue_destroy(queue));
}

static void no_dimensions(void)
{
    hsa_kernel_dispatch_packet_t packet = good_dispatch();
    packet.setup = 0;
    expect_queue_error(&packet, HSA_STATUS_ERROR_INCOMPATIBLE_ARGUMENTS);
}

static void too_much_lds(void)
{
    hsa_kernel_dispatch_packet_t packet = good_dispatch();
    packet.group_segment_size = 65537;
    expect_queue_error(&packet, HSA_STATUS_ERROR_INVALID_ALLOCATION);
}

static void no_kernel(void)
{
    hsa_kernel_dispatch_packet_t packet = good_dispatch();
    packet.kernel_object = 0;
    expect_queue_error(&packet, HSA_STATUS_ERROR_INVALID_CODE_OBJECT);
}

static void too_large_a_workgroup(void)
{
    hsa_kernel_dispatch_packet_t packet = good_dispatch();
    packet.workgroup_size_y = 17;
    expect_queue_error(&packet, HSA_STATUS_ERROR_INVALID_ARGUMENT);
}

static void too_many_registers(void)
{
    enum {
        OUT_OF_REGISTERS = 45
    }; // HSA_STATUS_ERROR_OUT_OF_REGISTERS, in later headers
    hsa_kernel_dispatch_packet_t packet =
        new_dispatch(0, "many_registers", 1, 1024, (struct kernel_arguments){0});
    submit(queue, &packet);
    AWAIT(rig.queue_error);
    // Which of the two depends on the runtime, and on the way by which the error reaches it.
    CHECK(rig.queue_error == HSA_STATUS_ERROR_INVALID_ISA ||
          rig.queue_error == (hsa_status_t)OUT_OF_REGISTERS);
}

static void agent_dispatch(void)
{
    hsa_kernel_dispatch_packet_t packet = good_dispatch();
    packet.header = HSA_PACKET_TYPE_AGENT_DISPATCH;
    expect_queue_error(&packet, HSA_STATUS_ERROR_INVALID_PACKET_FORMAT);
}

static void unknown_vendor_format(void)
{
    struct pm4_packet packet = {.format = 77, .completion_signal = new_signal(1)};
    expect_queue_error(&packet, HSA_STATUS_ERROR_INVALID_PACKET_FORMAT);
}

static void unknown_pm4_command(void)
{
    const uint32_t commands[] = {PM4(0x01, 2), 0};
    struct pm4_packet packet = new_pm4_packet(commands, sizeof commands);
    expect_queue_error(&packet, HSA_STATUS_ERROR_INVALID_PACKET_FORMAT);
}

static void unknown_register(void)
{
    const uint32_t commands[] = {PM4(0x79, 3), 0x123, 0}; // SET_UCONFIG_REG
    struct pm4_packet packet = new_pm4_packet(commands, sizeof commands);
    expect_queue_error(&packet, HSA_STATUS_ERROR_INVALID_PACKET_FORMAT);
}

static void truncated_pm4_command(void)
{
    const uint32_t commands[] = {PM4(0x37, 6), 2 << 8, ADDRESS(out), 1};
    struct pm4_packet packet = new_pm4_packet(commands, sizeof commands);
    expect_queue_error(&packet, HSA_STATUS_ERROR_INVALID_PACKET_FORMAT);
}

static void illegal_instruction(void)
{
    hsa_kernel_dispatch_packet_t packet =
        new_dispatch(0, "illegal", 500, 256, (struct kernel_arguments){0});
    expect_queue_error(&packet, HSA_STATUS_ERROR_ILLEGAL_INSTRUCTION);
}

static void trap(void)
{
    hsa_kernel_dispatch_packet_t packet =
        new_dispatch(0, "trap", 500, 256, (struct kernel_arguments){0});
    expect_queue_error(&packet, HSA_STATUS_ERROR_EXCEPTION);
}

static void address_outside_every_aperture(void)
{
    hsa_kernel_dispatch_packet_t packet = new_dispatch(
        0, "store", 1, 1, (struct kernel_arguments){.out = (void *)0x4000000000000000});
    expect_queue_error(&packet, HSA_STATUS_ERROR_MEMORY_APERTURE_VIOLATION);
}

static hsa_status_t on_system_event(const hsa_amd_event_t *event, void *unused)
{
    (void)unused;
    fault = event->memory_fault;
    has_faulted = event->event_type == HSA_AMD_GPU_MEMORY_FAULT_EVENT;
    return HSA_STATUS_SUCCESS;
}

static void expect_page_fault(hsa_signal_t never, const void *address, uint32_t reason)
{
    AWAIT(has_faulted);
    CHECK_EQUAL(fault.agent.handle, rig.gpus[0].agent.handle);
    CHECK_EQUAL(fault.virtual_address, (uintptr_t)address / PAGE * PAGE);
    CHECK_EQUAL(fault.fault_reason_mask, reason);
    CHECK(is_pending(never));
    printf("%p\n", address);
}

static hsa_signal_t store_to(void *address)
{
    return launch(queue, "store", 1, 1, (struct kernel_arguments){NULL, address, 1});
}

static void expect_unreachable(void *address)
{
    expect_page_fault(store_to(address), address, HSA_AMD_MEMORY_FAULT_PAGE_NOT_PRESENT);
}

static void *map_pages(void)
{
    return mmap(NULL, PAGE, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
}

static void ordinary_host_memory(void)
{
    uint32_t *word = (uint32_t *)map_pages() + 3;
    expect_unreachable(word);
    CHECK_EQUAL(*word, 0);
}

static void host_memory_given_to_another_gpu(void)
{
    void *memory;
    HSA(hsa_amd_memory_pool_allocate(rig.host_pool, OWN_BLOCK, 0, &memory));
    HSA(hsa_amd_agents_allow_access(1, &rig.gpus[1].agent, NULL, memory));
    expect_unreachable(memory);
}

static void memory_of_another_gpu(void)
{
    void *granted = new_vram(1, OWN_BLOCK), *kept = new_vram(1, OWN_BLOCK);
    HSA(hsa_amd_agents_allow_access(1, &rig.gpus[0].agent, NULL, granted));
    finish(store_to(granted));
    expect_unreachable(kept);
}

static void just_past_the_end(void)
{
    char *vram = new_vram(0, OWN_BLOCK);
    finish(store_to(vram + OWN_BLOCK - sizeof(uint32_t)));
    expect_unreachable(vram + OWN_BLOCK);
}

static void *share_page(bool read_only)
{
    void *page = map_pages();
    hsa_amd_svm_attribute_pair_t attributes[] = {
        {HSA_AMD_SVM_ATTRIB_AGENT_ACCESSIBLE_IN_PLACE, rig.gpus[0].agent.handle},
        {HSA_AMD_SVM_ATTRIB_READ_ONLY, read_only}};
    HSA(hsa_amd_svm_attributes_set(page, PAGE, attributes, 2));
    return page;
}

static void read_only_memory(void)
{
    void *page = share_page(true);
    expect_page_fault(store_to(page), page, HSA_AMD_MEMORY_FAULT_READ_ONLY);
}

static void shared_page_replaced_by_another(void)
{
    void *page = share_page(false);
    finish(store_to(page));
    hsa_kernel_dispatch_packet_t packet =
        new_dispatch(0, "store", 1, 1, (struct kernel_arguments){NULL, page, 1});
    munmap(page, PAGE);
    CHECK(mmap(page, PAGE, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0) == page);
    submit(queue, &packet);
    expect_page_fault(packet.completion_signal, page, HSA_AMD_MEMORY_FAULT_PAGE_NOT_PRESENT);
}

static hsa_signal_t spin_on(void *zeroed)
{
    hsa_signal_t never = launch(queue, "spin", 4, 64, (struct kernel_arguments){zeroed, out, 0});
    AWAIT(peek(out) == 4);
    return never;
}

static void host_memory_freed_under_a_kernel(void)
{
    void *memory = new_shared(OWN_BLOCK);
    hsa_signal_t never = spin_on(memory);
    HSA(hsa_amd_memory_pool_free(memory));
    expect_page_fault(never, memory, HSA_AMD_MEMORY_FAULT_PAGE_NOT_PRESENT);
}

static void vram_freed_under_a_kernel(void)
{
    void *memory = new_vram(0, OWN_BLOCK);
    hsa_signal_t never = spin_on(memory);
    HSA(hsa_amd_memory_pool_free(memory));
    expect_page_fault(never, memory, HSA_AMD_MEMORY_FAULT_PAGE_NOT_PRESENT);
}

// By the system call, as free() does it; and the program has a handler of its own.
static void locked_memory_unmapped_under_a_kernel(void)
{
    void *page = map_pages(), *on_device;
    HSA(hsa_amd_memory_lock(page, PAGE, NULL, 0, &on_device));
    signal(SIGSEGV, _exit);
    hsa_signal_t never = spin_on(on_device);
    syscall(SYS_munmap, page, PAGE);
    expect_page_fault(never, on_device, HSA_AMD_MEMORY_FAULT_PAGE_NOT_PRESENT);
}

static void copy_to_unlocked_memory(void)
{
    void *page = map_pages();
    hsa_signal_t never = new_signal(1);
    HSA(hsa_amd_memory_async_copy(page, rig.host, new_vram(0, PAGE), rig.gpus[0].agent, PAGE, 0,
                                  NULL, never));
    expect_page_fault(never, page, HSA_AMD_MEMORY_FAULT_PAGE_NOT_PRESENT);
}

static void wild_kernel_object(void)
{
    hsa_kernel_dispatch_packet_t packet = good_dispatch();
    void *page = map_pages();
    packet.kernel_object = (uintptr_t)page;
    submit(queue, &packet);
    expect_page_fault(packet.completion_signal, page, HSA_AMD_MEMORY_FAULT_PAGE_NOT_PRESENT);
}

static void wild_completion_signal(void)
{
    hsa_kernel_dispatch_packet_t packet = good_dispatch();
    hsa_signal_t never = packet.completion_signal;
    char *page = map_pages();
    packet.completion_signal.handle = (uintptr_t)page;
    submit(queue, &packet);
    enum {
        MAILBOX_OFFSET = 16
    };
    expect_page_fault(never, page + MAILBOX_OFFSET, HSA_AMD_MEMORY_FAULT_PAGE_NOT_PRESENT);
}

int main(int argc, char **argv)
{
    static const struct scenario scenarios[] = {
        SCENARIO(no_dimensions),
        SCENARIO(too_much_lds),
        SCENARIO(no_kernel),
        SCENARIO(too_large_a_workgroup),
        SCENARIO(too_many_registers),
        SCENARIO(agent_dispatch),
        SCENARIO(unknown_vendor_format),
        SCENARIO(unknown_pm4_command),
        SCENARIO(unknown_register),
        SCENARIO(truncated_pm4_command),
        SCENARIO(illegal_instruction),
        SCENARIO(trap),
        SCENARIO(address_outside_every_aperture),
        SCENARIO(ordinary_host_memory),
        SCENARIO(host_memory_given_to_another_gpu),
        SCENARIO(memory_of_another_gpu),
        SCENARIO(just_past_the_end),
        SCENARIO(read_only_memory),
        SCENARIO(shared_page_replaced_by_another),
        SCENARIO(host_memory_freed_under_a_kernel),
        SCENARIO(vram_freed_under_a_kernel),
        SCENARIO(locked_memory_unmapped_under_a_kernel),
        SCENARIO(copy_to_unlocked_memory),
        SCENARIO(wild_kernel_object),
        SCENARIO(wild_completion_signal),
    };
    if (argc > 1) {
        rig_start();
        HSA(hsa_amd_register_system_event_handler(on_system_event, NULL));
        queue = new_queue(0);
        out = new_shared(PAGE);
    }
    // The runtime's own shutdown would wait for the GPU that has just died.
    _exit(RUN_SCENARIO(scenarios, argv));
}
