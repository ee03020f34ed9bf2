// The thread-trace services, as the library's start-up sees them.
#pragma once

// Called while the library is being loaded.
void thread_trace_source_init(void);
