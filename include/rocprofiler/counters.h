/** @file
 * What can be counted on a GPU, and how to tell which counter and which unit a value came from.
 *
 * A basic counter counts one event in one block of the hardware. A derived counter is an expression
 * over others. A counter has an instance for each combination of positions in its dimensions, such
 * as shader engine and channel.
 *
 * Any thread may call these functions, at any time. GPUs of one architecture and size share their
 * counters' ids, which differ from run to run. ext/counters.h gives the reason for a refusal.
 */
#pragma once

#include "agent.h"
#include "defines.h"
#include "deprecated/counters.h"
#include "fwd.h"

ROCPROFILER_EXTERN_C_INIT

/** A counter's description, for COUNTER_INFO_VERSION_0. The library owns the strings. */
typedef struct ROCPROFILER_SDK_EXPERIMENTAL rocprofiler_counter_info_v0_t {
    rocprofiler_counter_id_t id;
    const char *name;
    const char *description;
    const char *block;       ///< where a basic counter counts
    const char *expression;  ///< how a derived counter is computed
    uint8_t is_constant : 1; ///< it is a property of the agent, such as its number of SIMDs
    uint8_t is_derived : 1;
} rocprofiler_counter_info_v0_t;

/** Where an instance lies in one dimension. */
typedef struct ROCPROFILER_SDK_EXPERIMENTAL rocprofiler_counter_dimension_info_t {
    uint64_t size; ///< of this struct
    const char *dimension_name;
    size_t index; ///< from 0
} rocprofiler_counter_dimension_info_t;

/** One instance of a counter. */
typedef struct ROCPROFILER_SDK_EXPERIMENTAL rocprofiler_counter_record_dimension_instance_info_t {
    uint64_t size;                                 ///< of this struct
    rocprofiler_counter_instance_id_t instance_id; ///< the `id` of its records
    uint64_t counter_id;                           ///< the handle of its counter
    uint64_t dimensions_count;
    const rocprofiler_counter_dimension_info_t **dimensions;
} rocprofiler_counter_record_dimension_instance_info_t;

/** A counter's description, for COUNTER_INFO_VERSION_1: version 0, its dimensions and its
 * instances. The library owns all that it points to. */
typedef struct ROCPROFILER_SDK_EXPERIMENTAL rocprofiler_counter_info_v1_t {
    uint64_t size; ///< of this struct
    rocprofiler_counter_id_t id;
    const char *name;
    const char *description;
    const char *block;
    const char *expression;
    uint8_t is_constant : 1;
    uint8_t is_derived : 1;
    uint64_t dimensions_count;
    const rocprofiler_counter_record_dimension_info_t **dimensions;
    uint64_t dimensions_instances_count;
    const rocprofiler_counter_record_dimension_instance_info_t **dimensions_instances;
} rocprofiler_counter_info_v1_t;

/** Stores in `counter_id` the counter of which `id` is an instance. */
ROCPROFILER_SDK_EXPERIMENTAL ROCPROFILER_API rocprofiler_status_t
rocprofiler_query_record_counter_id(rocprofiler_counter_instance_id_t id,
                                    rocprofiler_counter_id_t *counter_id) ROCPROFILER_NONNULL(2);

/** Stores in `pos` where the instance `id` lies in the dimension `dim`: 0 if its counter has no
 * such dimension.
 * @retval DIM_NOT_FOUND no dimension has that id */
ROCPROFILER_SDK_EXPERIMENTAL ROCPROFILER_API rocprofiler_status_t
rocprofiler_query_record_dimension_position(rocprofiler_counter_instance_id_t id,
                                            rocprofiler_counter_dimension_id_t dim, size_t *pos)
    ROCPROFILER_NONNULL(3);

/** Describes `counter_id` in `info`, which points to the struct that `version` names. It
 * need not be initialised, and no byte past that struct is written.
 * @retval COUNTER_NOT_FOUND
 * @retval INCOMPATIBLE_ABI there is no such version */
ROCPROFILER_SDK_EXPERIMENTAL ROCPROFILER_API rocprofiler_status_t rocprofiler_query_counter_info(
    rocprofiler_counter_id_t counter_id, rocprofiler_counter_info_version_id_t version, void *info)
    ROCPROFILER_NONNULL(3);

/** Receives all of an agent's counters, in an array that is gone when the callback returns. */
ROCPROFILER_SDK_EXPERIMENTAL
typedef rocprofiler_status_t (*rocprofiler_available_counters_cb_t)(
    rocprofiler_agent_id_t agent_id, rocprofiler_counter_id_t *counters, size_t num_counters,
    void *user_data);

/** Calls `cb` once, on this thread, with the counters of `agent_id` and with `user_data`, and
 * returns what it does.
 * @retval AGENT_NOT_FOUND
 * @retval AGENT_ARCH_NOT_SUPPORTED no counters are defined for it */
ROCPROFILER_SDK_EXPERIMENTAL ROCPROFILER_API rocprofiler_status_t
rocprofiler_iterate_agent_supported_counters(rocprofiler_agent_id_t agent_id,
                                             rocprofiler_available_counters_cb_t cb,
                                             void *user_data) ROCPROFILER_NONNULL(2);

/** Defines a derived counter for `agent` and the GPUs that share its counters. The same name and
 * expression again give the same id. If the name is taken, expressions keep its first meaning.
 * @param name,name_len its name, which need not end in a null character
 * @param expr,expr_len its expression, written as in a file of definitions
 * @param description,description_len may be null and 0
 * @param agent the GPU whose counters the expression names
 * @param counter_id receives its id
 * @retval AGENT_NOT_FOUND
 * @retval AGENT_ARCH_NOT_SUPPORTED it is not a GPU
 * @retval INVALID_ARGUMENT the name is not one that an expression could use
 * @retval AST_GENERATION_FAILED the expression is malformed, names an unknown counter or itself, or
 *         combines different dimensions
 * @retval OUT_OF_RESOURCES the process has 65,535 counters */
ROCPROFILER_SDK_EXPERIMENTAL ROCPROFILER_API rocprofiler_status_t rocprofiler_create_counter(
    const char *name, size_t name_len, const char *expr, size_t expr_len, const char *description,
    size_t description_len, rocprofiler_agent_id_t agent, rocprofiler_counter_id_t *counter_id)
    ROCPROFILER_NONNULL(1, 3, 8);

ROCPROFILER_EXTERN_C_FINI
