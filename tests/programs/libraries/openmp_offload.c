// Stands in for an OpenMP runtime, for the events that LLVM 14's does not report, or not in a
// sure order.
#include <rocprofiler-sdk/ompt.h>

#include <pthread.h>
#include <stdio.h>
#include <string.h>

#define REPORT(event, ...) \
    ((ompt_callback_##event##_t)callbacks[ompt_callback_##event])(__VA_ARGS__)
#define CODE ((const void *)0xc0de)

enum {
    DEVICE = 3,
    HOST = 4
};

static ompt_callback_t callbacks[ompt_callback_error + 1];

static ompt_set_result_t set_callback(ompt_callbacks_t event, ompt_callback_t callback)
{
    callbacks[event] = callback;
    return ompt_set_always;
}

static ompt_interface_fn_t look_up(const char *name)
{
    return strcmp(name, "ompt_set_callback") ? NULL : (ompt_interface_fn_t)set_callback;
}

static void print_state(void)
{
    int initialised, finalised;
    rocprofiler_ompt_is_initialized(&initialised);
    rocprofiler_ompt_is_finalized(&finalised);
    printf("program\tstate=%d %d\n", initialised, finalised);
}

static void offload(void)
{
    ompt_data_t task = {77}, target = {0};
    ompt_id_t first = 0, second = 0, kernel = 0;
    REPORT(target_emi, ompt_target, ompt_scope_begin, DEVICE, &task, NULL, &target, CODE);
    // Two transfers that overlap without nesting.
    for (ompt_scope_endpoint_t end = ompt_scope_begin; end <= ompt_scope_end; end++) {
        REPORT(target_data_op_emi, end, NULL, &target, &first, ompt_target_data_transfer_to_device,
               NULL, HOST, NULL, DEVICE, 100, CODE);
        REPORT(target_data_op_emi, end, NULL, &target, &second,
               ompt_target_data_transfer_from_device, NULL, DEVICE, NULL, HOST, 200, CODE);
    }
    REPORT(target_submit_emi, ompt_scope_beginend, &target, &kernel, 12);
    REPORT(target_emi, ompt_target, ompt_scope_end, DEVICE, &task, NULL, &target, CODE);
}

static ompt_data_t untied;

static void *resume_untied_task(void *unused)
{
    ompt_data_t implicit = {0};
    REPORT(task_schedule, &implicit, ompt_task_switch, &untied);
    REPORT(sync_region, ompt_sync_region_taskgroup, ompt_scope_end, NULL, &untied, CODE);
    REPORT(task_schedule, &untied, ompt_task_complete, &implicit);
    return unused;
}

// A group that begins in this thread and ends in another.
static void move_untied_task(void)
{
    ompt_data_t implicit = {0};
    pthread_t other;
    REPORT(task_create, &implicit, NULL, &untied, ompt_task_explicit | ompt_task_untied, 0, CODE);
    REPORT(task_schedule, &implicit, ompt_task_switch, &untied);
    REPORT(sync_region, ompt_sync_region_taskgroup, ompt_scope_begin, NULL, &untied, CODE);
    REPORT(task_schedule, &untied, ompt_task_switch, &implicit);
    REPORT(flush, NULL, CODE);
    if (!pthread_create(&other, NULL, resume_untied_task, NULL))
        pthread_join(other, NULL);
}

// With the argument "twice", a second runtime asks for the SDK at the end.
int main(int argc, char **argv)
{
    print_state();
    ompt_start_tool_result_t *tool = rocprofiler_ompt_start_tool(202011, "stand-in");
    if (!tool || !tool->initialize(look_up, HOST, &tool->tool_data))
        return 1;
    print_state();
    REPORT(device_initialize, DEVICE, "gfx90a", NULL, NULL, NULL);
    REPORT(device_load, DEVICE, "image.so", 64, NULL, 4096, NULL, NULL, 9);
    offload();
    REPORT(dispatch, NULL, NULL, ompt_dispatch_iteration, (ompt_data_t){5});
    REPORT(error, ompt_warning, "careful", strlen("careful"), CODE);
    REPORT(device_finalize, DEVICE);
    move_untied_task();
    tool->finalize(&tool->tool_data);
    print_state();
    return argc > 1 && !strcmp(argv[1], "twice") && rocprofiler_ompt_start_tool(202011, "another");
}
