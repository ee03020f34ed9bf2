// Starts the waves of a workgroup as the kernel ABI requires, and runs them in turn.
#include "softgpu/shader/code_cache.h"
#include "softgpu/shader/global_wave_sync.h"
#include "softgpu/shader/host_trap.h"
#include "softgpu/shader/observer.h"

#include <fenv.h>
#include <stdio.h>
#include <sys/mman.h>

#ifdef __x86_64__
#include <xmmintrin.h>
#endif

enum {
    // How long a wave runs before the next has a turn, which bounds a spin on another wave.
    TURN_INSTRUCTIONS = 2048,
    MAX_INITIAL_SGPRS = 36, // 31 user registers, three ids, the group's size and the scratch offset
    WORK_ITEM_ID_BITS = 10,
};

struct kernel_descriptor {
    uint32_t group_segment_size, private_segment_size, kernarg_size, reserved0;
    int64_t entry_offset;
    uint32_t reserved1[5];
    uint32_t compute_pgm_rsrc3, compute_pgm_rsrc1, compute_pgm_rsrc2;
    uint16_t code_properties, reserved2[3];
};

// Bits of code_properties, in the order that their registers are filled.
enum {
    ENABLE_SGPR_PRIVATE_SEGMENT_BUFFER,
    ENABLE_SGPR_DISPATCH_PTR,
    ENABLE_SGPR_QUEUE_PTR,
    ENABLE_SGPR_KERNARG_SEGMENT_PTR,
    ENABLE_SGPR_DISPATCH_ID,
    ENABLE_SGPR_FLAT_SCRATCH_INIT,
    ENABLE_SGPR_PRIVATE_SEGMENT_SIZE,
};

enum {
    RSRC1_ENABLE_DX10_CLAMP = 21,
    RSRC1_ENABLE_IEEE_MODE = 23,
    RSRC1_FP16_OVFL = 26,
    RSRC2_ENABLE_PRIVATE_SEGMENT = 0,
    RSRC2_ENABLE_SGPR_WORKGROUP_ID_X = 7,
    RSRC2_ENABLE_SGPR_WORKGROUP_INFO = 10,
    WORKGROUP_INFO_FIRST_WAVE = 31,
};

