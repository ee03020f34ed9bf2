// Turns options into variables, in the forms that ROCprofiler-SDK gives those.
#include "cli/passing.h"

#include "base/clock.h"
#include "base/log.h"
#include "cli/counting.h"
#include "cli/variables.h"
#include "export/export.h"
#include "journal/settings.h"
#include "recorder/kernel_filter/filter.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#define ACTIVITY_COUNTERS                                                                \
    "SQ_BUSY_CU_CYCLES SQ_VALU_MFMA_BUSY_CYCLES SQ_ACTIVE_INST_VALU SQ_ACTIVE_INST_LDS " \
    "SQ_ACTIVE_INST_VMEM SQ_ACTIVE_INST_FLAT SQ_ACTIVE_INST_SCA SQ_ACTIVE_INST_MISC"

enum {
    BYTES_PER_KIB = 1024,
    SECONDS_PER_MINUTE = 60,
    MINUTES_PER_HOUR = 60,
};

static void blame(const struct options *options, enum option_id id)
{
    errors_blame(options->job_file, options->values[id].line);
}

struct option_value passed_value(enum option_id id)
{
    const struct option_row *option = &option_table[id];
    const char *text = setting_text(option->variable);
    struct option_value value = {.is_given = text};
    enum value_outcome outcome = VALUE_ADDED;
    if (text && option->form != FORM_BOOL)
        outcome = value_add(&value, option, text);
    else if (text && setting_parse_bool(text, &value.is_true))
        value.is_true ^= option->is_inverted;
    else if (text)
        outcome = VALUE_WRONG;
    require_memory(outcome != VALUE_OUT_OF_MEMORY);
    char expected[VALUE_DESCRIPTION_MAX];
    if (outcome == VALUE_WRONG)
        fatal_error("%s must be %s, not \"%s\"", option->variable, value_describe(expected, option),
                    text);
    return value;
}

static uint64_t nanoseconds_in(const char *unit)
{
    static const struct {
        const char *name;
        uint64_t nanoseconds;
    } units[] = {{"hour", NS_PER_S * SECONDS_PER_MINUTE * MINUTES_PER_HOUR},
                 {"min", NS_PER_S * SECONDS_PER_MINUTE},
                 {"msec", NS_PER_MS},
                 {"usec", NS_PER_US},
                 {"nsec", 1}};
    for (size_t i = 0; unit && i < COUNT_OF(units); i++)
        if (!strcmp(unit, units[i].name))
            return units[i].nanoseconds;
    return NS_PER_S;
}

static void put_period(FILE *out, const char *word, const char *unit)
{
    struct period period;
    period_parse(word, &period);
    long double delay = period.delay * nanoseconds_in(unit);
    long double length = period.length * nanoseconds_in(unit);
    if (delay + length >= INT64_MAX)
        usage_error("--collection-period: \"%s\" is longer than the clock can count", word);
    fprintf(out, "%.0Lf:%.0Lf:%" PRIu64, delay, length, period.repeats);
}

static void put_word(FILE *out, const struct options *options, enum option_id id, const char *word)
{
    uint64_t bytes;
    if (id == OPTION_COLLECTION_PERIOD) {
        put_period(out, word, options_word(options, OPTION_COLLECTION_PERIOD_UNIT));
    } else if (id == OPTION_MINIMUM_OUTPUT_DATA) {
        bool overflows = __builtin_mul_overflow(strtoull(word, NULL, 10), BYTES_PER_KIB, &bytes);
        fprintf(out, "%" PRIu64, overflows ? UINT64_MAX : bytes);
    } else {
        for (; *word; word++)
            fputc(id == OPTION_ATT_PERFCOUNTERS ? toupper((unsigned char)*word) : *word, out);
    }
}

static void pass_words(const struct options *options, enum option_id id)
{
    const struct option_row *option = &option_table[id];
    const struct option_value *value = &options->values[id];
    char *text = NULL;
    size_t size;
    FILE *out = open_memstream(&text, &size);
    require_memory(out);
    if (id == OPTION_PMC || id == OPTION_PMC_GROUPS)
        fputs(COUNTER_LINE_HEADING, out);
    if (id == OPTION_OUTPUT_FORMAT && setting_text(option->variable))
        fprintf(out, "%s%s", setting_text(option->variable), option->separator);
    for (size_t i = 0; i < value->words.count; i++) {
        fputs(i ? option->separator : "", out);
        put_word(out, options, id, value->words.items[i]);
    }
    require_memory(!fclose(out));
    set_variable(option->variable, text);
    free(text);
}

