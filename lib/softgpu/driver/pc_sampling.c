// The driver's PC-sampling sessions. Those of one GPU share a configuration and a timer, which runs
// while any of them is started. The driver only causes traps: it never sees a sample.
#include "softgpu/driver/pc_sampling.h"

#include "base/array.h"
#include "softgpu/command/processor.h"
#include "softgpu/driver/topology.h"

#include <errno.h>
#include <pthread.h>
#include <string.h>

static const struct kfd_pc_sample_info host_trap = {.interval_min = 1,
                                                    .interval_max = UINT64_MAX,
                                                    .method = KFD_IOCTL_PCS_METHOD_HOSTTRAP,
                                                    .type = KFD_IOCTL_PCS_TYPE_TIME_US};

struct session {
    uint32_t trace_id;
    bool is_started;
};

struct sampler {
    ARRAY_OF(struct session) sessions;
    struct kfd_pc_sample_info configuration; // as the first session gave it
    uint32_t last_trace_id;
    unsigned started;
};

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static struct sampler samplers[MAX_GPUS];

void pc_sampling_reset_after_fork(void)
{
    lock = (pthread_mutex_t)PTHREAD_MUTEX_INITIALIZER;
    memset(samplers, 0, sizeof samplers);
}

// With no room for an answer it only counts. There is one method, so any room is enough.
static int query(const struct sampler *sampler, struct kfd_ioctl_pc_sample_args *args)
{
    bool wants_current = sampler->sessions.count && args->flags != KFD_IOCTL_PCS_QUERY_TYPE_FULL;
    if (args->sample_info_ptr && args->num_sample_info)
        memcpy((void *)args->sample_info_ptr, wants_current ? &sampler->configuration : &host_trap,
               sizeof host_trap);
    args->num_sample_info = 1;
    args->version = KFD_IOCTL_PCS_MAJOR_VERSION << 16 | KFD_IOCTL_PCS_MINOR_VERSION;
    return 0;
}

static int create(struct sampler *sampler, struct kfd_ioctl_pc_sample_args *args)
{
    struct kfd_pc_sample_info *wanted = (struct kfd_pc_sample_info *)args->sample_info_ptr;
    if (args->num_sample_info != 1)
        return -EINVAL;
    if (!wanted)
        return -EFAULT;
    if (wanted->method != host_trap.method || wanted->type != host_trap.type ||
        wanted->interval < host_trap.interval_min)
        return -EOPNOTSUPP;
    // The driver compares even the fields that are only its own to fill in.
    if (sampler->sessions.count && memcmp(wanted, &sampler->configuration, sizeof *wanted) != 0) {
        *wanted = sampler->configuration;
        return -EEXIST;
    }
    if (!array_append(&sampler->sessions, (struct session){sampler->last_trace_id + 1, false}))
        return -ENOMEM;
    sampler->configuration = *wanted;
    args->trace_id = ++sampler->last_trace_id;
    return 0;
}

static int destroy(struct sampler *sampler, struct session *session)
{
    if (session->is_started)
        return -EBUSY;
    *session = sampler->sessions.items[--sampler->sessions.count];
    return 0;
}

static int set_started(unsigned gpu, struct session *session, bool is_started)
{
    struct sampler *sampler = &samplers[gpu];
    if (session->is_started == is_started)
        return -EALREADY;
    session->is_started = is_started;
    sampler->started += is_started ? 1 : -1;
    // The driver's timer too keeps only 32 bits of the interval.
    processor_set_trap_interval(gpu,
                                sampler->started ? (uint32_t)sampler->configuration.interval : 0);
    return 0;
}

static struct session *find(const struct sampler *sampler, uint32_t trace_id)
{
    for (size_t i = 0; i < sampler->sessions.count; i++)
        if (sampler->sessions.items[i].trace_id == trace_id)
            return &sampler->sessions.items[i];
    return NULL;
}

static int run_operation(unsigned gpu, struct kfd_ioctl_pc_sample_args *args)
{
    struct sampler *sampler = &samplers[gpu];
    struct session *session = find(sampler, args->trace_id);
    switch (args->op) {
    case KFD_IOCTL_PCS_OP_QUERY_CAPABILITIES:
        return query(sampler, args);
    case KFD_IOCTL_PCS_OP_CREATE:
        return create(sampler, args);
    case KFD_IOCTL_PCS_OP_DESTROY:
        return session ? destroy(sampler, session) : -EINVAL;
    case KFD_IOCTL_PCS_OP_START:
    case KFD_IOCTL_PCS_OP_STOP:
        return session ? set_started(gpu, session, args->op == KFD_IOCTL_PCS_OP_START) : -EINVAL;
    default:
        return -EINVAL;
    }
}

int pc_sampling_ioctl(struct kfd_ioctl_pc_sample_args *args)
{
    int gpu = topology_find_gpu(args->gpu_id);
    if (gpu < 0)
        return -EINVAL;
    pthread_mutex_lock(&lock);
    int result = run_operation(gpu, args);
    pthread_mutex_unlock(&lock);
    return result;
}
