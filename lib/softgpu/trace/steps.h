// What a workgroup's waves have executed, kept until the replay has given it times.
//
// The thread that runs the workgroup records a turn into `fresh`, which is its own, and hands that
// over under the trace unit's lock. That lock covers everything else here.
#pragma once

#include "base/array.h"
#include "softgpu/shader/observer.h"
#include "softgpu/trace/tokens.h"

#include <sys/queue.h>

// Instructions that have no INST token. The other types of step are those of INST.
enum {
    STEP_PAUSE = INST_TYPES, // for `operand` quads
    STEP_WAITCNT,            // `operand` is the instruction's
    STEP_BARRIER,
    STEP_USERDATA,
};

// One instruction. STEP_USERDATA is followed by a word of data, and INST_PC_WRITE by two.
union step {
    struct {
        uint8_t type;
        uint8_t class; // an enum unit_quantity that it counts as; CU_INSTRUCTIONS if there is none
        union {
            uint16_t operand;
            struct {
                uint8_t cycles, mops;
            } matrix; // of an INST_VALU_MAI
        };
    };
    uint32_t data;
};

enum {
    STEP_MAY_REACH_LDS = 1 // the operand of an INST_FLAT_READ or _WRITE
};

// What a dispatch writes to its pipe's registers.
struct program {
    uint64_t entry, kernarg_address;
    uint32_t workgroup_size[3], rsrc1, rsrc2, rsrc3;
    unsigned pipe;
};

struct program program_of(const struct shader_dispatch *dispatch);

typedef ARRAY_OF(union step) step_list;

struct wave_log {
    struct wave_place place;
    unsigned lanes;
    step_list fresh, steps;
    size_t next;    // the first of `steps` that has not been replayed
    bool has_ended; // no more are coming
    bool is_absent; // it ended before the trace began
};

struct workgroup_log {
    STAILQ_ENTRY(workgroup_log) link;
    struct program program;
    uint32_t lds_bytes;
    bool began_unseen; // before the trace did
    bool is_with_host, is_with_replay;
    unsigned wave_count;
    unsigned resident_waves, waves_at_barrier; // in the replay
    struct wave_log waves[];
};

// For a workgroup that is about to have a turn. Returns NULL when memory runs out.
struct workgroup_log *log_create(const struct workgroup *group, bool is_new);

// Frees it if neither the host nor the replay has it.
void log_free_if_unused(struct workgroup_log *log);

// Moves the turn's steps to where the replay finds them, and adds their number to `*backlog`.
// Returns false when memory runs out.
bool log_hand_over(struct workgroup_log *log, const struct workgroup *group, size_t *backlog);

struct step_recorder {
    struct shader_observer observer;
    struct workgroup_log *log;
    bool is_incomplete; // memory ran out

    // The instruction under way.
    const struct instruction *instruction;
    uint64_t next_pc;
};

void step_recorder_begin(struct step_recorder *recorder, struct workgroup_log *log);
