// Copies of the source files, so that the viewer can show them on another machine.
#pragma once

#include "export/thread_trace/listing.h"

// Copies those that the listing names and that are here, and writes snapshots.json if there are
// any.
void snapshots_write(const struct listing *listing, struct result *folder);
