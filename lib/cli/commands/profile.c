// rocprofv3 with no subcommand: runs a program with the recorder loaded, once for each job and each
// pass of counters, and exports each job's journals.
#include "base/clock.h"
#include "cli/advice.h"
#include "cli/executable.h"
#include "cli/exporting.h"
#include "cli/input.h"
#include "cli/launch.h"
#include "cli/preview.h"
#include "cli/runs.h"
#include "cli/variables.h"
#include "cli/workers.h"
#include "export/text.h"
#include "journal/settings.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

#define GPU_DEVICE "/dev/kfd"
#define PROBE_NAME "/.rocprofv3-XXXXXX"

// What the launches of all the jobs share.
struct series {
    char **original; // the variables that we were given
    size_t launches, launches_done;
    struct rerun_streams streams;
    int stop_request;
    bool has_lost_input;
};

// What the launches of one job came to.
struct outcome {
    int status;
    pid_array programs;
    bool leaves_workers;
};

// All the processes of a run share its collection periods.
static void start_periods(void)
{
    char now[TEXT_NUMBER_MAX];
    snprintf(now, sizeof now, "%" PRIu64, clock_read(CLOCK_REALTIME));
    if (setting_text(COLLECTION_PERIOD_VARIABLE))
        set_variable(RUN_START_VARIABLE, now);
}

static void launch_once(struct series *series, struct environment *environment,
                        struct outcome *outcome)
{
    bool is_last = ++series->launches_done == series->launches;
    if (series->launches > 1)
        streams_begin_run(&series->streams, is_last);
    if (!environment->plan->rank.is_left_out) {
        start_periods();
        variables_mark_own(series->original);
    }
    struct launch launch = launch_program(environment, is_last);
    series->has_lost_input = series->launches > 1 && !streams_end_run(&series->streams);
    series->stop_request = launch.stop_request;
    outcome->status = launch.status;
    outcome->leaves_workers |= launch.leaves_workers;
    if (launch.started) {
        require_memory(array_append(&outcome->programs, launch.pid));
        environment_journal_directory(environment, launch.pid);
    }
    if (WIFSIGNALED(launch.status))
        fprintf(stderr, "rocprofv3: the program was ended by signal %d (%s)\n",
                WTERMSIG(launch.status), strsignal(WTERMSIG(launch.status)));
}

// Runs the program once for each pass, until one fails.
static void run_passes(struct series *series, struct environment *environment,
                       const struct counting *counting, struct outcome *outcome)
{
    for (size_t pass = 0, count = counting_runs(counting); pass < count; pass++) {
        counting_begin_pass(counting, pass);
        launch_once(series, environment, outcome);
        if (pass + 1 < count &&
            (outcome->status || series->stop_request || series->has_lost_input)) {
            fprintf(stderr, "rocprofv3: pass %zu of %zu %s, so the rest are not run\n", pass + 1,
                    count, series->stop_request ? "was interrupted" : "failed");
            if (!outcome->status)
                outcome->status = series->stop_request ? W_EXITCODE(0, series->stop_request)
                                                       : W_EXITCODE(EXIT_FAILURE, 0);
            return;
        }
    }
}

// Tries in the nearest directory that exists, since permissions do not tell all.
static bool can_make_directory(const char *path)
{
    char *probe;
    require_memory(asprintf(&probe, "%s" PROBE_NAME, path) >= 0);
    size_t length = strlen(path);
    bool is_made;
    while (!(is_made = mkdtemp(probe)) && errno == ENOENT && length) {
        probe[length] = '\0';
        if (!access(probe, F_OK))
            break;
        length = strrchr(probe, '/') - probe;
        memcpy(probe + length, PROBE_NAME, sizeof PROBE_NAME);
    }
    if (is_made)
        rmdir(probe);
    free(probe);
    return is_made;
}

