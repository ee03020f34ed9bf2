// The tool that rocprofv3 loads into the program: it lends the SDK chunks of a journal.
#include "base/log.h"
#include "journal/flight_request.h"
#include "journal/sampling_request.h"
#include "journal/settings.h"
#include "journal/thread_trace_request.h"
#include "recorder/code_images.h"
#include "recorder/counting.h"
#include "recorder/description.h"
#include "recorder/hangs.h"
#include "recorder/listening.h"
#include "recorder/own_journal.h"
#include "recorder/renaming.h"
#include "recorder/runtimes.h"
#include "recorder/sampling.h"
#include "recorder/schedule.h"
#include "recorder/switch.h"
#include "recorder/thread_trace.h"
#include "recorder/tracing.h"

#include <rocprofiler/ext/code_objects.h>
#include <rocprofiler/rocprofiler.h>

#include <errno.h>
#include <pthread.h>
#include <sys/auxv.h>

// Set by the initialiser, and inherited by the child of a fork.
static struct destination destination;
static struct note_buffer preamble; // begins every journal
static struct flight_request flight;
static bool keeps_code;

static atomic_bool hip_is_noted;

static void introduce(struct journal_writer *writer)
{
    struct note_buffer notes = {0};
    schedule_describe(&notes);
    runtimes_describe_inherited(&notes);
    journal_writer_note(writer, &notes);
    journal_writer_note(writer, &preamble);
    array_free(&notes);
}

static void forget_parent(void)
{
    hip_is_noted = false;
    own_journal_after_fork();
    benchmark_after_fork();
    counting_after_fork();
    code_images_after_fork();
    thread_trace_after_fork();
    renaming_after_fork();
    runtimes_after_fork();
    switch_after_fork();
    hangs_after_fork();
    schedule_after_fork_in_child(); // these two are last, since they may start threads
    listening_after_fork();
}

static bool writes_journal(void)
{
    return destination.benchmark == BENCHMARK_NONE || destination.benchmark == BENCHMARK_RECORDER;
}

// Returns how many symbols follow, or 0 if that is unknown.
static uint64_t begin_code_object(struct note_buffer *notes,
                                  const rocprofiler_callback_tracing_code_object_load_data_t *load)
{
    struct note_buffer lasting = {0};
    if (!hip_is_noted)
        hip_is_noted = describe_hip(&lasting); // it may have been opened after we began
    own_journal_take_notes(&lasting);
    if (keeps_code) // thread traces are not records, and so would never start it
        listening_begin();
    if (keeps_code && own_writer())
        code_images_keep(own_writer(), load, notes);
    uint64_t kernels, host_functions;
    if (rocprofiler_ext_count_code_object_symbols(load->code_object_id, &kernels, &host_functions))
        return 0;
    return kernels + host_functions;
}

// Thread traces refer to code for ever, as do the code's own chunks.
static bool forgets_unloaded_code(void)
{
    return flight.ring_size && !keeps_code && own_writer();
}

// A program may load a hundred thousand kernels, so their notes are written in batches. The last
// is on disk before the loading ends, and so before any of them can be launched.
static void note_code_object(rocprofiler_callback_tracing_record_t record,
                             rocprofiler_user_data_t *user_data, void *unused)
{
    (void)user_data, (void)unused;
    static _Thread_local struct note_buffer batch;
    static _Thread_local uint64_t symbols_to_come, being_loaded;
    counting_learn_kernel(&record);
    thread_trace_learn_kernel(&record);
    if (!writes_journal())
        return;
    const rocprofiler_callback_tracing_code_object_load_data_t *load =
        record.operation == ROCPROFILER_CODE_OBJECT_LOAD ? record.payload : NULL;
    if (record.phase != ROCPROFILER_CALLBACK_PHASE_LOAD) {
        if (load && forgets_unloaded_code())
            journal_writer_retire_symbols(own_writer(), load->code_object_id);
        return;
    }
    bool is_part_of_load = load || symbols_to_come;
    describe_code_object(&batch, &record);
    if (load) {
        being_loaded = load->code_object_id;
        symbols_to_come = begin_code_object(&batch, load);
    } else if (symbols_to_come) {
        symbols_to_come--;
    }
    if (symbols_to_come && batch.count < JOURNAL_NOTES_BATCH_SIZE)
        return;
    if (is_part_of_load && forgets_unloaded_code())
        journal_writer_note_symbols(own_writer(), being_loaded, &batch);
    else
        own_journal_take_notes(&batch);
    array_free(&batch);
}

