// Counter options, and the choice between one run, several, and rotation within one.
#include "cli/counting.h"

#include "cli/environment.h"
#include "cli/launch.h"
#include "journal/settings.h"
#include "recorder/kernel_filter/filter.h"

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#define LINE_HEADING "pmc: "

enum {
    VARIABLE_MAX = 128 << 10, // Linux's MAX_ARG_STRLEN, for the name, "=", the value and its NUL
};

// Returns up to `limit` bytes and a NUL, or NULL with errno set.
static char *read_text(int fd, size_t limit, size_t *size)
{
    ARRAY_OF(char) text = {0};
    for (ssize_t got = 1; got && text.count < limit; text.count += got) {
        require_memory(array_reserve(&text, text.count + BUFSIZ + 1));
        if ((got = read(fd, text.items + text.count, BUFSIZ)) < 0) {
            array_free(&text);
            return NULL;
        }
        text.items[text.count + got] = '\0';
    }
    *size = text.count;
    return text.items;
}

void counting_adopt_definitions(const char *path)
{
    size_t size = 0, limit = VARIABLE_MAX - sizeof(EXTRA_COUNTERS_VARIABLE "=");
    int fd = open(path, O_RDONLY | O_CLOEXEC);
    char *text = fd < 0 ? NULL : read_text(fd, limit + 1, &size);
    if (!text)
        fatal_error("cannot read %s: %m", path);
    close(fd);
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

static void set_from_words(const struct options *options, enum option_id id, const char *heading,
                           const char *separator)
{
    const struct option_value *value = &options->values[id];
    if (!value->is_given)
        return;
    char *text = join_words(value->words.items, value->words.count, heading, separator);
    set_variable(option_table[id].variable, text);
    free(text);
}

static void check_variables(void)
{
    struct kernel_filter filter = {0};
    char problem[FILTER_PROBLEM_MAX];
    if (!kernel_filter_read(&filter, problem))
        fatal_error("%s", problem);
    if ((filter.include || filter.exclude || filter.ranges.count) && !settings_name_counters())
        warning("kernel patterns and ranges choose what is counted, not what is traced, and there "
                "is no --pmc");
    kernel_filter_free(&filter);

    const char *text = setting_text(GROUP_INTERVAL_VARIABLE);
    uint64_t interval;
    if (text && (!setting_parse_count(text, &interval) || !interval))
        fatal_error("--pmc-group-interval must be a number of launches, from 1, not \"%s\"", text);
}

void counting_set_variables(const struct options *options)
{
    const struct option_value *values = options->values;
    if (values[OPTION_PMC].is_given && values[OPTION_PMC_GROUPS].is_given)
        fatal_error("--pmc and --pmc-groups cannot be used together");
    if (values[OPTION_PMC].is_given || values[OPTION_PMC_GROUPS].is_given) {
        unsetenv(COUNTERS_VARIABLE);
        unsetenv(COUNTER_GROUPS_VARIABLE);
        set_variable(COUNTER_COLLECTION_VARIABLE, "1");
    }
    unsetenv(COUNTER_PASS_VARIABLE);
    set_from_words(options, OPTION_PMC, LINE_HEADING, " ");
    set_from_words(options, OPTION_PMC_GROUPS, LINE_HEADING, "\n" LINE_HEADING);
    set_from_words(options, OPTION_PMC_GROUP_INTERVAL, "", "");
    set_from_words(options, OPTION_KERNEL_INCLUDE_REGEX, "", "");
    set_from_words(options, OPTION_KERNEL_EXCLUDE_REGEX, "", "");
    set_from_words(options, OPTION_KERNEL_ITERATION_RANGE, "", ", ");
    if (values[OPTION_EXTRA_COUNTERS].is_given)
        counting_adopt_definitions(values[OPTION_EXTRA_COUNTERS].words.items[0]);
    check_variables();
}

// Returns what it printed if `capture`. If it fails it has said why, and we end as it did.
static char *run_avail(bool on_softgpu, char **words, bool capture)
{
    char **command = environment_avail_command(on_softgpu, words), *output = NULL;
    sighandler_t on_child = signal(SIGCHLD, SIG_DFL);
    int channel[2], status;
    pid_t child = pipe2(channel, O_CLOEXEC) ? -1 : fork();
    if (child < 0)
        fatal_error("cannot start a process: %m");
    if (child == 0) {
        unsetenv("ROCP_TOOL_LIBRARIES"); // they are meant for the program
        if (capture)
            dup2(channel[1], STDOUT_FILENO);
        launch_in_place(command);
    }
    close(channel[1]);
    size_t size;
    if (!(output = read_text(channel[0], SIZE_MAX, &size)) || waitpid(child, &status, 0) < 0)
        fatal_error("cannot hear from rocprofv3-avail: %m");
    close(channel[0]);
    signal(SIGCHLD, on_child);
    if (WIFSIGNALED(status) && WTERMSIG(status) != SIGPIPE)
        fatal_error("rocprofv3-avail was ended by signal %d", WTERMSIG(status));
    if (status)
        launch_end_like(status);
    free(command);
    return output;
}

void counting_list_available(bool on_softgpu)
{
    free(run_avail(on_softgpu,
                   (char *[]){"--for-rocprofv3", "info", "--pmc", "--pc-sampling", NULL}, false));
}

// Returns the variable which shows that this process is one rank of a parallel job, or NULL. A rank
// that ran its program again would wait for ever for the others.
static const char *sign_of_rank(void)
{
    static const char *const variables[] = {"OMPI_COMM_WORLD_RANK",
                                            "MV2_COMM_WORLD_RANK",
                                            "PMI_RANK",
                                            "PMIX_RANK",
                                            "MPI_RANK",
                                            "MPI_RANKID",
                                            "MPI_LOCALRANKID",
                                            "PALS_RANKID",
                                            "ALPS_APP_PE",
                                            "FLUX_TASK_RANK"};
    for (size_t i = 0; i < COUNT_OF(variables); i++)
        if (setting_text(variables[i]))
            return variables[i];
    const char *tasks = setting_text("SLURM_NTASKS");
    return setting_text("SLURM_PROCID") && !(tasks && !strcmp(tasks, "1")) ? "SLURM_PROCID" : NULL;
}

static void announce(const struct counting *counting, const struct plan *plan, const char *rank)
{
    fprintf(stderr, "rocprofv3: the counters need %zu passes", counting->passes.count);
    if (rank)
        fprintf(stderr, ". An MPI rank (%s is set) is never run again,\n           so", rank);
    else
        fputs(", so", stderr);
    if (rank || plan->is_on[OPTION_PMC_ROTATE] || settings_name_groups())
        fputs(" the passes are rotated across launches in one run:\n", stderr);
    else
        fprintf(stderr, " the program runs %zu times:\n", counting->passes.count);
    for (size_t i = 0; i < counting->passes.count; i++)
        fprintf(stderr, "  pass %zu: %s\n", i + 1,
                counting->passes.items[i] + strlen(LINE_HEADING));
}

void counting_plan(struct counting *counting, const struct plan *plan)
{
    if (!plan->counts_something)
        return;
    char *lines = run_avail(plan->is_on[OPTION_SOFTGPU],
                            (char *[]){"--for-rocprofv3", "pmc-plan", NULL}, true);
    // A library that the user preloads may have printed something too.
    for (char *line; (line = strsep(&lines, "\n"));)
        if (!strncmp(line, LINE_HEADING, strlen(LINE_HEADING)))
            require_memory(array_append(&counting->passes, line));
    if (!counting->passes.count) {
        warning("none of the counters can be collected");
        set_variable(COUNTER_COLLECTION_VARIABLE, "0");
        return;
    }

    bool has_groups = settings_name_groups();
    const char *rank = has_groups ? NULL : sign_of_rank();
    if (counting->passes.count > 1)
        announce(counting, plan, rank);
    if (counting->passes.count > 1 && !has_groups && !rank && !plan->is_on[OPTION_PMC_ROTATE])
        return;
    // The recorder rotates whatever does not fit one pass.
    char *all =
        join_words((const char *const *)counting->passes.items, counting->passes.count, "", "\n");
    set_variable(has_groups ? COUNTER_GROUPS_VARIABLE : COUNTERS_VARIABLE, all);
    free(all);
    counting->passes.count = 0;
}

void counting_begin_pass(const struct counting *counting, size_t pass)
{
    if (!counting->passes.count)
        return;
    char *label;
    require_memory(asprintf(&label, "%zu/%zu", pass + 1, counting->passes.count) >= 0);
    set_variable(COUNTER_PASS_VARIABLE, label);
    free(label);
    set_variable(COUNTERS_VARIABLE, counting->passes.items[pass]);
    fprintf(stderr, "rocprofv3: pass %zu of %zu\n", pass + 1, counting->passes.count);
}
