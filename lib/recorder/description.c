// Turns the SDK's answers into notes.
#include "recorder/description.h"

#include "base/log.h"
#include "journal/structs.h"
#include "model/signatures.h"

#include <rocprofiler/ext/agents.h>
#include <rocprofiler/ext/incidents.h>
#include <rocprofiler/rocprofiler.h>

#include <inttypes.h>
#include <link.h>
#include <string.h>

// The SDK's iterators stop at the LAST of 1.0.0, so each number is asked for.
enum {
    KIND_LIMIT = 256,
    LONGEST_GAP = 64, // among the numbers of a kind's operations
};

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

static void begin_kind(struct note_buffer *notes, rocprofiler_buffer_category_t category,
                       unsigned kind, const char *name)
{
    note_begin(notes, "kind");
    note_add_number(notes, "category", category);
    note_add_number(notes, "kind", kind);
    note_add(notes, "name", "%s", name);
    const struct layout *layout = record_layout(category, kind);
    for (size_t i = 0; layout && i < layout->count; i++)
        note_add(notes, "field", "%u %u %s", layout->members[i].offset, layout->members[i].size,
                 layout->members[i].name);
}

void describe_kind(struct note_buffer *notes, rocprofiler_buffer_tracing_kind_t kind)
{
    const char *name = NULL;
    rocprofiler_query_buffer_tracing_kind_name(kind, &name, NULL);
    begin_kind(notes, ROCPROFILER_BUFFER_CATEGORY_TRACING, kind, name ? name : "");
    for (int i = 0; !rocprofiler_query_buffer_tracing_kind_operation_name(kind, i, &name, NULL);
         i++)
        note_add_text(notes, "operation", name);
    char *signatures = signatures_describe(kind);
    if (signatures)
        note_add_text(notes, "signatures", signatures);
    free(signatures);
    finish(notes);
}

// These two return NULL for a number that is not in use.
static const char *kind_name(bool is_buffer, unsigned kind)
{
    const char *name = NULL;
    rocprofiler_status_t status =
        is_buffer ? rocprofiler_query_buffer_tracing_kind_name(kind, &name, NULL)
                  : rocprofiler_query_callback_tracing_kind_name(kind, &name, NULL);
    return status ? NULL : name;
}

static const char *operation_name(bool is_buffer, unsigned kind, int operation)
{
    const char *name = NULL;
    rocprofiler_status_t status =
        is_buffer
            ? rocprofiler_query_buffer_tracing_kind_operation_name(kind, operation, &name, NULL)
            : rocprofiler_query_callback_tracing_kind_operation_name(kind, operation, &name, NULL);
    return status ? NULL : name;
}

static void describe_table(struct note_buffer *notes, bool is_buffer)
{
    for (unsigned kind = 0; kind < KIND_LIMIT; kind++) {
        const char *name = kind_name(is_buffer, kind);
        if (!name)
            continue;
        note_begin(notes, "names");
        note_add_text(notes, "table", is_buffer ? "buffer" : "callback");
        note_add_number(notes, "kind", kind);
        note_add_text(notes, "name", name);
        for (int operation = 0, count = 0; operation < count + LONGEST_GAP; operation++)
            if ((name = operation_name(is_buffer, kind, operation)))
                for (; count <= operation; count++)
                    note_add_text(notes, "operation", count == operation ? name : "");
        finish(notes);
    }
}

void describe_names(struct note_buffer *notes)
{
    describe_table(notes, true);
    describe_table(notes, false);
}

void describe_counting(struct note_buffer *notes, const char *rotation, uint64_t interval)
{
    begin_kind(notes, ROCPROFILER_BUFFER_CATEGORY_COUNTERS,
               ROCPROFILER_COUNTER_RECORD_PROFILE_COUNTING_DISPATCH_HEADER,
               "PROFILE_COUNTING_DISPATCH_HEADER");
    finish(notes);
    begin_kind(notes, ROCPROFILER_BUFFER_CATEGORY_COUNTERS, ROCPROFILER_COUNTER_RECORD_VALUE,
               "VALUE");
    note_add_number(notes, "size", sizeof(rocprofiler_counter_record_t));
    finish(notes);
    note_begin(notes, "counting");
    note_add(notes, "rotation", "%s", rotation);
    note_add_number(notes, "interval", interval);
    finish(notes);
}

