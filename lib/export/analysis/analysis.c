// Keeps a few figures of each process, and the worst finding of each kind.
#include "export/analysis/analysis.h"

#include <stdio.h>
#include <string.h>

static bool add_figures(struct analysis *analysis, const struct activity *activity, uint64_t shift)
{
    const struct trace *trace = activity->trace;
    const struct sweep *sweep = &activity->sweep;
    if (!array_reserve(&analysis->processes, analysis->processes.count + 1))
        return false;
    struct process_figures *figures = &analysis->processes.items[analysis->processes.count++];
    *figures =
        (struct process_figures){.host = strdup(trace->host),
                                 .rank = trace->identity.rank,
                                 .begin = trace->begin + shift,
                                 .end = trace->end + shift,
                                 .working_time = sweep->work_end - sweep->work_begin,
                                 .busy = sweep->busy.time,
                                 .computing = sweep->computing.time,
                                 .communicating = sweep->communicating.time,
                                 .kernel_count = sweep->kernel_count,
                                 .has_kernel_trace = activity->traced & GROUP_BIT(GROUP_KERNEL),
                                 .is_comparable = !finding_obstacle(FINDING_SLOW_RANK, activity),
                                 .is_approximate = sweep->late_spans};
    memcpy(figures->label, trace->label, sizeof figures->label);
    for (size_t i = 0; i < sweep->switches.count; i++)
        figures->has_pauses |= sweep->switches.items[i] > sweep->work_begin &&
                               sweep->switches.items[i] < sweep->work_end;
    for (size_t i = 0; i < LANES_MAX; i++) {
        if (!sweep->gpus[i])
            continue;
        struct lane lane;
        lane_read(&lane, &sweep->gpus[i]->meter, sweep->gpus[i]->agent);
        lane.origin += shift;
        lane.end += shift;
        if (!array_append(&figures->lanes, lane))
            return false;
    }
    return figures->host;
}

bool analysis_add(struct analysis *analysis, const struct activity *activity, uint64_t clock_shift)
{
    analysis->has_ranks |= activity->trace->identity.rank >= 0;
    for (int kind = 0; kind < FINDING_KIND_COUNT; kind++) {
        const char *obstacle = finding_obstacle(kind, activity);
        if (obstacle)
            analysis->obstacles[kind] = obstacle;
        if (obstacle || kind == FINDING_SLOW_RANK)
            continue;
        struct finding found = {0}, *worst = &analysis->findings[kind];
        finding_look_for(&found, kind, activity);
        size_t count = worst->process_count + (found.stake != 0);
        if (found.stake > worst->stake)
            *worst = found;
        worst->process_count = count;
    }
    return add_figures(analysis, activity, clock_shift);
}

// Scratch comes after the others, since only a part of its stake can be won.
static int compare_findings(const void *left, const void *right)
{
    const struct finding *a = left, *b = right;
    if (a->stake && b->stake && (a->kind == FINDING_SCRATCH) != (b->kind == FINDING_SCRATCH))
        return a->kind == FINDING_SCRATCH ? 1 : -1;
    return a->stake != b->stake ? (a->stake < b->stake ? 1 : -1) : (int)a->kind - (int)b->kind;
}

bool analysis_end(struct analysis *analysis)
{
    bool ok = finding_compare_ranks(&analysis->findings[FINDING_SLOW_RANK],
                                    analysis->processes.items, analysis->processes.count);
    if (!analysis->has_ranks)
        analysis->obstacles[FINDING_SLOW_RANK] = NULL;
    qsort(analysis->findings, FINDING_KIND_COUNT, sizeof(struct finding), compare_findings);
    for (size_t i = 0; i < FINDING_KIND_COUNT; i++)
        analysis->finding_count += analysis->findings[i].stake != 0;
    return ok;
}

char *analysis_omissions(char text[OMISSIONS_MAX], const struct analysis *analysis)
{
    const char *obstacles[FINDING_KIND_COUNT];
    memcpy(obstacles, analysis->obstacles, sizeof obstacles);
    char *end = text; // all the topics, each with the longest obstacle, would fit
    *end = '\0';
    for (int first = 0; first < FINDING_KIND_COUNT; first++) {
        const char *obstacle = obstacles[first];
        if (!obstacle)
            continue;
        end += sprintf(end, "%sNot looked for %s", end > text ? " " : "", obstacle);
        for (int kind = first; kind < FINDING_KIND_COUNT; kind++) {
            if (obstacles[kind] && !strcmp(obstacles[kind], obstacle)) {
                end += sprintf(end, "%s %s", kind == first ? ":" : ",", finding_texts[kind].topic);
                obstacles[kind] = NULL;
            }
        }
        end = stpcpy(end, ".");
    }
    return text;
}

void analysis_free(struct analysis *analysis)
{
    for (size_t i = 0; i < analysis->processes.count; i++) {
        free(analysis->processes.items[i].host);
        array_free(&analysis->processes.items[i].lanes);
    }
    array_free(&analysis->processes);
}
