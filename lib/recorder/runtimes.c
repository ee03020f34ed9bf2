// Notes each runtime's first arrival.
#include "recorder/runtimes.h"

#include "recorder/own_journal.h"

#include <rocprofiler/rocprofiler.h>

#include <errno.h>
#include <stdatomic.h>

static const char *const names[ROCPROFILER_RUNTIME_INITIALIZATION_LAST] = {
    [ROCPROFILER_RUNTIME_INITIALIZATION_HSA] = "HSA",
    [ROCPROFILER_RUNTIME_INITIALIZATION_HIP] = "HIP",
    [ROCPROFILER_RUNTIME_INITIALIZATION_MARKER] = "MARKER",
    [ROCPROFILER_RUNTIME_INITIALIZATION_RCCL] = "RCCL",
    [ROCPROFILER_RUNTIME_INITIALIZATION_ROCDECODE] = "ROCDECODE",
    [ROCPROFILER_RUNTIME_INITIALIZATION_ROCJPEG] = "ROCJPEG"};

// A bit for each.
static atomic_uint arrived;
static unsigned inherited;

static void describe(struct note_buffer *notes, unsigned runtimes)
{
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (!(runtimes & 1U << i))
            continue;
        note_begin(notes, "runtime");
        note_add_text(notes, "name", names[i]);
        note_end(notes);
    }
}

static void note_arrival(rocprofiler_callback_tracing_record_t record,
                         rocprofiler_user_data_t *user_data, void *unused)
{
    (void)user_data, (void)unused;
    if ((size_t)record.operation >= COUNT_OF(names))
        return;
    int saved_errno = errno;
    unsigned runtime = 1U << record.operation;
    struct note_buffer notes = {0};
    describe(&notes, runtime & ~atomic_fetch_or(&arrived, runtime));
    own_journal_take_notes(&notes);
    errno = saved_errno;
}

rocprofiler_status_t runtimes_configure(rocprofiler_context_id_t context)
{
    return rocprofiler_configure_callback_tracing_service(
        context, ROCPROFILER_CALLBACK_TRACING_RUNTIME_INITIALIZATION, NULL, 0, note_arrival, NULL);
}

void runtimes_describe_inherited(struct note_buffer *notes)
{
    describe(notes, inherited);
}

bool runtimes_use_gpu(void)
{
    return arrived & ~inherited &
           (1U << ROCPROFILER_RUNTIME_INITIALIZATION_HSA |
            1U << ROCPROFILER_RUNTIME_INITIALIZATION_HIP);
}

void runtimes_after_fork(void)
{
    inherited = arrived;
}
