// The unit in which memory passes between cores.
#pragma once

enum {
    CACHE_LINE_BYTES = 64,
};
