// rocprofv3 doctor: describes the machine, and checks the profiler on each GPU against known
// answers.
#include "base/directory.h"
#include "cli/doctor/checks.h"
#include "cli/doctor/report.h"
#include "cli/doctor/system.h"
#include "cli/launch.h"
#include "cli/options.h"
#include "journal/settings.h"

#include <rocprofiler/version.h>

#include <errno.h>
#include <ftw.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    EXIT_NOTHING_CHECKED = 3,
    USUAL_SECONDS = 30,
    DIRECTORIES_OPEN_MAX = 8,
    REVISION_DIGITS = 12,
};

static struct clinic clinic;

static bool is_check(const char *word)
{
    const struct check *check = checks;
    while (check->name && strcmp(check->name, word) != 0)
        check++;
    return check->name;
}

static void require_known_checks(const struct options *options)
{
    for (size_t i = 0; i < options->operands.count; i++) {
        if (is_check(options->operands.items[i]))
            continue;
        char names[VALUE_DESCRIPTION_MAX], *end = names;
        for (const struct check *check = checks; check->name; check++)
            end = stpcpy(stpcpy(end, check == checks ? "" : ", "), check->name);
        usage_error("there is no check \"%s\"; choose from %s", options->operands.items[i], names);
    }
}

static bool is_chosen(const struct options *options, const struct check *check)
{
    for (size_t i = 0; i < options->operands.count; i++)
        if (!strcmp(options->operands.items[i], check->name))
            return true;
    return !options->operands.count;
}

static char *installed_program(const char *root, const char *file)
{
    char *path;
    require_memory(asprintf(&path, "%s/%s", root, file) >= 0);
    if (access(path, X_OK))
        fatal_error("the installation is incomplete: %s: %m", path);
    return path;
}

static int remove_file(const char *path, const struct stat *status, int type, struct FTW *place)
{
    (void)status, (void)type, (void)place;
    remove(path);
    return 0;
}

static void remove_work(void)
{
    nftw(clinic.work, remove_file, DIRECTORIES_OPEN_MAX, FTW_DEPTH | FTW_PHYS);
}

static char *make_work_directory(const char *chosen)
{
    const char *parent = chosen ? chosen : setting_text("TMPDIR") ? getenv("TMPDIR") : "/tmp";
    char *pattern, *path = NULL;
    require_memory(asprintf(&pattern, "%s/rocprofv3-doctor-XXXXXX", parent) >= 0);
    int checked = directory_open_parent(pattern);
    if (checked < 0 || !mkdtemp(pattern) || !(path = realpath(pattern, NULL)))
        fatal_error("cannot make a directory in %s: %s; choose another with -d", parent,
                    directory_strerror(errno));
    close(checked);
    free(pattern);
    return path;
}

static void prepare(const struct options *options)
{
    const char *kept = options_word(options, OPTION_OUTPUT_DIRECTORY);
    const char *seconds = options_word(options, OPTION_TIME_LIMIT);
    char *root = environment_root(NULL);
    clinic.rocprofv3 = installed_program(root, "bin/rocprofv3");
    clinic.probe = installed_program(root, PROBE_FILE);
    if (options->values[OPTION_SOFTGPU].is_true)
        clinic.launcher = installed_program(root, "bin/softgpu-run");
    free(root);
    clinic.seconds = seconds ? strtoull(seconds, NULL, 10) : USUAL_SECONDS;
    children_prepare();
    clinic.work = make_work_directory(kept);
    if (!kept)
        atexit(remove_work);
    report_begin(clinic.work);
}

static void report_survey(const struct child *survey)
{
    const char *line;
    for (size_t i = 0; (line = child_fact(survey, FACT_LINE, i)); i++) {
        char label[NAME_MAX];
        size_t length = strcspn(line, "\t");
        snprintf(label, sizeof label, "%.*s", (int)length, line);
        report_row(label, "%s", line + length + (line[length] != '\0'));
    }
    if (*survey->failure) {
        report_row("Survey", "FAIL: %s, without the profiler", survey->failure);
        check_report_messages(survey);
    }
}

static void check_gpu(const struct options *options, size_t gpu, size_t grades[GRADE_COUNT])
{
    for (const struct check *check = checks; check->name && !children_stop_request(); check++) {
        if (!is_chosen(options, check))
            continue;
        enum grade grade = check_run(check, &clinic, gpu);
        grades[grade]++;
        if (check == checks && grade != GRADE_PASS && !children_stop_request()) {
            report_row("", "The other checks would tell nothing, and are left out.");
            return;
        }
    }
}

static void report_no_gpu(const struct child *survey)
{
    const char *remedy;
    report_heading("No GPU can be used, so nothing was checked.");
    for (size_t i = 0; (remedy = child_fact(survey, FACT_REMEDY, i)); i++)
        report_row(i ? "" : "remedy", "%s", remedy);
    if (!clinic.launcher)
        report_row("", "`rocprofv3 doctor --softgpu` checks this installation without a GPU.");
}

static int run(struct options *options)
{
    require_known_checks(options);
    prepare(options);
    report_heading("rocprofv3 doctor: version %s, revision %.*s%s", ROCPROFILER_SDK_VERSION_STRING,
                   REVISION_DIGITS, ROCPROFILER_SDK_GIT_REVISION,
                   clinic.launcher ? ", on the software GPU" : "");
    system_report();
    system_report_variables();
    system_forget_options();
    if (clinic.launcher)
        report_row("Emulated", "the driver, the devices and their permissions below");
    static struct child survey;
    clinic_survey(&clinic, &survey);
    if (!children_stop_request())
        report_survey(&survey);
    clinic.has_aqlprofile = child_fact(&survey, FACT_AQLPROFILE, 0);

    size_t grades[GRADE_COUNT] = {0}, gpus = child_count(&survey, FACT_GPU);
    for (size_t gpu = 0; gpu < gpus && !children_stop_request(); gpu++) {
        report_heading("GPU %zu: %s", gpu, child_fact(&survey, FACT_GPU, gpu));
        check_gpu(options, gpu, grades);
    }
    bool keeps_work = options->values[OPTION_OUTPUT_DIRECTORY].is_given;
    if (children_stop_request()) {
        if (!keeps_work)
            remove_work();
        launch_end_like(W_EXITCODE(0, children_stop_request()));
    }
    if (gpus)
        report_heading("%zu passed, %zu failed, %zu unavailable.", grades[GRADE_PASS],
                       grades[GRADE_FAIL], grades[GRADE_UNAVAILABLE]);
    else
        report_no_gpu(&survey);
    if (keeps_work)
        fprintf(stderr, "rocprofv3: the checks' files are in %s\n", clinic.work);
    if (ferror(stdout))
        fatal_error("cannot write the report to standard output");
    if (grades[GRADE_FAIL] || *survey.failure)
        return EXIT_FAILURE;
    return grades[GRADE_PASS] ? EXIT_SUCCESS : EXIT_NOTHING_CHECKED;
}

const struct subcommand doctor_subcommand = {
    .name = "doctor",
    .synopsis = "[--softgpu] [CHECK...]",
    .help = "Describes the driver, the runtimes and the GPUs, and checks tracing, counters, "
            "sampling and thread trace on each GPU against known answers. The output is fit for a "
            "bug report. With -d, the checks' files are kept. The status is 1 if a check failed, "
            "and 3 if none could be made.",
    .operands_max = SIZE_MAX,
    .extra = (const enum option_id[]){OPTION_SOFTGPU, OPTION_TIME_LIMIT, OPTION_OUTPUT_DIRECTORY,
                                      OPTION_COUNT},
    .run = run,
};
