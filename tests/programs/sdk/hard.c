// An HSA program that traces itself where that is hard. test_hard_device.py sets each scene.
#include "observer.h"
#include "rig.h"

static uint32_t *words;

static void start(void)
{
    observe();
    rig_start();
    words = new_shared(4096);
}

static hsa_kernel_dispatch_packet_t counting(unsigned gpu, uint32_t *counter)
{
    return new_dispatch(gpu, "count", 1, 64, (struct kernel_arguments){.out = counter});
}

static hsa_kernel_dispatch_packet_t waiting_for(uint32_t *flag)
{
    return new_dispatch(0, "wait", 1, 64, (struct kernel_arguments){.flag = flag, .out = flag + 1});
}

static hsa_signal_t copy_to_gpu(unsigned gpu, void *vram, size_t bytes, const hsa_signal_t *after)
{
    hsa_signal_t done;
    HSA(hsa_amd_signal_create(1, 0, NULL, HSA_AMD_SIGNAL_AMD_GPU_ONLY, &done));
    HSA(hsa_amd_memory_async_copy(vram, rig.gpus[gpu].agent, words, rig.host, bytes, after != NULL,
                                  after, done));
    return done;
}

static void hold(hsa_queue_t *queue, hsa_signal_t until)
{
    submit(queue, &(hsa_barrier_and_packet_t){.header = HSA_PACKET_TYPE_BARRIER_AND,
                                              .dep_signal = {until}});
}

// Prints the position of the GPU of each record.
static void each_gpu_runs_a_kernel_and_a_copy(void)
{
    start();
    for (unsigned gpu = 0; gpu < rig.gpu_count; gpu++) {
        hsa_kernel_dispatch_packet_t packet = counting(gpu, words);
        for (int i = 0; i < 2; i++) {
            hsa_queue_t *queue = new_queue(gpu);
            hsa_signal_store_relaxed(packet.completion_signal, 1);
            submit(queue, &packet);
            finish(packet.completion_signal);
            HSA(hsa_queue_destroy(queue));
        }
        hsa_signal_t copied = copy_to_gpu(gpu, new_vram(gpu, 4096), 4096, NULL);
        AWAIT(!is_pending(copied));
        HSA(hsa_signal_destroy(copied));
        HSA(hsa_signal_destroy(packet.completion_signal));
    }
    CHECK_EQUAL(peek(words), 2 * rig.gpu_count);
    rig_stop();
    flush();
    for (size_t i = 0; i < seen.dispatch_count; i++)
        printf("kernel %d\n", position_of(seen.dispatches[i].dispatch_info.agent_id));
    for (size_t i = 0; i < seen.copy_count; i++)
        printf("copy %d\n", position_of(seen.copies[i].dst_agent_id));
    printf("lost %d\n", (int)lost_events());
}

static void every_kernel_has_a_positive_duration_within_its_life(void)
{
    enum {
        KERNELS = 40
    };
    start();
    hsa_queue_t *queue = new_queue(0);
    hsa_kernel_dispatch_packet_t packet = counting(0, words);
    hsa_signal_store_relaxed(packet.completion_signal, KERNELS);
    rocprofiler_timestamp_t launched[KERNELS], ended;
    for (int i = 0; i < KERNELS; i++) {
        SDK(rocprofiler_get_timestamp(&launched[i]));
        submit(queue, &packet);
    }
    finish(packet.completion_signal);
    flush();
    SDK(rocprofiler_get_timestamp(&ended));
    CHECK_EQUAL(seen.dispatch_count, KERNELS);
    for (int i = 0; i < KERNELS; i++) {
        const dispatch_record *record = &seen.dispatches[i];
        CHECK_EQUAL(record->dispatch_info.dispatch_id, i + 1);
        CHECK(launched[i] < record->start_timestamp &&
              record->start_timestamp < record->end_timestamp);
        CHECK(record->end_timestamp < ended + 1000);
    }
    CHECK_EQUAL(lost_events(), 0);
}

