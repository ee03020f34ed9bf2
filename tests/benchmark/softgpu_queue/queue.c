// What the software GPU's command processor costs: for a launch, for a workgroup, and when idle.
#include "rig.h"

#include <pthread.h>
#include <semaphore.h>

enum {
    SAMPLES = 2001,
    ROUNDS = 5,
    WORKGROUPS = 1 << 20,
    IDLE_SECONDS = 2,
};

#define MOST_HAND_OVERS_PER_LAUNCH 10.0
#define MOST_IDLE_SHARE 0.02

static sem_t ping, pong;

static int compare(const void *left, const void *right)
{
    uint64_t a = *(const uint64_t *)left, b = *(const uint64_t *)right;
    return (a > b) - (a < b);
}

static double median_ns(void (*operation)(void))
{
    static uint64_t times[SAMPLES];
    for (int i = 0; i < SAMPLES; i++) {
        uint64_t start = boot_ns();
        operation();
        times[i] = boot_ns() - start;
    }
    qsort(times, SAMPLES, sizeof times[0], compare);
    uint64_t median = times[SAMPLES / 2];
    return (double)median;
}

static void *echo(void *unused)
{
    for (int i = 0; i < SAMPLES; i++) {
        sem_wait(&ping);
        sem_post(&pong);
    }
    return unused;
}

static void hand_over(void)
{
    sem_post(&ping);
    sem_wait(&pong);
}

static hsa_queue_t *queue;
static hsa_kernel_dispatch_packet_t packet;

static void launch_and_wait(void)
{
    hsa_signal_store_relaxed(packet.completion_signal, 1);
    submit(queue, &packet);
    finish(packet.completion_signal);
}

static double process_cpu_ns(void)
{
    struct timespec used;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &used);
    return (double)used.tv_sec * 1e9 + (double)used.tv_nsec;
}

int main(void)
{
    pthread_t thread;
    CHECK(!sem_init(&ping, 0, 0) && !sem_init(&pong, 0, 0));
    CHECK(!pthread_create(&thread, NULL, echo, NULL));
    double hand_over_ns = median_ns(hand_over);
    pthread_join(thread, NULL);

    rig_start();
    queue = new_queue(0);
    packet = new_dispatch(0, "nothing", 1, 64, (struct kernel_arguments){0});
    // The best of a few rounds: in some, the kernel leaves both threads on one core.
    double launch_ns = median_ns(launch_and_wait);
    for (int round = 1; round < ROUNDS; round++) {
        linger();
        double again = median_ns(launch_and_wait);
        launch_ns = again < launch_ns ? again : launch_ns;
    }
    printf("launch and wait    %6.1f us, %.1f times waking a thread and back (at most %.0f)\n",
           launch_ns / 1e3, launch_ns / hand_over_ns, MOST_HAND_OVERS_PER_LAUNCH);

    packet.grid_size_x *= WORKGROUPS;
    double before = process_cpu_ns();
    launch_and_wait();
    printf("empty workgroup    %6.0f ns of processor time, the shader's part included\n",
           (process_cpu_ns() - before) / WORKGROUPS);

    // A queue that is stuck at a barrier is the costliest kind of idle one.
    submit(new_queue(0), &(hsa_barrier_and_packet_t){.header = HSA_PACKET_TYPE_BARRIER_AND,
                                                     .dep_signal = {new_signal(1)}});
    before = process_cpu_ns();
    sleep(IDLE_SECONDS);
    double idle_share = (process_cpu_ns() - before) / (IDLE_SECONDS * 1e9);
    printf("idle               %6.2f %% of a core (at most %.0f)\n", 100 * idle_share,
           100 * MOST_IDLE_SHARE);
    return launch_ns > MOST_HAND_OVERS_PER_LAUNCH * hand_over_ns || idle_share > MOST_IDLE_SHARE;
}
