/** @file
 * The records of a decoded thread trace. Times and durations are in cycles of the shader clock.
 */
#pragma once

#include <stddef.h>
#include <stdint.h>

/** What the decoder's callback has been given. */
typedef enum rocprofiler_thread_trace_decoder_record_type_t {
    ROCPROFILER_THREAD_TRACE_DECODER_RECORD_GFXIP = 0, ///< the GPU's generation
    ROCPROFILER_THREAD_TRACE_DECODER_RECORD_OCCUPANCY,
    ROCPROFILER_THREAD_TRACE_DECODER_RECORD_PERFEVENT,
    ROCPROFILER_THREAD_TRACE_DECODER_RECORD_WAVE,
    ROCPROFILER_THREAD_TRACE_DECODER_RECORD_INFO,
    ROCPROFILER_THREAD_TRACE_DECODER_RECORD_DEBUG,
    ROCPROFILER_THREAD_TRACE_DECODER_RECORD_LAST,
} rocprofiler_thread_trace_decoder_record_type_t;

/** The record INFO: why the result is incomplete. */
typedef enum rocprofiler_thread_trace_decoder_info_t {
    ROCPROFILER_THREAD_TRACE_DECODER_INFO_NONE = 0,
    ROCPROFILER_THREAD_TRACE_DECODER_INFO_DATA_LOST,         ///< part of the trace is missing
    ROCPROFILER_THREAD_TRACE_DECODER_INFO_STITCH_INCOMPLETE, ///< some instructions have no address
    ROCPROFILER_THREAD_TRACE_DECODER_INFO_LAST,
} rocprofiler_thread_trace_decoder_info_t;

/** Where an instruction is. Both are 0 if that is not known. */
typedef struct rocprofiler_thread_trace_decoder_pc_t {
    size_t addr;      ///< its address in the ELF file, or in memory if its code object is unknown
    size_t marker_id; ///< its code object's `load_id`, or 0
} rocprofiler_thread_trace_decoder_pc_t;

/** The record PERFEVENT: one sample of four counters. */
typedef struct rocprofiler_thread_trace_decoder_perfevent_t {
    int64_t time;
    uint16_t events0;
    uint16_t events1;
    uint16_t events2;
    uint16_t events3;
    uint8_t CU;
    uint8_t bank; ///< 0 for the first four counters that were asked for, 1 for the next four
} rocprofiler_thread_trace_decoder_perfevent_t;

/** The record OCCUPANCY: a wave takes or leaves its slot. */
typedef struct rocprofiler_thread_trace_decoder_occupancy_t {
    rocprofiler_thread_trace_decoder_pc_t pc; ///< its kernel's first instruction
    uint64_t time;
    uint8_t reserved;
    uint8_t cu; ///< the compute unit; from gfx10 on, the workgroup processor
    uint8_t simd;
    uint8_t slot;
    uint32_t start : 1; ///< 0 when it leaves
    uint32_t _rsvd : 31;
} rocprofiler_thread_trace_decoder_occupancy_t;

/** What a wave is doing. */
typedef enum rocprofiler_thread_trace_decoder_wstate_type_t {
    ROCPROFILER_THREAD_TRACE_DECODER_WSTATE_EMPTY = 0,
    ROCPROFILER_THREAD_TRACE_DECODER_WSTATE_IDLE,
    ROCPROFILER_THREAD_TRACE_DECODER_WSTATE_EXEC,
    ROCPROFILER_THREAD_TRACE_DECODER_WSTATE_WAIT,
    ROCPROFILER_THREAD_TRACE_DECODER_WSTATE_STALL,
    ROCPROFILER_THREAD_TRACE_DECODER_WSTATE_LAST,
} rocprofiler_thread_trace_decoder_wstate_type_t;

/** A stretch of a wave's life. */
typedef struct rocprofiler_thread_trace_decoder_wave_state_t {
    int32_t type; ///< a rocprofiler_thread_trace_decoder_wstate_type_t
    int32_t duration;
} rocprofiler_thread_trace_decoder_wave_state_t;

/** The classes of instruction that a trace tells apart. */
typedef enum rocprofiler_thread_trace_decoder_inst_category_t {
    ROCPROFILER_THREAD_TRACE_DECODER_INST_NONE = 0,
    ROCPROFILER_THREAD_TRACE_DECODER_INST_SMEM,
    ROCPROFILER_THREAD_TRACE_DECODER_INST_SALU,
    ROCPROFILER_THREAD_TRACE_DECODER_INST_VMEM,
    ROCPROFILER_THREAD_TRACE_DECODER_INST_FLAT,
    ROCPROFILER_THREAD_TRACE_DECODER_INST_LDS,
    ROCPROFILER_THREAD_TRACE_DECODER_INST_VALU,
    ROCPROFILER_THREAD_TRACE_DECODER_INST_JUMP,    ///< a branch that was taken
    ROCPROFILER_THREAD_TRACE_DECODER_INST_NEXT,    ///< a branch that fell through
    ROCPROFILER_THREAD_TRACE_DECODER_INST_IMMED,   ///< one that needs no execution unit, such as
                                                   ///< s_nop
    ROCPROFILER_THREAD_TRACE_DECODER_INST_CONTEXT, ///< the wave was saved or restored
    ROCPROFILER_THREAD_TRACE_DECODER_INST_MESSAGE,
    ROCPROFILER_THREAD_TRACE_DECODER_INST_BVH, ///< ray tracing
    ROCPROFILER_THREAD_TRACE_DECODER_INST_LAST,
} rocprofiler_thread_trace_decoder_inst_category_t;

/** One execution of an instruction. */
typedef struct rocprofiler_thread_trace_decoder_inst_t {
    uint32_t category : 8; ///< a rocprofiler_thread_trace_decoder_inst_category_t
    uint32_t stall : 24;   ///< from `time` until it began to issue
    int32_t duration; ///< from `time` until it had issued; from gfx10 on, until it had executed
    int64_t time;     ///< when it became the wave's next instruction
    rocprofiler_thread_trace_decoder_pc_t pc;
} rocprofiler_thread_trace_decoder_inst_t;

/** The record WAVE: the whole life of a wave on the compute unit and SIMDs that were chosen. */
typedef struct rocprofiler_thread_trace_decoder_wave_t {
    uint8_t cu;
    uint8_t simd;
    uint8_t wave_id;  ///< its slot
    uint8_t contexts; ///< how often it was saved and restored
    uint32_t _rsvd1;
    uint32_t _rsvd2;
    uint32_t _rsvd3;
    int64_t begin_time;
    int64_t end_time;
    size_t timeline_size;
    size_t instructions_size;
    rocprofiler_thread_trace_decoder_wave_state_t *timeline_array; ///< in order of time
    rocprofiler_thread_trace_decoder_inst_t *instructions_array;   ///< in order of time
} rocprofiler_thread_trace_decoder_wave_t;
