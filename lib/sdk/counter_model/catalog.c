// Making catalogs and adding to them. New counters are first staged, without ids, so that they can
// refer to each other and can be taken back if one of them is wrong.
#include "sdk/counter_model/catalog.h"

#include "base/hash.h"
#include "base/log.h"
#include "sdk/agent/agents.h"
#include "sdk/counter_model/binding.h"
#include "sdk/counter_model/error.h"
#include "sdk/counter_model/metrics_path.h"

#include <errno.h>
#include <pthread.h>
#include <string.h>

struct catalogs {
    ARRAY_OF(struct catalog *) list;
};

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static int saved_errno;          // of the thread that holds the lock
static struct catalogs current;  // one for each model
static struct catalogs replaced; // whose counters keep their ids
static struct gpu_model *models; // in the order of `current`
static bool has_catalogs;

// Read without the lock. Its pages cost nothing until they are used.
static struct counter *_Atomic by_id[MOST_COUNTER_IDS + 1];
static size_t last_id;

// The key at which `name` is, or would be put.
static uint64_t name_key(const struct catalog *catalog, const char *name, size_t length)
{
    for (uint64_t key = hash_bytes(name, length);; key++) {
        const struct counter *counter = map_get(&catalog->names, key);
        if (!counter || (strncmp(counter->definition.name, name, length) == 0 &&
                         !counter->definition.name[length]))
            return key;
    }
}

struct counter *catalog_find(const struct catalog *catalog, const char *name, size_t length)
{
    return map_get(&catalog->names, name_key(catalog, name, length));
}

static bool means_the_same(const struct definition *a, const struct definition *b)
{
    return a->kind == b->kind && a->event == b->event && strcmp(a->name, b->name) == 0 &&
           strcmp(a->block, b->block) == 0 && strcmp(a->expression, b->expression) == 0;
}

static struct counter *find_definition(const struct catalog *catalog,
                                       const struct definition *definition)
{
    struct counter *first = catalog_find(catalog, definition->name, strlen(definition->name));
    if (!first || means_the_same(&first->definition, definition))
        return first;
    for (size_t i = 0; i < catalog->counters.count; i++)
        if (means_the_same(&catalog->counters.items[i]->definition, definition))
            return catalog->counters.items[i];
    return NULL;
}

static rocprofiler_status_t out_of_ids(void)
{
    return counter_error(ROCPROFILER_STATUS_ERROR_OUT_OF_RESOURCES,
                         "a process cannot have more than %d counters", MOST_COUNTER_IDS);
}

static rocprofiler_status_t stage(struct catalog *catalog, const struct definition *definition)
{
    if (find_definition(catalog, definition))
        return ROCPROFILER_STATUS_SUCCESS;
    if (catalog->counters.count == MOST_COUNTER_IDS)
        return out_of_ids();
    uint64_t key = name_key(catalog, definition->name, strlen(definition->name));
    struct counter *counter = malloc(sizeof *counter);
    if (!counter || !array_reserve(&catalog->counters, catalog->counters.count + 1) ||
        (!map_get(&catalog->names, key) && !map_put(&catalog->names, key, counter))) {
        free(counter);
        return counter_out_of_memory();
    }
    *counter = (struct counter){.definition = *definition, .catalog = catalog};
    catalog->counters.items[catalog->counters.count++] = counter;
    return ROCPROFILER_STATUS_SUCCESS;
}

// The index of the first counter that has no id yet.
static size_t first_staged(const struct catalog *catalog)
{
    size_t first = catalog->counters.count;
    while (first && !catalog->counters.items[first - 1]->id.handle)
        first--;
    return first;
}

static void discard_staged(struct catalog *catalog)
{
    for (size_t first = first_staged(catalog); catalog->counters.count > first;) {
        struct counter *counter = catalog->counters.items[--catalog->counters.count];
        const char *name = counter->definition.name;
        uint64_t key = name_key(catalog, name, strlen(name));
        if (map_get(&catalog->names, key) == counter)
            map_remove(&catalog->names, key);
        counter_unbind(counter);
        free(counter);
    }
}

static rocprofiler_status_t bind_staged(struct catalog *catalog)
{
    rocprofiler_status_t status = ROCPROFILER_STATUS_SUCCESS;
    for (size_t i = first_staged(catalog); !status && i < catalog->counters.count; i++)
        status = counter_bind(catalog->counters.items[i]);
    return status;
}

