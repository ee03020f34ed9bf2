// CSV: a file for each group of events, and one for the agents.
#include "base/utf8.h"
#include "export/csv_table.h"
#include "export/text.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>

enum {
    COLUMN_NAME_MAX = 64,
    SAMPLE_COMMENT_MAX = 128,
};

#define PASSES_STEM "counter_passes.csv"

static const char *const *const call_columns =
    CSV_COLUMNS("Domain", "Function", "Process_Id", "Thread_Id", "Correlation_Id",
                "Start_Timestamp", "End_Timestamp");
static const char *const *const kernel_columns = CSV_COLUMNS(
    "Kind", "Agent_Id", "Queue_Id", "Stream_Id", "Thread_Id", "Dispatch_Id", "Kernel_Id",
    "Kernel_Name", "Correlation_Id", "Start_Timestamp", "End_Timestamp", "LDS_Block_Size",
    "Scratch_Size", "VGPR_Count", "Accum_VGPR_Count", "SGPR_Count", "Workgroup_Size_X",
    "Workgroup_Size_Y", "Workgroup_Size_Z", "Grid_Size_X", "Grid_Size_Y", "Grid_Size_Z");
static const char *const *const copy_columns =
    CSV_COLUMNS("Kind", "Direction", "Stream_Id", "Source_Agent_Id", "Destination_Agent_Id",
                "Correlation_Id", "Start_Timestamp", "End_Timestamp");
static const char *const *const allocation_columns =
    CSV_COLUMNS("Kind", "Operation", "Agent_Id", "Allocation_Size", "Address", "Correlation_Id",
                "Start_Timestamp", "End_Timestamp");
static const char *const *const scratch_columns =
    CSV_COLUMNS("Kind", "Operation", "Agent_Id", "Queue_Id", "Thread_Id", "Alloc_Flags",
                "Start_Timestamp", "End_Timestamp", "Allocation_Size");
static const char *const *const counter_columns =
    CSV_COLUMNS("Correlation_Id", "Dispatch_Id", "Agent_Id", "Queue_Id", "Process_Id", "Thread_Id",
                "Grid_Size", "Kernel_Id", "Kernel_Name", "Workgroup_Size", "LDS_Block_Size",
                "Scratch_Size", "VGPR_Count", "Accum_VGPR_Count", "SGPR_Count", "Counter_Name",
                "Counter_Value", "Start_Timestamp", "End_Timestamp");
#define SAMPLE_COLUMNS                                                                    \
    "Sample_Timestamp", "Exec_Mask", "Dispatch_Id", "Instruction", "Instruction_Comment", \
        "Correlation_Id"
static const char *const *const host_trap_columns = CSV_COLUMNS(SAMPLE_COLUMNS);
static const char *const *const stochastic_columns = CSV_COLUMNS(
    SAMPLE_COLUMNS, "Wave_Issued_Instruction", "Instruction_Type", "Stall_Reason", "Wave_Count");
static const char *const *const pass_columns =
    CSV_COLUMNS("Agent_Id", "Pass", "Counter_Name", "Collection");

// Each is the member of the agent that has its name in small letters.
static const char *const *const agent_columns = CSV_COLUMNS(
    "Node_Id", "Logical_Node_Id", "Agent_Type", "Cpu_Cores_Count", "Simd_Count", "Cpu_Core_Id_Base",
    "Simd_Id_Base", "Max_Waves_Per_Simd", "Lds_Size_In_Kb", "Gds_Size_In_Kb", "Num_Gws",
    "Wave_Front_Size", "Num_Xcc", "Cu_Count", "Array_Count", "Num_Shader_Banks",
    "Simd_Arrays_Per_Engine", "Cu_Per_Simd_Array", "Simd_Per_Cu", "Max_Slots_Scratch_Cu",
    "Gfx_Target_Version", "Vendor_Id", "Device_Id", "Location_Id", "Domain", "Drm_Render_Minor",
    "Num_Sdma_Engines", "Num_Sdma_Xgmi_Engines", "Num_Sdma_Queues_Per_Engine", "Num_Cp_Queues",
    "Max_Engine_Clk_Ccompute", "Max_Engine_Clk_Fcompute", "Sdma_Fw_Version", "Fw_Version",
    "Capability", "Cu_Per_Engine", "Max_Waves_Per_Cu", "Family_Id", "Workgroup_Max_Size",
    "Grid_Max_Size", "Local_Mem_Size", "Hive_Id", "Gpu_Id", "Workgroup_Max_Dim_X",
    "Workgroup_Max_Dim_Y", "Workgroup_Max_Dim_Z", "Grid_Max_Dim_X", "Grid_Max_Dim_Y",
    "Grid_Max_Dim_Z", "Name", "Vendor_Name", "Product_Name", "Model_Name");

