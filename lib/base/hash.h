// 64-bit FNV-1a, for keys of maps. Journals store it too, so it must stay that.
#pragma once

#include <stddef.h>
#include <stdint.h>

uint64_t hash_bytes(const void *bytes, size_t size);
