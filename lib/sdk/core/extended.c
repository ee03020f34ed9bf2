// An extended record is the ordinary one followed by the callback's payload. Tools read it long
// after the call, so each text that it points to is kept, once, until the process ends. A
// buffer that keeps the newest records must not grow, and has the texts beside each record instead.
#include "sdk/core/extended.h"

#include "base/hash.h"
#include "base/map.h"
#include "base/peek.h"
#include "model/values.h"
#include "sdk/core/incidents.h"

#include <errno.h>

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static struct map kept_texts; // by hash; on a collision, by the next free number

typedef rocprofiler_buffer_tracing_hip_api_ext_record_t extended_record;

// The call's texts that can be read, and where the record points to each.
struct texts {
    char **copies; // from malloc
    size_t *places, count;
};

// Returns NULL when memory runs out.
static const char *keep_text(const char *text)
{
    uint64_t key = hash_bytes(text, strlen(text));
    char *kept;
    pthread_mutex_lock(&lock);
    while ((kept = map_get(&kept_texts, key)) && strcmp(kept, text) != 0)
        key++;
    if (!kept && (kept = strdup(text)) && !map_put(&kept_texts, key, kept)) {
        free(kept);
        kept = NULL;
    }
    pthread_mutex_unlock(&lock);
    incident_count(&out_of_memory, !kept);
    return kept;
}

static void write_with_kept_texts(struct thread *thread, struct buffer *buffer,
                                  extended_record *record, const struct texts *texts)
{
    for (size_t i = 0; i < texts->count; i++) {
        const char *kept = keep_text(texts->copies[i]);
        memcpy((char *)record + texts->places[i], &kept, sizeof kept);
    }
    buffer_write(thread, buffer, LANE_ORDINARY, record->kind, record, record->size);
}

static void write_with_texts_beside(struct thread *thread, struct buffer *buffer,
                                    const extended_record *record, const struct texts *texts)
{
    size_t size = record->size;
    for (size_t i = 0; i < texts->count; i++)
        size += strlen(texts->copies[i]) + 1;
    size = (size + sizeof(uint64_t) - 1) & -sizeof(uint64_t);
    char *whole = calloc(1, size);
    if (!whole) {
        incident_count(&out_of_memory, 1);
        return;
    }
    memcpy(whole, record, record->size);
    uintptr_t offset = record->size;
    for (size_t i = 0; i < texts->count; i++) {
        memcpy(whole + texts->places[i], &offset, sizeof offset);
        offset = stpcpy(whole + offset, texts->copies[i]) + 1 - whole;
    }
    batching_write_with_texts(thread, buffer, record->kind, whole, size,
                              (struct text_places){texts->places, texts->count});
    free(whole);
}

void extended_write(struct thread *thread, const struct event *event,
                    const rocprofiler_buffer_tracing_hip_api_record_t *plain)
{
    const struct domain *domain = event->listeners->domain;
    const struct operation *operation = domain_operation(domain, plain->operation);
    // Every call's payload starts as HIP's does, and no record is larger than HIP's.
    const rocprofiler_callback_tracing_hip_api_data_t *payload = event->payload;
    extended_record record = {0};
    const char *from = (const char *)&payload->args;
    char *to = (char *)&record.args;
    size_t added = payload->size - offsetof(typeof(*payload), args);
    char *copies[operation->argument_count + 1];
    size_t places[operation->argument_count + 1];
    struct texts texts = {copies, places, 0};
    int saved_errno = errno;

    memcpy(&record, plain, sizeof *plain);
    record.size += added;
    record.kind = domain->extended_kind;
    for (const struct argument *argument = operation->arguments;
         argument < operation->arguments + operation->argument_count; argument++) {
        if (!argument->is_text) {
            memcpy(to + argument->offset, from + argument->offset, argument->size);
            continue;
        }
        const char *text = *(const char *const *)(from + argument->offset);
        if (text && (copies[texts.count] = peek_text(text, LONGEST_ARGUMENT_TEXT)))
            places[texts.count++] = offsetof(extended_record, args) + argument->offset;
    }
    memcpy(to + domain->arguments_size, from + domain->arguments_size,
           added - domain->arguments_size);

    for (uint32_t i = 0; i < event->listeners->count; i++) {
        struct buffer *buffer = event->listeners->items[i].extended;
        record.correlation_id.external = event->states[i].external;
        if (buffer && texts.count && batching_keeps_newest(buffer))
            write_with_texts_beside(thread, buffer, &record, &texts);
        else if (buffer)
            write_with_kept_texts(thread, buffer, &record, &texts);
    }
    for (size_t i = 0; i < texts.count; i++)
        free(copies[i]);
    errno = saved_errno;
}

// Another thread may have been changing the map. The texts themselves stay.
void kept_texts_after_fork(void)
{
    pthread_mutex_init(&lock, NULL);
    fork_set_aside(&kept_texts, sizeof kept_texts);
    kept_texts = (struct map){0};
}
