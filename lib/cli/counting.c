// Counter options, and the choice between one run, several, and rotation within one.
#include "cli/counting.h"

#include "cli/environment.h"
#include "cli/launch.h"
#include "cli/reading.h"
#include "cli/variables.h"
#include "journal/settings.h"

#include <fcntl.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    PLAN_PATIENCE_S = 120,
};

void counting_adopt_definitions(const char *path)
{
    size_t size = 0, limit = VARIABLE_MAX - sizeof(EXTRA_COUNTERS_VARIABLE "=");
    char *text = read_file(path, limit + 1, &size);
    if (size > limit)
        fatal_error("%s is larger than the %zu bytes that a variable can carry into the program; "
                    "keep only the definitions that this run needs",
                    path, limit);
    if (strlen(text) != size)
        fatal_error("%s has a NUL at byte %zu; it must be YAML, saved as UTF-8", path,
                    strlen(text));
    set_variable(EXTRA_COUNTERS_VARIABLE, text);
    set_variable(EXTRA_COUNTERS_SOURCE_VARIABLE, path);
    free(text);
}

// The program waits for this child, so neither a driver that hangs nor a closed stderr may stop it.
static void prepare_to_be_heard(int channel)
{
    dup2(channel, STDOUT_FILENO);
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    signal(SIGALRM, SIG_DFL);
    alarm(PLAN_PATIENCE_S);
}

// Returns what it printed if `capture`. If it fails it has said why, and we end as it did.
static char *run_avail(const struct plan *plan, char **words, bool capture)
{
    char *output = NULL;
    sighandler_t on_child = signal(SIGCHLD, SIG_DFL);
    int channel[2], status;
    pid_t child = pipe2(channel, O_CLOEXEC) ? -1 : fork();
    if (child < 0)
        fatal_error("cannot start a process: %m");
    if (child == 0) {
        char **command = environment_avail_command(plan->root, plan->is_on[OPTION_SOFTGPU], words);
        unsetenv("ROCP_TOOL_LIBRARIES"); // they are meant for the program
        if (capture)
            prepare_to_be_heard(channel[1]);
        launch_in_place(command);
    }
    close(channel[1]);
    size_t size;
    if (!(output = read_text(channel[0], SIZE_MAX, &size)) || waitpid(child, &status, 0) < 0)
        fatal_error("cannot hear from rocprofv3-avail: %m");
    close(channel[0]);
    signal(SIGCHLD, on_child);
    if (WIFSIGNALED(status) && WTERMSIG(status) == SIGALRM)
        fatal_error("the GPUs' counters were not listed within %d s; the driver may have hung",
                    PLAN_PATIENCE_S);
    if (WIFSIGNALED(status) && WTERMSIG(status) != SIGPIPE)
        fatal_error("rocprofv3-avail was ended by signal %d", WTERMSIG(status));
    if (status && capture && plan->job_line)
        fatal_error("this job's counters cannot be collected");
    if (status)
        launch_end_like(status);
    return output;
}

void counting_list_available(const struct plan *plan)
{
    free(run_avail(plan, (char *[]){"--for-rocprofv3", "info", "--pmc", "--pc-sampling", NULL},
                   false));
}

void counting_plan(struct counting *counting, const struct plan *plan)
{
    if (!plan->counts_something)
        return;
    char *lines = counting->answer =
        run_avail(plan, (char *[]){"--for-rocprofv3", "pmc-plan", NULL}, true);
    // A library that the user preloads may have printed something too.
    for (char *line; (line = strsep(&lines, "\n"));)
        if (!strncmp(line, COUNTER_LINE_HEADING, strlen(COUNTER_LINE_HEADING)))
            require_memory(array_append(&counting->passes, line));
    if (!counting->passes.count) {
        warning("none of the counters can be collected");
        set_variable(COUNTER_COLLECTION_VARIABLE, "0");
        return;
    }

    // A rank that ran its program again would wait for ever for the others.
    bool has_groups = settings_name_groups();
    counting->reruns = counting->passes.count > 1 && !has_groups && !plan->rank.variable &&
                       !plan->is_on[OPTION_PMC_ROTATE];
    if (counting->reruns)
        return;
    // The recorder rotates whatever does not fit one pass.
    char *all = join_words(counting->passes.items, counting->passes.count, "", "\n");
    set_variable(has_groups ? COUNTER_GROUPS_VARIABLE : COUNTERS_VARIABLE, all);
    free(all);
}

size_t counting_runs(const struct counting *counting)
{
    return counting->reruns ? counting->passes.count : 1;
}

void counting_announce(const struct counting *counting, const struct plan *plan)
{
    if (counting->passes.count < 2 || !plan->rank.speaks)
        return;
    fprintf(stderr, "rocprofv3: the counters need %zu passes", counting->passes.count);
    if (plan->rank.variable && !settings_name_groups())
        fprintf(stderr, ". An MPI rank (%s is set) is never run again,\n           so",
                plan->rank.variable);
    else
        fputs(", so", stderr);
    if (counting->reruns)
        fprintf(stderr, " the program runs %zu times:\n", counting->passes.count);
    else
        fputs(" the passes are rotated across launches in one run:\n", stderr);
    for (size_t i = 0; i < counting->passes.count; i++)
        fprintf(stderr, "  pass %zu: %s\n", i + 1,
                counting->passes.items[i] + strlen(COUNTER_LINE_HEADING));
}

void counting_begin_pass(const struct counting *counting, size_t pass)
{
    if (!counting->reruns)
        return;
    char *label;
    require_memory(asprintf(&label, "%zu/%zu", pass + 1, counting->passes.count) >= 0);
    set_variable(COUNTER_PASS_VARIABLE, label);
    free(label);
    set_variable(COUNTERS_VARIABLE, counting->passes.items[pass]);
    fprintf(stderr, "rocprofv3: pass %zu of %zu\n", pass + 1, counting->passes.count);
}
