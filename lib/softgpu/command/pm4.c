// The PM4 commands that ROCr and aqlprofile send: cache invalidation, the memory operations that
// swap sample buffers, and the register accesses that program counters and thread traces.
#include "softgpu/command/pm4.h"

#include "base/array.h"
#include "softgpu/command/bus.h"
#include "softgpu/command/registers.h"
#include "softgpu/device/gpu_clock.h"
#include "softgpu/device/injection.h"
#include "softgpu/device/l2_cache.h"
#include "softgpu/device/pm4_format.h"
#include "softgpu/trace/trace_unit.h"

#include <inttypes.h>
#include <stdio.h>
#include <sys/param.h>

enum {
    NOP_COUNT_HEADER_ONLY = 0x3fff,
    LONGEST_FIXED_PART = 9, // dwords
    WRITE_DATA_FIXED_PART = 4,
    SET_REG_FIXED_PART = 2,
    WRITE_DATA_ONE_ADDRESS = 1 << 16,
    WAIT_REGISTER_SPACE = 0,
    WAIT_MEMORY_SPACE = 1,
    WAIT_UNTIL_NOT_EQUAL = 4,
};

enum {
    DMA_SELECT_ADDRESS = 0,
    DMA_SELECT_ADDRESS_USING_L2 = 3,
};

enum {
    TC_OP_ATOMIC_SWAP_RTN_64 = 39,
    TC_OP_ATOMIC_ADD_RTN_64 = 47,
};

struct command {
    uint64_t address;
    uint32_t length; // dwords
    uint32_t word[LONGEST_FIXED_PART];
};

// Each of these returns whether the command is done.

static bool refuse(struct queue *queue, const struct command *command, const char *problem)
{
    queue_fail(queue, QUEUE_ERROR_VENDOR_PACKET,
               "the PM4 command %08x %08x at 0x%" PRIx64 ", in packet %" PRIu64 ", %s",
               command->word[0], command->word[1], command->address, queue->read_index, problem);
    return false;
}

static bool refuse_register(struct queue *queue, const struct command *command, uint32_t address)
{
    char problem[sizeof "uses the unsupported register 0x00000000"];
    snprintf(problem, sizeof problem, "uses the unsupported register 0x%" PRIx32, address);
    return refuse(queue, command, problem);
}

static bool is_memory_destination(uint32_t control)
{
    unsigned destination = bit_field(control, 11, 8);
    return destination == SELECT_MEMORY || destination == SELECT_L2 ||
           destination == DESTINATION_MEMORY;
}

static bool nop(struct queue *queue, const struct command *command)
{
    (void)queue, (void)command;
    return true;
}

static bool acquire_mem(struct queue *queue, const struct command *command)
{
    if (command->word[1] & (COHER_TC_WB_ACTION | COHER_TC_ACTION))
        l2_write_back(queue->is.gpu);
    if (command->word[1] & COHER_TC_ACTION)
        queue_acquire(queue);
    if (command->word[1] & COHER_SH_ICACHE_ACTION)
        gpu_memory_invalidate_code();
    return true;
}

static bool atomic_mem(struct queue *queue, const struct command *command)
{
    unsigned operation = bit_field(command->word[1], 6, 0);
    if (operation != TC_OP_ATOMIC_SWAP_RTN_64 && operation != TC_OP_ATOMIC_ADD_RTN_64)
        return refuse(queue, command, "has an unsupported atomic operation");
    queue->packet.pm4_atomic_result = two_dwords(&command->word[4]);
    return queue_atomic(queue, two_dwords(&command->word[2]),
                        operation == TC_OP_ATOMIC_SWAP_RTN_64 ? GPU_ATOMIC_SWAP : GPU_ATOMIC_ADD,
                        &queue->packet.pm4_atomic_result);
}

static bool write_data(struct queue *queue, const struct command *command)
{
    if (!is_memory_destination(command->word[1]))
        return refuse(queue, command, "has an unsupported destination");
    uint64_t to = two_dwords(&command->word[2]);
    size_t step = command->word[1] & WRITE_DATA_ONE_ADDRESS ? 0 : sizeof(uint32_t);
    for (uint32_t i = WRITE_DATA_FIXED_PART; i < command->length; i++, to += step)
        if (!queue_copy(queue, to, command->address + i * sizeof(uint32_t), sizeof(uint32_t)))
            return false;
    return true;
}

