// The host functions that stand for kernels. One source sees them registered, and another sees the
// kernels loaded, which may be much later.
#pragma once

#include <rocprofiler/callback_tracing.h>

#include <stdbool.h>

typedef rocprofiler_callback_tracing_code_object_host_kernel_symbol_register_data_t host_symbol;

// `handle` names a program's or library's bundle of code objects, which starts at `image`.
void host_bundle_add(const void *handle, const void *image);
void host_bundle_remove(const void *handle);

// Its `modules` is its bundle's handle, and its name lives as long as that.
void host_symbol_add(const host_symbol *symbol);

// `kernel_name` may end in ".kd". Bundles may share a name, so `image`, unless 0, says where the
// kernel's code object lies. The name in `found` is a copy for the caller to keep.
bool host_symbol_find(const char *kernel_name, uintptr_t image, host_symbol *found);

void host_symbols_after_fork(void);
