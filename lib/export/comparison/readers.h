// Each reader adds the finished calls, markers, kernels and copies of one of our own result files.
// It returns NULL, or words that say what is wrong and last until the next call.
#pragma once

#include "export/statistics.h"

const char *read_csv(const char *path, struct statistics *statistics);
const char *read_perfetto(const char *path, struct statistics *statistics);
const char *read_rocpd(const char *path, struct statistics *statistics);

// By the name of a kind, such as HIP_RUNTIME_API_EXT. GROUP_COUNT if it is not compared.
enum group group_of_kind_name(const char *kind);

// `group` may be GROUP_COUNT, and `name` need not be UTF-8. Returns as the readers do.
const char *add_duration(struct statistics *statistics, enum group group, const char *name,
                         uint64_t duration);
