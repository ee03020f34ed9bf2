// Runs the counter functions on the topology in a folder: counter_shell NODES. Each line of input
// is a command, whose words tabs separate, and is answered by one line of JSON.
#include "sdk/agent/topology.h"
#include "sdk/counter_model/config.h"

#include <rocprofiler/counter_config.h>
#include <rocprofiler/counters.h>
#include <rocprofiler/experimental/counters.h>
#include <rocprofiler/ext/counters.h>
#include <rocprofiler/rocprofiler.h>

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#pragma GCC diagnostic ignored "-Wdeprecated-declarations"

enum {
    MOST_COUNTERS = 1024,
    MOST_FILE_BYTES = 8 << 20,
};

static const char *nodes;
static char *words;
static size_t allocations;

struct agents __real_topology_read(const char *folder);
void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *memory, size_t size);

struct agents __wrap_topology_read(const char *folder)
{
    (void)folder;
    return __real_topology_read(nodes);
}

void *__wrap_malloc(size_t size)
{
    allocations++;
    return __real_malloc(size);
}

void *__wrap_calloc(size_t count, size_t size)
{
    allocations++;
    return __real_calloc(count, size);
}

void *__wrap_realloc(void *memory, size_t size)
{
    allocations++;
    return __real_realloc(memory, size);
}

static const char *next_word(void)
{
    return words ? strsep(&words, "\t") : "";
}

static uint64_t next_number(void)
{
    return strtoull(next_word(), NULL, 10);
}

static size_t next_counters(rocprofiler_counter_id_t counters[MOST_COUNTERS])
{
    size_t count = 0;
    while (words && count < MOST_COUNTERS)
        counters[count++].handle = next_number();
    return count;
}

static void print_text(const char *key, const char *text)
{
    printf("\"%s\":\"", key);
    for (; *text; text++)
        printf((unsigned char)*text < ' ' || strchr("\"\\", *text) ? "\\u%04x" : "%c", *text);
    printf("\",");
}

static void print_number(const char *key, uint64_t number)
{
    printf("\"%s\":%" PRIu64 ",", key, number);
}

static const char *comma(size_t index)
{
    return index ? "," : "";
}

static rocprofiler_status_t print_agents(rocprofiler_agent_version_t version, const void **agents,
                                         size_t count, void *data)
{
    (void)version, (void)data;
    printf("\"agents\":[");
    for (size_t i = 0; i < count; i++) {
        const rocprofiler_agent_t *agent = agents[i];
        printf("%s{", comma(i));
        print_text("name", agent->name);
        print_number("is_gpu", agent->type == ROCPROFILER_AGENT_TYPE_GPU);
        print_number("cu_count", agent->cu_count);
        print_number("engines", agent->num_shader_banks);
        print_number("index", agent->logical_node_type_id);
        printf("\"id\":%" PRIu64 "}", agent->id.handle);
    }
    printf("],");
    return ROCPROFILER_STATUS_SUCCESS;
}

static rocprofiler_status_t print_counters(rocprofiler_agent_id_t agent,
                                           rocprofiler_counter_id_t *ids, size_t count, void *data)
{
    (void)agent, (void)data;
    rocprofiler_status_t status = ROCPROFILER_STATUS_SUCCESS;
    printf("\"counters\":[");
    for (size_t i = 0; i < count; i++) {
        rocprofiler_counter_info_v0_t info;
        status = rocprofiler_query_counter_info(ids[i], ROCPROFILER_COUNTER_INFO_VERSION_0, &info);
        if (status)
            break;
        printf("%s{", comma(i));
        print_text("name", info.name);
        print_text("description", info.description);
        print_text("block", info.block);
        print_text("expression", info.expression);
        print_number("is_constant", info.is_constant);
        print_number("is_derived", info.is_derived);
        printf("\"id\":%" PRIu64 "}", info.id.handle);
    }
    printf("],");
    return status;
}

static rocprofiler_status_t
print_old_dimensions(rocprofiler_counter_id_t id,
                     const rocprofiler_counter_record_dimension_info_t *dimensions, size_t count,
                     void *data)
{
    (void)id, (void)data;
    printf("\"old_dimensions\":{");
    for (size_t i = 0; i < count; i++)
        printf("%s\"%s\":%zu", comma(i), dimensions[i].name, dimensions[i].instance_size);
    printf("},");
    return ROCPROFILER_STATUS_SUCCESS;
}

