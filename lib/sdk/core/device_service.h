// Services that program a GPU, as their context sees them: they start and stop with it, and some
// cannot share it. sdk/hsa/jobs.h has the way into the program's queues.
#pragma once

#include "sdk/core/context.h"

enum device_service_kind {
    DEVICE_SERVICE_DISPATCH_COUNTING,
    DEVICE_SERVICE_DEVICE_COUNTING,
    DEVICE_SERVICE_PC_SAMPLING,
    DEVICE_SERVICE_DISPATCH_TRACE,
    DEVICE_SERVICE_DEVICE_TRACE,
    DEVICE_SERVICE_TRACED_COUNTERS, // beside a thread trace that samples counters
};

struct device_service;

struct device_service_type {
    enum device_service_kind kind;
    // Either may be called when there is nothing to do. No lock of the core's is held. What is not
    // SUCCESS goes to the tool, and leaves the context stopped.
    rocprofiler_status_t (*start)(struct device_service *service);
    void (*stop)(struct device_service *service);
    const struct job_hooks *job_hooks; // NULL unless it is asked about each dispatch
    bool runs_kernels_alone;
    bool claims_while_stopped; // since a kernel may still run when the context starts
};

// The first member of a service's own state, which is never freed.
struct device_service {
    const struct device_service_type *type;
    struct context *context;
    bool uses_storage; // under the configuration lock
    struct device_service *_Atomic next;
};

// Finds the context's service of that type, or adds one: `size` zeroed bytes but for the first
// member. One that is added to an active context is started.
rocprofiler_status_t device_service_obtain(struct context *context,
                                           const struct device_service_type *type, size_t size,
                                           struct device_service **service);

// Notes that it writes about dispatches to a storage buffer. Returns false when memory runs out.
bool device_service_use_storage(struct device_service *service);

// Returns NULL if the context has none.
struct device_service *device_service_find(const struct context *context,
                                           const struct device_service_type *type);

// If one fails to start, none is left running.
rocprofiler_status_t device_services_start(struct context *context);
void device_services_stop(struct context *context);
