// Listeners that do nothing, or only count.
#include "recorder/benchmark.h"

#include "base/array.h"
#include "base/log.h"
#include "journal/settings.h"

#include <rocprofiler/rocprofiler.h>

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum {
    BUFFER_SIZE = 1 << 20,
    OPERATION_LIMIT = 1024, // above the number of any operation
    WORD_BITS = 64,
};

static struct tally {
    _Atomic uint64_t events, operations[OPERATION_LIMIT / WORD_BITS];
} tallies[ROCPROFILER_CALLBACK_TRACING_LAST];

bool benchmark_read(enum benchmark_mode *mode)
{
    static const char *const names[] = {[BENCHMARK_STOPPED] = "disabled-sdk-contexts",
                                        [BENCHMARK_BUFFERS] = "sdk-buffer-overhead",
                                        [BENCHMARK_CALLBACKS] = "sdk-callback-overhead",
                                        [BENCHMARK_RECORDER] = "tool-runtime-overhead",
                                        [BENCHMARK_PROFILE] = "execution-profile"};
    const char *text = setting_text(BENCHMARK_MODE_VARIABLE);
    *mode = BENCHMARK_NONE;
    for (size_t i = BENCHMARK_STOPPED; text && i < COUNT_OF(names); i++)
        if (!strcmp(text, names[i]))
            *mode = i;
    if (text && !*mode)
        log_error(BENCHMARK_MODE_VARIABLE " must be %s, %s, %s, %s or %s, not \"%s\"; nothing is "
                                          "recorded",
                  names[BENCHMARK_STOPPED], names[BENCHMARK_BUFFERS], names[BENCHMARK_CALLBACKS],
                  names[BENCHMARK_RECORDER], names[BENCHMARK_PROFILE], text);
    return !text || *mode;
}

static void ignore_batch(rocprofiler_context_id_t context, rocprofiler_buffer_id_t buffer,
                         rocprofiler_record_header_t **headers, size_t count, void *unused,
                         uint64_t drop_count)
{
    (void)context, (void)buffer, (void)headers, (void)count, (void)unused, (void)drop_count;
}

rocprofiler_status_t benchmark_create_buffer(rocprofiler_context_id_t context,
                                             rocprofiler_buffer_id_t *buffer)
{
    return rocprofiler_create_buffer(context, BUFFER_SIZE, BUFFER_SIZE / 2,
                                     ROCPROFILER_BUFFER_POLICY_LOSSLESS, ignore_batch, NULL,
                                     buffer);
}

static void ignore_event(rocprofiler_callback_tracing_record_t record,
                         rocprofiler_user_data_t *user_data, void *unused)
{
    (void)record, (void)user_data, (void)unused;
}

// Every event of the traced kinds has one ENTER.
static void count_event(rocprofiler_callback_tracing_record_t record,
                        rocprofiler_user_data_t *user_data, void *unused)
{
    (void)user_data, (void)unused;
    if (record.phase != ROCPROFILER_CALLBACK_PHASE_ENTER || record.kind >= COUNT_OF(tallies))
        return;
    unsigned operation = (unsigned)record.operation % OPERATION_LIMIT;
    tallies[record.kind].events++;
    tallies[record.kind].operations[operation / WORD_BITS] |= UINT64_C(1) << operation % WORD_BITS;
}

rocprofiler_status_t benchmark_listen(enum benchmark_mode mode, rocprofiler_context_id_t context,
                                      rocprofiler_callback_tracing_kind_t kind)
{
    return rocprofiler_configure_callback_tracing_service(
        context, kind, NULL, 0, mode == BENCHMARK_PROFILE ? count_event : ignore_event, NULL);
}

void benchmark_print_profile(void)
{
    for (unsigned kind = 0; kind < COUNT_OF(tallies); kind++) {
        const struct tally *tally = &tallies[kind];
        const char *name;
        if (!tally->events || rocprofiler_query_callback_tracing_kind_name(kind, &name, NULL))
            continue;
        int unique = 0;
        for (size_t i = 0; i < COUNT_OF(tally->operations); i++)
            unique += __builtin_popcountll(tally->operations[i]);
        dprintf(STDERR_FILENO, "rocprofv3: process %d: %s: count %" PRIu64 ", unique %d\n",
                getpid(), name, tally->events, unique);
    }
}

// Only what has been written is cleared, or every fork would copy these pages.
void benchmark_after_fork(void)
{
    for (size_t kind = 0; kind < COUNT_OF(tallies); kind++)
        if (tallies[kind].events)
            memset(&tallies[kind], 0, sizeof *tallies);
}
