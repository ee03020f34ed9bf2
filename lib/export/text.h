// Text that is safe to write: valid UTF-8 for files, and one short line for a terminal.
#pragma once

#include <stddef.h>
#include <stdint.h>

enum {
    TEXT_NUMBER_MAX = 32,
};

// Returns `text` if it is valid UTF-8. Otherwise returns a copy with U+FFFD for each bad byte,
// which replaces `*repaired` and is the caller's to free; or NULL when memory runs out.
const char *text_as_utf8(const char *text, char **repaired);

// Fits text into `columns` characters, of which none is a control, and pads it with spaces.
// `line` has room for 4 * columns + 1 bytes. Returns `line`.
char *text_for_terminal(char *line, const char *text, size_t columns);

// These write at most TEXT_NUMBER_MAX bytes to `buffer`, and return it.
char *text_of_count(char *buffer, uint64_t count);          // 1,234,567
char *text_of_duration(char *buffer, uint64_t nanoseconds); // 1.23 ms
