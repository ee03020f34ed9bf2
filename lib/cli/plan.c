// Combines options with variables.
#include "cli/plan.h"

#include "cli/environment.h"
#include "cli/passing.h"
#include "cli/variables.h"
#include "journal/flight_request.h"
#include "journal/sampling_request.h"
#include "journal/settings.h"
#include "journal/thread_trace_request.h"

#include <stdio.h>
#include <string.h>

#define CI_VARIABLE "ROCPROFILER_CI"

// The software GPU gives one sample in each interval, not one for each compute unit.
#define SOFTGPU_INTERVAL_US "10"

enum {
    WORKER_TIMEOUT_S = 5,
};

// Returns whether any trace option or variable was set, even to false.
static bool read_bools(struct plan *plan, const struct options *options)
{
    bool names_trace = false;
    for (int id = 0; id < OPTION_COUNT; id++) {
        const struct option_row *option = &option_table[id];
        const struct option_value *value = &options->values[id];
        struct option_value inherited = {0};
        if (option->form == FORM_BOOL && option->variable)
            inherited = passed_value(id);
        bool is_trace = option->section == SECTION_TRACE;
        plan->is_on[id] = value->is_true || (inherited.is_true && (is_trace || !value->is_given));
        names_trace |= is_trace && (value->is_given || inherited.is_given);
    }
    return names_trace;
}

static void trace_what_explains_hangs(struct plan *plan, const struct options *options)
{
    static const enum option_id traces[] = {OPTION_KERNEL_TRACE, OPTION_HIP_RUNTIME_TRACE,
                                            OPTION_MARKER_TRACE};
    for (size_t i = 0; i < COUNT_OF(traces); i++)
        plan->is_on[traces[i]] |= !options->values[traces[i]].is_given;
    if (!plan->is_on[OPTION_KERNEL_TRACE])
        usage_error("--hang-timeout needs --kernel-trace, which is off");
}

static void settle_bools(struct plan *plan, const struct options *options)
{
    bool names_trace = read_bools(plan, options);
    if (options->values[OPTION_PC_SAMPLING].is_given)
        set_variable(SAMPLING_VARIABLE, plan->is_on[OPTION_PC_SAMPLING] ? "1" : "0");
    plan->counts_something = settings_name_counters();
    plan->samples = sampling_is_requested();
    plan->is_bare = !names_trace && !plan_records_something(plan);
    plan->is_on[OPTION_RUNTIME_TRACE] |= plan->is_bare;
    if (options->subcommand->takes_program && setting_text(HANG_TIMEOUT_VARIABLE))
        trace_what_explains_hangs(plan, options);

    for (int id = 0; id < OPTION_COUNT; id++) {
        const struct option_row *option = &option_table[id];
        for (const enum option_id *part = option->parts; part && *part != OPTION_COUNT; part++)
            plan->is_on[*part] |= plan->is_on[id] && !options->values[*part].is_given;
        if (option->form != FORM_BOOL || !option->variable)
            continue;
        // Every trace variable is set, so that the recorder does not fall back on its own defaults.
        bool is_trace = option->section == SECTION_TRACE;
        if (is_trace || plan->is_on[id] || options->values[id].is_given)
            set_variable(option->variable, plan->is_on[id] != option->is_inverted ? "1" : "0");
        plan->traces_something |= is_trace && plan->is_on[id];
    }
}

static void choose_formats(struct plan *plan)
{
    bool *chosen = plan->export.formats;
    if (plan->is_bare) {
        chosen[FORMAT_PFTRACE] = true;
        return;
    }
    // Scripts look for samples in CSV, since AMD's database has none. None has page migrations.
    chosen[FORMAT_CSV] = plan->samples;
    chosen[FORMAT_JSON] = plan->is_on[OPTION_PAGE_MIGRATION_TRACE] && formats[FORMAT_JSON].exporter;
    if (!plan->samples || plan->traces_something)
        chosen[formats[FORMAT_ROCPD].exporter ? FORMAT_ROCPD : FORMAT_CSV] = true;
}

// Returns whether any was named.
static bool settle_formats(struct plan *plan)
{
    struct option_value named = passed_value(OPTION_OUTPUT_FORMAT);
    for (size_t i = 0; i < named.words.count; i++) {
        int format = format_named(named.words.items[i]);
        if (!formats[format].exporter)
            fatal_error("this rocprofv3 cannot write %s, since it was built without %s",
                        formats[format].name, formats[format].needs);
        plan->export.formats[format] = true;
    }
    bool is_named = named.is_given;
    value_clear(&named);
    if (!is_named)
        choose_formats(plan);
    return is_named;
}

