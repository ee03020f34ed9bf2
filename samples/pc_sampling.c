// A tool that samples every GPU, and prints the hottest instructions with their source lines.
// Compile the program with -g for those.
//
//     LD_PRELOAD=./libpc_sampling.so softgpu-run ./program
#include "check.h"

#include <rocprofiler-sdk/ext/codeobj.h>

#include <inttypes.h>
#include <stdlib.h>

enum {
    INTERVAL_US = 100,
    BUFFER_SIZE = 1 << 20,
    MOST_CODE_OBJECTS = 1 << 12,
    WORD = 4, // instructions start at multiples of this
    SHOWN = 10,
};

// By id. Each is filled in as it is loaded, which is before its first sample.
static struct code {
    rocprofiler_ext_codeobj_t *object;
    uint64_t *counts, words;
} codes[MOST_CODE_OBJECTS];

static uint64_t total;
static rocprofiler_context_id_t context;
static rocprofiler_buffer_id_t buffer;

static void on_code_object(rocprofiler_callback_tracing_record_t record,
                           rocprofiler_user_data_t *user_data, void *data)
{
    (void)user_data, (void)data;
    const rocprofiler_callback_tracing_code_object_load_data_t *load = record.payload;
    if (record.phase != ROCPROFILER_CALLBACK_PHASE_LOAD ||
        load->code_object_id >= MOST_CODE_OBJECTS)
        return;
    struct code *code = &codes[load->code_object_id];
    if (rocprofiler_ext_codeobj_open_uri(load->uri, &code->object))
        fprintf(stderr, "%s\n", rocprofiler_ext_codeobj_last_error());
    else if ((code->counts = calloc(load->load_size / WORD, sizeof *code->counts)))
        code->words = load->load_size / WORD;
}

static void on_batch(rocprofiler_context_id_t context_id, rocprofiler_buffer_id_t buffer_id,
                     rocprofiler_record_header_t **headers, size_t count, void *data,
                     uint64_t drop_count)
{
    (void)context_id, (void)buffer_id, (void)data, (void)drop_count;
    for (size_t i = 0; i < count; i++) {
        if (headers[i]->category != ROCPROFILER_BUFFER_CATEGORY_PC_SAMPLING ||
            headers[i]->kind != ROCPROFILER_PC_SAMPLING_RECORD_HOST_TRAP_V0_SAMPLE)
            continue;
        const rocprofiler_pc_sampling_record_host_trap_v0_t *sample = headers[i]->payload;
        uint64_t id = sample->pc.code_object_id, word = sample->pc.code_object_offset / WORD;
        if (id < MOST_CODE_OBJECTS && word < codes[id].words)
            codes[id].counts[word]++;
        total++;
    }
}

static rocprofiler_status_t configure_host_trap(const rocprofiler_pc_sampling_configuration_t *ways,
                                                size_t count, void *agent_id)
{
    for (const rocprofiler_pc_sampling_configuration_t *way = ways; way < ways + count; way++) {
        if (way->method != ROCPROFILER_PC_SAMPLING_METHOD_HOST_TRAP)
            continue;
        // If another process samples the GPU, its interval is the only one.
        uint64_t interval = INTERVAL_US < way->min_interval   ? way->min_interval
                            : INTERVAL_US > way->max_interval ? way->max_interval
                                                              : INTERVAL_US;
        return rocprofiler_configure_pc_sampling_service(
            context, *(rocprofiler_agent_id_t *)agent_id, way->method, way->unit, interval, buffer,
            0);
    }
    return ROCPROFILER_STATUS_ERROR_NOT_AVAILABLE;
}

static rocprofiler_status_t on_agents(rocprofiler_agent_version_t version, const void **agents,
                                      size_t count, void *data)
{
    (void)version, (void)data;
    for (size_t i = 0; i < count; i++) {
        const rocprofiler_agent_t *agent = agents[i];
        rocprofiler_agent_id_t id = agent->id;
        if (agent->type == ROCPROFILER_AGENT_TYPE_GPU)
            CHECK(rocprofiler_query_pc_sampling_agent_configurations(id, configure_host_trap, &id));
    }
    return ROCPROFILER_STATUS_SUCCESS;
}

static int initialize(rocprofiler_client_finalize_t finalize_early, void *tool_data)
{
    (void)finalize_early, (void)tool_data;
    CHECK(rocprofiler_create_context(&context));
    rocprofiler_tracing_operation_t loads = ROCPROFILER_CODE_OBJECT_LOAD;
    CHECK(rocprofiler_configure_callback_tracing_service(
        context, ROCPROFILER_CALLBACK_TRACING_CODE_OBJECT, &loads, 1, on_code_object, NULL));
    CHECK(rocprofiler_create_buffer(context, BUFFER_SIZE, BUFFER_SIZE / 2,
                                    ROCPROFILER_BUFFER_POLICY_LOSSLESS, on_batch, NULL, &buffer));
    CHECK(rocprofiler_query_available_agents(ROCPROFILER_AGENT_INFO_VERSION_0, on_agents,
                                             sizeof(rocprofiler_agent_t), NULL));
    CHECK(rocprofiler_start_context(context));
    return 0;
}

static void print_place(const struct code *code, uint64_t word)
{
    const rocprofiler_ext_codeobj_function_t *function = NULL;
    const rocprofiler_ext_codeobj_instruction_t *instruction = NULL;
    const rocprofiler_ext_codeobj_frame_t *frame = NULL;
    rocprofiler_ext_codeobj_find_function(code->object, word * WORD, &function);
    rocprofiler_ext_codeobj_find_instruction(code->object, word * WORD, &instruction);
    fprintf(stderr, "%8" PRIu64 "  %s: %s", code->counts[word], function ? function->name : "?",
            instruction ? instruction->text : "?");
    if (!rocprofiler_ext_codeobj_find_source(code->object, word * WORD, &frame))
        fprintf(stderr, "  (%s:%" PRIu32 ")", frame->file, frame->line);
    fputc('\n', stderr);
}

// By now the SDK has flushed the buffer.
static void finalize(void *tool_data)
{
    (void)tool_data;
    fprintf(stderr, "%" PRIu64 " samples\n", total);
    for (int shown = 0; shown < SHOWN; shown++) {
        struct code *hottest = NULL;
        uint64_t hottest_word = 0, most = 0;
        for (struct code *code = codes; code < codes + MOST_CODE_OBJECTS; code++) {
            for (uint64_t word = 0; word < code->words; word++) {
                if (code->counts[word] > most) {
                    most = code->counts[word];
                    hottest = code;
                    hottest_word = word;
                }
            }
        }
        if (!hottest)
            return;
        print_place(hottest, hottest_word);
        hottest->counts[hottest_word] = 0;
    }
}

rocprofiler_tool_configure_result_t *rocprofiler_configure(uint32_t version,
                                                           const char *runtime_version,
                                                           uint32_t priority,
                                                           rocprofiler_client_id_t *client_id)
{
    (void)version, (void)runtime_version, (void)priority;
    client_id->name = "PC sampling sample";
    static rocprofiler_tool_configure_result_t result = {sizeof result, initialize, finalize, NULL};
    return &result;
}
