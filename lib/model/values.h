// The C types of the traced functions' arguments, and printing a value of one. The tables are
// generated from the runtimes' headers, so they have the names that those headers have.
#pragma once

#include "model/domains.h"
#include "model/types.h"

// This build's.
extern const struct type types[];
extern const struct type_part type_parts[];
extern const size_t type_count;

// For each operation: the struct that has its arguments as members, and the type of its result.
extern const uint16_t argument_structs[OPERATION_COUNT], result_types[OPERATION_COUNT];

enum {
    LONGEST_ARGUMENT_TEXT = 1 << 20
};

const struct type *type_of_argument(const struct operation *operation, unsigned number);

// How many pointers deep the type is.
int type_indirection(const struct type *type);

// An integer, enumerator or pointer, extended by its sign if it has one.
uint64_t value_integer(const struct type *type, const void *value);
double value_real(const struct type *type, const void *value);

// An enumerator's name, or NULL.
const char *value_label(const struct type_tables *tables, const struct type *type,
                        const void *value);

// Writes `value` as text, ending in "..." if it does not fit. Returns the length.
size_t value_print_plainly(const struct type_tables *tables, const struct type *type,
                           const void *value, char text[VALUE_CAPACITY]);

// The same for one of this build's types. If it is a pointer, follows up to `pointers_to_follow`
// that can be read, and returns how many that was.
int value_print(const struct type *type, const void *value, int pointers_to_follow,
                char text[VALUE_CAPACITY]);
