// Wraps PCRE2.
#include "export/pattern.h"

#include "base/log.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

#include <stdio.h>

struct pattern {
    pcre2_code *code;
    pcre2_match_data *match;
};

struct pattern *pattern_compile(const char *expression, bool is_whole,
                                char problem[PATTERN_PROBLEM_MAX])
{
    int error = PCRE2_ERROR_NOMEMORY;
    PCRE2_SIZE offset;
    uint32_t options = PCRE2_UTF | (is_whole ? PCRE2_ANCHORED | PCRE2_ENDANCHORED : 0);
    struct pattern *pattern = calloc(1, sizeof *pattern);
    if (pattern && (pattern->match = pcre2_match_data_create(1, NULL)) &&
        (pattern->code = pcre2_compile((PCRE2_SPTR)expression, PCRE2_ZERO_TERMINATED, options,
                                       &error, &offset, NULL)))
        return pattern;
    pcre2_get_error_message(error, (PCRE2_UCHAR *)problem, PATTERN_PROBLEM_MAX);
    pattern_free(pattern);
    return NULL;
}

void pattern_free(struct pattern *pattern)
{
    if (!pattern)
        return;
    pcre2_code_free(pattern->code);
    pcre2_match_data_free(pattern->match);
    free(pattern);
}

bool pattern_matches(const struct pattern *pattern, const char *text)
{
    int result = pcre2_match(pattern->code, (PCRE2_SPTR)text, PCRE2_ZERO_TERMINATED, 0,
                             PCRE2_NO_UTF_CHECK, pattern->match, NULL);
    if (result < PCRE2_ERROR_NOMATCH)
        log_warning_once("a pattern is too costly to search for in some texts; they do not match");
    return result >= 0;
}
