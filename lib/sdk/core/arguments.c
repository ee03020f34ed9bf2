// A call's arguments, one by one, as text.
#include "base/peek.h"
#include "model/values.h"

#include <rocprofiler/buffer_tracing.h>
#include <rocprofiler/callback_tracing.h>

#include <errno.h>
#include <stdlib.h>

// One of the two callbacks is set.
struct receiver {
    rocprofiler_callback_tracing_operation_args_cb_t of_callback;
    rocprofiler_buffer_tracing_operation_args_cb_t of_buffer;
    unsigned kind;
    int pointers_to_follow;
    void *data;
};

static rocprofiler_status_t iterate(const struct domain *domain,
                                    rocprofiler_tracing_operation_t number, const char *values,
                                    const struct receiver *to)
{
    const struct operation *operation = domain_operation(domain, number);
    if (!operation)
        return ROCPROFILER_STATUS_ERROR_OPERATION_NOT_FOUND;
    int saved_errno = errno, stop = 0;
    for (uint32_t i = 0; !stop && i < operation->argument_count; i++) {
        const struct argument *argument = &operation->arguments[i];
        const struct type *type = type_of_argument(operation, i);
        const void *value = values + argument->offset;
        char printed[VALUE_CAPACITY];
        int followed = value_print(type, value, to->pointers_to_follow, printed);
        char *text = argument->is_text
                         ? peek_text(*(const char *const *)value, LONGEST_ARGUMENT_TEXT)
                         : NULL;
        if (to->of_buffer)
            stop = to->of_buffer(to->kind, number, i, value, type_indirection(type), argument->type,
                                 argument->name, text ? text : printed, to->data);
        else
            stop =
                to->of_callback(to->kind, number, i, value, type_indirection(type), argument->type,
                                argument->name, text ? text : printed, followed, to->data);
        free(text);
    }
    errno = saved_errno;
    return ROCPROFILER_STATUS_SUCCESS;
}

rocprofiler_status_t rocprofiler_iterate_callback_tracing_kind_operation_args(
    rocprofiler_callback_tracing_record_t record,
    rocprofiler_callback_tracing_operation_args_cb_t callback, int32_t max_dereference_count,
    void *user_data)
{
    if (record.kind == ROCPROFILER_CALLBACK_TRACING_NONE || !name_of_callback_kind(record.kind))
        return ROCPROFILER_STATUS_ERROR_KIND_NOT_FOUND;
    if (!callback || !record.payload)
        return ROCPROFILER_STATUS_ERROR_INVALID_ARGUMENT;
    const struct domain *domain = domain_of_callback_kind(record.kind);
    if (!domain || domain->runtime == RUNTIME_NONE)
        return ROCPROFILER_STATUS_ERROR_NOT_IMPLEMENTED;
    // The arguments follow the size in the payload of every kind of call.
    size_t offset = offsetof(rocprofiler_callback_tracing_hip_api_data_t, args);
    return iterate(
        domain, record.operation, (char *)record.payload + offset,
        &(struct receiver){callback, NULL, record.kind, max_dereference_count, user_data});
}

rocprofiler_status_t rocprofiler_iterate_buffer_tracing_record_args(
    rocprofiler_record_header_t record, rocprofiler_buffer_tracing_operation_args_cb_t callback,
    void *user_data)
{
    if (record.category != ROCPROFILER_BUFFER_CATEGORY_TRACING ||
        record.kind == ROCPROFILER_BUFFER_TRACING_NONE || !callback || !record.payload)
        return ROCPROFILER_STATUS_ERROR_INVALID_ARGUMENT;
    if (!name_of_buffer_kind(record.kind))
        return ROCPROFILER_STATUS_ERROR_KIND_NOT_FOUND;
    const struct domain *domain = domain_of_buffer_kind(record.kind);
    if (!domain || domain->extended_kind != record.kind)
        return ROCPROFILER_STATUS_ERROR_NOT_IMPLEMENTED;
    // Every extended record starts as HIP's does.
    const rocprofiler_buffer_tracing_hip_api_ext_record_t *call = record.payload;
    return iterate(domain, call->operation, (const char *)&call->args,
                   &(struct receiver){NULL, callback, record.kind, 0, user_data});
}
