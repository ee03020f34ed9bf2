// The packets that start, mark and stop a thread trace. They program the registers as on hardware,
// and know nothing of the device behind them.
#include "softgpu/aqlprofile/commands.h"
#include "softgpu/device/counter_blocks.h"
#include "softgpu/device/gfx90a.h"
#include "softgpu/device/pm4_format.h"
#include "softgpu/device/trace_registers.h"

#include <string.h>
#include <sys/param.h>

#define DEFAULT_BUFFER_SIZE (UINT64_C(192) << 20)
#define LEAST_ENGINE_SHARE (UINT64_C(128) << 10)
#define ENGINE_SHARE_LIMIT (UINT64_C(16) << 30)
#define PAGE_BYTES (UINT64_C(1) << TRACE_PAGE_SHIFT)

enum {
    ENGINES_IN_LAYOUT = 64,
    DEFAULT_ENGINE_MASK = 0x11,
    LAST_CU = 15,
    ALL_SIMDS = 0xf,
    MOST_COUNTERS = 8,
    COUNTER_SIMD_SHIFT = 28, // in the parameter
    CLOCK_MARKERS_OFF = 2,
    HIGH_WATER = 6,
    BUFFER_ALIGNMENT = 256,

    OCCUPANCY_TOKENS = 1 << TOKEN_MISC | 1 << TOKEN_TIMESTAMP | 1 << TOKEN_REG |
                       1 << TOKEN_WAVE_START | 1 << TOKEN_REG_CS | 1 << TOKEN_WAVE_END |
                       1 << TOKEN_USERDATA | 1 << TOKEN_REG_CS_PRIV |
                       0xf << TRACE_REGISTER_MASK_SHIFT,
    INSTRUCTION_TOKENS = 1 << TOKEN_INST | 1 << TOKEN_INST_PC | 1 << TOKEN_ISSUE,
    MODE_OFF = TRACE_MODE_COMPUTE | TRACE_MODE_AUTOFLUSH,
};

// What is written to the user-data registers.
enum {
    SIGNATURE = 0x434f5200, // "\0ROC"
    VERSION = 0x80201,
    OPCODE_CODE_OBJECT = 4,
    OPCODE_CLOCK = 5,
    CHANNEL_SHIFT = 8,
    COMMIT_ID_SHIFT = 2,
    COMMIT_ID_BITS = 30,
};

enum channel {
    CHANNEL_COMMIT,
    CHANNEL_SIZE_LOW,
    CHANNEL_ADDRESS_LOW,
    CHANNEL_ADDRESS_HIGH,
    CHANNEL_SIZE_HIGH,
    CHANNEL_ID_LOW,
    CHANNEL_ID_HIGH,
};

// The word before each stream.
enum {
    HEADER_GFX9 = 0x11 | 4 << 13,
    HEADER_SIMD_SHIFT = 16,
    HEADER_CU_SHIFT = 20,
    HEADER_ENGINE_SHIFT = 26,
};

// What the stop packet leaves for each engine. The clocks are used in the first alone.
struct control {
    uint32_t status, counter, write_pointer, unused;
    uint64_t start_clock, end_clock;
};

struct trace_set {
    uint32_t compute_unit, engine_mask, simd_mask, counter_units, rate;
    uint32_t counters[MOST_COUNTERS], counter_count;
    bool is_occupancy_only, has_clock_markers;
    uint64_t buffer_size, engine_share;

    struct control *controls;
    uint8_t *buffer; // the host cannot read it
    void *commands;
    deallocator *release;
    copier *copy;
    void *data;
};