// aqlprofile waits for a trace's end with a mangled address, and a test that no value can fail.
static bool wait_reg_mem(struct queue *queue, const struct command *command)
{
    // The space has an operation of 0 (only wait) above it.
    unsigned space = bit_field(command->word[1], 7, 4),
             function = bit_field(command->word[1], 2, 0);
    uint32_t value, reference = command->word[4], mask = command->word[5];
    if (space == WAIT_MEMORY_SPACE)
        return queue_read(queue, two_dwords(&command->word[2]), &value, sizeof value) &&
               poll_is_satisfied(function, value & mask, reference);
    if (space != WAIT_REGISTER_SPACE)
        return refuse(queue, command, "has an unsupported operation");
    if (function == WAIT_UNTIL_NOT_EQUAL && reference & ~mask)
        return true;
    uint32_t address = bit_field(command->word[2], 17, 0);
    return register_read(queue->is.gpu, address, &value)
               ? poll_is_satisfied(function, value & mask, reference)
               : refuse_register(queue, command, address);
}

static bool read_registers(struct queue *queue, const struct command *command, uint32_t *values,
                           size_t count)
{
    uint32_t first = bit_field(command->word[2], 17, 0);
    for (uint32_t i = 0; i < count; i++)
        if (!register_read(queue->is.gpu, first + i, &values[i]))
            return refuse_register(queue, command, first + i);
    return true;
}

static bool write_register(struct queue *queue, const struct command *command, uint32_t address,
                           uint32_t value)
{
    return register_write(queue->is.gpu, bus_pipe(queue), address, value) ||
           refuse_register(queue, command, address);
}

static bool read_source(struct queue *queue, const struct command *command, uint32_t *values,
                        size_t count)
{
    uint64_t source = two_dwords(&command->word[2]);
    switch (bit_field(command->word[1], 3, 0)) {
    case SELECT_REGISTER:
    case SELECT_PERFCOUNTERS:
        return read_registers(queue, command, values, count);
    case SELECT_MEMORY:
    case SELECT_L2:
        return queue_read(queue, source, values, count * sizeof *values);
    case SOURCE_IMMEDIATE:
        break;
    case SOURCE_ATOMIC_RESULT:
        source = queue->packet.pm4_atomic_result;
        break;
    case SOURCE_GPU_CLOCK:
        source = gpu_clock_now(queue->is.gpu);
        break;
    default:
        return refuse(queue, command, "has an unsupported source");
    }
    memcpy(values, &source, count * sizeof *values);
    return true;
}

static bool copy_data(struct queue *queue, const struct command *command)
{
    unsigned destination = bit_field(command->word[1], 11, 8);
    bool is_register = destination == SELECT_REGISTER || destination == SELECT_PERFCOUNTERS;
    if (!is_register && !is_memory_destination(command->word[1]))
        return refuse(queue, command, "has an unsupported destination");
    uint32_t values[2] = {0}, count = command->word[1] & COPY_DATA_64_BITS ? 2 : 1;
    if (!read_source(queue, command, values, count))
        return false;
    if (!is_register)
        return queue_write(queue, two_dwords(&command->word[4]), values, count * sizeof *values);
    for (uint32_t i = 0; i < count; i++)
        if (!write_register(queue, command, bit_field(command->word[4], 17, 0) + i, values[i]))
            return false;
    return true;
}

static bool is_dma_address(unsigned select)
{
    return select == DMA_SELECT_ADDRESS || select == DMA_SELECT_ADDRESS_USING_L2;
}

static bool dma_data(struct queue *queue, const struct command *command)
{
    if (!is_dma_address(bit_field(command->word[1], 30, 29)) ||
        !is_dma_address(bit_field(command->word[1], 21, 20)))
        return refuse(queue, command, "has an unsupported source or destination");
    return queue_copy(queue, two_dwords(&command->word[4]), two_dwords(&command->word[2]),
                      bit_field(command->word[6], 25, 0));
}

