// The ioctl AMDKFD_IOC_PC_SAMPLE, and the reasons why it may refuse.
#include "sdk/pc_sampling/driver.h"

#include "base/array.h"
#include "base/log.h"
#include "sdk/agent/kfd.h"
#include "sdk/pc_sampling/raw.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>

#define HOST_TRAP ROCPROFILER_PC_SAMPLING_METHOD_HOST_TRAP
#define STOCHASTIC ROCPROFILER_PC_SAMPLING_METHOD_STOCHASTIC

struct kfd_pc_sample_info {
    uint64_t interval; // in an answer, 0 unless the GPU is in use
    uint64_t interval_min, interval_max, flags;
    uint32_t method, type;
};

struct kfd_ioctl_pc_sample_args {
    uint64_t sample_info_ptr;
    uint32_t num_sample_info, op, gpu_id, trace_id, flags, version;
};

#define AMDKFD_IOC_PC_SAMPLE _IOWR('K', 0x85, struct kfd_ioctl_pc_sample_args)

#define REVISION(major, minor) ((major) << 16 | (minor))

enum {
    KFD_IOCTL_PCS_OP_QUERY_CAPABILITIES = 0,
    KFD_IOCTL_PCS_OP_CREATE = 1,
    KFD_IOCTL_PCS_OP_DESTROY = 2,
    KFD_IOCTL_PCS_FLAG_POWER_OF_2 = 1,
    FIRST_KFD_WITH_SAMPLING = REVISION(1, 16),
};

// Each is at the driver's number for it.
static const unsigned methods[] = {ROCPROFILER_PC_SAMPLING_METHOD_NONE, HOST_TRAP, STOCHASTIC};
static const unsigned units[] = {ROCPROFILER_PC_SAMPLING_UNIT_TIME,
                                 ROCPROFILER_PC_SAMPLING_UNIT_CYCLES,
                                 ROCPROFILER_PC_SAMPLING_UNIT_INSTRUCTIONS};

// Earlier revisions of the ioctl may offer these too, and hang the GPU.
static const struct {
    uint32_t family; // gfx_target_version without the stepping
    rocprofiler_pc_sampling_method_t method;
    uint32_t revision;
} safe_revisions[] = {
    {900, HOST_TRAP, REVISION(0, 1)},  {904, HOST_TRAP, REVISION(0, 3)},
    {905, HOST_TRAP, REVISION(1, 2)},  {904, STOCHASTIC, REVISION(1, 3)},
    {905, STOCHASTIC, REVISION(1, 4)}, {1200, HOST_TRAP, REVISION(1, 5)},
    {1205, HOST_TRAP, REVISION(1, 5)},
};

static uint32_t safe_revision(const rocprofiler_agent_t *gpu,
                              rocprofiler_pc_sampling_method_t method)
{
    for (size_t i = 0; i < COUNT_OF(safe_revisions); i++)
        if (safe_revisions[i].family == gpu->gfx_target_version / 100 &&
            safe_revisions[i].method == method)
            return safe_revisions[i].revision;
    return 0;
}

