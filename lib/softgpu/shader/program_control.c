// Branches, calls, barriers, messages, traps and the hardware registers.
#include "softgpu/shader/code_cache.h"

enum {
    HW_REG_MODE = 1,
    HW_REG_STATUS = 2,
    HW_REG_TRAPSTS = 3,
    HW_REG_HW_ID = 4,
    HW_REG_LDS_ALLOC = 6,
    HW_REG_SH_MEM_BASES = 15,
};

// Where the fields of those registers begin.
enum {
    STATUS_SCC = 0,
    STATUS_PRIV = 5,
    STATUS_TRAP_EN = 6,
    STATUS_EXECZ = 9,
    STATUS_VCCZ = 10,
    STATUS_IN_TG = 11,
    STATUS_HALT = 13,
    STATUS_VALID = 16,
    HW_ID_WAVE_ID = 0,
    HW_ID_SIMD_ID = 4,
    HW_ID_PIPE_ID = 6,
    HW_ID_CU_ID = 8,
    HW_ID_SE_ID = 13,
    HW_ID_TG_ID = 16,
    HW_ID_VM_ID = 20,
    HW_ID_QUEUE_ID = 24,
    HW_ID_ME_ID = 30,
    LDS_ALLOC_LDS_SIZE = 12,
    LDS_ALLOC_UNIT = 256, // bytes
};

enum {
    MSG_INTERRUPT = 1,
    MSG_GET_DOORBELL = 10,
    TRAP_ID_DEBUG_TRAP = 3,
    PC_BITS = 48,
};

static void jump(struct wave *wave, uint64_t address)
{
    wave->pc = address & low_bits(PC_BITS) & -sizeof(uint32_t);
}

static void branch(struct wave *wave, const struct instruction *instruction)
{
    wave->pc += (int64_t)instruction->immediate * (int64_t)sizeof(uint32_t);
}

#define CONDITIONAL_BRANCH(name, condition)                                    \
    static void name(struct wave *wave, const struct instruction *instruction) \
    {                                                                          \
        if (condition)                                                         \
            branch(wave, instruction);                                         \
    }
CONDITIONAL_BRANCH(branch_scc0, !wave->scc)
CONDITIONAL_BRANCH(branch_scc1, wave->scc)
CONDITIONAL_BRANCH(branch_vccz, !wave_pair(wave, VCC))
CONDITIONAL_BRANCH(branch_vccnz, wave_pair(wave, VCC))
CONDITIONAL_BRANCH(branch_execz, !wave_exec(wave))
CONDITIONAL_BRANCH(branch_execnz, wave_exec(wave))

static void get_pc(struct wave *wave, const struct instruction *instruction)
{
    wave_set_pair(wave, instruction->result.index, wave->pc);
}

static void set_pc(struct wave *wave, const struct instruction *instruction)
{
    jump(wave, wave_read_scalar(wave, &instruction->source[0]));
}

static void return_from_trap(struct wave *wave, const struct instruction *instruction)
{
    set_pc(wave, instruction);
    if (wave->is_in_handler)
        wave->state = WAVE_LEFT_HANDLER;
    wave->is_in_handler = false;
}

static void swap_pc(struct wave *wave, const struct instruction *instruction)
{
    uint64_t target = wave_read_scalar(wave, &instruction->source[0]);
    get_pc(wave, instruction);
    jump(wave, target);
}

static void call(struct wave *wave, const struct instruction *instruction)
{
    get_pc(wave, instruction);
    branch(wave, instruction);
}

static void end_program(struct wave *wave, const struct instruction *instruction)
{
    (void)instruction;
    wave->state = WAVE_ENDED;
}

static void wait_at_barrier(struct wave *wave, const struct instruction *instruction)
{
    (void)instruction;
    wave->state = WAVE_AT_BARRIER;
}

static void go_to_sleep(struct wave *wave, const struct instruction *instruction)
{
    wave->sleep_units = field(instruction->immediate, 6, 0);
    wave->state = WAVE_SLEEPING;
}

static void invalidate_code(struct wave *wave, const struct instruction *instruction)
{
    (void)instruction;
    code_cache_clear(wave->group->core);
}

static void send_message(struct wave *wave, const struct instruction *instruction)
{
    const struct shader_dispatch *dispatch = wave->group->dispatch;
    switch (field(instruction->immediate, 3, 0)) {
    case MSG_INTERRUPT:
        dispatch->bus->interrupt(dispatch->bus->device, wave->sgpr[M0]);
        break;
    case MSG_GET_DOORBELL:
        wave->sgpr[EXEC] = dispatch->doorbell_slot;
        break;
    default:
        wave_refuse(wave, instruction);
    }
}

