// Stands in for rocprofiler-register, for libraries that have one table: when it believes in a
// tool, how it finds the SDK, what it keeps for later, and what it drops.
#include "register.h"

#include <dlfcn.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

typedef int (*set_api_table_fn)(const char *name, uint64_t version, uint64_t instance,
                                void **tables, uint64_t count);

static struct entry {
    const char *name;
    uint32_t version;
    uint64_t instance;
    void *table;
    bool is_passed_on;
} entries[64];
static int entry_count;
static atomic_int callers;

static set_api_table_fn find_sdk(void)
{
    const char *library = getenv("ROCPROFILER_REGISTER_LIBRARY");
    if (!library && !getenv("ROCP_TOOL_LIBRARIES") && !dlsym(RTLD_DEFAULT, "rocprofiler_configure"))
        return NULL;
    set_api_table_fn function = dlsym(RTLD_DEFAULT, "rocprofiler_set_api_table");
    if (!function)
        function =
            dlsym(dlopen(library ? library : "librocprofiler-sdk.so", RTLD_LAZY | RTLD_GLOBAL),
                  "rocprofiler_set_api_table");
    if (!function)
        abort();
    return function;
}

static enum register_status pass_on(struct entry *entry)
{
    set_api_table_fn set_api_table = find_sdk();
    if (!set_api_table)
        return REGISTER_NO_TOOLS;
    entry->is_passed_on =
        !set_api_table(entry->name, entry->version, entry->instance, &entry->table, 1);
    return entry->is_passed_on ? REGISTER_SUCCESS : REGISTER_SDK_REFUSED;
}

enum register_status rocprofiler_register_library_api_table(const char *name,
                                                            uint32_t (*import)(void),
                                                            uint32_t version, void **tables,
                                                            uint64_t count, uint64_t *id)
{
    (void)import, (void)count;
    enum register_status status = REGISTER_DEADLOCK;
    if (++callers == 1) {
        uint64_t instance = 0;
        for (int i = 0; i < entry_count; i++)
            instance += !strcmp(entries[i].name, name);
        *id = entry_count++;
        entries[*id] = (struct entry){name, version, instance, tables[0], false};
        status = pass_on(&entries[*id]);
    }
    callers--;
    return status;
}

enum register_status rocprofiler_register_invoke_nonpropagated_registrations(void)
{
    enum register_status status = ++callers == 1 ? REGISTER_SUCCESS : REGISTER_DEADLOCK;
    for (int i = 0; !status && i < entry_count; i++)
        if (!entries[i].is_passed_on && pass_on(&entries[i]) == REGISTER_SDK_REFUSED)
            status = REGISTER_SDK_REFUSED;
    callers--;
    return status;
}
