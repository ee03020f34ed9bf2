// The queue of tasks, and its thread.
#include "export/rocpd/worker.h"

static void *work(void *data)
{
    struct worker *worker = data;
    pthread_mutex_lock(&worker->lock);
    while (worker->first || !worker->is_stopping) {
        struct task *task = worker->first;
        if (!task) {
            pthread_cond_wait(&worker->changed, &worker->lock);
            continue;
        }
        pthread_mutex_unlock(&worker->lock);
        task->run(task->data);
        pthread_mutex_lock(&worker->lock);
        worker->first = task->next;
        task->is_pending = false;
        pthread_cond_broadcast(&worker->changed);
    }
    pthread_mutex_unlock(&worker->lock);
    return NULL;
}

void worker_submit(struct worker *worker, struct task *task)
{
    if (!worker->is_running) {
        *worker =
            (struct worker){.lock = PTHREAD_MUTEX_INITIALIZER, .changed = PTHREAD_COND_INITIALIZER};
        worker->is_running = !pthread_create(&worker->thread, NULL, work, worker);
    }
    if (!worker->is_running) {
        task->run(task->data);
        return;
    }
    pthread_mutex_lock(&worker->lock);
    task->is_pending = true;
    task->next = NULL;
    *(worker->first ? &worker->last->next : &worker->first) = task;
    worker->last = task;
    pthread_cond_broadcast(&worker->changed);
    pthread_mutex_unlock(&worker->lock);
}

void worker_await(struct worker *worker, const struct task *task)
{
    if (!worker->is_running)
        return;
    pthread_mutex_lock(&worker->lock);
    while (task ? task->is_pending : worker->first != NULL)
        pthread_cond_wait(&worker->changed, &worker->lock);
    pthread_mutex_unlock(&worker->lock);
}

void worker_stop(struct worker *worker)
{
    if (!worker->is_running)
        return;
    pthread_mutex_lock(&worker->lock);
    worker->is_stopping = true;
    pthread_cond_broadcast(&worker->changed);
    pthread_mutex_unlock(&worker->lock);
    pthread_join(worker->thread, NULL);
    worker->is_running = false;
}
