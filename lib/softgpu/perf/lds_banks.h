// How many cycles an access takes in the banks of LDS.
#pragma once

#include "softgpu/shader/observer.h"

struct lds_cycles {
    unsigned total;
    unsigned bank_conflicts, address_conflicts; // parts of the total
};

struct lds_cycles lds_cycles_of(const struct memory_access *access, bool is_atomic);
