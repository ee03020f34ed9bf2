// The variables that both the launcher and the recorder read.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define OUTPUT_PATH_VARIABLE "ROCPROF_OUTPUT_PATH"
#define OUTPUT_NAME_VARIABLE "ROCPROF_OUTPUT_FILE_NAME"
#define LOG_LEVEL_VARIABLE "ROCPROF_LOG_LEVEL"
#define TMPDIR_VARIABLE "ROCPROF_TMPDIR"
#define SPOOL_VARIABLE "ROCPROF_JOURNAL_SPOOL"

#define COUNTER_COLLECTION_VARIABLE "ROCPROF_COUNTER_COLLECTION"
#define COUNTERS_VARIABLE "ROCPROF_COUNTERS"
#define COUNTER_GROUPS_VARIABLE "ROCPROF_COUNTER_GROUPS"
#define GROUP_INTERVAL_VARIABLE "ROCPROF_COUNTER_GROUPS_INTERVAL"
#define EXTRA_COUNTERS_VARIABLE "ROCPROF_EXTRA_COUNTERS_CONTENTS"
#define EXTRA_COUNTERS_SOURCE_VARIABLE "ROCPROF_EXTRA_COUNTERS_SOURCE" // their name in messages
#define KERNEL_INCLUDE_VARIABLE "ROCPROF_KERNEL_FILTER_INCLUDE_REGEX"
#define KERNEL_EXCLUDE_VARIABLE "ROCPROF_KERNEL_FILTER_EXCLUDE_REGEX"
#define KERNEL_RANGE_VARIABLE "ROCPROF_KERNEL_FILTER_RANGE"

// Set by the launcher alone, to "2/3" in the second of three runs whose counters are to be merged.
#define COUNTER_PASS_VARIABLE "ROCPROF_COUNTER_PASS"

// Set by the launcher alone: where journals go. Its presence says that the launcher exports them.
#define JOURNAL_DIRECTORY_VARIABLE "ROCPROF_JOURNAL_DIRECTORY"

// Returns false if `text` is none of the spellings of true and false.
bool setting_parse_bool(const char *text, bool *value);

// Returns false unless `text` is a decimal number that fits, with no sign or spaces.
bool setting_parse_count(const char *text, uint64_t *value);

// Returns NULL for a variable that is unset or empty, and always in a set-user-ID program.
const char *setting_text(const char *variable);

// A variable that is neither true nor false gets a warning and counts as false.
bool setting_is_true(const char *variable);

// Whether counters are to be collected; and if so, whether they come in groups to be rotated.
bool settings_name_counters(void);
bool settings_name_groups(void);
