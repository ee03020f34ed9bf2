// Sorting instructions into the types that a trace tells apart.
#include "softgpu/trace/steps.h"

#include "softgpu/perf/valu_class.h"

enum {
    DESCRIPTOR_ENTRY_OFFSET = 16,
    DESCRIPTOR_RSRC3 = 44, // the other two follow it
    QUADS_PER_SLEEP_UNIT = 16,
};

// The numbers of instructions in the SOPP encoding.
enum {
    S_NOP = 0,
    S_ENDPGM = 1,
    S_BRANCH = 2,
    S_CBRANCH_SCC0 = 4,
    S_CBRANCH_EXECNZ = 9,
    S_BARRIER = 10,
    S_WAITCNT = 12,
    S_SLEEP = 14,
    S_SETPRIO = 15,
    S_SENDMSG = 16,
    S_TRAP = 18,
    S_ICACHE_INV = 19,
    S_TTRACEDATA = 22,
    S_CBRANCH_CDBGSYS = 23,
    S_CBRANCH_CDBGSYS_AND_USER = 26,
    S_ENDPGM_SAVED = 27,
    S_ENDPGM_ORDERED_PS_DONE = 30,
};

struct program program_of(const struct shader_dispatch *dispatch)
{
    int64_t entry_offset;
    uint32_t rsrc[3];
    memcpy(&entry_offset, dispatch->descriptor + DESCRIPTOR_ENTRY_OFFSET, sizeof entry_offset);
    memcpy(rsrc, dispatch->descriptor + DESCRIPTOR_RSRC3, sizeof rsrc);
    const uint32_t *size = dispatch->workgroup_size;
    return (struct program){.entry = dispatch->kernel_object + entry_offset,
                            .kernarg_address = dispatch->kernarg_address,
                            .workgroup_size = {size[0], size[1], size[2]},
                            .rsrc1 = rsrc[1],
                            .rsrc2 = rsrc[2],
                            .rsrc3 = rsrc[0],
                            .pipe = dispatch->pipe};
}

static union step step_of(unsigned type, enum unit_quantity class, unsigned operand)
{
    return (union step){.type = type, .class = class, .operand = operand};
}

struct workgroup_log *log_create(const struct workgroup *group, bool is_new)
{
    struct workgroup_log *log = calloc(1, sizeof *log + group->wave_count * sizeof *log->waves);
    if (!log)
        return NULL;
    log->program = program_of(group->dispatch);
    log->lds_bytes = group->lds_size;
    log->began_unseen = !is_new;
    log->wave_count = group->wave_count;
    bool is_whole = true;
    for (unsigned i = 0; i < log->wave_count; i++) {
        const struct wave *wave = &group->waves[i];
        log->waves[i] = (struct wave_log){.place = wave->place,
                                          .lanes = __builtin_popcountll(wave_exec(wave)),
                                          .is_absent = wave->state == WAVE_ENDED};
        if (wave->state == WAVE_AT_BARRIER)
            is_whole &=
                array_append(&log->waves[i].fresh, step_of(STEP_BARRIER, CU_INSTRUCTIONS, 0));
    }
    if (is_whole)
        return log;
    log_free_if_unused(log);
    return NULL;
}

void log_free_if_unused(struct workgroup_log *log)
{
    if (log->is_with_host || log->is_with_replay)
        return;
    for (unsigned i = 0; i < log->wave_count; i++) {
        array_free(&log->waves[i].fresh);
        array_free(&log->waves[i].steps);
    }
    free(log);
}

static bool hand_over_wave(struct wave_log *wave)
{
    step_list *steps = &wave->steps;
    size_t left = steps->count - wave->next;
    if (!left) {
        array_free(steps);
        *steps = wave->fresh;
        wave->fresh = (step_list){0};
        wave->next = 0;
        return true;
    }
    if (wave->next >= left) {
        memmove(steps->items, steps->items + wave->next, left * sizeof *steps->items);
        steps->count = left;
        wave->next = 0;
    }
    if (!array_reserve(steps, steps->count + wave->fresh.count))
        return false;
    for (size_t i = 0; i < wave->fresh.count; i++)
        steps->items[steps->count++] = wave->fresh.items[i];
    wave->fresh.count = 0;
    return true;
}

bool log_hand_over(struct workgroup_log *log, const struct workgroup *group, size_t *backlog)
{
    for (unsigned i = 0; i < log->wave_count; i++) {
        size_t count = log->waves[i].fresh.count;
        if (!hand_over_wave(&log->waves[i]))
            return false;
        *backlog += count;
        log->waves[i].has_ended = group->waves[i].state == WAVE_ENDED;
    }
    return true;
}