// The place of the variable's choice among the option's, of which the first is the default.
static int choice_of(enum option_id id)
{
    struct option_value value = passed_value(id);
    int place = 0;
    while (value.words.count && strcmp(option_table[id].choices[place], value.words.items[0]) != 0)
        place++;
    value_clear(&value);
    return place;
}

static const char *word_of(enum option_id id, const char *otherwise)
{
    const struct option_row *option = &option_table[id];
    const char *text = setting_text(option->variable);
    return !text ? otherwise : option->choices ? option->choices[choice_of(id)] : text;
}

static uint64_t number_of(enum option_id id, uint64_t otherwise)
{
    struct option_value value = passed_value(id);
    uint64_t number = value.words.count ? strtoull(value.words.items[0], NULL, 10) : otherwise;
    value_clear(&value);
    return number;
}

static void settle_tables(struct table_settings *tables, const bool *is_on)
{
    *tables = (struct table_settings){.overall = is_on[OPTION_SUMMARY],
                                      .per_domain = is_on[OPTION_SUMMARY_PER_DOMAIN],
                                      .file = word_of(OPTION_SUMMARY_OUTPUT_FILE, "stderr"),
                                      .unit = word_of(OPTION_SUMMARY_UNITS, NULL)};
    if (!strcasecmp(tables->file, "stdout") || !strcasecmp(tables->file, "stderr"))
        tables->file = strcasecmp(tables->file, "stdout") ? "stderr" : "stdout";
    for (const char *rest = word_of(OPTION_SUMMARY_GROUPS, ""); *rest;) {
        const char *end = strstr(rest, SUMMARY_GROUP_SEPARATOR);
        char *pattern = strndup(rest, end ? (size_t)(end - rest) : strlen(rest));
        if (!pattern || !array_append(&tables->groups, pattern)) {
            free(pattern);
            fatal_error("out of memory");
        }
        rest = end ? end + strlen(SUMMARY_GROUP_SEPARATOR) : "";
    }
}

static void settle_cut(struct cut_settings *cut, const struct options *options)
{
    *cut = (struct cut_settings){.from = options_word(options, OPTION_FROM),
                                 .to = options_word(options, OPTION_TO),
                                 .range = options_word(options, OPTION_RANGE)};
    const struct option_value *ranks = &options->values[OPTION_RANKS];
    const struct option_value *kinds = &options->values[OPTION_KINDS];
    for (size_t i = 0; i < ranks->words.count; i++)
        require_memory(array_append(&cut->ranks, ranks->words.items[i]));
    for (size_t i = 0; i < kinds->words.count; i++)
        require_memory(array_append(&cut->kinds, kinds->words.items[i]));
}

static void settle_export(struct plan *plan, const struct options *options)
{
    static const enum agent_index agent_indexes[] = {AGENT_INDEX_RELATIVE, AGENT_INDEX_ABSOLUTE,
                                                     AGENT_INDEX_TYPE_RELATIVE};
    static const enum merge_mode merge_modes[] = {MERGE_ALSO, MERGE_ONLY, MERGE_OFF};
    const bool *is_on = plan->is_on;
    struct export_settings *settings = &plan->export;
    *settings = (struct export_settings){
        .directory = word_of(OPTION_OUTPUT_DIRECTORY, ""),
        .name = word_of(OPTION_OUTPUT_FILE, DEFAULT_OUTPUT_NAME),
        .statistics = is_on[OPTION_STATS],
        .hides_findings = word_of(OPTION_FINDINGS, NULL) && !is_on[OPTION_FINDINGS],
        .asks_for_findings = is_on[OPTION_FINDINGS],
        .mangled_kernels = is_on[OPTION_MANGLED_KERNELS],
        .truncate_kernels = is_on[OPTION_TRUNCATE_KERNELS],
        .kernel_rename = is_on[OPTION_KERNEL_RENAME],
        .agent_index = agent_indexes[choice_of(OPTION_AGENT_INDEX)],
        .group_by_queue = is_on[OPTION_GROUP_BY_QUEUE],
        .output_config = is_on[OPTION_OUTPUT_CONFIG],
        .minimum_output_bytes = number_of(OPTION_MINIMUM_OUTPUT_DATA, 0),
        .merge = merge_modes[choice_of(OPTION_MERGE)],
        .perfetto = {.backend = word_of(OPTION_PERFETTO_BACKEND, NULL),
                     .fill_policy = word_of(OPTION_PERFETTO_BUFFER_FILL_POLICY, NULL),
                     .buffer_size = number_of(OPTION_PERFETTO_BUFFER_SIZE, 0),
                     .shmem_size_hint = number_of(OPTION_PERFETTO_SHMEM_SIZE_HINT, 0)}};
    settle_tables(&settings->tables, is_on);
    settle_cut(&settings->cut, options);

    bool has_format = settle_formats(plan);
    const struct table_settings *tables = &settings->tables;
    bool has_tables = tables->overall || tables->per_domain || tables->groups.count;
    bool is_live = options->subcommand->takes_program || is_on[OPTION_AT_EXIT];
    settings->summary = plan->is_bare && !has_tables && (is_live || !has_format);
    const char *problem = export_check(settings);
    if (problem)
        usage_error("%s", problem);
}

