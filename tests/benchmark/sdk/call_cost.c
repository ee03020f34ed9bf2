// What tracing adds to the cheapest of HSA's calls, in "clocks": the time of one
// clock_gettime(CLOCK_BOOTTIME) in the same run. Each figure is the median of interleaved rounds.
// Processor time is counted, so delivery on another thread is included.
#include "base/array.h"
#include "base/clock.h"

#include <rocprofiler-sdk/ext/storage.h>
#include <rocprofiler-sdk/rocprofiler.h>

#include <stdio.h>
#include <string.h>

enum {
    CALLS = 1000000,
    ROUNDS = 15,
    BUFFER_SIZE = 1 << 20,
    CHUNK_SIZE = 1 << 16,
};

enum {
    CLOCK,
    STOPPED,
    CALLBACKS,
    BUFFERED,
    STORED,
    CASES,
};

static const char *const labels[CASES] = {
    [CALLBACKS] = "enter and exit callbacks, empty",
    [BUFFERED] = "buffered and lossless",
    [STORED] = "entered in a storage buffer",
};

static rocprofiler_context_id_t contexts[CASES];
static rocprofiler_buffer_id_t buffers[CASES];
static uint64_t events[CASES];

static void require(int status)
{
    if (!status)
        return;
    fprintf(stderr, "call_cost: set-up failed with status %d\n", status);
    exit(EXIT_FAILURE);
}

static void on_call(rocprofiler_callback_tracing_record_t record,
                    rocprofiler_user_data_t *user_data, void *data)
{
    (void)user_data, (void)data;
    events[CALLBACKS] += record.phase == ROCPROFILER_CALLBACK_PHASE_EXIT;
}

static void on_batch(rocprofiler_context_id_t context, rocprofiler_buffer_id_t buffer,
                     rocprofiler_record_header_t **headers, size_t count, void *data,
                     uint64_t drop_count)
{
    (void)context, (void)buffer, (void)headers, (void)data, (void)drop_count;
    events[BUFFERED] += count;
}

// One chunk serves, since no call is open when it is returned.
static uint64_t chunk[CHUNK_SIZE / sizeof(uint64_t)];

static uint64_t entries_in_chunk(void)
{
    uint64_t count = 0;
    for (size_t at = 0; at < COUNT_OF(chunk) && chunk[at]; count++)
        at += (rocprofiler_ext_entry_t){.word = chunk[at]}.length / sizeof *chunk;
    return count;
}

static int lend(uint64_t min_size, rocprofiler_ext_chunk_t *lent, void *data)
{
    (void)min_size, (void)data;
    *lent = (rocprofiler_ext_chunk_t){.data = memset(chunk, 0, sizeof chunk), .size = sizeof chunk};
    return 0;
}

static void take_back(const rocprofiler_ext_chunk_t *lent, uint64_t used, void *data)
{
    (void)lent, (void)data;
    events[STORED] += used / (rocprofiler_ext_entry_t){.word = chunk[0]}.length;
}

static void configure(void)
{
    for (int i = STOPPED; i < CASES; i++)
        require(rocprofiler_create_context(&contexts[i]));
    require(rocprofiler_configure_callback_tracing_service(
        contexts[CALLBACKS], ROCPROFILER_CALLBACK_TRACING_HSA_CORE_API, NULL, 0, on_call, NULL));
    require(rocprofiler_create_buffer(contexts[BUFFERED], BUFFER_SIZE, BUFFER_SIZE / 2,
                                      ROCPROFILER_BUFFER_POLICY_LOSSLESS, on_batch, NULL,
                                      &buffers[BUFFERED]));
    rocprofiler_ext_storage_t storage = {sizeof storage, lend, take_back, NULL};
    require(rocprofiler_ext_create_storage_buffer(contexts[STORED], &storage, &buffers[STORED]));
    for (int i = BUFFERED; i <= STORED; i++)
        require(rocprofiler_configure_buffer_tracing_service(
            contexts[i], ROCPROFILER_BUFFER_TRACING_HSA_CORE_API, NULL, 0, buffers[i]));
}

static double measure(int which, hsa_signal_t signal)
{
    if (which != CLOCK)
        require(rocprofiler_start_context(contexts[which]));
    uint64_t start = clock_read(CLOCK_PROCESS_CPUTIME_ID);
    for (int i = 0; i < CALLS; i++) {
        if (which == CLOCK)
            clock_read(CLOCK_BOOTTIME);
        else
            hsa_signal_load_relaxed(signal);
    }
    if (buffers[which].handle)
        require(rocprofiler_flush_buffer(buffers[which]));
    double each = (double)(clock_read(CLOCK_PROCESS_CPUTIME_ID) - start) / CALLS;
    if (which != CLOCK)
        require(rocprofiler_stop_context(contexts[which]));
    return each;
}

static int ascending(const void *left, const void *right)
{
    double difference = *(const double *)left - *(const double *)right;
    return (difference > 0) - (difference < 0);
}

int main(void)
{
    hsa_signal_t signal;
    configure();
    require(hsa_init());
    require(hsa_signal_create(0, 0, NULL, &signal));

    double times[CASES][ROUNDS], median[CASES];
    for (int round = 0; round < ROUNDS; round++)
        for (int which = 0; which < CASES; which++)
            times[which][round] = measure(which, signal);
    for (int which = 0; which < CASES; which++) {
        qsort(times[which], ROUNDS, sizeof(double), ascending);
        median[which] = times[which][ROUNDS / 2];
    }
    events[STORED] += entries_in_chunk();

    printf("one clock: %.1f ns; hsa_signal_load_relaxed with nobody listening: %.1f ns\n",
           median[CLOCK], median[STOPPED]);
    for (int which = CALLBACKS; which < CASES; which++) {
        printf("  %-32s adds %.2f clocks\n", labels[which],
               (median[which] - median[STOPPED]) / median[CLOCK]);
        if (events[which] != (uint64_t)CALLS * ROUNDS) {
            fprintf(stderr, "call_cost: some of those calls were not recorded\n");
            return EXIT_FAILURE;
        }
    }
    return 0;
}
