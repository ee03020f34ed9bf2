// The tool inside the counting tests.
#include "tally.h"

#include <rocprofiler-sdk/ext/incidents.h>

struct tally tally;

static rocprofiler_status_t note_gpus(rocprofiler_agent_version_t version, const void **agents,
                                      size_t count, void *unused)
{
    (void)version, (void)unused;
    for (size_t i = 0; i < count; i++) {
        const rocprofiler_agent_t *agent = agents[i];
        if (agent->type == ROCPROFILER_AGENT_TYPE_GPU)
            tally.gpus[tally.gpu_count++] = agent->id;
    }
    return ROCPROFILER_STATUS_SUCCESS;
}

struct search {
    const char *name;
    rocprofiler_counter_id_t found;
};

static rocprofiler_status_t find_counter(rocprofiler_agent_id_t agent,
                                         rocprofiler_counter_id_t *counters, size_t count,
                                         void *data)
{
    (void)agent;
    struct search *search = data;
    for (size_t i = 0; i < count; i++) {
        rocprofiler_counter_info_v0_t info;
        SDK(rocprofiler_query_counter_info(counters[i], ROCPROFILER_COUNTER_INFO_VERSION_0, &info));
        if (!strcmp(info.name, search->name)) {
            search->found = counters[i];
            search->name = NULL;
            break;
        }
    }
    return ROCPROFILER_STATUS_SUCCESS;
}

rocprofiler_counter_config_id_t new_config(size_t gpu, const char *names)
{
    rocprofiler_counter_id_t counters[MOST_COUNTERS];
    size_t count = 0;
    char *copy = strdup(names), *rest = copy;
    for (const char *name; (name = strsep(&rest, " "));) {
        struct search search = {.name = name};
        SDK(rocprofiler_iterate_agent_supported_counters(tally.gpus[gpu], find_counter, &search));
        CHECK(!search.name);
        counters[count++] = search.found;
    }
    free(copy);
    rocprofiler_counter_config_id_t config = {0};
    SDK(rocprofiler_create_counter_config(tally.gpus[gpu], counters, count, &config));
    return config;
}

static void ignore_batch(rocprofiler_context_id_t context, rocprofiler_buffer_id_t buffer,
                         rocprofiler_record_header_t **headers, size_t count, void *data,
                         uint64_t drop_count)
{
    (void)context, (void)buffer, (void)headers, (void)count, (void)data, (void)drop_count;
}

void prepare_tally(const char *names)
{
    SDK(rocprofiler_create_context(&tally.context));
    SDK(rocprofiler_create_buffer(tally.context, 1, 0, ROCPROFILER_BUFFER_POLICY_LOSSLESS,
                                  ignore_batch, NULL, &tally.buffer));
    if (!names)
        return;
    SDK(rocprofiler_query_available_agents(ROCPROFILER_AGENT_INFO_VERSION_0, note_gpus,
                                           sizeof(rocprofiler_agent_t), NULL));
    for (size_t gpu = 0; gpu < tally.gpu_count; gpu++)
        tally.configs[gpu] = new_config(gpu, names);
}

void start_tally(const char *names)
{
    prepare_tally(names);
    SDK(rocprofiler_configure_callback_dispatch_counting_service(tally.context, choose_config, NULL,
                                                                 add_result, NULL));
    SDK(rocprofiler_start_context(tally.context));
}

void flush(void)
{
    SDK(rocprofiler_flush_buffer(tally.buffer));
}

void choose_config(rocprofiler_dispatch_counting_service_data_t dispatch,
                   rocprofiler_counter_config_id_t *config, rocprofiler_user_data_t *user_data,
                   void *unused)
{
    (void)unused;
    CHECK(!dispatch.start_timestamp && !dispatch.end_timestamp);
    if (dispatch.dispatch_info.workgroup_size.x != UNCOUNTED_WORKGROUP)
        *config = tally.configs[dispatch.dispatch_info.agent_id.handle != tally.gpus[0].handle];
    user_data->value = -dispatch.dispatch_info.dispatch_id;
}

void add_result(rocprofiler_dispatch_counting_service_data_t dispatch,
                rocprofiler_counter_record_t *records, size_t count,
                rocprofiler_user_data_t user_data, void *unused)
{
    (void)unused;
    CHECK(tally.count < MOST_RESULTS && dispatch.start_timestamp < dispatch.end_timestamp);
    CHECK_EQUAL(user_data.value, -dispatch.dispatch_info.dispatch_id);
    struct result result = {.dispatch = dispatch};
    rocprofiler_counter_id_t previous = {0}, counter;
    for (size_t i = 0, place = 0; i < count; i++, previous = counter) {
        CHECK_EQUAL(records[i].dispatch_id, dispatch.dispatch_info.dispatch_id);
        CHECK_EQUAL(records[i].agent_id.handle, dispatch.dispatch_info.agent_id.handle);
        CHECK_EQUAL(records[i].user_data.value, user_data.value);
        SDK(rocprofiler_query_record_counter_id(records[i].id, &counter));
        place += i && counter.handle != previous.handle;
        result.totals[place] += records[i].counter_value;
    }
    tally.results[tally.count] = result;
    __atomic_add_fetch(&tally.count, 1, __ATOMIC_RELEASE);
}

struct incident_sum {
    const char *name;
    uint64_t count;
};

static int add_incident(const rocprofiler_ext_incident_t *incident, void *data)
{
    struct incident_sum *sum = data;
    if (sum->name ? !strcmp(incident->name, sum->name)
                  : strcmp(incident->name, "DEVICE_TIME_MOVED") != 0)
        sum->count += incident->count;
    return 0;
}

uint64_t incidents(const char *name)
{
    struct incident_sum sum = {name, 0};
    SDK(rocprofiler_ext_iterate_incidents(add_incident, &sum));
    return sum.count;
}
