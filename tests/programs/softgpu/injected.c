// Ordinary work, which prints what the faults of SOFTGPU_FAULTS make of it.
#include "rig.h"

#include <inttypes.h>

static hsa_status_t on_system_event(const hsa_amd_event_t *event, void *unused)
{
    (void)unused;
    printf("event %d\n", event->event_type);
    _exit(EXIT_SUCCESS);
}

// What is hung is still pending after a later kernel on another queue has ended.
static void report(hsa_signal_t signal, bool may_hang)
{
    if (may_hang) {
        finish(launch(new_queue(0), "nothing", 1, 1, (struct kernel_arguments){0}));
        linger();
    } else {
        AWAIT(!is_pending(signal) || rig.queue_error);
    }
    if (rig.queue_error)
        printf("error %#x\n", rig.queue_error);
    else
        puts(is_pending(signal) ? "pending" : "done");
}

static void run_dispatches(bool last_may_hang)
{
    HSA(hsa_amd_register_system_event_handler(on_system_event, NULL));
    hsa_queue_t *queue = new_queue(0);
    struct kernel_arguments arguments = {.out = new_shared(sizeof(uint32_t))};
    report(launch(queue, "store", 1, 1, arguments), false);
    report(launch(queue, "count", 1, 1, arguments), false);
    report(launch(queue, "store", 1, 1, arguments), last_may_hang);
}

static void dispatches(void)
{
    run_dispatches(false);
}

static void dispatches_that_may_hang(void)
{
    run_dispatches(true);
}

static void copies(void)
{
    void *to = new_vram(0, 1), *from = new_shared(1);
    for (int i = 0; i < 2; i++) {
        hsa_signal_t done = new_signal(1);
        HSA(hsa_amd_memory_async_copy(to, rig.gpus[0].agent, from, rig.host, 1, 0, NULL, done));
        report(done, i == 1);
    }
}

// In the GPU's ticks, from the signals themselves.
static void print_times(void)
{
    enum {
        START_TS_WORD = 4 // in amd_signal_t
    };
    hsa_queue_t *queue = new_queue(0);
    HSA(hsa_amd_profiling_set_profiler_enabled(queue, true));
    for (int i = 0; i < 2; i++) {
        hsa_signal_t done = launch(queue, "nothing", 64, 64, (struct kernel_arguments){0});
        finish(done);
        const uint64_t *ticks = (const uint64_t *)done.handle + START_TS_WORD;
        printf("%" PRIu64 " %" PRIu64 "\n", ticks[0], ticks[1]);
    }
}

static void queues(void)
{
    hsa_queue_t *queue;
    for (int i = 0; i < 4; i++)
        puts(hsa_queue_create(rig.gpus[0].agent, RING_PACKETS, HSA_QUEUE_TYPE_MULTI, NULL, NULL, 0,
                              0, &queue)
                 ? "refused"
                 : "made");
}

static void count_gibibytes(void)
{
    for (unsigned gpu = 0; gpu < rig.gpu_count; gpu++) {
        int count = 0;
        for (void *memory; !hsa_amd_memory_pool_allocate(rig.gpus[gpu].pool, 1 << 30, 0, &memory);)
            count++;
        printf("%d\n", count);
    }
}

static void print_highest_event(void)
{
    enum {
        EVENT_ID_DWORD = 6 // in amd_signal_t
    };
    uint32_t highest = 0;
    for (int i = 0; i < 100; i++) {
        uint32_t id = ((const uint32_t *)new_signal(0).handle)[EVENT_ID_DWORD];
        highest = id > highest ? id : highest;
    }
    printf("%u\n", highest);
}

int main(int argc, char **argv)
{
    static const struct scenario scenarios[] = {
        SCENARIO(dispatches),
        SCENARIO(dispatches_that_may_hang),
        SCENARIO(copies),
        SCENARIO(print_times),
        SCENARIO(queues),
        SCENARIO(count_gibibytes),
        SCENARIO(print_highest_event),
    };
    if (argc > 1)
        rig_start();
    _exit(RUN_SCENARIO(scenarios, argv));
}
