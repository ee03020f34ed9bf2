// Prints a run's settings and command, in the forms that scripts look for.
#include "cli/preview.h"

#include "cli/variables.h"

#include <ctype.h>
#include <fnmatch.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum {
    KEY_WIDTH = 28,
};

static void print_heading(const char *subject, const struct run *run)
{
    if (run->number)
        fprintf(stderr, "\n- rocprofv3 %s (pass %zu):\n", subject, run->number);
    else
        fprintf(stderr, "\n- rocprofv3 %s:\n", subject);
}

static void print_options(const struct run *run)
{
    print_heading("configuration", run);
    for (int id = 0; id < OPTION_COUNT; id++) {
        const struct option_value *value = &run->options.values[id];
        if (!value->is_given && !run->plan.is_on[id])
            continue;
        char key[OPTION_KEY_MAX];
        char *words = join_words(value->words.items, value->words.count, "", " ");
        const char *truth = run->plan.is_on[id] ? "True" : "False";
        fprintf(stderr, "    - %-*s = %s\n", KEY_WIDTH, option_key(key, option_table[id].name),
                value->words.count ? words : truth);
        free(words);
    }
}

static void print_variables(const struct run *run, char **original)
{
    print_heading("environment", run);
    for (char **each = environ; each && *each; each++)
        // Scripts search these lines for the kinds that are traced, so those that are not stay out.
        if (variable_is_new(original, *each) && fnmatch("ROCPROF_*_TRACE=0", *each, 0) != 0)
            fprintf(stderr, "    - %s\n", *each);
}

void preview_settings(const struct run *run, char **original)
{
    const char *level = options_word(&run->options, OPTION_LOG_LEVEL);
    if (!level)
        return;
    bool is_verbose = !strcmp(level, "info") || !strcmp(level, "trace");
    if (is_verbose || !strcmp(level, "config"))
        print_options(run);
    if (is_verbose || !strcmp(level, "env"))
        print_variables(run, original);
}

static void print_as_python(const char *word)
{
    static const char controls[] = "\t\n\r", letters[] = "tnr";
    char quote = strchr(word, '\'') && !strchr(word, '"') ? '"' : '\'';
    putchar(quote);
    for (; *word; word++) {
        const char *control = strchr(controls, *word);
        if (control)
            printf("\\%c", letters[control - controls]);
        else if (iscntrl((unsigned char)*word))
            printf("\\x%02x", *word);
        else
            printf(*word == quote || *word == '\\' ? "\\%c" : "%c", *word);
    }
    putchar(quote);
}

void preview_command(char **command)
{
    fputs("command: [", stdout);
    for (char **word = command; word && *word; word++) {
        fputs(word == command ? "" : ", ", stdout);
        print_as_python(*word);
    }
    puts("]");
    fflush(stdout);
}
