// CSV: a file for each group of events, the agents, and the statistics. Text is always quoted, with
// its quotes doubled, and numbers never are.
#include "export/csv.h"

#include "base/utf8.h"
#include "export/exporter.h"
#include "export/text.h"

#include <ctype.h>
#include <float.h>
#include <inttypes.h>
#include <stdio.h>

enum {
    LDS_GRANULE = 512,
    COLUMN_NAME_MAX = 64,
    SAMPLE_COMMENT_MAX = 128,
};

#define PASSES_STEM "counter_passes.csv"
#define COLUMNS(...) ((const char *const[]){__VA_ARGS__, NULL})

static const char *const *const call_columns =
    COLUMNS("Domain", "Function", "Process_Id", "Thread_Id", "Correlation_Id", "Start_Timestamp",
            "End_Timestamp");
static const char *const *const kernel_columns =
    COLUMNS("Kind", "Agent_Id", "Queue_Id", "Stream_Id", "Thread_Id", "Dispatch_Id", "Kernel_Id",
            "Kernel_Name", "Correlation_Id", "Start_Timestamp", "End_Timestamp", "LDS_Block_Size",
            "Scratch_Size", "VGPR_Count", "Accum_VGPR_Count", "SGPR_Count", "Workgroup_Size_X",
            "Workgroup_Size_Y", "Workgroup_Size_Z", "Grid_Size_X", "Grid_Size_Y", "Grid_Size_Z");
static const char *const *const copy_columns =
    COLUMNS("Kind", "Direction", "Stream_Id", "Source_Agent_Id", "Destination_Agent_Id",
            "Correlation_Id", "Start_Timestamp", "End_Timestamp");
static const char *const *const counter_columns =
    COLUMNS("Correlation_Id", "Dispatch_Id", "Agent_Id", "Queue_Id", "Process_Id", "Thread_Id",
            "Grid_Size", "Kernel_Id", "Kernel_Name", "Workgroup_Size", "LDS_Block_Size",
            "Scratch_Size", "VGPR_Count", "Accum_VGPR_Count", "SGPR_Count", "Counter_Name",
            "Counter_Value", "Start_Timestamp", "End_Timestamp");
#define SAMPLE_COLUMNS                                                                    \
    "Sample_Timestamp", "Exec_Mask", "Dispatch_Id", "Instruction", "Instruction_Comment", \
        "Correlation_Id"
static const char *const *const host_trap_columns = COLUMNS(SAMPLE_COLUMNS);
static const char *const *const stochastic_columns = COLUMNS(
    SAMPLE_COLUMNS, "Wave_Issued_Instruction", "Instruction_Type", "Stall_Reason", "Wave_Count");
static const char *const *const pass_columns =
    COLUMNS("Agent_Id", "Pass", "Counter_Name", "Collection");
static const char *const *const statistics_columns = COLUMNS(
    "Name", "Calls", "TotalDurationNs", "AverageNs", "Percentage", "MinNs", "MaxNs", "StdDev");

// Each is the member of the agent that has its name in small letters.
static const char *const *const agent_columns = COLUMNS(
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
    struct trace *trace;
    struct output_set *outputs;
    struct output_file *files[GROUP_COUNT];
    bool opened[GROUP_COUNT];
};

struct row {
    struct output_file *file;
    bool has_cell;
};

static void put_separator(struct row *row)
{
    if (row->has_cell)
        output_write(row->file, ",", 1);
    row->has_cell = true;
}

static void end_row(struct row *row)
{
    output_write(row->file, "\n", 1);
    row->has_cell = false;
}

static void put_text(struct row *row, const char *text)
{
    put_separator(row);
    output_write(row->file, "\"", 1);
    for (;;) {
        const char *quote = strchrnul(text, '"');
        output_write(row->file, text, quote - text);
        output_write(row->file, "\"\"", *quote ? 2 : 1);
        if (!*quote)
            return;
        text = quote + 1;
    }
}

static void put_number(struct row *row, uint64_t value)
{
    char digits[TEXT_NUMBER_MAX], *end = digits + sizeof digits, *start = end;
    // Two digits a step, since each division waits for the one before.
    do {
        unsigned pair = value % 100;
        *--start = (char)('0' + pair % 10);
        *--start = (char)('0' + pair / 10);
    } while (value /= 100);
    start += *start == '0';
    put_separator(row);
    output_write(row->file, start, end - start);
}

static void put_real(struct row *row, const char *format, double value)
{
    char text[DBL_MAX_10_EXP + TEXT_NUMBER_MAX];
    snprintf(text, sizeof text, format, value);
    put_separator(row);
    output_write(row->file, text, strlen(text));
}

static struct output_file *open_table(struct output_set *outputs, const char *stem,
                                      const char *const *columns)
{
    struct row row = {.file = output_open(outputs, stem)};
    if (!row.file)
        return NULL;
    for (; *columns; columns++)
        put_text(&row, *columns);
    end_row(&row);
    return row.file;
}

static void put_correlation_and_times(struct row *row, const struct event *event)
{
    put_number(row, event->record.fields[FIELD_CORRELATION_ID]);
    put_number(row, event->start);
    put_number(row, event->end);
}

