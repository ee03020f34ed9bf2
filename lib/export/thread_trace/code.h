// The code objects that traces are decoded against. Each is read when a wave is first found in it,
// and each instruction is disassembled once.
#pragma once

#include "export/sites.h"
#include "trace_decoder/decoder.h"

struct traced_instruction {
    struct site site; // its `samples` are its cycles of latency in all the traces
    struct encoding encoding;
    char words[]; // its text, if it cannot be disassembled
};

struct traced_code {
    struct code_set *set;
    uint64_t id;
    char *path;
    bool is_tried;
    struct code_image *image;               // NULL if it cannot be read
    rocprofiler_ext_codeobj_t *object;      // may be NULL even so
    rocprofiler_ext_codeobj_t *text_object; // the same, or one passed off as another GPU's; or NULL
    struct map instructions;                // by address
};

// Zeroed, it is empty.
struct code_set {
    struct code_loads loads; // whose owners are the `codes`
    ARRAY_OF(struct traced_code *) codes;
    ARRAY_OF(struct site *) sites;
    const struct decoder *library;

    // For the account: the first reason of each kind, or NULL.
    char *unreadable, *without_text;
    const char *stand_in;  // the GPU whose names some instructions were given
    uint64_t shown_in_hex; // instructions
};

// `load` may have no addresses, if traces have markers. Returns false when memory runs out.
bool code_set_add(struct code_set *set, struct code_load load, const char *path);
void code_set_free(struct code_set *set);

struct decoder_code code_set_for_decoder(struct code_set *set);

// Returns the code object if it is there and can be read, and otherwise NULL.
struct traced_code *code_set_find(struct code_set *set, uint64_t id);

// These take an address of the ELF file. The first may return NULL; the second does when memory
// runs out.
const rocprofiler_ext_codeobj_function_t *code_function_at(const struct traced_code *code,
                                                           uint64_t address);
struct traced_instruction *code_instruction_at(struct traced_code *code, uint64_t address);
