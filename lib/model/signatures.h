// Reading the arguments and result of a call from an entry of a storage buffer.
//
// Their layout and their enumerators' names come from the ROCm headers that the writer was built
// with. So the writer stores a description of its functions, and the reader uses only that.
// signatures_text.c has its format. Neither it nor an entry is trusted.
#pragma once

#include "model/types.h"

#include <rocprofiler/fwd.h>

#include <stdbool.h>

struct parameter {
    const char *name, *type_text; // "stream", "hipStream_t"
    const struct type *type;
    uint32_t offset; // among the call's values
    bool is_text;
};

struct signature {
    const struct parameter *parameters;
    uint32_t parameter_count;
    struct parameter result; // is named "retval"; its type is NULL if there is none
    uint32_t size;           // of the values, which the texts follow
    const struct type_tables *tables;
};

// The signatures of one kind of call.
struct signatures;

// Describes this build's. Returns a text from malloc; or NULL for a kind whose entries never have
// arguments, and when memory runs out.
char *signatures_describe(rocprofiler_buffer_tracing_kind_t kind);

// Returns NULL if the description is malformed, and when memory runs out.
struct signatures *signatures_parse(const char *description);
void signatures_free(struct signatures *signatures);

// Returns NULL if there is no such operation. `signatures` may be NULL.
const struct signature *signature_of(const struct signatures *signatures, uint64_t operation);

// One call's values. The functions below need a signature.
struct call_values {
    const struct signature *signature; // NULL if the entry has no values
    const char *bytes;                 // no pointers into these are kept, so they may be copied
    size_t size;
};

// Whether the bytes hold all the values and texts. The functions below require it.
bool call_values_are_whole(const struct call_values *call);

// The text that a parameter with `is_text` pointed to, or NULL if it was null. Where it could not
// be read, this is the address in hexadecimal.
const char *call_text(const struct call_values *call, const struct parameter *parameter);

// A parameter or the result, as rocprofiler_iterate_buffer_tracing_record_args would show it.
// Returns `room` or a part of the call's bytes, and stores the length.
const char *call_value_print(const struct call_values *call, const struct parameter *parameter,
                             char room[VALUE_CAPACITY], size_t *length);

// Finds a number, pointer or text by its path: "stream", "gridDim__x", "retval". The field has the
// names of the parameter that holds it. This is slow, so keep the answer with the signature.
bool signature_find_field(const struct signature *signature, const char *path,
                          struct parameter *field);

// An integer, enumerator or pointer, extended by its sign if it has one.
uint64_t call_integer(const struct call_values *call, const struct parameter *field);
double call_real(const struct call_values *call, const struct parameter *field);

// The name that the writer's headers give to an enumeration's value, or NULL.
const char *call_label(const struct call_values *call, const struct parameter *field);
