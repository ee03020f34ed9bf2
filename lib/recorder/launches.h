// Who launched a kernel. The SDK says so when it asks for the external id, and a context has room
// for one such callback, so renaming and the device services share this one.
#pragma once

#include <rocprofiler/fwd.h>

// Calls after the first change nothing.
rocprofiler_status_t launches_follow(rocprofiler_context_id_t context);

// For a device service's callback: the thread that launched the kernel of this correlation id.
rocprofiler_thread_id_t launches_thread_of(uint64_t correlation_id);
