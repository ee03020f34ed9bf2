// Building the snapshots of listeners from the active contexts.
#include "sdk/core/listeners.h"

#include "base/clock.h"
#include "base/hash.h"
#include "base/map.h"
#include "base/wait.h"
#include "sdk/core/buffer.h"
#include "sdk/core/call.h"
#include "sdk/core/device_service.h"
#include "sdk/core/incidents.h"
#include "sdk/core/tools.h"

#include <assert.h>
#include <errno.h>
#include <string.h>

// Once there are so many, a tool is making context after context, and each would leave a snapshot
// behind for every function of HIP and HSA. From then on, one is built at its function's first
// call.
#define MOST_EAGER_SNAPSHOTS ((size_t)3 * OPERATION_COUNT)
// A fork has the lock while the program's handlers run, which may make a call or wait for one.
#define LOCK_PATIENCE_NS (5 * NS_PER_S)

static struct incident configuration_busy =
    INCIDENT(CONFIGURATION_BUSY, DROPPED, LOG_WARNING,
             "calls were not traced because the SDK's configuration stayed locked, as in a fork");

const struct listeners *_Atomic current_listeners[OPERATION_COUNT];
const struct listeners listeners_pending;
__thread uint32_t own_listener_changes;

// All under the configuration lock.
static struct map known_snapshots; // by hash; on a collision, by the next free number
static bool is_awaiting_tools;
static atomic_bool has_stopped_awaiting; // also read without it

static size_t size_for(size_t count)
{
    return sizeof(struct listeners) + count * sizeof(struct listener);
}

// Drafts are zeroed before they are filled, so their bytes can be compared.
static const struct listeners *intern(const struct listeners *draft, bool may_defer)
{
    size_t size = size_for(draft->count);
    uint64_t key = hash_bytes(draft, size);
    for (const void *known; (known = map_get(&known_snapshots, key)); key++)
        if (((const struct listeners *)known)->count == draft->count &&
            !memcmp(known, (const void *)draft, size))
            return known;

    if (may_defer && known_snapshots.count >= MOST_EAGER_SNAPSHOTS)
        return &listeners_pending;
    struct listeners *copy = malloc(size);
    if (copy && map_put(&known_snapshots, key, memcpy(copy, draft, size)))
        return copy;
    free(copy);
    return NULL;
}

static bool has_one_snapshot(enum domain_id domain)
{
    return domain == DOMAIN_KERNEL_DISPATCH || domain == DOMAIN_CODE_OBJECT;
}

static void add_listener(struct listeners *draft, struct context *context)
{
    enum domain_id domain = draft->domain - domains;
    const struct service *calls = context->services[domain][SERVICE_CALLBACK];
    const struct service *records = context->services[domain][SERVICE_BUFFER];
    struct listener listener;
    memset(&listener, 0, sizeof listener); // with its padding
    listener.context = context;

    if (has_one_snapshot(domain) ? calls != NULL : service_wants(calls, draft->operation)) {
        listener.callback = calls->callback;
        listener.callback_data = calls->callback_data;
        listener.callback_operations = has_one_snapshot(domain) ? calls->wanted[0] : UINT64_MAX;
    }
    int recorded =
        domain == DOMAIN_KERNEL_DISPATCH ? ROCPROFILER_KERNEL_DISPATCH_COMPLETE : draft->operation;
    if (service_wants(records, recorded) && !records->buffer->is_closed) {
        *(records->buffer->is_storage ? &listener.storage : &listener.batches) = records->buffer;
        listener.lane_index = lane_index(records->buffer, LANE_ORDINARY);
    }
    if (listener.storage && listener.storage->stores_arguments) {
        listener.arguments_size = draft->described->arguments_size;
        listener.result_size = draft->described->result_size;
    }

    const struct service *extended = context->services[domain][SERVICE_EXTENDED];
    if (service_wants(extended, recorded) && !extended->buffer->is_closed)
        listener.extended = extended->buffer;

    bool has_jobs = false;
    for (const struct device_service *each = context->device_services; each; each = each->next)
        has_jobs |= domain == DOMAIN_KERNEL_DISPATCH && each->type->job_hooks;

    if (!listener.callback && !listener.batches && !listener.storage && !listener.extended &&
        !has_jobs)
        return;
    draft->has_jobs |= has_jobs;
    memcpy(&draft->items[draft->count++], &listener, sizeof listener);
    draft->has_callback |= listener.callback != NULL;
    draft->has_batches |= listener.batches != NULL;
    draft->has_storage |= listener.storage != NULL;
    draft->has_extended |= listener.extended != NULL;
    draft->has_request |= external_request_for(context, draft->domain) != NULL;
    draft->needs_arguments |= listener.callback || listener.storage || listener.extended;
}

