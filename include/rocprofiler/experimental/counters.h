/** @file
 * A tool's own definitions of counters.
 *
 * The library does not define this function: a tool that calls it does not link.
 */
#pragma once

#include "../agent.h"
#include "../defines.h"
#include "../fwd.h"

ROCPROFILER_EXTERN_C_INIT

/** Takes the definitions of counters from the `size` bytes at `yaml`. Call it before any other
 * function that deals with counters.
 * @param flags APPEND_DEFINITION adds them to the built-in ones, which they otherwise replace
 * @retval ERROR the definitions are already in use */
ROCPROFILER_SDK_EXPERIMENTAL ROCPROFILER_API rocprofiler_status_t
rocprofiler_load_counter_definition(const char *yaml, size_t size,
                                    rocprofiler_counter_flag_t flags);

ROCPROFILER_EXTERN_C_FINI
