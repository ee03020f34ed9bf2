// Taking over the marker library's tables.
#pragma once

#include <stddef.h>
#include <stdint.h>

// Finds a marker library that was in use before this library was loaded. Any other comes to us.
void marker_source_init(void);

// The core, control and name tables, in that order. Tables that arrive again are left alone.
void marker_attach(void **tables, size_t count, uint64_t version);

void marker_after_fork(void);
