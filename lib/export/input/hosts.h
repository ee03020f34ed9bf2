// Puts the processes of several hosts on one clock, and tells apart those whose pids clash.
#pragma once

#include "export/sources.h"

struct hosts {
    size_t count;
    const struct note *clocks; // the note "process" of one on the host that booted first; or NULL
};

// Fills each source's identity, but for `index`. Returns false when memory runs out.
bool hosts_identify(struct hosts *hosts, source_array *sources);
