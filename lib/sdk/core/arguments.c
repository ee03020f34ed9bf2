// A call's arguments, one by one, as text.
#include "model/domains.h"

#include <rocprofiler/callback_tracing.h>

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum {
    TEXT_CAPACITY = 512
};

// The host is little-endian, so a narrower value is the low part of a word.
static uint64_t word_at(const void *value, size_t size)
{
    uint64_t word = 0;
    memcpy(&word, value, size < sizeof word ? size : sizeof word);
    return word;
}

static void format_struct(const struct argument *argument, const char *value, char *text)
{
    if (!strcmp(argument->type, "rocprofiler_dim3_t")) {
        rocprofiler_dim3_t size;
        memcpy(&size, value, sizeof size);
        snprintf(text, TEXT_CAPACITY, "{x=%u, y=%u, z=%u}", size.x, size.y, size.z);
        return;
    }
    if (argument->size == sizeof(uint64_t)) { // every struct of that size is a handle
        snprintf(text, TEXT_CAPACITY, "{handle=%" PRIu64 "}", word_at(value, argument->size));
        return;
    }
    int length = 0;
    for (size_t at = 0; at < argument->size && length < TEXT_CAPACITY; at += sizeof(uint64_t))
        length += snprintf(text + length, TEXT_CAPACITY - length, "%s0x%" PRIx64 "%s",
                           at ? ", " : "{", word_at(value + at, argument->size - at),
                           at + sizeof(uint64_t) >= argument->size ? "}" : "");
}

static void format_argument(const struct argument *argument, const void *value, char *text)
{
    uint64_t word = word_at(value, argument->size);
    switch (argument->form) {
    case ARGUMENT_SIGNED: {
        int unused_bits = 64 - 8 * argument->size;
        snprintf(text, TEXT_CAPACITY, "%" PRId64, (int64_t)(word << unused_bits) >> unused_bits);
        break;
    }
    case ARGUMENT_UNSIGNED:
        snprintf(text, TEXT_CAPACITY, "%" PRIu64, word);
        break;
    case ARGUMENT_REAL:
        snprintf(text, TEXT_CAPACITY, "%g",
                 argument->size == sizeof(float) ? *(const float *)value : *(const double *)value);
        break;
    case ARGUMENT_POINTER:
    case ARGUMENT_TEXT:
        snprintf(text, TEXT_CAPACITY, "0x%" PRIx64, word);
        break;
    default:
        format_struct(argument, value, text);
    }
}

rocprofiler_status_t rocprofiler_iterate_callback_tracing_kind_operation_args(
    rocprofiler_callback_tracing_record_t record,
    rocprofiler_callback_tracing_operation_args_cb_t callback, int32_t max_dereference_count,
    void *user_data)
{
    if (record.kind == ROCPROFILER_CALLBACK_TRACING_NONE ||
        record.kind >= ROCPROFILER_CALLBACK_TRACING_LAST)
        return ROCPROFILER_STATUS_ERROR_KIND_NOT_FOUND;
    if (!callback || !record.payload)
        return ROCPROFILER_STATUS_ERROR_INVALID_ARGUMENT;
    const struct domain *domain = domain_of_callback_kind(record.kind);
    if (!domain || domain->runtime == RUNTIME_NONE)
        return ROCPROFILER_STATUS_ERROR_NOT_IMPLEMENTED;
    const struct operation *operation = domain_operation(domain, record.operation);
    if (!operation)
        return ROCPROFILER_STATUS_ERROR_OPERATION_NOT_FOUND;

    // The arguments follow the size in the payload of every kind of call.
    const char *values =
        (char *)record.payload + offsetof(rocprofiler_callback_tracing_hip_api_data_t, args);
    for (uint32_t i = 0; i < operation->argument_count; i++) {
        const struct argument *argument = &operation->arguments[i];
        const void *value = values + argument->offset;
        const char *string = argument->form == ARGUMENT_TEXT && max_dereference_count > 0
                                 ? *(const char *const *)value
                                 : NULL;
        char text[TEXT_CAPACITY];
        format_argument(argument, value, text);
        if (callback(record.kind, record.operation, i, value, argument->indirection, argument->type,
                     argument->name, string ? string : text, string != NULL, user_data))
            break;
    }
    return ROCPROFILER_STATUS_SUCCESS;
}
