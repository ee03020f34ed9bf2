// Registers through rocprofiler-register if that is in the process, and otherwise makes the call
// that it would make.
#include "registering_libraries.h"

#include <dlfcn.h>
#include <stdlib.h>

int calls_counted;

int count_call(void)
{
    calls_counted++;
    return 0;
}

static uint32_t version_registered;

static uint32_t import_version(void)
{
    return version_registered;
}

void register_table(const char *name, uint32_t version, struct library_table *table, int slots)
{
    if (!table->size) {
        table->size = sizeof table->size + slots * sizeof *table->slots;
        for (int i = 0; i < MOST_SLOTS; i++)
            if (!table->slots[i])
                table->slots[i] = count_call;
    }
    int (*register_tables)(const char *, uint32_t (*)(void), uint32_t, void **, uint64_t,
                           uint64_t *) =
        dlsym(RTLD_DEFAULT, "rocprofiler_register_library_api_table");
    int (*set_api_table)(const char *, uint64_t, uint64_t, void **, uint64_t) =
        dlsym(RTLD_DEFAULT, "rocprofiler_set_api_table");
    void *tables[] = {table};
    uint64_t id;
    version_registered = version;
    if (register_tables ? register_tables(name, import_version, version, tables, 1, &id)
                        : set_api_table(name, version, 0, tables, 1))
        abort();
}
