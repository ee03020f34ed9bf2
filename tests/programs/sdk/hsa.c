// A program that uses HSA directly, and checks its own trace.
#include "observer.h"
#include "rig.h"

#include <dirent.h>
#include <pthread.h>

static uint32_t *words;

static void start(void)
{
    observe();
    rig_start();
    words = new_shared(4096);
}

static hsa_kernel_dispatch_packet_t counting(uint32_t workgroups)
{
    return new_dispatch(0, "count", workgroups, 64, (struct kernel_arguments){.out = &words[0]});
}

// It runs until words[2] is set.
static hsa_kernel_dispatch_packet_t waiting(void)
{
    return new_dispatch(0, "wait", 1, 64,
                        (struct kernel_arguments){.flag = &words[2], .out = &words[4]});
}

static void a_flush_has_every_kernel_that_has_ended(void)
{
    start();
    hsa_queue_t *queue = new_queue(0);
    hsa_kernel_dispatch_packet_t packet = counting(1);
    for (size_t launched = 1; launched <= 200; launched++) {
        hsa_signal_store_relaxed(packet.completion_signal, 1);
        uint64_t before = boot_ns();
        submit(queue, &packet);
        finish(packet.completion_signal);
        flush();
        CHECK_EQUAL(seen.dispatch_count, launched);
        const dispatch_record *record = &seen.dispatches[launched - 1];
        CHECK_EQUAL(record->dispatch_info.dispatch_id, launched);
        CHECK_EQUAL(record->correlation_id.internal, launched);
        CHECK(record->start_timestamp > before - 1000 && record->end_timestamp < boot_ns() + 1000);
    }
    CHECK(!strcmp(name_of(&seen.dispatches[0]), "count.kd"));
}

static void one_doorbell_may_cover_hundreds_of_packets_and_wrap(void)
{
    enum {
        RING = 1024,
        BATCH = 700,
        BATCHES = 5
    };
    start();
    hsa_queue_t *queue;
    HSA(hsa_queue_create(rig.gpus[0].agent, RING, HSA_QUEUE_TYPE_MULTI, NULL, NULL, 0, 0, &queue));
    CHECK_EQUAL(queue->size, RING);
    hsa_kernel_dispatch_packet_t packet = counting(1);
    packet.header |= BARRIER_BIT;
    hsa_signal_store_relaxed(packet.completion_signal, BATCH * BATCHES); // they all share it
    for (int batch = 0; batch < BATCHES; batch++) {
        for (int i = 1; i < BATCH; i++)
            enqueue(queue, &packet);
        submit(queue, &packet);
    }
    finish(packet.completion_signal);
    flush();
    CHECK_EQUAL(peek(&words[0]), BATCH * BATCHES);
    CHECK_EQUAL(seen.dispatch_count, BATCH * BATCHES);
    for (size_t i = 0; i < seen.dispatch_count; i++) {
        CHECK_EQUAL(seen.dispatches[i].dispatch_info.dispatch_id, i + 1);
        CHECK_EQUAL(seen.dispatches[i].thread_id, getpid());
    }
}

static void a_full_ring_is_survived_while_nothing_is_traced(void)
{
    start();
    SDK(rocprofiler_stop_context(seen.context));
    hsa_queue_t *queue = new_queue(0);
    hsa_kernel_dispatch_packet_t packet = counting(50);
    packet.header |= BARRIER_BIT;
    hsa_signal_store_relaxed(packet.completion_signal, 20 * RING_PACKETS);
    for (int i = 0; i < 20 * RING_PACKETS; i++)
        submit(queue, &packet);
    finish(packet.completion_signal);
    flush();
    CHECK_EQUAL(peek(&words[0]), 50 * 20 * RING_PACKETS);
    CHECK_EQUAL(seen.dispatch_count, 0);
}

static void a_later_kernel_may_be_recorded_while_an_earlier_runs(void)
{
    start();
    hsa_queue_t *queue = new_queue(0);
    hsa_kernel_dispatch_packet_t slow = waiting(), quick = counting(1), last = counting(1);
    slow.completion_signal.handle = 0;
    submit(queue, &slow);
    AWAIT(peek(&words[4]));
    for (int i = 0; i < 100; i++) {
        hsa_signal_store_relaxed(quick.completion_signal, 1);
        submit(queue, &quick);
        finish(quick.completion_signal);
    }
    flush();
    CHECK_EQUAL(seen.dispatch_count, 100);

    poke(&words[2], 1);
    last.header |= BARRIER_BIT;
    submit(queue, &last);
    finish(last.completion_signal);
    flush();
    CHECK_EQUAL(seen.dispatch_count, 102);
    CHECK(!strcmp(name_of(&seen.dispatches[100]), "wait.kd"));
    CHECK(seen.dispatches[100].end_timestamp > seen.dispatches[99].end_timestamp);
}

