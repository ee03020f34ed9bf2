// The encoding of each PM4 command that programs counters or a thread trace.
#include "softgpu/aqlprofile/commands.h"

#include "softgpu/device/pm4_format.h"

#include <string.h>
#include <sys/param.h>

enum {
    EVENT_INDEX_PARTIAL_FLUSH = 4 << 8,
    COPY_DESTINATION_SHIFT = 8,
    COPY_SOURCE_STREAMS = 1 << 13,
    COPY_DESTINATION_STREAMS = 1 << 25,
    WAIT_UNTIL_NOT_EQUAL = 4,
    WAIT_POLL_INTERVAL = 4,
    COHER_GRANULE = 256, // bytes
    COHER_POLL_INTERVAL = 0x10,
    INDIRECT_BUFFER_VALID = 1 << 23,
    VENDOR_PM4_INDIRECT_BUFFER = 1,
    PACKET_DWORDS_AFTER_JUMP = 10,
};

static uint32_t header(enum pm4_opcode opcode, size_t operand_count)
{
    return (uint32_t)PM4_TYPE_3 << 30 | (operand_count - 1) << 16 | opcode << 8;
}

static void append(struct commands *commands, enum pm4_opcode opcode, const uint32_t *operands,
                   size_t count)
{
    commands->is_incomplete |= !array_append(&commands->dwords, header(opcode, count));
    for (size_t i = 0; i < count; i++)
        commands->is_incomplete |= !array_append(&commands->dwords, operands[i]);
}

void commands_set_register(struct commands *commands, uint32_t address, uint32_t value)
{
    bool is_uconfig = address >= UCONFIG_REGISTERS;
    const uint32_t operands[] = {address - (is_uconfig ? UCONFIG_REGISTERS : SH_REGISTERS), value};
    append(commands, is_uconfig ? IT_SET_UCONFIG_REG : IT_SET_SH_REG, operands, COUNT_OF(operands));
}

void commands_copy_register(struct commands *commands, uint32_t address, const uint32_t *to)
{
    const uint32_t operands[] = {SELECT_REGISTER | DESTINATION_MEMORY << COPY_DESTINATION_SHIFT |
                                     COPY_SOURCE_STREAMS | COPY_DESTINATION_STREAMS,
                                 address, 0, (uintptr_t)to, (uintptr_t)to >> 32};
    append(commands, IT_COPY_DATA, operands, COUNT_OF(operands));
}

void commands_copy_to_register(struct commands *commands, unsigned select, uint64_t source,
                               uint32_t address)
{
    const uint32_t operands[] = {select | SELECT_REGISTER << COPY_DESTINATION_SHIFT, source,
                                 source >> 32, address, 0};
    append(commands, IT_COPY_DATA, operands, COUNT_OF(operands));
}

void commands_store_clock(struct commands *commands, const uint64_t *to)
{
    const uint32_t operands[] = {SOURCE_GPU_CLOCK | DESTINATION_MEMORY << COPY_DESTINATION_SHIFT |
                                     COPY_DATA_64_BITS,
                                 0, 0, (uintptr_t)to, (uintptr_t)to >> 32};
    append(commands, IT_COPY_DATA, operands, COUNT_OF(operands));
}

void commands_wait_while_register_is(struct commands *commands, uint32_t address, uint32_t mask,
                                     uint32_t value)
{
    const uint32_t operands[] = {WAIT_UNTIL_NOT_EQUAL, address, 0, value, mask, WAIT_POLL_INTERVAL};
    append(commands, IT_WAIT_REG_MEM, operands, COUNT_OF(operands));
}

void commands_wait_for_idle(struct commands *commands)
{
    const uint32_t event = EVENT_CS_PARTIAL_FLUSH | EVENT_INDEX_PARTIAL_FLUSH;
    append(commands, IT_EVENT_WRITE, &event, 1);
}

void commands_flush_caches(struct commands *commands, const void *memory, size_t size)
{
    uint64_t first = (uintptr_t)memory / COHER_GRANULE;
    uint64_t count = howmany((uintptr_t)memory + size, COHER_GRANULE) - first;
    const uint32_t operands[] = {COHER_TC_WB_ACTION | COHER_TCL1_ACTION | COHER_TC_ACTION |
                                     COHER_SH_KCACHE_ACTION | COHER_SH_ICACHE_ACTION,
                                 count,
                                 count >> 32,
                                 first,
                                 first >> 32,
                                 COHER_POLL_INTERVAL};
    append(commands, IT_ACQUIRE_MEM, operands, COUNT_OF(operands));
}

void packet_jump_to(struct pm4_packet *packet, const uint32_t *dwords, size_t count)
{
    const uint32_t jump[] = {header(IT_INDIRECT_BUFFER, 3), (uintptr_t)dwords,
                             (uintptr_t)dwords >> 32, count | INDIRECT_BUFFER_VALID};
    packet->format = VENDOR_PM4_INDIRECT_BUFFER;
    memcpy(packet->indirect_buffer, jump, sizeof jump);
    packet->dwords_left = PACKET_DWORDS_AFTER_JUMP;
    memset(packet->reserved, 0, sizeof packet->reserved);
}
