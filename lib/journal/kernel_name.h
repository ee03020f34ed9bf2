// The name that outputs show for a kernel, and that kernel patterns are searched for in.
#pragma once

// The symbol without ".kd", demangled, as valid UTF-8. The caller frees it; NULL when memory runs
// out. A thread with a small stack may call it.
char *kernel_displayed_name(const char *symbol);
