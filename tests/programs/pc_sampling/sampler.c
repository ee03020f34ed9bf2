// The tool that the scenarios share.
#include "sampler.h"

#include <rocprofiler/ext/incidents.h>

#include <fcntl.h>

enum {
    BUFFER_BYTES = 1 << 16,
    KERNARG_BYTES = 512,
};

struct tool tool;

static rocprofiler_status_t note_agents(rocprofiler_agent_version_t version, const void **agents,
                                        size_t count, void *unused)
{
    (void)version, (void)unused;
    for (size_t i = 0; i < count; i++) {
        const rocprofiler_agent_t *agent = agents[i];
        if (agent->type == ROCPROFILER_AGENT_TYPE_GPU)
            tool.gpus[agent->logical_node_type_id] = agent;
        else
            tool.cpu = agent;
    }
    return ROCPROFILER_STATUS_SUCCESS;
}

void keep_sample(const sample *arrived)
{
    if (!arrived->pc.code_object_id && !arrived->dispatch_id)
        return; // of a kernel of the runtime's own, which loads code
    CHECK(tool.sample_count < MOST_SAMPLES);
    tool.samples[tool.sample_count] = *arrived;
    tool.sample_count++;
}

static void on_batch(rocprofiler_context_id_t context, rocprofiler_buffer_id_t buffer,
                     rocprofiler_record_header_t **headers, size_t count, void *data,
                     uint64_t drop_count)
{
    (void)context, (void)buffer, (void)data;
    CHECK_EQUAL(drop_count, 0);
    for (size_t i = 0; i < count; i++) {
        if (tool.on_record)
            tool.on_record(headers[i]);
        if (headers[i]->category != ROCPROFILER_BUFFER_CATEGORY_PC_SAMPLING)
            continue;
        CHECK_EQUAL(headers[i]->kind, ROCPROFILER_PC_SAMPLING_RECORD_HOST_TRAP_V0_SAMPLE);
        keep_sample(headers[i]->payload);
    }
}

static void on_code_object(rocprofiler_callback_tracing_record_t record,
                           rocprofiler_user_data_t *user_data, void *data)
{
    (void)user_data, (void)data;
    const rocprofiler_callback_tracing_code_object_load_data_t *load = record.payload;
    if (record.phase == ROCPROFILER_CALLBACK_PHASE_UNLOAD) {
        rocprofiler_flush_buffer(tool.buffer);
        tool.samples_at_unload = tool.sample_count;
        return;
    }
    for (unsigned gpu = 0; tool.gpus[gpu]; gpu++)
        if (tool.gpus[gpu]->id.handle == load->agent_id.handle)
            tool.code_object_ids[gpu] = load->code_object_id;
    tool.load_base = load->load_base;
}

rocprofiler_buffer_id_t tool_new_buffer(size_t watermark)
{
    rocprofiler_buffer_id_t buffer;
    SDK(rocprofiler_create_buffer(tool.context, BUFFER_BYTES, watermark,
                                  ROCPROFILER_BUFFER_POLICY_LOSSLESS, on_batch, NULL, &buffer));
    return buffer;
}

void tool_create(void)
{
    tool.samples = calloc(MOST_SAMPLES, sizeof *tool.samples);
    SDK(rocprofiler_query_available_agents(ROCPROFILER_AGENT_INFO_VERSION_0, note_agents,
                                           sizeof(rocprofiler_agent_t), NULL));
    CHECK(!rocprofiler_ext_codeobj_open_uri(SAMPLED_KERNELS, &tool.code));
    SDK(rocprofiler_create_context(&tool.context));
    tool.buffer = tool_new_buffer(BUFFER_BYTES);

    rocprofiler_context_id_t watching = {0};
    rocprofiler_tracing_operation_t load = ROCPROFILER_CODE_OBJECT_LOAD;
    SDK(rocprofiler_create_context(&watching));
    SDK(rocprofiler_configure_callback_tracing_service(
        watching, ROCPROFILER_CALLBACK_TRACING_CODE_OBJECT, &load, 1, on_code_object, NULL));
    SDK(rocprofiler_start_context(watching));
}

rocprofiler_status_t tool_configure(unsigned gpu)
{
    return rocprofiler_configure_pc_sampling_service(tool.context, tool.gpus[gpu]->id, HOST_TRAP,
                                                     TIME, INTERVAL, tool.buffer, 0);
}

void reload_kernels(unsigned gpu)
{
    hsa_executable_t *executable = &rig.gpus[gpu].executable;
    HSA(hsa_executable_destroy(*executable));
    int file = open(SAMPLED_KERNELS, O_RDONLY);
    hsa_code_object_reader_t reader;
    HSA(hsa_code_object_reader_create_from_file(file, &reader));
    HSA(hsa_executable_create_alt(HSA_PROFILE_BASE, HSA_DEFAULT_FLOAT_ROUNDING_MODE_DEFAULT, NULL,
                                  executable));
    HSA(hsa_executable_load_agent_code_object(*executable, rig.gpus[gpu].agent, reader, NULL,
                                              NULL));
    HSA(hsa_executable_freeze(*executable, NULL));
    HSA(hsa_code_object_reader_destroy(reader));
    close(file);
}

