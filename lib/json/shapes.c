// Holds the generated shapes, and finds one by its name or its kind.
#include "json/shapes.h"

#include "base/array.h"

#include <rocprofiler/experimental/thread_trace.h>
#include <rocprofiler/hsa/scratch_events.h>
#include <rocprofiler/rocprofiler.h>

#include <string.h>

enum {
    ANY_OPERATION = -1,
};

struct named_shape {
    const char *type;
    const struct shape *shape;
};

// A list of these ends with one that has no shape.
struct kind_shape {
    uint32_t kind;
    rocprofiler_tracing_operation_t operation;
    const struct shape *shape;
};

// clang-format off
// NOLINTBEGIN(bugprone-macro-parentheses): the parameters are types and member names
#define PLACE(type, member) {offsetof(type, member), sizeof(((type *)0)->member)}
#define INTEGER_FORM(type, member)                                                            \
    _Generic(((type *)0)->member,                                                             \
        int8_t: KEY_SIGNED, int16_t: KEY_SIGNED, int32_t: KEY_SIGNED, int64_t: KEY_SIGNED,    \
        uint8_t: KEY_UNSIGNED, uint16_t: KEY_UNSIGNED, uint32_t: KEY_UNSIGNED,                \
        uint64_t: KEY_UNSIGNED)
// NOLINTEND(bugprone-macro-parentheses)
// clang-format on

#include "model/shapes.inc"

const struct shape *const agent_shape = &shape_of_rocprofiler_agent_v0_t;
const struct shape *const callback_record_shape = &shape_of_rocprofiler_callback_tracing_record_t;

static int compare_names(const void *type, const void *entry)
{
    return strcmp(type, ((const struct named_shape *)entry)->type);
}

const struct shape *shape_named(const char *type)
{
    const struct named_shape *found = bsearch(type, shapes_by_name, COUNT_OF(shapes_by_name),
                                              sizeof *shapes_by_name, compare_names);
    return found ? found->shape : NULL;
}

static const struct shape *shape_of_kind(const struct kind_shape *entry, uint32_t kind)
{
    while (entry->shape && entry->kind != kind)
        entry++;
    return entry->shape;
}

const struct shape *shape_of_record(uint32_t category, uint32_t kind)
{
    switch (category) {
    case ROCPROFILER_BUFFER_CATEGORY_TRACING:
        return shape_of_kind(buffer_shapes, kind);
    case ROCPROFILER_BUFFER_CATEGORY_PC_SAMPLING:
        return shape_of_kind(pc_sampling_shapes, kind);
    case ROCPROFILER_BUFFER_CATEGORY_COUNTERS:
        return shape_of_kind(counters_shapes, kind);
    default:
        return NULL;
    }
}

rocprofiler_status_t shape_of_payload(rocprofiler_callback_tracing_kind_t kind,
                                      rocprofiler_tracing_operation_t operation,
                                      const struct shape **shape)
{
    for (const struct kind_shape *entry = callback_shapes; entry->shape; entry++) {
        if (entry->kind == kind &&
            (entry->operation == ANY_OPERATION || entry->operation == operation)) {
            *shape = entry->shape;
            return ROCPROFILER_STATUS_SUCCESS;
        }
    }
    return shape_of_kind(callback_shapes, kind) ? ROCPROFILER_STATUS_ERROR_OPERATION_NOT_FOUND
                                                : ROCPROFILER_STATUS_ERROR_KIND_NOT_FOUND;
}