// Each instance is its id, its counter, and its positions both as listed and as queried.
static void print_instances(const rocprofiler_counter_info_v1_t *info)
{
    printf("\"instances\":[");
    for (size_t i = 0; i < info->dimensions_instances_count; i++) {
        const rocprofiler_counter_record_dimension_instance_info_t *instance =
            info->dimensions_instances[i];
        rocprofiler_counter_id_t counter;
        rocprofiler_query_record_counter_id(instance->instance_id, &counter);
        printf("%s[%" PRIu64 ",%" PRIu64 ",[", comma(i), instance->instance_id, counter.handle);
        for (size_t at = 0; at < instance->dimensions_count; at++) {
            size_t position;
            rocprofiler_query_record_dimension_position(instance->instance_id,
                                                        info->dimensions[at]->id, &position);
            printf("%s[%zu,%zu]", comma(at), instance->dimensions[at]->index, position);
        }
        printf("]]");
    }
    printf("],");
}

static rocprofiler_status_t describe(rocprofiler_agent_id_t agent)
{
    rocprofiler_counter_id_t id = {next_number()};
    rocprofiler_counter_info_v1_t info;
    memset(&info, 1, sizeof info);
    size_t count;
    rocprofiler_status_t status;
    if ((status = rocprofiler_query_counter_info(id, ROCPROFILER_COUNTER_INFO_VERSION_1, &info)) ||
        (status = rocprofiler_iterate_counter_dimensions(id, print_old_dimensions, NULL)) ||
        (status = rocprofiler_query_counter_instance_count(agent, id, &count)))
        return status;
    print_number("count", count);
    print_text("name", info.name);
    printf("\"dimensions\":{");
    for (size_t i = 0; i < info.dimensions_count; i++) // as tools do, from the first pointer
        printf("%s\"%s\":%zu", comma(i), (*info.dimensions)[i].name,
               (*info.dimensions)[i].instance_size);
    printf("},");
    print_instances(&info);
    return status;
}

static rocprofiler_status_t load(void)
{
    static char text[MOST_FILE_BYTES];
    rocprofiler_counter_flag_t flags = strcmp(next_word(), "append") == 0
                                           ? ROCPROFILER_COUNTER_FLAG_APPEND_DEFINITION
                                           : ROCPROFILER_COUNTER_FLAG_NONE;
    FILE *file = fopen(next_word(), "rb");
    if (!file)
        return ROCPROFILER_STATUS_ERROR;
    size_t size = fread(text, 1, sizeof text, file);
    fclose(file);
    return rocprofiler_load_counter_definition(text, size, flags);
}

static rocprofiler_status_t create(rocprofiler_agent_id_t agent)
{
    const char *name = next_word(), *expression = next_word();
    rocprofiler_counter_id_t id = {0};
    rocprofiler_status_t status = rocprofiler_create_counter(
        name, strlen(name), expression, strlen(expression), NULL, 0, agent, &id);
    print_number("id", id.handle);
    return status;
}

static rocprofiler_status_t find(rocprofiler_agent_id_t agent)
{
    rocprofiler_counter_id_t id = {0};
    rocprofiler_status_t status = rocprofiler_ext_find_counter(agent, next_word(), &id);
    print_number("id", id.handle);
    return status;
}

static rocprofiler_status_t configure(rocprofiler_agent_id_t agent)
{
    rocprofiler_counter_config_id_t id = {next_number()};
    rocprofiler_counter_id_t counters[MOST_COUNTERS] = {0};
    size_t count = next_counters(counters);
    rocprofiler_status_t status = rocprofiler_create_counter_config(agent, counters, count, &id);
    const struct counter_config *config = status ? NULL : counter_config_acquire(id);
    if (!config)
        return status;
    print_number("id", id.handle);
    print_number("raw_count", config->raw_count);
    printf("\"events\":[");
    for (size_t i = 0; i < config->event_count; i++) {
        aqlprofile_pmc_event_t event = config->events[i];
        printf("%s[%u,%u,%u,%u,%zu]", comma(i), event.block_name, event.event_id, event.flags,
               event.block_index, counter_config_raw_index(config, event, 0));
    }
    printf("],");
    counter_config_release(config);
    return status;
}

