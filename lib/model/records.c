// Finds the layouts of records, agents, code objects and kernel symbols.
#include "model/records.h"

#include "base/array.h"

#include <rocprofiler/rocprofiler.h>

#include <string.h>

struct kind_layout {
    rocprofiler_buffer_category_t category;
    unsigned kind;
    struct layout layout;
};

// clang-format off
// NOLINTBEGIN(bugprone-macro-parentheses): the parameters are types and member names
#define MEMBER(type, member, field)                                                           \
    {#member, offsetof(type, member), sizeof(((type *)0)->member),                            \
     _Generic(((type *)0)->member, const char *: MEMBER_TEXT, int32_t: MEMBER_SIGNED,         \
              int64_t: MEMBER_SIGNED, uint8_t *: MEMBER_BYTES, default: MEMBER_UNSIGNED), field}
// NOLINTEND(bugprone-macro-parentheses)
// clang-format on

#include "model/layouts.inc"

const struct layout *record_layout(rocprofiler_buffer_category_t category, unsigned kind)
{
    for (size_t i = 0; i < COUNT_OF(kind_layouts); i++)
        if (kind_layouts[i].category == category && kind_layouts[i].kind == kind)
            return &kind_layouts[i].layout;
    return NULL;
}

enum field record_field_named(const char *name)
{
    for (size_t kind = 0; kind < COUNT_OF(kind_layouts); kind++) {
        const struct layout *layout = &kind_layouts[kind].layout;
        for (size_t i = 0; i < layout->count; i++)
            if (!strcmp(layout->members[i].name, name))
                return layout->members[i].field;
    }
    return FIELD_COUNT;
}
