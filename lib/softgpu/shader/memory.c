// Translates device addresses, and turns the bad ones into faults.
#include "softgpu/shader/memory.h"

enum {
    VIRTUAL_ADDRESS_BITS = 48
};

const struct memory_span *memory_translate(struct workgroup *group, enum direction direction,
                                           uint64_t address)
{
    const struct shader_bus *bus = group->dispatch->bus;
    struct memory_span span;
    if (!bus->translate(bus->device, address, direction == STORE, &span))
        return NULL;
    struct memory_span *cached = &group->spans[group->span_count++ % SPAN_CACHE_SIZE];
    *cached = span;
    return cached;
}

void memory_fault(struct wave *wave, uint64_t address)
{
    bool is_canonical = (uint64_t)sign_extend(address, VIRTUAL_ADDRESS_BITS) == address;
    wave_fault(wave, is_canonical ? SHADER_FAULT_PAGE_NOT_PRESENT : SHADER_FAULT_APERTURE_VIOLATION,
               address);
}

static const struct memory_span *find_or_fault(struct wave *wave, enum direction direction,
                                               uint64_t address)
{
    const struct memory_span *span = memory_find(wave->group, direction, address);
    if (!span)
        memory_fault(wave, address);
    else if (direction == STORE && !span->writable)
        wave_fault(wave, SHADER_FAULT_READ_ONLY, address);
    else
        return span;
    return NULL;
}

static void copy(enum direction direction, uint8_t *memory, uint8_t *bytes, size_t size)
{
    if (direction == STORE)
        memcpy(memory, bytes, size);
    else
        memcpy(bytes, memory, size);
}

bool memory_move(struct wave *wave, enum memory_space space, enum direction direction,
                 uint64_t address, void *bytes, unsigned size)
{
    if (space == LOCAL_MEMORY) {
        struct workgroup *group = wave->group;
        if (direction == LOAD)
            memset(bytes, 0, size);
        if (address < group->lds_size)
            copy(direction, group->lds + address, bytes,
                 size < group->lds_size - address ? size : group->lds_size - address);
        return true;
    }
    // An access may straddle mappings that adjoin on the device but not in the host.
    for (unsigned done = 0; done < size;) {
        const struct memory_span *span = find_or_fault(wave, direction, address + done);
        if (!span)
            return false;
        uint64_t room = span->base + span->size - (address + done);
        unsigned piece = size - done < room ? size - done : room;
        copy(direction, span_host(span, address + done), (uint8_t *)bytes + done, piece);
        done += piece;
    }
    return true;
}

static uint64_t update_atomically(void *host, const struct opcode *opcode, uint64_t data,
                                  uint64_t second)
{
    if (opcode->size == sizeof(uint64_t)) {
        uint64_t *word = host, old = __atomic_load_n(word, __ATOMIC_RELAXED);
        while (!__atomic_compare_exchange_n(word, &old, opcode->atomic(old, data, second), true,
                                            __ATOMIC_SEQ_CST, __ATOMIC_RELAXED))
            ;
        return old;
    }
    uint32_t *word = host, old = __atomic_load_n(word, __ATOMIC_RELAXED);
    while (!__atomic_compare_exchange_n(word, &old, opcode->atomic(old, data, second), true,
                                        __ATOMIC_SEQ_CST, __ATOMIC_RELAXED))
        ;
    return old;
}

bool memory_update(struct wave *wave, enum memory_space space, const struct opcode *opcode,
                   uint64_t address, uint64_t *value, uint64_t second)
{
    if (space == LOCAL_MEMORY) {
        // One thread at a time runs a workgroup.
        uint64_t old = 0;
        memory_move(wave, space, LOAD, address, &old, opcode->size);
        uint64_t updated = opcode->atomic(old, *value, second);
        *value = old;
        return memory_move(wave, space, STORE, address, &updated, opcode->size);
    }
    const struct memory_span *span = find_or_fault(wave, STORE, address);
    if (!span)
        return false;
    if (address % opcode->size || !span_holds(span, address, opcode->size)) {
        wave_fault(wave, SHADER_FAULT_APERTURE_VIOLATION, address);
        return false;
    }
    *value = update_atomically(span_host(span, address), opcode, *value, second);
    return true;
}
