// Code objects and their kernels. All are noted as they are loaded, whether or not anyone listens,
// so that a context that starts later can be told of them.
#pragma once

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

void code_objects_after_fork(void);
