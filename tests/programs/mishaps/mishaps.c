// usage: mishaps SERVICES ENDING
//
// Runs three kernels and a copy under a set of services.h, checks their results, and then ends:
//
//     well       by stopping the services, destroying its queue and shutting the runtime down
//     abort      with a fourth kernel, "store", which is to fault; its handlers then abort, as
//     HIP's do survive    the same, but its handlers return; it then stops the services and
//     destroys its queue destroy    with a fourth that is to hang; it stops the services and
//     destroys its queue exit       the same, but it only exits
//
// The status is 3, but for the abort.
#include "rig.h"
#include "services.h"

enum {
    KERNELS = 3,
    WORKGROUPS = 2,
    LANES = 64,
    STATUS = 3,
};

__attribute__((visibility("default"))) atomic_bool runtime_may_refuse;

static atomic_bool has_heard;
static hsa_queue_t *_Atomic queue;
static bool aborts;

static void on_queue_error(hsa_status_t status, hsa_queue_t *source, void *data)
{
    CHECK(source == queue && data == &has_heard);
    fprintf(stderr, "queue error %#x\n", status);
    if (aborts)
        abort();
    has_heard = true;
}

static hsa_status_t on_system_event(const hsa_amd_event_t *event, void *unused)
{
    (void)unused;
    fprintf(stderr, "system event %d\n", event->event_type);
    has_heard = !aborts;
    return aborts ? HSA_STATUS_ERROR : HSA_STATUS_SUCCESS;
}

int main(int argc, char **argv)
{
    CHECK_EQUAL(argc, 3);
    const char *ending = argv[2];
    aborts = !strcmp(ending, "abort");
    setvbuf(stdout, NULL, _IOLBF, 0);
    rig_start();
    HSA(hsa_amd_register_system_event_handler(on_system_event, NULL));
    uint32_t *words = new_shared(4 * sizeof *words);
    hsa_kernel_dispatch_packet_t counting =
        new_dispatch(0, "count", WORKGROUPS, LANES, (struct kernel_arguments){.out = &words[0]});
    hsa_kernel_dispatch_packet_t last =
        new_dispatch(0, "store", 1, 1, (struct kernel_arguments){.out = &words[2]});
    counting.header |= BARRIER_BIT;
    last.header |= BARRIER_BIT;
    hsa_signal_t copied = new_signal(1);
    hsa_signal_store_relaxed(counting.completion_signal, KERNELS);

    runtime_may_refuse = true;
    services_start(argv[1]);
    hsa_queue_t *made;
    HSA(hsa_queue_create(rig.gpus[0].agent, RING_PACKETS, HSA_QUEUE_TYPE_MULTI, on_queue_error,
                         &has_heard, 0, 0, &made));
    queue = made;
    for (int i = 0; i < KERNELS; i++)
        submit(queue, &counting);
    finish(counting.completion_signal);
    HSA(hsa_amd_memory_async_copy(&words[1], rig.host, &words[0], rig.gpus[0].agent, sizeof *words,
                                  0, NULL, copied));
    finish(copied);
    CHECK_EQUAL(peek(&words[1]), KERNELS * WORKGROUPS);

    if (strcmp(ending, "well") != 0)
        submit(queue, &last);
    if (!strcmp(ending, "exit"))
        return STATUS;
    if (aborts || !strcmp(ending, "survive"))
        AWAIT(has_heard);
    if (!strcmp(ending, "destroy"))
        linger();
    services_flush();
    services_stop();
    HSA(hsa_queue_destroy(queue));
    if (!strcmp(ending, "well"))
        rig_stop();
    services_flush();
    services_print_incidents();
    return STATUS;
}
