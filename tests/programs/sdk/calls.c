// Calls through each table of HSA and ROCTx, checked in both forms by the program that makes them.
#include "observer.h"
#include "rig.h"

#include <hsa/hsa_ext_finalize.h>
#include <hsa/hsa_ext_image.h>
#include <rocprofiler-sdk-roctx/roctx.h>

#include <dirent.h>
#include <dlfcn.h>

#define CHECK_TEXT(actual, expected) \
    (strcmp(actual, expected) ? check_failed(__FILE__, __LINE__, actual, 0, 0) : (void)0)
#define APPEND(text, ...) snprintf((text) + strlen(text), sizeof(text) - strlen(text), __VA_ARGS__)

// All operations, or the one that is given.
#define TRACE(kind) \
    trace(ROCPROFILER_CALLBACK_TRACING_##kind, ROCPROFILER_BUFFER_TRACING_##kind, -1)
#define TRACE_ONLY(kind, function)                                                \
    trace(ROCPROFILER_CALLBACK_TRACING_##kind, ROCPROFILER_BUFFER_TRACING_##kind, \
          ROCPROFILER_##kind##_ID_##function)

static rocprofiler_context_id_t context;
static rocprofiler_buffer_id_t buffer;

// A line for each call: "id kind operation". The details are its arguments, as they are at EXIT.
static char called[4096], recorded[4096], details[4096], expected[4096];
static struct {
    uint64_t entered, left;
} times[32]; // by id

static int add_argument(rocprofiler_callback_tracing_kind_t kind,
                        rocprofiler_tracing_operation_t operation, uint32_t number,
                        const void *address, int32_t indirection, const char *type,
                        const char *name, const char *value, int32_t followed, void *data)
{
    (void)kind, (void)operation, (void)address, (void)indirection, (void)type, (void)followed;
    (void)data;
    APPEND(details, "%s%s=%s", number ? " " : "", name, value);
    return 0;
}

static void on_call(rocprofiler_callback_tracing_record_t record,
                    rocprofiler_user_data_t *user_data, void *data)
{
    (void)data;
    uint64_t id = record.correlation_id.internal;
    CHECK(id < sizeof times / sizeof *times);
    CHECK_EQUAL(record.thread_id, getpid());
    if (record.phase == ROCPROFILER_CALLBACK_PHASE_ENTER) {
        SDK(rocprofiler_get_timestamp(&times[id].entered));
        user_data->value = id;
        return;
    }
    SDK(rocprofiler_get_timestamp(&times[id].left));
    CHECK_EQUAL(user_data->value, id);
    const char *kind, *operation;
    SDK(rocprofiler_query_callback_tracing_kind_name(record.kind, &kind, NULL));
    SDK(rocprofiler_query_callback_tracing_kind_operation_name(record.kind, record.operation,
                                                               &operation, NULL));
    APPEND(called, "%d %s %s\n", (int)id, kind, operation);
    SDK(rocprofiler_iterate_callback_tracing_kind_operation_args(record, add_argument, 1, NULL));
    APPEND(details, "\n");
}

static void on_batch(rocprofiler_context_id_t from, rocprofiler_buffer_id_t source,
                     rocprofiler_record_header_t **headers, size_t count, void *data,
                     uint64_t drop_count)
{
    (void)from, (void)source, (void)data, (void)drop_count;
    enum {
        CLOCK_ERROR_NS = 1000
    };
    for (size_t i = 0; i < count; i++) {
        const call_record *call = headers[i]->payload;
        uint64_t id = call->correlation_id.internal;
        CHECK(call->size == sizeof *call && call->kind == headers[i]->kind);
        CHECK_EQUAL(call->thread_id, getpid());
        CHECK(times[id].entered <= call->start_timestamp + CLOCK_ERROR_NS);
        CHECK(call->start_timestamp <= call->end_timestamp);
        CHECK(call->end_timestamp <= times[id].left);
        const char *kind, *operation;
        SDK(rocprofiler_query_buffer_tracing_kind_name(call->kind, &kind, NULL));
        SDK(rocprofiler_query_buffer_tracing_kind_operation_name(call->kind, call->operation,
                                                                 &operation, NULL));
        APPEND(recorded, "%d %s %s\n", (int)id, kind, operation);
    }
}

static void trace(rocprofiler_callback_tracing_kind_t callback_kind,
                  rocprofiler_buffer_tracing_kind_t buffer_kind,
                  rocprofiler_tracing_operation_t only)
{
    if (!context.handle) {
        SDK(rocprofiler_create_context(&context));
        SDK(rocprofiler_create_buffer(context, 4096, 4096, ROCPROFILER_BUFFER_POLICY_LOSSLESS,
                                      on_batch, NULL, &buffer));
        SDK(rocprofiler_start_context(context));
    }
    SDK(rocprofiler_configure_callback_tracing_service(context, callback_kind, &only, only >= 0,
                                                       on_call, NULL));
    SDK(rocprofiler_configure_buffer_tracing_service(context, buffer_kind, &only, only >= 0,
                                                     buffer));
}

static void check_calls(const char *lines)
{
    SDK(rocprofiler_stop_context(context));
    SDK(rocprofiler_flush_buffer(buffer));
    CHECK_TEXT(called, lines);
    CHECK_TEXT(recorded, lines);
}

static const char *status_text;
static hsa_status_t image_status, finalizer_status;

// The runtime has no finalizer, and may refuse images; its tables have the functions all the same.
static void call_hsa(void)
{
    uint16_t major;
    uint32_t mask = 0;
    HSA(hsa_system_get_info(HSA_SYSTEM_INFO_VERSION_MAJOR, &major));
    HSA(hsa_status_string(HSA_STATUS_SUCCESS, &status_text));
    HSA(hsa_amd_profiling_async_copy_enable(false));
    CHECK(hsa_amd_memory_unlock(&major) != HSA_STATUS_ERROR_NOT_INITIALIZED);
    image_status =
        hsa_ext_image_get_capability((hsa_agent_t){0}, HSA_EXT_IMAGE_GEOMETRY_2D, NULL, &mask);
    CHECK(hsa_ext_sampler_destroy((hsa_agent_t){0}, (hsa_ext_sampler_t){7}));
    finalizer_status = hsa_ext_program_destroy((hsa_ext_program_t){8});
    CHECK(hsa_ext_program_get_info((hsa_ext_program_t){9}, HSA_EXT_PROGRAM_INFO_PROFILE, NULL));
}

static void each_of_hsas_four_tables_is_traced(void)
{
    HSA(hsa_init());
    call_hsa();
    hsa_status_t untraced_image = image_status, untraced_finalizer = finalizer_status;
    TRACE(HSA_CORE_API);
    TRACE_ONLY(HSA_AMD_EXT_API, hsa_amd_profiling_async_copy_enable);
    TRACE(HSA_IMAGE_EXT_API);
    TRACE(HSA_FINALIZE_EXT_API);
    call_hsa();
    check_calls("1 HSA_CORE_API hsa_system_get_info\n"
                "2 HSA_CORE_API hsa_status_string\n"
                "3 HSA_AMD_EXT_API hsa_amd_profiling_async_copy_enable\n"
                "4 HSA_IMAGE_EXT_API hsa_ext_image_get_capability\n"
                "5 HSA_IMAGE_EXT_API hsa_ext_sampler_destroy\n"
                "6 HSA_FINALIZE_EXT_API hsa_ext_program_destroy\n"
                "7 HSA_FINALIZE_EXT_API hsa_ext_program_get_info\n");
    CHECK(image_status == untraced_image && finalizer_status == untraced_finalizer);
    APPEND(expected,
           "status=HSA_STATUS_SUCCESS status_string=%s\n"
           "enable=0\n"
           "agent={handle=0} geometry=HSA_EXT_IMAGE_GEOMETRY_2D image_format=(null) "
           "capability_mask=0\n"
           "agent={handle=0} sampler={handle=7}\n"
           "program={handle=8}\n"
           "program={handle=9} attribute=HSA_EXT_PROGRAM_INFO_PROFILE value=(null)\n",
           status_text);
    CHECK_TEXT(strchr(details, '\n') + 1, expected);
}

static void hsas_operations_may_be_chosen(void)
{
    HSA(hsa_init());
    TRACE_ONLY(HSA_CORE_API, hsa_status_string);
    TRACE_ONLY(HSA_AMD_EXT_API, hsa_amd_memory_unlock);
    TRACE_ONLY(HSA_IMAGE_EXT_API, hsa_ext_sampler_destroy);
    TRACE_ONLY(HSA_FINALIZE_EXT_API, hsa_ext_program_get_info);
    call_hsa();
    check_calls("1 HSA_CORE_API hsa_status_string\n"
                "2 HSA_AMD_EXT_API hsa_amd_memory_unlock\n"
                "3 HSA_IMAGE_EXT_API hsa_ext_sampler_destroy\n"
                "4 HSA_FINALIZE_EXT_API hsa_ext_program_get_info\n");
}

static void call_roctx(void)
{
    CHECK_EQUAL(roctxProfilerPause(11), 0);
    roctxMarkA("paused"); // the SDK itself pauses nothing
    CHECK_EQUAL(roctxProfilerResume(12), 0);
    CHECK_EQUAL(roctxNameOsThread("main"), 0);
    CHECK_EQUAL(roctxNameHsaAgent("agent", &(hsa_agent_t){13}), 0);
    CHECK_EQUAL(roctxNameHipDevice("device", 3), 0);
    CHECK_EQUAL(roctxNameHipStream("stream", NULL), 0);
}

static void each_of_roctxs_three_tables_is_traced(void)
{
    TRACE(MARKER_CORE_API);
    TRACE(MARKER_CONTROL_API);
    TRACE(MARKER_NAME_API);
    call_roctx();
    check_calls("1 MARKER_CONTROL_API roctxProfilerPause\n"
                "2 MARKER_CORE_API roctxMarkA\n"
                "3 MARKER_CONTROL_API roctxProfilerResume\n"
                "4 MARKER_NAME_API roctxNameOsThread\n"
                "5 MARKER_NAME_API roctxNameHsaAgent\n"
                "6 MARKER_NAME_API roctxNameHipDevice\n"
                "7 MARKER_NAME_API roctxNameHipStream\n");
    CHECK_TEXT(details, "tid=11\nmessage=paused\ntid=12\nname=main\nname=agent agent={handle=13}\n"
                        "name=device device_id=3\nname=stream stream=(null)\n");
}

static void roctxs_operations_may_be_chosen(void)
{
    TRACE_ONLY(MARKER_CORE_API, roctxRangePop);
    TRACE_ONLY(MARKER_CONTROL_API, roctxProfilerResume);
    TRACE_ONLY(MARKER_NAME_API, roctxNameHipDevice);
    call_roctx();
    check_calls("1 MARKER_CONTROL_API roctxProfilerResume\n"
                "2 MARKER_NAME_API roctxNameHipDevice\n");
}

static uint64_t hsa_version;
static int tables_seen;

static void note_table(rocprofiler_intercept_table_t type, uint64_t version, uint64_t instance,
                       void **tables, uint64_t count, void *data)
{
    (void)instance, (void)tables, (void)count, (void)data;
    tables_seen |= (int)type;
    if (type == ROCPROFILER_HSA_TABLE)
        hsa_version = version;
}

// ROCm 5.2 has version 1.5 of the HSA runtime, and 6.3 has 1.14.
static void a_mask_of_0_brings_every_table_with_its_version(void)
{
    SDK(rocprofiler_at_intercept_table_registration(note_table, 0, NULL));
    HSA(hsa_init());
    CHECK_EQUAL(tables_seen, ROCPROFILER_HSA_TABLE | ROCPROFILER_MARKER_CORE_TABLE |
                                 ROCPROFILER_MARKER_CONTROL_TABLE | ROCPROFILER_MARKER_NAME_TABLE);
    CHECK_EQUAL(hsa_version / 10000, 1);
    CHECK(hsa_version / 100 % 100 >= (dlsym(RTLD_DEFAULT, "hsa_amd_vmem_map") ? 12 : 5));
}

static _Atomic int threads_announced, threads_made;

static void before_thread(rocprofiler_runtime_library_t library, void *data)
{
    CHECK(library == ROCPROFILER_LIBRARY && data == &threads_made);
    threads_announced++;
}

static void after_thread(rocprofiler_runtime_library_t library, void *data)
{
    CHECK(library == ROCPROFILER_LIBRARY && data == &threads_made);
    CHECK(++threads_made <= threads_announced);
}

static int count_sdk_threads(void)
{
    int count = 0;
    DIR *tasks = opendir("/proc/self/task");
    CHECK(tasks);
    for (struct dirent *task; (task = readdir(tasks));) {
        char path[300], name[32];
        snprintf(path, sizeof path, "/proc/self/task/%s/comm", task->d_name);
        FILE *file = fopen(path, "r");
        if (file) {
            count += fgets(name, sizeof name, file) && strstr(name, "rocprof-") == name;
            fclose(file);
        }
    }
    closedir(tasks);
    return count;
}

static void every_thread_of_the_sdks_is_announced(void)
{
    SDK(rocprofiler_at_internal_thread_create(before_thread, after_thread, 0, &threads_made));
    observe();
    rig_start();
    uint32_t *words = new_shared(4096);
    finish(launch(new_queue(0), "count", 1, 64, (struct kernel_arguments){.out = words}));
    hsa_signal_t done = new_signal(1);
    HSA(hsa_amd_memory_async_copy(new_vram(0, 4096), rig.gpus[0].agent, words, rig.host, 4096, 0,
                                  NULL, done));
    finish(done);
    flush();
    CHECK(threads_announced >= 3); // to collect, to complete the copy's signal, and to deliver
    AWAIT(threads_made == threads_announced && count_sdk_threads() == threads_made);
}

int main(int argc, char **argv)
{
    (void)argc;
    static const struct scenario scenarios[] = {
        SCENARIO(each_of_hsas_four_tables_is_traced),
        SCENARIO(hsas_operations_may_be_chosen),
        SCENARIO(each_of_roctxs_three_tables_is_traced),
        SCENARIO(roctxs_operations_may_be_chosen),
        SCENARIO(a_mask_of_0_brings_every_table_with_its_version),
        SCENARIO(every_thread_of_the_sdks_is_announced),
    };
    return RUN_SCENARIO(scenarios, argv);
}
