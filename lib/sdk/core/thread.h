// What the SDK keeps for each thread that it has seen.
#pragma once

#include "base/array.h"
#include "base/stack.h"

#include <pthread.h>
#include <stdint.h>

// Unless a member says otherwise, only the thread itself uses it.
struct thread {
    uint64_t id;
    bool is_main, is_worker;
    int *errno_address;
    struct call *call; // the innermost traced call in progress
    uint64_t range_id; // the correlation id of the innermost open range
    ARRAY_OF(struct lane *) lanes;
    struct node *spare_holds;
    unsigned calls_searched;     // by an exception that is seeking its handler
    struct deliverer *deliverer; // set on a thread that runs buffers' callbacks

    // The tool whose code it is running. Read by a thread that finishes that tool.
    struct tool *_Atomic inside_tool;

    // Any thread may add a stack or change one, under the lock.
    struct external_stack *_Atomic external_stacks;
    pthread_mutex_t external_lock;
};

// One pointer fits in the static TLS that the loader keeps for libraries opened late.
extern __thread struct thread *this_thread
    __attribute__((tls_model("initial-exec"), visibility("hidden")));

struct thread *thread_enrol(void);

// Returns NULL only when memory runs out, which is counted.
static inline struct thread *thread_current(void)
{
    return __builtin_expect(this_thread != NULL, 1) ? this_thread : thread_enrol();
}

// The same for work that cannot be left undone: without memory, the thread has `makeshift` as its
// state until it gives that back. Other threads do not know of it.
struct thread *thread_borrow(struct thread *makeshift);
void thread_give_back(struct thread *makeshift);

// Between these two, no thread's state is freed. threads_find makes the state of a thread that has
// none yet, and returns NULL when memory runs out.
void threads_lock(void);
void threads_unlock(void);
struct thread *threads_find(uint64_t id);

bool other_thread_is_inside(const struct tool *tool);

void threads_after_fork(void);