// A process in which HSA or HIP registers leaves a journal, even if it has no record.
static const char *reason_for_no_journal(const struct environment *environment, int status)
{
    const struct plan *plan = environment->plan;
    if (executable_changes_identity(environment->program))
        return "the program is setuid or setgid, so the loader gives it none of our libraries";
    if (setting_text(BENCHMARK_MODE_VARIABLE))
        return "--benchmark-mode keeps no records";
    if (!can_make_directory(environment->journal_directory))
        return "no journal can be written; choose another directory with -d or " TMPDIR_VARIABLE;
    if (plan->is_on[OPTION_SELECTED_REGIONS])
        return "no marker came in a selected region, and the HSA runtime never registered";
    if (setting_text(COLLECTION_PERIOD_VARIABLE))
        return "no marker came in a collection period, and the HSA runtime never registered";
    if (WIFSIGNALED(status))
        return "the HSA runtime was never started, or never registered with the SDK, or the "
               "program\n  ended before its first record, or its journal was deleted";
    return "the HSA runtime was never started, or never registered with the SDK.\n  A process that "
           "has lost its environment, as under env -i, sudo or a container, is not seen.";
}

static void explain(const struct environment *environment, int status,
                    const struct export_result *result)
{
    const struct plan *plan = environment->plan;
    if (!plan->is_on[OPTION_SOFTGPU] && !result->saw_gpu && access(GPU_DEVICE, R_OK | W_OK))
        fprintf(stderr,
                "rocprofv3: no GPU work was recorded, since there is no AMD GPU to use (" GPU_DEVICE
                ": %m).\n           Add --softgpu to run the program on the software GPU.\n");
    else if (!result->journals && plan_records_something(plan))
        fprintf(stderr, "rocprofv3: nothing was recorded, so no files were written:\n  %s\n",
                reason_for_no_journal(environment, status));
    if (plan->is_on[OPTION_SOFTGPU] && result->journals)
        fputs("rocprofv3: times measured on the software GPU are not hardware times\n", stderr);
}

static void say_how_to_merge_ranks(const char *journals, const struct plan *plan)
{
    struct plan merging = *plan;
    merging.export.merge = MERGE_ONLY; // the ranks have their own files
    char *shared = strndup(journals, strrchr(journals, '/') - journals);
    require_memory(shared);
    if (!access(shared, F_OK))
        say_how_to_convert(*plan->rank.job ? "each rank keeps its journals; to merge them"
                                           : "each rank keeps its journals; to merge them, and any "
                                             "that earlier runs left there",
                           shared, &merging);
    free(shared);
}

static void export_job(struct series *series, struct plan *plan,
                       const struct environment *environment, struct outcome *outcome)
{
    const char *journals = environment->journal_directory;
    struct export_settings *settings = &plan->export;
    settings->programs = outcome->programs.items;
    settings->program_count = outcome->programs.count;
    settings->hides_summaries = !plan->rank.speaks;
    settings->remove_if_clean =
        !plan->is_on[OPTION_KEEP_JOURNAL] && WIFEXITED(outcome->status) && !plan->rank.variable;
    int stop_request;
    struct export_result result = export_interruptibly(journals, settings, &stop_request);
    if (stop_request)
        series->stop_request = stop_request;
    if (result.journals)
        environment_remove_empty_directories(environment);
    if (plan->rank.variable && plan->rank.speaks)
        say_how_to_merge_ranks(journals, plan);
    else if (outcome->leaves_workers)
        say_how_to_convert("to export anything that they record from now on", journals, plan);
    else if (result.journals && (!plan->rank.variable || result.failed))
        point_out_kept_journals(journals, plan);
    if (plan->rank.speaks)
        explain(environment, outcome->status, &result);
    if (!outcome->status && result.unmerged)
        outcome->status = W_EXITCODE(EXIT_FAILURE, 0);
}

// Returns the status, as from waitpid.
static int run_job(struct series *series, struct run *run)
{
    struct environment environment;
    struct outcome outcome = {0};
    variables_restore(run->variables);
    counting_announce(&run->counting, &run->plan);
    environment_prepare(&environment, &run->plan, run->options.command);
    preview_settings(run, series->original);
    if (run->plan.rank.is_left_out && series->launches == 1)
        launch_in_place(environment.command);

    run->plan.export.run_began = clock_read(CLOCK_REALTIME_COARSE);
    run_passes(series, &environment, &run->counting, &outcome);
    if (outcome.programs.count && !run->plan.rank.is_left_out)
        export_job(series, &run->plan, &environment, &outcome);
    array_free(&outcome.programs);
    environment_free(&environment);
    return outcome.status;
}

