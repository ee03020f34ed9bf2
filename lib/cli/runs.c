// Joins the command line with each job of its file, and checks them all before any is run.
#include "cli/runs.h"

#include "cli/jobs/jobs.h"
#include "cli/reading.h"
#include "cli/variables.h"
#include "export/text.h"
#include "journal/settings.h"

#include <stdio.h>
#include <string.h>

static void read_jobs(struct job_file *file, const char *path)
{
    enum job_syntax syntax;
    if (!job_syntax_of(path, &syntax))
        fatal_error("%s: the name of a job file must end in .json, .yaml, .yml or .txt", path);
    size_t size;
    char *bytes = read_file(path, JOB_FILE_SIZE_MAX + 1, &size);
    bool ok = job_file_parse(file, syntax, bytes, size);
    free(bytes);
    for (size_t i = 0; i < file->report.warning_count; i++) {
        errors_blame(path, file->report.warnings[i].line);
        warning("%s", file->report.warnings[i].text);
    }
    errors_blame(path, file->report.error.line);
    if (!ok)
        fatal_error("%s", file->report.error.text);
    if (!file->jobs.count)
        warning("%s has no jobs, so the program runs once, as the command line says", path);
}

static void add_keys(struct options *options, const struct job *job)
{
    for (int id = 0; id < OPTION_COUNT; id++) {
        const struct option_value *key = &job->values[id];
        if (!key->is_given)
            continue;
        errors_blame(options->job_file, key->line);
        if (options->values[id].is_given && !values_agree(&options->values[id], key))
            fatal_error("this conflicts with the command line's --%s; leave one of them out",
                        option_table[id].name);
        options->values[id] = *key;
    }
    errors_blame(NULL, 0);
}

static const char *word_or_variable(const struct options *options, enum option_id id)
{
    const char *word = options_word(options, id), *text = setting_text(option_table[id].variable);
    return word ? word : text ? text : "";
}

static void replace_word(struct options *options, enum option_id id, const char *before,
                         int before_length, const char *folder, const char *after)
{
    char *word;
    bool needs_slash = before_length && before[before_length - 1] != '/';
    require_memory(asprintf(&word, "%.*s%s%s%s", before_length, before, needs_slash ? "/" : "",
                            folder, after) >= 0);
    options->values[id] = (struct option_value){.is_given = true};
    require_memory(array_append(&options->values[id].words, word));
}

static void enter_subdirectory(struct options *options, const char *stem, size_t number)
{
    char folder[TEXT_NUMBER_MAX];
    snprintf(folder, sizeof folder, "%s_%zu", stem, number);
    const char *directory = word_or_variable(options, OPTION_OUTPUT_DIRECTORY);
    const char *name = word_or_variable(options, OPTION_OUTPUT_FILE), *slash = strrchr(name, '/');
    if (*name == '/') // which ignores the directory
        replace_word(options, OPTION_OUTPUT_FILE, name, (int)(slash - name + 1), folder, slash);
    else if (!setting_names_stream(directory))
        replace_word(options, OPTION_OUTPUT_DIRECTORY, directory, (int)strlen(directory), folder,
                     "");
}

// A rank that is left out keeps the variables that it came with, but for the user's libraries.
static void leave_untouched(struct run *run, char **original)
{
    const char *variable = option_table[OPTION_PRELOAD].variable, *preload = setting_text(variable);
    variables_restore(original);
    if (preload)
        set_variable(variable, preload);
    free(run->variables);
    run->variables = variables_save();
}

static void plan_run(struct run *run, unsigned job_line)
{
    plan_make(&run->plan, &run->options, job_line);
    if (!run->plan.is_on[OPTION_LIST_AVAIL] && !run->plan.is_on[OPTION_ECHO])
        options_require_command(&run->options);
    run->variables = variables_save();
}

// This is the slow check, so it comes after the others of every job.
static void plan_counters(struct run *run)
{
    variables_restore(run->variables);
    errors_blame(run->options.job_file, run->plan.job_line);
    counting_plan(&run->counting, &run->plan);
    errors_blame(NULL, 0);
    free(run->variables);
    run->variables = variables_save();
}

void runs_prepare(run_array *runs, const struct options *flags, char **original)
{
    static struct job_file file; // the runs borrow its words
    const char *path = options_word(flags, OPTION_INPUT);
    if (path)
        read_jobs(&file, path);
    size_t count = file.jobs.count ? file.jobs.count : 1;
    require_memory(array_reserve(runs, count));
    for (; runs->count < count; runs->count++) {
        const struct job *job = file.jobs.count ? &file.jobs.items[runs->count] : NULL;
        struct run *run = &runs->items[runs->count];
        *run = (struct run){.number = job ? runs->count + 1 : 0, .options = *flags};
        run->options.job_file = path;
        variables_restore(original);
        if (job)
            add_keys(&run->options, job);
        if (job && (count > 1 || run->options.values[OPTION_PMC].is_given))
            enter_subdirectory(&run->options, file.syntax == SYNTAX_TEXT ? "pmc" : "pass",
                               run->number);
        plan_run(run, job ? job->line : 0);
    }
    for (struct run *run = runs->items; run < runs->items + count; run++) {
        if (run->plan.rank.is_left_out)
            leave_untouched(run, original);
        else if (run->options.command && !run->plan.is_on[OPTION_ECHO])
            plan_counters(run);
    }
}
