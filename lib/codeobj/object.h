// The inside of a code object, shared by the files that each answer one question about it. Other
// modules use <rocprofiler/ext/codeobj.h>.
//
// Segments and functions are read when it is opened, and never change. Instructions and frames are
// found on demand and kept in a slot for each word of code. A slot is written once, with release
// order, and read with acquire order and no lock.
#pragma once

#include "base/array.h"
#include "codeobj/status.h"

#include <libelf.h>
#include <pthread.h>
#include <stdatomic.h>

enum {
    // Every instruction's address and size are multiples of this.
    CODE_WORD_SIZE = 4
};

struct source_index;

struct code_slot {
    _Atomic(rocprofiler_ext_codeobj_instruction_t *) instruction;
    _Atomic(rocprofiler_ext_codeobj_frame_t *) frame;
};

// The part of a loadable segment that has bytes in the file.
struct code_segment {
    uint64_t address, offset, size;
    struct code_slot *slots; // NULL unless it is executable
};

struct rocprofiler_ext_codeobj_t {
    atomic_size_t references;
    uint8_t *bytes;
    size_t size;
    uint8_t processor;   // EF_AMDGPU_MACH
    uint64_t begin, end; // the addresses that it takes when loaded
    ARRAY_OF(struct code_segment) segments;
    ARRAY_OF(rocprofiler_ext_codeobj_function_t) functions; // in order of address

    pthread_mutex_t lock; // held while `source` is read from `elf`
    Elf *elf;
    _Atomic(struct source_index *) source; // published like a slot
};

void codeobj_retain(rocprofiler_ext_codeobj_t *object);

// The executable segment that holds an address, or NULL.
const struct code_segment *codeobj_code_at(const rocprofiler_ext_codeobj_t *object,
                                           uint64_t address);

static inline struct code_slot *code_slot_at(const struct code_segment *segment, uint64_t address)
{
    return &segment->slots[(address - segment->address) / CODE_WORD_SIZE];
}

// How many of the sorted keys are at or below `address`. They lie `item_size` bytes apart.
static inline size_t count_up_to(const uint64_t *first, size_t count, size_t item_size,
                                 uint64_t address)
{
    size_t low = 0;
    while (low < count) {
        size_t middle = low + (count - low) / 2;
        if (*(const uint64_t *)((const char *)first + middle * item_size) <= address)
            low = middle + 1;
        else
            count = middle;
    }
    return low;
}

// How many items of an ARRAY_OF, which is sorted by `member`, have it at or below `address`.
#define COUNT_UP_TO(array, member, address)                                                      \
    ((array)->count                                                                              \
         ? count_up_to(&(array)->items->member, (array)->count, sizeof *(array)->items, address) \
         : 0)

// For qsort.
static inline int compare_numbers(uint64_t left, uint64_t right)
{
    return (left > right) - (left < right);
}

codeobj_status codeobj_read_functions(rocprofiler_ext_codeobj_t *object);
void codeobj_free_functions(rocprofiler_ext_codeobj_t *object);
void codeobj_free_source(struct source_index *index);