struct csv {
    const struct target *target;
    const struct trace *trace;
    uint32_t written_groups; // of the current process
    struct csv_table tables[GROUP_COUNT], agents, passes;
};

static const char *const *columns_of(enum group group)
{
    switch (group) {
    case GROUP_KERNEL:
        return kernel_columns;
    case GROUP_COPY:
        return copy_columns;
    case GROUP_ALLOCATION:
        return allocation_columns;
    case GROUP_SCRATCH:
        return scratch_columns;
    case GROUP_COUNTED:
        return counter_columns;
    case GROUP_HOST_TRAP:
        return host_trap_columns;
    case GROUP_STOCHASTIC:
        return stochastic_columns;
    default:
        return call_columns;
    }
}

static void put_field(struct output_file *file, const struct event *event, enum field field)
{
    csv_put_number(file, event->record.fields[field]);
}

static void put_times(const struct csv *csv, struct output_file *file, const struct event *event)
{
    csv_put_number(file, event->start + csv->target->clock_shift);
    csv_put_number(file, event->end + csv->target->clock_shift);
}

static void put_call(const struct csv *csv, struct output_file *file, const struct event *event)
{
    csv_put_text(file, event->kind_name);
    csv_put_text(file, event->name);
    csv_put_number(file, csv->trace->pid);
    put_field(file, event, FIELD_THREAD_ID);
    put_field(file, event, FIELD_CORRELATION_ID);
    put_times(csv, file, event);
}

static void put_resources(struct output_file *file, const struct event *event)
{
    csv_put_number(file, round_up(event->kernel->group_segment_size, LDS_GRANULE));
    put_field(file, event, FIELD_PRIVATE_SEGMENT_SIZE);
    csv_put_number(file, event->kernel->vgpr_count);
    csv_put_number(file, event->kernel->accum_vgpr_count);
    csv_put_number(file, event->kernel->sgpr_count);
}

static void put_dispatch(const struct csv *csv, struct output_file *file, const struct event *event)
{
    csv_put_text(file, event->kind_name);
    csv_put_text(file, event->agent->label);
    put_field(file, event, FIELD_QUEUE);
    csv_put_number(file, event->record.stream_id);
    put_field(file, event, FIELD_THREAD_ID);
    put_field(file, event, FIELD_DISPATCH_ID);
    put_field(file, event, FIELD_KERNEL_ID);
    csv_put_text(file, event->name);
    put_field(file, event, FIELD_CORRELATION_ID);
    put_times(csv, file, event);
    put_resources(file, event);
    static const enum field sizes[] = {FIELD_WORKGROUP_X, FIELD_WORKGROUP_Y, FIELD_WORKGROUP_Z,
                                       FIELD_GRID_X,      FIELD_GRID_Y,      FIELD_GRID_Z};
    for (size_t i = 0; i < COUNT_OF(sizes); i++)
        put_field(file, event, sizes[i]);
}

static void put_copy(const struct csv *csv, struct output_file *file, const struct event *event)
{
    csv_put_text(file, event->kind_name);
    csv_put_text(file, event->name);
    csv_put_number(file, event->record.stream_id);
    csv_put_text(file, event->source_agent->label);
    csv_put_text(file, event->agent->label);
    put_field(file, event, FIELD_CORRELATION_ID);
    put_times(csv, file, event);
}

