// A thread that does tasks in order, so that SQLite works while the next events are read. It starts
// at the first task. If it cannot, the caller does each task at once. Only one thread may call
// these.
#pragma once

#include <pthread.h>
#include <stdbool.h>

struct task {
    void (*run)(void *data);
    void *data;
    bool is_pending; // these two are the queue's
    struct task *next;
};

// Zeroed, it is ready.
struct task_queue {
    bool is_running, is_stopping;
    pthread_t thread;
    pthread_mutex_t lock;
    pthread_cond_t changed;
    struct task *first, *last; // a task stays here while it runs
};

// The task must not be pending.
void task_queue_submit(struct task_queue *queue, struct task *task);

// Returns once the task is not pending; for NULL, once none is. What they wrote is then visible.
void task_queue_await(struct task_queue *queue, const struct task *task);

// Waits for the tasks, and ends the thread.
void task_queue_stop(struct task_queue *queue);
