// The shapes of C types, as far as printing a value needs them.
#pragma once

#include <stdint.h>

enum type_form {
    TYPE_OPAQUE, // void, a function, or a struct whose members are not declared
    TYPE_SIGNED,
    TYPE_UNSIGNED,
    TYPE_REAL,
    TYPE_CHARACTER,
    TYPE_ENUMERATION,
    TYPE_POINTER,
    TYPE_ARRAY,
    TYPE_STRUCT, // or a union
};

// A member of a struct, or an enumerator.
struct type_part {
    const char *name;
    uint32_t value; // the member's offset, or the low bits of the enumerator
    uint16_t type;  // the member's
};

struct type {
    enum type_form form;
    uint32_t size;
    uint16_t target; // of a pointer or an array
    uint16_t first_part, part_count;
};

// What the numbers in types and parts refer to.
struct type_tables {
    const struct type *types;
    const struct type_part *parts;
};

enum {
    VALUE_CAPACITY = 4096 // of a value's text
};
