// usage: launch_cost ROUNDS [signal | idle]
//
// Launches empty kernels through the HSA runtime, and prints what one launch costs this thread. The
// queue is held at a barrier meanwhile, so that the software GPU does not compete for the
// processor.
// With "signal" each kernel has one of the program's; with "idle" it ends only when its input does.
#include "meter.h"
#include "peak_memory.h"
#include "rig.h"

#include <valgrind/callgrind.h>

enum {
    LAUNCHES = 1000,              // in each round
    RING = 8192,                  // room for them, and for what a tool may add
    WARM_ROUNDS = 6,              // two laps of the ring
    WARM_LAUNCHES = 3 * LAUNCHES, // so that a tool has grown enough even if it falls behind later
    CLOCK_READS = 20000,
    COLLECTION_US = 3000, // for a tool to catch up between rounds
};

static hsa_queue_t *queue;

static inline void put(const void *packet)
{
    uint64_t index = hsa_queue_add_write_index_relaxed(queue, 1);
    char *slot = (char *)queue->base_address + index % RING * sizeof(hsa_kernel_dispatch_packet_t);
    uint32_t head;
    memcpy(&head, packet, sizeof head);
    memcpy(slot + sizeof head, (const char *)packet + sizeof head,
           sizeof(hsa_kernel_dispatch_packet_t) - sizeof head);
    __atomic_store_n((uint32_t *)slot, head, __ATOMIC_RELEASE);
    hsa_signal_store_screlease(queue->doorbell_signal, (hsa_signal_value_t)index);
}

static double clock_ns(void)
{
    uint64_t start = boot_ns();
    for (int i = 1; i < CLOCK_READS; i++)
        boot_ns();
    return (double)(boot_ns() - start) / CLOCK_READS;
}

static double round_ns(const hsa_kernel_dispatch_packet_t *packet, hsa_signal_t hold,
                       hsa_signal_t done, int launches)
{
    hsa_signal_store_relaxed(hold, 1);
    hsa_signal_store_relaxed(done, 1);
    if (packet->completion_signal.handle)
        hsa_signal_store_relaxed(packet->completion_signal, launches);
    put(&(hsa_barrier_and_packet_t){.header = HSA_PACKET_TYPE_BARRIER_AND, .dep_signal = {hold}});
    uint64_t start = boot_ns();
    CALLGRIND_TOGGLE_COLLECT;
    for (int i = 0; i < launches; i++)
        put(packet);
    CALLGRIND_TOGGLE_COLLECT;
    uint64_t end = boot_ns();
    put(&(hsa_barrier_and_packet_t){.header = HSA_PACKET_TYPE_BARRIER_AND | BARRIER_BIT,
                                    .completion_signal = done});
    hsa_signal_store_screlease(hold, 0);
    finish(done);
    usleep(COLLECTION_US);
    return (double)(end - start) / launches;
}

static void run_rounds(long rounds, bool with_signal)
{
    hsa_kernel_dispatch_packet_t packet =
        new_dispatch(0, "nothing", 1, 64, (struct kernel_arguments){0});
    packet.header |= BARRIER_BIT;
    if (!with_signal)
        packet.completion_signal.handle = 0; // as in most of HIP's
    hsa_signal_t hold = new_signal(1), done = new_signal(1);
    for (int round = 0; round < WARM_ROUNDS; round++)
        round_ns(&packet, hold, done, WARM_LAUNCHES);
    if (listener_deliver)
        listener_deliver();
    CALLGRIND_START_INSTRUMENTATION;
    CALLGRIND_TOGGLE_COLLECT; // of this thread, only the launches count
    for (long round = 0; round < rounds; round++) {
        printf("launch_ns %.2f\n", round_ns(&packet, hold, done, LAUNCHES));
        if (!RUNNING_ON_VALGRIND)
            printf("clock_ns %.2f\n", clock_ns());
    }
}

int main(int count, char **words)
{
    CHECK(count > 1);
    long rounds = strtol(words[1], NULL, 10);
    const char *variant = count > 2 ? words[2] : "";
    rig_start();
    HSA(hsa_queue_create(rig.gpus[0].agent, RING, HSA_QUEUE_TYPE_MULTI, NULL, NULL, 0, 0, &queue));
    if (rounds)
        run_rounds(rounds, !strcmp(variant, "signal"));
    printf("launched %ld\ncounted %ld\n",
           rounds ? rounds * LAUNCHES + (long)WARM_ROUNDS * WARM_LAUNCHES : 0, rounds * LAUNCHES);
    print_peak_memory();
    if (!strcmp(variant, "idle")) {
        printf("pid %d\n", getpid());
        fflush(stdout);
        getchar();
    }
    HSA(hsa_queue_destroy(queue));
    rig_stop();
}