static void check_sampling(const struct plan *plan)
{
    struct sampling_request request;
    char problem[SAMPLING_PROBLEM_MAX];
    if (!sampling_request_read(&request, problem))
        usage_error("%s", problem);
    if (!setting_text(SAMPLING_VARIABLE) && !(request.method && request.unit && request.interval))
        fatal_error("give all of --pc-sampling-method, --pc-sampling-unit and "
                    "--pc-sampling-interval, or add --pc-sampling to have the rest chosen");
    if (plan->counts_something)
        fatal_error("PC sampling and counters (--pmc) cannot be used together; use a run for each");
    if (plan->is_on[OPTION_SOFTGPU] && !request.interval)
        set_variable(SAMPLING_INTERVAL_VARIABLE, SOFTGPU_INTERVAL_US);
}

static void check_thread_trace(const struct plan *plan)
{
    struct thread_trace_request request;
    char problem[THREAD_TRACE_PROBLEM_MAX];
    if (!thread_trace_request_read(&request, problem))
        usage_error("%s", problem);
    if (plan->counts_something &&
        (setting_text(ATT_PERFCOUNTERS_VARIABLE) || number_of(OPTION_ATT_PERFCOUNTER_CTRL, 0)))
        fatal_error(
            "thread trace's counters and --pmc cannot be used together; use a run for each");
    if (!request.counter_count != !request.counter_period)
        warning("--att-perfcounters and --att-perfcounter-ctrl need each other; no counter is "
                "sampled");
}

// Points out the options that have nothing to act on.
static void check_idle_options(const struct plan *plan, const struct options *options)
{
    bool is_thread_traced = plan->is_on[OPTION_THREAD_TRACE];
    for (int id = 0; id < OPTION_COUNT; id++) {
        const struct option_row *option = &option_table[id];
        if (!plan->is_on[id])
            continue;
        if (option->section == SECTION_TOTALS && !plan_records_something(plan))
            fatal_error("--%s needs something to be traced, but every trace option is off",
                        option->name);
        if (option->section == SECTION_THREAD_TRACE && !is_thread_traced)
            warning("--%s does nothing without --att", option->name);
    }
    if ((setting_text(KERNEL_INCLUDE_VARIABLE) || setting_text(KERNEL_EXCLUDE_VARIABLE) ||
         setting_text(KERNEL_RANGE_VARIABLE)) &&
        !plan->counts_something && !is_thread_traced)
        warning("kernel patterns and ranges choose what is counted, not what is traced, and there "
                "is no --pmc or --att");
    if (plan_records_something(plan) || !options->command)
        return;
    if (setting_is_true(CI_VARIABLE))
        fatal_error("every trace option is off, which " CI_VARIABLE " makes an error");
    warning("every trace option is off, so nothing is traced");
}

static void settle_run(struct plan *plan, const struct options *options)
{
    if (plan->samples)
        check_sampling(plan);
    if (plan->is_on[OPTION_THREAD_TRACE])
        check_thread_trace(plan);
    check_idle_options(plan, options);
    plan->root = environment_root(options_word(options, OPTION_ROCM_ROOT));
    plan->rank = rank_find();
    plan->worker_timeout = number_of(OPTION_WORKER_TIMEOUT, WORKER_TIMEOUT_S);

    const struct export_settings *settings = &plan->export;
    plan->needs_stdout =
        !strcmp(settings->directory, "stdout") || !strcmp(settings->tables.file, "stdout");
    set_variable(OUTPUT_PATH_VARIABLE, settings->directory);
    set_variable(OUTPUT_NAME_VARIABLE, settings->name);
}

void plan_make(struct plan *plan, const struct options *options, unsigned job_line)
{
    *plan = (struct plan){.job_line = job_line};
    pass_options(options);
    settle_bools(plan, options);
    errors_blame(options->job_file, job_line);
    settle_export(plan, options);
    if (options->subcommand->takes_program)
        settle_run(plan, options);
    errors_blame(NULL, 0);
}

bool plan_records_something(const struct plan *plan)
{
    return plan->traces_something || plan->counts_something || plan->samples ||
           plan->is_on[OPTION_THREAD_TRACE];
}
