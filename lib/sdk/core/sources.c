// Calls to every source of events.
#include "sdk/core/sources.h"

#include "base/clock.h"
#include "base/wait.h"

#define DRAIN_PATIENCE_NS (5 * NS_PER_S)
#define DRAIN_POLL_NS NS_PER_MS

enum {
    MOST_SOURCES = 32
};

static const struct source *sources[MOST_SOURCES + 1];

#define ask_each(function, ...)                                     \
    for (const struct source **source = sources; *source; source++) \
        if ((*source)->function)                                    \
    (*source)->function(__VA_ARGS__)

void sources_add(const struct source *source)
{
    for (int i = 0; i < MOST_SOURCES; i++) {
        if (!sources[i]) {
            sources[i] = source;
            return;
        }
    }
}

void sources_collect(void)
{
    ask_each(collect);
}

void sources_settle(void)
{
    ask_each(settle);
}

void sources_context_changing(struct context *context, bool will_be_active)
{
    ask_each(context_changing, context, will_be_active);
}

static __thread bool is_catching_up;

void sources_catch_up(void)
{
    is_catching_up = true;
    ask_each(catch_up);
    is_catching_up = false;
}

bool sources_are_catching_up(void)
{
    return is_catching_up;
}

void sources_context_started(struct context *context)
{
    ask_each(context_started, context);
}

void sources_start_workers(void)
{
    ask_each(start_workers);
}

void sources_exiting(void)
{
    ask_each(exiting);
}

void sources_tool_finishing(struct tool *tool)
{
    ask_each(tool_finishing, tool);
}

void sources_tool_closed(struct tool *tool)
{
    ask_each(tool_closed, tool);
}

rocprofiler_status_t sources_prepare(enum domain_id domain)
{
    rocprofiler_status_t status = ROCPROFILER_STATUS_SUCCESS;
    for (const struct source **source = sources; *source && !status; source++)
        if ((*source)->prepare)
            status = (*source)->prepare(domain);
    return status;
}

bool sources_take_tables(const char *name, uint64_t version, void **tables, size_t count)
{
    for (const struct source **source = sources; *source; source++)
        if ((*source)->take_tables && (*source)->take_tables(name, version, tables, count))
            return true;
    return false;
}

void sources_hsa_starting(void)
{
    ask_each(hsa_starting);
}

void sources_after_fork(void)
{
    ask_each(after_fork);
}

size_t sources_drain(void)
{
    size_t fewest = SIZE_MAX;
    for (uint64_t deadline = 0;; sleep_for(DRAIN_POLL_NS)) {
        sources_collect();
        size_t left = 0;
        for (const struct source **source = sources; *source; source++)
            left += (*source)->in_flight ? (*source)->in_flight() : 0;
        // Only a new low is progress, so a thread that goes on launching cannot prolong this.
        if (left < fewest) {
            fewest = left;
            deadline = deadline_in(DRAIN_PATIENCE_NS);
        }
        if (!left)
            return 0;
        if (deadline_has_passed(deadline)) {
            ask_each(drain_failed);
            return left;
        }
    }
}
