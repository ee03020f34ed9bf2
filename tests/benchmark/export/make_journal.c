// Writes the journal of an imagined training run, as fast as the disk takes it.
//
// usage: make_journal DIRECTORY RECORDS [NAMES]
//
// Four threads each repeat a step of 50 records: a marker range, 16 launches with their kernels,
// 2 copies with their calls, and 13 other HIP calls. RECORDS is rounded up to whole steps. With
// NAMES, there are that many kernels, and as many marker texts.
#include "base/clock.h"
#include "journal/structs.h"
#include "journal/writer.h"
#include "recorder/description.h"

#include <rocprofiler/rocprofiler.h>

#include <err.h>
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    THREADS = 4,
    KERNELS = 200,
    LAUNCHES_A_STEP = 16,
    QUERIES_A_STEP = 12,
    COPIES_A_STEP = 2,
    CALLS_A_STEP = LAUNCHES_A_STEP + COPIES_A_STEP + QUERIES_A_STEP + 1,
    RECORDS_A_STEP = 1 + CALLS_A_STEP + LAUNCHES_A_STEP + COPIES_A_STEP,
    NAME_MAX_SIZE = 256,
    WORD = sizeof(uint64_t),
    CPU = 100, // the agents' handles
    GPU = 101,
};

struct thread {
    uint64_t id, stream, now, device_free_at;
    rocprofiler_ext_chunk_t chunk;
    size_t used;
};

static struct journal_writer *writer;
static uint64_t correlation_id, dispatch_id, kernel_count = KERNELS, marker_count;

// The same numbers in every run, from 0 to below `limit`.
static uint64_t draw(uint64_t limit)
{
    static uint64_t state = 1;
    state = state * UINT64_C(6364136223846793005) + 1; // Knuth's multiplier
    return (state >> 33) % limit;
}

static size_t whole_words(size_t size)
{
    return (size + WORD - 1) / WORD * WORD;
}

static void release_chunk(struct thread *thread)
{
    if (thread->chunk.data)
        journal_writer_release(writer, &thread->chunk, thread->used);
    thread->used = 0;
}

// What follows a call's annex: its arguments, a result of 0, and the text of one of them.
struct tail {
    const void *arguments;
    size_t arguments_size;
    const char *text;
};

static void enter(struct thread *thread, unsigned kind, const void *record, size_t size,
                  uint64_t annex, struct tail tail)
{
    size_t annex_at = WORD + whole_words(size), arguments_at = annex_at + sizeof annex;
    size_t text_at = arguments_at + (tail.arguments ? whole_words(tail.arguments_size) + WORD : 0);
    size_t length = text_at + (tail.text ? whole_words(strlen(tail.text) + 1) : 0);
    if (thread->used + length > thread->chunk.size) {
        release_chunk(thread);
        if (journal_writer_acquire(writer, length, &thread->chunk))
            errx(EXIT_FAILURE, "the journal has no more room");
    }
    char *entry = (char *)thread->chunk.data + thread->used;
    thread->used += length;
    *(rocprofiler_ext_entry_t *)entry =
        (rocprofiler_ext_entry_t){.length = length,
                                  .kind = kind,
                                  .category = ROCPROFILER_BUFFER_CATEGORY_TRACING,
                                  .state = ROCPROFILER_EXT_ENTRY_FINISHED};
    memcpy(entry + WORD, record, size);
    memcpy(entry + annex_at, &annex, sizeof annex);
    if (tail.arguments)
        memcpy(entry + arguments_at, tail.arguments, tail.arguments_size);
    if (tail.text)
        memcpy(entry + text_at, tail.text, strlen(tail.text));
}

static void call(struct thread *thread, int operation, uint64_t duration, const void *arguments,
                 size_t size)
{
    rocprofiler_buffer_tracing_hip_api_record_t record = {
        .size = sizeof record,
        .kind = ROCPROFILER_BUFFER_TRACING_HIP_RUNTIME_API,
        .operation = operation,
        .correlation_id.internal = ++correlation_id,
        .start_timestamp = thread->now,
        .end_timestamp = thread->now + duration,
        .thread_id = thread->id};
    enter(thread, record.kind, &record, sizeof record, thread->stream,
          (struct tail){arguments, size, NULL});
    thread->now += duration + 100 + draw(200);
}

