// Patterns, through PCRE2, and ranges of launches.
#include "recorder/kernel_filter/filter.h"

#include "base/log.h"
#include "journal/kernel_name.h"
#include "journal/settings.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

#include <stdio.h>
#include <string.h>

enum {
    REASON_MAX = 256,
};

static bool compile(void **code, const char *variable, const char *option, char *problem)
{
    const char *pattern = setting_text(variable);
    if (!pattern)
        return true;
    int error;
    PCRE2_SIZE offset;
    *code = pcre2_compile((PCRE2_SPTR)pattern, PCRE2_ZERO_TERMINATED, 0, &error, &offset, NULL);
    if (*code)
        return true;
    PCRE2_UCHAR reason[REASON_MAX];
    pcre2_get_error_message(error, reason, sizeof reason);
    snprintf(problem, FILTER_PROBLEM_MAX, "%s: %s, at character %zu of \"%s\"", option, reason,
             offset, pattern);
    return false;
}

static bool parse_range(char *text, struct launch_range *range)
{
    char *dash = strchr(text, '-');
    if (dash)
        *dash = '\0';
    bool ok = setting_parse_count(text, &range->first) &&
              setting_parse_count(dash ? dash + 1 : text, &range->last);
    if (dash)
        *dash = '-';
    return ok && range->first <= range->last && range->last;
}

static bool read_ranges(struct kernel_filter *filter, char *problem)
{
    const char *setting = setting_text(KERNEL_RANGE_VARIABLE);
    char *text = strdup(setting ? setting : ""), *rest = text;
    bool ok = text;
    snprintf(problem, FILTER_PROBLEM_MAX, "out of memory");
    for (char *item; ok && (item = strsep(&rest, "[], \t"));) {
        struct launch_range range;
        if (!*item)
            continue;
        if ((ok = parse_range(item, &range)))
            ok = array_append(&filter->ranges, range);
        else
            snprintf(problem, FILTER_PROBLEM_MAX,
                     "--kernel-iteration-range: \"%s\" names no launch; write N or FIRST-LAST, "
                     "counting from 1",
                     item);
    }
    free(text);
    return ok;
}

bool kernel_filter_read(struct kernel_filter *filter, char problem[FILTER_PROBLEM_MAX])
{
    filter->sees_mangled = setting_text(DEMANGLE_VARIABLE) && !setting_is_true(DEMANGLE_VARIABLE);
    filter->sees_truncated = setting_is_true(TRUNCATE_VARIABLE);
    return compile(&filter->include, KERNEL_INCLUDE_VARIABLE, "--kernel-include-regex", problem) &&
           compile(&filter->exclude, KERNEL_EXCLUDE_VARIABLE, "--kernel-exclude-regex", problem) &&
           read_ranges(filter, problem);
}

void kernel_filter_free(struct kernel_filter *filter)
{
    pcre2_code_free(filter->include);
    pcre2_code_free(filter->exclude);
    array_free(&filter->ranges);
}

static bool is_found(const pcre2_code *code, const char *name)
{
    pcre2_match_data *match = pcre2_match_data_create(1, NULL);
    int result = match
                     ? pcre2_match(code, (PCRE2_SPTR)name, PCRE2_ZERO_TERMINATED, 0, 0, match, NULL)
                     : PCRE2_ERROR_NOMEMORY;
    pcre2_match_data_free(match);
    if (result < 0 && result != PCRE2_ERROR_NOMATCH) {
        PCRE2_UCHAR reason[REASON_MAX];
        pcre2_get_error_message(result, reason, sizeof reason);
        log_warning("a kernel pattern is taken not to match %.100s: %s", name, reason);
    }
    return result >= 0;
}

bool kernel_filter_takes_kernel(const struct kernel_filter *filter, const char *symbol)
{
    if (!filter->include && !filter->exclude)
        return true;
    char *name = kernel_chosen_name(symbol, filter->sees_mangled, filter->sees_truncated);
    const char *text = name ? name : symbol;
    bool takes = (!filter->include || is_found(filter->include, text)) &&
                 (!filter->exclude || !is_found(filter->exclude, text));
    free(name);
    return takes;
}

bool kernel_filter_takes_launch(const struct kernel_filter *filter, uint64_t number)
{
    for (size_t i = 0; i < filter->ranges.count; i++)
        if (filter->ranges.items[i].first <= number && number <= filter->ranges.items[i].last)
            return true;
    return !filter->ranges.count;
}
