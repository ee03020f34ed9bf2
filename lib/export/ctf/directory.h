// The directory of a CTF trace: its metadata, and a file for each stream that has events.
#pragma once

#include "export/exporter.h"
#include "export/sorter/sorter.h"

// Writes the packed events, whose keys' groups are their streams, and clears the sorter. The trace
// is `trace` in the output directory if it `may_go_unprefixed` and nothing else has that name;
// otherwise it is PREFIX_trace.
void ctf_write_directory(const struct target *target, struct sorter *events,
                         bool may_go_unprefixed);