static void put_allocation(const struct csv *csv, struct output_file *file,
                           const struct event *event)
{
    char address[TEXT_NUMBER_MAX];
    snprintf(address, sizeof address, "0x%016" PRIx64, event->record.fields[FIELD_ADDRESS]);
    csv_put_text(file, event->kind_name);
    csv_put_text(file, event->name);
    bool is_free = strstr(event->name, "FREE") != NULL;
    csv_put_text(file, is_free ? "" : event->agent->label);
    put_field(file, event, FIELD_BYTES);
    csv_put_text(file, address);
    put_field(file, event, FIELD_CORRELATION_ID);
    put_times(csv, file, event);
}

static void put_scratch(const struct csv *csv, struct output_file *file, const struct event *event)
{
    csv_put_text(file, event->kind_name);
    csv_put_text(file, event->name);
    csv_put_text(file, event->agent->label);
    put_field(file, event, FIELD_QUEUE);
    put_field(file, event, FIELD_THREAD_ID);
    put_field(file, event, FIELD_FLAGS);
    put_times(csv, file, event);
    put_field(file, event, FIELD_BYTES);
}

static void put_counted(const struct csv *csv, struct output_file *file, const struct event *event,
                        const struct counter_value *sum)
{
    put_field(file, event, FIELD_CORRELATION_ID);
    put_field(file, event, FIELD_DISPATCH_ID);
    csv_put_text(file, event->agent->label);
    put_field(file, event, FIELD_QUEUE);
    csv_put_number(file, csv->trace->pid);
    put_field(file, event, FIELD_THREAD_ID);
    csv_put_number(file, event_grid_size(event));
    put_field(file, event, FIELD_KERNEL_ID);
    csv_put_text(file, event->name);
    csv_put_number(file, event_workgroup_size(event));
    put_resources(file, event);
    csv_put_text(file, sum->counter->name);
    csv_put_real(file, sum->value >= 1 ? "%.6f" : "%.8e", sum->value);
    put_times(csv, file, event);
}

static void put_sample(const struct csv *csv, struct output_file *file, const struct event *event)
{
    const uint64_t *fields = event->record.fields;
    csv_put_number(file, event->start + csv->target->clock_shift);
    put_field(file, event, FIELD_EXEC_MASK);
    put_field(file, event, FIELD_DISPATCH_ID);
    csv_put_text(file, event->site->instruction);
    if (event->site->comment) {
        csv_put_text(file, event->site->comment);
    } else {
        char comment[SAMPLE_COMMENT_MAX];
        if (event->site == &csv->trace->sites.outside)
            snprintf(comment, sizeof comment, "In no code object, at address:%" PRIu64,
                     fields[FIELD_CODE_OBJECT_OFFSET]);
        else
            snprintf(comment, sizeof comment,
                     "In code object %" PRIu64 ", which cannot be read, at offset:%" PRIu64,
                     fields[FIELD_CODE_OBJECT_ID], fields[FIELD_CODE_OBJECT_OFFSET]);
        csv_put_text(file, comment);
    }
    put_field(file, event, FIELD_CORRELATION_ID);
    if (event->group == GROUP_STOCHASTIC) {
        struct stochastic_details details =
            stochastic_read(&csv->trace->stochastic, &event->record);
        csv_put_number(file, details.is_issued);
        csv_put_text(file, details.instruction_type);
        csv_put_text(file, details.stall_reason);
        put_field(file, event, FIELD_WAVE_COUNT);
    }
}

static bool csv_write(void *state, const struct event *event)
{
    struct csv *csv = state;
    enum group group = event->group;
    struct csv_table *table = &csv->tables[group];
    if (!event->record.finished || event->names_thread ||
        (!table->file &&
         !csv_open(table, csv->target, group_names[group].trace_stem, columns_of(group))))
        return true;
    csv->written_groups |= GROUP_BIT(group);
    switch (group) {
    case GROUP_KERNEL:
        put_dispatch(csv, table->file, event);
        break;
    case GROUP_COPY:
        put_copy(csv, table->file, event);
        break;
    case GROUP_ALLOCATION:
        put_allocation(csv, table->file, event);
        break;
    case GROUP_SCRATCH:
        put_scratch(csv, table->file, event);
        break;
    case GROUP_HOST_TRAP:
    case GROUP_STOCHASTIC:
        put_sample(csv, table->file, event);
        break;
    case GROUP_COUNTED:
        for (size_t i = 0; i < event->sums->count; i++) {
            put_counted(csv, table->file, event, &event->sums->items[i]);
            csv_end_row(table, csv->trace);
        }
        return true;
    default:
        put_call(csv, table->file, event);
    }
    csv_end_row(table, csv->trace);
    return true;
}