static bool take_parameter(struct trace_set *set, struct att_parameter parameter)
{
    uint32_t value = parameter.value;
    switch (parameter.name) {
    case PARAMETER_COMPUTE_UNIT:
        set->compute_unit = value;
        return value <= LAST_CU;
    case PARAMETER_ENGINE_MASK:
        set->engine_mask = value & ((1U << SHADER_ENGINES) - 1);
        return true;
    case PARAMETER_SIMD_MASK:
        set->simd_mask = value & ALL_SIMDS;
        return true;
    case PARAMETER_OCCUPANCY_ONLY:
        set->is_occupancy_only = value;
        return true;
    case PARAMETER_BUFFER_SIZE:
        set->buffer_size = set->buffer_size >> 32 << 32 | value;
        return true;
    case PARAMETER_BUFFER_SIZE_HIGH:
        set->buffer_size = (uint64_t)value << 32 | (uint32_t)set->buffer_size;
        return true;
    case PARAMETER_CLOCK_MARKERS:
        set->has_clock_markers = value != CLOCK_MARKERS_OFF;
        return true;
    case PARAMETER_COUNTER_UNITS:
        set->counter_units = value;
        return true;
    case PARAMETER_COUNTER_RATE:
        set->rate = value & SQ_CTRL_RATE_MASK;
        return true;
    case PARAMETER_COUNTER:
        if (set->counter_count == MOST_COUNTERS)
            return false;
        set->counters[set->counter_count++] = (value & ((1U << COUNTER_SIMD_SHIFT) - 1)) |
                                              value >> COUNTER_SIMD_SHIFT << SQ_SELECT_SIMD_SHIFT;
        return true;
    default:
        return false;
    }
}

// An engine that is not traced takes a page.
static bool share_buffer(struct trace_set *set)
{
    uint64_t engines = MAX(__builtin_popcount(set->engine_mask), 1);
    uint64_t kept = (ENGINES_IN_LAYOUT - engines) * PAGE_BYTES;
    set->engine_share = (set->buffer_size - MIN(kept, set->buffer_size)) / engines & -PAGE_BYTES;
    return set->engine_share >= LEAST_ENGINE_SHARE && set->engine_share < ENGINE_SHARE_LIMIT;
}

static bool is_traced(const struct trace_set *set, unsigned engine)
{
    return set->engine_mask >> engine & 1;
}

static uint8_t *buffer_of(const struct trace_set *set, unsigned engine)
{
    uint8_t *buffer = set->buffer;
    for (unsigned earlier = 0; earlier < engine; earlier++)
        buffer += is_traced(set, earlier) ? set->engine_share : PAGE_BYTES;
    return buffer;
}

static void select_engine(struct commands *out, unsigned engine)
{
    commands_set_register(out, GRBM_GFX_INDEX,
                          GFX_INDEX_ALL_INSTANCES | engine << GFX_INDEX_ENGINE_SHIFT);
}

static void select_all(struct commands *out)
{
    commands_set_register(out, GRBM_GFX_INDEX, GFX_INDEX_BROADCAST);
}

// The clock is sent whole, and then its low half afresh, which is nearer to the token's time.
static void write_clock_marker(struct commands *out, const uint64_t *clock)
{
    select_all(out);
    commands_set_register(out, SQ_THREAD_TRACE_USERDATA_3, OPCODE_CLOCK);
    commands_store_clock(out, clock);
    for (unsigned half = 0; half < 2; half++)
        commands_copy_to_register(out, SELECT_MEMORY, (uintptr_t)((const uint32_t *)clock + half),
                                  SQ_THREAD_TRACE_USERDATA_3);
    commands_copy_to_register(out, SOURCE_GPU_CLOCK, 0, SQ_THREAD_TRACE_USERDATA_3);
}

static void start_counters(const struct trace_set *set, struct commands *out)
{
    commands_set_register(out, RLC_PERFMON_CLK_CNTL, 1);
    commands_set_register(out, COMPUTE_PERFCOUNT_ENABLE, 1);
    commands_set_register(out, CP_PERFMON_CNTL, PERFMON_STATE_DISABLE_AND_RESET);
    for (unsigned slot = 0; slot < MOST_COUNTERS; slot++)
        commands_set_register(out, counter_blocks[BLOCK_SQ].select[slot], set->counters[slot]);
    commands_set_register(out, SQ_THREAD_TRACE_PERF_MASK, set->counter_units);
    commands_set_register(out, SQ_PERFCOUNTER_MASK, set->counter_units);
    commands_set_register(out, SQ_PERFCOUNTER_CTRL,
                          SQ_CTRL_EVERYTHING | set->rate << SQ_CTRL_RATE_SHIFT);
    commands_set_register(out, CP_PERFMON_CNTL, PERFMON_STATE_START_COUNTING);
    commands_wait_for_idle(out);
}