static union step sopp_step(const struct instruction *instruction, bool has_jumped)
{
    switch (instruction->opcode->number) {
    case S_ENDPGM:
    case S_ENDPGM_SAVED:
    case S_ENDPGM_ORDERED_PS_DONE:
        return step_of(INST_MESSAGE, CU_INSTRUCTIONS, 0);
    case S_BRANCH:
        return step_of(INST_JUMP, CU_BRANCH, 0);
    case S_CBRANCH_SCC0 ... S_CBRANCH_EXECNZ:
    case S_CBRANCH_CDBGSYS ... S_CBRANCH_CDBGSYS_AND_USER:
        return step_of(has_jumped ? INST_JUMP : INST_NEXT, CU_BRANCH, 0);
    case S_BARRIER:
        return step_of(STEP_BARRIER, CU_INSTRUCTIONS, 0);
    case S_WAITCNT:
        return step_of(STEP_WAITCNT, CU_INSTRUCTIONS, instruction->immediate);
    case S_NOP:
        return step_of(STEP_PAUSE, CU_INSTRUCTIONS, field(instruction->immediate, 3, 0));
    case S_SLEEP:
        return step_of(STEP_PAUSE, CU_INSTRUCTIONS,
                       field(instruction->immediate, 6, 0) * QUADS_PER_SLEEP_UNIT);
    case S_SENDMSG:
        return step_of(STEP_PAUSE, CU_SENDMSG, 0);
    case S_SETPRIO:
    case S_TRAP:
    case S_ICACHE_INV:
        return step_of(STEP_PAUSE, CU_INSTRUCTIONS, 0);
    case S_TTRACEDATA:
        return step_of(STEP_USERDATA, CU_INSTRUCTIONS, 0);
    default:
        return step_of(INST_SALU_32, CU_INSTRUCTIONS, 0);
    }
}

// An atomic operation is a read if it returns a value.
static bool only_writes(const struct instruction *instruction)
{
    const struct opcode *opcode = instruction->opcode;
    return opcode->atomic ? instruction->result.kind == OPERAND_ABSENT
                          : opcode->size && opcode->result == NONE;
}

static union step classify(const struct instruction *instruction, bool has_jumped)
{
    const struct opcode *opcode = instruction->opcode;
    if (is_matrix(opcode))
        return (union step){.type = INST_VALU_MAI,
                            .class = valu_class(opcode),
                            .matrix = {opcode->matrix.cycles, mops_of(opcode)}};
    bool is_long = instruction->size > sizeof(uint32_t);
    switch (opcode->encoding) {
    case SOPP:
        return sopp_step(instruction, has_jumped);
    case SOP2:
    case SOPK:
    case SOP1:
    case SOPC:
        return step_of(opcode->flags & JUMPS ? INST_PC_WRITE
                       : is_long             ? INST_SALU_64
                                             : INST_SALU_32,
                       CU_SALU, 0);
    case SMEM:
        return step_of(only_writes(instruction) ? INST_SMEM_WRITE : INST_SMEM_READ, CU_SMEM, 0);
    case DS:
        return step_of(INST_LDS, instruction->memory.gds ? CU_GDS : CU_DS, 0);
    case FLAT:
    case GLOBAL:
    case SCRATCH:
        return step_of(only_writes(instruction) ? INST_FLAT_WRITE : INST_FLAT_READ, CU_FLAT,
                       opcode->encoding == FLAT ? STEP_MAY_REACH_LDS : 0);
    case MUBUF:
    case MTBUF:
    case MIMG:
        return step_of(only_writes(instruction) ? INST_VMEM_WRITE : INST_VMEM_READ, CU_BUFFER, 0);
    default:
        return step_of(is_long ? INST_VALU_64 : INST_VALU_32, valu_class(opcode), 0);
    }
}

static void issue(struct shader_observer *observer, const struct wave *wave,
                  const struct instruction *instruction)
{
    struct step_recorder *self = (struct step_recorder *)observer;
    self->instruction = instruction;
    self->next_pc = wave->pc + instruction->size;
    if (observer->inner)
        observer->inner->issue(observer->inner, wave, instruction);
}

static void access_memory(struct shader_observer *observer, const struct wave *wave,
                          const struct memory_access *access)
{
    if (observer->inner)
        observer->inner->access(observer->inner, wave, access);
}

static void retire(struct shader_observer *observer, const struct wave *wave)
{
    struct step_recorder *self = (struct step_recorder *)observer;
    if (observer->inner)
        observer->inner->retire(observer->inner, wave);
    step_list *steps = &self->log->waves[wave - wave->group->waves].fresh;
    union step step = classify(self->instruction, wave->pc != self->next_pc);
    bool is_kept = array_append(steps, step);
    if (step.type == STEP_USERDATA)
        is_kept &= array_append(steps, (union step){.data = wave->sgpr[M0]});
    if (step.type == INST_PC_WRITE)
        is_kept &= array_append(steps, (union step){.data = wave->pc}) &&
                   array_append(steps, (union step){.data = wave->pc >> 32});
    self->is_incomplete |= !is_kept;
}

void step_recorder_begin(struct step_recorder *recorder, struct workgroup_log *log)
{
    *recorder =
        (struct step_recorder){.observer = {issue, access_memory, retire, NULL}, .log = log};
}
