/** @file
 * PC sampling: at a fixed interval, the GPU notes which instruction its waves have reached.
 *
 * With HOST_TRAP the driver interrupts the waves. With STOCHASTIC the hardware picks one, and also
 * tells whether it issued its instruction, or why not. Samples arrive in a buffer, in the category
 * PC_SAMPLING.
 *
 * Any thread may call these functions, before or after the runtime has started. The end of this
 * file has the early interface.
 */
#pragma once

#include "agent.h"
#include "defines.h"
#include "fwd.h"

ROCPROFILER_EXTERN_C_INIT

/** What a way of sampling demands. */
typedef enum ROCPROFILER_SDK_EXPERIMENTAL rocprofiler_pc_sampling_configuration_flags_t {
    ROCPROFILER_PC_SAMPLING_CONFIGURATION_FLAGS_NONE = 0,
    ROCPROFILER_PC_SAMPLING_CONFIGURATION_FLAGS_INTERVAL_POW2, ///< only powers of two are intervals
    ROCPROFILER_PC_SAMPLING_CONFIGURATION_FLAGS_LAST,
} rocprofiler_pc_sampling_configuration_flags_t;

/** A way in which a GPU can sample. */
typedef struct ROCPROFILER_SDK_EXPERIMENTAL rocprofiler_pc_sampling_configuration_t {
    uint64_t size; ///< of this struct
    rocprofiler_pc_sampling_method_t method;
    rocprofiler_pc_sampling_unit_t unit;
    size_t min_interval;
    size_t max_interval;
    uint64_t flags; ///< of rocprofiler_pc_sampling_configuration_flags_t
} rocprofiler_pc_sampling_configuration_t;

/** Receives all the ways in which a GPU can sample, which may be none. */
ROCPROFILER_SDK_EXPERIMENTAL
typedef rocprofiler_status_t (*rocprofiler_available_pc_sampling_configurations_cb_t)(
    const rocprofiler_pc_sampling_configuration_t *configs, size_t num_config, void *user_data);

/** Calls `cb` once, on this thread, with `user_data` and the ways in which `agent_id` can sample
 * now. A GPU samples in one way at a time for all processes: while any uses it, that is the only
 * one.
 * @return what `cb` returns
 * @retval AGENT_NOT_FOUND
 * @retval NOT_AVAILABLE the agent or the runtime cannot sample, or a debugger has the process
 * @retval INCOMPATIBLE_KERNEL the driver cannot sample
 * @retval ERROR the driver failed */
ROCPROFILER_SDK_EXPERIMENTAL ROCPROFILER_API rocprofiler_status_t
rocprofiler_query_pc_sampling_agent_configurations(
    rocprofiler_agent_id_t agent_id, rocprofiler_available_pc_sampling_configurations_cb_t cb,
    void *user_data) ROCPROFILER_NONNULL(2, 3);

/** Samples this process's waves on `agent_id` into `buffer_id` while `context_id` is active. The
 * GPU stays reserved until the tool finishes. A refusal is logged, with what would work.
 * @param method,unit,interval must fit one of the agent's configurations; TIME is in microseconds
 * @param flags 0
 * @retval CONTEXT_NOT_FOUND
 * @retval AGENT_NOT_FOUND
 * @retval BUFFER_NOT_FOUND
 * @retval INVALID_ARGUMENT there is no such method or unit, or the interval does not fit
 * @retval SERVICE_ALREADY_CONFIGURED the context samples this agent already
 * @retval CONTEXT_CONFLICT the context collects counters
 * @retval NOT_AVAILABLE the GPU or the runtime cannot sample that way, the GPU is sampling in
 *         another, or a debugger has it
 * @retval INCOMPATIBLE_KERNEL the driver cannot sample
 * @retval FINALIZED the context's tool has finished
 * @retval OUT_OF_RESOURCES
 * @retval ERROR another context samples this agent, or the driver failed */
ROCPROFILER_SDK_EXPERIMENTAL ROCPROFILER_API rocprofiler_status_t
rocprofiler_configure_pc_sampling_service(rocprofiler_context_id_t context_id,
                                          rocprofiler_agent_id_t agent_id,
                                          rocprofiler_pc_sampling_method_t method,
                                          rocprofiler_pc_sampling_unit_t unit, uint64_t interval,
                                          rocprofiler_buffer_id_t buffer_id, int flags);