static void add_stopped_listener(struct listeners *draft, struct context *context)
{
    struct listener *listener = memset(&draft->items[draft->count++], 0, sizeof *listener);
    listener->context = context;
    listener->is_stopped = draft->has_jobs = true;
}

struct survey {
    ARRAY_OF(struct context *) active, stopped_but_claiming;
    bool stores_device_work, stores_streams, traces_graphs, runs_kernels_alone;
    bool may_store_streams; // then they are numbered meanwhile too, or their ids would go stale
};

static bool stores(const struct context *context, enum domain_id domain)
{
    const struct service *service = context->services[domain][SERVICE_BUFFER];
    return service && service->buffer->is_storage;
}

static bool survey_contexts(struct survey *survey)
{
    struct context *context;
    registry_each(&contexts, context) {
        bool work = stores(context, DOMAIN_KERNEL_DISPATCH) || stores(context, DOMAIN_MEMORY_COPY);
        bool claims = false;
        for (struct device_service *each = context->device_services; each; each = each->next) {
            claims |= each->type->claims_while_stopped && context->tool->stage < TOOL_FINISHING;
            work |= each->uses_storage;
            survey->runs_kernels_alone |=
                each->type->runs_kernels_alone && context->tool->stage < TOOL_FINISHING;
        }
        survey->stores_device_work |= work && context->is_active;
        bool streams = work || stores(context, DOMAIN_HIP_RUNTIME_API);
        survey->stores_streams |= streams && context->is_active;
        survey->may_store_streams |=
            streams || context->services[DOMAIN_HIP_STREAM][SERVICE_CALLBACK];
        const struct service *const *graphs = context->services[DOMAIN_HIP_GRAPH];
        survey->traces_graphs |=
            context->is_active && (graphs[SERVICE_CALLBACK] || graphs[SERVICE_BUFFER]);
        if (context->is_active && !array_append(&survey->active, context))
            return false;
        if (!context->is_active && claims && !array_append(&survey->stopped_but_claiming, context))
            return false;
    }
    return true;
}

static void survey_free(struct survey *survey)
{
    array_free(&survey->active);
    array_free(&survey->stopped_but_claiming);
}

// The snapshots that are being built, or else the current ones; and what those were built from.
static const struct listeners *next[OPERATION_COUNT];
static struct survey current_survey;

static struct listeners *draft_for(const struct survey *survey)
{
    return malloc(size_for(survey->active.count + survey->stopped_but_claiming.count));
}

// Whether only generated wrappers read its snapshots, and it has more than a few.
static bool can_be_deferred(const struct domain *domain)
{
    return domain->runtime != RUNTIME_NONE && domain->runtime != RUNTIME_MARKER &&
           domain->runtime != RUNTIME_OMPT;
}

static const struct listeners *stream_listeners_of(const struct operation *call)
{
    const struct listeners **streams = &next[FIRST_OF_HIP_STREAM];
    return call->creates_stream    ? streams[ROCPROFILER_HIP_STREAM_CREATE]
           : call->destroys_stream ? streams[ROCPROFILER_HIP_STREAM_DESTROY]
           : call->names_stream    ? streams[ROCPROFILER_HIP_STREAM_SET]
                                   : NULL;
}

