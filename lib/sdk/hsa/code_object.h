// Code objects and their kernels. All are noted as they are loaded, whether or not anyone listens,
// so that a context that starts later can be told of them.
#pragma once

#include "sdk/hsa/kernel.h"
#include "sdk/hsa/runtime.h"

struct context;
struct tool;

extern const struct hook code_object_hooks[];

void code_objects_attach(void);
void code_objects_detach(void);

// Notes those that were loaded before the hooks were in, and returns whether there were any. It
// runs no tool's code.
bool code_objects_note_loaded(void);

// Reports the loads that the active contexts have not heard of.
void code_objects_context_started(struct context *context);

// Reports to a tool that all it has heard of is unloaded.
void code_objects_tool_finishing(struct tool *tool);

// For a device service. Both come before the tools are told, under the lock on the code objects.
struct code_watcher {
    void (*loaded)(const rocprofiler_callback_tracing_code_object_load_data_t *load,
                   const kernel_symbol *kernels, size_t kernel_count);
    void (*unloading)(const rocprofiler_callback_tracing_code_object_load_data_t *load);
};

// Tells it at once of those that are loaded. Adding one again does nothing. Returns false if memory
// runs out, or a tool's callback keeps the lock.
bool code_objects_watch(const struct code_watcher *watcher);

void code_objects_after_fork(void);