// With no debugger attached, the runtime's handler ignores a debug trap and reports any other.
static void trap(struct wave *wave, const struct instruction *instruction)
{
    uint32_t id = field(instruction->immediate, 7, 0);
    if (id == TRAP_ID_DEBUG_TRAP)
        return;
    wave_fault(wave, SHADER_FAULT_TRAP, 0);
    wave->group->fault.trap_id = id;
}

uint32_t wave_status(const struct wave *wave)
{
    const struct workgroup *group = wave->group;
    return wave->scc << STATUS_SCC | wave->is_in_handler << STATUS_PRIV |
           group->dispatch->has_trap_handler << STATUS_TRAP_EN | !wave_exec(wave) << STATUS_EXECZ |
           !wave_pair(wave, VCC) << STATUS_VCCZ | (group->wave_count > 1) << STATUS_IN_TG |
           1 << STATUS_VALID;
}

// Nothing would ever resume a wave that the handler has halted.
static void set_status(struct wave *wave, uint32_t status)
{
    wave->scc = bit(status, STATUS_SCC);
    if (wave->is_in_handler && bit(status, STATUS_HALT))
        wave_fault(wave, SHADER_FAULT_TRAP, 0);
}

static uint32_t hardware_id(const struct wave *wave)
{
    const struct shader_dispatch *dispatch = wave->group->dispatch;
    const struct wave_place *place = &wave->place;
    return place->slot << HW_ID_WAVE_ID | place->simd << HW_ID_SIMD_ID |
           place->compute_unit << HW_ID_CU_ID | place->shader_engine << HW_ID_SE_ID |
           place->group_slot << HW_ID_TG_ID | dispatch->vmid << HW_ID_VM_ID |
           dispatch->pipe << HW_ID_PIPE_ID | dispatch->hardware_queue << HW_ID_QUEUE_ID |
           (uint32_t)dispatch->micro_engine << HW_ID_ME_ID;
}

static uint32_t read_hardware_register(const struct wave *wave, unsigned id)
{
    const struct workgroup *group = wave->group;
    switch (id) {
    case HW_REG_MODE:
        return wave->mode;
    case HW_REG_STATUS:
        return wave_status(wave);
    case HW_REG_TRAPSTS:
        return wave->trap_status;
    case HW_REG_HW_ID:
        return hardware_id(wave);
    case HW_REG_LDS_ALLOC:
        return group->lds_size / LDS_ALLOC_UNIT << LDS_ALLOC_LDS_SIZE;
    case HW_REG_SH_MEM_BASES:
        return join_halves(field(group->dispatch->private_aperture, 63, 48),
                           field(group->dispatch->shared_aperture, 63, 48));
    default:
        return 0;
    }
}

// The bits of a hardware register that simm16 names.
struct register_field {
    unsigned id, offset;
    uint32_t mask;
};

static struct register_field register_field(const struct instruction *instruction)
{
    unsigned offset = field(instruction->immediate, 10, 6);
    return (struct register_field){field(instruction->immediate, 5, 0), offset,
                                   low_bits(field(instruction->immediate, 15, 11) + 1) << offset};
}

static void get_register(struct wave *wave, const struct instruction *instruction)
{
    struct register_field bits = register_field(instruction);
    wave->sgpr[instruction->result.index] =
        (read_hardware_register(wave, bits.id) & bits.mask) >> bits.offset;
}

static void set_register(struct wave *wave, const struct instruction *instruction)
{
    struct register_field bits = register_field(instruction);
    uint32_t value = (read_hardware_register(wave, bits.id) & ~bits.mask) |
                     (wave_read_scalar(wave, &instruction->source[0]) << bits.offset & bits.mask);
    if (bits.id == HW_REG_MODE)
        wave->mode = value;
    else if (bits.id == HW_REG_TRAPSTS)
        wave->trap_status = value;
    else if (bits.id == HW_REG_STATUS)
        set_status(wave, value);
}

// M0 holds the index in bits 7:0, and in bits 15:12 the operands that it applies to.
static void set_gpr_index(struct wave *wave, const struct instruction *instruction)
{
    wave->sgpr[M0] =
        (wave->sgpr[M0] & ~0xffU) | field(wave_read_scalar(wave, &instruction->source[0]), 7, 0);
}

static void set_gpr_index_mode(struct wave *wave, const struct instruction *instruction)
{
    wave->sgpr[M0] = (wave->sgpr[M0] & ~0xf000U) | field(instruction->immediate, 3, 0) << 12;
}