static void stop_counters(struct commands *out)
{
    commands_set_register(out, CP_PERFMON_CNTL, PERFMON_STATE_STOP_COUNTING);
    commands_set_register(out, CP_PERFMON_CNTL, PERFMON_STATE_DISABLE_AND_RESET);
    commands_set_register(out, RLC_PERFMON_CLK_CNTL, 0);
    commands_wait_for_idle(out);
}

static void start_engine(const struct trace_set *set, unsigned engine, struct commands *out)
{
    uint64_t page = (uintptr_t)buffer_of(set, engine) >> TRACE_PAGE_SHIFT;
    select_engine(out, engine);
    commands_set_register(out, SQ_THREAD_TRACE_TOKEN_MASK2, UINT32_MAX);
    commands_copy_to_register(out, SOURCE_IMMEDIATE, 0, SQ_THREAD_TRACE_STATUS);
    commands_set_register(out, SQ_THREAD_TRACE_BASE, page);
    commands_set_register(out, SQ_THREAD_TRACE_BASE2, page >> 32);
    commands_set_register(out, SQ_THREAD_TRACE_SIZE, set->engine_share >> TRACE_PAGE_SHIFT);
    commands_set_register(out, SQ_THREAD_TRACE_CTRL, TRACE_CTRL_RESET_BUFFER);
    commands_wait_for_idle(out);
    commands_set_register(out, SQ_THREAD_TRACE_MODE, MODE_OFF | TRACE_MODE_ON);
}

static void write_start(const struct trace_set *set, struct commands *out)
{
    select_all(out);
    commands_wait_for_idle(out);
    commands_set_register(out, SQ_THREAD_TRACE_MASK,
                          set->compute_unit | set->simd_mask << TRACE_MASK_SIMD_SHIFT |
                              TRACE_MASK_STALLS);
    if (set->counter_count)
        start_counters(set, out);
    commands_set_register(out, SQ_THREAD_TRACE_TOKEN_MASK,
                          OCCUPANCY_TOKENS | (set->is_occupancy_only ? 0 : INSTRUCTION_TOKENS) |
                              (set->counter_count ? 1 << TOKEN_PERF : 0));
    commands_set_register(out, SQ_THREAD_TRACE_MODE, MODE_OFF);
    commands_set_register(out, SQ_THREAD_TRACE_HIWATER, HIGH_WATER);
    for (unsigned engine = 0; engine < SHADER_ENGINES; engine++)
        if (is_traced(set, engine))
            start_engine(set, engine, out);
    commands_wait_for_idle(out);
    commands_set_register(out, SQ_THREAD_TRACE_USERDATA_2, SIGNATURE);
    commands_set_register(out, SQ_THREAD_TRACE_USERDATA_2, VERSION);
    if (set->has_clock_markers)
        write_clock_marker(out, &set->controls->start_clock);
}

// As in AMD's library, the wait is for a value that the register always has.
static void read_engine(const struct trace_set *set, unsigned engine, struct commands *out)
{
    const struct control *control = &set->controls[engine];
    select_engine(out, engine);
    commands_wait_while_register_is(out, SQ_THREAD_TRACE_STATUS, TRACE_STATUS_BUSY, 1);
    commands_copy_register(out, SQ_THREAD_TRACE_STATUS, &control->status);
    commands_copy_register(out, SQ_THREAD_TRACE_CNTR, &control->counter);
    commands_copy_register(out, SQ_THREAD_TRACE_WPTR, &control->write_pointer);
}

static void write_stop(const struct trace_set *set, struct commands *out)
{
    select_all(out);
    commands_wait_for_idle(out);
    if (set->has_clock_markers) {
        write_clock_marker(out, &set->controls->end_clock);
        commands_wait_for_idle(out);
    }
    commands_set_register(out, SQ_THREAD_TRACE_MODE, MODE_OFF);
    commands_wait_for_idle(out);
    if (set->counter_count)
        stop_counters(out);
    for (unsigned engine = 0; engine < SHADER_ENGINES; engine++)
        if (is_traced(set, engine))
            read_engine(set, engine, out);
    select_all(out);
    commands_flush_caches(out, set->controls, SHADER_ENGINES * sizeof *set->controls);
    commands_flush_caches(out, set->buffer, set->buffer_size);
    commands_set_register(out, SQ_THREAD_TRACE_SIZE, 0);
    commands_set_register(out, SQ_THREAD_TRACE_CTRL, TRACE_CTRL_RESET_BUFFER);
    commands_wait_for_idle(out);
}

