// The model as C sees it: every traced domain, its operations and their arguments. A domain is a
// tracing kind, which has a different number in each of the public enumerations.
#pragma once

#include "model/index.h"

#include <rocprofiler/external_correlation.h>

#include <stdbool.h>

enum argument_form {
    ARGUMENT_OTHER, // a struct passed by value
    ARGUMENT_SIGNED,
    ARGUMENT_UNSIGNED,
    ARGUMENT_REAL,
    ARGUMENT_POINTER,
    ARGUMENT_TEXT,
};

struct argument {
    const char *name, *type;
    uint16_t offset, size; // in the runtime's argument union
    uint8_t form, indirection;
};

struct operation {
    const char *name;
    const struct argument *arguments;
    uint8_t argument_count;
    uint8_t in_tables_from; // tables with fewer slots lack it
    bool names_stream, changes_streams, waits;
};

enum runtime {
    RUNTIME_NONE, // the domain is one of events, not of calls
    RUNTIME_HSA,
    RUNTIME_HIP,
    RUNTIME_MARKER,
};

struct domain {
    uint16_t first, count; // its part of `operations`; it has a place there even if it has none
    enum runtime runtime;
    rocprofiler_callback_tracing_kind_t callback_kind; // NONE where it lacks that form
    rocprofiler_buffer_tracing_kind_t buffer_kind;
    rocprofiler_external_correlation_id_request_kind_t request_kind;
};

extern const struct operation operations[OPERATION_COUNT];
extern const struct domain domains[DOMAIN_COUNT];

// Indexed by the public enumerations. The kinds' names have no prefix.
extern const char *const callback_kind_names[ROCPROFILER_CALLBACK_TRACING_LAST];
extern const char *const buffer_kind_names[ROCPROFILER_BUFFER_TRACING_LAST];
extern const char *const request_kind_names[ROCPROFILER_EXTERNAL_CORRELATION_REQUEST_LAST];
extern const char *const status_names[ROCPROFILER_STATUS_LAST];

// These return NULL for a kind that is out of range or is not traced.
const struct domain *domain_of_callback_kind(rocprofiler_callback_tracing_kind_t kind);
const struct domain *domain_of_buffer_kind(rocprofiler_buffer_tracing_kind_t kind);

// The domain that has this place in `operations`.
const struct domain *domain_of_index(unsigned index);

// Returns NULL if the domain, which may be NULL, has no such operation.
const struct operation *domain_operation(const struct domain *domain,
                                         rocprofiler_tracing_operation_t operation);

// One row of an operation's arguments, for the generated tables. The compiler sorts the types.
// clang-format off
#define ARGUMENT_FORM(value)                                                              \
    _Generic((value),                                                                     \
        const char *: ARGUMENT_TEXT,                                                      \
        float: ARGUMENT_REAL, double: ARGUMENT_REAL,                                      \
        short: ARGUMENT_SIGNED, int: ARGUMENT_SIGNED, long: ARGUMENT_SIGNED,              \
        bool: ARGUMENT_UNSIGNED, uint8_t: ARGUMENT_UNSIGNED, uint16_t: ARGUMENT_UNSIGNED, \
        uint32_t: ARGUMENT_UNSIGNED, uint64_t: ARGUMENT_UNSIGNED,                         \
        unsigned long long: ARGUMENT_UNSIGNED,                                            \
        default: __builtin_classify_type(value) == __builtin_classify_type((void *)0)     \
                     ? ARGUMENT_POINTER : ARGUMENT_OTHER)
// NOLINTBEGIN(bugprone-macro-parentheses): the parameters are types and member names
#define ARGUMENT(all, function, member, type, indirection)                                \
    {#member, type, offsetof(all, function.member), sizeof(((all *)0)->function.member),  \
     ARGUMENT_FORM(((all *)0)->function.member), indirection}
// NOLINTEND(bugprone-macro-parentheses)
// clang-format on