// The rest are the function's arguments.
#define CALL(thread, function, duration, ...)                         \
    call(thread, ROCPROFILER_HIP_RUNTIME_API_ID_##function, duration, \
         &(rocprofiler_hip_api_args_t){.function = {__VA_ARGS__}},    \
         sizeof((rocprofiler_hip_api_args_t *)0)->function)

// Returns when the work begins.
static uint64_t occupy_device(struct thread *thread, uint64_t duration)
{
    uint64_t start = thread->device_free_at > thread->now ? thread->device_free_at : thread->now;
    thread->device_free_at = start + duration + 500;
    return start;
}

static void launch(struct thread *thread)
{
    uint64_t kernel = 1 + draw(kernel_count), duration = 2000 + 40 * (kernel % KERNELS) + draw(500);
    uint32_t blocks = 1 + draw(4096);
    CALL(thread, hipLaunchKernel, 3000 + draw(2000), &dispatch_id, {blocks, 1, 1}, {256, 1, 1},
         (void **)&writer, 0, (hipStream_t)thread);
    uint64_t start = occupy_device(thread, duration);
    rocprofiler_buffer_tracing_kernel_dispatch_record_t record = {
        .size = sizeof record,
        .kind = ROCPROFILER_BUFFER_TRACING_KERNEL_DISPATCH,
        .operation = ROCPROFILER_KERNEL_DISPATCH_COMPLETE,
        .correlation_id.internal = correlation_id,
        .thread_id = thread->id,
        .start_timestamp = start,
        .end_timestamp = start + duration,
        .dispatch_info = {.size = sizeof record.dispatch_info,
                          .agent_id = {GPU},
                          .queue_id = {thread->stream},
                          .kernel_id = kernel,
                          .dispatch_id = ++dispatch_id,
                          .workgroup_size = {256, 1, 1},
                          .grid_size = {256 * blocks, 1, 1}}};
    enter(thread, record.kind, &record, sizeof record, thread->stream, (struct tail){0});
}

static void copy(struct thread *thread, bool to_device)
{
    uint64_t bytes = 1024 << draw(8), duration = 3000 + bytes / 20;
    CALL(thread, hipMemcpyAsync, 4000 + draw(2000), &writer, &dispatch_id, bytes,
         to_device ? hipMemcpyHostToDevice : hipMemcpyDeviceToHost, (hipStream_t)thread);
    uint64_t start = occupy_device(thread, duration);
    rocprofiler_buffer_tracing_memory_copy_record_t record = {
        .size = sizeof record,
        .kind = ROCPROFILER_BUFFER_TRACING_MEMORY_COPY,
        .operation = to_device ? ROCPROFILER_MEMORY_COPY_HOST_TO_DEVICE
                               : ROCPROFILER_MEMORY_COPY_DEVICE_TO_HOST,
        .correlation_id.internal = correlation_id,
        .thread_id = thread->id,
        .start_timestamp = start,
        .end_timestamp = start + duration,
        .dst_agent_id = {to_device ? GPU : CPU},
        .src_agent_id = {to_device ? CPU : GPU},
        .bytes = bytes};
    enter(thread, record.kind, &record, sizeof record, thread->stream, (struct tail){0});
}

static void step(struct thread *thread, uint64_t number)
{
    static const char *const phases[] = {"forward", "backward", "optimizer step"};
    rocprofiler_buffer_tracing_marker_api_record_t range = {
        .size = sizeof range,
        .kind = ROCPROFILER_BUFFER_TRACING_MARKER_CORE_RANGE_API,
        .operation = ROCPROFILER_MARKER_CORE_RANGE_API_ID_roctxThreadRangeA,
        .correlation_id.internal = ++correlation_id,
        .start_timestamp = thread->now,
        .end_timestamp = thread->now + 400 * NS_PER_US, // longer than any step's work
        .thread_id = thread->id};
    const char *text = phases[number % COUNT_OF(phases)];
    char numbered[NAME_MAX_SIZE];
    if (marker_count) {
        snprintf(numbered, sizeof numbered, "batch %" PRIu64, draw(marker_count));
        text = numbered;
    }
    enter(thread, range.kind, &range, sizeof range, correlation_id + CALLS_A_STEP,
          (struct tail){&text, sizeof text, text});
    thread->now += 300;
    copy(thread, true);
    for (int i = 0; i < LAUNCHES_A_STEP; i++) {
        if (i < QUERIES_A_STEP)
            CALL(thread, hipGetDevice, 60 + draw(40), (int *)&correlation_id);
        launch(thread);
    }
    copy(thread, false);
    CALL(thread, hipStreamSynchronize, thread->device_free_at - thread->now, (hipStream_t)thread);
    thread->now = range.end_timestamp + 300;
}

