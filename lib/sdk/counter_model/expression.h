// The syntax of derived counters:
//
//   sum      = product {("+" | "-") product}
//   product  = operand {("*" | "/") operand}
//   operand  = NUMBER | NAME | "-" operand | "(" sum ")"
//            | "reduce" "(" sum "," ("sum" | "min" | "max" | "avr") ["," "[" DIM {"," DIM} "]"] ")"
//            | "select" "(" sum "," "[" choice {"," choice} "]" ")"
//            | "accumulate" "(" NAME "," ("NONE" | "LOW_RES" | "HIGH_RES") ")"
//   choice   = DIM "=" "[" INTEGER {"," INTEGER} "]"
//
// An expression becomes a list of terms in which operands come before what uses them, and the last
// is the result. So nothing that follows the parser has to recurse over it.
#pragma once

#include "base/array.h"
#include "sdk/aqlprofile/aqlprofile.h"
#include "sdk/counter_model/shape.h"

enum {
    MOST_EXPRESSION_BYTES = 65536,
    MOST_NESTING = 64, // of brackets in an expression, and of counters within counters
};

enum term_kind {
    TERM_NUMBER,
    TERM_NAME,
    TERM_ACCUMULATE,
    TERM_ADD,
    TERM_SUBTRACT,
    TERM_MULTIPLY,
    TERM_DIVIDE,
    TERM_REDUCE,
    TERM_SELECT, // in one dimension
};

enum reduction {
    REDUCE_SUM,
    REDUCE_MIN,
    REDUCE_MAX,
    REDUCE_MEAN,
};

struct term {
    enum term_kind kind;
    uint32_t offset;      // of its name or operator in the text
    uint32_t left, right; // indices of its operands; REDUCE and SELECT have only the first
    union {
        double number;
        struct {
            uint32_t length;
            enum aqlprofile_accumulation accumulation;
        } name;
        struct {
            enum reduction reduction;
            unsigned dimensions; // a bit for each
        } reduce;
        struct {
            enum dimension dimension;
            uint64_t positions; // a bit for each
        } select;
    };

    // Set when the expression is bound to a GPU.
    struct shape shape;
    struct counter *counter; // that NAME or ACCUMULATE names
};

struct expression {
    ARRAY_OF(struct term) terms;
};

struct syntax_error {
    uint32_t offset;
    char text[256];
};

// Returns AST_GENERATION_FAILED or OUT_OF_RESOURCES, and then fills `error` and holds no memory.
rocprofiler_status_t expression_parse(const char *text, struct expression *expression,
                                      struct syntax_error *error);

// The length of the name that `text` starts with; 0 if there is none.
size_t name_length(const char *text);