static void put_call(struct row *row, const struct event *event, pid_t pid)
{
    put_text(row, event->name);
    put_number(row, pid);
    put_number(row, event->record.fields[FIELD_THREAD_ID]);
    put_correlation_and_times(row, event);
}

static void put_resources(struct row *row, const struct event *event)
{
    put_number(row, round_up(event->kernel->group_segment_size, LDS_GRANULE));
    put_number(row, event->record.fields[FIELD_PRIVATE_SEGMENT_SIZE]);
    put_number(row, event->kernel->vgpr_count);
    put_number(row, event->kernel->accum_vgpr_count);
    put_number(row, event->kernel->sgpr_count);
}

static void put_dispatch(struct row *row, const struct event *event)
{
    const uint64_t *fields = event->record.fields;
    put_text(row, event->agent->label);
    put_number(row, fields[FIELD_QUEUE]);
    put_number(row, event->record.stream_id);
    put_number(row, fields[FIELD_THREAD_ID]);
    put_number(row, fields[FIELD_DISPATCH_ID]);
    put_number(row, fields[FIELD_KERNEL_ID]);
    put_text(row, event->name);
    put_correlation_and_times(row, event);
    put_resources(row, event);
    static const enum field sizes[] = {FIELD_WORKGROUP_X, FIELD_WORKGROUP_Y, FIELD_WORKGROUP_Z,
                                       FIELD_GRID_X,      FIELD_GRID_Y,      FIELD_GRID_Z};
    for (size_t i = 0; i < COUNT_OF(sizes); i++)
        put_number(row, fields[sizes[i]]);
}

static void put_copy(struct row *row, const struct event *event)
{
    put_text(row, event->name);
    put_number(row, event->record.stream_id);
    put_text(row, event->source_agent->label);
    put_text(row, event->agent->label);
    put_correlation_and_times(row, event);
}

static void write_counted(struct row *row, const struct event *event, pid_t pid)
{
    const uint64_t *fields = event->record.fields;
    for (size_t i = 0; i < event->sums->count; i++) {
        const struct counter_value *sum = &event->sums->items[i];
        put_number(row, fields[FIELD_CORRELATION_ID]);
        put_number(row, fields[FIELD_DISPATCH_ID]);
        put_text(row, event->agent->label);
        put_number(row, fields[FIELD_QUEUE]);
        put_number(row, pid);
        put_number(row, fields[FIELD_THREAD_ID]);
        put_number(row, fields[FIELD_GRID_X] * fields[FIELD_GRID_Y] * fields[FIELD_GRID_Z]);
        put_number(row, fields[FIELD_KERNEL_ID]);
        put_text(row, event->name);
        put_number(row, fields[FIELD_WORKGROUP_X] * fields[FIELD_WORKGROUP_Y] *
                            fields[FIELD_WORKGROUP_Z]);
        put_resources(row, event);
        put_text(row, sum->counter->name);
        put_real(row, sum->value >= 1 ? "%.6f" : "%.8e", sum->value);
        put_number(row, event->start);
        put_number(row, event->end);
        end_row(row);
    }
}

static void write_sample(struct row *row, const struct event *event, const struct trace *trace)
{
    const uint64_t *fields = event->record.fields;
    put_number(row, event->start);
    put_number(row, fields[FIELD_EXEC_MASK]);
    put_number(row, fields[FIELD_DISPATCH_ID]);
    put_text(row, event->site->instruction);
    if (event->site->comment) {
        put_text(row, event->site->comment);
    } else {
        char comment[SAMPLE_COMMENT_MAX];
        if (event->site == &trace->sites.outside)
            snprintf(comment, sizeof comment, "In no code object, at address:%" PRIu64,
                     fields[FIELD_CODE_OBJECT_OFFSET]);
        else
            snprintf(comment, sizeof comment,
                     "In code object %" PRIu64 ", which cannot be read, at offset:%" PRIu64,
                     fields[FIELD_CODE_OBJECT_ID], fields[FIELD_CODE_OBJECT_OFFSET]);
        put_text(row, comment);
    }
    put_number(row, fields[FIELD_CORRELATION_ID]);
    if (event->group == GROUP_STOCHASTIC) {
        struct stochastic_details details = stochastic_read(&trace->stochastic, &event->record);
        put_number(row, details.is_issued);
        put_text(row, details.instruction_type);
        put_text(row, details.stall_reason);
        put_number(row, fields[FIELD_WAVE_COUNT]);
    }
    end_row(row);
}

