// The registers that PM4 commands reach. Used under the processor's lock.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// These return false if the GPU has no such register.
bool register_write(unsigned gpu, unsigned pipe, uint32_t address, uint32_t value);
bool register_read(unsigned gpu, uint32_t address, uint32_t *value);

void registers_reset_after_fork(void);
