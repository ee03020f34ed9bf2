// Catching the C++ exceptions that a tool's functions throw, with no C++ runtime and at no cost.
//
// The unwinder asks each frame's personality routine whether it handles the exception. This one
// does, and names no place to go on at, so the frame goes on as if its call had returned. The
// call's result is then arbitrary.
#pragma once

#include <unwind.h>

_Unwind_Reason_Code tool_personality(int version, _Unwind_Action actions,
                                     _Unwind_Exception_Class maker,
                                     struct _Unwind_Exception *exception);

// For all the calls that the function makes, and so for those of any that it is inlined into.
#define CATCH_TOOLS_EXCEPTIONS() \
    __asm__ volatile(".cfi_personality 0x1b, tool_personality") // pcrel | sdata4
