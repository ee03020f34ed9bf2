// The bit-fields of a stochastic sample, read and named as its journal describes them.
#pragma once

#include "journal/reader.h"

typedef ARRAY_OF(const char *) name_array;

// Zeroed, it reads every field as 0.
struct stochastic_layout {
    struct bit_field {
        size_t offset;
        uint8_t mask;
    } issued, type, reason;
    name_array type_names, reason_names;
};

struct stochastic_details {
    bool is_issued;
    const char *instruction_type, *stall_reason; // "" for a value that has no name
};

// Returns false when memory runs out.
bool stochastic_load(struct stochastic_layout *layout, const struct journal *journal);
void stochastic_free(struct stochastic_layout *layout);

struct stochastic_details stochastic_read(const struct stochastic_layout *layout,
                                          const struct journal_record *record);
