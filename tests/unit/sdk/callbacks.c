// Tracing by callback, ranges, and correlation ids of both sorts.
#include "recording.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#define ENTER ROCPROFILER_CALLBACK_PHASE_ENTER
#define EXIT ROCPROFILER_CALLBACK_PHASE_EXIT
#define CORE_CALLS ROCPROFILER_CALLBACK_TRACING_MARKER_CORE_API
#define WHOLE_RANGES ROCPROFILER_CALLBACK_TRACING_MARKER_CORE_RANGE_API

struct sighting {
    rocprofiler_callback_tracing_record_t record;
    uint64_t user_data;
    int result;
    char arguments[128];
};

static struct sighting seen[32];
static size_t seen_count;
static rocprofiler_context_id_t watching;
static void (*at_enter)(void);

static int append_argument(rocprofiler_callback_tracing_kind_t kind,
                           rocprofiler_tracing_operation_t operation, uint32_t position,
                           const void *const address, int32_t indirection, const char *type,
                           const char *name, const char *value, int32_t dereferences, void *text)
{
    (void)kind, (void)operation, (void)address;
    size_t length = strlen(text);
    snprintf((char *)text + length, sizeof seen->arguments - length, "%u:%s %s=%s(%d,%d);",
             position, type, name, value, indirection, dereferences);
    return 0;
}

static void on_event(rocprofiler_callback_tracing_record_t record,
                     rocprofiler_user_data_t *user_data, void *data)
{
    assert_ptr_equal(data, seen);
    assert_true(seen_count < COUNT_OF(seen));
    const rocprofiler_callback_tracing_marker_api_data_t *payload = record.payload;
    struct sighting *sighting = &seen[seen_count++];
    *sighting = (struct sighting){record, user_data->value, payload->retval.int32_t_retval, ""};
    OK(rocprofiler_iterate_callback_tracing_kind_operation_args(record, append_argument, 1,
                                                                sighting->arguments));
    user_data->value = 1000 + seen_count;
    errno = EDOM;
    if (at_enter && record.phase == ENTER)
        at_enter();
}

static void watch(rocprofiler_callback_tracing_kind_t kind,
                  const rocprofiler_tracing_operation_t *operations, size_t count)
{
    if (watching.handle)
        OK(rocprofiler_stop_context(watching));
    seen_count = 0;
    at_enter = NULL;
    watching = new_context();
    OK(rocprofiler_configure_callback_tracing_service(watching, kind, operations, count, on_event,
                                                      seen));
    OK(rocprofiler_start_context(watching));
}

static void a_call_has_an_enter_and_an_exit_that_share_id_and_user_data(void)
{
    roctxRangePushA("before anyone listens");
    watch(CORE_CALLS, NULL, 0);
    assert_int_equal(roctxRangePushA("text"), 1);
    assert_int_equal(seen_count, 2);
    for (int i = 0; i < 2; i++) {
        assert_int_equal(seen[i].record.phase, i ? EXIT : ENTER);
        assert_int_equal(seen[i].record.context_id.handle, watching.handle);
        assert_int_equal(seen[i].record.thread_id, own_thread_id());
        assert_int_equal(seen[i].record.kind, CORE_CALLS);
        assert_int_equal(seen[i].record.operation, ROCPROFILER_MARKER_CORE_API_ID_roctxRangePushA);
        assert_int_equal(seen[i].record.correlation_id.internal, 1);
        assert_string_equal(seen[i].arguments, "0:const char* message=text(1,0);");
    }
    assert_int_equal(seen[0].user_data, 0);
    assert_int_equal(seen[1].user_data, 1001);
    assert_int_equal(seen[1].result, 1);
    assert_int_equal(roctxRangePop(), 1);
    assert_int_equal(roctxRangePop(), 0);
    assert_int_equal(roctxRangePop(), -1);
}

static void arguments_have_their_names_types_and_values(void)
{
    watch(ROCPROFILER_CALLBACK_TRACING_MARKER_NAME_API, NULL, 0);
    roctxNameHipDevice("left", -3);
    roctxNameHipStream(NULL, (const struct ihipStream_t *)0x1230);
    assert_string_equal(seen[0].arguments, "0:const char* name=left(1,0);1:int device_id=-3(0,0);");
    assert_string_equal(seen[2].arguments, "0:const char* name=(null)(1,0);"
                                           "1:const struct ihipStream_t* stream=0x1230(1,0);");
}

static void a_callback_cannot_change_errno(void)
{
    watch(CORE_CALLS, NULL, 0);
    errno = ENOTTY;
    roctxMarkA("mark");
    assert_int_equal(errno, ENOTTY);
    assert_int_equal(seen_count, 2);
}