// The raw values are the remaining words, or else what aqlprofile has for the first event. The
// config is destroyed while it is in use.
static rocprofiler_status_t evaluate(void)
{
    const struct counter_config *config =
        counter_config_acquire((rocprofiler_counter_config_id_t){next_number()});
    if (!config)
        return ROCPROFILER_STATUS_ERROR_PROFILE_NOT_FOUND;
    rocprofiler_status_t status = rocprofiler_destroy_counter_config(config->id);
    uint64_t *raw = calloc(config->raw_count + 1, sizeof *raw);
    double *scratch = calloc(config->scratch_count + 1, sizeof *scratch);
    rocprofiler_counter_record_t *records = calloc(config->record_count + 1, sizeof *records);
    if (!words && config->event_count &&
        !counter_config_read(config, (aqlprofile_handle_t){config->events[0].event_id}, raw))
        status = ROCPROFILER_STATUS_ERROR;
    for (size_t i = 0; words && i < config->raw_count; i++)
        raw[i] = next_number();

    allocations = 0;
    counter_config_evaluate(config, raw, scratch, 0, (rocprofiler_user_data_t){0}, records);
    print_number("allocations", allocations);
    printf("\"records\":[");
    for (size_t i = 0; i < config->record_count; i++)
        printf("%s[%" PRIu64 ",%.17g,%" PRIu64 "]", comma(i), records[i].id,
               records[i].counter_value, records[i].agent_id.handle);
    printf("],");
    free(raw);
    free(scratch);
    free(records);
    counter_config_release(config);
    return status;
}

static rocprofiler_status_t split(rocprofiler_agent_id_t agent)
{
    rocprofiler_counter_id_t counters[MOST_COUNTERS] = {0};
    size_t count = next_counters(counters), passes[MOST_COUNTERS], pass_count;
    int is_fewest;
    rocprofiler_status_t status =
        rocprofiler_ext_split_counters(agent, counters, count, passes, &pass_count, &is_fewest);
    if (status)
        return status;
    print_number("pass_count", pass_count);
    print_number("is_fewest", is_fewest);
    printf("\"passes\":[");
    for (size_t i = 0; i < count; i++)
        printf("%s%zu", comma(i), passes[i]);
    printf("],");
    return status;
}

static rocprofiler_status_t run(const char *command)
{
    if (strcmp(command, "agents") == 0)
        return rocprofiler_query_available_agents(ROCPROFILER_AGENT_INFO_VERSION_0, print_agents,
                                                  sizeof(rocprofiler_agent_t), NULL);
    if (strcmp(command, "load") == 0)
        return load();
    if (strcmp(command, "evaluate") == 0)
        return evaluate();
    if (strcmp(command, "destroy") == 0)
        return rocprofiler_destroy_counter_config((rocprofiler_counter_config_id_t){next_number()});
    if (strcmp(command, "require") == 0)
        return aqlprofile_require() ? ROCPROFILER_STATUS_SUCCESS
                                    : ROCPROFILER_STATUS_ERROR_NOT_AVAILABLE;

    rocprofiler_agent_id_t agent = {next_number()};
    if (strcmp(command, "list") == 0)
        return rocprofiler_iterate_agent_supported_counters(agent, print_counters, NULL);
    if (strcmp(command, "describe") == 0)
        return describe(agent);
    if (strcmp(command, "create") == 0)
        return create(agent);
    if (strcmp(command, "find") == 0)
        return find(agent);
    if (strcmp(command, "configure") == 0)
        return configure(agent);
    if (strcmp(command, "split") == 0)
        return split(agent);
    return ROCPROFILER_STATUS_ERROR_NOT_IMPLEMENTED;
}

int main(int argc, char **argv)
{
    if (argc != 2)
        return 2;
    nodes = argv[1];
    char *line = NULL;
    for (size_t capacity = 0; getline(&line, &capacity, stdin) > 0;) {
        line[strcspn(line, "\n")] = '\0';
        words = line;
        printf("{");
        rocprofiler_status_t status = run(next_word());
        print_text("error", rocprofiler_ext_get_counter_error());
        printf("\"status\":\"%s\"}\n", rocprofiler_get_status_name(status));
        fflush(stdout);
    }
    free(line);
    return 0;
}