static void describe_gpu_and_kernels(struct note_buffer *notes)
{
    const rocprofiler_agent_v0_t agents[] = {
        {.id = {CPU}, .type = ROCPROFILER_AGENT_TYPE_CPU, .name = "a CPU"},
        {.id = {GPU},
         .type = ROCPROFILER_AGENT_TYPE_GPU,
         .name = "gfx90a",
         .node_id = 1,
         .logical_node_id = 1}};
    for (size_t i = 0; i < COUNT_OF(agents); i++) {
        note_begin(notes, "agent");
        note_add_agent(notes, &agents[i]);
        note_end(notes);
    }
    note_begin(notes, "hip");
    note_end(notes);
    note_begin(notes, "code_object");
    note_add_members(notes, &code_object_layout,
                     &(rocprofiler_callback_tracing_code_object_load_data_t){
                         .code_object_id = 1, .agent_id = {GPU}, .uri = "file:///bin/train"});
    note_end(notes);
    for (uint64_t id = 1; id <= kernel_count; id++) {
        char symbol[NAME_MAX_SIZE];
        snprintf(symbol, sizeof symbol,
                 "_ZN2at6native29vectorized_elementwise_kernelILi%" PRIu64
                 "ENS0_10AddFunctorIfEEEEviT0_PKfPf.kd",
                 id);
        note_begin(notes, "kernel");
        note_add_members(notes, &kernel_symbol_layout,
                         &(rocprofiler_callback_tracing_code_object_kernel_symbol_register_data_t){
                             .kernel_id = id,
                             .code_object_id = 1,
                             .kernel_name = symbol,
                             .sgpr_count = 32,
                             .arch_vgpr_count = 24});
        note_end(notes);
    }
}

int main(int count, char **words)
{
    if (count == 4)
        kernel_count = marker_count = strtoull(words[3], NULL, 10);
    if ((count != 3 && count != 4) || !kernel_count)
        errx(EXIT_FAILURE, "usage: make_journal DIRECTORY RECORDS [NAMES]");
    mkdir(words[1], ACCESSPERMS);
    static char directory[PATH_MAX];
    struct journal_options options = {.directory = realpath(words[1], directory)};
    if (!options.directory || !(writer = journal_writer_create(&options)))
        err(EXIT_FAILURE, "%s", words[1]);

    struct note_buffer notes = {0};
    describe_kind(&notes, ROCPROFILER_BUFFER_TRACING_HIP_RUNTIME_API);
    describe_kind(&notes, ROCPROFILER_BUFFER_TRACING_MARKER_CORE_RANGE_API);
    describe_kind(&notes, ROCPROFILER_BUFFER_TRACING_KERNEL_DISPATCH);
    describe_kind(&notes, ROCPROFILER_BUFFER_TRACING_MEMORY_COPY);
    describe_names(&notes);
    describe_gpu_and_kernels(&notes);
    journal_writer_note(writer, &notes);
    array_free(&notes);

    struct thread threads[THREADS];
    for (int i = 0; i < THREADS; i++)
        threads[i] = (struct thread){
            .id = getpid() + i, .stream = 1 + i, .now = clock_read(CLOCK_BOOTTIME) + NS_PER_MS};
    uint64_t records = strtoull(words[2], NULL, 10);
    for (uint64_t number = 0; number * RECORDS_A_STEP < records; number++)
        step(&threads[number % THREADS], number / THREADS);
    for (int i = 0; i < THREADS; i++)
        release_chunk(&threads[i]);
    return journal_writer_close(writer, &notes) ? EXIT_SUCCESS : EXIT_FAILURE;
}
