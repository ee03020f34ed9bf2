// Finding the dispatch tables of a HIP that does not hand them over.
#pragma once

// A function that goes through each table. Both are NULL for a HIP that has no tables.
struct hip_exports {
    void *runtime, *compiler;
};

// `hip` is the library's handle.
struct hip_exports locate_exports(void *hip);

// For one thread at a time. Neither starts HIP. They return NULL if there is no such table, or if
// it is wrapped already.
void *locate_runtime_table(struct hip_exports exports);
void *locate_compiler_table(struct hip_exports exports);
