// Scenarios: what a GPU offers, and each status. The test reads what they log.
#include "sampler.h"

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <sys/ioctl.h>

#define REFUSED(call, why) CHECK_EQUAL(call, ROCPROFILER_STATUS_ERROR_##why)

typedef rocprofiler_pc_sampling_configuration_t offer;

static rocprofiler_status_t take_only_offer(const offer *offers, size_t count, void *result)
{
    CHECK_EQUAL(count, 1);
    *(offer *)result = offers[0];
    return ROCPROFILER_STATUS_SUCCESS;
}

static rocprofiler_status_t query(const rocprofiler_agent_t *agent, offer *result)
{
    return rocprofiler_query_pc_sampling_agent_configurations(agent->id, take_only_offer, result);
}

static rocprofiler_status_t ask(int method, int unit, uint64_t interval)
{
    return rocprofiler_configure_pc_sampling_service(tool.context, tool.gpus[0]->id, method, unit,
                                                     interval, tool.buffer, 0);
}

static void the_agent_lists_what_the_driver_offers(void)
{
    tool_create();
    offer offered;
    SDK(query(tool.gpus[0], &offered));
    CHECK_EQUAL(offered.size, sizeof offered);
    CHECK_EQUAL(tool.gpus[0]->num_pc_sampling_configs, 1);
    const struct rocprofiler_pc_sampling_configuration_s *listed =
        tool.gpus[0]->pc_sampling_configs;
    CHECK(listed->method == HOST_TRAP && offered.method == HOST_TRAP);
    CHECK(listed->unit == TIME && offered.unit == TIME);
    CHECK_EQUAL(listed->min_interval, offered.min_interval);
    CHECK_EQUAL(listed->max_interval, offered.max_interval);
    CHECK_EQUAL(listed->flags, offered.flags);
    CHECK_EQUAL(tool.cpu->num_pc_sampling_configs, 0);
    REFUSED(query(tool.cpu, &offered), NOT_AVAILABLE);
}

static void unknown_ids(void)
{
    tool_create();
    rocprofiler_agent_id_t gpu = tool.gpus[0]->id;
    REFUSED(rocprofiler_configure_pc_sampling_service((rocprofiler_context_id_t){99}, gpu,
                                                      HOST_TRAP, TIME, 1, tool.buffer, 0),
            CONTEXT_NOT_FOUND);
    REFUSED(rocprofiler_configure_pc_sampling_service(tool.context, (rocprofiler_agent_id_t){99},
                                                      HOST_TRAP, TIME, 1, tool.buffer, 0),
            AGENT_NOT_FOUND);
    REFUSED(rocprofiler_configure_pc_sampling_service(tool.context, gpu, HOST_TRAP, TIME, 1,
                                                      (rocprofiler_buffer_id_t){99}, 0),
            BUFFER_NOT_FOUND);
}

static void a_cpu(void)
{
    tool_create();
    REFUSED(rocprofiler_configure_pc_sampling_service(tool.context, *tool.cpu, HOST_TRAP, TIME, 1,
                                                      tool.buffer),
            NOT_AVAILABLE);
}

static void no_such_method(void)
{
    tool_create();
    REFUSED(ask(ROCPROFILER_PC_SAMPLING_METHOD_LAST, TIME, 1), INVALID_ARGUMENT);
    REFUSED(ask(HOST_TRAP, ROCPROFILER_PC_SAMPLING_UNIT_NONE, 1), INVALID_ARGUMENT);
}

static void an_interval_out_of_range(void)
{
    tool_create();
    REFUSED(ask(HOST_TRAP, TIME, 0), INVALID_ARGUMENT);
    SDK(ask(HOST_TRAP, TIME, 1));
}

static void a_unit_that_is_not_offered(void)
{
    tool_create();
    REFUSED(ask(HOST_TRAP, ROCPROFILER_PC_SAMPLING_UNIT_CYCLES, 1024), NOT_AVAILABLE);
}

static void a_method_that_is_not_offered(void)
{
    tool_create();
    REFUSED(
        ask(ROCPROFILER_PC_SAMPLING_METHOD_STOCHASTIC, ROCPROFILER_PC_SAMPLING_UNIT_CYCLES, 1024),
        NOT_AVAILABLE);
}

struct arguments {
    void *info;
    uint32_t count, operation, gpu_id, trace_id, flags, version;
};

#define AMDKFD_IOC_PC_SAMPLE _IOWR('K', 0x85, struct arguments)

// Ways in which the driver is made to look different.
static int driver_error;
static bool driver_is_early;

__attribute__((visibility("default"))) int ioctl(int fd, unsigned long request, ...)
{
    va_list list;
    va_start(list, request);
    struct arguments *arguments = va_arg(list, void *);
    va_end(list);
    if (request == AMDKFD_IOC_PC_SAMPLE && driver_error) {
        errno = driver_error;
        return -1;
    }
    int result = ((__typeof__(ioctl) *)dlsym(RTLD_NEXT, "ioctl"))(fd, request, arguments);
    if (request == AMDKFD_IOC_PC_SAMPLE && driver_is_early)
        arguments->version = 0;
    return result;
}

