// The model as C sees it: every traced domain, its operations and their arguments. A domain is a
// tracing kind, which has a different number in each of the public enumerations.
#pragma once

#include "model/index.h"

#include <rocprofiler/external_correlation.h>

#include <stdbool.h>

struct argument {
    const char *name, *type;
    uint16_t offset, size; // in the runtime's argument union
    bool is_text;
};

struct operation {
    const char *name;
    const struct argument *arguments;
    const char *result_type; // NULL if it has none
    uint8_t argument_count;
    uint8_t arguments_size, result_size; // padded to multiples of 8
    uint8_t in_tables_from;              // tables with fewer slots lack it
    bool has_text, names_stream, creates_stream, destroys_stream, waits;
};

struct domain {
    uint16_t first, count; // its part of `operations`; it has a place there even if it has none
    uint16_t listed;       // those before LAST, which are the only ones that older tools expect
    enum runtime runtime;
    rocprofiler_callback_tracing_kind_t callback_kind; // NONE where it lacks that form
    rocprofiler_buffer_tracing_kind_t buffer_kind;
    rocprofiler_external_correlation_id_request_kind_t request_kind;
    rocprofiler_buffer_tracing_kind_t extended_kind; // whose records have arguments and result
    uint16_t arguments_size; // of their union, which the result follows; 0 if it has no functions
};

extern const struct operation operations[OPERATION_COUNT];
extern const struct domain domains[DOMAIN_COUNT];

// Indexed by the public enumerations, with NULL in their gaps. The kinds' names have no prefix.
extern const char *const callback_kind_names[CALLBACK_KIND_LIMIT];
extern const char *const buffer_kind_names[BUFFER_KIND_LIMIT];
extern const char *const request_kind_names[REQUEST_KIND_LIMIT];
extern const char *const status_names[ROCPROFILER_STATUS_LAST];

// These return NULL for a number that is no kind.
const char *name_of_callback_kind(unsigned kind);
const char *name_of_buffer_kind(unsigned kind);
const char *name_of_request_kind(unsigned kind);

// These return NULL for a kind that is out of range or is not traced.
const struct domain *domain_of_callback_kind(rocprofiler_callback_tracing_kind_t kind);
const struct domain *domain_of_buffer_kind(rocprofiler_buffer_tracing_kind_t kind);

// The domain that has this place in `operations`.
const struct domain *domain_of_index(unsigned index);

// Returns NULL if the domain, which may be NULL, has no such operation.
const struct operation *domain_operation(const struct domain *domain,
                                         rocprofiler_tracing_operation_t operation);

// For the generated tables: a size, and one row of an operation's arguments.
// clang-format off
// NOLINTBEGIN(bugprone-macro-parentheses): the parameters are types and member names
#define PADDED_SIZE(all, member) ((sizeof(((all *)0)->member) + 7) / 8 * 8)
#define ARGUMENT(all, function, member, type, is_text) \
    {#member, type, offsetof(all, function.member), sizeof(((all *)0)->function.member), is_text}
// NOLINTEND(bugprone-macro-parentheses)
// clang-format on
