// The names that outputs show for a kernel, and that kernel patterns are searched for in.
#pragma once

#include <stdbool.h>

// These give valid UTF-8, for the caller to free; or NULL when memory runs out. A thread with a
// small stack may call them.

// The symbol without ".kd", demangled.
char *kernel_displayed_name(const char *symbol);

// Takes the above, and leaves only the function's own name: no type, scope or arguments.
char *kernel_truncated_name(const char *demangled);

// The name under -M and -T, of which the second wins.
char *kernel_chosen_name(const char *symbol, bool is_mangled, bool is_truncated);
