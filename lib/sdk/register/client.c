// rocprofiler-register passes a table on only if it believes that there is a tool. Otherwise it
// keeps the table until it is asked for it.
#include "sdk/register/client.h"

#include "base/library.h"
#include "base/log.h"
#include "base/peek.h"
#include "sdk/core/sources.h"
#include "sdk/core/tools.h"

#include <dlfcn.h>
#include <stdlib.h>

#define LIBRARY_VARIABLE "ROCPROFILER_REGISTER_LIBRARY"
#define REPLAY_FUNCTION "rocprofiler_register_invoke_nonpropagated_registrations"

// In a privileged program neither counts, so the caller's library is replaced with this one.
static bool is_set(const char *variable)
{
    const char *value = secure_getenv(variable);
    return value && *value;
}

// It does not see a tool that was forced, or one in a library opened with RTLD_LOCAL.
static bool register_sees_a_tool(void)
{
    void *program = dlopen(NULL, RTLD_LAZY);
    return is_set("ROCP_TOOL_LIBRARIES") || is_set(LIBRARY_VARIABLE) ||
           (program && library_symbol(program, "rocprofiler_configure"));
}

// ROCPROFILER_REGISTER_FORCE_LOAD would do too, but a child process that inherited it and had no
// SDK on its search path would be aborted.
static void name_this_library(void)
{
    Dl_info self;
    char *path = dladdr(name_this_library, &self) ? realpath(self.dli_fname, NULL) : NULL;
    if (!path || setenv(LIBRARY_VARIABLE, path, true))
        log_warning("cannot set " LIBRARY_VARIABLE ", so some libraries may go untraced: %m");
    free(path);
}

static void catch_up(void)
{
    if (!tools_exist())
        return;
    if (!register_sees_a_tool())
        name_this_library();
    // A wheel may bring one of its own. One that is itself calling us refuses, which does no harm.
    struct dl_phdr_info library;
    for (size_t skip = 0; library_defining(REPLAY_FUNCTION, skip, &library); skip++) {
        int (*replay)(void) = library_definition(&library, REPLAY_FUNCTION);
        int status = replay();
        if (status)
            log_info("%s returned %d when asked for earlier tables", library.dlpi_name, status);
    }
}

bool register_tables_are_stale(const char *name, void **tables, size_t count)
{
    if (!sources_are_catching_up())
        return false;
    char first_byte;
    bool is_readable = peek(&first_byte, name, sizeof first_byte);
    for (size_t i = 0; is_readable && i < count; i++)
        is_readable = peek(&first_byte, tables[i], sizeof first_byte);
    return !is_readable;
}

void register_client_init(void)
{
    static const struct source source = {.catch_up = catch_up};
    sources_add(&source);
}