/** Where on the GPU a wave ran. */
typedef struct ROCPROFILER_SDK_EXPERIMENTAL rocprofiler_pc_sampling_hw_id_v0_t {
    uint64_t chiplet : 6;
    uint64_t wave_id : 7; ///< its slot in the SIMD
    uint64_t simd_id : 2;
    uint64_t pipe_id : 4;
    uint64_t cu_or_wgp_id : 4; ///< the compute unit; from gfx10 on, the workgroup processor
    uint64_t shader_array_id : 1;
    uint64_t shader_engine_id : 5;
    uint64_t workgroup_id : 7; ///< the hardware's slot for its workgroup
    uint64_t vm_id : 6;
    uint64_t queue_id : 4; ///< the hardware's queue, not a rocprofiler_queue_id_t
    uint64_t microengine_id : 2;
    uint64_t reserved0 : 16;
} rocprofiler_pc_sampling_hw_id_v0_t;

/** Where an instruction is. */
typedef struct ROCPROFILER_SDK_EXPERIMENTAL rocprofiler_pc_t {
    uint64_t code_object_id;     ///< 0 if it is in none
    uint64_t code_object_offset; ///< from the code object's `load_base`; in none, the address
} rocprofiler_pc_t;

/** The record HOST_TRAP_V0_SAMPLE. */
typedef struct ROCPROFILER_SDK_EXPERIMENTAL rocprofiler_pc_sampling_record_host_trap_v0_t {
    uint64_t size; ///< of this struct
    rocprofiler_pc_sampling_hw_id_v0_t hw_id;
    rocprofiler_pc_t pc;
    uint64_t exec_mask; ///< a bit for each active lane
    uint64_t timestamp;
    uint64_t dispatch_id;
    rocprofiler_async_correlation_id_t correlation_id; ///< of the call that launched the kernel
    rocprofiler_dim3_t workgroup_id;                   ///< the workgroup's place in the grid
    uint32_t wave_in_group : 8;
    uint32_t reserved0 : 24;
} rocprofiler_pc_sampling_record_host_trap_v0_t;

/** Which optional parts a stochastic sample has. */
typedef struct ROCPROFILER_SDK_EXPERIMENTAL rocprofiler_pc_sampling_record_stochastic_header_t {
    uint8_t has_memory_counter : 1;
    uint8_t reserved_type : 7;
} rocprofiler_pc_sampling_record_stochastic_header_t;

/** The classes of instruction that a stochastic sample tells apart. */
typedef enum ROCPROFILER_SDK_EXPERIMENTAL rocprofiler_pc_sampling_instruction_type_t {
    ROCPROFILER_PC_SAMPLING_INSTRUCTION_TYPE_NONE = 0,
    ROCPROFILER_PC_SAMPLING_INSTRUCTION_TYPE_VALU,
    ROCPROFILER_PC_SAMPLING_INSTRUCTION_TYPE_MATRIX,
    ROCPROFILER_PC_SAMPLING_INSTRUCTION_TYPE_SCALAR,
    ROCPROFILER_PC_SAMPLING_INSTRUCTION_TYPE_TEX,
    ROCPROFILER_PC_SAMPLING_INSTRUCTION_TYPE_LDS,
    ROCPROFILER_PC_SAMPLING_INSTRUCTION_TYPE_LDS_DIRECT,
    ROCPROFILER_PC_SAMPLING_INSTRUCTION_TYPE_FLAT,
    ROCPROFILER_PC_SAMPLING_INSTRUCTION_TYPE_EXPORT,
    ROCPROFILER_PC_SAMPLING_INSTRUCTION_TYPE_MESSAGE,
    ROCPROFILER_PC_SAMPLING_INSTRUCTION_TYPE_BARRIER,
    ROCPROFILER_PC_SAMPLING_INSTRUCTION_TYPE_BRANCH_NOT_TAKEN,
    ROCPROFILER_PC_SAMPLING_INSTRUCTION_TYPE_BRANCH_TAKEN,
    ROCPROFILER_PC_SAMPLING_INSTRUCTION_TYPE_JUMP,
    ROCPROFILER_PC_SAMPLING_INSTRUCTION_TYPE_OTHER,
    ROCPROFILER_PC_SAMPLING_INSTRUCTION_TYPE_NO_INST,
    ROCPROFILER_PC_SAMPLING_INSTRUCTION_TYPE_DUAL_VALU,
    ROCPROFILER_PC_SAMPLING_INSTRUCTION_TYPE_LAST,
} rocprofiler_pc_sampling_instruction_type_t;

