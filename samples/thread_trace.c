// A tool that traces each kernel on one compute unit, decodes the trace, and prints the instruction
// on which its waves spent the most cycles. Compile the program with -g for source lines.
//
//     LD_PRELOAD=./libthread_trace.so softgpu-run ./program
#include "check.h"

#include <rocprofiler-sdk/experimental/thread_trace.h>
#include <rocprofiler-sdk/ext/codeobj.h>

#include <inttypes.h>
#include <stdlib.h>

enum {
    MOST_CODE_OBJECTS = 1 << 12,
    WORD = 4, // instructions start at multiples of this
};

// By id. Each is filled in as it is loaded, which is before its first kernel.
static struct code {
    rocprofiler_ext_codeobj_t *object;
    uint64_t *cycles, words;
} codes[MOST_CODE_OBJECTS];

struct summary {
    uint64_t waves, instructions, most_cycles;
    rocprofiler_thread_trace_decoder_pc_t slowest;
};

static rocprofiler_context_id_t context;
static rocprofiler_thread_trace_decoder_id_t decoder;

static void on_code_object(rocprofiler_callback_tracing_record_t record,
                           rocprofiler_user_data_t *user_data, void *data)
{
    (void)user_data, (void)data;
    const rocprofiler_callback_tracing_code_object_load_data_t *load = record.payload;
    if (record.phase != ROCPROFILER_CALLBACK_PHASE_LOAD ||
        load->code_object_id >= MOST_CODE_OBJECTS)
        return;
    struct code *code = &codes[load->code_object_id];
    void *bytes = NULL;
    size_t size;
    if (rocprofiler_ext_codeobj_read_uri(load->uri, &bytes, &size) ||
        rocprofiler_ext_codeobj_open_memory(bytes, size, &code->object)) {
        fprintf(stderr, "%s\n", rocprofiler_ext_codeobj_last_error());
    } else if ((code->cycles = calloc(load->load_size / WORD, sizeof *code->cycles))) {
        code->words = load->load_size / WORD;
        CHECK(rocprofiler_thread_trace_decoder_codeobj_load(
            decoder, load->code_object_id, load->load_delta, load->load_size, bytes, size));
    }
    free(bytes);
}

// A tool that answered NONE for some kernels would let those run side by side.
static rocprofiler_thread_trace_control_flags_t
on_launch(rocprofiler_agent_id_t agent, rocprofiler_queue_id_t queue,
          rocprofiler_async_correlation_id_t correlation_id, rocprofiler_kernel_id_t kernel,
          rocprofiler_dispatch_id_t dispatch, void *data, rocprofiler_user_data_t *user_data)
{
    (void)agent, (void)queue, (void)correlation_id, (void)kernel, (void)data;
    user_data->value = dispatch;
    return ROCPROFILER_THREAD_TRACE_CONTROL_START_AND_STOP;
}

static void add_instruction(struct summary *summary,
                            const rocprofiler_thread_trace_decoder_inst_t *instruction)
{
    uint64_t id = instruction->pc.marker_id, word = instruction->pc.addr / WORD;
    summary->instructions++;
    if (id >= MOST_CODE_OBJECTS || word >= codes[id].words)
        return;
    codes[id].cycles[word] += instruction->duration;
    if (codes[id].cycles[word] > summary->most_cycles) {
        summary->most_cycles = codes[id].cycles[word];
        summary->slowest = instruction->pc;
    }
}

static void on_records(rocprofiler_thread_trace_decoder_record_type_t type, void *records,
                       uint64_t count, void *data)
{
    struct summary *summary = data;
    for (uint64_t i = 0; type == ROCPROFILER_THREAD_TRACE_DECODER_RECORD_INFO && i < count; i++)
        fprintf(stderr, "%s\n",
                rocprofiler_thread_trace_decoder_info_string(
                    decoder, ((rocprofiler_thread_trace_decoder_info_t *)records)[i]));
    for (uint64_t i = 0; type == ROCPROFILER_THREAD_TRACE_DECODER_RECORD_WAVE && i < count; i++) {
        const rocprofiler_thread_trace_decoder_wave_t *wave =
            (rocprofiler_thread_trace_decoder_wave_t *)records + i;
        summary->waves++;
        for (size_t next = 0; next < wave->instructions_size; next++)
            add_instruction(summary, &wave->instructions_array[next]);
    }
}