static uint64_t length_on(hsa_signal_t signal)
{
    hsa_amd_profiling_dispatch_time_t time;
    HSA(hsa_amd_profiling_get_dispatch_time(rig.gpus[0].agent, signal, &time));
    return time.end - time.start;
}

static void the_programs_signal_has_the_kernels_times_until_it_is_reused(void)
{
    start();
    hsa_queue_t *queue = new_queue(0);
    HSA(hsa_amd_profiling_set_profiler_enabled(queue, 0));
    hsa_kernel_dispatch_packet_t packet = waiting();
    submit(queue, &packet);
    AWAIT(peek(&words[4]));
    uint64_t running_since = boot_ns();
    linger();
    uint64_t held = boot_ns() - running_since;
    poke(&words[2], 1);
    finish(packet.completion_signal);
    CHECK(length_on(packet.completion_signal) > held * 99 / 100);
    flush();
    uint64_t length = length_on(packet.completion_signal);
    CHECK(length > held * 99 / 100);
    CHECK(seen.dispatches[0].end_timestamp - seen.dispatches[0].start_timestamp > held * 99 / 100);

    hsa_signal_store_relaxed(packet.completion_signal, 1);
    hsa_barrier_and_packet_t barrier = {.header = HSA_PACKET_TYPE_BARRIER_AND,
                                        .completion_signal = packet.completion_signal};
    submit(queue, &barrier);
    finish(packet.completion_signal);
    CHECK(length_on(packet.completion_signal) != length);
}

static pthread_mutex_t gate = PTHREAD_MUTEX_INITIALIZER;
static _Atomic int completions;

static void stall(rocprofiler_callback_tracing_record_t record, rocprofiler_user_data_t *user_data,
                  void *data)
{
    (void)record, (void)user_data, (void)data;
    completions++;
    pthread_mutex_lock(&gate);
    pthread_mutex_unlock(&gate);
}

static hsa_signal_t copy_to_gpu(void *vram, size_t bytes, uint32_t waits, const hsa_signal_t *after)
{
    hsa_signal_t done = new_signal(1);
    HSA(hsa_amd_memory_async_copy(vram, rig.gpus[0].agent, words, rig.host, bytes, waits, after,
                                  done));
    return done;
}

static void neither_the_device_nor_a_flush_waits_for_a_stuck_callback(void)
{
    start();
    rocprofiler_tracing_operation_t complete = ROCPROFILER_KERNEL_DISPATCH_COMPLETE;
    SDK(rocprofiler_configure_callback_tracing_service(
        seen.context, ROCPROFILER_CALLBACK_TRACING_KERNEL_DISPATCH, &complete, 1, stall, NULL));
    hsa_queue_t *queue = new_queue(0);
    void *vram = new_vram(0, 4096);
    pthread_mutex_lock(&gate);
    for (int i = 0; i < 3 * RING_PACKETS; i++) {
        finish(launch(queue, "count", 1, 64, (struct kernel_arguments){.out = words}));
        finish(copy_to_gpu(vram, 4096, 0, NULL));
        AWAIT(completions);
    }
    CHECK_EQUAL(completions, 1);
    flush();
    CHECK_EQUAL(seen.dispatch_count, 3 * RING_PACKETS);
    CHECK_EQUAL(seen.copy_count, 3 * RING_PACKETS);
    pthread_mutex_unlock(&gate);
    AWAIT(completions == 3 * RING_PACKETS);
    flush();
    CHECK_EQUAL(seen.dispatch_count, 3 * RING_PACKETS);
}

static void copies_that_wait_for_each_other_complete_and_answer_for_their_times(void)
{
    enum {
        COPIES = 200
    };
    start();
    void *vram = new_vram(0, 4096);
    hsa_signal_t done[COPIES + 1] = {new_signal(1)};
    for (int i = 1; i <= COPIES; i++) {
        done[i] = copy_to_gpu(vram, i, 1, &done[i - 1]);
        HSA(hsa_amd_profiling_async_copy_enable(false));
    }
    flush();
    CHECK_EQUAL(seen.copy_count, 0);
    uint64_t released = boot_ns();
    hsa_signal_store_screlease(done[0], 0);
    finish(done[COPIES]);
    flush();
    CHECK_EQUAL(seen.copy_count, COPIES);
    for (int i = 1; i <= COPIES; i++) {
        const copy_record *copy = &seen.copies[i - 1];
        CHECK_EQUAL(hsa_signal_load_relaxed(done[i]), 0);
        CHECK_EQUAL(copy->bytes, i);
        CHECK_EQUAL(copy->operation, ROCPROFILER_MEMORY_COPY_HOST_TO_DEVICE);
        CHECK(copy->dst_address.ptr == vram && copy->src_address.ptr == words);
        hsa_amd_profiling_async_copy_time_t time;
        HSA(hsa_amd_profiling_get_async_copy_time(done[i], &time));
        CHECK(time.end + 1000000 > released);
    }
}

