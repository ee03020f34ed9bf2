// Each GPU's page table, a sorted array of disjoint mappings, and access to memory through it.
#include "softgpu/device/gpu_memory.h"

#include "base/array.h"
#include "softgpu/device/gfx90a.h"
#include "softgpu/device/guard.h"
#include "softgpu/device/l2_cache.h"

#include <pthread.h>
#include <stdatomic.h>
#include <string.h>
#include <sys/param.h>

typedef ARRAY_OF(struct gpu_mapping) page_table;

// Busy device threads overlap for ever, so a change must go before new holders.
static pthread_rwlock_t tables_lock = PTHREAD_RWLOCK_WRITER_NONRECURSIVE_INITIALIZER_NP;
static page_table tables[MAX_GPUS];
static atomic_bool xnack;
static retry_handler *retry;
static _Atomic uint64_t code_generation = 1;

static uint64_t end_of(const struct gpu_mapping *mapping)
{
    return mapping->base + mapping->size;
}

static struct gpu_mapping part_of(struct gpu_mapping mapping, uint64_t base, uint64_t end)
{
    mapping.host += base - mapping.base;
    mapping.base = base;
    mapping.size = end - base;
    return mapping;
}

static size_t first_ending_after(const page_table *table, uint64_t address)
{
    size_t low = 0, high = table->count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (end_of(&table->items[middle]) <= address)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static bool insert_at(page_table *table, size_t index, struct gpu_mapping mapping)
{
    if (!array_reserve(table, table->count + 1))
        return false;
    struct gpu_mapping *place = &table->items[index];
    memmove(place + 1, place, (table->count++ - index) * sizeof *place);
    *place = mapping;
    return true;
}

static void remove_at(page_table *table, size_t index)
{
    struct gpu_mapping *place = &table->items[index];
    memmove(place, place + 1, (--table->count - index) * sizeof *place);
}

// Cuts a range out of the mapping at an index, and returns the index of the next to look at. If
// memory runs out the upper part is lost too, which errs on the side of a fault.
static size_t cut(page_table *table, size_t index, uint64_t base, uint64_t end)
{
    struct gpu_mapping whole = table->items[index];
    if (whole.base < base)
        table->items[index++].size = base - whole.base;
    else
        remove_at(table, index);
    if (end < end_of(&whole))
        insert_at(table, index, part_of(whole, end, end_of(&whole)));
    return index;
}

static void join_shared_pages(page_table *table, size_t upper_index)
{
    if (upper_index == 0 || upper_index >= table->count)
        return;
    struct gpu_mapping *upper = &table->items[upper_index], *lower = upper - 1;
    if (lower->owner || upper->owner || end_of(lower) != upper->base ||
        lower->writable != upper->writable)
        return;
    lower->size += upper->size;
    remove_at(table, upper_index);
}

static bool fill_gaps(page_table *table, struct gpu_mapping mapping)
{
    for (uint64_t at = mapping.base, end = end_of(&mapping); at < end;) {
        size_t index = first_ending_after(table, at);
        uint64_t gap_end = index < table->count ? MIN(table->items[index].base, end) : end;
        if (gap_end <= at) {
            at = end_of(&table->items[index]);
            continue;
        }
        if (!insert_at(table, index, part_of(mapping, at, gap_end)))
            return false;
        join_shared_pages(table, index + 1);
        join_shared_pages(table, index);
        at = gap_end;
    }
    return true;
}

static void clear(page_table *table, uint64_t base, uint64_t end, const void *owner, bool any_owner)
{
    size_t index = first_ending_after(table, base);
    while (index < table->count && table->items[index].base < end) {
        if (any_owner || table->items[index].owner == owner)
            index = cut(table, index, base, end);
        else
            index++;
    }
}

bool gpu_memory_map(unsigned gpu, struct gpu_mapping mapping)
{
    pthread_rwlock_wrlock(&tables_lock);
    l2_evict(gpu, mapping.owner);
    clear(&tables[gpu], mapping.base, end_of(&mapping), NULL, mapping.owner != NULL);
    bool mapped = fill_gaps(&tables[gpu], mapping);
    pthread_rwlock_unlock(&tables_lock);
    return mapped;
}

void gpu_memory_unmap(unsigned gpu, uint64_t base, uint64_t size, const void *owner)
{
    pthread_rwlock_wrlock(&tables_lock);
    l2_evict(gpu, owner);
    clear(&tables[gpu], base, base + size, owner, false);
    pthread_rwlock_unlock(&tables_lock);
}

void gpu_memory_set_xnack(bool enabled)
{
    xnack = enabled;
}

bool gpu_memory_xnack(void)
{
    return xnack;
}

void gpu_memory_set_retry_handler(retry_handler *handler)
{
    retry = handler;
}

void gpu_memory_invalidate_code(void)
{
    code_generation++;
}

uint64_t gpu_memory_code_generation(void)
{
    return code_generation;
}

void gpu_memory_reset_after_fork(void)
{
    tables_lock = (pthread_rwlock_t)PTHREAD_RWLOCK_WRITER_NONRECURSIVE_INITIALIZER_NP;
    memset(tables, 0, sizeof tables);
    xnack = false;
    l2_reset_after_fork();
}

void gpu_memory_await_holders(void)
{
    pthread_rwlock_wrlock(&tables_lock);
    pthread_rwlock_unlock(&tables_lock);
}

void gpu_memory_exclude_holders(void (*function)(void *), void *argument)
{
    pthread_rwlock_wrlock(&tables_lock);
    function(argument);
    pthread_rwlock_unlock(&tables_lock);
}

void gpu_memory_hold(void)
{
    pthread_rwlock_rdlock(&tables_lock);
}

void gpu_memory_release(void)
{
    pthread_rwlock_unlock(&tables_lock);
}

bool gpu_memory_translate(unsigned gpu, uint64_t address, struct gpu_mapping *mapping)
{
    const page_table *table = &tables[gpu];
    size_t index = first_ending_after(table, address);
    if (index < table->count && table->items[index].base <= address) {
        *mapping = table->items[index];
        return true;
    }
    if (!xnack || address < GPUVM_BASE || address >= GPUVM_END)
        return false;

    // The whole gap; the guard finds out which of its pages exist.
    uint64_t base = index ? end_of(&table->items[index - 1]) : GPUVM_BASE;
    uint64_t end = index < table->count ? table->items[index].base : GPUVM_END;
    *mapping = (struct gpu_mapping){base, end - base, (uint8_t *)base, .writable = true};
    return true;
}

bool gpu_memory_touch(unsigned gpu, uint64_t address, bool writing, struct gpu_mapping *mapping)
{
    if (!gpu_memory_translate(gpu, address, mapping))
        return false;
    if (xnack && retry && !mapping->owner) {
        struct address_range alike = retry(gpu, address, writing);
        *mapping =
            part_of(*mapping, MAX(alike.base, mapping->base), MIN(alike.end, end_of(mapping)));
    }
    return true;
}

struct page_fault gpu_memory_fault_at(unsigned gpu, const void *host)
{
    for (size_t i = 0; i < tables[gpu].count; i++) {
        const struct gpu_mapping *mapping = &tables[gpu].items[i];
        uint64_t offset = (uintptr_t)host - (uintptr_t)mapping->host;
        if (offset < mapping->size)
            return (struct page_fault){.address = mapping->base + offset};
    }
    return (struct page_fault){.address = (uintptr_t)host};
}

// Finds the host's address for a device's, and shortens `*size` to what is contiguous.
static uint8_t *resolve(unsigned gpu, enum memory_path path, uint64_t address, bool writing,
                        size_t *size, struct page_fault *fault)
{
    struct gpu_mapping mapping;
    bool present = gpu_memory_touch(gpu, address, writing, &mapping);
    if (!present || (writing && !mapping.writable)) {
        *fault = (struct page_fault){address, .read_only = present};
        return NULL;
    }
    if (mapping.is_cacheable && path == THROUGH_L2) {
        // The cache would miss a write of the value that a stale page already has.
        if (writing)
            l2_invalidate(gpu);
        l2_route(gpu, address, writing ? L2_STORE : L2_PEEK, &mapping);
    }
    *size = MIN(*size, end_of(&mapping) - address);
    return mapping.host + (address - mapping.base);
}

static bool guarded(unsigned gpu, void (*function)(void *), void *argument,
                    struct page_fault *fault)
{
    void *host;
    if (guard_call(function, argument, &host))
        return true;
    *fault = gpu_memory_fault_at(gpu, host);
    return false;
}

struct move {
    void *to;
    const void *from;
    size_t size;
};

#define MOVE_WORD(type, move)                                                       \
    __atomic_store_n((type *)(move)->to,                                            \
                     __atomic_load_n((const type *)(move)->from, __ATOMIC_ACQUIRE), \
                     __ATOMIC_RELEASE)

static void move_bytes(void *argument)
{
    const struct move *move = argument;
    bool aligned = (((uintptr_t)move->to | (uintptr_t)move->from) & (move->size - 1)) == 0;
    if (aligned && move->size == sizeof(uint64_t))
        MOVE_WORD(uint64_t, move);
    else if (aligned && move->size == sizeof(uint32_t))
        MOVE_WORD(uint32_t, move);
    else if (aligned && move->size == sizeof(uint16_t))
        MOVE_WORD(uint16_t, move);
    else
        memmove(move->to, move->from, move->size);
}

bool gpu_memory_read(unsigned gpu, enum memory_path path, uint64_t address, void *data, size_t size,
                     struct page_fault *fault)
{
    for (size_t done = 0; done < size;) {
        struct move move = {.to = (uint8_t *)data + done, .size = size - done};
        move.from = resolve(gpu, path, address + done, false, &move.size, fault);
        if (!move.from || !guarded(gpu, move_bytes, &move, fault))
            return false;
        done += move.size;
    }
    return true;
}

bool gpu_memory_write(unsigned gpu, enum memory_path path, uint64_t address, const void *data,
                      size_t size, struct page_fault *fault)
{
    for (size_t done = 0; done < size;) {
        struct move move = {.from = (const uint8_t *)data + done, .size = size - done};
        move.to = resolve(gpu, path, address + done, true, &move.size, fault);
        if (!move.to || !guarded(gpu, move_bytes, &move, fault))
            return false;
        done += move.size;
    }
    return true;
}

bool gpu_memory_copy(unsigned gpu, enum memory_path path, uint64_t to, uint64_t from, size_t size,
                     struct page_fault *fault)
{
    for (size_t done = 0; done < size;) {
        size_t part = size - done;
        const uint8_t *source = resolve(gpu, path, from + done, false, &part, fault);
        if (!source || !gpu_memory_write(gpu, path, to + done, source, part, fault))
            return false;
        done += part;
    }
    return true;
}

struct atomic_update {
    _Atomic uint64_t *word;
    enum gpu_atomic operation;
    uint64_t *value;
};

static void update_word(void *argument)
{
    const struct atomic_update *update = argument;
    switch (update->operation) {
    case GPU_ATOMIC_ADD:
        *update->value = atomic_fetch_add(update->word, *update->value);
        break;
    case GPU_ATOMIC_OR:
        *update->value = atomic_fetch_or(update->word, *update->value);
        break;
    case GPU_ATOMIC_SWAP:
        *update->value = atomic_exchange(update->word, *update->value);
        break;
    }
}

bool gpu_memory_atomic(unsigned gpu, enum memory_path path, uint64_t address,
                       enum gpu_atomic operation, uint64_t *value, struct page_fault *fault)
{
    size_t size = sizeof *value;
    void *word = resolve(gpu, path, address & ~(uint64_t)(size - 1), true, &size, fault);
    struct atomic_update update = {word, operation, value};
    return word && guarded(gpu, update_word, &update, fault);
}
