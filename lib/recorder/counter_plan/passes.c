// Looks counters up, and has the SDK divide them.
#include "recorder/counter_plan/passes.h"

#include <rocprofiler/ext/counters.h>

#include <string.h>

bool counters_hold(const counter_array *counters, rocprofiler_counter_id_t counter)
{
    for (size_t i = 0; i < counters->count; i++)
        if (counters->items[i].handle == counter.handle)
            return true;
    return false;
}

static bool is_for(const struct wanted_counter *wanted, const rocprofiler_agent_v0_t *gpu)
{
    return wanted->device == EVERY_DEVICE || wanted->device == gpu->logical_node_type_id;
}

// Whether no GPU before this one, of the same architecture, is asked for the counter.
static bool is_first_of_its_kind(const gpu_array *gpus, size_t index,
                                 const struct wanted_counter *wanted)
{
    for (size_t i = 0; i < index; i++)
        if (is_for(wanted, gpus->items[i]) &&
            !strcmp(gpus->items[i]->name, gpus->items[index]->name))
            return false;
    return true;
}

// Letter case matters only if it tells two counters apart.
static bool find_in_any_case(const rocprofiler_agent_v0_t *gpu, const char *name,
                             rocprofiler_counter_id_t *counter)
{
    if (!rocprofiler_ext_find_counter(gpu->id, name, counter))
        return true;
    counter_array all = {0};
    size_t matches = 0;
    list_counters(gpu, &all);
    for (size_t i = 0; i < all.count; i++) {
        if (strcasecmp(counter_name(all.items[i]), name) != 0)
            continue;
        *counter = all.items[i];
        matches++;
    }
    array_free(&all);
    return matches == 1;
}

// `complain` may be NULL.
static bool look_up(const rocprofiler_agent_v0_t *gpu, const char *name,
                    rocprofiler_counter_id_t *counter, complaint_function *complain)
{
    if (!find_in_any_case(gpu, name, counter)) {
        if (complain)
            complain_of_name(gpu, name, complain);
        return false;
    }
    size_t pass, pass_count;
    rocprofiler_status_t status =
        rocprofiler_ext_split_counters(gpu->id, counter, 1, &pass, &pass_count, NULL);
    if (status && complain)
        complain("%s cannot be collected on %s: %s", name, gpu->name, counter_failure(status));
    return !status;
}

static bool add_passes(struct gpu_passes *plan, const counter_array *counters)
{
    size_t *pass_of = calloc(counters->count, sizeof *pass_of), first = plan->passes.count, count;
    bool ok = pass_of && !rocprofiler_ext_split_counters(plan->gpu->id, counters->items,
                                                         counters->count, pass_of, &count, NULL);
    for (size_t i = 0; ok && i < count; i++)
        ok = array_append(&plan->passes, (counter_array){0});
    for (size_t i = 0; ok && i < counters->count; i++) {
        counter_array *pass = &plan->passes.items[first + pass_of[i]];
        ok = array_append(pass, counters->items[i]);
    }
    free(pass_of);
    return ok;
}

static bool plan_group(struct gpu_passes *plan, const gpu_array *gpus, size_t index,
                       const struct counter_request *request, size_t group,
                       complaint_function *complain)
{
    counter_array counters = {0};
    bool ok = true;
    for (size_t i = 0; ok && i < request->counters.count; i++) {
        const struct wanted_counter *wanted = &request->counters.items[i];
        rocprofiler_counter_id_t counter;
        if (wanted->group == group && is_for(wanted, plan->gpu) &&
            look_up(plan->gpu, wanted->name, &counter,
                    is_first_of_its_kind(gpus, index, wanted) ? complain : NULL) &&
            !counters_hold(&counters, counter))
            ok = array_append(&counters, counter);
    }
    ok = ok && (!counters.count || add_passes(plan, &counters));
    array_free(&counters);
    return ok;
}

static void check_devices(const gpu_array *gpus, const struct counter_request *request,
                          complaint_function *complain)
{
    for (size_t i = 0; gpus->count && i < request->counters.count; i++) {
        const struct wanted_counter *wanted = &request->counters.items[i];
        if (wanted->device >= (int)gpus->count)
            complain("%s:device=%d: there is no such GPU; the last is %zu", wanted->name,
                     wanted->device, gpus->count - 1);
    }
}

bool passes_plan(counter_plan *plan, const struct counter_request *request,
                 complaint_function *complain)
{
    gpu_array gpus = {0};
    bool ok = list_gpus(&gpus);
    check_devices(&gpus, request, complain);
    for (size_t i = 0; ok && i < gpus.count; i++) {
        ok = array_append(plan, (struct gpu_passes){.gpu = gpus.items[i]});
        for (size_t group = 0; ok && group < request->group_count; group++)
            ok = plan_group(&plan->items[i], &gpus, i, request, group, complain);
    }
    array_free(&gpus);
    return ok;
}

void passes_free(counter_plan *plan)
{
    for (size_t i = 0; i < plan->count; i++) {
        for (size_t pass = 0; pass < plan->items[i].passes.count; pass++)
            array_free(&plan->items[i].passes.items[pass]);
        array_free(&plan->items[i].passes);
    }
    array_free(plan);
}
