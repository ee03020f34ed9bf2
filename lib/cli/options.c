// The command line's syntax, which is that of Python's argparse.
#include "cli/options.h"

#include "journal/settings.h"
#include "recorder/counter_plan/spelling.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define SPLIT_ADVICE "; put -- before the program"

static bool is_flag(const char *word)
{
    return word[0] == '-' && word[1];
}

static bool is_named(const char *flag, const char *name)
{
    size_t length = strcspn(flag + 2, "=");
    return name && strlen(name) == length && !strncmp(flag + 2, name, length);
}

void options_refuse_to_attach(void)
{
    fatal_error("attaching to a running process is not supported, and none was touched.\n"
                "  Start the program under rocprofv3; -P and --selected-regions record only parts "
                "of its run.\n  -p is reserved for attaching to a process; for "
                "--collection-period, write -P");
}

static _Noreturn void refuse_unknown(const struct subcommand *subcommand, const char *flag)
{
    bool is_long = flag[1] == '-';
    char *name = is_long ? strndup(flag + 2, strcspn(flag + 2, "=")) : strndup(flag + 1, 1);
    require_memory(name);
    if (!strncmp(name, "attach", strlen("attach")))
        options_refuse_to_attach();
    struct nearest nearest = {.misspelt = name};
    for (int id = 0; is_long && id < OPTION_COUNT; id++)
        if (subcommand_shows(subcommand, id))
            nearest_consider(&nearest, option_table[id].name);
    if (nearest.count)
        usage_error("unknown option --%s; the nearest is --%s", name, nearest.best[0].name);
    usage_error("unknown option %s%s; --help lists the options", is_long ? "--" : "-", name);
}

static _Noreturn void refuse_misplaced(const struct subcommand *subcommand, enum option_id id)
{
    if (subcommand->name)
        usage_error("--%s is not for %s", option_table[id].name, subcommand->name);
    const struct subcommand *const *other = subcommands;
    while (!subcommand_takes(*other, id))
        other++;
    usage_error("--%s is only for %s", option_table[id].name, (*other)->name);
}

static enum option_id option_of(const struct subcommand *subcommand, const char *flag)
{
    int misplaced = -1;
    for (int id = 0; id < OPTION_COUNT; id++) {
        const struct option_row *option = &option_table[id];
        if (flag[1] == '-' ? !is_named(flag, option->name) && !is_named(flag, option->alias)
                           : flag[1] != option->letter)
            continue;
        if (subcommand_takes(subcommand, id))
            return id;
        misplaced = id;
    }
    if (misplaced >= 0)
        refuse_misplaced(subcommand, misplaced);
    refuse_unknown(subcommand, flag);
}

// The value in --name=value, -xvalue or -x=value; or NULL.
static const char *attached_value(const char *flag)
{
    if (flag[1] != '-')
        return flag[2] ? flag + 2 + (flag[2] == '=') : NULL;
    const char *equals = strchr(flag, '=');
    return equals ? equals + 1 : NULL;
}

static void add_word(struct option_value *value, const struct option_row *option, const char *word,
                     const char *advice)
{
    enum value_outcome outcome = VALUE_ADDED;
    if (option->form == FORM_SWITCH)
        usage_error("--%s takes no value", option->name);
    if (option->form != FORM_BOOL)
        outcome = value_add(value, option, word);
    else if (!setting_parse_bool(word, &value->is_true))
        outcome = VALUE_WRONG;
    require_memory(outcome != VALUE_OUT_OF_MEMORY);
    if (outcome == VALUE_WRONG && !*word && option->value_name)
        usage_error("--%s needs a value: %s", option->name, option->value_name);
    char expected[VALUE_DESCRIPTION_MAX];
    if (outcome == VALUE_WRONG)
        usage_error("--%s must be %s, not \"%s\"%s", option->name, value_describe(expected, option),
                    word, advice);
}

static bool has_split(char **words)
{
    while (*words && strcmp(*words, "--") != 0)
        words++;
    return *words;
}

// Lets "convert -f csv DIRECTORY" mean what it says.
static bool ends_list(const struct options *options, const struct option_row *option,
                      const char *word)
{
    if (options->operands.count || !options->subcommand->operands_max || access(word, F_OK))
        return false;
    struct option_value value = {0};
    bool is_wrong = value_add(&value, option, word) == VALUE_WRONG;
    value_clear(&value);
    return is_wrong;
}

// Returns the words that follow the option and its values.
static char **parse_option(struct options *options, char **words)
{
    const char *flag = *words++, *attached = attached_value(flag);
    enum option_id id = option_of(options->subcommand, flag);
    const struct option_row *option = &option_table[id];
    struct option_value *value = &options->values[id];
    if (option->form != FORM_LIST)
        value_clear(value);
    value->is_given = value->is_true = true;
    if (attached) {
        add_word(value, option, attached, "");
        return words;
    }

    bool takes_program = options->subcommand->takes_program, unused;
    size_t count = 0;
    for (; option->form != FORM_SWITCH && *words && !is_flag(*words); words++, count++) {
        if (count && (option->form != FORM_LIST || ends_list(options, option, *words)))
            break;
        if (!takes_program && option->form == FORM_BOOL && !setting_parse_bool(*words, &unused))
            break; // an operand
        add_word(value, option, *words, takes_program && !has_split(words) ? SPLIT_ADVICE : "");
    }
    // Scripts pass these two a list that may be empty.
    if (!count && (id == OPTION_PMC || id == OPTION_PRELOAD))
        value->is_given = value->is_true = value->words.count;
    else if (!count && option->value_name)
        usage_error("--%s needs a value: %s", option->name, option->value_name);
    return words;
}

void options_parse(struct options *options, char **words)
{
    const struct subcommand *subcommand = options->subcommand = subcommand_named(*words);
    words += subcommand->name != NULL;
    if (!subcommand->name && *words && !strcmp(*words, "attach"))
        options_refuse_to_attach();
    bool is_past_flags = false;
    while (*words) {
        if (!strcmp(*words, "--") && subcommand->takes_program) {
            options->command = words[1] ? words + 1 : NULL;
            break;
        }
        if (!strcmp(*words, "--") && !is_past_flags) {
            is_past_flags = true;
            words++;
        } else if (is_flag(*words) && !is_past_flags) {
            words = parse_option(options, words);
        } else if (options->operands.count < subcommand->operands_max) {
            require_memory(array_append(&options->operands, *words++));
        } else {
            usage_error("unexpected argument \"%s\"%s", *words,
                        subcommand->takes_program ? SPLIT_ADVICE : "");
        }
    }
}

const char *options_word(const struct options *options, enum option_id id)
{
    return options->values[id].words.count ? options->values[id].words.items[0] : NULL;
}

void options_require_command(const struct options *options)
{
    const char *name = options->subcommand->name;
    if (!options->command)
        fatal_error("no program to run; put it after --, as in: rocprofv3 %s%s-- ./program",
                    name ? name : "", name ? " " : "");
}
