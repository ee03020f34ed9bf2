// What the core asks of a source of events that has work in flight or objects of its own.
#pragma once

#include <stddef.h>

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
    void (*context_started)(struct context *context);
    void (*tool_finishing)(struct tool *tool);
};

// Called while the library is being loaded, and not later.
void sources_add(const struct source *source);

void sources_collect(void);
void sources_settle(void);
void sources_context_started(struct context *context);
void sources_tool_finishing(struct tool *tool);

// Collects until nothing is in flight, for a bounded time. Returns how much still is.
size_t sources_drain(void);
