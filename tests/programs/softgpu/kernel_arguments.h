// What every kernel of kernels.hip is passed.
#pragma once

#include <stdint.h>

struct kernel_arguments {
    uint32_t *flag; // read, and waited for
    uint32_t *out;
    uint32_t value;
};

enum {
    SMALL_TABLE = 32, // dwords of scratch for each work-item
    LARGE_TABLE = 1024,
    COUNTED_GROUP = 256,
};
