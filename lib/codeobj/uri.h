// Getting a code object's bytes. URIs are read by rocprofiler_ext_codeobj_read_uri.
#pragma once

#include "codeobj/status.h"

// Copies memory that may no longer be mapped. `*copy` is from malloc.
codeobj_status codeobj_copy_memory(const void *bytes, size_t size, void **copy);