// The later packet is a kernel, or a barrier that the host waits for.
static void a_kernel_with_a_signal_may_need_a_later_packet_of_its_queue(void)
{
    start();
    hsa_queue_t *queue = new_queue(0);
    size_t kernels = 0;
    for (size_t round = 0; round < 4; round++) {
        uint32_t *flag = &words[4 * round];
        hsa_kernel_dispatch_packet_t waiting = waiting_for(flag);
        waiting.header |= round & 1 ? BARRIER_BIT : 0;
        submit(queue, &waiting);
        if (round & 2) {
            hsa_barrier_and_packet_t marker = {.header = HSA_PACKET_TYPE_BARRIER_AND,
                                               .completion_signal = new_signal(1)};
            submit(queue, &marker);
            finish(marker.completion_signal);
            CHECK_EQUAL(hsa_signal_load_scacquire(waiting.completion_signal), 1);
            poke(flag, 1);
        } else {
            hsa_kernel_dispatch_packet_t setter = counting(0, flag);
            submit(queue, &setter);
            finish(setter.completion_signal);
            kernels++;
        }
        finish(waiting.completion_signal);
        CHECK_EQUAL(peek(flag + 2), 64); // its last act
        flush();
        CHECK_EQUAL(seen.dispatch_count, ++kernels);
        CHECK_EQUAL(hsa_signal_load_scacquire(waiting.completion_signal), 0);
    }
    CHECK_EQUAL(lost_events(), 0);
}

static void a_kernel_may_need_one_that_is_launched_after_the_context_stops(void)
{
    start();
    hsa_queue_t *queue = new_queue(0);
    hsa_kernel_dispatch_packet_t waiting = waiting_for(words), setter = counting(0, words);
    submit(queue, &waiting);
    SDK(rocprofiler_stop_context(seen.context));
    setter.completion_signal.handle = 0;
    submit(queue, &setter);
    finish(waiting.completion_signal);
}

// The runtime gives the next signal the memory of the one that was destroyed.
static void an_overtaken_kernels_signal_may_be_destroyed_early(void)
{
    start();
    hsa_queue_t *queue = new_queue(0);
    for (size_t round = 0; round < 8; round++) {
        uint32_t *flag = &words[4 * round];
        hsa_kernel_dispatch_packet_t waiting = waiting_for(flag), setter = counting(0, flag);
        hsa_barrier_and_packet_t last = {.header = HSA_PACKET_TYPE_BARRIER_AND | BARRIER_BIT,
                                         .completion_signal = new_signal(1)};
        submit(queue, &waiting);
        submit(queue, &setter);
        submit(queue, &last);
        finish(last.completion_signal);
        HSA(hsa_signal_destroy(waiting.completion_signal));
        hsa_signal_t next = new_signal(1);
        flush();
        CHECK_EQUAL(hsa_signal_load_scacquire(next), 1);
    }
}

static hsa_signal_t fill_behind(hsa_queue_t *queue, hsa_signal_t opening)
{
    hsa_kernel_dispatch_packet_t packet = counting(0, words);
    packet.header |= BARRIER_BIT;
    hsa_signal_store_relaxed(packet.completion_signal, RING_PACKETS - 1);
    hold(queue, opening);
    for (int i = 1; i < RING_PACKETS; i++)
        submit(queue, &packet);
    return packet.completion_signal;
}

static void a_thread_may_fill_its_queues_before_it_lets_them_run(void)
{
    start();
    hsa_signal_t opening = new_signal(1);
    hsa_queue_t *one = new_queue(0), *other = new_queue(0);
    hsa_signal_t later = fill_behind(one, fill_behind(other, opening));
    flush();
    hsa_signal_store_screlease(opening, 0);
    finish(later);
    flush();
    CHECK_EQUAL(peek(words), 2 * (RING_PACKETS - 1));
    CHECK_EQUAL(seen.dispatch_count, 2 * (RING_PACKETS - 1));
    for (size_t i = 0; i < seen.dispatch_count; i++)
        CHECK_EQUAL(seen.dispatches[i].thread_id, getpid());
}

static void a_full_queue_that_never_runs_can_be_destroyed(void)
{
    start();
    hsa_queue_t *queue = new_queue(0);
    fill_behind(queue, new_signal(1));
    HSA(hsa_queue_destroy(queue));
    finish(launch(new_queue(0), "count", 1, 64, (struct kernel_arguments){.out = words}));
    flush();
    CHECK_EQUAL(peek(words), 1);
    CHECK_EQUAL(seen.dispatch_count, 1);
    CHECK_EQUAL(lost_events(), RING_PACKETS - 1);
}

