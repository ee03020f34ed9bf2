// Making configs, keeping them while they are in use, and turning their raw values into records.
//
// A config lives in a slot, and slots are reused but never freed, so a stale id can always be
// looked up. A slot's state is its generation, which destroying advances, over its count of
// references; an id is a generation over a slot's number. One compare-and-swap thus both checks an
// id and takes a reference.
#include "sdk/counter_model/config.h"

#include "base/log.h"
#include "base/registry.h"
#include "sdk/agent/agents.h"
#include "sdk/counter_model/binding.h"
#include "sdk/counter_model/error.h"
#include "sdk/counter_model/passes.h"
#include "sdk/counter_model/program.h"

#include <rocprofiler/counter_config.h>

#include <string.h>

#define GENERATION (UINT64_C(1) << 32)

struct record_source {
    rocprofiler_counter_instance_id_t id;
    size_t value; // its index in the scratch array
};

struct config {
    struct counter_config public;
    struct slot *slot;
    // The same counters twice: the ids are the tool's, and may be those of another GPU.
    ARRAY_OF(rocprofiler_counter_id_t) ids;
    ARRAY_OF(struct counter *) counters;
    struct event_set events;
    ARRAY_OF(aqlprofile_pmc_event_t) instances;
    struct program program;
    ARRAY_OF(struct record_source) records;
};

struct slot {
    _Atomic uint64_t state;
    uint32_t number; // from 1
    struct config *config;
    struct slot *next_free;
};

static struct registry slots;
static struct slot *_Atomic free_slots; // any thread pushes; popping needs the catalogs' lock

static const struct config *whole(const struct counter_config *config)
{
    return (const struct config *)config;
}

static void free_config(struct config *config)
{
    array_free(&config->ids);
    array_free(&config->counters);
    array_free(&config->events.list);
    array_free(&config->instances);
    array_free(&config->program.steps);
    array_free(&config->records);
    free(config);
}

// Adds `change` to the state of the slot, if the config `id` is alive in it.
static struct config *change_state(rocprofiler_counter_config_id_t id, uint64_t change)
{
    struct slot *slot = registry_get(&slots, id.handle % GENERATION - 1);
    if (!slot)
        return NULL;
    uint64_t state = atomic_load(&slot->state);
    while (state / GENERATION == id.handle / GENERATION && state % GENERATION)
        if (atomic_compare_exchange_weak(&slot->state, &state, state + change))
            return slot->config;
    return NULL;
}

const struct counter_config *counter_config_acquire(rocprofiler_counter_config_id_t id)
{
    struct config *config = change_state(id, 1);
    return config ? &config->public : NULL;
}

void counter_config_retain(const struct counter_config *config)
{
    atomic_fetch_add(&whole(config)->slot->state, 1);
}

void counter_config_release(const struct counter_config *config)
{
    struct slot *slot = whole(config)->slot;
    if (atomic_fetch_sub(&slot->state, 1) % GENERATION != 1)
        return;
    free_config(slot->config);
    slot->config = NULL;
    slot->next_free = atomic_load(&free_slots);
    while (!atomic_compare_exchange_weak(&free_slots, &slot->next_free, slot))
        continue;
}

static struct slot *take_slot(void)
{
    struct slot *slot = atomic_load(&free_slots);
    while (slot && !atomic_compare_exchange_weak(&free_slots, &slot, slot->next_free))
        continue;
    if (slot || !(slot = calloc(1, sizeof *slot)))
        return slot;
    slot->number = slots.count + 1;
    if (registry_add(&slots, slot))
        return slot;
    free(slot);
    return NULL;
}

// The first reference is the tool's.
static bool give_id(struct config *config)
{
    struct slot *slot = config->slot = take_slot();
    if (!slot)
        return false;
    slot->config = config;
    config->public.id.handle = atomic_load(&slot->state) + slot->number;
    atomic_fetch_add(&slot->state, 1);
    return true;
}

static rocprofiler_status_t add_counters(struct config *config, struct catalog *catalog,
                                         const rocprofiler_counter_id_t *ids, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        struct counter *counter;
        rocprofiler_status_t status = catalog_resolve(catalog, ids[i], &counter);
        if (status)
            return status;
        bool is_new = true;
        for (size_t at = 0; at < config->counters.count; at++)
            is_new &= config->counters.items[at] != counter;
        if (is_new &&
            !(array_append(&config->ids, ids[i]) && array_append(&config->counters, counter) &&
              event_set_merge(&config->events, &counter->events)))
            return counter_out_of_memory();
    }
    return ROCPROFILER_STATUS_SUCCESS;
}

static rocprofiler_status_t inherit_counters(struct config *config, struct catalog *catalog,
                                             rocprofiler_counter_config_id_t id)
{
    const struct counter_config *base = counter_config_acquire(id);
    if (!base) { // PAPI, for one, passes the id uninitialised
        log_info("config_id holds %llu, which is no counter config, so none is extended",
                 (unsigned long long)id.handle);
        return ROCPROFILER_STATUS_SUCCESS;
    }
    rocprofiler_status_t status =
        add_counters(config, catalog, whole(base)->ids.items, whole(base)->ids.count);
    counter_config_release(base);
    return status;
}

