// What instructions of every family ask of their wave.
#include "softgpu/shader/wave.h"

uint64_t wave_read_state(const struct wave *wave, unsigned number)
{
    const struct shader_dispatch *dispatch = wave->group->dispatch;
    switch (number) {
    case SRC_SHARED_BASE:
        return dispatch->shared_aperture;
    case SRC_SHARED_LIMIT:
        return dispatch->shared_aperture + APERTURE_SIZE - 1;
    case SRC_PRIVATE_BASE:
        return dispatch->private_aperture;
    case SRC_PRIVATE_LIMIT:
        return dispatch->private_aperture + APERTURE_SIZE - 1;
    case SRC_VCCZ:
        return wave_pair(wave, VCC) == 0;
    case SRC_EXECZ:
        return wave_exec(wave) == 0;
    case SRC_SCC:
        return wave->scc;
    default:
        return 0;
    }
}

void wave_fault(struct wave *wave, enum shader_fault_kind kind, uint64_t address)
{
    if (wave->state == WAVE_FAULTED)
        return;
    wave->state = WAVE_FAULTED;
    wave->group->faulted = true;
    wave->group->fault = (struct shader_fault){.kind = kind, .pc = wave->pc, .address = address};
}

void wave_refuse(struct wave *wave, const struct instruction *instruction)
{
    (void)instruction;
    wave_fault(wave, SHADER_FAULT_ILLEGAL_INSTRUCTION, 0);
}

void wave_do_nothing(struct wave *wave, const struct instruction *instruction)
{
    (void)wave;
    (void)instruction;
}

void wave_fence(struct wave *wave, const struct instruction *instruction)
{
    (void)wave;
    (void)instruction;
    __atomic_thread_fence(__ATOMIC_SEQ_CST);
}

void wave_write_back_l2(struct wave *wave, const struct instruction *instruction)
{
    const struct shader_bus *bus = wave->group->dispatch->bus;
    wave_fence(wave, instruction);
    if (bus->write_back_l2)
        bus->write_back_l2(bus->device);
}

void wave_invalidate_l2(struct wave *wave, const struct instruction *instruction)
{
    const struct shader_bus *bus = wave->group->dispatch->bus;
    wave_fence(wave, instruction);
    if (bus->invalidate_l2)
        bus->invalidate_l2(bus->device);
}
