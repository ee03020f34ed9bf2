// Turns the SDK's answers into notes.
#include "recorder/description.h"

#include "base/log.h"

#include <rocprofiler/ext/incidents.h>
#include <rocprofiler/rocprofiler.h>

#include <link.h>
#include <string.h>

static void finish(struct note_buffer *notes)
{
    if (!note_end(notes))
        log_warning_once("out of memory: some names will be missing");
}

rocprofiler_tracing_operation_t count_operations(rocprofiler_buffer_tracing_kind_t kind)
{
    rocprofiler_tracing_operation_t count = 0;
    while (!rocprofiler_query_buffer_tracing_kind_operation_name(kind, count, NULL, NULL))
        count++;
    return count;
}

void describe_kind(struct note_buffer *notes, rocprofiler_buffer_tracing_kind_t kind)
{
    const char *name = NULL;
    rocprofiler_query_buffer_tracing_kind_name(kind, &name, NULL);
    note_begin(notes, "kind");
    note_add_number(notes, "category", ROCPROFILER_BUFFER_CATEGORY_TRACING);
    note_add_number(notes, "kind", kind);
    note_add(notes, "name", "%s", name ? name : "");
    const struct layout *layout = record_layout(kind);
    for (size_t i = 0; layout && i < layout->count; i++)
        note_add(notes, "field", "%u %u %s", layout->members[i].offset, layout->members[i].size,
                 layout->members[i].name);
    for (int i = 0; !rocprofiler_query_buffer_tracing_kind_operation_name(kind, i, &name, NULL);
         i++)
        note_add(notes, "operation", "%s", name);
    finish(notes);
}

static rocprofiler_status_t add_agents(rocprofiler_agent_version_t version, const void **agents,
                                       size_t count, void *notes)
{
    (void)version;
    for (size_t i = 0; i < count; i++) {
        note_begin(notes, "agent");
        note_add_members(notes, &agent_layout, agents[i]);
        finish(notes);
    }
    return ROCPROFILER_STATUS_SUCCESS;
}

void describe_agents(struct note_buffer *notes)
{
    rocprofiler_query_available_agents(ROCPROFILER_AGENT_INFO_VERSION_0, add_agents,
                                       sizeof(rocprofiler_agent_v0_t), notes);
}

static int add_incident(const rocprofiler_ext_incident_t *incident, void *notes)
{
    note_begin(notes, "incident");
    note_add_number(notes, "class", incident->incident_class);
    note_add(notes, "name", "%s", incident->name);
    note_add(notes, "description", "%s", incident->description);
    note_add_number(notes, "count", incident->count);
    finish(notes);
    return 0;
}

void describe_incidents(struct note_buffer *notes)
{
    rocprofiler_ext_iterate_incidents(add_incident, notes);
}

static int is_hip(struct dl_phdr_info *library, size_t size, void *unused)
{
    (void)size, (void)unused;
    return strstr(library->dlpi_name, "libamdhip64") != NULL;
}

bool describe_hip(struct note_buffer *notes)
{
    if (!dl_iterate_phdr(is_hip, NULL))
        return false;
    note_begin(notes, "hip");
    finish(notes);
    return true;
}

void describe_code_object(struct note_buffer *notes,
                          const rocprofiler_callback_tracing_record_t *record)
{
    if (record->phase != ROCPROFILER_CALLBACK_PHASE_LOAD)
        return;
    if (record->operation == ROCPROFILER_CODE_OBJECT_LOAD) {
        note_begin(notes, "code_object");
        note_add_members(notes, &code_object_layout, record->payload);
        finish(notes);
    } else if (record->operation == ROCPROFILER_CODE_OBJECT_DEVICE_KERNEL_SYMBOL_REGISTER) {
        note_begin(notes, "kernel");
        note_add_members(notes, &kernel_symbol_layout, record->payload);
        finish(notes);
    }
}
