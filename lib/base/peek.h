// Reading through a pointer that may be stale, or may be a device's. These keep errno.
#pragma once

#include <stdbool.h>
#include <stddef.h>

// Returns false if any of the bytes cannot be read.
bool peek(void *to, const void *from, size_t size);

// A copy, from malloc, of at most `limit` characters. Returns NULL if it cannot be read, or when
// memory runs out.
char *peek_text(const char *from, size_t limit);
