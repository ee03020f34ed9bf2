// The tool that rocprofv3 loads into the program: it lends the SDK chunks of a journal.
#include "base/log.h"
#include "journal/placeholders.h"
#include "journal/process.h"
#include "journal/sampling_request.h"
#include "journal/settings.h"
#include "journal/writer.h"
#include "recorder/code_images.h"
#include "recorder/conversion.h"
#include "recorder/counting.h"
#include "recorder/description.h"
#include "recorder/sampling.h"

#include <rocprofiler/rocprofiler.h>

#include <errno.h>
#include <pthread.h>
#include <string.h>

static const struct traced_kind {
    const char *variable;
    rocprofiler_buffer_tracing_kind_t kind;
    bool by_default; // when none of the variables is set
} traced_kinds[] = {
    {"ROCPROF_KERNEL_TRACE", ROCPROFILER_BUFFER_TRACING_KERNEL_DISPATCH, true},
    {"ROCPROF_MEMORY_COPY_TRACE", ROCPROFILER_BUFFER_TRACING_MEMORY_COPY, true},
    {"ROCPROF_HIP_RUNTIME_API_TRACE", ROCPROFILER_BUFFER_TRACING_HIP_RUNTIME_API, true},
    {"ROCPROF_HIP_COMPILER_API_TRACE", ROCPROFILER_BUFFER_TRACING_HIP_COMPILER_API, false},
    {"ROCPROF_HSA_CORE_API_TRACE", ROCPROFILER_BUFFER_TRACING_HSA_CORE_API, false},
    {"ROCPROF_HSA_AMD_EXT_API_TRACE", ROCPROFILER_BUFFER_TRACING_HSA_AMD_EXT_API, false},
    {"ROCPROF_HSA_IMAGE_EXT_API_TRACE", ROCPROFILER_BUFFER_TRACING_HSA_IMAGE_EXT_API, false},
    {"ROCPROF_HSA_FINALIZER_EXT_API_TRACE", ROCPROFILER_BUFFER_TRACING_HSA_FINALIZE_EXT_API, false},
    {"ROCPROF_MARKER_API_TRACE", ROCPROFILER_BUFFER_TRACING_MARKER_CORE_RANGE_API, true},
    {"ROCPROF_MARKER_API_TRACE", ROCPROFILER_BUFFER_TRACING_MARKER_CONTROL_API, true},
    {"ROCPROF_MARKER_API_TRACE", ROCPROFILER_BUFFER_TRACING_MARKER_NAME_API, true},
};

// Set by the initialiser, and inherited by the child of a fork.
static rocprofiler_context_id_t pausable, constant;
static struct note_buffer preamble; // begins every journal
static char *launcher_directory, *spool_directory;
static atomic_bool hip_is_noted;
static bool is_sampling;

// This process's own.
static pthread_mutex_t writer_lock = PTHREAD_MUTEX_INITIALIZER;
static struct journal_writer *_Atomic writer;
static char *journal_directory;

static char *choose_directory(void)
{
    if (launcher_directory)
        return launcher_directory;
    struct note_buffer process = {0};
    char *directory = NULL;
    if (process_describe(&process, NULL)) {
        struct placeholders values = placeholders_of((const struct note *)process.items);
        directory = journal_directory_of(&values);
    }
    array_free(&process);
    return directory;
}

// Returns NULL when memory has run out.
static struct journal_writer *own_writer(void)
{
    if (writer)
        return writer;
    int saved_errno = errno, cancel_state;
    pthread_setcancelstate(PTHREAD_CANCEL_DISABLE, &cancel_state);
    pthread_mutex_lock(&writer_lock);
    if (!writer && (journal_directory = choose_directory())) {
        struct journal_writer *created = journal_writer_create(&(struct journal_options){
            .directory = journal_directory, .spool_directory = spool_directory});
        if (created)
            journal_writer_note(created, &preamble);
        writer = created;
    }
    pthread_mutex_unlock(&writer_lock);
    pthread_setcancelstate(cancel_state, NULL);
    errno = saved_errno;
    return writer;
}

static void forget_parent(void)
{
    if (writer)
        journal_writer_disown(writer);
    writer = NULL;
    hip_is_noted = false;
    counting_after_fork();
    code_images_after_fork();
    writer_lock = (pthread_mutex_t)PTHREAD_MUTEX_INITIALIZER;
}

static int acquire_chunk(uint64_t min_size, rocprofiler_ext_chunk_t *chunk, void *unused)
{
    (void)unused;
    return own_writer() ? journal_writer_acquire(writer, min_size, chunk) : -1;
}

static void release_chunk(const rocprofiler_ext_chunk_t *chunk, uint64_t used, void *unused)
{
    (void)unused;
    journal_writer_release(writer, chunk, used);
}

static void note_code_object(rocprofiler_callback_tracing_record_t record,
                             rocprofiler_user_data_t *user_data, void *unused)
{
    (void)user_data, (void)unused;
    int saved_errno = errno;
    struct note_buffer notes = {0};
    if (record.operation == ROCPROFILER_CODE_OBJECT_LOAD && !hip_is_noted)
        hip_is_noted = describe_hip(&notes); // it may have been opened after we began
    describe_code_object(&notes, &record);
    counting_learn_kernel(&record);
    if (is_sampling && record.operation == ROCPROFILER_CODE_OBJECT_LOAD &&
        record.phase == ROCPROFILER_CALLBACK_PHASE_LOAD && own_writer())
        code_images_keep(writer, record.payload, &notes);
    if (notes.count && own_writer())
        journal_writer_note(writer, &notes);
    array_free(&notes);
    errno = saved_errno;
}