static bool list_instances(struct config *config)
{
    for (size_t i = 0; i < config->events.list.count; i++) {
        struct block_event event = config->events.list.items[i];
        config->public.raw_count += event.block->value_count;
        for (uint32_t index = 0; index < event.block->instance_count; index++) {
            aqlprofile_pmc_event_t instance = {index, event.event, event.accumulation,
                                               event.block->number};
            if (!array_append(&config->instances, instance))
                return false;
        }
    }
    config->public.events = config->instances.items;
    config->public.event_count = config->instances.count;
    return true;
}

static bool compile(struct config *config)
{
    size_t count = config->counters.count, *results = calloc(count + 1, sizeof *results);
    bool has_memory = results && program_compile(&config->program, config->counters.items, count,
                                                 &config->events, config->public.agent, results);
    for (size_t i = 0; has_memory && i < count; i++) {
        struct shape shape = config->counters.items[i]->shape;
        for (size_t at = 0; has_memory && at < shape_count(shape); at++) {
            struct record_source source = {instance_id(config->ids.items[i], shape, at),
                                           results[i] + at};
            has_memory = array_append(&config->records, source);
        }
    }
    free(results);
    config->public.scratch_count = config->program.value_count;
    config->public.record_count = config->records.count;
    return has_memory;
}

static rocprofiler_status_t build(struct config *config, rocprofiler_agent_id_t agent,
                                  const rocprofiler_counter_id_t *ids, size_t count,
                                  rocprofiler_counter_config_id_t base)
{
    struct catalog *catalog;
    rocprofiler_status_t status = catalog_of_agent(agent, &catalog);
    if (!status)
        status = add_counters(config, catalog, ids, count);
    if (!status && base.handle)
        status = inherit_counters(config, catalog, base);
    if (!status)
        status = pass_check(&config->events, "these counters");
    if (status)
        return status;
    config->public.agent = agent_with_id(agent);
    return list_instances(config) && compile(config) && give_id(config) ? ROCPROFILER_STATUS_SUCCESS
                                                                        : counter_out_of_memory();
}

rocprofiler_status_t rocprofiler_create_counter_config(rocprofiler_agent_id_t agent_id,
                                                       rocprofiler_counter_id_t *counters_list,
                                                       size_t counters_count,
                                                       rocprofiler_counter_config_id_t *config_id)
{
    if (!config_id || (counters_count && !counters_list))
        return ROCPROFILER_STATUS_ERROR_INVALID_ARGUMENT;
    rocprofiler_status_t status = catalogs_lock();
    if (status)
        return status;
    struct config *config = calloc(1, sizeof *config);
    status = config ? build(config, agent_id, counters_list, counters_count, *config_id)
                    : counter_out_of_memory();
    if (!status)
        *config_id = config->public.id;
    else if (config)
        free_config(config);
    catalogs_unlock();
    return status;
}

rocprofiler_status_t rocprofiler_destroy_counter_config(rocprofiler_counter_config_id_t config_id)
{
    struct config *config = change_state(config_id, GENERATION);
    if (!config)
        return ROCPROFILER_STATUS_ERROR_PROFILE_NOT_FOUND;
    counter_config_release(&config->public);
    return ROCPROFILER_STATUS_SUCCESS;
}

size_t counter_config_raw_index(const struct counter_config *config, aqlprofile_pmc_event_t event,
                                uint64_t sample)
{
    const struct event_set *events = &whole(config)->events;
    for (size_t i = 0, first = 0; i < events->list.count; i++) {
        const struct block_event *member = &events->list.items[i];
        const struct block *block = member->block;
        if (member->event == event.event_id && block->number == event.block_name &&
            member->accumulation == event.flags) {
            sample %= block->value_count; // as aqlprofile's coordinates wrap
            return first + (block->places ? block->places[sample] : sample);
        }
        first += block->value_count;
    }
    return SIZE_MAX;
}

struct reading {
    const struct counter_config *config;
    uint64_t *raw;
};

static hsa_status_t add_value(aqlprofile_pmc_event_t event, uint64_t sample, uint64_t value,
                              void *data)
{
    struct reading *reading = data;
    size_t index = counter_config_raw_index(reading->config, event, sample);
    if (index != SIZE_MAX)
        reading->raw[index] += value;
    return HSA_STATUS_SUCCESS;
}

bool counter_config_read(const struct counter_config *config, aqlprofile_handle_t packets,
                         uint64_t *raw)
{
    if (!config->raw_count)
        return true;
    memset(raw, 0, config->raw_count * sizeof *raw);
    const struct aqlprofile *library = aqlprofile_get();
    struct reading reading = {config, raw};
    return library && library->pmc_iterate_data(packets, add_value, &reading) == HSA_STATUS_SUCCESS;
}

void counter_config_evaluate(const struct counter_config *config, const uint64_t *raw,
                             double *scratch, rocprofiler_dispatch_id_t dispatch_id,
                             rocprofiler_user_data_t user_data,
                             rocprofiler_counter_record_t *records)
{
    program_run(&whole(config)->program, raw, scratch);
    const struct record_source *sources = whole(config)->records.items;
    for (size_t i = 0; i < config->record_count; i++)
        records[i] = (rocprofiler_counter_record_t){
            .id = sources[i].id,
            .counter_value = scratch[sources[i].value],
            .dispatch_id = dispatch_id,
            .user_data = user_data,
            .agent_id = config->agent->id,
        };
}
