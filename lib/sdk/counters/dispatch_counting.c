// Counting for each kernel: the job that puts a config's packets around it, and its values' way to
// the tool.
#include "sdk/counters/dispatch_counting.h"

#include "sdk/core/incidents.h"
#include "sdk/core/tools.h"
#include "sdk/counters/hardware.h"
#include "sdk/counters/packets.h"
#include "sdk/counters/zeros.h"
#include "sdk/hsa/jobs.h"
#include "sdk/programming/tenure.h"

#include <rocprofiler/dispatch_counting_service.h>

static struct incident config_unusable =
    INCIDENT(COUNTER_CONFIG_UNUSABLE, DROPPED, LOG_WARNING,
             "kernels were not counted because the tool chose a counter configuration that does "
             "not exist, or is for another GPU");

static struct incident counters_busy =
    INCIDENT(COUNTERS_BUSY, DROPPED, LOG_WARNING,
             "kernels were not counted because their GPU's counters were counting something else: "
             "for a service of the whole device, another configuration, or a kernel that had "
             "waited too long");

// One call that configured the service. It never changes.
struct client {
    rocprofiler_dispatch_counting_service_cb_t choose;
    void *choose_data;
    rocprofiler_dispatch_counting_record_cb_t receive; // either this or the buffer
    void *receive_data;
    struct buffer *buffer;
};

struct dispatch_counting {
    struct device_service service;
    struct registry clients;
};

// A client that wants a kernel's values.
struct taker {
    const struct client *client;
    rocprofiler_user_data_t user_data;
};

// These are taken only when a kernel has ended, so queued kernels cost none.
struct values {
    struct node link;
    ARRAY_OF(rocprofiler_counter_record_t) records;
};

struct count {
    struct job job;
    struct context *context;
    struct counter_packets *packets;
    ARRAY_OF(struct taker) takers;
    rocprofiler_dispatch_counting_service_data_t dispatch;
    uint64_t stream_id;
    uint64_t number; // among those that have started their GPU's counters
    bool holds_hardware;
    struct values *values; // NULL if there are none
};

static struct device_service *_Atomic active_service;

#define INITIAL_POOLS                     \
    {                                     \
        .lock = PTHREAD_MUTEX_INITIALIZER \
    }

static struct pools {
    pthread_mutex_t lock;
    struct node *counts, *values;
    struct counter_workspace workspace;              // under the settling lock
    ARRAY_OF(rocprofiler_counter_record_t) for_tool; // for the collector's thread
} pools = INITIAL_POOLS;

// The link is the first member of both sorts.
static void *pool_take(struct node **pool, size_t size)
{
    pthread_mutex_lock(&pools.lock);
    struct node *node = *pool;
    if (node)
        *pool = node->next;
    pthread_mutex_unlock(&pools.lock);
    if (!node && !(node = calloc(1, size)))
        incident_count(&out_of_memory, 1);
    return node;
}

static void pool_return(struct node **pool, struct node *node)
{
    pthread_mutex_lock(&pools.lock);
    node->next = *pool;
    *pool = node;
    pthread_mutex_unlock(&pools.lock);
}

static void return_hardware(struct count *count)
{
    if (count->holds_hardware)
        tenure_return_from_dispatch(count->packets->config->agent, GPU_COUNTERS);
    count->holds_hardware = false;
}

static void drop_values(struct count *count)
{
    if (count->values)
        pool_return(&pools.values, &count->values->link);
    count->values = NULL;
}

static void release(struct job *job)
{
    struct count *count = (struct count *)job;
    return_hardware(count);
    drop_values(count);
    if (count->packets)
        packets_release(count->packets);
    count->packets = NULL;
    pool_return(&pools.counts, &job->link);
}

static struct count *count_create(const struct counter_config *config)
{
    struct count *count = pool_take(&pools.counts, sizeof *count);
    if (!count)
        return NULL;
    count->job = (struct job){0};
    count->takers.count = 0;
    count->holds_hardware = false;
    count->packets = packets_acquire(config);
    if (count->packets && !config->event_count)
        return count;
    if (count->packets && tenure_take_for_dispatch(config->agent, GPU_COUNTERS)) {
        count->holds_hardware = true;
        count->job = (struct job){.before = &count->packets->start,
                                  .before_count = 1,
                                  .after = count->packets->read_and_stop,
                                  .after_count = COUNT_OF(count->packets->read_and_stop),
                                  .runs_alone = true,
                                  .uses_counters = true};
        return count;
    }
    incident_count(&counters_busy, count->packets != NULL);
    release(&count->job);
    return NULL;
}

