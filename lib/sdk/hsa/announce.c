// HSA_TOOLS_LIB: paths with spaces between. In a path, a backslash protects the next character.
#include "sdk/hsa/announce.h"

#include "base/library.h"
#include "base/log.h"

#include <dlfcn.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define TOOLS_VARIABLE "HSA_TOOLS_LIB"

// Every runtime from ROCm 6.0 on finds a library that exports HSA_AMD_TOOL_PRIORITY.
static bool runtime_finds_tools(void)
{
    return library_symbol(RTLD_DEFAULT, "hsa_amd_vmem_map") != NULL;
}

void announce_to_old_runtime(void)
{
    char self[PATH_MAX]; // absolute, since children inherit it in other directories
    if (runtime_finds_tools() || !library_path(announce_to_old_runtime, self))
        return;
    char path[2 * strlen(self) + 1], *end = path;
    for (const char *at = self; *at; *end++ = *at++)
        if (strchr(" \"\\", *at))
            *end++ = '\\';
    *end = '\0';

    const char *before = secure_getenv(TOOLS_VARIABLE);
    if (before && strstr(before, path))
        return;
    char *after;
    if (asprintf(&after, "%s%s%s", before ? before : "", before && *before ? " " : "", path) < 0)
        after = NULL;
    if (!after || setenv(TOOLS_VARIABLE, after, 1))
        log_warning("cannot set " TOOLS_VARIABLE ", so ROCm 5 would not be traced: %m");
    free(after);
}