static enum status obtain(struct trace_set *set, allocator *allocate, size_t size, uint32_t flags,
                          void **memory)
{
    void *obtained = NULL;
    enum status status = allocate(&obtained, size, MEMORY_FOR_DEVICE | flags, set->data);
    if (status != STATUS_SUCCESS)
        return status;
    *memory = obtained;
    return obtained ? STATUS_SUCCESS : STATUS_OUT_OF_RESOURCES;
}

static size_t size_of(const struct commands *commands)
{
    return commands->dwords.count * sizeof *commands->dwords.items;
}

static enum status write_packets(struct trace_set *set, struct att_packets *packets,
                                 allocator *allocate)
{
    struct commands start = {0}, stop = {0};
    write_start(set, &start);
    write_stop(set, &stop);
    size_t stop_offset = roundup(size_of(&start), BUFFER_ALIGNMENT);
    enum status status = start.is_incomplete || stop.is_incomplete
                             ? STATUS_OUT_OF_RESOURCES
                             : obtain(set, allocate, stop_offset + size_of(&stop),
                                      MEMORY_FOR_HOST | MEMORY_NONCOHERENT, &set->commands);
    if (status == STATUS_SUCCESS) {
        uint32_t *first = set->commands, *second = first + stop_offset / sizeof *first;
        set->copy(first, start.dwords.items, size_of(&start), set->data);
        set->copy(second, stop.dwords.items, size_of(&stop), set->data);
        packet_jump_to(&packets->start, first, start.dwords.count);
        packet_jump_to(&packets->stop, second, stop.dwords.count);
    }
    array_free(&start.dwords);
    array_free(&stop.dwords);
    return status;
}

static enum status fill_set(struct trace_set *set, struct att_packets *packets,
                            struct att_profile profile, allocator *allocate)
{
    for (size_t i = 0; profile.parameters && i < profile.parameter_count; i++)
        if (!take_parameter(set, profile.parameters[i]))
            return STATUS_INVALID_ARGUMENT;
    if (!share_buffer(set))
        return STATUS_ERROR;
    enum status status = obtain(set, allocate, SHADER_ENGINES * sizeof *set->controls,
                                MEMORY_FOR_HOST | MEMORY_IN_HOST, (void **)&set->controls);
    if (status == STATUS_SUCCESS)
        status = obtain(set, allocate, set->buffer_size, MEMORY_NONCOHERENT, (void **)&set->buffer);
    return status == STATUS_SUCCESS ? write_packets(set, packets, allocate) : status;
}

enum status aqlprofile_att_create_packets(struct trace_handle *handle, struct att_packets *packets,
                                          struct att_profile profile, allocator *allocate,
                                          deallocator *release, copier *copy, void *data)
{
    if (!handle || !packets || !allocate || !release || !copy)
        return STATUS_INVALID_ARGUMENT;
    struct trace_set *set = malloc(sizeof *set);
    if (!set)
        return STATUS_OUT_OF_RESOURCES;
    *set = (struct trace_set){.engine_mask = DEFAULT_ENGINE_MASK,
                              .simd_mask = ALL_SIMDS,
                              .counter_units = UINT32_MAX,
                              .has_clock_markers = true,
                              .buffer_size = DEFAULT_BUFFER_SIZE,
                              .release = release,
                              .copy = copy,
                              .data = data};
    enum status status = fill_set(set, packets, profile, allocate);
    if (status == STATUS_SUCCESS)
        handle->set = set;
    else
        aqlprofile_att_delete_packets((struct trace_handle){set});
    return status;
}

