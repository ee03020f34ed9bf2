// The convert command that messages give, for journals that a run has left.
#pragma once

#include "cli/plan.h"

// Prints "rocprofv3: REASON: " and the command that exports those journals as the plan would.
void say_how_to_convert(const char *reason, const char *journals, const struct plan *plan);

// Does so if they are still there.
void point_out_kept_journals(const char *journals, const struct plan *plan);
