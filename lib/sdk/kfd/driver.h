// Requests to the kernel driver, and descriptors that keep out of the program's way. Any thread may
// call these. They change errno, and are cancellation points.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Whether there is a driver that reports events. If not, it warns and says why.
bool driver_has_events(void);

// Opens a GPU's stream, with no event enabled. Returns a kept descriptor, or -1 with errno set.
// `*capacity` is how many bytes the driver is thought to hold for it.
int driver_open_stream(uint32_t gpu_id, size_t *capacity);

// Moves a new descriptor above those that programs usually get, has it closed on exec, and marks
// it. Returns -1 with errno set, having closed it, if that fails or it was -1.
int descriptor_keep(int descriptor);

// False once the program has closed it, even if the number is now another file's.
bool descriptor_is_kept(int descriptor);