static void note_hsa_agents(rocprofiler_intercept_table_t type, uint64_t version, uint64_t instance,
                            void **tables, uint64_t table_count, void *unused)
{
    (void)type, (void)version, (void)instance, (void)tables, (void)table_count, (void)unused;
    struct note_buffer notes = {0};
    describe_hsa_agents(&notes);
    own_journal_take_notes(&notes);
}

static bool succeeds(rocprofiler_status_t status, const char *purpose)
{
    if (status != ROCPROFILER_STATUS_SUCCESS)
        log_error("cannot %s: %s", purpose, rocprofiler_get_status_string(status));
    return status == ROCPROFILER_STATUS_SUCCESS;
}

static bool create_storage(rocprofiler_context_id_t context,
                           const rocprofiler_ext_storage_t *storage,
                           rocprofiler_buffer_id_t *buffer)
{
    return succeeds(rocprofiler_ext_create_storage_buffer(context, storage, buffer), "record") &&
           succeeds(rocprofiler_ext_store_call_arguments(*buffer), "record");
}

static bool create_destination(struct destination *to)
{
    if (!benchmark_read(&to->benchmark) ||
        !succeeds(rocprofiler_create_context(&to->pausable), "record") ||
        !succeeds(rocprofiler_create_context(&to->constant), "record"))
        return false;
    if (!writes_journal())
        return succeeds(benchmark_create_buffer(to->pausable, &to->buffer), "record");
    return create_storage(to->pausable, &own_journal_storage, &to->buffer) &&
           (!flight.ring_size ||
            create_storage(to->pausable, &own_journal_name_storage, &to->names));
}

static bool is_operated(void)
{
    return !destination.benchmark &&
           (flight.ring_size || flight.hang_timeout || flight.starts_paused);
}

// Returns false if nothing is to be recorded.
static bool configure_services(const struct destination *to)
{
    bool counts = settings_name_counters(), samples = sampling_is_requested();
    if (counts)
        counting_configure(to->pausable, to->buffer, &preamble);
    if (samples)
        keeps_code = sampling_configure(to->pausable, to->buffer, &preamble);
    bool traces_threads = thread_trace_is_requested();
    if (traces_threads)
        keeps_code |= thread_trace_configure(to->pausable, writes_journal(), &preamble);
    struct traced traced = tracing_configure(to, counts || samples || traces_threads, &preamble);

    if (traced.kernels || traced.hip_calls || counts || keeps_code) {
        succeeds(rocprofiler_configure_callback_tracing_service(
                     to->constant, ROCPROFILER_CALLBACK_TRACING_CODE_OBJECT, NULL, 0,
                     note_code_object, NULL),
                 "learn the names of kernels");
        if (writes_journal() && setting_is_true(KERNEL_RENAME_VARIABLE))
            succeeds(renaming_configure(to->constant, to->pausable), "rename kernels");
    }
    if (writes_journal())
        succeeds(runtimes_configure(to->constant), "learn which runtimes are in use");
    if (is_operated())
        succeeds(hangs_configure(to->constant, flight.hang_timeout), "watch the queues");
    bool is_paused = !to->benchmark && listening_prepare(flight.starts_paused);
    return to->benchmark != BENCHMARK_STOPPED &&
           schedule_configure(to->constant, to->pausable, traced.markers, is_paused);
}

static void start(void)
{
    if (!flight_request_read(&flight))
        return;
    if (!own_journal_prepare(introduce, flight.ring_size) ||
        pthread_atfork(schedule_before_fork, schedule_after_fork_in_parent, forget_parent)) {
        log_error("out of memory: nothing is recorded");
        return;
    }
    if (!create_destination(&destination) || !configure_services(&destination))
        return;
    describe_names(&preamble);
    describe_agents(&preamble);
    hip_is_noted = describe_hip(&preamble);

    own_writer(); // settles the directory before the program can move to another
    succeeds(rocprofiler_start_context(destination.constant), "record");
    if (writes_journal())
        succeeds(rocprofiler_at_intercept_table_registration(note_hsa_agents, ROCPROFILER_HSA_TABLE,
                                                             NULL),
                 "learn HSA's handles of agents");
    schedule_begin();
    if (is_operated() || switch_is_held()) // any other process listens from its first record
        listening_begin();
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
    int saved_errno = errno;
    if (destination.benchmark) {
        benchmark_print_profile();
        own_journal_discard();
    } else {
        struct note_buffer notes = {0};
        hangs_finish();
        switch_describe_totals(&notes);
        describe_incidents(&notes);
        if (runtimes_use_gpu() && own_writer()) // even with no record, for its account
            journal_writer_open(own_writer());
        own_journal_close(&notes);
        array_free(&notes);
    }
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
    // In a setuid program, the user's variables must not choose the files that are written.
    return getauxval(AT_SECURE) || settings_exclude_this_rank() ? NULL : &result;
}