static void give_id(struct counter *counter)
{
    counter->id.handle = ++last_id;
    atomic_store_explicit(&by_id[last_id], counter, memory_order_release);
    const char *name = counter->definition.name;
    if (catalog_find(counter->catalog, name, strlen(name)) != counter)
        log_warning("counter %s is defined twice for %s: the name means the first definition", name,
                    counter->catalog->model->agent->name);
}

// Gives ids to all of them, or to none.
static rocprofiler_status_t publish_staged(struct catalog *const *catalogs, size_t count)
{
    size_t wanted = last_id;
    for (size_t i = 0; i < count; i++)
        wanted += catalogs[i]->counters.count - first_staged(catalogs[i]);
    if (wanted > MOST_COUNTER_IDS)
        return out_of_ids();
    for (size_t i = 0; i < count; i++)
        for (size_t at = first_staged(catalogs[i]); at < catalogs[i]->counters.count; at++)
            give_id(catalogs[i]->counters.items[at]);
    return ROCPROFILER_STATUS_SUCCESS;
}

// Adds a catalog in which only the constants are staged.
static rocprofiler_status_t add_catalog(struct catalogs *catalogs, struct gpu_model *model)
{
    struct catalog *catalog = calloc(1, sizeof *catalog);
    if (!catalog || !array_append(&catalogs->list, catalog)) {
        free(catalog);
        return counter_out_of_memory();
    }
    catalog->model = model;
    rocprofiler_status_t status = ROCPROFILER_STATUS_SUCCESS;
    struct definition definition;
    for (size_t cursor = 0; !status && constant_next(&cursor, &definition);)
        status = stage(catalog, &definition);
    catalog->constant_count = catalog->counters.count;
    return status;
}

// For catalogs in which nothing has an id.
static void free_catalogs(struct catalogs *catalogs)
{
    for (size_t i = 0; i < catalogs->list.count; i++) {
        struct catalog *catalog = catalogs->list.items[i];
        discard_staged(catalog);
        array_free(&catalog->counters);
        map_free(&catalog->names);
        free(catalog);
    }
    array_free(&catalogs->list);
}

static struct catalog *catalog_of_gpu(const rocprofiler_agent_t *gpu)
{
    for (size_t i = 0; i < current.list.count; i++)
        if (gpu_model_matches(current.list.items[i]->model, gpu))
            return current.list.items[i];
    return NULL;
}

static rocprofiler_status_t stage_builtins(const rocprofiler_agent_t *gpu)
{
    if (catalog_of_gpu(gpu))
        return ROCPROFILER_STATUS_SUCCESS;
    struct gpu_model *model = &models[current.list.count];
    model->agent = gpu;
    size_t index = current.list.count;
    rocprofiler_status_t status = add_catalog(&current, model);
    struct definition definition;
    for (size_t cursor = 0; !status && builtin_next(gpu->name, &cursor, &definition);)
        status = stage(current.list.items[index], &definition);
    return status;
}

// Built-in counters are bound only when they are used.
static rocprofiler_status_t make_catalogs(void)
{
    const struct agents *agents = all_agents();
    if (!(models = calloc(agents->list.count + 1, sizeof *models)))
        return counter_out_of_memory();
    rocprofiler_status_t status = ROCPROFILER_STATUS_SUCCESS;
    for (size_t i = 0; !status && i < agents->list.count; i++)
        if (agents->list.items[i].public.type == ROCPROFILER_AGENT_TYPE_GPU)
            status = stage_builtins(&agents->list.items[i].public);
    return status ? status : publish_staged(current.list.items, current.list.count);
}

static void lock_for_fork(void)
{
    pthread_mutex_lock(&lock);
}

static void unlock_after_fork(void)
{
    pthread_mutex_unlock(&lock);
}

static void prepare(void)
{
    aqlprofile_get(); // it takes the loader's lock, which a caller that waits for ours may hold
    pthread_atfork(lock_for_fork, unlock_after_fork, unlock_after_fork);
    has_catalogs = make_catalogs() == ROCPROFILER_STATUS_SUCCESS;
    if (has_catalogs)
        metrics_path_load();
}

rocprofiler_status_t catalogs_lock(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    int callers_errno = errno;
    pthread_once(&once, prepare);
    if (!has_catalogs)
        return counter_out_of_memory();
    counter_error_clear();
    pthread_mutex_lock(&lock);
    saved_errno = callers_errno;
    return ROCPROFILER_STATUS_SUCCESS;
}