#define say(level, gpu, format, ...)                                                          \
    log_message(level, "GPU %d (%s) cannot be sampled: " format, (gpu)->logical_node_type_id, \
                (gpu)->name, ##__VA_ARGS__)

static rocprofiler_status_t explain_error(const rocprofiler_agent_t *gpu, enum log_level level,
                                          int error)
{
    switch (error) {
    case EBUSY:
        say(level, gpu, "a debugger has this process; run it without one");
        return ROCPROFILER_STATUS_ERROR_NOT_AVAILABLE;
    case EOPNOTSUPP:
        say(level, gpu, "the driver offers no way; gfx90a, gfx942 and gfx950 have one");
        return ROCPROFILER_STATUS_ERROR_NOT_AVAILABLE;
    case ENOTTY:
    case EINVAL: // the kernel's own amdgpu lacks the ioctl, whatever its version
        say(level, gpu, "the driver has no PC sampling; amdgpu-dkms has it from ROCm 6.2 on");
        return ROCPROFILER_STATUS_ERROR_INCOMPATIBLE_KERNEL;
    default:
        say(level, gpu, KFD_PATH ": %s; amdgpu must be loaded, and this user allowed to use it",
            strerror(error));
        return ROCPROFILER_STATUS_ERROR;
    }
}

static bool convert(const struct kfd_pc_sample_info *info,
                    rocprofiler_pc_sampling_configuration_t *offer)
{
    if (!info->method || info->method >= COUNT_OF(methods) || info->type >= COUNT_OF(units))
        return false;
    *offer = (rocprofiler_pc_sampling_configuration_t){
        .size = sizeof *offer,
        .method = methods[info->method],
        .unit = units[info->type],
        .min_interval = info->interval ? info->interval : info->interval_min,
        .max_interval = info->interval ? info->interval : info->interval_max,
        .flags = info->flags & KFD_IOCTL_PCS_FLAG_POWER_OF_2
                     ? ROCPROFILER_PC_SAMPLING_CONFIGURATION_FLAGS_INTERVAL_POW2
                     : ROCPROFILER_PC_SAMPLING_CONFIGURATION_FLAGS_NONE,
    };
    return true;
}

static rocprofiler_status_t query(const rocprofiler_agent_t *gpu, enum log_level level,
                                  struct offers *offers, uint32_t *revision)
{
    struct kfd_version version;
    struct kfd_pc_sample_info infos[MOST_OFFERS] = {0};
    struct kfd_ioctl_pc_sample_args args = {.sample_info_ptr = (uintptr_t)infos,
                                            .num_sample_info = MOST_OFFERS,
                                            .op = KFD_IOCTL_PCS_OP_QUERY_CAPABILITIES,
                                            .gpu_id = gpu->gpu_id};
    int error = kfd_get_version(&version);
    if (!error)
        error = REVISION(version.major, version.minor) < FIRST_KFD_WITH_SAMPLING
                    ? ENOTTY
                    : kfd_request(AMDKFD_IOC_PC_SAMPLE, &args);
    if (error)
        return explain_error(gpu, level, error);

    *revision = args.version;
    *offers = (struct offers){0};
    for (size_t i = 0; i < args.num_sample_info && i < MOST_OFFERS; i++) {
        rocprofiler_pc_sampling_configuration_t *offer = &offers->items[offers->count];
        offers->is_in_use |= infos[i].interval != 0;
        offers->count += convert(&infos[i], offer) &&
                         raw_format_has(raw_format_of(gpu->gfx_target_version), offer->method) &&
                         args.version >= safe_revision(gpu, offer->method);
    }
    return ROCPROFILER_STATUS_SUCCESS;
}

rocprofiler_status_t driver_query(const rocprofiler_agent_t *gpu, struct offers *offers)
{
    uint32_t revision;
    return query(gpu, LOG_INFO, offers, &revision);
}

static const char *method_name(rocprofiler_pc_sampling_method_t method)
{
    return method == HOST_TRAP ? "host trap" : "stochastic";
}

static const char *unit_name(rocprofiler_pc_sampling_unit_t unit)
{
    return unit == ROCPROFILER_PC_SAMPLING_UNIT_TIME     ? "microseconds"
           : unit == ROCPROFILER_PC_SAMPLING_UNIT_CYCLES ? "cycles"
                                                         : "instructions";
}

static void describe(const rocprofiler_pc_sampling_configuration_t *offer, FILE *text)
{
    fprintf(text, "%s every %zu", method_name(offer->method), offer->min_interval);
    if (offer->max_interval == SIZE_MAX)
        fputs(" or more", text);
    else if (offer->max_interval != offer->min_interval)
        fprintf(text, " to %zu", offer->max_interval);
    fprintf(text, " %s%s", unit_name(offer->unit), offer->flags ? " (a power of two)" : "");
}

static void say_what_would_work(const rocprofiler_agent_t *gpu, struct choice choice,
                                const struct offers *offers)
{
    char list[512] = "";
    FILE *text = fmemopen(list, sizeof list - 1, "w");
    for (size_t i = 0; text && i < offers->count; i++) {
        fputs(i ? ", or " : "", text);
        describe(&offers->items[i], text);
    }
    if (text)
        fclose(text);
    say(LOG_WARNING, gpu, "%s every %" PRIu64 " %s was asked for, but %s %s",
        method_name(choice.method), choice.interval, unit_name(choice.unit),
        offers->is_in_use ? "it is being sampled already, and until that ends it offers only"
                          : "it offers",
        offers->count ? list : "nothing that this library can use");
}

static rocprofiler_status_t check(struct choice choice, const struct offers *offers)
{
    rocprofiler_status_t status = ROCPROFILER_STATUS_ERROR_NOT_AVAILABLE;
    for (size_t i = 0; i < offers->count; i++) {
        const rocprofiler_pc_sampling_configuration_t *offer = &offers->items[i];
        if (offer->method != choice.method || offer->unit != choice.unit)
            continue;
        if (choice.interval >= offer->min_interval && choice.interval <= offer->max_interval &&
            (!offer->flags || !(choice.interval & (choice.interval - 1))))
            return ROCPROFILER_STATUS_SUCCESS;
        if (!offers->is_in_use)
            status = ROCPROFILER_STATUS_ERROR_INVALID_ARGUMENT;
    }
    return status;
}

// The driver's numbers for a choice, which has been checked.
static struct kfd_pc_sample_info info_of(struct choice choice)
{
    struct kfd_pc_sample_info info = {.interval = choice.interval};
    for (uint32_t number = 0; number < COUNT_OF(methods); number++)
        if (methods[number] == choice.method)
            info.method = number;
    for (uint32_t number = 0; number < COUNT_OF(units); number++)
        if (units[number] == choice.unit)
            info.type = number;
    return info;
}

rocprofiler_status_t driver_reserve(const rocprofiler_agent_t *gpu, struct choice choice,
                                    uint32_t *trace_id)
{
    struct offers offers;
    uint32_t revision, needed = safe_revision(gpu, choice.method);
    rocprofiler_status_t status = query(gpu, LOG_WARNING, &offers, &revision);
    if (status != ROCPROFILER_STATUS_SUCCESS)
        return status;
    if (revision < needed) {
        say(LOG_WARNING, gpu,
            "%s needs revision %u.%u of the driver's PC sampling, and this is %u.%u; update amdgpu",
            method_name(choice.method), needed >> 16, needed & UINT16_MAX, revision >> 16,
            revision & UINT16_MAX);
        return ROCPROFILER_STATUS_ERROR_INCOMPATIBLE_KERNEL;
    }
    if ((status = check(choice, &offers)) != ROCPROFILER_STATUS_SUCCESS) {
        say_what_would_work(gpu, choice, &offers);
        return status;
    }

    // To share a GPU, processes must agree on every byte of this.
    struct kfd_pc_sample_info info = info_of(choice);
    struct kfd_ioctl_pc_sample_args args = {.sample_info_ptr = (uintptr_t)&info,
                                            .num_sample_info = 1,
                                            .op = KFD_IOCTL_PCS_OP_CREATE,
                                            .gpu_id = gpu->gpu_id};
    int error = kfd_request(AMDKFD_IOC_PC_SAMPLE, &args);
    if (error == EEXIST) { // another process was quicker, and `info` is now its
        offers = (struct offers){.is_in_use = true};
        offers.count = convert(&info, offers.items);
        say_what_would_work(gpu, choice, &offers);
        return ROCPROFILER_STATUS_ERROR_NOT_AVAILABLE;
    }
    if (error)
        return explain_error(gpu, LOG_WARNING, error);
    *trace_id = args.trace_id;
    return ROCPROFILER_STATUS_SUCCESS;
}

void driver_unreserve(const rocprofiler_agent_t *gpu, uint32_t trace_id)
{
    struct kfd_ioctl_pc_sample_args args = {
        .op = KFD_IOCTL_PCS_OP_DESTROY, .gpu_id = gpu->gpu_id, .trace_id = trace_id};
    kfd_request(AMDKFD_IOC_PC_SAMPLE, &args);
}
