// The state of each GPU's counters.
#include "sdk/counters/hardware.h"

#include "base/log.h"
#include "sdk/agent/agents.h"
#include "sdk/agent/kfd.h"
#include "sdk/aqlprofile/aqlprofile.h"
#include "sdk/hsa/host_memory.h"
#include "sdk/hsa/jobs.h"
#include "sdk/hsa/packet.h"
#include "sdk/programming/tenure.h"

#include <errno.h>
#include <sys/ioctl.h>

// kfd_ioctl_profiler_args: an operation, then a union. That begins at word 2 in AMD's own builds of
// the driver, and at word 1 in the mainline one, where none of its members is 64 bits wide.
struct profiler_args {
    uint32_t words[10];
};

struct kfd_ioctl_pmc_settings {
    uint32_t gpu_id, lock, perfcount_enable;
};

#define AMDKFD_IOC_PROFILER _IOWR('K', 0x28, struct profiler_args)
#define AMDKFD_IOC_PROFILER_BEFORE_MAINLINE _IOWR('K', 0x86, struct profiler_args)

enum {
    KFD_IOC_PROFILER_PMC = 0,
    KFD_IOC_PROFILER_VERSION = 2,
    FIRST_KFD_MINOR_WITH_MAINLINE_PROFILER = 23,
};

// What makes a queue's waves count.
struct enabler {
    void *commands; // or NULL
    size_t size;
    bool is_placed; // in the running runtime's memory
    aqlprofile_packet_t packet;
};

struct hardware {
    uint64_t last_count;
    atomic_bool was_lock_asked_for;
    struct enabler enabler; // under the lock
};

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static struct hardware *_Atomic gpus; // by logical node id
static bool were_enablers_asked_for;  // under the lock

bool hardware_prepare(void)
{
    aqlprofile_require();
    size_t count = all_agents()->list.count;
    pthread_mutex_lock(&lock);
    if (!gpus)
        gpus = calloc(count + 1, sizeof *gpus);
    pthread_mutex_unlock(&lock);
    return gpus && tenure_prepare();
}

static struct hardware *hardware_of(const rocprofiler_agent_t *gpu)
{
    return &gpus[gpu->logical_node_id];
}

uint64_t *hardware_last_count(const rocprofiler_agent_t *gpu)
{
    return &hardware_of(gpu)->last_count;
}

// Only aqlprofile's first interface has this packet. That remembers the agents of the runtime that
// it first met, and crashes on a later one's; so it is asked once, and the commands are kept.
static void ask_for_enabler(const struct aqlprofile *library, const rocprofiler_agent_t *gpu,
                            struct enabler *enabler)
{
    aqlprofile_v1_profile_t profile = {.agent = runtime_agent_of(gpu)};
    if (gpu->type != ROCPROFILER_AGENT_TYPE_GPU || !profile.agent.handle ||
        !aqlprofile_may_take_agents() ||
        library->v1_get_info(&profile, AQLPROFILE_V1_INFO_ENABLE_CMD, NULL))
        return;
    enabler->size = profile.command_buffer.size;
    profile.command_buffer.ptr = malloc(enabler->size);
    if (!profile.command_buffer.ptr ||
        library->v1_get_info(&profile, AQLPROFILE_V1_INFO_ENABLE_CMD, &enabler->packet)) {
        free(profile.command_buffer.ptr);
        return;
    }
    enabler->commands = profile.command_buffer.ptr;
    enabler->packet.header = HEADER_VENDOR | HEADER_SYSTEM_FENCES;
    enabler->packet.completion_signal.handle = 0;
}

// Puts the commands where the GPU can fetch them, and points the packet there.
static bool place_enabler(const rocprofiler_agent_t *gpu, struct enabler *enabler)
{
    void *memory = host_memory_allocate(gpu, enabler->size, false);
    if (!memory)
        return false;
    memcpy(memory, enabler->commands, enabler->size);
    size_t count;
    aqlprofile_packet_commands(&enabler->packet, &count);
    return aqlprofile_packet_set_commands(&enabler->packet, memory, count);
}

