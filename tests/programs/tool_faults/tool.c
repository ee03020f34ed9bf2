// What the scenarios in this folder share.
#include "tool.h"

#include <rocprofiler-sdk/ext/incidents.h>

#include <sys/wait.h>

enum {
    CHILD_PATIENCE_S = 100,
};

void tally_count(rocprofiler_context_id_t context, rocprofiler_buffer_id_t buffer,
                 rocprofiler_record_header_t **headers, size_t count, void *data,
                 uint64_t drop_count)
{
    (void)context, (void)buffer;
    struct tally *tally = data;
    for (size_t i = 0; i < count; i++)
        ++*(headers[i]->kind == RETIREMENTS ? &tally->retirements : &tally->records);
    tally->dropped = drop_count;
    void (*action)(void) = atomic_exchange(&tally->once, NULL);
    if (action)
        action();
}

void tally_add(struct tally *tally, rocprofiler_buffer_tracing_kind_t kind)
{
    SDK(rocprofiler_configure_buffer_tracing_service(tally->context, kind, NULL, 0, tally->buffer));
}

void tally_start(struct tally *tally, rocprofiler_buffer_tracing_kind_t kind,
                 rocprofiler_buffer_policy_t policy, size_t size, size_t watermark)
{
    SDK(rocprofiler_create_context(&tally->context));
    SDK(rocprofiler_create_buffer(tally->context, size, watermark, policy, tally_count, tally,
                                  &tally->buffer));
    tally_add(tally, kind);
    SDK(rocprofiler_start_context(tally->context));
}

rocprofiler_context_id_t watch(rocprofiler_callback_tracing_kind_t kind,
                               rocprofiler_callback_tracing_cb_t callback, void *data)
{
    rocprofiler_context_id_t context = {0};
    SDK(rocprofiler_create_context(&context));
    SDK(rocprofiler_configure_callback_tracing_service(context, kind, NULL, 0, callback, data));
    SDK(rocprofiler_start_context(context));
    return context;
}

static void act_once(rocprofiler_callback_tracing_record_t record,
                     rocprofiler_user_data_t *user_data, void *action)
{
    (void)record, (void)user_data;
    static atomic_bool has_acted;
    if (!atomic_exchange(&has_acted, true))
        ((void (*)(void))action)();
}

void at_first(rocprofiler_callback_tracing_kind_t kind, void (*action)(void))
{
    watch(kind, act_once, action);
}

static struct forced {
    void (*initialise)(void), (*finalise)(void);
    rocprofiler_tool_configure_result_t result;
    rocprofiler_client_id_t *client;
    rocprofiler_client_finalize_t finish;
} forced[2];

static int initialise_forced(rocprofiler_client_finalize_t finish, void *data)
{
    struct forced *tool = data;
    tool->finish = finish;
    if (tool->initialise)
        tool->initialise();
    return 0;
}

static void finalise_forced(void *data)
{
    const struct forced *tool = data;
    if (tool->finalise)
        tool->finalise();
}

static rocprofiler_tool_configure_result_t *result_of(struct forced *tool,
                                                      rocprofiler_client_id_t *client)
{
    tool->client = client;
    tool->result = (rocprofiler_tool_configure_result_t){sizeof tool->result, initialise_forced,
                                                         finalise_forced, tool};
    return &tool->result;
}

static rocprofiler_tool_configure_result_t *configure_first(uint32_t version, const char *text,
                                                            uint32_t priority,
                                                            rocprofiler_client_id_t *client)
{
    (void)version, (void)text, (void)priority;
    return result_of(&forced[0], client);
}

static rocprofiler_tool_configure_result_t *configure_second(uint32_t version, const char *text,
                                                             uint32_t priority,
                                                             rocprofiler_client_id_t *client)
{
    (void)version, (void)text, (void)priority;
    return result_of(&forced[1], client);
}

rocprofiler_status_t force_tool(void (*initialise)(void), void (*finalise)(void))
{
    static _Atomic int count;
    int index = count++;
    CHECK(index < 2);
    forced[index].initialise = initialise;
    forced[index].finalise = finalise;
    return rocprofiler_force_configure(index ? configure_second : configure_first);
}

void finish_first_tool(void)
{
    forced[0].finish(*forced[0].client);
}

struct search {
    const char *name;
    uint64_t count;
};

static int match_incident(const rocprofiler_ext_incident_t *incident, void *data)
{
    struct search *search = data;
    if (!strcmp(incident->name, search->name))
        search->count = incident->count;
    return 0;
}

uint64_t incidents_named(const char *name)
{
    struct search search = {name, 0};
    SDK(rocprofiler_ext_iterate_incidents(match_incident, &search));
    return search.count;
}

void make_marks(size_t count)
{
    for (size_t i = 0; i < count; i++)
        roctxMarkA("mark");
}

static void *call(void *function)
{
    ((void (*)(void))function)();
    return NULL;
}

pthread_t start_thread(void (*function)(void))
{
    pthread_t thread;
    CHECK_EQUAL(pthread_create(&thread, NULL, call, function), 0);
    return thread;
}

void on_thread(void (*function)(void))
{
    pthread_join(start_thread(function), NULL);
}

int in_child(void (*function)(void))
{
    pid_t child = fork();
    if (!child) {
        alarm(CHILD_PATIENCE_S);
        function();
        exit(EXIT_SUCCESS);
    }
    int status;
    CHECK_EQUAL(waitpid(child, &status, 0), child);
    return status;
}

size_t resident_bytes(void)
{
    char line[256], *after_size;
    FILE *file = fopen("/proc/self/statm", "r");
    CHECK(file && fgets(line, sizeof line, file) && strtoul(line, &after_size, 10));
    fclose(file);
    return strtoul(after_size, NULL, 10) * sysconf(_SC_PAGESIZE);
}
