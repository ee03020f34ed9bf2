// What device counting asks of the driver and of each queue, so that all waves are counted.
#include "launching.h"

#include <dlfcn.h>
#include <errno.h>
#include <stdarg.h>

// From AMD's kfd_ioctl.h: _IOWR('K', 0x86) of 40 bytes. The software GPU's driver lacks it.
#define AMDKFD_IOC_PROFILER 0xc0284b86

// The mainline driver, from interface 1.23 on, has it as 0x28 and with no padding.
#define MAINLINE_PROFILER 0xc0284b28
#define AMDKFD_IOC_GET_VERSION 0x80084b01
static bool is_mainline;

struct profiler_request {
    uint32_t op, padding, gpu_id, lock, perfcount_enable;
};

enum {
    OP_PMC = 0,
    OP_VERSION = 2,
};

static struct profiler_request requests[2];
static size_t request_count;
static int refusal;

__attribute__((visibility("default"))) int ioctl(int fd, unsigned long command, ...)
{
    va_list arguments;
    va_start(arguments, command);
    struct profiler_request *request = va_arg(arguments, void *);
    va_end(arguments);
    if (is_mainline && command == AMDKFD_IOC_GET_VERSION) {
        memcpy(request, (uint32_t[]){1, 23}, 2 * sizeof(uint32_t));
        return 0;
    }
    if (command != (is_mainline ? MAINLINE_PROFILER : AMDKFD_IOC_PROFILER) ||
        (request->op != OP_PMC && request->op != OP_VERSION))
        return ((int (*)(int, unsigned long, ...))dlsym(RTLD_NEXT, "ioctl"))(fd, command, request);
    uint32_t *arguments_union = (uint32_t *)request + (is_mainline ? 1 : 2);
    if (request->op == OP_VERSION) {
        *arguments_union = 1;
        return 0;
    }
    CHECK(request_count < 2);
    requests[request_count++] = (struct profiler_request){OP_PMC, 0, arguments_union[0],
                                                          arguments_union[1], arguments_union[2]};
    errno = refusal;
    return refusal ? -1 : 0;
}

static void set_tally_config(rocprofiler_context_id_t context, rocprofiler_agent_id_t agent,
                             rocprofiler_device_counting_agent_cb_t set_config, void *unused)
{
    (void)unused;
    SDK(set_config(context, tally.configs[agent.handle != tally.gpus[0].handle]));
}

static void set_up(void)
{
    prepare_tally("SQ_WAVES");
    for (size_t gpu = 0; gpu < 2; gpu++)
        SDK(rocprofiler_configure_device_counting_service(
            tally.context, (rocprofiler_buffer_id_t){0}, tally.gpus[gpu], set_tally_config, NULL));
    rig_start();
}

static rocprofiler_status_t check_requests(rocprofiler_agent_version_t version, const void **agents,
                                           size_t count, void *unused)
{
    (void)version, (void)unused;
    CHECK_EQUAL(request_count, 2);
    const struct profiler_request *request = requests;
    for (size_t i = 0; i < count; i++) {
        const rocprofiler_agent_t *agent = agents[i];
        if (agent->type != ROCPROFILER_AGENT_TYPE_GPU)
            continue;
        CHECK_EQUAL(request->gpu_id, agent->gpu_id);
        CHECK(request->lock == 1 && request->perfcount_enable == 1);
        request++;
    }
    return ROCPROFILER_STATUS_SUCCESS;
}

static void start_twice_on(bool mainline, int answer)
{
    refusal = answer;
    set_up();
    is_mainline = mainline;
    CHECK_EQUAL(request_count, 0);
    for (int i = 0; i < 2; i++) {
        SDK(rocprofiler_start_context(tally.context));
        SDK(rocprofiler_stop_context(tally.context));
    }
    SDK(rocprofiler_query_available_agents(ROCPROFILER_AGENT_INFO_VERSION_0, check_requests,
                                           sizeof(rocprofiler_agent_t), NULL));
}

static void start_twice(int answer)
{
    start_twice_on(false, answer);
}

static void the_mainline_drivers_lock_is_asked_for_in_its_own_way(void)
{
    start_twice_on(true, 0);
}

static void each_gpus_lock_is_asked_for_once(void)
{
    start_twice(0);
}

static void a_lock_that_the_process_has_already_is_no_failure(void)
{
    start_twice(EALREADY);
}

static void counting_starts_though_another_profiler_has_the_lock(void)
{
    start_twice(EBUSY);
}

static void counting_starts_without_the_right_to_lock(void)
{
    start_twice(EPERM);
}

static void each_queue_is_enabled_once_in_each_life_of_the_runtime(void)
{
    set_up();
    for (int life = 0; life < 2; life++) {
        if (life)
            rig_start();
        for (unsigned i = 0; i < 4; i++) {
            hsa_queue_t *queue = new_queue(i % 2);
            CHECK_EQUAL(take_enable_flag(queue), 1);
            CHECK_EQUAL(take_enable_flag(queue), 0);
            HSA(hsa_queue_destroy(queue));
        }
        HSA(hsa_shut_down());
    }
}

int main(int argc, char **argv)
{
    (void)argc;
    static const struct scenario scenarios[] = {
        SCENARIO(each_gpus_lock_is_asked_for_once),
        SCENARIO(the_mainline_drivers_lock_is_asked_for_in_its_own_way),
        SCENARIO(a_lock_that_the_process_has_already_is_no_failure),
        SCENARIO(counting_starts_though_another_profiler_has_the_lock),
        SCENARIO(counting_starts_without_the_right_to_lock),
        SCENARIO(each_queue_is_enabled_once_in_each_life_of_the_runtime),
    };
    return RUN_SCENARIO(scenarios, argv);
}
