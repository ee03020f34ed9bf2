// HIP does not export its dispatch tables. Each lies in the library's zero-initialised data and is
// filled at the first call through it: its size in bytes, then pointers into the library's code.
// Something of that shape is accepted only if an exported function is seen to jump through the slot
// that the model gives it.
#include "sdk/hip/locate.h"

#include "base/library.h"
#include "model/function_types.h"
#include "sdk/core/table.h"

#include <elf.h>

// The tables came with ROCm 6.0, as did this function.
#define SIGN_OF_TABLES "hipGetDevicePropertiesR0600"

// Both functions that are tried take one word, and do nothing for the one that they are given.
typedef void *(*harmless_function)(const void *);

// HIP returns at once from a fat binary whose first word is not its magic number.
static const uint64_t not_a_fat_binary[4];

static const struct search {
    unsigned index;
    const void *harmless_argument;
    size_t fewest_slots, most_slots;
} searches[DOMAIN_COUNT] = {
    [DOMAIN_HIP_RUNTIME_API] = {INDEX_OF_hipApiName, NULL, .fewest_slots = 400, .most_slots = 4096},
    [DOMAIN_HIP_COMPILER_API] = {INDEX_OF___hipRegisterFatBinary, not_a_fat_binary,
                                 .fewest_slots = 9, .most_slots = 64},
};

static harmless_function displaced;
static __thread bool was_reached;

// Another thread may come through the slot while this is in it.
static void *probe(const void *argument)
{
    was_reached = true;
    return displaced(argument);
}

static bool jumps_through(harmless_function exported, const void *argument, void **slot)
{
    displaced = *slot;
    was_reached = false;
    __atomic_store_n(slot, probe, __ATOMIC_RELEASE);
    exported(argument);
    __atomic_store_n(slot, displaced, __ATOMIC_RELEASE);
    return was_reached;
}

// A few slots may be empty, or point into other libraries.
static bool points_into(struct table table, struct address_range code)
{
    size_t inside = 0;
    for (size_t i = 0; i < table.count; i++)
        inside += range_holds(code, (uintptr_t)table.slots[i]);
    return inside * 10 >= table.count * 9;
}

void *locate_fill_table(void *hip, enum domain_id domain)
{
    harmless_function exported = library_symbol(hip, operations[searches[domain].index].name);
    if (!exported || !library_symbol(hip, SIGN_OF_TABLES))
        return NULL;
    exported(searches[domain].harmless_argument);
    return exported;
}

void *locate_table(void *function, enum domain_id domain)
{
    const struct search *search = &searches[domain];
    struct address_range code = library_segments(function, PF_X);
    struct address_range data = library_zeroed_data(function);
    uint64_t *end = (uint64_t *)(data.end & -sizeof *end);
    for (uint64_t *word = range_first_word(data); word < end; word++) {
        struct table table = table_after_size(domain, word);
        if (*word % sizeof *word || table.count < search->fewest_slots ||
            table.count > search->most_slots || table.count >= (size_t)(end - word) ||
            !points_into(table, code))
            continue;
        void **slot = table_slot(table, search->index - table.domain->first);
        if (range_holds(code, (uintptr_t)*slot) &&
            jumps_through(function, search->harmless_argument, slot))
            return word;
    }
    return NULL;
}