static bool launches(const struct run *run)
{
    return run->options.command && !run->plan.is_on[OPTION_ECHO];
}

// Lists and echoes come before any launch, which gives standard output away.
static void print_for_job(const struct series *series, struct run *run)
{
    variables_restore(run->variables);
    if (run->plan.is_on[OPTION_LIST_AVAIL])
        counting_list_available(&run->plan);
    if (run->plan.is_on[OPTION_ECHO]) {
        struct environment environment;
        environment_prepare(&environment, &run->plan, run->options.command);
        preview_settings(run, series->original);
        preview_command(run->options.command);
        environment_free(&environment);
    }
}

static _Noreturn void give_up(const struct series *series, size_t job, size_t count, int status)
{
    const char *rest = job < count ? ", so the rest are not run" : "";
    if (series->stop_request) {
        fprintf(stderr, "rocprofv3: job %zu of %zu was interrupted%s\n", job, count, rest);
        launch_end_like(status ? status : W_EXITCODE(0, series->stop_request));
    }
    if (status && WIFEXITED(status))
        fatal_error("job %zu of %zu ended with status %d%s", job, count, WEXITSTATUS(status), rest);
    fatal_error("job %zu of %zu failed%s", job, count, rest);
}

static _Noreturn void run_jobs(struct series *series, const run_array *runs)
{
    if (runs->count == 1)
        launch_end_like(run_job(series, &runs->items[0]));
    for (size_t i = 0; i < runs->count; i++) {
        struct run *run = &runs->items[i];
        if (!launches(run))
            continue;
        if (run->plan.rank.speaks)
            fprintf(stderr, "rocprofv3: job %zu of %zu\n", i + 1, runs->count);
        int status = run_job(series, run);
        bool is_last = series->launches_done == series->launches;
        if (status || (!is_last && (series->stop_request || series->has_lost_input)))
            give_up(series, i + 1, runs->count, status);
    }
    exit(EXIT_SUCCESS);
}

static int run(struct options *options)
{
    static struct series series;
    static run_array runs;
    if (options->values[OPTION_PID].is_given)
        options_refuse_to_attach();
    launch_prepare();
    bool is_nested = variables_withdraw_outer();
    series.original = variables_save();
    runs_prepare(&runs, options, series.original);
    for (size_t i = 0; i < runs.count; i++) {
        print_for_job(&series, &runs.items[i]);
        series.launches += launches(&runs.items[i]) ? counting_runs(&runs.items[i].counting) : 0;
    }
    if (!series.launches)
        return EXIT_SUCCESS;

    const struct rank *rank = &runs.items[0].plan.rank;
    if (is_nested && rank->speaks)
        fputs("rocprofv3: this one records the program, and the rocprofv3 around it does not\n",
              stderr);
    if (series.launches > 1 && rank->variable && rank->speaks)
        warning("each rank runs the program once for each job, but MPI may let it start only once; "
                "if so, put mpirun or srun after the --");
    if (series.launches > 1)
        streams_keep(&series.streams);
    run_jobs(&series, &runs);
}

const struct subcommand profile_subcommand = {
    .synopsis = "[OPTIONS] -- PROGRAM [ARGUMENTS]",
    .help = "Records a program's use of AMD GPUs. With nothing to record named, it traces as -r "
            "does, prints where the time went, and writes a Perfetto trace.",
    .takes_program = true,
    .sections = SECTION_BIT(SECTION_LAUNCH) | SECTION_BIT(SECTION_TRACE) |
                SECTION_BIT(SECTION_WHEN) | SECTION_BIT(SECTION_COUNTERS) |
                SECTION_BIT(SECTION_SAMPLING) | SECTION_BIT(SECTION_THREAD_TRACE) |
                SECTION_BIT(SECTION_OUTPUT) | SECTION_BIT(SECTION_TOTALS) |
                SECTION_BIT(SECTION_INERT),
    .extra = (const enum option_id[]){OPTION_PID, OPTION_COUNT},
    .run = run,
};
