// Work that goes by the ways that later runtimes add is traced, or else counted.
#include "additions.h"
#include "observer.h"
#include "rig.h"

#include <pthread.h>

enum {
    QUEUE_BYTES = RING_PACKETS * sizeof(hsa_kernel_dispatch_packet_t),
    ENGINE_SDMA = 1,
    LAUNCHERS = 5,
};

static void set_up(void)
{
    observe();
    rig_start();
}

static hsa_kernel_dispatch_packet_t new_kernel(uint32_t workgroups)
{
    static uint32_t *out;
    out = out ? out : new_shared(1 << 16);
    return new_dispatch(0, "store", workgroups, 1, (struct kernel_arguments){.out = out});
}

static void run_kernel(hsa_queue_t *queue, uint32_t workgroups)
{
    hsa_kernel_dispatch_packet_t packet = new_kernel(workgroups);
    submit(queue, &packet);
    finish(packet.completion_signal);
}

static struct queue_create_desc description(void)
{
    return (struct queue_create_desc){.version = 1,
                                      .queue_size_bytes = QUEUE_BYTES,
                                      .priority = HSA_AMD_QUEUE_PRIORITY_NORMAL,
                                      .engine.compute.type = HSA_QUEUE_TYPE_MULTI};
}

static void a_queue_made_from_a_description_is_traced_and_keeps_its_settings(void)
{
    set_up();
    const uint32_t mask = 0x5;
    uint32_t found_mask;
    struct queue_create_desc desc = description();
    desc.priority = HSA_AMD_QUEUE_PRIORITY_HIGH;
    desc.engine.compute.cu_mask = &mask;
    desc.engine.compute.cu_mask_count = 32;
    HSA(later_table.queue_create(rig.gpus[0].agent, &desc, 1));
    CHECK_EQUAL(desc.queue->size, RING_PACKETS);
    CHECK_EQUAL(later_counts.priority, HSA_AMD_QUEUE_PRIORITY_HIGH);
    HSA(hsa_amd_queue_cu_get_mask(desc.queue, 32, &found_mask));
    CHECK_EQUAL(found_mask, mask);
    run_kernel(desc.queue, 3);
    HSA(hsa_queue_destroy(desc.queue));
    flush();
    CHECK_EQUAL(seen.dispatch_count, 1);
    CHECK_EQUAL(seen.dispatches[0].dispatch_info.grid_size.x, 3);
    CHECK_EQUAL(lost_events(), 0);
}

static void of_several_descriptions_each_compute_queue_that_was_made_is_traced(void)
{
    set_up();
    hsa_agent_t gpu = rig.gpus[0].agent;
    CHECK_EQUAL(later_table.queue_create(gpu, NULL, 1), HSA_STATUS_ERROR_INVALID_ARGUMENT);
    struct queue_create_desc descs[] = {description(), description(), description()};
    descs[0].queue_size_bytes = 3 * QUEUE_BYTES;
    descs[1].engine_type = ENGINE_SDMA;
    CHECK_EQUAL(later_table.queue_create(gpu, descs, 3), HSA_STATUS_ERROR_INVALID_ARGUMENT);
    CHECK(!descs[0].queue);
    run_kernel(descs[1].queue, 1);
    run_kernel(descs[2].queue, 2);
    flush();
    CHECK_EQUAL(seen.dispatch_count, 1);
    CHECK_EQUAL(seen.dispatches[0].dispatch_info.grid_size.x, 2);
}

struct launcher {
    hsa_queue_t *queue;
    hsa_kernel_dispatch_packet_t packet;
    rocprofiler_thread_id_t thread;
    uint64_t index;
};

static void *write_packet(void *data)
{
    struct launcher *launcher = data;
    SDK(rocprofiler_get_thread_id(&launcher->thread));
    enqueue(launcher->queue, &(hsa_barrier_and_packet_t){.header = HSA_PACKET_TYPE_BARRIER_AND});
    launcher->index = enqueue(launcher->queue, &launcher->packet);
    return NULL;
}

// There are enough batches for one to wrap round the ring.
static void each_kernel_of_a_batch_belongs_to_the_thread_that_launched_it(void)
{
    set_up();
    hsa_queue_t *queue = new_queue(0);
    for (size_t done = 0; 2 * done <= RING_PACKETS; done += LAUNCHERS) {
        struct launcher launchers[LAUNCHERS];
        for (uint32_t i = 0; i < LAUNCHERS; i++) {
            pthread_t thread;
            launchers[i] = (struct launcher){.queue = queue, .packet = new_kernel(i + 1)};
            CHECK(!pthread_create(&thread, NULL, write_packet, &launchers[i]));
            CHECK(!pthread_join(thread, NULL));
        }
        hsa_signal_store_screlease(queue->doorbell_signal, launchers[LAUNCHERS - 1].index);
        for (size_t i = 0; i < LAUNCHERS; i++)
            finish(launchers[i].packet.completion_signal);
        flush();
        CHECK_EQUAL(seen.dispatch_count, done + LAUNCHERS);
        for (const dispatch_record *kernel = &seen.dispatches[done];
             kernel < &seen.dispatches[done + LAUNCHERS]; kernel++)
            CHECK_EQUAL(kernel->thread_id, launchers[kernel->dispatch_info.grid_size.x - 1].thread);
    }
    CHECK_EQUAL(later_counts.largest_batch, 2 * LAUNCHERS);
}

static void what_cannot_be_traced_still_runs_and_is_counted(void)
{
    set_up();
    hsa_queue_t *counted;
    HSA(later_table.counted_queue_acquire(rig.gpus[0].agent, HSA_QUEUE_TYPE_MULTI,
                                          HSA_AMD_QUEUE_PRIORITY_NORMAL, NULL, NULL, 0, &counted));
    run_kernel(counted, 1);
    CHECK_EQUAL(lost_events(), 1);

    const uint64_t copy[2] = {1, new_signal(1).handle};
    CHECK_EQUAL(later_table.memory_async_batch_copy(NULL, 0, 0, NULL),
                HSA_STATUS_ERROR_INVALID_ARGUMENT);
    HSA(later_table.memory_async_batch_copy(copy, 1, 0, NULL));
    CHECK_EQUAL(later_counts.batch_copies, 1);
    CHECK_EQUAL(lost_events(), 2);

    hsa_kernel_dispatch_packet_t extended = {.header = HSA_PACKET_TYPE_VENDOR_SPECIFIC,
                                             .setup = 1 << 8 | 3, // one dimension; the format
                                             .completion_signal = new_signal(1)};
    submit(new_queue(0), &extended);
    finish(extended.completion_signal);
    CHECK_EQUAL(later_counts.extended_dispatches, 1);
    CHECK_EQUAL(lost_events(), 3);
}

int main(int argc, char **argv)
{
    (void)argc;
    static const struct scenario scenarios[] = {
        SCENARIO(a_queue_made_from_a_description_is_traced_and_keeps_its_settings),
        SCENARIO(of_several_descriptions_each_compute_queue_that_was_made_is_traced),
        SCENARIO(each_kernel_of_a_batch_belongs_to_the_thread_that_launched_it),
        SCENARIO(what_cannot_be_traced_still_runs_and_is_counted),
    };
    return RUN_SCENARIO(scenarios, argv);
}