static void pause_or_resume(rocprofiler_callback_tracing_record_t record,
                            rocprofiler_user_data_t *user_data, void *unused)
{
    (void)user_data, (void)unused;
    int saved_errno = errno;
    if (record.operation == ROCPROFILER_MARKER_CONTROL_API_ID_roctxProfilerPause &&
        record.phase == ROCPROFILER_CALLBACK_PHASE_ENTER)
        rocprofiler_stop_context(pausable);
    if (record.operation == ROCPROFILER_MARKER_CONTROL_API_ID_roctxProfilerResume &&
        record.phase == ROCPROFILER_CALLBACK_PHASE_EXIT)
        rocprofiler_start_context(pausable);
    errno = saved_errno;
}

static bool succeeds(rocprofiler_status_t status, const char *purpose)
{
    if (status != ROCPROFILER_STATUS_SUCCESS)
        log_error("cannot %s: %s", purpose, rocprofiler_get_status_string(status));
    return status == ROCPROFILER_STATUS_SUCCESS;
}

static void learn_kernel_names(void)
{
    static bool is_learning;
    is_learning = is_learning || succeeds(rocprofiler_configure_callback_tracing_service(
                                              constant, ROCPROFILER_CALLBACK_TRACING_CODE_OBJECT,
                                              NULL, 0, note_code_object, NULL),
                                          "learn the names of kernels");
}

static void trace(rocprofiler_buffer_tracing_kind_t kind, rocprofiler_buffer_id_t buffer)
{
    bool outlasts_pause = kind == ROCPROFILER_BUFFER_TRACING_MARKER_CONTROL_API ||
                          kind == ROCPROFILER_BUFFER_TRACING_MARKER_NAME_API;
    rocprofiler_tracing_operation_t count = count_operations(kind), all[count + 1];
    for (int i = 0; i < count; i++)
        all[i] = i;
    if (!succeeds(rocprofiler_configure_buffer_tracing_service(outlasts_pause ? constant : pausable,
                                                               kind, all, count, buffer),
                  "trace all that was asked for"))
        return;
    describe_kind(&preamble, kind);
    if (kind == ROCPROFILER_BUFFER_TRACING_KERNEL_DISPATCH)
        learn_kernel_names();
    if (kind == ROCPROFILER_BUFFER_TRACING_MARKER_CONTROL_API)
        succeeds(rocprofiler_configure_callback_tracing_service(
                     constant, ROCPROFILER_CALLBACK_TRACING_MARKER_CONTROL_API, NULL, 0,
                     pause_or_resume, NULL),
                 "honour roctxProfilerPause");
}

static char *copy_of_setting(const char *variable)
{
    return setting_text(variable) ? strdup(setting_text(variable)) : NULL;
}

static void start(void)
{
    launcher_directory = copy_of_setting(JOURNAL_DIRECTORY_VARIABLE);
    spool_directory = copy_of_setting(SPOOL_VARIABLE);
    if ((!launcher_directory && !conversion_prepare()) ||
        pthread_atfork(NULL, NULL, forget_parent)) {
        log_error("out of memory: nothing is recorded");
        return;
    }
    static const rocprofiler_ext_storage_t storage = {sizeof storage, acquire_chunk, release_chunk,
                                                      NULL};
    rocprofiler_buffer_id_t buffer;
    if (!succeeds(rocprofiler_create_context(&pausable), "record") ||
        !succeeds(rocprofiler_create_context(&constant), "record") ||
        !succeeds(rocprofiler_ext_create_storage_buffer(pausable, &storage, &buffer), "record") ||
        !succeeds(rocprofiler_ext_store_call_arguments(buffer), "record"))
        return;

    bool has_choice = settings_name_counters();
    if (has_choice) {
        counting_configure(pausable, buffer, &preamble);
        learn_kernel_names();
    }
    if (sampling_is_requested()) {
        has_choice = true;
        is_sampling = sampling_configure(pausable, buffer, &preamble);
        if (is_sampling)
            learn_kernel_names();
    }
    for (size_t i = 0; i < COUNT_OF(traced_kinds); i++)
        has_choice |= setting_text(traced_kinds[i].variable) != NULL;
    for (size_t i = 0; i < COUNT_OF(traced_kinds); i++)
        if (has_choice ? setting_is_true(traced_kinds[i].variable) : traced_kinds[i].by_default)
            trace(traced_kinds[i].kind, buffer);
    describe_names(&preamble);
    describe_agents(&preamble);
    hip_is_noted = describe_hip(&preamble);

    own_writer(); // settles the directory before the program can move to another
    succeeds(rocprofiler_start_context(constant), "record");
    succeeds(rocprofiler_start_context(pausable), "record");
}

static int initialize(rocprofiler_client_finalize_t finalize_early, void *unused)
{
    (void)finalize_early, (void)unused;
    int saved_errno = errno;
    start();
    errno = saved_errno;
    return 0;
}

static void finalize(void *unused)
{
    (void)unused;
    if (!writer)
        return;
    int saved_errno = errno;
    struct note_buffer incidents = {0};
    describe_incidents(&incidents);
    if (journal_writer_close(writer, &incidents) && !launcher_directory)
        conversion_run(journal_directory);
    array_free(&incidents);
    errno = saved_errno;
}

rocprofiler_tool_configure_result_t *rocprofiler_configure(uint32_t version,
                                                           const char *runtime_version,
                                                           uint32_t priority,
                                                           rocprofiler_client_id_t *client_id)
{
    (void)version, (void)runtime_version, (void)priority;
    static rocprofiler_tool_configure_result_t result = {sizeof result, initialize, finalize, NULL};
    log_init("rocprofv3", LOG_LEVEL_VARIABLE);
    client_id->name = "rocprofv3";
    return &result;
}
