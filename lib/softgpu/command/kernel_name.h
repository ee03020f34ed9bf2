// Names a kernel for a message. Called with the page tables held.
#pragma once

#include <stdint.h>

enum {
    KERNEL_NAME_CAPACITY = 1024,
};

// Gives the demangled name in quotes, or the kernel object's address if it has no symbol.
void kernel_name(unsigned gpu, uint64_t kernel_object, char name[KERNEL_NAME_CAPACITY]);
