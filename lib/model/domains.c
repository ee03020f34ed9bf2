// Look-ups in the generated tables.
#include "model/domains.h"

const char *name_of_callback_kind(unsigned kind)
{
    return kind < CALLBACK_KIND_LIMIT ? callback_kind_names[kind] : NULL;
}

const char *name_of_buffer_kind(unsigned kind)
{
    return kind < BUFFER_KIND_LIMIT ? buffer_kind_names[kind] : NULL;
}

const char *name_of_request_kind(unsigned kind)
{
    return kind < REQUEST_KIND_LIMIT ? request_kind_names[kind] : NULL;
}

const struct domain *domain_of_callback_kind(rocprofiler_callback_tracing_kind_t kind)
{
    for (int i = 0; kind != ROCPROFILER_CALLBACK_TRACING_NONE && i < DOMAIN_COUNT; i++)
        if (domains[i].callback_kind == kind)
            return &domains[i];
    return NULL;
}

const struct domain *domain_of_buffer_kind(rocprofiler_buffer_tracing_kind_t kind)
{
    for (int i = 0; kind != ROCPROFILER_BUFFER_TRACING_NONE && i < DOMAIN_COUNT; i++)
        if (domains[i].buffer_kind == kind || domains[i].extended_kind == kind)
            return &domains[i];
    return NULL;
}

const struct domain *domain_of_index(unsigned index)
{
    const struct domain *domain = &domains[DOMAIN_COUNT - 1];
    while (domain->first > index)
        domain--;
    return domain;
}

const struct operation *domain_operation(const struct domain *domain,
                                         rocprofiler_tracing_operation_t operation)
{
    if (!domain || operation < 0 || operation >= domain->count)
        return NULL;
    return &operations[domain->first + operation];
}
