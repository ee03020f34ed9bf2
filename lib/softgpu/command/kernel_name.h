// Names a kernel, and a place in its code, for a message. Called with the page tables held.
#pragma once

#include <stdint.h>

enum {
    KERNEL_NAME_CAPACITY = 576, // so that a message has room for two names and what follows them
    KERNEL_PLACE_CAPACITY = KERNEL_NAME_CAPACITY + 64,
};

// Gives the demangled name in quotes, cut short with "..." if need be, or the kernel object's
// address if it has no symbol.
void kernel_name(unsigned gpu, uint64_t kernel_object, char name[KERNEL_NAME_CAPACITY]);

// Says where `pc` is: at an offset in the kernel that starts at `entry`, in a function that it
// called, or else in its code object; failing all that, at its address.
void kernel_place(unsigned gpu, uint64_t entry, uint64_t pc, char place[KERNEL_PLACE_CAPACITY]);