// The second queue is still being fed from its backlog.
static void the_runtime_may_shut_down_with_full_queues(void)
{
    observe();
    for (size_t round = 1; round <= 5; round++) {
        rig_start();
        words = new_shared(4096);
        hsa_signal_t opening = new_signal(1);
        fill_behind(new_queue(0), new_signal(1));
        fill_behind(new_queue(0), opening);
        hsa_signal_store_screlease(opening, 0);
        AWAIT(peek(words) >= round);
        HSA(hsa_shut_down());
        flush();
        CHECK(seen.dispatch_count < round * RING_PACKETS);
        CHECK_EQUAL(seen.dispatch_count + lost_events(), round * 2 * (RING_PACKETS - 1));
    }
}

// A signal with an event has the address of its mailbox after its kind and value.
static bool has_event(hsa_signal_t signal)
{
    return ((const uint64_t *)signal.handle)[2];
}

static void copies_in_flight_leave_the_program_its_events(void)
{
    enum {
        COPIES = 600 // more than there are events
    };
    start();
    void *vram = new_vram(0, 4096);
    hsa_signal_t opening = new_signal(1), last = opening;
    for (size_t i = 1; i <= COPIES; i++)
        last = copy_to_gpu(0, vram, i, &opening);
    printf("%s\n", has_event(new_signal(1)) ? "events are left" : "no event is left");
    hsa_signal_store_screlease(opening, 0);
    AWAIT(!is_pending(last));
    flush();
    CHECK_EQUAL(seen.copy_count, COPIES);
    CHECK_EQUAL(lost_events(), 0);
}

// It prints, and ends without an exit's wait.
static void a_copy_that_never_ends_holds_up_no_flush_and_no_kernel(void)
{
    start();
    hsa_signal_t never = copy_to_gpu(0, new_vram(0, 4096), 4096, NULL);
    finish(launch(new_queue(0), "count", 1, 64, (struct kernel_arguments){.out = words}));
    SDK(rocprofiler_stop_context(seen.context));
    flush();
    CHECK(is_pending(never));
    CHECK(seen.dispatch_count == 1 && seen.copy_count == 0);
    puts("passed");
    _exit(0);
}

static void signals_that_processes_can_share_complete_traced_work(void)
{
    start();
    hsa_signal_t copied;
    hsa_kernel_dispatch_packet_t packet = counting(0, words);
    HSA(hsa_amd_signal_create(1, 0, NULL, HSA_AMD_SIGNAL_IPC, &packet.completion_signal));
    HSA(hsa_amd_signal_create(1, 0, NULL, HSA_AMD_SIGNAL_IPC, &copied));
    HSA(hsa_amd_memory_async_copy(&words[1], rig.host, &words[0], rig.gpus[0].agent, sizeof *words,
                                  1, &packet.completion_signal, copied));
    submit(new_queue(0), &packet);
    AWAIT(!is_pending(copied));
    CHECK_EQUAL(peek(&words[1]), 1);
    HSA(hsa_signal_destroy(copied));
    HSA(hsa_signal_destroy(packet.completion_signal));
    flush();
    CHECK(seen.dispatch_count == 1 && seen.copy_count == 1);
    CHECK_EQUAL(seen.copies[0].bytes, sizeof *words);
}

int main(int argc, char **argv)
{
    (void)argc;
    static const struct scenario scenarios[] = {
        SCENARIO(each_gpu_runs_a_kernel_and_a_copy),
        SCENARIO(every_kernel_has_a_positive_duration_within_its_life),
        SCENARIO(a_kernel_with_a_signal_may_need_a_later_packet_of_its_queue),
        SCENARIO(a_kernel_may_need_one_that_is_launched_after_the_context_stops),
        SCENARIO(an_overtaken_kernels_signal_may_be_destroyed_early),
        SCENARIO(a_thread_may_fill_its_queues_before_it_lets_them_run),
        SCENARIO(a_full_queue_that_never_runs_can_be_destroyed),
        SCENARIO(the_runtime_may_shut_down_with_full_queues),
        SCENARIO(copies_in_flight_leave_the_program_its_events),
        SCENARIO(a_copy_that_never_ends_holds_up_no_flush_and_no_kernel),
        SCENARIO(signals_that_processes_can_share_complete_traced_work),
    };
    return RUN_SCENARIO(scenarios, argv);
}
