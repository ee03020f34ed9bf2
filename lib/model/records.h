// The flat layouts of records, which follow from api/records.model. Journals store them, so a
// reader finds a field by its name and never by the offset that it was itself compiled with.
#pragma once

#include "model/fields.h" // a field means the same in every record that has it

#include <rocprofiler/fwd.h>

enum member_form {
    MEMBER_UNSIGNED,
    MEMBER_SIGNED,
    MEMBER_TEXT, // a pointer to a string, so never in a record
    MEMBER_BYTES,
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

extern const struct layout agent_layout, mem_bank_layout, cache_layout, io_link_layout;
extern const struct layout code_object_layout, kernel_symbol_layout, host_function_layout;

// Returns NULL for a kind whose record has no fields.
const struct layout *record_layout(rocprofiler_buffer_category_t category, unsigned kind);

// Returns FIELD_COUNT for a name that no record has.
enum field record_field_named(const char *name);
