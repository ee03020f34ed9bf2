// What the core asks of a source of events that has work in flight or objects of its own.
#pragma once

#include "model/domains.h"

struct context;
struct tool;

// Any function may be NULL. They are called with none of the core's locks held.
struct source {
    // Records whatever has finished, and returns when that is done.
    void (*collect)(void);
    // Completes the storage entries of whatever has finished. Runs no callback and waits for none.
    void (*settle)(void);
    // How many traced operations have begun and have not been recorded.
    size_t (*in_flight)(void);
    void (*drain_failed)(void); // some still is, and nobody will wait for it any longer
    // Called before a service is added, for any domain. What is not SUCCESS goes to the tool.
    rocprofiler_status_t (*prepare)(enum domain_id domain);
    // Called before a context is started or stopped, even if it is so already.
    void (*context_changing)(struct context *context, bool will_be_active);
    // Tools have been looked for and are about to be configured: the time to reach a runtime that
    // started before this library was loaded. Other threads' first calls may be waiting meanwhile.
    void (*catch_up)(void);
    void (*context_started)(struct context *context);
    void (*start_workers)(void); // ahead of need: see workers_are_watched
    void (*exiting)(void);       // before any tool is finished for that reason; perhaps twice
    void (*tool_finishing)(struct tool *tool);
    // Its buffers take no more records but by batching_write_last, and have one flush to come.
    void (*tool_closed)(struct tool *tool);
    // Tables that a library hands over under `name`. Returns false if that is not its library.
    bool (*take_tables)(const char *name, uint64_t version, void **tables, size_t count);
    void (*hsa_starting)(void); // after the tools have been started
    void (*after_fork)(void);   // in the child
};

// Called while the library is being loaded, and not later.
void sources_add(const struct source *source);

void sources_collect(void);
void sources_settle(void);
void sources_context_changing(struct context *context, bool will_be_active);
void sources_catch_up(void);
bool sources_are_catching_up(void); // on this thread
void sources_context_started(struct context *context);
void sources_start_workers(void);
void sources_exiting(void);
void sources_tool_finishing(struct tool *tool);
void sources_tool_closed(struct tool *tool);
rocprofiler_status_t sources_prepare(enum domain_id domain);
bool sources_take_tables(const char *name, uint64_t version, void **tables, size_t count);
void sources_hsa_starting(void);
void sources_after_fork(void);

// Collects until nothing is in flight, or that has not lessened for a while. Returns how much is.
size_t sources_drain(void);
