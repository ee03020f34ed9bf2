// The one description of the fields of each record. Journals store it, so a reader finds a field by
// its name and never by the offset that it was itself compiled with.
#pragma once

#include <rocprofiler/fwd.h>

// A field means the same in every record that has it.
enum field {
    FIELD_OPERATION,
    FIELD_CORRELATION_ID,
    FIELD_EXTERNAL_ID,
    FIELD_ANCESTOR_ID,
    FIELD_THREAD_ID,
    FIELD_START,
    FIELD_END,
    FIELD_DESTINATION_AGENT,
    FIELD_SOURCE_AGENT,
    FIELD_BYTES,
    FIELD_DESTINATION_ADDRESS,
    FIELD_SOURCE_ADDRESS,
    FIELD_AGENT,
    FIELD_QUEUE,
    FIELD_KERNEL_ID,
    FIELD_DISPATCH_ID,
    FIELD_PRIVATE_SEGMENT_SIZE,
    FIELD_GROUP_SEGMENT_SIZE,
    FIELD_WORKGROUP_X,
    FIELD_WORKGROUP_Y,
    FIELD_WORKGROUP_Z,
    FIELD_GRID_X,
    FIELD_GRID_Y,
    FIELD_GRID_Z,
    FIELD_COUNT,
};

enum member_form {
    MEMBER_UNSIGNED,
    MEMBER_SIGNED,
    MEMBER_TEXT, // a pointer to a string, so never in a record
};

struct member {
    const char *name; // as C spells it, from the outermost struct: "dispatch_info.grid_size.x"
    uint16_t offset, size;
    enum member_form form;
    enum field field; // FIELD_COUNT outside records
};

struct layout {
    const struct member *members;
    size_t count;
};

extern const struct layout agent_layout, code_object_layout, kernel_symbol_layout;

// Returns NULL for a kind whose record is not described.
const struct layout *record_layout(rocprofiler_buffer_tracing_kind_t kind);

// Returns FIELD_COUNT for a name that no record has.
enum field record_field_named(const char *name);
