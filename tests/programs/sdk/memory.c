// Allocations, scratch and the runtime's own arrival, checked by the program that causes them.
#include "observer.h"
#include "rig.h"

#include <dlfcn.h>

#define ALLOCATIONS ROCPROFILER_BUFFER_TRACING_MEMORY_ALLOCATION
#define SCRATCH ROCPROFILER_BUFFER_TRACING_SCRATCH_MEMORY
#define ARRIVALS ROCPROFILER_BUFFER_TRACING_RUNTIME_INITIALIZATION

static rocprofiler_context_id_t context;
static rocprofiler_buffer_id_t buffer;
static _Atomic size_t record_count, phase_counts[ROCPROFILER_CALLBACK_PHASE_LAST];
static union record {
    rocprofiler_buffer_tracing_memory_allocation_record_t allocation;
    rocprofiler_buffer_tracing_scratch_memory_record_t scratch;
    rocprofiler_buffer_tracing_runtime_initialization_record_t arrival;
} records[64];

static void keep(rocprofiler_context_id_t from, rocprofiler_buffer_id_t source,
                 rocprofiler_record_header_t **headers, size_t count, void *data,
                 uint64_t drop_count)
{
    (void)from, (void)source, (void)data, (void)drop_count;
    for (size_t i = 0; i < count; i++, record_count++) {
        CHECK(record_count < sizeof records / sizeof *records);
        memcpy(&records[record_count], headers[i]->payload, *(uint64_t *)headers[i]->payload);
    }
}

static void count_phase(rocprofiler_callback_tracing_record_t record,
                        rocprofiler_user_data_t *user_data, void *data)
{
    (void)user_data, (void)data;
    phase_counts[record.phase]++;
}

static void record_kind(rocprofiler_buffer_tracing_kind_t kind,
                        rocprofiler_callback_tracing_kind_t callback_kind)
{
    SDK(rocprofiler_create_context(&context));
    SDK(rocprofiler_create_buffer(context, 4096, 0, ROCPROFILER_BUFFER_POLICY_LOSSLESS, keep, NULL,
                                  &buffer));
    SDK(rocprofiler_configure_buffer_tracing_service(context, kind, NULL, 0, buffer));
    SDK(rocprofiler_configure_callback_tracing_service(context, callback_kind, NULL, 0, count_phase,
                                                       NULL));
    SDK(rocprofiler_start_context(context));
}

static void check_pairs(size_t count)
{
    SDK(rocprofiler_flush_buffer(buffer));
    CHECK_EQUAL(record_count, count);
    CHECK_EQUAL(phase_counts[ROCPROFILER_CALLBACK_PHASE_ENTER], count);
    CHECK_EQUAL(phase_counts[ROCPROFILER_CALLBACK_PHASE_EXIT], count);
}

static bool is_rocm_5(void)
{
    return !dlsym(RTLD_DEFAULT, "hsa_amd_vmem_map");
}

static void check_allocation(size_t index, rocprofiler_memory_allocation_operation_t operation,
                             uint64_t address, size_t size)
{
    const rocprofiler_buffer_tracing_memory_allocation_record_t *record =
        &records[index].allocation;
    CHECK_EQUAL(record->operation, operation);
    CHECK_EQUAL(record->address.value, address);
    CHECK_EQUAL(record->allocation_size, size);
    CHECK_EQUAL(record->correlation_id.internal, index + 1);
    CHECK(record->start_timestamp && record->start_timestamp <= record->end_timestamp);
}

// Run with two GPUs.
static void allocations_have_their_agent_size_and_address(void)
{
    rig_start();
    record_kind(ALLOCATIONS, ROCPROFILER_CALLBACK_TRACING_MEMORY_ALLOCATION);
    void *vram = new_vram(1, 12345), *host, *refused;
    HSA(hsa_memory_allocate((hsa_region_t){rig.host_pool.handle}, 678, &host));
    CHECK(hsa_amd_memory_pool_allocate(rig.gpus[0].pool, SIZE_MAX / 2, 0, &refused));
    HSA(hsa_amd_memory_pool_free(vram));
    HSA(hsa_memory_free(host));

    check_pairs(5);
    check_allocation(0, ROCPROFILER_MEMORY_ALLOCATION_ALLOCATE, (uintptr_t)vram, 12345);
    check_allocation(1, ROCPROFILER_MEMORY_ALLOCATION_ALLOCATE, (uintptr_t)host, 678);
    check_allocation(2, ROCPROFILER_MEMORY_ALLOCATION_ALLOCATE, 0, SIZE_MAX / 2);
    check_allocation(3, ROCPROFILER_MEMORY_ALLOCATION_FREE, (uintptr_t)vram, 0);
    check_allocation(4, ROCPROFILER_MEMORY_ALLOCATION_FREE, (uintptr_t)host, 0);
    CHECK_EQUAL(position_of(records[0].allocation.agent_id), 1);
    CHECK_EQUAL(position_of(records[1].allocation.agent_id), 0);
    CHECK_EQUAL(position_of(records[2].allocation.agent_id), 0);
    CHECK(records[1].allocation.agent_id.handle != records[2].allocation.agent_id.handle);
    if (is_rocm_5())
        return;

    hsa_status_t (*create)(hsa_amd_memory_pool_t, size_t, int, uint64_t, uint64_t *) =
        dlsym(RTLD_DEFAULT, "hsa_amd_vmem_handle_create");
    hsa_status_t (*release)(uint64_t) = dlsym(RTLD_DEFAULT, "hsa_amd_vmem_handle_release");
    uint64_t handle;
    HSA(create(rig.gpus[1].pool, 2 << 20, 0, 0, &handle));
    HSA(release(handle));
    check_pairs(7);
    check_allocation(5, ROCPROFILER_MEMORY_ALLOCATION_VMEM_ALLOCATE, handle, 2 << 20);
    check_allocation(6, ROCPROFILER_MEMORY_ALLOCATION_VMEM_FREE, handle, 0);
}