static const void *enabler_of(const rocprofiler_agent_t *gpu)
{
    const struct aqlprofile *library = aqlprofile_get();
    if (!library || !library->v1_get_info)
        return NULL;
    struct enabler *enabler = &hardware_of(gpu)->enabler;
    pthread_mutex_lock(&lock);
    for (size_t i = 0; !were_enablers_asked_for && i < all_agents()->list.count; i++)
        ask_for_enabler(library, &all_agents()->list.items[i].public, &gpus[i].enabler);
    were_enablers_asked_for = true;
    if (enabler->commands && !enabler->is_placed)
        enabler->is_placed = place_enabler(gpu, enabler);
    const void *packet = enabler->is_placed ? &enabler->packet : NULL;
    pthread_mutex_unlock(&lock);
    if (!packet)
        log_warning_once("there is no packet that enables counting in a queue, so device counting "
                         "may miss the waves of this program");
    return packet;
}

bool hardware_enable_queues(void)
{
    return queue_preamble_add(enabler_of);
}

// Returns 0 if the driver has neither; else `version` is its answer.
static unsigned long find_profiler_command(struct profiler_args *version)
{
    struct kfd_version kfd;
    *version = (struct profiler_args){{KFD_IOC_PROFILER_VERSION}};
    if (!kfd_request(AMDKFD_IOC_PROFILER_BEFORE_MAINLINE, version))
        return AMDKFD_IOC_PROFILER_BEFORE_MAINLINE;
    if (kfd_get_version(&kfd) || kfd.minor < FIRST_KFD_MINOR_WITH_MAINLINE_PROFILER)
        return 0;
    return kfd_request(AMDKFD_IOC_PROFILER, version) ? 0 : AMDKFD_IOC_PROFILER;
}

// The lock belongs to the process, which keeps it to its end: each change stops all of the GPU's
// queues for a moment, and some tools start and stop their context for every sample.
void hardware_lock(const rocprofiler_agent_t *gpu)
{
    if (atomic_exchange(&hardware_of(gpu)->was_lock_asked_for, true))
        return;
    int saved_errno = errno, cancellation;
    pthread_setcancelstate(PTHREAD_CANCEL_DISABLE, &cancellation);
    struct profiler_args version;
    unsigned long command = find_profiler_command(&version);
    if (!command) {
        log_info("the driver has no profiler lock, so other processes' waves are not counted");
    } else {
        const struct kfd_ioctl_pmc_settings settings = {gpu->gpu_id, .lock = 1,
                                                        .perfcount_enable = 1};
        struct profiler_args request = {{KFD_IOC_PROFILER_PMC}};
        // The place of the version, which is never 0, shows that of the union.
        memcpy(&request.words[version.words[1] ? 1 : 2], &settings, sizeof settings);
        int error = kfd_request(command, &request);
        if (error && error != EALREADY)
            log_warning("the GPU of node %u cannot be locked for counting: %s", gpu->node_id,
                        error == EBUSY   ? "another profiler has it, and may disturb the values"
                        : error == EPERM ? "that needs CAP_PERFMON, without which other processes' "
                                           "waves are not counted"
                                         : strerror(error));
    }
    pthread_setcancelstate(cancellation, NULL);
    errno = saved_errno;
}

// A queue may not have run its enabler yet, so that memory is left to the runtime.
void hardware_detach(void)
{
    aqlprofile_note_runtime_stopped();
    pthread_mutex_lock(&lock);
    for (size_t i = 0; gpus && i < all_agents()->list.count; i++)
        gpus[i].enabler.is_placed = false;
    pthread_mutex_unlock(&lock);
}

void hardware_after_fork(void)
{
    tenure_after_fork();
    pthread_mutex_init(&lock, NULL);
    for (size_t i = 0; gpus && i < all_agents()->list.count; i++)
        gpus[i].was_lock_asked_for = gpus[i].enabler.is_placed = false;
}
