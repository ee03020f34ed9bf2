// The code object library, opened at first use: rocprofv3 builds and runs without it and libdw.
#pragma once

#include <rocprofiler/ext/codeobj.h>

struct decoder {
    __typeof__(rocprofiler_ext_codeobj_last_error) *last_error;
    __typeof__(rocprofiler_ext_codeobj_open_memory) *open_memory;
    __typeof__(rocprofiler_ext_codeobj_release) *release;
    __typeof__(rocprofiler_ext_codeobj_find_function) *find_function;
    __typeof__(rocprofiler_ext_codeobj_find_instruction) *find_instruction;
    __typeof__(rocprofiler_ext_codeobj_find_source) *find_source;
};

// Returns NULL, with a lasting sentence in `*problem`, if the library cannot be had.
const struct decoder *decoder_get(const char **problem);
