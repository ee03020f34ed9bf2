// Contexts, tools that finish early, names, and the statuses for bad arguments.
#include "recording.h"

#include <string.h>

static void ignore_event(rocprofiler_callback_tracing_record_t record,
                         rocprofiler_user_data_t *user_data, void *data)
{
    (void)record, (void)user_data, (void)data;
}

static void ignore_batch(rocprofiler_context_id_t context, rocprofiler_buffer_id_t buffer,
                         rocprofiler_record_header_t **headers, size_t count, void *data,
                         uint64_t drop_count)
{
    (void)context, (void)buffer, (void)headers, (void)count, (void)data, (void)drop_count;
}

static struct {
    rocprofiler_client_id_t *client;
    rocprofiler_client_finalize_t finish;
    struct recording *recording;
    int configured, finalised, initialised_status, finalised_status, priority;
    size_t records_at_finaliser;
} tool;

static int initialise(rocprofiler_client_finalize_t finish, void *data)
{
    assert_ptr_equal(data, &tool);
    tool.finish = finish;
    OK(rocprofiler_is_initialized(&tool.initialised_status));
    tool.recording = recording_start(LARGE, LARGE, LOSSLESS);
    return 1;
}

static void finalise(void *data)
{
    assert_ptr_equal(data, &tool);
    tool.finalised++;
    OK(rocprofiler_is_finalized(&tool.finalised_status));
    tool.records_at_finaliser = tool.recording->records.count;
    OK(rocprofiler_stop_context(tool.recording->context));
    OK(rocprofiler_flush_buffer(tool.recording->buffer));
    tool.finish(*tool.client);
}

static rocprofiler_tool_configure_result_t *configure(uint32_t version, const char *version_text,
                                                      uint32_t priority,
                                                      rocprofiler_client_id_t *client)
{
    assert_int_equal(version, 10000);
    assert_string_equal(version_text, "1.0.0");
    tool.configured++;
    tool.priority = priority;
    tool.client = client;
    static rocprofiler_tool_configure_result_t result = {sizeof result, initialise, finalise,
                                                         &tool};
    return &result;
}

static void a_forced_tool_starts_once_and_may_finish_early_once(void)
{
    int status;
    OK(rocprofiler_is_initialized(&status));
    assert_int_equal(status, 0);
    OK(rocprofiler_force_configure(configure));
    OK(rocprofiler_force_configure(configure));
    OK(rocprofiler_force_configure(NULL));
    OK(rocprofiler_is_initialized(&status));
    assert_int_equal(status, 1);
    assert_int_equal(tool.initialised_status, -1);
    assert_int_equal(tool.configured, 1);
    assert_int_equal(tool.priority, 0);

    make_marks(5);
    OK(rocprofiler_is_finalized(&status));
    assert_int_equal(status, 0);
    tool.finish(*tool.client);
    tool.finish(*tool.client);
    make_marks(5);
    assert_int_equal(tool.finalised, 1);
    assert_int_equal(tool.records_at_finaliser, 5);
    GIVES(rocprofiler_start_context(tool.recording->context), FINALIZED);
    assert_int_equal(recording_finish(tool.recording), 5);

    assert_int_equal(tool.finalised_status, -1);
    OK(rocprofiler_is_finalized(&status));
    assert_int_equal(status, 1);
    GIVES(rocprofiler_force_configure(configure), FINALIZED);
    assert_int_equal(tool.configured, 1);
}

static struct {
    rocprofiler_context_id_t context;
    int asked, initialised;
} shy;

static int initialise_shy(rocprofiler_client_finalize_t finish, void *data)
{
    (void)finish, (void)data;
    return shy.initialised++;
}

static rocprofiler_tool_configure_result_t *decline_once(uint32_t version, const char *version_text,
                                                         uint32_t priority,
                                                         rocprofiler_client_id_t *client)
{
    (void)version, (void)version_text, (void)priority, (void)client;
    static rocprofiler_tool_configure_result_t result = {sizeof result, initialise_shy, NULL, NULL};
    if (shy.asked++)
        return &result;
    shy.context = new_context();
    OK(rocprofiler_start_context(shy.context));
    return NULL;
}

static void a_tool_that_stays_out_leaves_nothing_running_and_may_be_forced_later(void)
{
    int status;
    OK(rocprofiler_force_configure(decline_once));
    OK(rocprofiler_context_is_active(shy.context, &status));
    assert_false(status);
    OK(rocprofiler_force_configure(NULL));
    assert_int_equal(shy.asked, 1);

    OK(rocprofiler_force_configure(decline_once));
    OK(rocprofiler_force_configure(decline_once));
    assert_int_equal(shy.asked, 2);
    assert_int_equal(shy.initialised, 1);
    OK(rocprofiler_is_finalized(&status));
    assert_int_equal(status, 0);
}