static void only_the_chosen_operations_are_seen_or_numbered(void)
{
    rocprofiler_tracing_operation_t marks = ROCPROFILER_MARKER_CORE_API_ID_roctxMarkA;
    watch(CORE_CALLS, &marks, 1);
    roctxMarkA("first");
    roctxRangePushA("unseen");
    roctxRangePop();
    roctxMarkA("second");
    assert_int_equal(seen_count, 4);
    assert_int_equal(seen[2].record.correlation_id.internal,
                     seen[0].record.correlation_id.internal + 1);
}

static void stop_watching(void)
{
    OK(rocprofiler_stop_context(watching));
}

static void a_call_that_began_is_reported_whole_after_a_stop(void)
{
    watch(CORE_CALLS, NULL, 0);
    at_enter = stop_watching;
    make_marks(2);
    assert_int_equal(seen_count, 2);
    assert_int_equal(seen[1].record.phase, EXIT);
}

static void mark_once(void)
{
    at_enter = NULL;
    roctxMarkA("inner");
}

static void a_call_inside_another_has_it_as_ancestor(void)
{
    watch(CORE_CALLS, NULL, 0);
    at_enter = mark_once;
    roctxMarkA("outer");
    assert_int_equal(seen_count, 4);
    assert_int_equal(seen[0].record.correlation_id.ancestor, 0);
    assert_int_equal(seen[1].record.correlation_id.ancestor,
                     seen[0].record.correlation_id.internal);
}

static void ranges_nest_and_keep_their_text(void)
{
    roctxRangePushA("before anyone listens");
    watch(WHOLE_RANGES, NULL, 0);
    char text[] = "outer";
    roctxRangePushA(text);
    memcpy(text, "inner", sizeof text);
    roctxRangePushA(text);
    memset(text, 0, sizeof text);
    for (int i = 0; i < 4; i++)
        roctxRangePop();

    assert_int_equal(seen_count, 4);
    assert_string_equal(seen[2].arguments, "0:const char* message=inner(1,0);");
    assert_string_equal(seen[3].arguments, "0:const char* message=outer(1,0);");
    assert_int_equal(seen[3].record.phase, EXIT);
    assert_int_equal(seen[3].user_data, 1001);
    assert_int_equal(seen[2].record.correlation_id.ancestor,
                     seen[0].record.correlation_id.internal);
}

static void a_range_pushed_while_stopped_does_not_close_one_that_is_open(void)
{
    watch(WHOLE_RANGES, NULL, 0);
    roctxRangePushA("seen");
    stop_watching();
    roctxRangePushA("unseen");
    roctxRangePop();
    assert_int_equal(seen_count, 1);
    roctxRangePop();
    assert_int_equal(seen_count, 2);
}

static void *stop_range(void *id)
{
    roctxRangeStop((uintptr_t)id);
    return NULL;
}

static void another_thread_may_stop_a_range_once(void)
{
    watch(WHOLE_RANGES, NULL, 0);
    roctx_range_id_t id = roctxRangeStartA("shared");
    on_threads(1, stop_range, (void *)id);
    roctxRangeStop(id);
    assert_int_equal(seen_count, 2);
    assert_int_equal(seen[1].record.operation,
                     ROCPROFILER_MARKER_CORE_RANGE_API_ID_roctxProcessRangeA);
    assert_int_equal(seen[1].record.thread_id, own_thread_id());
    stop_watching();
}

static void push_id(rocprofiler_context_id_t context, uint64_t id)
{
    OK(rocprofiler_push_external_correlation_id(context, own_thread_id(),
                                                (rocprofiler_user_data_t){id}));
}

static uint64_t pop_id(rocprofiler_context_id_t context)
{
    rocprofiler_user_data_t id;
    OK(rocprofiler_pop_external_correlation_id(context, own_thread_id(), &id));
    return id.value;
}

static void assert_external_ids(struct recording *recording, const uint64_t *ids, size_t count)
{
    assert_int_equal(recording_finish(recording), count);
    for (size_t i = 0; i < count; i++)
        assert_int_equal(recording->records.items[i].correlation_id.external.value, ids[i]);
}

static void *mark_then_push_and_mark(void *recording)
{
    make_marks(1);
    push_id(((struct recording *)recording)->context, 9);
    make_marks(1);
    return NULL;
}

static void external_ids_are_a_stack_for_each_context_and_thread(void)
{
    struct recording *pushing = recording_start(LARGE, 0, LOSSLESS);
    struct recording *other = recording_start(LARGE, 0, LOSSLESS);
    make_marks(1);
    push_id(pushing->context, 7);
    push_id(pushing->context, 8);
    make_marks(1);
    assert_int_equal(pop_id(pushing->context), 8);
    on_threads(1, mark_then_push_and_mark, pushing);
    make_marks(1);
    assert_int_equal(pop_id(pushing->context), 7);
    assert_int_equal(pop_id(pushing->context), 0);
    make_marks(1);
    assert_external_ids(pushing, (uint64_t[]){0, 8, 7, 9, 7, 0}, 6);
    assert_external_ids(other, (uint64_t[6]){0}, 6);
}

