// Functions that only choose where a call goes on to. They touch no argument, so they cost the same
// few instructions for any signature; from C, a compiler unpacks and repacks each struct.
#pragma once

#if defined(__x86_64__) && defined(__LP64__)

#define HAS_JUMP_FUNCTIONS

#ifdef __CET__
#define JUMP_LANDING "endbr64\n"
#else
#define JUMP_LANDING ""
#endif

// Both arguments are strings. The instructions end in a jump, and may change only r10 and r11.
// clang-format off
#define JUMP_FUNCTION(name, instructions)       \
    __asm__(".pushsection .text\n"              \
            ".p2align 4\n"                      \
            ".type " name ", @function\n"       \
            name ":\n"                          \
            ".cfi_startproc\n"                  \
            JUMP_LANDING instructions           \
            ".cfi_endproc\n"                    \
            ".size " name ", . - " name "\n"    \
            ".popsection\n")
// clang-format on

#endif