static void *leave_two_ranges_open(void *unused)
{
    roctxRangePushA("outer");
    roctxRangePushA("inner");
    return unused;
}

static void the_ids_of_ranges_that_end_with_their_thread_are_retired(void)
{
    struct recording *recording = recording_start(LARGE, LARGE, LOSSLESS);
    recording_add(recording, RANGES);
    recording_add(recording, RETIREMENTS);
    on_threads(1, leave_two_ranges_open, NULL);
    size_t calls = 2, ranges = 2, retired = 0;
    assert_int_equal(recording_finish(recording), calls + calls + ranges);
    for (size_t i = 0; i < recording->records.count; i++)
        retired += recording->records.items[i].kind == RETIREMENTS;
    assert_int_equal(retired, calls + ranges);
}

static void a_context_records_only_while_it_is_started(void)
{
    struct recording *recording = recording_start(LARGE, LARGE, LOSSLESS);
    int active;
    for (int round = 0; round < 1000; round++) {
        OK(rocprofiler_start_context(recording->context));
        OK(rocprofiler_context_is_active(recording->context, &active));
        assert_true(active);
        make_marks(2);
        OK(rocprofiler_stop_context(recording->context));
        OK(rocprofiler_context_is_active(recording->context, &active));
        assert_false(active);
        make_marks(3);
    }
    assert_int_equal(recording_finish(recording), 2000);
}

static void a_hundred_contexts_each_get_every_record_under_one_id(void)
{
    struct recording *recordings[100];
    for (size_t i = 0; i < COUNT_OF(recordings); i++)
        recordings[i] = recording_start(LARGE, LARGE, LOSSLESS);
    make_marks(3);
    for (size_t i = 0; i < COUNT_OF(recordings); i++) {
        assert_int_equal(recording_finish(recordings[i]), 3);
        assert_memory_equal(recordings[i]->records.items, recordings[0]->records.items,
                            3 * RECORD_SIZE);
    }
}

static void bad_handles_and_arguments_get_their_statuses(void)
{
    rocprofiler_context_id_t context = new_context(), none = {0}, unknown = {1u << 30};
    rocprofiler_buffer_id_t buffer, no_buffer = {0};
    int answer = 1;
    GIVES(rocprofiler_create_context(NULL), INVALID_ARGUMENT);
    GIVES(rocprofiler_create_context(&context), CONTEXT_ID_NOT_ZERO);
    GIVES(rocprofiler_start_context(none), CONTEXT_NOT_FOUND);
    GIVES(rocprofiler_stop_context(unknown), CONTEXT_NOT_FOUND);
    GIVES(rocprofiler_context_is_valid(unknown, &answer), CONTEXT_NOT_FOUND);
    assert_false(answer);
    OK(rocprofiler_stop_context(context));

    GIVES(rocprofiler_create_buffer(none, 64, 0, LOSSLESS, ignore_batch, NULL, &buffer),
          CONTEXT_NOT_FOUND);
    GIVES(rocprofiler_create_buffer(context, 64, 65, LOSSLESS, ignore_batch, NULL, &buffer),
          INVALID_ARGUMENT);
    GIVES(rocprofiler_create_buffer(context, 64, 0, 0, ignore_batch, NULL, &buffer),
          INVALID_ARGUMENT);
    GIVES(rocprofiler_create_buffer(context, 64, 0, DISCARD, NULL, NULL, &buffer),
          INVALID_ARGUMENT);
    GIVES(rocprofiler_create_buffer(context, SIZE_MAX, 0, DISCARD, ignore_batch, NULL, &buffer),
          OUT_OF_RESOURCES);
    OK(rocprofiler_create_buffer(context, 64, 64, DISCARD, ignore_batch, NULL, &buffer));
    GIVES(rocprofiler_destroy_buffer(no_buffer), BUFFER_NOT_FOUND);
    GIVES(rocprofiler_assign_callback_thread(buffer, (rocprofiler_callback_thread_t){99}),
          THREAD_NOT_FOUND);

    rocprofiler_tracing_operation_t beyond = ROCPROFILER_MARKER_CORE_API_ID_LAST, negative = -1;
    __auto_type add = rocprofiler_configure_buffer_tracing_service;
    GIVES(add(context, MARKS, NULL, 0, no_buffer), BUFFER_NOT_FOUND);
    GIVES(add(context, ROCPROFILER_BUFFER_TRACING_NONE, NULL, 0, buffer), KIND_NOT_FOUND);
    GIVES(add(context, ROCPROFILER_BUFFER_TRACING_HIP_GRAPH + 1, NULL, 0, buffer), KIND_NOT_FOUND);
    GIVES(add(context, MARKS, &beyond, 1, buffer), OPERATION_NOT_FOUND);
    GIVES(add(context, MARKS, &negative, 1, buffer), OPERATION_NOT_FOUND);
    GIVES(add(context, MARKS, NULL, 1, buffer), INVALID_ARGUMENT);
    OK(add(context, MARKS, NULL, 0, buffer));
    GIVES(add(context, MARKS, NULL, 0, buffer), SERVICE_ALREADY_CONFIGURED);
    GIVES(rocprofiler_configure_callback_tracing_service(context, -1, NULL, 0, ignore_event, NULL),
          KIND_NOT_FOUND);
    GIVES(rocprofiler_push_external_correlation_id(context, 0, (rocprofiler_user_data_t){1}),
          INVALID_ARGUMENT);
}

