// Several SDKs in one process. The one that was loaded first serves it, whoever made that one.
#pragma once

#include <stdbool.h>

// Called once, as the library loads. Returns false if another SDK serves the process; all of this
// library's exports then lead to that one's, and none of its code runs again.
bool election_hold(void);