// Allocated at once, so that a launch takes little time.
static struct launch_memory {
    _Alignas(KERNARG_BYTES) struct kernel_arguments arguments;
    _Alignas(KERNARG_BYTES / 2) uint32_t has_worked, may_end;
} * memory;

void start_runtime(void)
{
    rig_start();
    for (unsigned gpu = 0; gpu < rig.gpu_count; gpu++)
        reload_kernels(gpu);
    memory = new_shared(MOST_LAUNCHES * sizeof *memory);
}

void start_sampling(void)
{
    tool_create();
    SDK(tool_configure(0));
    SDK(rocprofiler_start_context(tool.context));
    start_runtime();
}

static uint64_t kernel_object_of(unsigned gpu, const char *kernel)
{
    char name[64];
    snprintf(name, sizeof name, "%s.kd", kernel);
    hsa_executable_symbol_t symbol;
    uint64_t object;
    HSA(hsa_executable_get_symbol_by_name(rig.gpus[gpu].executable, name, &rig.gpus[gpu].agent,
                                          &symbol));
    HSA(hsa_executable_symbol_get_info(symbol, HSA_EXECUTABLE_SYMBOL_INFO_KERNEL_OBJECT, &object));
    return object;
}

struct launch *launch_work(hsa_queue_t *queue, const char *kernel, unsigned lanes, unsigned samples,
                           unsigned options)
{
    unsigned gpu = options & ON_GPU_1 ? 1 : 0;
    CHECK(++tool.launch_count < MOST_LAUNCHES);
    struct launch *launch = &tool.launches[tool.launch_count];
    struct launch_memory *own = &memory[tool.launch_count];
    *launch = (struct launch){kernel,
                              lanes,
                              &own->has_worked,
                              &own->may_end,
                              options & WITH_SIGNAL ? new_signal(1) : (hsa_signal_t){0},
                              tool.code_object_ids[gpu]};
    own->arguments = (struct kernel_arguments){options & HELD ? &own->may_end : NULL,
                                               &own->has_worked, samples * ROUNDS_PER_SAMPLE};
    hsa_kernel_dispatch_packet_t packet = {
        .header = HSA_PACKET_TYPE_KERNEL_DISPATCH | (options & WITH_BARRIER ? BARRIER_BIT : 0),
        .setup = 1,
        .workgroup_size_x = lanes,
        .workgroup_size_y = 1,
        .workgroup_size_z = 1,
        .grid_size_x = lanes,
        .grid_size_y = 1,
        .grid_size_z = 1,
        .kernel_object = kernel_object_of(gpu, kernel),
        .kernarg_address = &own->arguments,
        .completion_signal = launch->signal,
    };
    rocprofiler_thread_id_t thread = gettid();
    SDK(rocprofiler_push_external_correlation_id(tool.context, thread,
                                                 (rocprofiler_user_data_t){.value = lanes}));
    submit(queue, &packet);
    SDK(rocprofiler_pop_external_correlation_id(tool.context, thread, NULL));
    return launch;
}

void synchronise(hsa_queue_t *queue)
{
    hsa_barrier_and_packet_t barrier = {.header = HSA_PACKET_TYPE_BARRIER_AND | BARRIER_BIT,
                                        .completion_signal = new_signal(1)};
    submit(queue, &barrier);
    finish(barrier.completion_signal);
}

void check_samples(void)
{
    SDK(rocprofiler_flush_buffer(tool.buffer));
    for (size_t i = 0; i < tool.sample_count; i++) {
        const sample *each = &tool.samples[i];
        CHECK_EQUAL(each->size, sizeof *each);
        CHECK(each->dispatch_id && each->dispatch_id <= tool.launch_count);
        const struct launch *launch = &tool.launches[each->dispatch_id];
        CHECK_EQUAL(__builtin_popcountll(each->exec_mask), launch->lanes);
        CHECK_EQUAL(each->correlation_id.external.value, launch->lanes);
        CHECK_EQUAL(each->correlation_id.internal, each->dispatch_id); // no call is traced
        CHECK_EQUAL(each->pc.code_object_id, launch->code_object_id);
        const rocprofiler_ext_codeobj_function_t *function;
        CHECK(!rocprofiler_ext_codeobj_find_function(tool.code, each->pc.code_object_offset,
                                                     &function));
        CHECK(!strcmp(function->name, launch->kernel));
    }
}

size_t samples_of(const struct launch *launch)
{
    size_t count = 0;
    for (size_t i = 0; i < tool.sample_count; i++)
        count += &tool.launches[tool.samples[i].dispatch_id] == launch;
    return count;
}

struct search {
    const char *name;
    uint64_t count;
};

static int match_incident(const rocprofiler_ext_incident_t *each, void *data)
{
    struct search *search = data;
    if (!strcmp(each->name, search->name))
        search->count = each->count;
    return 0;
}

uint64_t incident(const char *name)
{
    struct search search = {name, 0};
    SDK(rocprofiler_ext_iterate_incidents(match_incident, &search));
    return search.count;
}
