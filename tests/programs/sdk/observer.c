// The tool inside the test programs that trace themselves.
#include "observer.h"

#include <rocprofiler-sdk/ext/incidents.h>

struct seen seen;
static rocprofiler_buffer_id_t buffer;
static const char *_Atomic names[MOST_RECORDS];
static call_record calls[MOST_RECORDS]; // by correlation id

const char *name_of(const dispatch_record *dispatch)
{
    const char *name = names[dispatch->dispatch_info.kernel_id];
    CHECK(name);
    return name;
}

const call_record *call_with_id(uint64_t id)
{
    return id < MOST_RECORDS && calls[id].size ? &calls[id] : NULL;
}

static void on_kernel(rocprofiler_callback_tracing_record_t record,
                      rocprofiler_user_data_t *user_data, void *data)
{
    (void)user_data, (void)data;
    const rocprofiler_callback_tracing_code_object_kernel_symbol_register_data_t *kernel =
        record.payload;
    names[kernel->kernel_id] = kernel->kernel_name;
}

static void on_batch(rocprofiler_context_id_t context, rocprofiler_buffer_id_t source,
                     rocprofiler_record_header_t **headers, size_t count, void *data,
                     uint64_t drop_count)
{
    (void)context, (void)source, (void)data;
    CHECK_EQUAL(drop_count, 0);
    for (size_t i = 0; i < count; i++) {
        const call_record *call = headers[i]->payload;
        CHECK(call->start_timestamp <= call->end_timestamp);
        CHECK(seen.dispatch_count < MOST_RECORDS && seen.copy_count < MOST_RECORDS);
        if (call->kind == ROCPROFILER_BUFFER_TRACING_MEMORY_COPY) {
            seen.copies[seen.copy_count++] = *(const copy_record *)headers[i]->payload;
        } else if (call->kind == ROCPROFILER_BUFFER_TRACING_HIP_RUNTIME_API) {
            CHECK(call->correlation_id.internal < MOST_RECORDS);
            calls[call->correlation_id.internal] = *call;
        } else if (!strstr(name_of(headers[i]->payload), "__amd_rocclr_")) {
            seen.dispatches[seen.dispatch_count++] = *(const dispatch_record *)headers[i]->payload;
        }
    }
}

void observe(void)
{
    static const rocprofiler_buffer_tracing_kind_t kinds[] = {
        ROCPROFILER_BUFFER_TRACING_KERNEL_DISPATCH,
        ROCPROFILER_BUFFER_TRACING_MEMORY_COPY,
        ROCPROFILER_BUFFER_TRACING_HIP_RUNTIME_API,
    };
    rocprofiler_context_id_t naming = {0};
    rocprofiler_tracing_operation_t symbols = ROCPROFILER_CODE_OBJECT_DEVICE_KERNEL_SYMBOL_REGISTER;
    SDK(rocprofiler_create_context(&naming));
    SDK(rocprofiler_configure_callback_tracing_service(
        naming, ROCPROFILER_CALLBACK_TRACING_CODE_OBJECT, &symbols, 1, on_kernel, NULL));
    SDK(rocprofiler_start_context(naming));

    SDK(rocprofiler_create_context(&seen.context));
    SDK(rocprofiler_create_buffer(seen.context, 1 << 24, 1 << 24,
                                  ROCPROFILER_BUFFER_POLICY_LOSSLESS, on_batch, NULL, &buffer));
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++)
        SDK(rocprofiler_configure_buffer_tracing_service(seen.context, kinds[i], NULL, 0, buffer));
    SDK(rocprofiler_start_context(seen.context));
}

void flush(void)
{
    SDK(rocprofiler_flush_buffer(buffer));
}

struct agent_search {
    rocprofiler_agent_id_t id;
    int position;
};

static rocprofiler_status_t find_agent(rocprofiler_agent_version_t version, const void **agents,
                                       size_t count, void *data)
{
    (void)version;
    struct agent_search *search = data;
    for (size_t i = 0; i < count; i++) {
        const rocprofiler_agent_t *agent = agents[i];
        search->position = agent->logical_node_type_id;
        if (agent->id.handle == search->id.handle)
            return ROCPROFILER_STATUS_SUCCESS;
    }
    return ROCPROFILER_STATUS_ERROR_AGENT_NOT_FOUND;
}

int position_of(rocprofiler_agent_id_t agent)
{
    struct agent_search search = {.id = agent};
    SDK(rocprofiler_query_available_agents(ROCPROFILER_AGENT_INFO_VERSION_0, find_agent,
                                           sizeof(rocprofiler_agent_t), &search));
    return search.position;
}

static int add_losses(const rocprofiler_ext_incident_t *incident, void *sum)
{
    if (incident->incident_class != ROCPROFILER_EXT_INCIDENT_REPAIRED)
        *(uint64_t *)sum += incident->count;
    return 0;
}

uint64_t lost_events(void)
{
    uint64_t sum = 0;
    SDK(rocprofiler_ext_iterate_incidents(add_losses, &sum));
    return sum;
}