static void refused_requests_get_the_runtimes_answer_and_no_record(void)
{
    start();
    hsa_queue_t *queue;
    CHECK_EQUAL(
        hsa_queue_create(rig.gpus[0].agent, 100, HSA_QUEUE_TYPE_MULTI, NULL, NULL, 0, 0, &queue),
        HSA_STATUS_ERROR_INVALID_ARGUMENT);
    hsa_signal_t done = new_signal(1);
    CHECK_EQUAL(
        hsa_amd_memory_async_copy(NULL, rig.gpus[0].agent, words, rig.host, 4, 0, NULL, done),
        HSA_STATUS_ERROR_INVALID_ARGUMENT);
    HSA(hsa_amd_memory_async_copy(words, rig.host, words, rig.gpus[0].agent, 0, 0, NULL, done));
    flush();
    CHECK_EQUAL(seen.copy_count, 0);
    CHECK(is_pending(done));
    CHECK_EQUAL(lost_events(), 0);
}

static void tracing_goes_on_after_the_runtime_is_restarted(void)
{
    observe();
    for (size_t round = 1; round <= 3; round++) {
        rig_start();
        HSA(hsa_init());
        HSA(hsa_shut_down());
        words = new_shared(4096);
        hsa_queue_t *queue = new_queue(0);
        finish(launch(queue, "count", 1, 64, (struct kernel_arguments){.out = words}));
        finish(copy_to_gpu(new_vram(0, 4096), 4096, 0, NULL));
        HSA(hsa_queue_destroy(queue));
        rig_stop();
        CHECK_EQUAL(hsa_shut_down(), HSA_STATUS_ERROR_NOT_INITIALIZED);
        flush();
        CHECK_EQUAL(seen.dispatch_count, round);
        CHECK_EQUAL(seen.copy_count, round);
        CHECK(!strcmp(name_of(&seen.dispatches[round - 1]), "count.kd"));
    }
    CHECK_EQUAL(lost_events(), 0);
}

static void a_kernel_lost_with_its_queue_is_counted(void)
{
    start();
    hsa_queue_t *queue = new_queue(0);
    hsa_kernel_dispatch_packet_t packet = waiting();
    submit(queue, &packet);
    AWAIT(peek(&words[4]));
    HSA(hsa_queue_destroy(queue));
    flush();
    CHECK_EQUAL(seen.dispatch_count, 0);
    CHECK_EQUAL(lost_events(), 1);
}

// Each voluntary switch of one of the SDK's threads is a wake-up.
static long sdk_wake_ups(void)
{
    long sum = 0;
    DIR *tasks = opendir("/proc/self/task");
    CHECK(tasks);
    for (struct dirent *task; (task = readdir(tasks));) {
        char path[300], line[256];
        snprintf(path, sizeof path, "/proc/self/task/%s/status", task->d_name);
        FILE *status = fopen(path, "r");
        bool is_ours = status && fgets(line, sizeof line, status) && strstr(line, "rocprof-");
        while (is_ours && fgets(line, sizeof line, status))
            if (!strncmp(line, "voluntary_ctxt_switches:", strlen("voluntary_ctxt_switches:")))
                sum += strtol(strchr(line, ':') + 1, NULL, 10);
        if (status)
            fclose(status);
    }
    closedir(tasks);
    return sum;
}

static bool stays_asleep(void)
{
    long before = sdk_wake_ups();
    usleep(300000);
    return before > 0 && sdk_wake_ups() == before;
}

static void the_sdks_threads_sleep_once_the_work_is_done(void)
{
    start();
    finish(launch(new_queue(0), "count", 1, 64, (struct kernel_arguments){.out = words}));
    finish(copy_to_gpu(new_vram(0, 4096), 4096, 0, NULL));
    flush();
    AWAIT(stays_asleep());
}

int main(int argc, char **argv)
{
    (void)argc;
    static const struct scenario scenarios[] = {
        SCENARIO(a_flush_has_every_kernel_that_has_ended),
        SCENARIO(one_doorbell_may_cover_hundreds_of_packets_and_wrap),
        SCENARIO(a_full_ring_is_survived_while_nothing_is_traced),
        SCENARIO(a_later_kernel_may_be_recorded_while_an_earlier_runs),
        SCENARIO(the_programs_signal_has_the_kernels_times_until_it_is_reused),
        SCENARIO(neither_the_device_nor_a_flush_waits_for_a_stuck_callback),
        SCENARIO(copies_that_wait_for_each_other_complete_and_answer_for_their_times),
        SCENARIO(refused_requests_get_the_runtimes_answer_and_no_record),
        SCENARIO(tracing_goes_on_after_the_runtime_is_restarted),
        SCENARIO(a_kernel_lost_with_its_queue_is_counted),
        SCENARIO(the_sdks_threads_sleep_once_the_work_is_done),
    };
    return RUN_SCENARIO(scenarios, argv);
}