struct workgroup *workgroup_create(void)
{
    // Few kernels use more than a small part of the registers, and the rest is never touched.
    void *group = mmap(NULL, sizeof(struct workgroup), PROT_READ | PROT_WRITE,
                       MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (group == MAP_FAILED)
        return NULL;
    madvise(group, sizeof(struct workgroup), MADV_NOHUGEPAGE);
    return group;
}

void workgroup_destroy(struct workgroup *group)
{
    if (group)
        munmap(group, sizeof *group);
}

// The last group in a dimension may be partial. Returns the number of work-items.
static unsigned measure_group(const struct shader_dispatch *dispatch, const uint32_t id[3],
                              uint32_t size[3])
{
    enum {
        MAX_WORK_ITEMS = WORKGROUP_MAX_WAVES * WAVE_LANES
    };
    uint64_t items = 1;
    for (unsigned axis = 0; axis < 3; axis++) {
        uint32_t whole = dispatch->workgroup_size[axis];
        uint32_t left = dispatch->grid_size[axis] - id[axis] * whole;
        size[axis] = left < whole ? left : whole;
        items = items * size[axis] < MAX_WORK_ITEMS ? items * size[axis] : MAX_WORK_ITEMS;
    }
    return items;
}

unsigned workgroup_work_items(const struct shader_dispatch *dispatch, const uint32_t id[3])
{
    uint32_t size[3];
    return measure_group(dispatch, id, size);
}

unsigned workgroup_wave_count(const struct shader_dispatch *dispatch, const uint32_t id[3])
{
    return (workgroup_work_items(dispatch, id) + WAVE_LANES - 1) / WAVE_LANES;
}

// Fills the scalar registers that all waves of the group share, and returns their number.
static unsigned shared_sgprs(const struct shader_dispatch *dispatch,
                             const struct kernel_descriptor *kernel, const uint32_t id[3],
                             uint32_t sgpr[MAX_INITIAL_SGPRS])
{
    const uint64_t pairs[] = {
        [ENABLE_SGPR_DISPATCH_PTR] = dispatch->packet_address,
        [ENABLE_SGPR_QUEUE_PTR] = dispatch->queue_address,
        [ENABLE_SGPR_KERNARG_SEGMENT_PTR] = dispatch->kernarg_address,
        [ENABLE_SGPR_DISPATCH_ID] = dispatch->dispatch_id,
        [ENABLE_SGPR_FLAT_SCRATCH_INIT] = dispatch->scratch_base,
    };
    unsigned count = 0;
    if (bit(kernel->code_properties, ENABLE_SGPR_PRIVATE_SEGMENT_BUFFER))
        for (; count < 4; count++)
            sgpr[count] = dispatch->scratch_descriptor[count];
    for (unsigned i = ENABLE_SGPR_DISPATCH_PTR; i <= ENABLE_SGPR_FLAT_SCRATCH_INIT; i++) {
        if (bit(kernel->code_properties, i)) {
            sgpr[count++] = pairs[i];
            sgpr[count++] = pairs[i] >> 32;
        }
    }
    if (bit(kernel->code_properties, ENABLE_SGPR_PRIVATE_SEGMENT_SIZE))
        sgpr[count] = (dispatch->private_segment_size + 3) & ~3U;

    count = field(kernel->compute_pgm_rsrc2, 5, 1); // USER_SGPR_COUNT
    for (unsigned axis = 0; axis < 3; axis++)
        if (bit(kernel->compute_pgm_rsrc2, RSRC2_ENABLE_SGPR_WORKGROUP_ID_X + axis))
            sgpr[count++] = id[axis];
    return count;
}

static uint32_t initial_mode(uint32_t rsrc1)
{
    return field(rsrc1, 19, 12) | (bit(rsrc1, RSRC1_ENABLE_DX10_CLAMP) ? MODE_DX10_CLAMP : 0) |
           (bit(rsrc1, RSRC1_ENABLE_IEEE_MODE) ? MODE_IEEE : 0) |
           (bit(rsrc1, RSRC1_FP16_OVFL) ? MODE_FP16_OVFL : 0);
}

// Packs x, and y and z if the kernel asks for them, into v0.
static void set_work_item_ids(struct workgroup *group, const uint32_t size[3], uint32_t rsrc2)
{
    uint32_t wanted = low_bits(WORK_ITEM_ID_BITS * (field(rsrc2, 12, 11) + 1));
    uint32_t x = 0, y = 0, z = 0;
    for (unsigned index = 0; index < group->wave_count; index++) {
        uint32_t *v0 = group->waves[index].vgpr[0];
        if (size[1] == 1 && size[2] == 1) {
            for (unsigned lane = 0; lane < WAVE_LANES; lane++)
                v0[lane] = index * WAVE_LANES + lane;
            continue;
        }
        for (unsigned lane = 0; lane < WAVE_LANES; lane++) {
            v0[lane] = (x | y << WORK_ITEM_ID_BITS | z << 2 * WORK_ITEM_ID_BITS) & wanted;
            if (++x < size[0])
                continue;
            x = 0;
            if (++y == size[1]) {
                y = 0;
                z++;
            }
        }
    }
}

bool workgroup_start(struct workgroup *group, const struct shader_dispatch *dispatch,
                     const uint32_t id[3], const struct wave_place *places)
{
    struct kernel_descriptor kernel;
    _Static_assert(sizeof kernel == sizeof dispatch->descriptor, "the descriptor's layout");
    memcpy(&kernel, dispatch->descriptor, sizeof kernel);
    uint32_t size[3], sgpr[MAX_INITIAL_SGPRS] = {0};
    unsigned items = measure_group(dispatch, id, size);
    unsigned shared_count = shared_sgprs(dispatch, &kernel, id, sgpr);

    group->dispatch = dispatch;
    group->wave_count = group->live_waves = (items + WAVE_LANES - 1) / WAVE_LANES;
    group->waves_at_barrier = group->next_wave = 0;
    group->faulted = false;
    group->timer = NULL;
    group->lds_size = dispatch->group_segment_size < LDS_MAX_SIZE
                          ? (dispatch->group_segment_size + LDS_GRANULE - 1) & -LDS_GRANULE
                          : LDS_MAX_SIZE;

    // Other registers and the LDS keep what the last workgroup left, as they do in hardware.
    for (unsigned index = 0; index < group->wave_count; index++) {
        struct wave *wave = &group->waves[index];
        wave->group = group;
        wave->vgpr = group->vgprs[index];
        wave->place = places[index];
        wave->state = WAVE_READY;
        wave->pc = (dispatch->kernel_object + kernel.entry_offset) & -sizeof(uint32_t);
        wave->mode = initial_mode(kernel.compute_pgm_rsrc1);
        wave->trap_status = 0;
        wave->scc = wave->is_in_handler = false;
        wave_set_pair(wave, EXEC, low_bits(items - index * WAVE_LANES));

        memcpy(wave->sgpr, sgpr, sizeof sgpr);
        unsigned count = shared_count;
        if (bit(kernel.compute_pgm_rsrc2, RSRC2_ENABLE_SGPR_WORKGROUP_INFO))
            wave->sgpr[count++] =
                (uint32_t)(index == 0) << WORKGROUP_INFO_FIRST_WAVE | group->wave_count;
        if (bit(kernel.compute_pgm_rsrc2, RSRC2_ENABLE_PRIVATE_SEGMENT))
            wave->sgpr[count] = wave->place.scratch_offset;
        wave->sgpr[TTMP_PACKET_INDEX] = dispatch->ring_index;
        memcpy(&wave->sgpr[TTMP_WORKGROUP_ID], id, 3 * sizeof *id);
        wave->sgpr[TTMP_WAVE_IN_GROUP] = index;
    }
    set_work_item_ids(group, size, kernel.compute_pgm_rsrc2);
    return true;
}

static void describe_fault(struct wave *wave, const struct instruction *instruction)
{
    struct shader_fault *fault = &wave->group->fault;
    fault->pc = wave->pc -= instruction->size;
    instruction_describe(instruction, fault->instruction, sizeof fault->instruction);
    if (fault->kind == SHADER_FAULT_ILLEGAL_INSTRUCTION && instruction->opcode) {
        size_t length = strlen(fault->instruction);
        snprintf(fault->instruction + length, sizeof fault->instruction - length,
                 " (not implemented)");
    }
}

// Executes up to `limit` instructions and returns how many. Every instruction passes through here.
// It is inlined twice, so that the copy for no observer has no trace of one.
static inline __attribute__((always_inline)) unsigned run_wave(struct wave *wave,
                                                               uint64_t code_generation,
                                                               unsigned limit,
                                                               struct shader_observer *observer)
{
    unsigned executed = 0;
    while (executed < limit && wave->state == WAVE_READY) {
        const struct code_block *block = code_cache_fetch(wave, code_generation);
        if (!block) {
            snprintf(wave->group->fault.instruction, sizeof wave->group->fault.instruction,
                     "instruction fetch");
            break;
        }
        const struct instruction *first = block->instructions, *next = first;
        const struct instruction *end =
            first + (block->count < limit - executed ? block->count : limit - executed);
        do {
            if (observer)
                observer->issue(observer, wave, next);
            wave->pc += next->size;
            next->execute(wave, next);
            if (observer && wave->state != WAVE_FAULTED)
                observer->retire(observer, wave);
        } while (++next != end && wave->state == WAVE_READY);
        executed += next - first;
        if (wave->state == WAVE_FAULTED)
            describe_fault(wave, next - 1);
    }
    return executed;
}

unsigned wave_run(struct wave *wave, uint64_t code_generation, unsigned limit)
{
    return is_observed(wave) ? run_wave(wave, code_generation, limit, wave->group->observer)
                             : run_wave(wave, code_generation, limit, NULL);
}

// Waves that have ended do not hold a barrier up.
static bool release_barrier(struct workgroup *group)
{
    if (group->waves_at_barrier == 0 || group->waves_at_barrier < group->live_waves)
        return false;
    for (unsigned index = 0; index < group->wave_count; index++)
        if (group->waves[index].state == WAVE_AT_BARRIER)
            group->waves[index].state = WAVE_READY;
    group->waves_at_barrier = 0;
    return true;
}

static enum workgroup_state run_waves(struct workgroup *group, int64_t *budget)
{
    const struct shader_bus *bus = group->dispatch->bus;
    uint64_t code_generation = bus->code_generation(bus->device);
    // Turns in a row after which the wave could not go on. A whole round of them is a wait.
    unsigned idle_turns = 0;
    while (!group->faulted && group->live_waves) {
        if (idle_turns == group->wave_count)
            return WORKGROUP_WAITING;
        if (*budget <= 0)
            return WORKGROUP_RUNNING;
        struct wave *wave = &group->waves[group->next_wave];
        if (++group->next_wave == group->wave_count)
            group->next_wave = 0;
        idle_turns++;

        if (wave->state == WAVE_SLEEPING ||
            (wave->state == WAVE_AT_GWS && global_wave_sync_poll(wave)))
            wave->state = WAVE_READY;
        if (wave->state != WAVE_READY)
            continue;
        unsigned limit = *budget < TURN_INSTRUCTIONS ? *budget : TURN_INSTRUCTIONS;
        *budget -= group->timer ? wave_run_with_traps(wave, code_generation, limit)
                                : wave_run(wave, code_generation, limit);
        group->live_waves -= wave->state == WAVE_ENDED;
        group->waves_at_barrier += wave->state == WAVE_AT_BARRIER;
        if (release_barrier(group) || wave->state == WAVE_READY)
            idle_turns = 0;
    }
    return group->faulted ? WORKGROUP_FAULTED : WORKGROUP_DONE;
}

enum workgroup_state workgroup_run(struct workgroup *group, struct shader_core *core,
                                   int64_t *budget)
{
    return workgroup_run_observed(group, core, budget, NULL);
}

enum workgroup_state workgroup_run_observed(struct workgroup *group, struct shader_core *core,
                                            int64_t *budget, struct shader_observer *observer)
{
    group->core = core;
    group->observer = observer;
    group->span_count = 0;
    // A thread inherits its floating-point settings from the program, which may have changed them.
#ifdef __x86_64__
    unsigned inherited = _mm_getcsr();
    bool is_default = (inherited & ~_MM_EXCEPT_MASK) == _MM_MASK_MASK;
    if (!is_default)
        _mm_setcsr(_MM_MASK_MASK);
    enum workgroup_state state = run_waves(group, budget);
    if (!is_default)
        _mm_setcsr(inherited);
#else
    fenv_t inherited;
    fegetenv(&inherited);
    fesetenv(FE_DFL_ENV);
    enum workgroup_state state = run_waves(group, budget);
    fesetenv(&inherited);
#endif
    return state;
}

const struct shader_fault *workgroup_fault(const struct workgroup *group)
{
    return &group->fault;
}
