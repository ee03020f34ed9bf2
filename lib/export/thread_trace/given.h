// Decodes raw files that the user gives: thread traces that were captured elsewhere, or earlier.
#pragma once

#include <signal.h>
#include <stdbool.h>
#include <stddef.h>

// Whether a path is named like a raw thread trace.
bool given_is_thread_trace(const char *path);

// Each word is a trace, or a code object as FILE or FILE@ADDRESS. Writes the viewer's folders and
// the statistics into `directory`. Returns false, having said why, unless all were decoded.
bool given_traces_decode(const char *const *words, size_t count, const char *directory,
                         const volatile sig_atomic_t *interrupted);