static void start_gpr_indexing(struct wave *wave, const struct instruction *instruction)
{
    set_gpr_index(wave, instruction);
    set_gpr_index_mode(wave, instruction);
    wave->mode |= MODE_GPR_IDX_EN;
}

static void stop_gpr_indexing(struct wave *wave, const struct instruction *instruction)
{
    (void)instruction;
    wave->mode &= ~MODE_GPR_IDX_EN;
}

static void send_message_and_halt(struct wave *wave, const struct instruction *instruction)
{
    send_message(wave, instruction);
    if (wave->state == WAVE_READY)
        wave->state = WAVE_HALTED;
}

// Every instruction finishes before the next begins, so there is nothing to wait for. No debugger
// is ever attached, so the branches on one are never taken.
const struct opcode program_control_opcodes[] = {
    {"s_nop", SOPP, 0, .execute = wave_do_nothing},
    {"s_endpgm", SOPP, 1, .flags = JUMPS, end_program},
    {"s_branch", SOPP, 2, .flags = JUMPS, branch},
    {"s_wakeup", SOPP, 3, .execute = wave_do_nothing},
    {"s_cbranch_scc0", SOPP, 4, .flags = JUMPS, branch_scc0},
    {"s_cbranch_scc1", SOPP, 5, .flags = JUMPS, branch_scc1},
    {"s_cbranch_vccz", SOPP, 6, .flags = JUMPS, branch_vccz},
    {"s_cbranch_vccnz", SOPP, 7, .flags = JUMPS, branch_vccnz},
    {"s_cbranch_execz", SOPP, 8, .flags = JUMPS, branch_execz},
    {"s_cbranch_execnz", SOPP, 9, .flags = JUMPS, branch_execnz},
    {"s_barrier", SOPP, 10, .flags = JUMPS, wait_at_barrier},
    {"s_waitcnt", SOPP, 12, .execute = wave_do_nothing},
    {"s_sleep", SOPP, 14, .flags = JUMPS, go_to_sleep},
    {"s_setprio", SOPP, 15, .execute = wave_do_nothing},
    {"s_sendmsg", SOPP, 16, .execute = send_message},
    {"s_sendmsghalt", SOPP, 17, .flags = JUMPS, send_message_and_halt},
    {"s_trap", SOPP, 18, .flags = JUMPS, trap},
    {"s_icache_inv", SOPP, 19, .flags = JUMPS, invalidate_code},
    {"s_incperflevel", SOPP, 20, .execute = wave_do_nothing},
    {"s_decperflevel", SOPP, 21, .execute = wave_do_nothing},
    {"s_ttracedata", SOPP, 22, .execute = wave_do_nothing},
    {"s_cbranch_cdbgsys", SOPP, 23, .execute = wave_do_nothing},
    {"s_cbranch_cdbguser", SOPP, 24, .execute = wave_do_nothing},
    {"s_cbranch_cdbgsys_or_user", SOPP, 25, .execute = wave_do_nothing},
    {"s_cbranch_cdbgsys_and_user", SOPP, 26, .execute = wave_do_nothing},
    {"s_endpgm_saved", SOPP, 27, .flags = JUMPS, end_program},
    {"s_set_gpr_idx_off", SOPP, 28, .execute = stop_gpr_indexing},
    {"s_set_gpr_idx_mode", SOPP, 29, .execute = set_gpr_index_mode},
    {"s_endpgm_ordered_ps_done", SOPP, 30, .flags = JUMPS, end_program},
    {"s_set_gpr_idx_on", SOPC, 17, NONE, {U32}, .execute = start_gpr_indexing},
    {"s_set_gpr_idx_idx", SOP1, 50, NONE, {U32}, .execute = set_gpr_index},
    {"s_getpc_b64", SOP1, 28, U64, .execute = get_pc},
    {"s_setpc_b64", SOP1, 29, NONE, {U64}, JUMPS, .execute = set_pc},
    {"s_swappc_b64", SOP1, 30, U64, {U64}, JUMPS, .execute = swap_pc},
    {"s_rfe_b64", SOP1, 31, NONE, {U64}, JUMPS, .execute = return_from_trap},
    {"s_getreg_b32", SOPK, 17, U32, .execute = get_register},
    {"s_setreg_b32", SOPK, 18, NONE, {U32}, .execute = set_register},
    {"s_setreg_imm32_b32", SOPK, 20, NONE, {U32}, LITERAL_LAST, .execute = set_register},
    {"s_call_b64", SOPK, 21, U64, .flags = JUMPS, call},
    {0},
};
