// The summary tables of -S, -D and --summary-groups, in the layout that scripts parse.
#pragma once

#include "export/output.h"
#include "export/statistics.h"

bool tables_are_wanted(const struct table_settings *settings);

// Returns NULL, or a sentence that lasts until the next call.
const char *tables_check(const struct table_settings *settings);

// Each does nothing unless the settings send the tables there. `statistics` must have been sorted.
// They return false when memory runs out; the first also if it cannot print, and it says why.
bool tables_print(const struct statistics *statistics, const struct table_settings *settings);
bool tables_write(const struct statistics *statistics, const struct table_settings *settings,
                  struct output_set *outputs);
