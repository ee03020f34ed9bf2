// An extended record is the ordinary one followed by the callback's payload. Tools read it long
// after the call, so each text that it points to is kept, once, until the process ends.
#include "sdk/core/extended.h"

#include "base/hash.h"
#include "base/map.h"
#include "base/peek.h"
#include "model/values.h"
#include "sdk/core/incidents.h"

#include <errno.h>

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static struct map kept_texts; // by hash; on a collision, by the next free number

// Returns NULL for a text that cannot be read.
static const char *keep_text(const char *text)
{
    char *copy = text ? peek_text(text, LONGEST_ARGUMENT_TEXT) : NULL;
    if (!copy)
        return NULL;
    int saved_errno = errno;
    uint64_t key = hash_bytes(copy, strlen(copy));
    const char *kept;
    pthread_mutex_lock(&lock);
    while ((kept = map_get(&kept_texts, key)) && strcmp(kept, copy) != 0)
        key++;
    if (!kept && map_put(&kept_texts, key, copy))
        kept = copy;
    pthread_mutex_unlock(&lock);
    if (kept != copy)
        free(copy);
    incident_count(&out_of_memory, !kept);
    errno = saved_errno;
    return kept;
}

void extended_write(struct thread *thread, const struct event *event,
                    const rocprofiler_buffer_tracing_hip_api_record_t *plain)
{
    const struct domain *domain = event->listeners->domain;
    const struct operation *operation = domain_operation(domain, plain->operation);
    // Every call's payload starts as HIP's does, and no record is larger than HIP's.
    const rocprofiler_callback_tracing_hip_api_data_t *payload = event->payload;
    rocprofiler_buffer_tracing_hip_api_ext_record_t record = {0};
    const char *from = (const char *)&payload->args;
    char *to = (char *)&record.args;
    size_t added = payload->size - offsetof(typeof(*payload), args);

    memcpy(&record, plain, sizeof *plain);
    record.size += added;
    record.kind = domain->extended_kind;
    for (const struct argument *argument = operation->arguments;
         argument < operation->arguments + operation->argument_count; argument++) {
        memcpy(to + argument->offset, from + argument->offset, argument->size);
        if (argument->is_text) {
            const char *kept = keep_text(*(const char *const *)(from + argument->offset));
            memcpy(to + argument->offset, &kept, sizeof kept);
        }
    }
    memcpy(to + domain->arguments_size, from + domain->arguments_size,
           added - domain->arguments_size);

    for (uint32_t i = 0; i < event->listeners->count; i++) {
        struct buffer *buffer = event->listeners->items[i].extended;
        record.correlation_id.external = event->states[i].external;
        if (buffer)
            buffer_write(thread, buffer, LANE_ORDINARY, record.kind, &record, record.size);
    }
}

// Another thread may have been changing the map. The texts themselves stay.
void kept_texts_after_fork(void)
{
    pthread_mutex_init(&lock, NULL);
    kept_texts = (struct map){0};
}
