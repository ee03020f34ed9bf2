// The unit in which memory passes between cores.
#pragma once

enum {
    CACHE_LINE_BYTES = 64,
};

// Asks for a line that this core is about to write. Any address is harmless.
static inline void cache_line_claim(const void *address)
{
#ifdef __x86_64__ // where the builtin asks only for reading, unless the target is named
    __asm__("prefetchw %a0" : : "p"(address));
#else
    __builtin_prefetch(address, 1);
#endif
}