static void a_driver_without_sampling(void)
{
    tool_create();
    offer offered;
    driver_error = ENOTTY;
    REFUSED(query(tool.gpus[0], &offered), INCOMPATIBLE_KERNEL);
    REFUSED(tool_configure(0), INCOMPATIBLE_KERNEL);
    driver_error = EINVAL;
    REFUSED(tool_configure(0), INCOMPATIBLE_KERNEL);
}

static void an_unsafe_driver(void)
{
    tool_create();
    driver_is_early = true;
    REFUSED(tool_configure(0), INCOMPATIBLE_KERNEL);
}

static void a_debugger(void)
{
    tool_create();
    driver_error = EBUSY;
    REFUSED(tool_configure(0), NOT_AVAILABLE);
    driver_error = 0;
    SDK(tool_configure(0));
}

// As another process would: host trap, in microseconds.
static void reserve_with_the_driver(uint64_t interval)
{
    struct {
        uint64_t interval, minimum, maximum, flags;
        uint32_t method, type;
    } info = {.interval = interval, .method = 1};
    struct arguments create = {
        .info = &info, .count = 1, .operation = 1, .gpu_id = tool.gpus[0]->gpu_id};
    CHECK_EQUAL(ioctl(open("/dev/kfd", O_RDWR), AMDKFD_IOC_PC_SAMPLE, &create), 0);
}

static void a_busy_gpu(void)
{
    tool_create();
    reserve_with_the_driver(77);
    REFUSED(ask(HOST_TRAP, TIME, 10), NOT_AVAILABLE);
    offer offered;
    SDK(query(tool.gpus[0], &offered));
    CHECK(offered.min_interval == 77 && offered.max_interval == 77);
    SDK(ask(HOST_TRAP, TIME, 77));
}

static void a_second_configuration(void)
{
    tool_create();
    SDK(tool_configure(0));
    REFUSED(tool_configure(0), SERVICE_ALREADY_CONFIGURED);
}

static void a_second_context(void)
{
    tool_create();
    SDK(tool_configure(0));
    tool.context.handle = 0;
    SDK(rocprofiler_create_context(&tool.context));
    CHECK_EQUAL(tool_configure(0), ROCPROFILER_STATUS_ERROR);
    SDK(tool_configure(1));
}

static void choose_nothing(rocprofiler_dispatch_counting_service_data_t dispatch,
                           rocprofiler_counter_config_id_t *config,
                           rocprofiler_user_data_t *user_data, void *data)
{
    (void)dispatch, (void)config, (void)user_data, (void)data;
}

static rocprofiler_status_t count_dispatches(void)
{
    return rocprofiler_configure_buffer_dispatch_counting_service(tool.context, tool.buffer,
                                                                  choose_nothing, NULL);
}

static void counters_in_the_context(void)
{
    tool_create();
    SDK(count_dispatches());
    REFUSED(tool_configure(0), CONTEXT_CONFLICT);
    tool.context.handle = 0;
    SDK(rocprofiler_create_context(&tool.context));
    SDK(ask(HOST_TRAP, TIME, 123)); // so the refusal left no reservation behind
    REFUSED(count_dispatches(), CONTEXT_CONFLICT);
}

static void a_runtime_without_sampling(void)
{
    tool_create();
    start_runtime();
    offer offered;
    REFUSED(query(tool.gpus[0], &offered), NOT_AVAILABLE);
    REFUSED(tool_configure(0), NOT_AVAILABLE);
}

static void an_old_runtime_that_has_not_started(void)
{
    tool_create();
    REFUSED(tool_configure(0), NOT_AVAILABLE);
}

static void a_runtime_that_turns_out_to_lack_it(void)
{
    start_sampling();
    finish(launch_work(new_queue(0), "first", 1, 10, WITH_SIGNAL)->signal);
    CHECK_EQUAL(incident("PC_SAMPLER_REFUSED"), 1);
}

int main(int argc, char **argv)
{
    (void)argc;
    static const struct scenario scenarios[] = {
        SCENARIO(the_agent_lists_what_the_driver_offers),
        SCENARIO(unknown_ids),
        SCENARIO(a_cpu),
        SCENARIO(no_such_method),
        SCENARIO(an_interval_out_of_range),
        SCENARIO(a_unit_that_is_not_offered),
        SCENARIO(a_method_that_is_not_offered),
        SCENARIO(a_driver_without_sampling),
        SCENARIO(an_unsafe_driver),
        SCENARIO(a_debugger),
        SCENARIO(a_busy_gpu),
        SCENARIO(a_second_configuration),
        SCENARIO(a_second_context),
        SCENARIO(counters_in_the_context),
        SCENARIO(a_runtime_without_sampling),
        SCENARIO(an_old_runtime_that_has_not_started),
        SCENARIO(a_runtime_that_turns_out_to_lack_it),
    };
    return RUN_SCENARIO(scenarios, argv);
}
