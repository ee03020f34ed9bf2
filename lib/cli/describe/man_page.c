// rocprofv3(1), in the macros of man(7).
#include "cli/describe/describe.h"
#include "cli/jobs/document.h"
#include "cli/jobs/jobs.h"
#include "cli/subcommands.h"

#include <rocprofiler/version.h>

#include <ctype.h>
#include <stdio.h>
#include <string.h>

static const char *const other_variables[][2] = {
    {"ROCPROF_TMPDIR", "Holds the journals, in place of the output directory."},
    {"ROCPROF_DATE_FORMAT, ROCPROF_TIME_FORMAT",
     "The strftime formats of %launch_date% and %launch_time%."},
    {"ROCPROF_LOG_LEVEL, ROCPROFILER_LOG_LEVEL, ROCTX_LOG_LEVEL",
     "How much rocprofv3, the SDK and the marker library say: fatal, error, warning, info or "
     "trace."},
    {"ROCPROF_LOG_DIR, ROCPROFILER_LOG_DIR, ROCTX_LOG_DIR",
     "A directory in which each process also keeps those messages."},
    {"ROCPROFILER_METRICS_PATH", "A directory whose counter_defs.yaml replaces the built-in one."},
    {"ROCPROFILER_CI", "If true, a run with every trace option off is an error."},
};

static const char *const statuses[][2] = {
    {"1", "A wrong job file, variable or combination of options; the failure of one of several "
          "jobs; passes that could not be merged; or, for convert, a file that could not be read "
          "or written."},
    {"2", "A wrong command line."},
    {"3", "For diff, something got slower."},
    {"126, 127", "The program cannot be run, or was not found."},
};

static void put_text(const char *text)
{
    for (; *text; text++)
        if (*text == '-' || *text == '\\')
            fputs(*text == '-' ? "\\-" : "\\e", stdout);
        else
            putchar(*text);
}

static void put_line(const char *before, const char *text, const char *after)
{
    fputs(before, stdout);
    put_text(text);
    puts(after);
}

static void put_list(const char *const (*rows)[2], size_t count)
{
    for (size_t i = 0; i < count; i++) {
        put_line(".TP\n\\fB", rows[i][0], "\\fR");
        put_line("", rows[i][1], "");
    }
}

static void put_flag(const char *name)
{
    fputs("\\fB\\-\\-", stdout);
    put_text(name);
    fputs("\\fR", stdout);
}

static void put_parts(const enum option_id *parts)
{
    fputs("It stands for ", stdout);
    for (const enum option_id *part = parts; *part != OPTION_COUNT; part++) {
        fputs(part == parts ? "" : part[1] == OPTION_COUNT ? " and " : ", ", stdout);
        put_flag(option_table[*part].name);
    }
    puts(".");
}

static void put_option(const struct option_row *option)
{
    puts(".TP");
    if (option->letter)
        printf("\\fB\\-%c\\fR, ", option->letter);
    put_flag(option->name);
    if (option->alias) {
        fputs(", ", stdout);
        put_flag(option->alias);
    }
    if (option->value_name)
        put_line(" \\fI", option->value_name, option->form == FORM_LIST ? "\\fR..." : "\\fR");
    else
        putchar('\n');

    // A phrase that begins with a name keeps the name's case.
    char expected[VALUE_DESCRIPTION_MAX];
    bool is_name = option->help[strcspn(option->help, "*, ")] == '*';
    putchar(is_name ? option->help[0] : toupper((unsigned char)option->help[0]));
    put_line("", option->help + 1, ".");
    if (option->choices || option->maximum)
        put_line("Takes ", value_describe(expected, option), ".");
    if (option->parts)
        put_parts(option->parts);
    if (option->details)
        put_line("", option->details, "");
    if (option->variable)
        put_line("Variable: \\fB", option->variable,
                 option->is_inverted ? "\\fR, set to false." : "\\fR.");
}

static void put_subcommands(void)
{
    puts(".SH SYNOPSIS");
    for (const struct subcommand *const *each = subcommands; *each; each++) {
        printf("%s.B rocprofv3 %s\n", each == subcommands ? "" : ".br\n",
               (*each)->name ? (*each)->name : "");
        put_line("", (*each)->synopsis, "");
    }
    puts(".SH DESCRIPTION");
    for (const struct subcommand *const *each = subcommands; *each; each++) {
        if ((*each)->name)
            printf(".TP\n.B %s\n", (*each)->name);
        put_line("", (*each)->help, "");
    }
}

static void put_options(void)
{
    put_line(".SH OPTIONS\n",
             "An option that turns something on also takes a value: y, yes, t, true, on or 1; or "
             "n, no, f, false, off or 0. One that stands for others turns on only those that have "
             "no value of their own. A variable stands for its option, and a true trace variable "
             "wins over a false option.",
             "");
    for (int section = 0; section < SECTION_HIDDEN; section++) {
        printf(".SS %s\n", section_headings[section]);
        for (int id = 0; id < OPTION_COUNT; id++)
            if (option_table[id].section == (enum section)section)
                put_option(&option_table[id]);
    }
}

static void put_job_files(void)
{
    printf(
        ".SH JOB FILES\n"
        "A file named *.json, *.yaml or *.yml holds an object whose \\fBjobs\\fR is a list. Each "
        "job's keys are the long options, with _ for \\-. In a file named *.txt, each line "
        "\\fBpmc:\\fR \\fICOUNTER\\fR... is a job.\n"
        ".PP\n"
        "The program runs once for each job. Results go to the subdirectory pass_N, or pmc_N "
        "for a text file, if there are several jobs or one with counters. Options apply to every "
        "job, and must not disagree with a key. A file may have %d MiB, %d jobs and %d levels.\n",
        JOB_FILE_SIZE_MAX >> 20, JOBS_MAX, NESTING_MAX);
}

void print_man_page(void)
{
    puts(".TH ROCPROFV3 1 \"\" \"rocprofiler\\-sdk " ROCPROFILER_SDK_VERSION_STRING "\"\n"
         ".nh\n.ad l\n"
         ".SH NAME\nrocprofv3 \\- profile a program's use of AMD GPUs");
    put_subcommands();
    put_options();
    put_job_files();
    puts(".SH ENVIRONMENT");
    put_list(other_variables, COUNT_OF(other_variables));
    puts(".SH EXIT STATUS\nThat of the program, or death by its signal. Otherwise:");
    put_list(statuses, COUNT_OF(statuses));
    put_line(
        ".SH SEE ALSO\n",
        "The manual begins at share/doc/rocprofiler-sdk/docs/rocprofv3.md in the installation. "
        "Editors can check job files against share/rocprofiler-sdk/rocprofv3-jobs.schema.json.",
        "");
}
