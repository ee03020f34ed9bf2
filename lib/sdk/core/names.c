// The public functions that name and list kinds and operations.
#include "sdk/core/names.h"

#include "model/domains.h"

#include <rocprofiler/buffer_tracing.h>
#include <rocprofiler/callback_tracing.h>

#include <string.h>

rocprofiler_status_t answer_with_name(const char *text, const char **name, uint64_t *length)
{
    if (name)
        *name = text;
    if (length)
        *length = strlen(text);
    return ROCPROFILER_STATUS_SUCCESS;
}

static rocprofiler_status_t name_kind(const char *text, const char **name, uint64_t *length)
{
    return text ? answer_with_name(text, name, length) : ROCPROFILER_STATUS_ERROR_KIND_NOT_FOUND;
}

static rocprofiler_status_t name_operation(const struct domain *domain,
                                           rocprofiler_tracing_operation_t operation,
                                           const char **name, uint64_t *length)
{
    const struct operation *found = domain_operation(domain, operation);
    return found ? answer_with_name(found->name, name, length)
                 : ROCPROFILER_STATUS_ERROR_OPERATION_NOT_FOUND;
}

rocprofiler_status_t rocprofiler_query_external_correlation_id_request_kind_name(
    rocprofiler_external_correlation_id_request_kind_t kind, const char **name, uint64_t *name_len)
{
    return name_kind(name_of_request_kind(kind), name, name_len);
}

// The callback and buffer forms of these four differ only in their types. Listing stops at LAST,
// because tools size their arrays by it.
#define DEFINE_NAMING(form, LAST)                                                            \
    rocprofiler_status_t rocprofiler_query_##form##_tracing_kind_name(                       \
        rocprofiler_##form##_tracing_kind_t kind, const char **name, uint64_t *name_len)     \
    {                                                                                        \
        return name_kind(name_of_##form##_kind(kind), name, name_len);                       \
    }                                                                                        \
                                                                                             \
    rocprofiler_status_t rocprofiler_query_##form##_tracing_kind_operation_name(             \
        rocprofiler_##form##_tracing_kind_t kind, rocprofiler_tracing_operation_t operation, \
        const char **name, uint64_t *name_len)                                               \
    {                                                                                        \
        if (!name_of_##form##_kind(kind))                                                    \
            return ROCPROFILER_STATUS_ERROR_KIND_NOT_FOUND;                                  \
        return name_operation(domain_of_##form##_kind(kind), operation, name, name_len);     \
    }                                                                                        \
                                                                                             \
    rocprofiler_status_t rocprofiler_iterate_##form##_tracing_kinds(                         \
        rocprofiler_##form##_tracing_kind_cb_t callback, void *data)                         \
    {                                                                                        \
        if (!callback)                                                                       \
            return ROCPROFILER_STATUS_ERROR_INVALID_ARGUMENT;                                \
        for (unsigned kind = 0; kind < (LAST) && !callback(kind, data); kind++) {            \
        }                                                                                    \
        return ROCPROFILER_STATUS_SUCCESS;                                                   \
    }                                                                                        \
                                                                                             \
    rocprofiler_status_t rocprofiler_iterate_##form##_tracing_kind_operations(               \
        rocprofiler_##form##_tracing_kind_t kind,                                            \
        rocprofiler_##form##_tracing_kind_operation_cb_t callback, void *data)               \
    {                                                                                        \
        if (!callback)                                                                       \
            return ROCPROFILER_STATUS_ERROR_INVALID_ARGUMENT;                                \
        if (!name_of_##form##_kind(kind))                                                    \
            return ROCPROFILER_STATUS_ERROR_KIND_NOT_FOUND;                                  \
        const struct domain *domain = domain_of_##form##_kind(kind);                         \
        for (int i = 0; domain && i < domain->listed && !callback(kind, i, data); i++) {     \
        }                                                                                    \
        return ROCPROFILER_STATUS_SUCCESS;                                                   \
    }

DEFINE_NAMING(callback, ROCPROFILER_CALLBACK_TRACING_LAST)
DEFINE_NAMING(buffer, ROCPROFILER_BUFFER_TRACING_LAST)