static void add_instance(struct note_buffer *notes,
                         const rocprofiler_counter_record_dimension_instance_info_t *instance)
{
    uint64_t numbers[1 + instance->dimensions_count];
    numbers[0] = instance->instance_id;
    for (size_t i = 0; i < instance->dimensions_count; i++)
        numbers[1 + i] = instance->dimensions[i]->index;
    note_add_numbers(notes, "instance", numbers, COUNT_OF(numbers));
}

void describe_counter(struct note_buffer *notes, rocprofiler_counter_id_t counter)
{
    rocprofiler_counter_info_v1_t info;
    if (rocprofiler_query_counter_info(counter, ROCPROFILER_COUNTER_INFO_VERSION_1, &info))
        return;
    note_begin(notes, "counter");
    note_add_number(notes, "id", counter.handle);
    note_add(notes, "name", "%s", info.name);
    note_add(notes, "description", "%s", info.description ? info.description : "");
    note_add(notes, "block", "%s", info.block ? info.block : "");
    note_add(notes, "expression", "%s", info.expression ? info.expression : "");
    note_add_number(notes, "is_constant", info.is_constant);
    note_add_number(notes, "is_derived", info.is_derived);
    for (size_t i = 0; i < info.dimensions_count; i++)
        note_add(notes, "dimension", "%" PRIu64 " %zu %s", info.dimensions[i]->id,
                 info.dimensions[i]->instance_size, info.dimensions[i]->name);
    for (size_t i = 0; i < info.dimensions_instances_count; i++)
        add_instance(notes, info.dimensions_instances[i]);
    finish(notes);
}

void describe_counter_pass(struct note_buffer *notes, rocprofiler_agent_id_t gpu, size_t number,
                           const rocprofiler_counter_id_t *counters, size_t count)
{
    note_begin(notes, "counter_pass");
    note_add_number(notes, "agent", gpu.handle);
    note_add_number(notes, "number", number);
    for (size_t i = 0; i < count; i++)
        note_add_number(notes, "counter", counters[i].handle);
    finish(notes);
}

// C gives a bit-field no offset, so it is found in a sample that has no other bits set.
static void add_bit_field(struct note_buffer *notes, const char *key,
                          const rocprofiler_pc_sampling_record_stochastic_v0_t *sample)
{
    const uint8_t *bytes = (const uint8_t *)sample;
    for (size_t offset = 0; offset < sizeof *sample; offset++)
        if (bytes[offset])
            note_add(notes, key, "%zu %u", offset, bytes[offset]);
}

static void describe_stochastic_details(struct note_buffer *notes)
{
    // Static, so that their padding is zero.
    static const rocprofiler_pc_sampling_record_stochastic_v0_t issued = {.wave_issued = 0x1},
                                                                type = {.inst_type = 0x1f},
                                                                reason = {
                                                                    .snapshot.reason_not_issued =
                                                                        0xf};
    note_begin(notes, "stochastic");
    add_bit_field(notes, "wave_issued", &issued);
    add_bit_field(notes, "inst_type", &type);
    add_bit_field(notes, "reason_not_issued", &reason);
    const char *name;
    for (int i = 0; (name = rocprofiler_get_pc_sampling_instruction_type_name(i)); i++)
        note_add(notes, "type_name", "%s", name);
    for (int i = 0; (name = rocprofiler_get_pc_sampling_instruction_not_issued_reason_name(i)); i++)
        note_add(notes, "reason_name", "%s", name);
    finish(notes);
}

