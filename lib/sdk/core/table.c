// Putting our wrappers into a runtime's table.
#include "sdk/core/table.h"

#include "sdk/core/listeners.h"

void *next_functions[OPERATION_COUNT];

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

void table_wrap(struct table table, void *const *wrappers)
{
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
