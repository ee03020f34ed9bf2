// The variables that both the launcher and the recorder read.
#pragma once

#include <stdbool.h>

#define OUTPUT_PATH_VARIABLE "ROCPROF_OUTPUT_PATH"
#define OUTPUT_NAME_VARIABLE "ROCPROF_OUTPUT_FILE_NAME"
#define LOG_LEVEL_VARIABLE "ROCPROF_LOG_LEVEL"
#define TMPDIR_VARIABLE "ROCPROF_TMPDIR"
#define SPOOL_VARIABLE "ROCPROF_JOURNAL_SPOOL"

// Set by the launcher alone: where journals go. Its presence says that the launcher exports them.
#define JOURNAL_DIRECTORY_VARIABLE "ROCPROF_JOURNAL_DIRECTORY"

// Returns false if `text` is none of the spellings of true and false.
bool setting_parse_bool(const char *text, bool *value);

// Returns NULL for a variable that is unset or empty, and always in a set-user-ID program.
const char *setting_text(const char *variable);

// A variable that is neither true nor false gets a warning and counts as false.
bool setting_is_true(const char *variable);