static struct count *count_for(rocprofiler_counter_config_id_t id, const rocprofiler_agent_t *gpu)
{
    const struct counter_config *config = counter_config_acquire(id);
    struct count *count = NULL;
    if (config && config->agent == gpu)
        count = count_create(config);
    else
        incident_count(&config_unusable, 1);
    if (config)
        counter_config_release(config);
    return count;
}

static struct job *claim(struct thread *thread, struct device_service *service,
                         const struct launch *launch)
{
    rocprofiler_dispatch_counting_service_data_t dispatch = {
        .size = sizeof dispatch,
        .correlation_id = launch->correlation_id,
        .dispatch_info = *launch->info,
    };
    struct count *count = NULL;
    const struct client *client;
    registry_each(&((struct dispatch_counting *)service)->clients, client) {
        rocprofiler_counter_config_id_t id = {0};
        struct taker taker = {.client = client};
        struct tool *outer;
        if (!tool_enter(thread, service->context->tool, TOOL_MUTED, &outer))
            break;
        client->choose(dispatch, &id, &taker.user_data, client->choose_data);
        tool_leave(thread, outer);

        if (!id.handle || (!count && !(count = count_for(id, launch->gpu))))
            continue;
        if (count->packets->config->id.handle != id.handle)
            incident_count(&counters_busy, 1);
        else if (array_append(&count->takers, taker))
            count->job.has_callback |= client->receive != NULL;
        else
            incident_count(&out_of_memory, 1);
    }
    if (!count)
        return NULL;
    count->context = service->context;
    count->dispatch = dispatch;
    count->stream_id = launch->stream_id;
    return &count->job;
}

static void begin(struct job *job)
{
    struct count *count = (struct count *)job;
    count->number = ++*hardware_last_count(count->packets->config->agent);
}

static void set_user_data(rocprofiler_counter_record_t *records, size_t count,
                          rocprofiler_user_data_t user_data)
{
    for (size_t i = 0; i < count; i++)
        records[i].user_data = user_data;
}

static void write_to_buffers(struct thread *thread, struct count *count, bool is_storage)
{
    size_t record_count = count->packets->config->record_count;
    rocprofiler_dispatch_counting_service_record_t header = {
        .size = sizeof header,
        .num_records = record_count,
        .correlation_id = count->dispatch.correlation_id,
        .start_timestamp = count->dispatch.start_timestamp,
        .end_timestamp = count->dispatch.end_timestamp,
        .dispatch_info = count->dispatch.dispatch_info,
    };
    struct record_group group = {
        .category = ROCPROFILER_BUFFER_CATEGORY_COUNTERS,
        .header_kind = ROCPROFILER_COUNTER_RECORD_PROFILE_COUNTING_DISPATCH_HEADER,
        .header = &header,
        .header_size = sizeof header,
        .kind = ROCPROFILER_COUNTER_RECORD_VALUE,
        .records = count->values->records.items,
        .size = sizeof(rocprofiler_counter_record_t),
        .count = record_count,
        .stream_id = count->stream_id,
    };
    for (size_t i = 0; i < count->takers.count; i++) {
        struct buffer *buffer = count->takers.items[i].client->buffer;
        if (!buffer || buffer->is_storage != is_storage)
            continue;
        pthread_mutex_lock(&pools.lock); // `notify` may be copying them
        set_user_data(count->values->records.items, record_count, count->takers.items[i].user_data);
        pthread_mutex_unlock(&pools.lock);
        if (is_storage)
            storage_write_group(thread, &settling_writer, buffer, &group);
        else
            batching_write_group(thread, buffer, LANE_DEVICE, &group, true);
    }
}

static bool read_values(struct count *count)
{
    const struct counter_config *config = count->packets->config;
    // Past the bound, a later kernel may have started the counters again from zero.
    if (count->holds_hardware && *hardware_last_count(config->agent) != count->number) {
        incident_count(&counters_busy, 1);
        return false;
    }
    if (!(count->values = pool_take(&pools.values, sizeof *count->values)))
        return false;
    if (!array_reserve(&count->values->records, config->record_count)) {
        incident_count(&out_of_memory, 1);
        return false;
    }
    if (!packets_evaluate(count->packets, &pools.workspace,
                          count->dispatch.dispatch_info.dispatch_id, (rocprofiler_user_data_t){0},
                          count->values->records.items))
        return false;
    zeros_check(config, pools.workspace.raw.items);
    return true;
}

static void finish(struct thread *thread, struct job *job,
                   const rocprofiler_buffer_tracing_kernel_dispatch_record_t *record)
{
    struct count *count = (struct count *)job;
    count->dispatch.start_timestamp = record->start_timestamp;
    count->dispatch.end_timestamp = record->end_timestamp;
    if (read_values(count))
        write_to_buffers(thread, count, true);
    else
        drop_values(count);
    return_hardware(count);
}

