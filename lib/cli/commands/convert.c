// rocprofv3 convert: exports journals that a run has left.
#include "base/clock.h"
#include "cli/advice.h"
#include "cli/exporting.h"
#include "cli/launch.h"
#include "cli/variables.h"
#include "export/sources.h"
#include "journal/process.h"
#include "journal/settings.h"

#include <sys/stat.h>
#include <sys/wait.h>

// Returns NULL unless the variable had one value in all the processes.
static const char *common_value(const source_array *sources, const char *variable)
{
    const char *common = NULL;
    for (size_t i = 0; i < sources->count; i++) {
        if (!sources->items[i].process)
            continue;
        const char *value = process_variable(sources->items[i].process, variable);
        if (!value || (common && strcmp(common, value) != 0))
            return NULL;
        common = value;
    }
    return common;
}

static bool is_chosen(const struct options *options, enum option_id id)
{
    return options->values[id].is_given || setting_text(option_table[id].variable);
}

static bool is_valid(const struct option_row *option, const char *text)
{
    struct option_value value = {0};
    bool ok = option->form == FORM_BOOL ? setting_parse_bool(text, &value.is_true)
                                        : value_add(&value, option, text) == VALUE_ADDED;
    value_clear(&value);
    return ok;
}

static void name_things_as_the_run_did(const struct options *options, const char *journals)
{
    static const enum option_id naming[] = {OPTION_MANGLED_KERNELS, OPTION_TRUNCATE_KERNELS,
                                            OPTION_KERNEL_RENAME, OPTION_AGENT_INDEX,
                                            OPTION_GROUP_BY_QUEUE};
    source_array sources = {0};
    errors_hold_messages(); // the export finds the same faults
    sources_find(&sources, journals, &(struct export_settings){0}, &(struct export_result){0});
    errors_drop_messages();
    bool wants_symbols = is_chosen(options, OPTION_MANGLED_KERNELS); // over which -T would win
    for (size_t i = 0; i < COUNT_OF(naming); i++) {
        const struct option_row *option = &option_table[naming[i]];
        const char *value = common_value(&sources, option->variable);
        if (value && is_valid(option, value) && !is_chosen(options, naming[i]) &&
            !(naming[i] == OPTION_TRUNCATE_KERNELS && wants_symbols))
            set_variable(option->variable, value);
    }
    sources_free(&sources);
}

// Nobody has checked the variables of a program that had no launcher.
static const char *journals_at_stake;

static void point_out_journals_at_stake(void)
{
    static const struct plan plain;
    if (journals_at_stake)
        point_out_kept_journals(journals_at_stake, &plain);
}

static int run(struct options *options)
{
    static struct plan plan;
    if (!options->operands.count)
        usage_error("convert needs a directory of journals");
    const char *journals = options->operands.items[0];
    variables_withdraw_outer();
    bool at_exit = options->values[OPTION_AT_EXIT].is_given;
    if (!at_exit)
        name_things_as_the_run_did(options, journals);
    else if (!atexit(point_out_journals_at_stake))
        journals_at_stake = journals;
    plan_make(&plan, options, 0);
    journals_at_stake = NULL;
    struct stat status;
    if (stat(journals, &status))
        fatal_error("cannot read %s: %m", journals);

    // At exit the recorder is the caller, and the run began when it made its journal there.
    plan.export.run_began = at_exit ? status.st_mtim.tv_sec * NS_PER_S + status.st_mtim.tv_nsec
                                    : clock_read(CLOCK_REALTIME_COARSE);
    plan.export.remove_if_clean = at_exit && !plan.is_on[OPTION_KEEP_JOURNAL];

    int stop_request;
    struct export_result result = export_interruptibly(journals, &plan.export, &stop_request);
    if (!result.journals && !result.failed)
        fatal_error("%s holds no files named *" JOURNAL_SUFFIX "; a run's are in a directory under "
                    ".rocprofv3 in its output directory",
                    journals);
    if (at_exit)
        point_out_kept_journals(journals, &plan);
    if (stop_request && result.failed)
        launch_end_like(W_EXITCODE(0, stop_request));
    return result.failed || result.unmerged ? EXIT_FAILURE : EXIT_SUCCESS;
}

const struct subcommand convert_subcommand = {
    .name = "convert",
    .synopsis = "JOURNALS [OPTIONS]",
    .help = "Exports a journal, or all those in and below a directory, whole or in part. With no "
            "format it prints where the time went, and writes a Perfetto trace.",
    .operands_max = 1,
    .sections = SECTION_BIT(SECTION_OUTPUT) | SECTION_BIT(SECTION_TOTALS) |
                SECTION_BIT(SECTION_CUT) | SECTION_BIT(SECTION_INERT),
    .extra = (const enum option_id[]){OPTION_AT_EXIT, OPTION_COUNT},
    .run = run,
};
