/** @file
 * A tool's own definitions of counters.
 */
#pragma once

#include "../agent.h"
#include "../defines.h"
#include "../fwd.h"

ROCPROFILER_EXTERN_C_INIT

/** Takes the definitions of counters from the `size` bytes at `yaml`. Any thread may call it, at
 * any time: the ids and configurations that exist stay valid. A failure changes nothing, and
 * rocprofiler_ext_get_counter_error gives its line and cause.
 * @param flags APPEND_DEFINITION adds them to those in use, which they otherwise replace
 * @retval INVALID_ARGUMENT the text is not YAML of the right layout, or is larger than 4 MiB
 * @retval AST_GENERATION_FAILED an expression is malformed, or a definition is wrong for one of
 *         this machine's GPUs
 * @retval NOT_AVAILABLE libyaml is missing
 * @retval OUT_OF_RESOURCES the process would have more than 65,535 counters */
ROCPROFILER_SDK_EXPERIMENTAL ROCPROFILER_API rocprofiler_status_t
rocprofiler_load_counter_definition(const char *yaml, size_t size,
                                    rocprofiler_counter_flag_t flags);

ROCPROFILER_EXTERN_C_FINI
