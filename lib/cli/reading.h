// Reads small inputs whole.
#pragma once

#include <stddef.h>

// Stops soon after `limit` bytes. Returns them and a NUL, for the caller to free; or NULL, with
// errno set.
char *read_text(int fd, size_t limit, size_t *size);

// The same for a file, but exits with a message if it cannot be read.
char *read_file(const char *path, size_t limit, size_t *size);
