// How many PC samples a second go from raw records into a tool's buffer, in processor time of all
// threads, the copy from the runtime and the tool's callback included; and whether memory grows.
// Neighbouring samples are of different dispatches and code objects.
#include "sdk/pc_sampling/parser.h"

#include <rocprofiler/context.h>

#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <time.h>

#define TARGET_RATE 20e6

enum {
    BATCH = 1 << 14, // raw samples from one flush
    WARM_BATCHES = 64,
    BATCHES = 128,
    ROUNDS = 12, // the best counts, since a core may be shared
    DISPATCHES = 16,
    CODE_OBJECTS = 64,
    CODE_BYTES = 1 << 16,
    BUFFER_BYTES = 1 << 20,
    MOST_GROWTH_KIB = 2 * BUFFER_BYTES / 1024, // a lossless buffer may hold twice its size
};

static struct raw_sample from_runtime[BATCH], staged[BATCH];
static uint64_t received;

static void on_batch(rocprofiler_context_id_t context, rocprofiler_buffer_id_t buffer,
                     rocprofiler_record_header_t **headers, size_t count, void *data,
                     uint64_t drops)
{
    (void)context, (void)buffer, (void)data, (void)drops;
    for (size_t i = 0; i < count; i++)
        received += *(const uint64_t *)headers[i]->payload != 0;
}

static int acquire(uint64_t min_size, rocprofiler_ext_chunk_t *chunk, void *data)
{
    (void)min_size, (void)data;
    static uint64_t memory[BUFFER_BYTES / sizeof(uint64_t)];
    *chunk =
        (rocprofiler_ext_chunk_t){.data = memset(memory, 0, sizeof memory), .size = sizeof memory};
    return 0;
}

static void release(const rocprofiler_ext_chunk_t *chunk, uint64_t used, void *data)
{
    (void)data;
    received += used / ((const rocprofiler_ext_entry_t *)chunk->data)->length;
}

static double processor_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static long peak_kib(void)
{
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_maxrss;
}

static void feed(const struct parser *parser, int batches)
{
    for (int i = 0; i < batches; i++)
        parser_write(parser, thread_current(), memcpy(staged, from_runtime, sizeof staged), BATCH);
    rocprofiler_flush_buffer(parser->buffer->id);
}

static bool measure(const char *name, struct parser *parser,
                    rocprofiler_pc_sampling_method_t method, rocprofiler_buffer_id_t buffer)
{
    parser->method = method;
    parser->buffer = buffer_find(buffer);
    feed(parser, WARM_BATCHES);
    long before = peak_kib();
    double rate = 0;
    received = 0;
    for (int round = 0; round < ROUNDS; round++) {
        double start = processor_seconds(), earlier = (double)received;
        feed(parser, BATCHES);
        double this_rate = ((double)received - earlier) / (processor_seconds() - start);
        rate = this_rate > rate ? this_rate : rate;
    }
    long growth = peak_kib() - before;
    printf("%-30s %5.1f million a second; memory grew by %ld KiB over %.0f million\n", name,
           rate / 1e6, growth, (double)received / 1e6);
    if (method == ROCPROFILER_PC_SAMPLING_METHOD_HOST_TRAP)
        printf("  target: %.0f, %s\n", TARGET_RATE / 1e6, rate >= TARGET_RATE ? "met" : "MISSED");
    return growth <= MOST_GROWTH_KIB;
}

static bool prepare(struct parser *parser)
{
    static struct occupant occupants[DISPATCHES];
    bool is_ready = true;
    for (uint64_t id = 1; id <= CODE_OBJECTS; id++) {
        rocprofiler_callback_tracing_code_object_load_data_t load = {
            .code_object_id = id, .load_base = id * CODE_BYTES, .load_size = CODE_BYTES};
        is_ready &= code_map_add(&load, NULL, 0);
    }
    for (uint64_t i = 0; i < DISPATCHES; i++) {
        occupants[i] =
            (struct occupant){.slot = slot_of(i * DOORBELL_BYTES, i, 64), .dispatch_id = i + 1};
        is_ready &= occupancy_add(&parser->occupancy, &occupants[i]);
    }
    for (uint32_t i = 0; i < BATCH; i++) {
        uint32_t noise = random(), dispatch = noise % DISPATCHES;
        from_runtime[i] = (struct raw_sample){
            .pc = (1 + (uint64_t)dispatch * CODE_OBJECTS / DISPATCHES) * CODE_BYTES +
                  noise % CODE_BYTES,
            .exec_mask = UINT64_MAX,
            .hw_id = noise,
            .snapshot_data = noise % (1 << 26) | 1,
            .timestamp = i,
            .slot = occupants[dispatch].slot};
    }
    return is_ready;
}

int main(void)
{
    struct parser parser = {.format = RAW_GFX9};
    rocprofiler_context_id_t context = {0};
    rocprofiler_buffer_id_t batches, stored;
    rocprofiler_ext_storage_t storage = {sizeof storage, acquire, release, NULL};
    if (!prepare(&parser) || rocprofiler_create_context(&context) ||
        rocprofiler_create_buffer(context, BUFFER_BYTES, BUFFER_BYTES / 2,
                                  ROCPROFILER_BUFFER_POLICY_LOSSLESS, on_batch, NULL, &batches) ||
        rocprofiler_ext_create_storage_buffer(context, &storage, &stored))
        return 1;
    const rocprofiler_pc_sampling_method_t trap = ROCPROFILER_PC_SAMPLING_METHOD_HOST_TRAP,
                                           stochastic = ROCPROFILER_PC_SAMPLING_METHOD_STOCHASTIC;
    bool is_flat = measure("Host trap, lossless buffer:", &parser, trap, batches);
    is_flat &= measure("Host trap, storage buffer:", &parser, trap, stored);
    is_flat &= measure("Stochastic, lossless buffer:", &parser, stochastic, batches);
    is_flat &= measure("Stochastic, storage buffer:", &parser, stochastic, stored);
    return !is_flat;
}
