// The life of tools: configured, initialised, and finished once.
#pragma once

#include "base/library.h"
#include "sdk/core/exceptions.h"
#include "sdk/core/thread.h"

#include <rocprofiler/registration.h>

enum tool_stage {
    TOOL_FOUND,
    TOOL_CONFIGURED,
    TOOL_RUNNING,
    TOOL_FINISHING, // its last records are being delivered
    TOOL_MUTED,     // it gets no tracing callback; its buffers are being emptied
    TOOL_FINISHED,  // it gets nothing more; also the stage of a tool that declined to take part
};

struct tool {
    _Atomic enum tool_stage stage;
    rocprofiler_configure_func_t configure;
    struct address_range code; // the program or library that it lives in
    rocprofiler_client_id_t client_id;
    rocprofiler_tool_configure_result_t hooks;
    atomic_bool has_declined, is_being_finished;
    pthread_t finisher; // set before that
};

// Finds and starts the tools, unless that has been done. If another thread is doing it, waits a
// bounded time for that.
void tools_start(void);

bool tools_are_starting(void);
bool tools_exist(void);

// A tool in the program itself may have been started before its static objects were built, and so
// would be finished after their destruction. Called when they must exist, this puts it first.
void tools_note_program_running(void);

// For a library that the SDK has just opened, and needs until the tools have been finished: that
// then happens before its static objects are destroyed.
void tools_note_library_opened(void);

// True in the child of a fork until it traces something. Such a child leaves the tools alone at its
// exit, or they would write the parent's results again.
bool is_idle_child(void);

// Ends that state, for events that have no correlation id.
void tools_note_child_traced(void);

// The tool being started on this thread, else the one whose code holds `return_address`, else a
// stand-in owner that is finished at exit. Never NULL.
struct tool *tool_of_caller(const void *return_address);

// Keeps the library that holds `code` in the process, since the SDK may go on calling it. Call with
// no lock held.
void tools_keep_code(const void *code);

// Brackets a call into a tool, so that its finaliser can wait for the call. Returns false, with
// nothing to undo, if the tool is at the stage `too_late` or beyond.
static inline bool tool_enter_uncaught(struct thread *thread, struct tool *tool,
                                       enum tool_stage too_late, struct tool **outer)
{
    *outer = atomic_load_explicit(&thread->inside_tool, memory_order_relaxed);
    atomic_store_explicit(&thread->inside_tool, tool, memory_order_relaxed);
    // No fence: the finishing thread sleeps between raising the stage and looking at the threads,
    // for far longer than a processor holds back a store.
    atomic_signal_fence(memory_order_seq_cst);
    if (__builtin_expect(atomic_load_explicit(&tool->stage, memory_order_relaxed) < too_late, 1))
        return true;
    atomic_store_explicit(&thread->inside_tool, *outer, memory_order_relaxed);
    return false;
}

// The same, and the calling function catches what the tool throws. It must not call the program.
static inline __attribute__((always_inline)) bool
tool_enter(struct thread *thread, struct tool *tool, enum tool_stage too_late, struct tool **outer)
{
    CATCH_TOOLS_EXCEPTIONS();
    return tool_enter_uncaught(thread, tool, too_late, outer);
}

static inline void tool_leave(struct thread *thread, struct tool *outer)
{
    // Pairs with the load in other_thread_is_inside.
    atomic_store_explicit(&thread->inside_tool, outer, memory_order_release);
}

void tools_after_fork(void);
