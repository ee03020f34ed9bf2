// The values of options, from a command line, a variable or a job file. Nothing here exits.
#pragma once

#include "base/array.h"
#include "cli/option_table.h"

enum {
    VALUE_DESCRIPTION_MAX = 256,
    OPTION_KEY_MAX = 64,
};

struct option_value {
    bool is_given, is_true;
    unsigned line;          // in the job file; 0 if it is not from there
    ARRAY_OF(char *) words; // owned. Choices are as the table spells them, and numbers decimal.
};

enum value_outcome {
    VALUE_ADDED,
    VALUE_WRONG,
    VALUE_OUT_OF_MEMORY,
};

// Checks a word, and adds it. For a list of choices or periods, it may be several.
enum value_outcome value_add(struct option_value *value, const struct option_row *option,
                             const char *word);
void value_clear(struct option_value *value);

// Whether they have the same truth and the same words, in any order.
bool values_agree(const struct option_value *one, const struct option_value *other);

// What a word must be, as in "a whole number from 1" or "a, b or c". Returns `text`.
char *value_describe(char text[VALUE_DESCRIPTION_MAX], const struct option_row *option);

// An option's name as job files spell it. Returns `key`.
char *option_key(char key[OPTION_KEY_MAX], const char *name);

struct period {
    long double delay, length;
    uint64_t repeats;
};
bool period_parse(const char *text, struct period *period);