// The tool gets a copy, which it may change.
static void notify(struct thread *thread, struct job *job)
{
    struct count *count = (struct count *)job;
    size_t record_count = count->packets->config->record_count;
    if (!count->values)
        return;
    if (!array_reserve(&pools.for_tool, record_count + 1)) {
        incident_count(&out_of_memory, 1);
        return;
    }
    for (size_t i = 0; i < count->takers.count; i++) {
        const struct taker *taker = &count->takers.items[i];
        struct tool *outer;
        if (!taker->client->receive ||
            !tool_enter(thread, count->context->tool, TOOL_MUTED, &outer))
            continue;
        pthread_mutex_lock(&pools.lock);
        for (size_t record = 0; record < record_count; record++)
            pools.for_tool.items[record] = count->values->records.items[record];
        pthread_mutex_unlock(&pools.lock);
        set_user_data(pools.for_tool.items, record_count, taker->user_data);
        taker->client->receive(count->dispatch, pools.for_tool.items, record_count,
                               taker->user_data, taker->client->receive_data);
        tool_leave(thread, outer);
    }
}

static void write_batches(struct thread *thread, struct job *job)
{
    if (((struct count *)job)->values)
        write_to_buffers(thread, (struct count *)job, false);
}

static rocprofiler_status_t start(struct device_service *service)
{
    struct device_service *found = NULL;
    return atomic_compare_exchange_strong(&active_service, &found, service) || found == service
               ? ROCPROFILER_STATUS_SUCCESS
               : ROCPROFILER_STATUS_ERROR_CONTEXT_CONFLICT;
}

static void stop(struct device_service *service)
{
    atomic_compare_exchange_strong(&active_service, &service, NULL);
}

static rocprofiler_status_t add_client(struct context *context, struct client wanted)
{
    static const struct job_hooks hooks = {.claim = claim,
                                           .begin = begin,
                                           .finish = finish,
                                           .notify = notify,
                                           .write = write_batches,
                                           .release = release};
    static const struct device_service_type type = {.kind = DEVICE_SERVICE_DISPATCH_COUNTING,
                                                    .start = start,
                                                    .stop = stop,
                                                    .job_hooks = &hooks,
                                                    .runs_kernels_alone = true};
    if (!hardware_prepare())
        return ROCPROFILER_STATUS_ERROR_OUT_OF_RESOURCES;
    struct device_service *service;
    rocprofiler_status_t status =
        device_service_obtain(context, &type, sizeof(struct dispatch_counting), &service);
    if (status != ROCPROFILER_STATUS_SUCCESS)
        return status;
    if (wanted.buffer && wanted.buffer->is_storage && !device_service_use_storage(service))
        return ROCPROFILER_STATUS_ERROR_OUT_OF_RESOURCES;
    struct client *client = malloc(sizeof *client);
    if (!client)
        return ROCPROFILER_STATUS_ERROR_OUT_OF_RESOURCES;
    *client = wanted;
    return configuration_register(&((struct dispatch_counting *)service)->clients, client, NULL);
}

rocprofiler_status_t rocprofiler_configure_buffer_dispatch_counting_service(
    rocprofiler_context_id_t context_id, rocprofiler_buffer_id_t buffer_id,
    rocprofiler_dispatch_counting_service_cb_t callback, void *callback_data_args)
{
    struct context *context = context_find(context_id);
    if (!context)
        return ROCPROFILER_STATUS_ERROR_CONTEXT_INVALID;
    struct buffer *buffer = buffer_find(buffer_id);
    if (!buffer)
        return ROCPROFILER_STATUS_ERROR_BUFFER_NOT_FOUND;
    if (!callback)
        return ROCPROFILER_STATUS_ERROR_INVALID_ARGUMENT;
    return add_client(context, (struct client){callback, callback_data_args, .buffer = buffer});
}

rocprofiler_status_t rocprofiler_configure_callback_dispatch_counting_service(
    rocprofiler_context_id_t context_id,
    rocprofiler_dispatch_counting_service_cb_t dispatch_callback, void *dispatch_callback_args,
    rocprofiler_dispatch_counting_record_cb_t record_callback, void *record_callback_args)
{
    struct context *context = context_find(context_id);
    if (!context)
        return ROCPROFILER_STATUS_ERROR_CONTEXT_INVALID;
    if (!dispatch_callback || !record_callback)
        return ROCPROFILER_STATUS_ERROR_INVALID_ARGUMENT;
    return add_client(context, (struct client){dispatch_callback, dispatch_callback_args,
                                               record_callback, record_callback_args, NULL});
}

void dispatch_counting_after_fork(void)
{
    pools = (struct pools)INITIAL_POOLS;
}
