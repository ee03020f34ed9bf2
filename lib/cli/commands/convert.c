// rocprofv3 convert: exports journals that a run has left.
#include "base/clock.h"
#include "cli/exporting.h"
#include "cli/launch.h"
#include "cli/variables.h"

#include <sys/stat.h>
#include <sys/wait.h>

static int run(struct options *options)
{
    static struct plan plan;
    if (!options->operands.count)
        usage_error("convert needs a directory of journals");
    const char *journals = options->operands.items[0];
    variables_withdraw_outer();
    plan_make(&plan, options, 0);
    struct stat status;
    if (stat(journals, &status))
        fatal_error("cannot read %s: %m", journals);

    // At exit the recorder is the caller, and the run began when it made its journal there.
    bool at_exit = plan.is_on[OPTION_AT_EXIT];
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
        point_out_kept_journals(journals, &result);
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