static int double_odd_ids(rocprofiler_thread_id_t thread, rocprofiler_context_id_t context,
                          rocprofiler_external_correlation_id_request_kind_t kind,
                          rocprofiler_tracing_operation_t operation, uint64_t internal,
                          rocprofiler_user_data_t *external, void *data)
{
    assert_int_equal(thread, own_thread_id());
    assert_int_equal(context.handle, ((struct recording *)data)->context.handle);
    assert_int_equal(kind, ROCPROFILER_EXTERNAL_CORRELATION_REQUEST_MARKER_CORE_API);
    assert_int_equal(operation, ROCPROFILER_MARKER_CORE_API_ID_roctxMarkA);
    external->value = 2 * internal;
    return internal % 2 == 0;
}

static void a_declined_request_falls_back_on_the_stack(void)
{
    struct recording *recording = recording_start(LARGE, LARGE, LOSSLESS);
    OK(rocprofiler_configure_external_correlation_id_request_service(recording->context, NULL, 0,
                                                                     double_odd_ids, recording));
    push_id(recording->context, 5);
    make_marks(4);
    assert_int_equal(recording_finish(recording), 4);
    for (int i = 0; i < 4; i++) {
        rocprofiler_correlation_id_t id = recording->records.items[i].correlation_id;
        assert_int_equal(id.external.value, id.internal % 2 ? 2 * id.internal : 5);
    }
}

static void a_lone_listener_gets_its_pushed_ids_when_it_is_asked_about_another_kind(void)
{
    struct recording *recording = recording_start(LARGE, LARGE, LOSSLESS);
    const rocprofiler_external_correlation_id_request_kind_t kind =
        ROCPROFILER_EXTERNAL_CORRELATION_REQUEST_KERNEL_DISPATCH;
    OK(rocprofiler_configure_external_correlation_id_request_service(recording->context, &kind, 1,
                                                                     double_odd_ids, recording));
    make_marks(1);
    push_id(recording->context, 7);
    on_threads(1, mark_then_push_and_mark, recording);
    make_marks(1);
    pop_id(recording->context);
    make_marks(1);
    assert_int_equal(recording_finish(recording), 5);
    uint64_t first = recording->records.items[0].correlation_id.internal;
    for (int i = 0; i < 5; i++) {
        rocprofiler_correlation_id_t id = recording->records.items[i].correlation_id;
        assert_in_range(id.internal, first, first + 4);
        assert_int_equal(id.external.value, ((uint64_t[]){0, 7, 9, 7, 0})[id.internal - first]);
    }
}

static void push_77(void)
{
    push_id(watching, 77);
}

static void an_id_pushed_at_enter_is_the_calls_own(void)
{
    watch(CORE_CALLS, NULL, 0);
    at_enter = push_77;
    make_marks(1);
    assert_int_equal(seen[1].record.correlation_id.external.value, 77);
    push_id(watching, 5);
    make_marks(1);
    assert_int_equal(seen[2].record.correlation_id.external.value, 5);
    assert_int_equal(seen[3].record.correlation_id.external.value, 77);
    stop_watching();
}

static void flush_and_count(rocprofiler_callback_tracing_record_t record,
                            rocprofiler_user_data_t *user_data, void *data)
{
    (void)record, (void)user_data;
    struct recording *recording = data;
    OK(rocprofiler_flush_buffer(recording->buffer));
    seen_count += recording->records.count;
}

static void a_calls_record_comes_after_its_callbacks(void)
{
    struct recording *recording = recording_start(LARGE, LARGE, LOSSLESS);
    OK(rocprofiler_configure_callback_tracing_service(recording->context, CORE_CALLS, NULL, 0,
                                                      flush_and_count, recording));
    seen_count = 0;
    make_marks(1);
    assert_int_equal(seen_count, 0);
    assert_int_equal(recording_finish(recording), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_call_has_an_enter_and_an_exit_that_share_id_and_user_data),
        TEST(arguments_have_their_names_types_and_values),
        TEST(a_callback_cannot_change_errno),
        TEST(only_the_chosen_operations_are_seen_or_numbered),
        TEST(a_call_that_began_is_reported_whole_after_a_stop),
        TEST(a_call_inside_another_has_it_as_ancestor),
        TEST(ranges_nest_and_keep_their_text),
        TEST(a_range_pushed_while_stopped_does_not_close_one_that_is_open),
        TEST(another_thread_may_stop_a_range_once),
        TEST(external_ids_are_a_stack_for_each_context_and_thread),
        TEST(a_declined_request_falls_back_on_the_stack),
        TEST(a_lone_listener_gets_its_pushed_ids_when_it_is_asked_about_another_kind),
        TEST(an_id_pushed_at_enter_is_the_calls_own),
        TEST(a_calls_record_comes_after_its_callbacks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
