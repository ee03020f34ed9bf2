// Finding the tools in and for this process, and the SDKs in it.
#include "sdk/core/discovery.h"

#include "base/library.h"
#include "base/log.h"

#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>

#define TOOL_SYMBOL "rocprofiler_configure"
#define TOOL_VARIABLE "ROCP_TOOL_LIBRARIES"

// Because this library refers to the symbol, the linker exports it from a program that defines it.
#pragma weak rocprofiler_configure

typedef bool (*found_fn)(rocprofiler_configure_func_t configure);

static bool load_named(const char *path, found_fn found)
{
    void *library = dlopen(path, RTLD_LAZY | RTLD_LOCAL);
    if (!library) {
        log_warning(TOOL_VARIABLE " names a library that cannot be loaded: %s", dlerror());
        return true;
    }
    rocprofiler_configure_func_t configure = library_symbol(library, TOOL_SYMBOL);
    if (!configure)
        log_warning(TOOL_VARIABLE " names %s, which does not export " TOOL_SYMBOL, path);
    return !configure || found(configure);
}

static bool pass_on(void *configure, void *found)
{
    return (*(found_fn *)found)(configure);
}

void discover_tools(found_fn found)
{
    const char *named = secure_getenv(TOOL_VARIABLE);
    char *paths = named ? strdup(named) : NULL;
    if (named && !paths)
        log_error("the tools in " TOOL_VARIABLE " are left out because memory ran out");
    bool go_on = true;
    for (char *rest = paths, *path; go_on && (path = strsep(&rest, ":"));)
        go_on = !*path || load_named(path, found);
    free(paths);

    if (go_on && (!rocprofiler_configure || found(rocprofiler_configure)))
        libraries_each_symbol(TOOL_SYMBOL, pass_on, &found);
}

void discovery_keep_loaded(const void *function)
{
    Dl_info object;
    if (dladdr(function, &object) &&
        !dlopen(object.dli_fname, RTLD_LAZY | RTLD_NOLOAD | RTLD_NODELETE))
        dlerror(); // it is in the program itself
}

bool discovery_is_our_make(const struct dl_phdr_info *sdk)
{
    return library_definition(sdk, "rocprofiler_ext_iterate_incidents") != NULL;
}

bool discover_foreign_sdk(struct dl_phdr_info *sdk)
{
    for (size_t skip = 0; library_defining(SIGN_OF_SDK, skip, sdk); skip++)
        if (!discovery_is_our_make(sdk))
            return true;
    return false;
}