static void write_channel(struct commands *out, enum channel channel, uint32_t value)
{
    select_all(out);
    commands_set_register(out, SQ_THREAD_TRACE_USERDATA_2,
                          OPCODE_CODE_OBJECT | channel << CHANNEL_SHIFT);
    commands_set_register(out, SQ_THREAD_TRACE_USERDATA_2, value);
}

static void write_marker(struct commands *out, struct att_code_object code)
{
    if (!code.is_unload) {
        write_channel(out, CHANNEL_ADDRESS_LOW, code.address);
        write_channel(out, CHANNEL_ADDRESS_HIGH, code.address >> 32);
        write_channel(out, CHANNEL_SIZE_LOW, code.size);
        write_channel(out, CHANNEL_SIZE_HIGH, code.size >> 32);
    }
    bool is_long = code.id >> COMMIT_ID_BITS;
    if (is_long) {
        write_channel(out, CHANNEL_ID_LOW, code.id);
        write_channel(out, CHANNEL_ID_HIGH, code.id >> 32);
    }
    write_channel(out, CHANNEL_COMMIT,
                  code.is_unload | code.is_from_start << 1 |
                      (is_long ? 0 : code.id << COMMIT_ID_SHIFT));
}

enum status aqlprofile_att_codeobj_marker(struct pm4_packet *packet, struct trace_handle *handle,
                                          struct att_code_object code, allocator *allocate,
                                          deallocator *release, void *data)
{
    if (!packet || !handle || !allocate || !release)
        return STATUS_INVALID_ARGUMENT;
    struct trace_set *set = malloc(sizeof *set);
    if (!set)
        return STATUS_OUT_OF_RESOURCES;
    *set = (struct trace_set){.release = release, .data = data};
    struct commands commands = {0};
    write_marker(&commands, code);
    enum status status = commands.is_incomplete ? STATUS_OUT_OF_RESOURCES
                                                : obtain(set, allocate, size_of(&commands),
                                                         MEMORY_FOR_HOST, &set->commands);
    if (status == STATUS_SUCCESS) {
        memcpy(set->commands, commands.dwords.items, size_of(&commands));
        packet_jump_to(packet, set->commands, commands.dwords.count);
        handle->set = set;
    } else {
        free(set);
    }
    array_free(&commands.dwords);
    return status;
}

void aqlprofile_att_delete_packets(struct trace_handle handle)
{
    struct trace_set *set = handle.set;
    if (!set)
        return;
    void *blocks[] = {set->commands, set->buffer, set->controls};
    for (size_t i = 0; i < COUNT_OF(blocks); i++)
        if (blocks[i])
            set->release(blocks[i], set->data);
    free(set);
}

static bool visit_engine(const struct trace_set *set, unsigned engine, stream_visitor *visit,
                         void *data)
{
    uint64_t lines = set->controls[engine].write_pointer & TRACE_WPTR_MASK;
    uint64_t size = MIN(lines * TRACE_LINE_BYTES, set->engine_share);
    uint64_t *stream = malloc(sizeof *stream + size);
    if (!stream)
        return false;
    *stream = HEADER_GFX9 | set->simd_mask << HEADER_SIMD_SHIFT |
              set->compute_unit << HEADER_CU_SHIFT | engine << HEADER_ENGINE_SHIFT;
    set->copy(stream + 1, buffer_of(set, engine), size, set->data);
    visit(engine, stream, sizeof *stream + size, data);
    free(stream);
    return true;
}

enum status aqlprofile_att_iterate_data(struct trace_handle handle, stream_visitor *visit,
                                        void *data)
{
    const struct trace_set *set = handle.set;
    if (!set || !set->controls || !visit)
        return STATUS_INVALID_ARGUMENT;
    uint32_t statuses = 0;
    for (unsigned engine = 0; engine < SHADER_ENGINES; engine++) {
        if (!is_traced(set, engine))
            continue;
        statuses |= set->controls[engine].status;
        if (!visit_engine(set, engine, visit, data))
            return STATUS_ERROR;
    }
    if (statuses & TRACE_STATUS_MEMORY_ERROR)
        return STATUS_EXCEPTION;
    return statuses & TRACE_STATUS_FULL ? STATUS_OUT_OF_RESOURCES : STATUS_SUCCESS;
}
