// rocprofv3: runs a program with the recorder loaded, then exports its journals.
#include "base/clock.h"
#include "base/log.h"
#include "cli/counting.h"
#include "cli/input.h"
#include "cli/launch.h"
#include "cli/sampling.h"
#include "journal/settings.h"

#include <rocprofiler/version.h>

#include <hip/hip_version.h>

#include <fcntl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#define GPU_DEVICE "/dev/kfd"

static volatile sig_atomic_t interruption;

static void print_version(void)
{
    static const char *const rows[][2] = {
        {"version", ROCPROFILER_SDK_VERSION_STRING},
        {"git_revision", ROCPROFILER_SDK_GIT_REVISION},
        {"library_arch", ROCPROFILER_SDK_LIBRARY_ARCH},
        {"system_name", ROCPROFILER_SDK_SYSTEM_NAME},
        {"system_processor", ROCPROFILER_SDK_SYSTEM_PROCESSOR},
        {"system_version", ROCPROFILER_SDK_SYSTEM_VERSION},
        {"compiler_id", ROCPROFILER_SDK_COMPILER_ID},
        {"compiler_version", ROCPROFILER_SDK_COMPILER_VERSION},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        printf("%20s: %s\n", rows[i][0], rows[i][1]);
    printf("%20s: %d.%d\n", "rocm_version", HIP_VERSION_MAJOR, HIP_VERSION_MINOR);
}

static void note_interruption(int signal_number)
{
    interruption = signal_number;
}

// Lets a long export be interrupted, tidily. Signals that were meant for the program are dropped,
// and a closed stderr or a limit on file sizes is only an error.
static struct export_result export_interruptibly(const char *journals, struct plan *plan)
{
    static const int stopping[] = {SIGINT, SIGTERM, SIGQUIT};
    sigset_t unblocked;
    sigemptyset(&unblocked);
    for (size_t i = 0; i < COUNT_OF(stopping); i++) {
        if (signal(stopping[i], SIG_IGN) != SIG_IGN)
            signal(stopping[i], note_interruption);
        sigaddset(&unblocked, stopping[i]);
    }
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    sigprocmask(SIG_UNBLOCK, &unblocked, NULL);

    plan->export.interrupted = &interruption;
    struct export_result result = export_journals(journals, &plan->export);
    if (interruption && result.failed)
        log_error("the export was interrupted");
    return result;
}

static void point_out_kept_journals(const char *journals, const struct export_result *result)
{
    if (result->journals && !access(journals, F_OK))
        fprintf(stderr,
                "rocprofv3: the journals are kept; to export them again: "
                "rocprofv3 convert '%s'\n",
                journals);
}

static void explain(const struct plan *plan, const struct export_result *result)
{
    if (!plan->is_on[OPTION_SOFTGPU] && !result->saw_gpu && access(GPU_DEVICE, R_OK | W_OK))
        fprintf(stderr,
                "rocprofv3: no GPU work was recorded, since there is no AMD GPU to use (" GPU_DEVICE
                ": %m).\n           Add --softgpu to run the program on the software GPU.\n");
    else if (!result->journals &&
             (plan->traces_something || plan->counts_something || plan->samples))
        fputs("rocprofv3: nothing was recorded, so no files were written\n", stderr);
    if (plan->is_on[OPTION_SOFTGPU] && result->journals)
        fputs("rocprofv3: times measured on the software GPU are not hardware times\n", stderr);
}

static void require_command(const struct options *options)
{
    if (!options->command)
        fatal_error("no program to run; put it after --, as in: rocprofv3 %s-- ./program",
                    options->is_exec ? "exec " : "");
}

typedef ARRAY_OF(pid_t) pid_array;

// Runs the program once for each pass, until one fails. Returns the status to end with.
static int run_passes(struct environment *environment, const struct counting *counting,
                      pid_array *started)
{
    size_t count = counting->passes.count ? counting->passes.count : 1;
    struct rerun_streams streams;
    if (count > 1)
        streams_keep(&streams);
    for (size_t pass = 0;; pass++) {
        bool is_last = pass + 1 == count;
        counting_begin_pass(counting, pass);
        if (count > 1)
            streams_begin_run(&streams, is_last);
        struct launch launch = launch_program(environment);
        bool input_is_kept = count == 1 || streams_end_run(&streams);
        if (launch.started) {
            require_memory(array_append(started, launch.pid));
            environment_journal_directory(environment, launch.pid);
        }
        if (WIFSIGNALED(launch.status))
            fprintf(stderr, "rocprofv3: the program was ended by signal %d (%s)\n",
                    WTERMSIG(launch.status), strsignal(WTERMSIG(launch.status)));
        if (is_last)
            return launch.status;
        if (launch.status || launch.stop_request || !input_is_kept) {
            fprintf(stderr, "rocprofv3: pass %zu of %zu %s, so the rest are not run\n", pass + 1,
                    count, launch.stop_request ? "was interrupted" : "failed");
            return launch.status         ? launch.status
                   : launch.stop_request ? W_EXITCODE(0, launch.stop_request)
                                         : W_EXITCODE(EXIT_FAILURE, 0);
        }
    }
}

static _Noreturn void profile(const struct options *options, struct plan *plan)
{
    require_command(options);
    options_warn_of_unused_variables();
    if (!plan->traces_something && !plan->counts_something && !plan->samples)
        warning("every trace option is off, so nothing is traced");

    static struct counting counting;
    static struct environment environment;
    static pid_array programs;
    counting_plan(&counting, plan);
    environment_prepare(&environment, plan, options->command);
    int status = run_passes(&environment, &counting, &programs);
    if (programs.count) {
        plan->export.programs = programs.items;
        plan->export.program_count = programs.count;
        plan->export.remove_if_clean = !plan->is_on[OPTION_KEEP_JOURNAL] && WIFEXITED(status);
        struct export_result result = export_interruptibly(environment.journal_directory, plan);
        point_out_kept_journals(environment.journal_directory, &result);
        explain(plan, &result);
        if (!status && result.unmerged)
            status = W_EXITCODE(EXIT_FAILURE, 0);
    }
    launch_end_like(status);
}

static int convert(const struct options *options, struct plan *plan)
{
    struct stat status;
    if (stat(options->journals, &status))
        fatal_error("cannot read %s: %m", options->journals);
    // The recorder is the caller, and the run began when it made its journal there.
    bool at_exit = plan->is_on[OPTION_AT_EXIT];
    if (at_exit)
        plan->export.run_began = status.st_mtim.tv_sec * NS_PER_S + status.st_mtim.tv_nsec;
    plan->export.remove_if_clean = at_exit && !plan->is_on[OPTION_KEEP_JOURNAL];

    struct export_result result = export_interruptibly(options->journals, plan);
    if (!result.journals && !result.failed)
        fatal_error("%s holds no files named *" JOURNAL_SUFFIX "; a run's are in a directory under "
                    ".rocprofv3 in its output directory",
                    options->journals);
    if (at_exit)
        point_out_kept_journals(options->journals, &result);
    if (interruption && result.failed)
        launch_end_like(W_EXITCODE(0, interruption));
    return result.failed || result.unmerged ? EXIT_FAILURE : EXIT_SUCCESS;
}

// If stderr is closed, a result file must not take its number. The program still finds it closed.
static void occupy_standard_descriptors(void)
{
    int fd;
    while ((fd = open("/dev/null", O_RDWR | O_CLOEXEC)) >= 0 && fd <= STDERR_FILENO)
        continue;
    if (fd >= 0)
        close(fd);
}

int main(int count, char **words)
{
    static struct options options;
    static struct plan plan;
    occupy_standard_descriptors();
    errors_init("rocprofv3", options_usage);
    log_init("rocprofv3", LOG_LEVEL_VARIABLE);
    options_parse(&options, words + (count > 0));
    if (options.values[OPTION_HELP].is_given) {
        options_print_help(stdout);
        return EXIT_SUCCESS;
    }
    if (options.values[OPTION_VERSION].is_given) {
        print_version();
        return EXIT_SUCCESS;
    }
    if (options.is_exec) {
        require_command(&options);
        launch_in_place(
            environment_prepare_exec(options.values[OPTION_SOFTGPU].is_true, options.command));
    }
    if (!options.journals) {
        counting_set_variables(&options);
        sampling_set_variables(&options);
    }
    plan_make(&plan, &options);
    if (options.journals)
        return convert(&options, &plan);
    if (plan.is_on[OPTION_LIST_AVAIL]) {
        counting_list_available(plan.is_on[OPTION_SOFTGPU]);
        if (!options.command)
            return EXIT_SUCCESS;
    }
    profile(&options, &plan);
}
