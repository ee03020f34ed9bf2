// Finding an explicit task by the address of its data.
#include "sdk/ompt/tasks.h"

#include "base/cache_line.h"
#include "base/hash.h"
#include "base/map.h"

// A mutex of zeroes is an unlocked one.
static struct shard {
    _Alignas(CACHE_LINE_BYTES) pthread_mutex_t lock;
    struct map tasks;
} shards[64];

static struct shard *lock_shard(const ompt_data_t *data)
{
    uintptr_t address = (uintptr_t)data;
    struct shard *shard = &shards[hash_bytes(&address, sizeof address) % COUNT_OF(shards)];
    pthread_mutex_lock(&shard->lock);
    return shard;
}

bool tasks_add(struct task *task, struct task **replaced)
{
    struct shard *shard = lock_shard(task->data);
    *replaced = map_get(&shard->tasks, (uintptr_t)task->data);
    bool is_added = map_put(&shard->tasks, (uintptr_t)task->data, task);
    pthread_mutex_unlock(&shard->lock);
    return is_added;
}

struct task *tasks_find(const ompt_data_t *data)
{
    struct shard *shard = lock_shard(data);
    struct task *task = map_get(&shard->tasks, (uintptr_t)data);
    pthread_mutex_unlock(&shard->lock);
    return task;
}

struct task *tasks_remove(const ompt_data_t *data)
{
    struct shard *shard = lock_shard(data);
    struct task *task = map_remove(&shard->tasks, (uintptr_t)data);
    pthread_mutex_unlock(&shard->lock);
    return task;
}

void tasks_after_fork(void)
{
    for (size_t i = 0; i < COUNT_OF(shards); i++)
        shards[i] = (struct shard){.lock = PTHREAD_MUTEX_INITIALIZER};
}