static void put_agent_cell(struct output_file *file, const struct agent *agent, const char *column)
{
    char member[COLUMN_NAME_MAX] = {0};
    for (size_t i = 0; column[i]; i++)
        member[i] = (char)tolower(column[i]);
    char *dimension = strstr(member, "_dim_");
    if (dimension)
        dimension[strlen("_dim")] = '.';

    if (!strcmp(member, "agent_type")) {
        csv_put_text(file, agent->type);
    } else if (strstr(member, "name")) {
        char *repaired = NULL;
        const char *text = utf8_repair(note_text(agent->note, member), &repaired);
        csv_put_text(file, text ? text : "");
        free(repaired);
    } else {
        csv_put_number(file, note_number(agent->note, member));
    }
}

static void write_agents(struct csv *csv)
{
    if (!csv_open(&csv->agents, csv->target, "agent_info.csv", agent_columns))
        return;
    for (size_t i = 0; i < csv->trace->agents.count; i++) {
        for (const char *const *column = agent_columns; *column; column++)
            put_agent_cell(csv->agents.file, &csv->trace->agents.items[i], *column);
        csv_end_row(&csv->agents, csv->trace);
    }
}

// The label of a table whose counters were not all collected together.
static void write_passes(struct csv *csv)
{
    static const char *const collections[COLLECTION_COUNT] = {
        [COLLECTION_ROTATED_BY_KERNEL] = "rotated by kernel",
        [COLLECTION_ROTATED_BY_GPU] = "rotated by GPU",
        [COLLECTION_MERGED] = "merged"};
    const struct counter_set *counters = &csv->trace->counters;
    if (!csv_open(&csv->passes, csv->target, PASSES_STEM, pass_columns))
        return;
    struct output_file *file = csv->passes.file;
    for (size_t i = 0; i < counters->members.count; i++) {
        const struct pass_member *member = &counters->members.items[i];
        csv_put_text(file, trace_agent(csv->trace, member->agent)->label);
        csv_put_number(file, member->pass);
        csv_put_text(file, member->counter->name);
        csv_put_text(file, collections[counters->collection]);
        csv_end_row(&csv->passes, csv->trace);
    }
}

static void *csv_begin(const struct target *target)
{
    struct csv *csv = malloc(sizeof *csv);
    if (csv)
        *csv = (struct csv){.target = target};
    return csv;
}

static bool csv_begin_process(void *state, struct trace *trace)
{
    struct csv *csv = state;
    csv->trace = trace;
    csv->written_groups = 0;
    return true;
}

static bool csv_end_process(void *state)
{
    struct csv *csv = state;
    if (csv->written_groups)
        write_agents(csv);
    if (csv->written_groups & GROUP_BIT(GROUP_COUNTED) &&
        csv->trace->counters.collection != COLLECTION_ONE_PASS)
        write_passes(csv);
    return true;
}

static bool csv_end(void *state)
{
    struct csv *csv = state;
    if (csv->tables[GROUP_COUNTED].is_opened && !csv->passes.is_opened)
        csv->target->outputs->obsolete_stem = PASSES_STEM;
    free(csv);
    return true;
}

const struct exporter csv_exporter = {.groups = GROUPS_ALL & ~GROUP_BIT(GROUP_PAGE_MIGRATION),
                                      .begin = csv_begin,
                                      .begin_process = csv_begin_process,
                                      .write = csv_write,
                                      .end_process = csv_end_process,
                                      .end = csv_end};