static bool build(const struct survey *survey, enum domain_id id, int operation,
                  struct listeners *draft, bool may_defer)
{
    const struct listeners **result = &next[domains[id].first + operation];
    const struct domain *domain = &domains[id];
    const struct operation *described = &operations[domain->first + operation];
    memset(draft, 0, sizeof *draft);
    draft->domain = domain;
    draft->described = described;
    draft->buffer_kind = domain->buffer_kind;
    draft->operation = operation;
    if (id == DOMAIN_HIP_RUNTIME_API)
        draft->stream_listeners = stream_listeners_of(described);
    bool changes_streams = described->creates_stream || described->destroys_stream;
    draft->follows_streams = draft->stream_listeners ||
                             (described->names_stream && survey->stores_streams) ||
                             (changes_streams && survey->may_store_streams);
    draft->settles = described->waits && survey->stores_device_work;
    draft->follows_graphs = id == DOMAIN_KERNEL_DISPATCH && survey->traces_graphs;
    draft->has_gates = id == DOMAIN_KERNEL_DISPATCH && survey->runs_kernels_alone;
    for (size_t i = 0; i < survey->active.count; i++)
        add_listener(draft, survey->active.items[i]);
    for (size_t i = 0; id == DOMAIN_KERNEL_DISPATCH && i < survey->stopped_but_claiming.count; i++)
        add_stopped_listener(draft, survey->stopped_but_claiming.items[i]);
    draft->steps = call_steps_for(draft);

    if (draft->count || draft->follows_streams || draft->settles || draft->follows_graphs ||
        draft->has_gates)
        return (*result = intern(draft, may_defer)) != NULL;
    *result = is_awaiting_tools && domain->runtime != RUNTIME_NONE ? &listeners_pending : NULL;
    return true;
}

bool listeners_rebuild(void)
{
    struct survey survey = {0};
    struct listeners *draft = survey_contexts(&survey) ? draft_for(&survey) : NULL;
    bool built = draft != NULL;

    static_assert(DOMAIN_HIP_STREAM > DOMAIN_HIP_RUNTIME_API, "the streams' are needed first");
    for (enum domain_id id = DOMAIN_COUNT; id-- > 0;) {
        int snapshots = has_one_snapshot(id) || !domains[id].count ? 1 : domains[id].count;
        bool may_defer = has_stopped_awaiting && can_be_deferred(&domains[id]);
        for (int operation = 0; built && operation < snapshots; operation++)
            built = build(&survey, id, operation, draft, may_defer);
    }
    for (int i = 0; i < OPERATION_COUNT; i++) {
        if (built)
            atomic_store_explicit(&current_listeners[i], next[i], memory_order_release);
        else
            next[i] = current_listeners[i];
    }

    own_listener_changes += built;
    free(draft);
    survey_free(built ? &current_survey : &survey);
    if (built)
        current_survey = survey;
    return built;
}

static void build_deferred(unsigned index)
{
    const struct domain *domain = domain_of_index(index);
    struct listeners *draft = draft_for(&current_survey);
    if (draft && build(&current_survey, domain - domains, (int)index - domain->first, draft, false))
        atomic_store_explicit(&current_listeners[index], next[index], memory_order_release);
    free(draft);
}

bool listeners_are_awaiting_tools(void)
{
    return !has_stopped_awaiting;
}

const struct listeners *listeners_resolve(unsigned index)
{
    const struct listeners *listeners = listeners_of(index);
    if (listeners != &listeners_pending)
        return listeners;
    if (!has_stopped_awaiting) // the call comes from a tool that is being started
        return NULL;
    if (!configuration_lock_until(deadline_in(LOCK_PATIENCE_NS))) {
        incident_count(&configuration_busy, 1);
        return NULL;
    }
    int saved_errno = errno;
    if (listeners_of(index) == &listeners_pending)
        build_deferred(index);
    listeners = listeners_of(index);
    configuration_unlock();
    errno = saved_errno;
    incident_count(&out_of_memory, listeners == &listeners_pending);
    return listeners == &listeners_pending ? NULL : listeners;
}

void listeners_await_tools(void)
{
    configuration_lock();
    if (!is_awaiting_tools && !has_stopped_awaiting) {
        is_awaiting_tools = true;
        listeners_rebuild();
    }
    configuration_unlock();
}

void listeners_stop_awaiting_tools(void)
{
    configuration_lock();
    for (int i = 0; is_awaiting_tools && i < OPERATION_COUNT; i++)
        if (current_listeners[i] == &listeners_pending)
            current_listeners[i] = NULL;
    is_awaiting_tools = false;
    has_stopped_awaiting = true;
    configuration_unlock();
}