static void print_slowest(const struct summary *summary)
{
    struct code *code = &codes[summary->slowest.marker_id];
    const rocprofiler_ext_codeobj_instruction_t *instruction = NULL;
    const rocprofiler_ext_codeobj_frame_t *frame = NULL;
    rocprofiler_ext_codeobj_find_instruction(code->object, summary->slowest.addr, &instruction);
    fprintf(stderr, "; %" PRIu64 " cycles in %s", summary->most_cycles,
            instruction ? instruction->text : "?");
    if (!rocprofiler_ext_codeobj_find_source(code->object, summary->slowest.addr, &frame))
        fprintf(stderr, "  (%s:%" PRIu32 ")", frame->file, frame->line);
    for (uint64_t word = 0; word < code->words; word++)
        code->cycles[word] = 0;
}

// The traces of kernels come one at a time. The next traced kernels run meanwhile.
static void on_trace(rocprofiler_agent_id_t agent, int64_t shader_engine, void *data, size_t size,
                     rocprofiler_user_data_t user_data)
{
    (void)agent, (void)shader_engine;
    struct summary summary = {0};
    CHECK(rocprofiler_trace_decode(decoder, on_records, data, size, &summary));
    fprintf(stderr, "dispatch %" PRIu64 ": %" PRIu64 " waves, %" PRIu64 " instructions",
            user_data.value, summary.waves, summary.instructions);
    if (summary.most_cycles)
        print_slowest(&summary);
    fputc('\n', stderr);
}

static rocprofiler_status_t on_agents(rocprofiler_agent_version_t version, const void **agents,
                                      size_t count, void *data)
{
    (void)version, (void)data;
    // Only the waves that happen to run there are logged, so a small grid may give none.
    rocprofiler_thread_trace_parameter_t parameters[] = {
        {.type = ROCPROFILER_THREAD_TRACE_PARAMETER_SHADER_ENGINE_MASK, .value = 1},
        {.type = ROCPROFILER_THREAD_TRACE_PARAMETER_TARGET_CU, .value = 1},
    };
    for (size_t i = 0; i < count; i++) {
        const rocprofiler_agent_t *agent = agents[i];
        if (agent->type == ROCPROFILER_AGENT_TYPE_GPU)
            CHECK(rocprofiler_configure_dispatch_thread_trace_service(
                context, agent->id, parameters, sizeof parameters / sizeof *parameters, on_launch,
                on_trace, NULL));
    }
    return ROCPROFILER_STATUS_SUCCESS;
}

static int initialize(rocprofiler_client_finalize_t finalize_early, void *tool_data)
{
    (void)finalize_early, (void)tool_data;
    CHECK(rocprofiler_thread_trace_decoder_create(&decoder, ""));
    CHECK(rocprofiler_create_context(&context));
    rocprofiler_tracing_operation_t loads = ROCPROFILER_CODE_OBJECT_LOAD;
    CHECK(rocprofiler_configure_callback_tracing_service(
        context, ROCPROFILER_CALLBACK_TRACING_CODE_OBJECT, &loads, 1, on_code_object, NULL));
    CHECK(rocprofiler_query_available_agents(ROCPROFILER_AGENT_INFO_VERSION_0, on_agents,
                                             sizeof(rocprofiler_agent_t), NULL));
    CHECK(rocprofiler_start_context(context));
    return 0;
}

static void finalize(void *tool_data)
{
    (void)tool_data;
    rocprofiler_thread_trace_decoder_destroy(decoder);
}

rocprofiler_tool_configure_result_t *rocprofiler_configure(uint32_t version,
                                                           const char *runtime_version,
                                                           uint32_t priority,
                                                           rocprofiler_client_id_t *client_id)
{
    (void)version, (void)runtime_version, (void)priority;
    client_id->name = "thread trace sample";
    static rocprofiler_tool_configure_result_t result = {sizeof result, initialize, finalize, NULL};
    return &result;
}
