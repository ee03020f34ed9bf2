// rocprofv3: runs a program with the recorder loaded, then exports its journals.
#include "base/clock.h"
#include "base/log.h"
#include "cli/launch.h"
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
    else if (!result->journals && plan->traces_something)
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

static _Noreturn void profile(const struct options *options, struct plan *plan)
{
    require_command(options);
    options_warn_of_unused_variables();
    if (!plan->traces_something)
        fputs("rocprofv3: Warning: every trace option is off, so nothing is traced\n", stderr);

    struct environment environment;
    environment_prepare(&environment, plan, options->command);
    struct launch launch = launch_program(&environment);
    if (launch.started) {
        char *journals = environment_journal_directory(&environment, launch.pid);
        plan->export.program = launch.pid;
        if (WIFSIGNALED(launch.status))
            fprintf(stderr, "rocprofv3: the program was ended by signal %d (%s)\n",
                    WTERMSIG(launch.status), strsignal(WTERMSIG(launch.status)));
        plan->export.remove_if_clean =
            !plan->is_on[OPTION_KEEP_JOURNAL] && WIFEXITED(launch.status);
        struct export_result result = export_interruptibly(journals, plan);
        point_out_kept_journals(journals, &result);
        explain(plan, &result);
        free(journals);
    }
    launch_end_like(launch.status);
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
    return result.failed ? EXIT_FAILURE : EXIT_SUCCESS;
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
    plan_make(&plan, &options);
    if (options.journals)
        return convert(&options, &plan);
    profile(&options, &plan);
}
