// The export, as the subcommands run it.
#pragma once

#include "export/export.h"

// Sets `stop_request` to the signal that cut the export short, or 0. Signal settings are afterwards
// as they were, except that a closed stderr is never fatal.
struct export_result export_interruptibly(const char *journals, struct export_settings *settings,
                                          int *stop_request);
