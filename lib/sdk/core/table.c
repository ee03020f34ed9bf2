// Putting our wrappers into a runtime's table.
#include "sdk/core/table.h"

#include "sdk/core/discovery.h"
#include "sdk/core/incidents.h"
#include "sdk/core/listeners.h"

static struct incident table_taken =
    INCIDENT(TABLE_TAKEN, UNSUPPORTED, LOG_WARNING,
             "tables of functions are left to another ROCprofiler-SDK, which has wrapped them: "
             "start the program with rocprofv3 exec");

void *next_functions[OPERATION_COUNT], *original_functions[OPERATION_COUNT];

struct table table_after_size(enum domain_id domain, void *start)
{
    uint64_t *size = start;
    size_t words = *size / sizeof(void *);
    return (struct table){&domains[domain], (void **)(size + 1), words ? words - 1 : 0};
}

void **table_slot(struct table table, unsigned operation)
{
    const struct operation *known = &operations[table.domain->first];
    if (known[operation].in_tables_from > table.count)
        return NULL;
    size_t slot = operation;
    for (unsigned earlier = 0; earlier < operation; earlier++)
        slot -= known[earlier].in_tables_from > table.count;
    return slot < table.count ? &table.slots[slot] : NULL;
}

void table_save_originals(struct table table)
{
    for (unsigned operation = 0; operation < table.domain->count; operation++) {
        void **slot = table_slot(table, operation);
        original_functions[table.domain->first + operation] = slot ? *slot : NULL;
    }
}

static bool has_foreign_function(struct table table)
{
    struct dl_phdr_info sdk;
    if (!discover_foreign_sdk(&sdk))
        return false;
    struct address_range code = library_segments(library_definition(&sdk, SIGN_OF_SDK), PF_X);
    for (size_t i = 0; i < table.count; i++)
        if (range_holds(code, (uintptr_t)table.slots[i]))
            return true;
    return false;
}

bool table_is_taken(struct table table)
{
    bool is_taken = has_foreign_function(table);
    incident_count(&table_taken, is_taken);
    return is_taken;
}

void table_follow(struct table second, struct table first)
{
    for (unsigned operation = 0; operation < second.domain->count; operation++) {
        void **slot = table_slot(second, operation), **model = table_slot(first, operation);
        if (slot && model && *model)
            __atomic_store_n(slot, *model, __ATOMIC_RELEASE);
    }
}

void table_hook_below_wrappers(const struct hook *hooks)
{
    for (const struct hook *hook = hooks; hook->function; hook++)
        if (original_functions[hook->index])
            __atomic_store_n(&next_functions[hook->index], hook->function, __ATOMIC_RELEASE);
}

void table_hook(struct table table, const struct hook *hooks)
{
    if (has_foreign_function(table))
        return;
    for (const struct hook *hook = hooks; hook->function; hook++) {
        unsigned operation = hook->index - table.domain->first;
        if (operation < table.domain->count && original_functions[hook->index])
            __atomic_store_n(table_slot(table, operation), hook->function, __ATOMIC_RELEASE);
    }
}

void table_wrap(struct table table, void *const *wrappers)
{
    if (table_is_taken(table))
        return;
    listeners_await_tools();
    for (unsigned operation = 0; operation < table.domain->count; operation++) {
        void **slot = table_slot(table, operation);
        if (!slot || !*slot)
            continue;
        next_functions[table.domain->first + operation] = *slot;
        // Another thread may be calling through the table, and must find the line above done.
        __atomic_store_n(slot, wrappers[operation], __ATOMIC_RELEASE);
    }
}
