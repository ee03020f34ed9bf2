// Contexts, and the services that tools have configured in them.
#pragma once

#include "base/registry.h"
#include "model/domains.h"

#include <rocprofiler/buffer_tracing.h>
#include <rocprofiler/callback_tracing.h>

#include <signal.h>

enum service_form {
    SERVICE_CALLBACK,
    SERVICE_BUFFER,
    SERVICE_EXTENDED, // into a buffer, with a call's arguments and result
    SERVICE_FORMS,
};

// One domain, traced in one form. It never changes once it is in a context.
struct service {
    rocprofiler_callback_tracing_cb_t callback;
    void *callback_data;
    struct buffer *buffer;
    uint64_t wanted[(MOST_OPERATIONS_IN_A_DOMAIN + 63) / 64]; // a bit for each operation
};

// Contexts are never freed.
struct context {
    rocprofiler_context_id_t id;
    struct tool *tool;
    atomic_bool is_active;                                       // changed under the lock
    const struct service *services[DOMAIN_COUNT][SERVICE_FORMS]; // under the lock
    struct device_service *_Atomic device_services;              // added to under the lock

    // For arrivals.c: how many times each runtime had arrived when it last heard of that.
    _Atomic uint64_t heard_of_runtime[ROCPROFILER_RUNTIME_INITIALIZATION_LAST];

    // For external.c.
    const struct external_request *_Atomic external_request;
    atomic_bool has_external_stacks;
    _Atomic uint64_t main_thread_external_id;
};

extern struct registry contexts;

// The lock for all configuration. No tool's code runs under it.
void configuration_lock(void);
bool configuration_lock_until(uint64_t deadline); // false at the deadline
void configuration_unlock(void);

// Leaves signals blocked, and returns the mask to restore.
sigset_t configuration_unlock_holding_signals(void);

// Adds `item`, which came from malloc, to a registry, under the lock. Frees it on failure. Before
// others can see it, `*handle`, unless NULL, is set to its position counted from 1.
rocprofiler_status_t configuration_register(struct registry *registry, void *item,
                                            uint64_t *handle);

// Returns NULL for an unknown id.
struct context *context_find(rocprofiler_context_id_t id);

// Whether the context has a service, in any form, for the domain. Takes the lock.
bool context_traces(const struct context *context, enum domain_id domain);

static inline bool service_wants(const struct service *service, unsigned operation)
{
    return service && service->wanted[operation / 64] >> operation % 64 & 1;
}

// Returns false if the tool has no context.
bool contexts_stop_all(const struct tool *tool);
