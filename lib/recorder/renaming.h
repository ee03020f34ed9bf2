// --kernel-rename: a dispatch's external id stands for the text of the marker that it was launched
// under, and a note gives that text.
#pragma once

#include <rocprofiler/fwd.h>

// Markers are followed in `constant`, since a range that opens during a pause may outlast it.
rocprofiler_status_t renaming_configure(rocprofiler_context_id_t constant,
                                        rocprofiler_context_id_t pausable);

// For a kernel that the thread is launching. Returns 0 if it keeps its name.
uint64_t renaming_id_for(rocprofiler_thread_id_t thread_id);

void renaming_after_fork(void);
