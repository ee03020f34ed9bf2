// What the words of a gfx9 instruction say of its length, its unit and where it leads. The formats
// are the same from gfx900 to gfx950, so an opcode that is newer than this file does no harm.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    ENCODING_WORD_SIZE = 4,
};

enum instruction_class {
    CLASS_INVALID, // no format begins so, or the code ends inside it
    CLASS_SCALAR,
    CLASS_VECTOR,
    CLASS_SCALAR_MEMORY,
    CLASS_BUFFER, // and images
    CLASS_GLOBAL, // and scratch
    CLASS_FLAT,
    CLASS_DATA_SHARE,
    CLASS_EXPORT,
    CLASS_BRANCH,   // to the target, or to the next
    CLASS_JUMP,     // to the target: s_branch, s_call_b64
    CLASS_INDIRECT, // to an address in registers
    CLASS_WAITCNT,
    CLASS_BARRIER,
    CLASS_MESSAGE,
    CLASS_CONTROL, // s_nop, s_sleep, s_setprio and the like
    CLASS_END,
    CLASS_COUNT,
};

struct encoding {
    uint8_t class, size;
    int16_t immediate; // SIMM16: a target's distance in words from the next instruction, or counts
};

// Reads the instruction that begins the `count` words, of which there is at least one.
struct encoding encoding_read(const uint32_t *words, size_t count);

static inline uint64_t encoding_target(struct encoding encoding, uint64_t address)
{
    return address + encoding.size + (int64_t)encoding.immediate * ENCODING_WORD_SIZE;
}

// How many accesses an s_waitcnt lets stay outstanding. The greatest values mean any number.
struct wait_counts {
    unsigned vm, lgkm;
};

enum {
    WAIT_VM_MAX = 63,
    WAIT_LGKM_MAX = 15,
};

struct wait_counts encoding_wait_counts(struct encoding encoding);
