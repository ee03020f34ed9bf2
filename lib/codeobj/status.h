// Failures: a status for the caller, and a text that the thread can ask for afterwards.
#pragma once

#include <rocprofiler/ext/codeobj.h>

typedef rocprofiler_ext_codeobj_status_t codeobj_status;

enum {
    CODEOBJ_ERROR_CAPACITY = 1024
};

// `text` is a literal. Nothing is copied, since a look-up may miss millions of times.
void codeobj_set_error(const char *text);

// The arguments may include the present text.
void codeobj_format_error(const char *format, ...) __attribute__((format(printf, 1, 2)));

// Puts the name of what failed before the present text.
void codeobj_name_in_error(const char *name);

// These evaluate to the status ROCPROFILER_EXT_CODEOBJ_`kind`.
#define FAILURE(kind, text) (codeobj_set_error(text), ROCPROFILER_EXT_CODEOBJ_##kind)
#define FAILURE_WITH(kind, ...) (codeobj_format_error(__VA_ARGS__), ROCPROFILER_EXT_CODEOBJ_##kind)

static inline codeobj_status null_argument(void)
{
    return FAILURE(INVALID_ARGUMENT, "an argument is null");
}

static inline codeobj_status out_of_memory(void)
{
    return FAILURE(OUT_OF_MEMORY, "out of memory");
}
