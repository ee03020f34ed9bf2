// The export, as the subcommands run it.
#pragma once

#include "export/export.h"

// Sets `stop_request` to the signal that cut the export short, or 0. Signal settings are afterwards
// as they were, except that a closed stderr is never fatal.
struct export_result export_interruptibly(const char *journals, struct export_settings *settings,
                                          int *stop_request);

// Prints "rocprofv3: REASON: " and the command that exports those journals.
void say_how_to_convert(const char *reason, const char *journals);

// Does so if they are still there.
void point_out_kept_journals(const char *journals, const struct export_result *result);
