// The state of a wave and of its workgroup, as instructions see it.
#pragma once

#include "softgpu/shader/bits.h"
#include "softgpu/shader/instruction.h"
#include "softgpu/shader/workgroup.h"

#define ALL_LANES UINT64_MAX
#define APERTURE_SIZE (UINT64_C(1) << 32)

enum {
    LDS_MAX_SIZE = 64 * 1024,
    LDS_GRANULE = 512,
    SPAN_CACHE_SIZE = 8,
};

// The MODE register. In each pair of denormal bits the lower keeps inputs, the upper results.
enum {
    MODE_ROUND_32 = 3 << 0,
    MODE_ROUND_16_64 = 3 << 2,
    MODE_DENORM_32 = 3 << 4,
    MODE_DENORM_16_64 = 3 << 6,
    MODE_DX10_CLAMP = 1 << 8,
    MODE_IEEE = 1 << 9,
    MODE_FP16_OVFL = 1 << 23,
    MODE_GPR_IDX_EN = 1 << 27,
    // Round to nearest and keep denormals, as the host does.
    MODE_LIKE_HOST = MODE_DENORM_32 | MODE_DENORM_16_64,
};

// What a trap handler finds. The dispatch sets some when the wave starts, and a trap the rest.
enum {
    TTMP_PC = TTMP0,
    TTMP_HANDLER = TTMP0 + 2,
    TTMP_PACKET_INDEX = TTMP0 + 6,
    TTMP_WORKGROUP_ID = TTMP0 + 8,
    TTMP_WAVE_IN_GROUP = TTMP0 + 11,
    TTMP_STATUS = TTMP0 + 12,
    TTMP_MEMORY = TTMP0 + 14,
};

typedef uint32_t vector_register[WAVE_LANES] __attribute__((aligned(64)));

enum wave_state {
    WAVE_READY,
    WAVE_SLEEPING, // until its next turn
    WAVE_AT_BARRIER,
    WAVE_AT_GWS,
    WAVE_HALTED,       // for a debugger, which never comes
    WAVE_LEFT_HANDLER, // until the trap gives it back the state that it had
    WAVE_ENDED,
    WAVE_FAULTED,
};

// What a wave in WAVE_AT_GWS waits for.
struct gws_wait {
    uint32_t resource, releases;
    bool takes_semaphore;
};

struct wave {
    uint32_t sgpr[SCALAR_REGISTERS]; // by operand number, so VCC, M0 and EXEC are here too
    uint64_t pc;                     // while an instruction executes, that of the next
    vector_register *vgpr;           // VECTOR_REGISTERS of them
    struct workgroup *group;
    enum wave_state state;
    uint32_t mode, trap_status;
    bool scc, is_in_handler;
    uint8_t sleep_units; // of its last s_sleep
    struct wave_place place;
    struct gws_wait gws;
};

struct workgroup {
    const struct shader_dispatch *dispatch;
    struct shader_core *core;         // only inside workgroup_run
    struct shader_observer *observer; // the same; NULL if there is none
    struct trap_timer *timer;         // NULL unless it is sampled
    unsigned wave_count, live_waves, waves_at_barrier, next_wave;
    uint32_t lds_size;
    bool faulted;
    struct shader_fault fault;
    // The mappings met since workgroup_run began. Only that long do they stay valid.
    struct memory_span spans[SPAN_CACHE_SIZE];
    unsigned span_count;
    struct wave waves[WORKGROUP_MAX_WAVES];
    _Alignas(64) uint8_t lds[LDS_MAX_SIZE];
    vector_register vgprs[WORKGROUP_MAX_WAVES]
                         [VECTOR_REGISTERS + 1]; // the odd one spreads waves over the cache
};

static inline uint64_t wave_pair(const struct wave *wave, unsigned index)
{
    uint64_t value;
    memcpy(&value, &wave->sgpr[index], sizeof value);
    return value;
}

static inline void wave_set_pair(struct wave *wave, unsigned index, uint64_t value)
{
    memcpy(&wave->sgpr[index], &value, sizeof value);
}

static inline uint64_t wave_exec(const struct wave *wave)
{
    return wave_pair(wave, EXEC);
}

// Lane 0 stands in when none is active.
static inline unsigned wave_first_lane(const struct wave *wave)
{
    return wave_exec(wave) ? __builtin_ctzll(wave_exec(wave)) : 0;
}

// Removes the lowest lane from a set that is not empty.
static inline unsigned take_lane(uint64_t *lanes)
{
    unsigned lane = __builtin_ctzll(*lanes);
    *lanes &= *lanes - 1;
    return lane;
}

// Executes up to `limit` instructions, while the wave is ready, and returns how many.
unsigned wave_run(struct wave *wave, uint64_t code_generation, unsigned limit);

// The STATUS register.
uint32_t wave_status(const struct wave *wave);

uint64_t wave_read_state(const struct wave *wave, unsigned number);

// Reads any operand but a vector register. Above a 32-bit operand there may be anything.
static inline uint64_t wave_read_scalar(const struct wave *wave, const struct operand *operand)
{
    if (operand->kind == OPERAND_SCALAR)
        return operand->dwords == 1 ? wave->sgpr[operand->index] : wave_pair(wave, operand->index);
    if (__builtin_expect(operand->kind == OPERAND_STATE, 0))
        return wave_read_state(wave, operand->index);
    return operand->constant;
}

// Stops the wave at the instruction that it is executing.
void wave_fault(struct wave *wave, enum shader_fault_kind kind, uint64_t address)
    __attribute__((cold));

// Faults as an illegal instruction: one that does not exist or is not implemented.
void wave_refuse(struct wave *wave, const struct instruction *instruction) __attribute__((cold));

void wave_do_nothing(struct wave *wave, const struct instruction *instruction);

// Orders this thread's memory accesses. It is all that the first-level caches need.
void wave_fence(struct wave *wave, const struct instruction *instruction);
void wave_write_back_l2(struct wave *wave, const struct instruction *instruction);
void wave_invalidate_l2(struct wave *wave, const struct instruction *instruction);
