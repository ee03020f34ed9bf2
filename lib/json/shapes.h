// The shape of each described struct: its keys in order, and where their values lie. The tables
// follow from model/api/records.model.
#pragma once

#include <rocprofiler/fwd.h>

#include <stdbool.h>

enum key_form {
    KEY_UNSIGNED,
    KEY_SIGNED,
    KEY_REAL,
    KEY_STRING,
    KEY_HEX,
    KEY_ENUMERATOR,
    KEY_BYTES,
    KEY_STRUCT,
    KEY_POINTER,       // to a struct
    KEY_ARRAY,         // a pointer to structs
    KEY_POINTER_ARRAY, // a pointer to pointers to structs
    KEY_ARGUMENTS,
};

// Bytes of a struct. The size is 0 where there are none.
struct place {
    uint16_t offset, size;
};

struct key {
    const char *name; // needs no escaping
    enum key_form form;
    struct place place;
    uint64_t (*read_bits)(const void *object); // a bit-field has this instead of a place
    const struct shape *shape;                 // of the struct, or of each element
    struct place count;                        // of elements
    struct place selector;                     // if any, the key exists only if it is `selected_by`
    uint32_t selected_by;
    uint32_t name_count;
    const char *const *names; // of the enumerators, from 0
};

struct shape {
    const struct key *keys;
    size_t key_count;
    size_t size;
    bool is_sized; // the struct starts with its own size, as a uint64_t
};

extern const struct shape *const agent_shape, *const callback_record_shape;

// These return NULL for what is not described.
const struct shape *shape_named(const char *type);
const struct shape *shape_of_record(uint32_t category, uint32_t kind);

// Returns KIND_NOT_FOUND or OPERATION_NOT_FOUND for what is not described.
rocprofiler_status_t shape_of_payload(rocprofiler_callback_tracing_kind_t kind,
                                      rocprofiler_tracing_operation_t operation,
                                      const struct shape **shape);
