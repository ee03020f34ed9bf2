// Where a target's files go: the output directory and name, with their placeholders expanded.
#pragma once

#include "export/output.h"
#include "export/sources.h"

// These set the first members of `outputs`; its strings are NULL when memory runs out. Unless
// `pass` is 0, the files go in a directory of its own.
void prefix_for_process(struct output_set *outputs, const struct source *source, uint64_t pass,
                        const struct export_settings *settings);
void prefix_for_merged(struct output_set *outputs, const struct source *const *sources,
                       size_t count, uint64_t pass, const struct export_settings *settings);

// The descriptor that `directory` names, or 0 if it is a real directory.
int prefix_stream(const struct export_settings *settings);