static int count_operation(rocprofiler_buffer_tracing_kind_t kind,
                           rocprofiler_tracing_operation_t operation, void *count)
{
    const char *name;
    uint64_t length;
    OK(rocprofiler_query_buffer_tracing_kind_operation_name(kind, operation, &name, &length));
    assert_int_equal(length, strlen(name));
    assert_int_equal(operation, (*(int *)count)++);
    return 0;
}

static int operations_in(rocprofiler_buffer_tracing_kind_t kind)
{
    int count = 0;
    OK(rocprofiler_iterate_buffer_tracing_kind_operations(kind, count_operation, &count));
    return count;
}

// The numbers are those of ROCprofiler-SDK 1.0.0.
static void kinds_and_operations_have_their_names_and_numbers(void)
{
    assert_int_equal(operations_in(ROCPROFILER_BUFFER_TRACING_HIP_RUNTIME_API), 477);
    assert_int_equal(operations_in(ROCPROFILER_BUFFER_TRACING_HSA_CORE_API), 125);
    assert_int_equal(operations_in(ROCPROFILER_BUFFER_TRACING_HSA_AMD_EXT_API), 74);
    const char *name;
    OK(rocprofiler_query_buffer_tracing_kind_name(11, &name, NULL));
    assert_string_equal(name, "KERNEL_DISPATCH");
    OK(rocprofiler_query_callback_tracing_kind_name(10, &name, NULL));
    assert_string_equal(name, "CODE_OBJECT");
    OK(rocprofiler_query_callback_tracing_kind_operation_name(5, 214, &name, NULL));
    assert_string_equal(name, "hipLaunchKernel");
    OK(rocprofiler_query_buffer_tracing_kind_operation_name(10, 2, &name, NULL));
    assert_string_equal(name, "MEMORY_COPY_HOST_TO_DEVICE");
    GIVES(rocprofiler_query_buffer_tracing_kind_operation_name(10, 5, &name, NULL),
          OPERATION_NOT_FOUND);
}

static void every_status_has_a_name_and_an_explanation(void)
{
    for (int status = 0; status < ROCPROFILER_STATUS_LAST; status++) {
        assert_non_null(rocprofiler_get_status_name(status));
        assert_non_null(rocprofiler_get_status_string(status));
    }
    assert_string_equal(rocprofiler_get_status_name(14), "ROCPROFILER_STATUS_ERROR_BUFFER_BUSY");
    assert_null(rocprofiler_get_status_name(ROCPROFILER_STATUS_LAST));
}

static void the_version_is_given_whole_and_in_parts(void)
{
    uint32_t major = 9, minor = 9, patch = 9;
    OK(rocprofiler_get_version(&major, NULL, NULL));
    OK(rocprofiler_get_version(NULL, &minor, &patch));
    assert_true(major == 1 && minor == 0 && patch == 0);
    rocprofiler_version_triplet_t whole = {9, 9, 9};
    OK(rocprofiler_get_version_triplet(&whole));
    assert_true(whole.major == 1 && whole.minor == 0 && whole.patch == 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_forced_tool_starts_once_and_may_finish_early_once),
        TEST(a_tool_that_stays_out_leaves_nothing_running_and_may_be_forced_later),
        TEST(the_ids_of_ranges_that_end_with_their_thread_are_retired),
        TEST(a_context_records_only_while_it_is_started),
        TEST(a_hundred_contexts_each_get_every_record_under_one_id),
        TEST(bad_handles_and_arguments_get_their_statuses),
        TEST(kinds_and_operations_have_their_names_and_numbers),
        TEST(every_status_has_a_name_and_an_explanation),
        TEST(the_version_is_given_whole_and_in_parts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
