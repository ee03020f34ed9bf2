// The queue of tasks, and its thread.
#include "export/rocpd/task_queue.h"

static void *work(void *data)
{
    struct task_queue *queue = data;
    pthread_mutex_lock(&queue->lock);
    while (queue->first || !queue->is_stopping) {
        struct task *task = queue->first;
        if (!task) {
            pthread_cond_wait(&queue->changed, &queue->lock);
            continue;
        }
        pthread_mutex_unlock(&queue->lock);
        task->run(task->data);
        pthread_mutex_lock(&queue->lock);
        queue->first = task->next;
        task->is_pending = false;
        pthread_cond_broadcast(&queue->changed);
    }
    pthread_mutex_unlock(&queue->lock);
    return NULL;
}

void task_queue_submit(struct task_queue *queue, struct task *task)
{
    if (!queue->is_running) {
        *queue = (struct task_queue){.lock = PTHREAD_MUTEX_INITIALIZER,
                                     .changed = PTHREAD_COND_INITIALIZER};
        queue->is_running = !pthread_create(&queue->thread, NULL, work, queue);
    }
    if (!queue->is_running) {
        task->run(task->data);
        return;
    }
    pthread_mutex_lock(&queue->lock);
    task->is_pending = true;
    task->next = NULL;
    *(queue->first ? &queue->last->next : &queue->first) = task;
    queue->last = task;
    pthread_cond_broadcast(&queue->changed);
    pthread_mutex_unlock(&queue->lock);
}

void task_queue_await(struct task_queue *queue, const struct task *task)
{
    if (!queue->is_running)
        return;
    pthread_mutex_lock(&queue->lock);
    while (task ? task->is_pending : queue->first != NULL)
        pthread_cond_wait(&queue->changed, &queue->lock);
    pthread_mutex_unlock(&queue->lock);
}

void task_queue_stop(struct task_queue *queue)
{
    if (!queue->is_running)
        return;
    pthread_mutex_lock(&queue->lock);
    queue->is_stopping = true;
    pthread_cond_broadcast(&queue->changed);
    pthread_mutex_unlock(&queue->lock);
    pthread_join(queue->thread, NULL);
    queue->is_running = false;
}