/** Why a sampled wave did not issue its instruction. */
typedef enum ROCPROFILER_SDK_EXPERIMENTAL rocprofiler_pc_sampling_instruction_not_issued_reason_t {
    ROCPROFILER_PC_SAMPLING_INSTRUCTION_NOT_ISSUED_REASON_NONE = 0,
    ROCPROFILER_PC_SAMPLING_INSTRUCTION_NOT_ISSUED_REASON_NO_INSTRUCTION_AVAILABLE,
    ROCPROFILER_PC_SAMPLING_INSTRUCTION_NOT_ISSUED_REASON_ALU_DEPENDENCY,
    ROCPROFILER_PC_SAMPLING_INSTRUCTION_NOT_ISSUED_REASON_WAITCNT,
    ROCPROFILER_PC_SAMPLING_INSTRUCTION_NOT_ISSUED_REASON_INTERNAL_INSTRUCTION,
    ROCPROFILER_PC_SAMPLING_INSTRUCTION_NOT_ISSUED_REASON_BARRIER_WAIT,
    ROCPROFILER_PC_SAMPLING_INSTRUCTION_NOT_ISSUED_REASON_ARBITER_NOT_WIN,
    ROCPROFILER_PC_SAMPLING_INSTRUCTION_NOT_ISSUED_REASON_ARBITER_WIN_EX_STALL,
    ROCPROFILER_PC_SAMPLING_INSTRUCTION_NOT_ISSUED_REASON_OTHER_WAIT,
    ROCPROFILER_PC_SAMPLING_INSTRUCTION_NOT_ISSUED_REASON_SLEEP_WAIT,
    ROCPROFILER_PC_SAMPLING_INSTRUCTION_NOT_ISSUED_REASON_LAST,
} rocprofiler_pc_sampling_instruction_not_issued_reason_t;

/** The SIMD's arbiter in the sampled cycle. For each pipeline, `issue` says that some wave sent it
 * an instruction, and `stall` that it could not take one. */
typedef struct ROCPROFILER_SDK_EXPERIMENTAL rocprofiler_pc_sampling_snapshot_v0_t {
    uint32_t reason_not_issued : 4; ///< a rocprofiler_pc_sampling_instruction_not_issued_reason_t
    uint32_t reserved0 : 1;
    uint32_t arb_state_issue_valu : 1;
    uint32_t arb_state_issue_matrix : 1;
    uint32_t arb_state_issue_lds : 1;
    uint32_t arb_state_issue_lds_direct : 1;
    uint32_t arb_state_issue_scalar : 1;
    uint32_t arb_state_issue_vmem_tex : 1;
    uint32_t arb_state_issue_flat : 1;
    uint32_t arb_state_issue_exp : 1;
    uint32_t arb_state_issue_misc : 1;
    uint32_t arb_state_issue_brmsg : 1;
    uint32_t arb_state_issue_reserved : 1;
    uint32_t arb_state_stall_valu : 1;
    uint32_t arb_state_stall_matrix : 1;
    uint32_t arb_state_stall_lds : 1;
    uint32_t arb_state_stall_lds_direct : 1;
    uint32_t arb_state_stall_scalar : 1;
    uint32_t arb_state_stall_vmem_tex : 1;
    uint32_t arb_state_stall_flat : 1;
    uint32_t arb_state_stall_exp : 1;
    uint32_t arb_state_stall_misc : 1;
    uint32_t arb_state_stall_brmsg : 1;
    uint32_t arb_state_state_reserved : 1;
    uint32_t dual_issue_valu : 1; ///< two vector instructions issued together
    uint32_t reserved1 : 1;
    uint32_t reserved2 : 3;
} rocprofiler_pc_sampling_snapshot_v0_t;

/** How many of a wave's memory instructions were outstanding, as its wait instructions count them.
 */
typedef struct ROCPROFILER_SDK_EXPERIMENTAL rocprofiler_pc_sampling_memory_counters_t {
    uint32_t load_cnt : 6;
    uint32_t store_cnt : 6;
    uint32_t bvh_cnt : 3;
    uint32_t sample_cnt : 6;
    uint32_t ds_cnt : 6; ///< LDS
    uint32_t km_cnt : 5; ///< scalar loads and messages
} rocprofiler_pc_sampling_memory_counters_t;