static void check_kernel_filter(void)
{
    struct kernel_filter filter = {0};
    char problem[FILTER_PROBLEM_MAX];
    if (!kernel_filter_read(&filter, problem))
        fatal_error("%s", problem);
    kernel_filter_free(&filter);
}

static void check_summary_groups(const struct option_value *value)
{
    struct export_settings settings = {0};
    settings.tables.groups.items = (const char **)value->words.items;
    settings.tables.groups.count = value->words.count;
    const char *problem = export_check(&settings);
    if (problem)
        fatal_error("%s", problem);
}

static bool is_passed_in_words(const struct options *options, enum option_id id)
{
    return option_table[id].variable && option_table[id].form != FORM_BOOL &&
           subcommand_takes(options->subcommand, id);
}

// Those that an option replaces go first, so that a fault is blamed on its source.
static void check_inherited(const struct options *options)
{
    errors_blame(NULL, 0);
    for (int id = 0; id < OPTION_COUNT; id++) {
        if (!is_passed_in_words(options, id))
            continue;
        if (options->values[id].is_given && id != OPTION_OUTPUT_FORMAT)
            unsetenv(option_table[id].variable);
        if (option_table[id].section != SECTION_SAMPLING) { // which has its own reader
            struct option_value value = passed_value(id);
            value_clear(&value);
        }
    }
    if (options->subcommand->takes_program)
        check_kernel_filter();
}

static void pass_counters(const struct options *options)
{
    const struct option_value *values = options->values;
    blame(options, values[OPTION_PMC_GROUPS].line ? OPTION_PMC_GROUPS : OPTION_PMC);
    if (values[OPTION_PMC].is_given && values[OPTION_PMC_GROUPS].is_given)
        fatal_error("--pmc and --pmc-groups cannot be used together");
    if (values[OPTION_PMC].is_given || values[OPTION_PMC_GROUPS].is_given) {
        unsetenv(values[OPTION_PMC].is_given ? COUNTER_GROUPS_VARIABLE : COUNTERS_VARIABLE);
        set_variable(COUNTER_COLLECTION_VARIABLE, "1");
    }
    unsetenv(COUNTER_PASS_VARIABLE);
    blame(options, OPTION_EXTRA_COUNTERS);
    if (values[OPTION_EXTRA_COUNTERS].is_given)
        counting_adopt_definitions(options_word(options, OPTION_EXTRA_COUNTERS));
}

static bool is_above_zero(const struct options *options, enum option_id id)
{
    return options_word(options, id) && strcmp(options_word(options, id), "0") != 0;
}

static void pass_activity(const struct options *options)
{
    if (!is_above_zero(options, OPTION_ATT_ACTIVITY))
        return;
    blame(options, OPTION_ATT_ACTIVITY);
    if (options->values[OPTION_ATT_PERFCOUNTERS].is_given ||
        is_above_zero(options, OPTION_ATT_PERFCOUNTER_CTRL))
        fatal_error("--att-activity stands for --att-perfcounters and --att-perfcounter-ctrl, and "
                    "cannot be used with them");
    set_variable(ATT_PERFCOUNTERS_VARIABLE, ACTIVITY_COUNTERS);
    set_variable(ATT_PERFCOUNTER_CTRL_VARIABLE, options_word(options, OPTION_ATT_ACTIVITY));
}

void pass_log_level(const struct options *options)
{
    static const char *const variables[] = {LOG_LEVEL_VARIABLE, "ROCPROFILER_LOG_LEVEL",
                                            "ROCTX_LOG_LEVEL"};
    const char *level = options_word(options, OPTION_LOG_LEVEL);
    if (!level || !strcmp(level, "env") || !strcmp(level, "config"))
        return;
    for (size_t i = 0; i < COUNT_OF(variables); i++)
        set_variable(variables[i], level);
    log_init("rocprofv3", LOG_LEVEL_VARIABLE);
}

void pass_options(const struct options *options)
{
    pass_log_level(options);
    check_inherited(options);
    for (int id = 0; id < OPTION_COUNT; id++) {
        if (!is_passed_in_words(options, id) || !options->values[id].is_given)
            continue;
        blame(options, id);
        pass_words(options, id);
        if (option_table[id].section == SECTION_COUNTERS)
            check_kernel_filter();
        if (id == OPTION_SUMMARY_GROUPS)
            check_summary_groups(&options->values[id]);
    }
    pass_counters(options);
    pass_activity(options);
    errors_blame(NULL, 0);
}
