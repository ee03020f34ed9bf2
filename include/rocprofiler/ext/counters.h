/** @file
 * More for tools that collect counters: finding one by name, dividing a set among passes, and the
 * reason for a refusal. Any thread may call these functions, at any time.
 */
#pragma once

#include "../defines.h"
#include "../fwd.h"

ROCPROFILER_EXTERN_C_INIT

/** Stores in `counter_id` the counter of `agent_id` that `name` means in an expression.
 * @retval AGENT_NOT_FOUND
 * @retval AGENT_ARCH_NOT_SUPPORTED it is not a GPU
 * @retval COUNTER_NOT_FOUND */
ROCPROFILER_API rocprofiler_status_t rocprofiler_ext_find_counter(
    rocprofiler_agent_id_t agent_id, const char *name, rocprofiler_counter_id_t *counter_id)
    ROCPROFILER_NONNULL(2, 3);

/** Divides counters among the fewest passes, each of which rocprofiler_create_counter_config
 * accepts. A derived counter is whole in one pass, and an event that several counters of a pass
 * need takes one slot. The same counters in the same order always give the same answer.
 *
 * The search is exact, but gives up after four million trials of a counter in a pass, and then
 * answers with the best division that it has found.
 * @param agent_id the GPU that will count
 * @param counters,count the counters, which may repeat
 * @param pass_of_counter receives `count` numbers: each counter's pass, from 0. Passes are numbered
 *        in the order of their first counters.
 * @param pass_count receives the number of passes
 * @param is_fewest may be null. Receives 0 if the search gave up, and otherwise 1.
 * @retval AGENT_NOT_FOUND
 * @retval AGENT_ARCH_NOT_SUPPORTED it is not a GPU
 * @retval COUNTER_NOT_FOUND
 * @retval METRIC_NOT_VALID_FOR_AGENT the agent lacks one of the counters
 * @retval EXCEEDS_HW_LIMIT one of the counters does not fit a pass even by itself */
ROCPROFILER_API rocprofiler_status_t rocprofiler_ext_split_counters(
    rocprofiler_agent_id_t agent_id, const rocprofiler_counter_id_t *counters, size_t count,
    size_t *pass_of_counter, size_t *pass_count, int *is_fewest) ROCPROFILER_NONNULL(5);

/** Says why this thread's last call to load, create, configure or split counters failed, as in
 * `line 7: counter A: gfx90a has no counter named B, at character 3 of "2*B"`. The text is empty
 * if that call succeeded or its status says all. It lasts until the thread's next call of a counter
 * function. */
ROCPROFILER_API const char *rocprofiler_ext_get_counter_error(void);

ROCPROFILER_EXTERN_C_FINI
