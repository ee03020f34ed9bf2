// Each GPU has a configuration for each of its passes. With more than one, launches take them in
// turn: the GPU's launches if the user made the groups, and otherwise each kernel's, so that no
// rhythm of the program can keep a counter from a kernel.
#include "recorder/counting.h"

#include "base/hash.h"
#include "base/log.h"
#include "base/map.h"
#include "journal/format.h"
#include "journal/settings.h"
#include "recorder/counter_plan/passes.h"
#include "recorder/description.h"
#include "recorder/kernel_table.h"
#include "recorder/launches.h"
#include "recorder/listening.h"

#include <rocprofiler/rocprofiler.h>

#include <errno.h>
#include <pthread.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

struct gpu {
    ARRAY_OF(rocprofiler_counter_config_id_t) configs;
    uint64_t counted;
};

// Set before the first launch.
static struct map gpus; // by handle
static uint64_t interval = 1;
static bool is_configured, rotates_by_gpu, is_one_of_several_runs;

// It also guards the counts in `gpus`.
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static struct kernel_table kernels;
static struct map alike_launches; // how many were counted, by a hash of their kernel, GPU and sizes

__attribute__((format(printf, 1, 2))) static void warn(const char *format, ...)
{
    char *text;
    va_list arguments;
    va_start(arguments, format);
    int length = vasprintf(&text, format, arguments);
    va_end(arguments);
    if (length < 0)
        return;
    log_warning("%s", text);
    free(text);
}

void counting_learn_kernel(const rocprofiler_callback_tracing_record_t *record)
{
    if (!is_configured)
        return;
    pthread_mutex_lock(&lock);
    kernel_table_learn(&kernels, record);
    pthread_mutex_unlock(&lock);
}

// Dispatch ids depend on how threads race; this number does not.
static uint64_t number_among_alike(const struct known_kernel *kernel,
                                   const rocprofiler_kernel_dispatch_info_t *info)
{
    const uint64_t traits[] = {kernel->symbol_hash, info->agent_id.handle,
                               hash_bytes(&info->grid_size, sizeof info->grid_size),
                               hash_bytes(&info->workgroup_size, sizeof info->workgroup_size),
                               info->group_segment_size};
    uint64_t key = hash_bytes(traits, sizeof traits);
    uintptr_t number = (uintptr_t)map_get(&alike_launches, key) + 1;
    return map_put(&alike_launches, key, (void *)number) ? number : 0;
}

static void choose(rocprofiler_dispatch_counting_service_data_t dispatch,
                   rocprofiler_counter_config_id_t *config, rocprofiler_user_data_t *user_data,
                   void *unused)
{
    (void)unused;
    const rocprofiler_kernel_dispatch_info_t *info = &dispatch.dispatch_info;
    struct gpu *gpu = map_get(&gpus, info->agent_id.handle);
    // The kernel has no record until it ends, and commands must reach the process before that.
    if (!gpu || !gpu->configs.count || !listening_begin())
        return;
    int saved_errno = errno;
    rocprofiler_thread_id_t thread_id = launches_thread_of(dispatch.correlation_id.internal);
    pthread_mutex_lock(&lock);
    const struct known_kernel *kernel = kernel_table_take_launch(&kernels, info->kernel_id);
    if (kernel) {
        uint64_t turn = rotates_by_gpu ? gpu->counted++ : kernel->taken - 1;
        uint64_t number = is_one_of_several_runs ? number_among_alike(kernel, info) : 0;
        *config = gpu->configs.items[turn / interval % gpu->configs.count];
        user_data->value = number << JOURNAL_THREAD_ID_BITS | thread_id;
    }
    pthread_mutex_unlock(&lock);
    errno = saved_errno;
}

static bool add_gpu(const struct gpu_passes *plan, counter_array *described,
                    struct note_buffer *notes)
{
    struct gpu *gpu = calloc(1, sizeof *gpu);
    if (!gpu || !map_put(&gpus, plan->gpu->id.handle, gpu)) {
        free(gpu);
        return false;
    }
    for (size_t pass = 0; pass < plan->passes.count; pass++) {
        const counter_array *counters = &plan->passes.items[pass];
        rocprofiler_counter_config_id_t config = {0};
        rocprofiler_status_t status = rocprofiler_create_counter_config(
            plan->gpu->id, counters->items, counters->count, &config);
        if (status) {
            log_error("cannot count %s on GPU %d: %s", counter_name(counters->items[0]),
                      plan->gpu->logical_node_type_id, counter_failure(status));
            continue;
        }
        if (!array_append(&gpu->configs, config))
            return false;
        for (size_t i = 0; i < counters->count; i++) {
            if (counters_hold(described, counters->items[i]))
                continue;
            describe_counter(notes, counters->items[i]);
            if (!array_append(described, counters->items[i]))
                return false;
        }
        describe_counter_pass(notes, plan->gpu->id, gpu->configs.count, counters->items,
                              counters->count);
    }
    return true;
}

static bool read_settings(struct counter_request *request)
{
    char problem[FILTER_PROBLEM_MAX];
    if (!kernel_filter_read(&kernels.filter, problem)) {
        log_warning("%s", problem);
        return false;
    }
    const char *text = setting_text(GROUP_INTERVAL_VARIABLE);
    if (text && (!setting_parse_count(text, &interval) || !interval)) {
        log_warning(GROUP_INTERVAL_VARIABLE " must be a number from 1, not \"%s\"", text);
        return false;
    }
    rotates_by_gpu = settings_name_groups();
    is_one_of_several_runs = setting_text(COUNTER_PASS_VARIABLE);
    return load_extra_counters(warn) && request_add_settings(request, warn);
}

void counting_configure(rocprofiler_context_id_t context, rocprofiler_buffer_id_t buffer,
                        struct note_buffer *notes)
{
    struct counter_request request = {0};
    counter_plan plan = {0};
    counter_array described = {0};
    bool ok = read_settings(&request) && passes_plan(&plan, &request, warn);
    for (size_t i = 0; ok && i < plan.count; i++)
        ok = add_gpu(&plan.items[i], &described, notes);
    if (!ok) {
        log_error("no counters are collected");
    } else if (described.count) {
        rocprofiler_status_t status = launches_follow(context);
        if (!status)
            status = rocprofiler_configure_buffer_dispatch_counting_service(context, buffer, choose,
                                                                            NULL);
        if (status)
            log_error("cannot collect counters: %s", rocprofiler_get_status_string(status));
        describe_counting(notes, rotates_by_gpu ? "gpu" : "kernel", interval);
        is_configured = !status;
    }
    array_free(&described);
    passes_free(&plan);
    request_free(&request);
}

void counting_after_fork(void)
{
    lock = (pthread_mutex_t)PTHREAD_MUTEX_INITIALIZER;
}