/** The record STOCHASTIC_V0_SAMPLE. */
typedef struct ROCPROFILER_SDK_EXPERIMENTAL rocprofiler_pc_sampling_record_stochastic_v0_t {
    uint64_t size; ///< of this struct
    rocprofiler_pc_sampling_record_stochastic_header_t flags;
    uint8_t wave_in_group;
    uint8_t wave_issued : 1; ///< if 0, `snapshot` has the reason
    uint8_t inst_type : 5;   ///< a rocprofiler_pc_sampling_instruction_type_t
    uint8_t reserved : 2;
    rocprofiler_pc_sampling_hw_id_v0_t hw_id;
    rocprofiler_pc_t pc;
    uint64_t exec_mask;              ///< a bit for each active lane
    rocprofiler_dim3_t workgroup_id; ///< the workgroup's place in the grid
    uint32_t wave_count;             ///< how many waves the compute unit held
    uint64_t timestamp;
    uint64_t dispatch_id;
    rocprofiler_async_correlation_id_t correlation_id; ///< of the call that launched the kernel
    rocprofiler_pc_sampling_snapshot_v0_t snapshot;
    rocprofiler_pc_sampling_memory_counters_t memory_counters; ///< if `flags` says so
} rocprofiler_pc_sampling_record_stochastic_v0_t;

/** The record INVALID_SAMPLE, which stands for a sample that the hardware spoiled. */
typedef struct ROCPROFILER_SDK_EXPERIMENTAL rocprofiler_pc_sampling_record_invalid_t {
    uint64_t size; ///< of this struct
} rocprofiler_pc_sampling_record_invalid_t;

/** @return the name of the enumerator `instruction_type`, or null if there is none. */
ROCPROFILER_SDK_EXPERIMENTAL ROCPROFILER_API const char *
rocprofiler_get_pc_sampling_instruction_type_name(
    rocprofiler_pc_sampling_instruction_type_t instruction_type);

/** @return the name of the enumerator `not_issued_reason`, or null if there is none. */
ROCPROFILER_SDK_EXPERIMENTAL ROCPROFILER_API const char *
rocprofiler_get_pc_sampling_instruction_not_issued_reason_name(
    rocprofiler_pc_sampling_instruction_not_issued_reason_t not_issued_reason);

ROCPROFILER_EXTERN_C_FINI

/* The early interface: rocprofiler_configure_pc_sampling_service with the agent by value, and
 * without flags. A macro tells the two calls apart. The name without arguments is still the one
 * function above, and `#undef` leaves only that. */

#if ROCPROFILER_SDK_EXPERIMENTAL_WARNINGS
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
#endif

ROCPROFILER_SDK_EXPERIMENTAL static inline rocprofiler_status_t
rocprofiler_ext_configure_pc_sampling(rocprofiler_context_id_t context_id,
                                      rocprofiler_agent_t agent,
                                      rocprofiler_pc_sampling_method_t method,
                                      rocprofiler_pc_sampling_unit_t unit, uint64_t interval,
                                      rocprofiler_buffer_id_t buffer_id)
{
    return rocprofiler_configure_pc_sampling_service(context_id, agent.id, method, unit, interval,
                                                     buffer_id, 0);
}

#ifdef __cplusplus
extern "C++" {
ROCPROFILER_SDK_EXPERIMENTAL static inline rocprofiler_status_t
rocprofiler_ext_configure_pc_sampling(rocprofiler_context_id_t context_id,
                                      rocprofiler_agent_id_t agent_id,
                                      rocprofiler_pc_sampling_method_t method,
                                      rocprofiler_pc_sampling_unit_t unit, uint64_t interval,
                                      rocprofiler_buffer_id_t buffer_id, int flags)
{
    return rocprofiler_configure_pc_sampling_service(context_id, agent_id, method, unit, interval,
                                                     buffer_id, flags);
}
}
#define rocprofiler_configure_pc_sampling_service(...) \
    rocprofiler_ext_configure_pc_sampling(__VA_ARGS__)
#else
// clang-format off
#define rocprofiler_configure_pc_sampling_service(context_id, agent, ...) \
    (__extension__ _Generic((agent),                                      \
        rocprofiler_agent_t: rocprofiler_ext_configure_pc_sampling,       \
        default: rocprofiler_configure_pc_sampling_service))(context_id, agent, __VA_ARGS__)
// clang-format on
#endif

#if ROCPROFILER_SDK_EXPERIMENTAL_WARNINGS
#pragma GCC diagnostic pop
#endif