// The runtime takes large scratch back after one dispatch.
static void scratch_is_seen_to_come_and_go_where_the_runtime_tells(void)
{
    record_kind(SCRATCH, ROCPROFILER_CALLBACK_TRACING_SCRATCH_MEMORY);
    rig_start();
    uint32_t *words = new_shared(4096);
    words[0] = 1;
    new_queue(0);
    hsa_kernel_dispatch_packet_t packet = new_dispatch(
        1, "large_scratch", 1, 64, (struct kernel_arguments){.flag = words, .out = words + 16});
    submit(new_queue(1), &packet);
    finish(packet.completion_signal);
    CHECK_EQUAL(lost_events(), is_rocm_5());
    if (is_rocm_5())
        return;

    AWAIT(record_count == 2);
    check_pairs(2);
    for (int i = 0; i < 2; i++) {
        const rocprofiler_buffer_tracing_scratch_memory_record_t *record = &records[i].scratch;
        CHECK_EQUAL(record->operation,
                    i ? ROCPROFILER_SCRATCH_MEMORY_FREE : ROCPROFILER_SCRATCH_MEMORY_ALLOC);
        CHECK_EQUAL(record->flags, ROCPROFILER_SCRATCH_ALLOC_FLAG_USE_ONCE);
        CHECK_EQUAL(position_of(record->agent_id), 1);
        CHECK_EQUAL(record->queue_id.handle, 2);
        CHECK_EQUAL(record->correlation_id.internal, 0);
    }
    CHECK(records[0].scratch.allocation_size >= 64 * LARGE_TABLE * sizeof(uint32_t));
}

static hsa_status_t (*next_get_info)(hsa_system_info_t, void *);
static uint64_t wrapped_calls, tables_seen;

static hsa_status_t counting_get_info(hsa_system_info_t attribute, void *value)
{
    wrapped_calls++;
    return next_get_info(attribute, value);
}

// A table's version takes two words. The core table is the root's first, and this function its
// third.
static void wrap_table(rocprofiler_intercept_table_t type, uint64_t version, uint64_t instance,
                       void **tables, uint64_t count, void *data)
{
    (void)version, (void)data;
    CHECK(type == ROCPROFILER_HSA_TABLE && count == 1);
    CHECK_EQUAL(instance, tables_seen++);
    void **slot = ((void ***)tables[0])[2] + 2 + 2;
    next_get_info = *slot;
    *slot = counting_get_info;
}

static void tools_hear_of_each_start_of_the_runtime_once_however_late(void)
{
    HSA(hsa_init());
    record_kind(ARRIVALS, ROCPROFILER_CALLBACK_TRACING_RUNTIME_INITIALIZATION);
    SDK(rocprofiler_at_intercept_table_registration(wrap_table, ROCPROFILER_HSA_TABLE, NULL));
    for (uint64_t run = 0; run < 2; run++) {
        uint16_t major;
        HSA(hsa_system_get_info(HSA_SYSTEM_INFO_VERSION_MAJOR, &major));
        SDK(rocprofiler_stop_context(context));
        SDK(rocprofiler_start_context(context));
        SDK(rocprofiler_flush_buffer(buffer));
        CHECK_EQUAL(wrapped_calls, run + 1);
        CHECK_EQUAL(record_count, run + 1);
        CHECK_EQUAL(phase_counts[ROCPROFILER_CALLBACK_PHASE_NONE], run + 1);
        CHECK_EQUAL(records[run].arrival.operation, ROCPROFILER_RUNTIME_INITIALIZATION_HSA);
        CHECK_EQUAL(records[run].arrival.instance, run);
        HSA(hsa_shut_down());
        HSA(hsa_init());
    }
}

int main(int argc, char **argv)
{
    (void)argc;
    static const struct scenario scenarios[] = {
        SCENARIO(allocations_have_their_agent_size_and_address),
        SCENARIO(scratch_is_seen_to_come_and_go_where_the_runtime_tells),
        SCENARIO(tools_hear_of_each_start_of_the_runtime_once_however_late),
    };
    return RUN_SCENARIO(scenarios, argv);
}