void catalogs_unlock(void)
{
    errno = saved_errno;
    pthread_mutex_unlock(&lock);
}

rocprofiler_status_t catalog_of_agent(rocprofiler_agent_id_t agent, struct catalog **catalog)
{
    const rocprofiler_agent_t *gpu = agent_with_id(agent);
    if (!gpu)
        return ROCPROFILER_STATUS_ERROR_AGENT_NOT_FOUND;
    *catalog = gpu->type == ROCPROFILER_AGENT_TYPE_GPU ? catalog_of_gpu(gpu) : NULL;
    return *catalog ? ROCPROFILER_STATUS_SUCCESS
                    : ROCPROFILER_STATUS_ERROR_AGENT_ARCH_NOT_SUPPORTED;
}

struct counter *counter_with_id(rocprofiler_counter_id_t id)
{
    if (id.handle > MOST_COUNTER_IDS)
        return NULL;
    return atomic_load_explicit(&by_id[id.handle], memory_order_acquire); // pairs with give_id
}

rocprofiler_status_t catalog_resolve(struct catalog *catalog, rocprofiler_counter_id_t id,
                                     struct counter **counter)
{
    struct counter *given = counter_with_id(id);
    if (!given)
        return counter_error(ROCPROFILER_STATUS_ERROR_COUNTER_NOT_FOUND,
                             "no counter has the id %llu", (unsigned long long)id.handle);
    const struct gpu_model *home = given->catalog->model;
    if (home == catalog->model)
        *counter = given;
    else if (strcmp(home->agent->name, catalog->model->agent->name) == 0)
        *counter = find_definition(catalog, &given->definition);
    else
        *counter = NULL;
    if (!*counter)
        return counter_error(ROCPROFILER_STATUS_ERROR_METRIC_NOT_VALID_FOR_AGENT,
                             "this %s is a counter of another GPU, a %s: use the ids that the %s "
                             "itself lists",
                             given->definition.name, home->agent->name,
                             catalog->model->agent->name);
    return counter_bind(*counter);
}

rocprofiler_status_t catalog_define(struct catalog *catalog, const struct definition *definition,
                                    rocprofiler_counter_id_t *id, bool *is_new)
{
    size_t last_id_before = last_id;
    rocprofiler_status_t status = stage(catalog, definition);
    if (!status)
        status = bind_staged(catalog);
    if (!status)
        status = publish_staged(&catalog, 1);
    discard_staged(catalog);
    *is_new = last_id != last_id_before;
    const struct counter *counter = status ? NULL : find_definition(catalog, definition);
    if (counter)
        *id = counter->id;
    return status;
}

static rocprofiler_status_t stage_file(struct catalog *catalog, const struct definition_file *file)
{
    rocprofiler_status_t status = ROCPROFILER_STATUS_SUCCESS;
    for (size_t i = 0; !status && i < file->definitions.count; i++)
        if (strcasecmp(file->definitions.items[i].architecture, catalog->model->agent->name) == 0)
            status = stage(catalog, &file->definitions.items[i]);
    return status ? status : bind_staged(catalog);
}

rocprofiler_status_t catalogs_load(const struct definition_file *file, bool replace,
                                   bool *is_any_new)
{
    rocprofiler_status_t status = ROCPROFILER_STATUS_SUCCESS;
    struct catalogs fresh = {0}, *target = replace ? &fresh : &current;
    if (replace && !array_reserve(&replaced.list, replaced.list.count + current.list.count))
        status = counter_out_of_memory();
    for (size_t i = 0; replace && !status && i < current.list.count; i++)
        status = add_catalog(&fresh, current.list.items[i]->model);
    for (size_t i = 0; !status && i < target->list.count; i++)
        status = stage_file(target->list.items[i], file);

    size_t last_id_before = last_id;
    if (!status)
        status = publish_staged(target->list.items, target->list.count);
    *is_any_new = last_id != last_id_before;
    if (status) {
        for (size_t i = 0; i < current.list.count; i++)
            discard_staged(current.list.items[i]);
        free_catalogs(&fresh);
    } else if (replace) {
        for (size_t i = 0; i < fresh.list.count; i++) {
            replaced.list.items[replaced.list.count++] = current.list.items[i];
            current.list.items[i] = fresh.list.items[i];
        }
        array_free(&fresh.list);
    }
    return status;
}
