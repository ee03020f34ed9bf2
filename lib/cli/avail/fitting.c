// pmc-check and pmc-plan.
#include "cli/avail/fitting.h"

#include "cli/errors.h"
#include "recorder/counter_plan/passes.h"

#include <rocprofiler/counter_config.h>
#include <rocprofiler/ext/counters.h>

#include <stdio.h>
#include <string.h>
#include <sys/param.h>

// The refusal of a configuration names the block that is short of registers.
static _Noreturn void explain_excess(const struct gpu_passes *plan)
{
    counter_array all = {0};
    for (size_t pass = 0; pass < plan->passes.count; pass++)
        for (size_t i = 0; i < plan->passes.items[pass].count; i++)
            require_memory(array_append(&all, plan->passes.items[pass].items[i]));
    rocprofiler_counter_config_id_t config = {0};
    errors_hold_messages();
    rocprofiler_status_t status =
        rocprofiler_create_counter_config(plan->gpu->id, all.items, all.count, &config);
    fatal_error("GPU %d needs %zu passes, which pmc-plan lists: %s",
                plan->gpu->logical_node_type_id, plan->passes.count, counter_failure(status));
}

void check_one_pass(const struct counter_request *request)
{
    counter_plan plan = {0};
    require_memory(passes_plan(&plan, request, fatal_error));
    for (size_t i = 0; i < plan.count; i++)
        if (plan.items[i].passes.count > 1)
            explain_excess(&plan.items[i]);
    for (size_t i = 0; i < plan.count; i++) {
        if (!plan.items[i].passes.count)
            continue;
        const counter_array *counters = &plan.items[i].passes.items[0];
        printf("These counters can be collected together on GPU:%d",
               plan.items[i].gpu->logical_node_type_id);
        for (size_t counter = 0; counter < counters->count; counter++)
            printf("\t%s", counter_name(counters->items[counter]));
        putchar('\n');
    }
    passes_free(&plan);
}

static bool collects(const struct gpu_passes *plan, size_t pass, const char *name)
{
    rocprofiler_counter_id_t counter;
    return pass < plan->passes.count &&
           !rocprofiler_ext_find_counter(plan->gpu->id, name, &counter) &&
           counters_hold(&plan->passes.items[pass], counter);
}

// A counter that every GPU has in this pass is named once, and the others with their GPUs.
static void print_pass(const counter_plan *plan, size_t pass)
{
    fputs("pmc:", stdout);
    for (size_t gpu = 0; gpu < plan->count; gpu++) {
        const struct gpu_passes *own = &plan->items[gpu];
        for (size_t i = 0; pass < own->passes.count && i < own->passes.items[pass].count; i++) {
            const char *name = counter_name(own->passes.items[pass].items[i]);
            bool is_everywhere = true;
            for (size_t other = 0; is_everywhere && other < plan->count; other++)
                is_everywhere = collects(&plan->items[other], pass, name);
            if (!is_everywhere)
                printf(" %s:device=%d", name, own->gpu->logical_node_type_id);
            else if (gpu == 0)
                printf(" %s", name);
        }
    }
    putchar('\n');
}

static void print_unplanned(const struct counter_request *request)
{
    for (size_t group = 0; group < request->group_count; group++) {
        fputs("pmc:", stdout);
        for (size_t i = 0; i < request->counters.count; i++) {
            const struct wanted_counter *wanted = &request->counters.items[i];
            if (wanted->group != group)
                continue;
            printf(" %s", wanted->name);
            if (wanted->device != EVERY_DEVICE)
                printf(":device=%d", wanted->device);
        }
        putchar('\n');
    }
}

void print_passes(const struct counter_request *request)
{
    counter_plan plan = {0};
    require_memory(passes_plan(&plan, request, warning));
    if (!plan.count) { // the program may yet run where there is one
        warning("there is no AMD GPU here, so the counters are neither checked nor divided");
        print_unplanned(request);
    }
    size_t count = 0;
    for (size_t i = 0; i < plan.count; i++)
        count = MAX(count, plan.items[i].passes.count);
    for (size_t pass = 0; pass < count; pass++)
        print_pass(&plan, pass);
    passes_free(&plan);
}
