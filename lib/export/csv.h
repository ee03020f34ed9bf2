// The statistics files. The trace files are written by csv_exporter.
#pragma once

#include "export/output.h"
#include "export/statistics.h"

// `statistics` must have been sorted.
void csv_write_statistics(const struct statistics *statistics, struct output_set *outputs);