static bool csv_write(void *state, const struct event *event)
{
    struct csv *csv = state;
    enum group group = event->group;
    if (!event->record.finished || event->names_thread)
        return true;
    if (!csv->opened[group]) {
        csv->opened[group] = true;
        csv->files[group] = open_table(csv->outputs, group_names[group].trace_stem,
                                       group == GROUP_KERNEL       ? kernel_columns
                                       : group == GROUP_COPY       ? copy_columns
                                       : group == GROUP_COUNTED    ? counter_columns
                                       : group == GROUP_HOST_TRAP  ? host_trap_columns
                                       : group == GROUP_STOCHASTIC ? stochastic_columns
                                                                   : call_columns);
    }
    struct row row = {.file = csv->files[group]};
    if (!row.file)
        return true;
    if (group == GROUP_COUNTED) {
        write_counted(&row, event, csv->trace->pid);
        return true;
    }
    if (event->site) {
        write_sample(&row, event, csv->trace);
        return true;
    }
    put_text(&row, event->kind_name);
    if (group == GROUP_KERNEL)
        put_dispatch(&row, event);
    else if (group == GROUP_COPY)
        put_copy(&row, event);
    else
        put_call(&row, event, csv->trace->pid);
    end_row(&row);
    return true;
}

static void put_agent_cell(struct row *row, const struct agent *agent, const char *column)
{
    char member[COLUMN_NAME_MAX] = {0};
    for (size_t i = 0; column[i]; i++)
        member[i] = (char)tolower(column[i]);
    char *dimension = strstr(member, "_dim_");
    if (dimension)
        dimension[strlen("_dim")] = '.';

    if (!strcmp(member, "agent_type")) {
        put_text(row, agent->type);
    } else if (strstr(member, "name")) {
        char *repaired = NULL;
        const char *text = utf8_repair(note_text(agent->note, member), &repaired);
        put_text(row, text ? text : "");
        free(repaired);
    } else {
        put_number(row, note_number(agent->note, member));
    }
}

static void write_agents(struct csv *csv)
{
    struct row row = {.file = open_table(csv->outputs, "agent_info.csv", agent_columns)};
    for (size_t i = 0; row.file && i < csv->trace->agents.count; i++) {
        for (const char *const *column = agent_columns; *column; column++)
            put_agent_cell(&row, &csv->trace->agents.items[i], *column);
        end_row(&row);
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
    struct row row = {.file = open_table(csv->outputs, PASSES_STEM, pass_columns)};
    for (size_t i = 0; row.file && i < counters->members.count; i++) {
        const struct pass_member *member = &counters->members.items[i];
        put_text(&row, trace_agent(csv->trace, member->agent)->label);
        put_number(&row, member->pass);
        put_text(&row, member->counter->name);
        put_text(&row, collections[counters->collection]);
        end_row(&row);
    }
}

static void *csv_begin(const struct target *target)
{
    struct csv *csv = malloc(sizeof *csv);
    if (csv)
        *csv = (struct csv){.outputs = target->outputs};
    return csv;
}

static bool csv_begin_process(void *state, struct trace *trace)
{
    ((struct csv *)state)->trace = trace;
    return true;
}

static bool csv_end(void *state)
{
    struct csv *csv = state;
    bool has_rows = false;
    for (int group = 0; group < GROUP_COUNT; group++)
        has_rows |= csv->opened[group];
    if (has_rows)
        write_agents(csv);
    if (csv->opened[GROUP_COUNTED] && csv->trace->counters.collection != COLLECTION_ONE_PASS)
        write_passes(csv);
    else if (csv->opened[GROUP_COUNTED])
        csv->outputs->obsolete_stem = PASSES_STEM;
    free(csv);
    return true;
}

const struct exporter csv_exporter = {.begin = csv_begin,
                                      .write = csv_write,
                                      .begin_process = csv_begin_process,
                                      .groups = GROUPS_HOST | GROUPS_DEVICE | GROUPS_SAMPLES |
                                                GROUP_BIT(GROUP_COUNTED),
                                      .end = csv_end};

static void put_statistic(struct row *row, double value)
{
    put_real(row, value > 0.01 ? "%.6f" : "%.8e", value);
}

static void write_tallies(struct output_set *outputs, const char *stem,
                          const struct tally *const *tallies, size_t count)
{
    struct row row = {.file = count ? open_table(outputs, stem, statistics_columns) : NULL};
    double total = 0;
    for (size_t i = 0; i < count; i++)
        total += (double)tallies[i]->total;
    for (size_t i = 0; row.file && i < count; i++) {
        const struct tally *tally = tallies[i];
        double percentage = total > 0 ? 100 * (double)tally->total / total : 0;
        put_text(&row, tally->name);
        put_number(&row, tally->calls);
        put_number(&row, tally->total);
        put_statistic(&row, (double)tally->total / (double)tally->calls);
        put_real(&row, percentage >= 1 ? "%.2f" : percentage > 0.01 ? "%.4f" : "%.3e", percentage);
        put_number(&row, tally->min);
        put_number(&row, tally->max);
        put_statistic(&row, tally_deviation(tally));
        end_row(&row);
    }
}

void csv_write_statistics(const struct statistics *statistics, struct output_set *outputs)
{
    const struct tally *domains[GROUP_COUNT];
    size_t count = 0;
    for (int group = 0; group < GROUP_COUNT; group++) {
        const struct tally_table *table = &statistics->groups[group];
        write_tallies(outputs, group_names[group].statistics_stem,
                      (const struct tally *const *)table->rows.items, table->rows.count);
        if (table->all.calls)
            domains[count++] = &table->all;
    }
    qsort(domains, count, sizeof *domains, tally_compare);
    write_tallies(outputs, "domain_stats.csv", domains, count);
}
