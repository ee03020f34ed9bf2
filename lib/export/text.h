// Text for people: one short, safe line for a terminal, and figures.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

enum {
    TEXT_NUMBER_MAX = 32,
};

// These three take valid UTF-8.
bool text_is_control(const char *character);
size_t text_columns(const char *text);

// Whether it changes the direction of the text around it, and so can disguise that.
bool text_is_directional(const char *character);

// Fits text into `columns` characters, of which none is a control or directional, and pads it with
// spaces. `line` has room for 4 * columns + 1 bytes. Returns `line`.
char *text_for_terminal(char *line, const char *text, size_t columns);

// The same, without the padding.
char *text_on_one_line(char *line, const char *text, size_t columns);

// Quotes it, so that a shell takes it as one word and expands nothing.
void text_put_shell_word(FILE *out, const char *word);

// Returns a copy with U+FFFD for each byte that is not UTF-8, or NULL when memory runs out.
char *text_copy_valid(const char *text);

// Writes decimal digits and returns their end, with no NUL. It may spoil TEXT_NUMBER_MAX bytes.
char *text_put_number(char *at, uint64_t value);

// These write at most TEXT_NUMBER_MAX bytes to `buffer`, and return it.
char *text_of_count(char *buffer, uint64_t count);               // 1,234,567
char *text_of_duration(char *buffer, uint64_t nanoseconds);      // 1.23 ms
char *text_of_time_in_prose(char *buffer, uint64_t nanoseconds); // the same, with no padding