static bool set_registers(struct queue *queue, const struct command *command, uint32_t base)
{
    uint32_t address = base + bit_field(command->word[1], 15, 0), value;
    for (uint32_t i = SET_REG_FIXED_PART; i < command->length; i++, address++) {
        if (!queue_read(queue, command->address + i * sizeof value, &value, sizeof value) ||
            !write_register(queue, command, address, value))
            return false;
    }
    return true;
}

static bool set_sh_reg(struct queue *queue, const struct command *command)
{
    return set_registers(queue, command, SH_REGISTERS);
}

static bool set_uconfig_reg(struct queue *queue, const struct command *command)
{
    return set_registers(queue, command, UCONFIG_REGISTERS);
}

// A partial flush waits for the dispatches of its own queue only.
static bool event_write(struct queue *queue, const struct command *command)
{
    if (bit_field(command->word[1], 5, 0) != EVENT_CS_PARTIAL_FLUSH)
        return refuse(queue, command, "has an unsupported event");
    if (!queue->jobs && tracing_engines[queue->is.gpu])
        trace_event(queue->is.gpu, bus_pipe(queue), EVENT_CS_PARTIAL_FLUSH);
    return !queue->jobs;
}

static const struct {
    enum pm4_opcode opcode;
    uint32_t least_length;
    bool (*run)(struct queue *queue, const struct command *command);
} commands[] = {
    {IT_NOP, 1, nop},
    {IT_ATOMIC_MEM, 9, atomic_mem},
    {IT_WRITE_DATA, WRITE_DATA_FIXED_PART, write_data},
    {IT_WAIT_REG_MEM, 7, wait_reg_mem},
    {IT_COPY_DATA, 6, copy_data},
    {IT_EVENT_WRITE, 2, event_write},
    {IT_DMA_DATA, 7, dma_data},
    {IT_ACQUIRE_MEM, 7, acquire_mem},
    {IT_SET_SH_REG, SET_REG_FIXED_PART + 1, set_sh_reg},
    {IT_SET_UCONFIG_REG, SET_REG_FIXED_PART + 1, set_uconfig_reg},
};

static bool has_opcode(uint32_t header, enum pm4_opcode opcode)
{
    return bit_field(header, 31, 30) == PM4_TYPE_3 && bit_field(header, 15, 8) == opcode;
}

static bool run_command(struct queue *queue, struct command *command, uint32_t dwords_left)
{
    if (!queue_read(queue, command->address, command->word,
                    MIN(dwords_left, LONGEST_FIXED_PART) * sizeof(uint32_t)))
        return false;
    uint32_t header = command->word[0], count = bit_field(header, 29, 16);
    command->length = has_opcode(header, IT_NOP) && count == NOP_COUNT_HEADER_ONLY ? 1 : count + 2;

    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        if (!has_opcode(header, commands[i].opcode))
            continue;
        if (command->length < commands[i].least_length || command->length > dwords_left)
            return refuse(queue, command, "has the wrong length");
        return commands[i].run(queue, command);
    }
    return refuse(queue, command, "is unsupported");
}

enum packet_status pm4_run(struct queue *queue, const uint32_t indirect_buffer[4])
{
    if (!has_opcode(indirect_buffer[0], IT_INDIRECT_BUFFER)) {
        queue_fail(queue, QUEUE_ERROR_VENDOR_PACKET,
                   "vendor packet %" PRIu64 " holds %08x, which is no INDIRECT_BUFFER command",
                   queue->read_index, indirect_buffer[0]);
        return PACKET_BLOCKED;
    }
    if (!queue->packet.pm4_was_counted)
        queue->packet.pm4_hangs = injection_count_hang(INJECT_COMMAND_HANG, queue->is.gpu);
    queue->packet.pm4_was_counted = true;
    if (queue->packet.pm4_hangs)
        return PACKET_BLOCKED;
    uint64_t base =
        (indirect_buffer[1] & ~UINT32_C(3)) | (uint64_t)bit_field(indirect_buffer[2], 15, 0) << 32;
    uint32_t length = bit_field(indirect_buffer[3], 19, 0), *done = &queue->packet.pm4_dwords_done;
    while (*done < length) {
        struct command command = {.address = base + *done * sizeof(uint32_t)};
        if (!run_command(queue, &command, length - *done))
            return PACKET_BLOCKED;
        *done += command.length;
    }
    return PACKET_CONSUMED;
}