void describe_samples(struct note_buffer *notes)
{
    static const char *const names[] = {
        [ROCPROFILER_PC_SAMPLING_RECORD_INVALID_SAMPLE] = "INVALID_SAMPLE",
        [ROCPROFILER_PC_SAMPLING_RECORD_HOST_TRAP_V0_SAMPLE] = "HOST_TRAP_V0_SAMPLE",
        [ROCPROFILER_PC_SAMPLING_RECORD_STOCHASTIC_V0_SAMPLE] = "STOCHASTIC_V0_SAMPLE"};
    for (unsigned kind = 0; kind < COUNT_OF(names); kind++) {
        if (names[kind]) {
            begin_kind(notes, ROCPROFILER_BUFFER_CATEGORY_PC_SAMPLING, kind, names[kind]);
            finish(notes);
        }
    }
    describe_stochastic_details(notes);
}

void describe_sampler(struct note_buffer *notes, rocprofiler_agent_id_t gpu,
                      const struct sampling_request *request, rocprofiler_status_t status)
{
    note_begin(notes, "sampler");
    note_add_number(notes, "agent", gpu.handle);
    note_add(notes, "method", "%s", sampling_method_names[request->method]);
    note_add(notes, "unit", "%s", sampling_unit_names[request->unit]);
    note_add_number(notes, "interval", request->interval);
    if (status)
        note_add(notes, "refusal", "%s", rocprofiler_get_status_string(status));
    finish(notes);
}

void describe_code_image(struct note_buffer *notes, uint64_t code_object_id, uint64_t first_chunk,
                         uint64_t size, uint64_t hash)
{
    note_begin(notes, "code_image");
    note_add_number(notes, "code_object_id", code_object_id);
    note_add_number(notes, "first_chunk", first_chunk);
    note_add_number(notes, "size", size);
    note_add_number(notes, "hash", hash);
    finish(notes);
}

static rocprofiler_status_t add_agents(rocprofiler_agent_version_t version, const void **agents,
                                       size_t count, void *notes)
{
    (void)version;
    for (size_t i = 0; i < count; i++) {
        note_begin(notes, "agent");
        note_add_agent(notes, agents[i]);
        finish(notes);
    }
    return ROCPROFILER_STATUS_SUCCESS;
}

void describe_agents(struct note_buffer *notes)
{
    rocprofiler_query_available_agents(ROCPROFILER_AGENT_INFO_VERSION_0, add_agents,
                                       sizeof(rocprofiler_agent_v0_t), notes);
}

static rocprofiler_status_t add_hsa_agents(rocprofiler_agent_version_t version, const void **agents,
                                           size_t count, void *notes)
{
    (void)version;
    for (size_t i = 0; i < count; i++) {
        const rocprofiler_agent_v0_t *agent = agents[i];
        uint64_t handle;
        if (rocprofiler_ext_get_hsa_agent(agent->id, &handle) != ROCPROFILER_STATUS_SUCCESS)
            continue;
        note_begin(notes, "hsa_agent");
        note_add_number(notes, "agent", agent->id.handle);
        note_add_number(notes, "handle", handle);
        finish(notes);
    }
    return ROCPROFILER_STATUS_SUCCESS;
}

void describe_hsa_agents(struct note_buffer *notes)
{
    rocprofiler_query_available_agents(ROCPROFILER_AGENT_INFO_VERSION_0, add_hsa_agents,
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
    if (record->operation == ROCPROFILER_CODE_OBJECT_LOAD) {
        note_begin(notes, "code_object");
        note_add_members(notes, &code_object_layout, record->payload);
        finish(notes);
    } else if (record->operation == ROCPROFILER_CODE_OBJECT_DEVICE_KERNEL_SYMBOL_REGISTER) {
        note_begin(notes, "kernel");
        note_add_members(notes, &kernel_symbol_layout, record->payload);
        finish(notes);
    } else if (record->operation == ROCPROFILER_CODE_OBJECT_HOST_KERNEL_SYMBOL_REGISTER) {
        note_begin(notes, "host_function");
        note_add_members(notes, &host_function_layout, record->payload);
        finish(notes);
    }
}
