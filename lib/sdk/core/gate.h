// The function that takes an operation's slot in a table: all that a call costs if nobody listens.
#pragma once

#include "base/jump.h"
#include "sdk/core/listeners.h"
#include "sdk/core/table.h"

// Defines wrap_`name`, which goes on to trace_`name` or to the next function. `index` is a literal.
// clang-format off
#ifdef HAS_JUMP_FUNCTIONS
#define GATE(name, index, result, parameters, arguments)                            \
    __attribute__((visibility("hidden"))) void wrap_##name(void);                   \
    JUMP_FUNCTION("wrap_" #name, ".globl wrap_" #name "\n"                          \
                                 "cmpq $0, current_listeners+8*" #index "(%rip)\n"  \
                                 "jne trace_" #name "\n"                            \
                                 "jmp *next_functions+8*" #index "(%rip)\n");
#else
#define GATE(name, index, result, parameters, arguments)                            \
    static result wrap_##name parameters                                            \
    {                                                                               \
        if (listeners_of(index))                                                    \
            return trace_##name arguments;                                          \
        return ((pointer_to_##name)next_functions[index]) arguments;                \
    }
#endif
// clang-format on
