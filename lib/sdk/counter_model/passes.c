// The limits of one pass, and the public function that divides counters among several.
#include "sdk/counter_model/passes.h"

#include "sdk/counter_model/binding.h"
#include "sdk/counter_model/error.h"
#include "sdk/counter_model/packing.h"

#include <rocprofiler/ext/counters.h>

// An accumulating slot adds up the slot before it. aqlprofile sorts an event's two accumulations
// next to each other, so the second would add up the first and not the level.
static uint32_t find_rival(const struct event_set *events, struct block_event event)
{
    if (event.accumulation == AQLPROFILE_ACCUMULATION_NONE)
        return NO_RIVAL;
    event.accumulation = event.accumulation == AQLPROFILE_ACCUMULATION_HI_RES
                             ? AQLPROFILE_ACCUMULATION_LO_RES
                             : AQLPROFILE_ACCUMULATION_HI_RES;
    size_t rival = event_set_find(events, event);
    return rival < events->list.count ? rival : NO_RIVAL;
}

rocprofiler_status_t pass_check(const struct event_set *events, const char *subject)
{
    for (size_t i = 0; i < events->list.count; i++) {
        struct block_event event = events->list.items[i];
        size_t needed = 0;
        for (size_t other = 0; other < events->list.count; other++)
            needed += events->list.items[other].block == event.block;
        if (needed > event.block->slots)
            return counter_error(ROCPROFILER_STATUS_ERROR_EXCEEDS_HW_LIMIT,
                                 "%s cannot be counted in one pass: block %s has %u slots, and %zu "
                                 "are needed",
                                 subject, event.block->name, event.block->slots, needed);
        if (find_rival(events, event) != NO_RIVAL)
            return counter_error(ROCPROFILER_STATUS_ERROR_EXCEEDS_HW_LIMIT,
                                 "%s cannot be counted in one pass: block %s cannot accumulate "
                                 "event %u at both resolutions",
                                 subject, event.block->name, event.event);
    }
    return ROCPROFILER_STATUS_SUCCESS;
}

// The counters' needs, as numbers.
struct demand {
    const struct gpu_model *model;
    struct event_set events;
    ARRAY_OF(uint32_t) mentions; // the events of each job in turn
    ARRAY_OF(struct packing_job) jobs;
    ARRAY_OF(struct packing_event) packing_events;
    ARRAY_OF(uint32_t) slots; // of each of the model's blocks
};

static rocprofiler_status_t add_job(struct demand *demand, const struct counter *counter)
{
    const struct event_set *needs = &counter->events;
    rocprofiler_status_t status = pass_check(needs, counter->definition.name);
    if (status)
        return status;
    bool has_memory = event_set_merge(&demand->events, needs) &&
                      array_append(&demand->jobs, (struct packing_job){.count = needs->list.count});
    for (size_t i = 0; has_memory && i < needs->list.count; i++)
        has_memory =
            array_append(&demand->mentions, event_set_find(&demand->events, needs->list.items[i]));
    return has_memory ? ROCPROFILER_STATUS_SUCCESS : counter_out_of_memory();
}

static bool number_blocks(struct demand *demand)
{
    const struct gpu_model *model = demand->model;
    for (size_t i = 0; i < model->blocks.count; i++)
        if (!array_append(&demand->slots, model->blocks.items[i]->slots))
            return false;
    for (size_t i = 0; i < demand->events.list.count; i++) {
        struct block_event event = demand->events.list.items[i];
        struct packing_event numbered = {.rival = find_rival(&demand->events, event)};
        while (model->blocks.items[numbered.block] != event.block)
            numbered.block++;
        if (!array_append(&demand->packing_events, numbered))
            return false;
    }
    return true;
}

static rocprofiler_status_t find_demand(struct demand *demand, rocprofiler_agent_id_t agent,
                                        const rocprofiler_counter_id_t *ids, size_t count)
{
    struct catalog *catalog;
    rocprofiler_status_t status = catalog_of_agent(agent, &catalog);
    if (status)
        return status;
    demand->model = catalog->model;
    for (size_t i = 0; i < count; i++) {
        struct counter *counter;
        if ((status = catalog_resolve(catalog, ids[i], &counter)) ||
            (status = add_job(demand, counter)))
            return status;
    }
    for (size_t i = 0, first = 0; demand->mentions.count && i < demand->jobs.count; i++) {
        demand->jobs.items[i].events = demand->mentions.items + first;
        first += demand->jobs.items[i].count;
    }
    return number_blocks(demand) ? ROCPROFILER_STATUS_SUCCESS : counter_out_of_memory();
}

rocprofiler_status_t rocprofiler_ext_split_counters(rocprofiler_agent_id_t agent_id,
                                                    const rocprofiler_counter_id_t *counters,
                                                    size_t count, size_t *pass_of_counter,
                                                    size_t *pass_count, int *is_fewest)
{
    if (!pass_count || (count && (!counters || !pass_of_counter)))
        return ROCPROFILER_STATUS_ERROR_INVALID_ARGUMENT;
    rocprofiler_status_t status = catalogs_lock();
    if (status)
        return status;
    struct demand demand = {0};
    status = find_demand(&demand, agent_id, counters, count);
    catalogs_unlock();

    struct packing_problem problem = {
        .slots = demand.slots.items,
        .block_count = demand.slots.count,
        .events = demand.packing_events.items,
        .event_count = demand.packing_events.count,
        .jobs = demand.jobs.items,
        .job_count = demand.jobs.count,
    };
    struct packing answer = {.pass_of_job = pass_of_counter};
    if (!status && !packing_solve(&problem, &answer))
        status = counter_out_of_memory();
    *pass_count = answer.pass_count;
    if (is_fewest)
        *is_fewest = answer.is_fewest;
    array_free(&demand.events.list);
    array_free(&demand.mentions);
    array_free(&demand.jobs);
    array_free(&demand.packing_events);
    array_free(&demand.slots);
    return status;
}
