// Regular expressions, in Perl's dialect.
#pragma once

#include <stdbool.h>

enum {
    PATTERN_PROBLEM_MAX = 256,
};

struct pattern;

// With `is_whole` it must match all of a text. Returns NULL, with the reason in `problem`.
struct pattern *pattern_compile(const char *expression, bool is_whole,
                                char problem[PATTERN_PROBLEM_MAX]);
void pattern_free(struct pattern *pattern); // takes NULL

// `text` is valid UTF-8. A search that takes too many steps finds nothing.
bool pattern_matches(const struct pattern *pattern, const char *text);
