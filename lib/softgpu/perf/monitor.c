// The counters and their registers. Nothing is added to a counter itself: it is its event's total
// since the reset, plus an offset that makes up for any change of event on the way.
#include "softgpu/perf/monitor.h"

#include "base/log.h"
#include "softgpu/device/gpu_clock.h"
#include "softgpu/device/injection.h"
#include "softgpu/device/pm4_format.h"
#include "softgpu/perf/events.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

enum {
    UNITS_PER_ENGINE = COMPUTE_UNITS / SHADER_ENGINES,
    ALL_UNITS = (1 << UNIT_INSTANCES) - 1,
};

struct slot {
    uint32_t select;
    const struct event *event; // NULL if it counts nothing
    uint64_t offset, sample;
};

// One instance of a block, in one engine.
struct copy {
    enum counter_block_id block;
    unsigned engine, instance;
    uint32_t control, unit_mask; // SQ's
    struct slot slots[MAX_BLOCK_SLOTS];
};

struct monitor {
    pthread_mutex_t lock; // over the totals and is_counting
    struct totals totals;
    bool is_counting, is_reset;
    uint64_t idle_since; // by the shader clock, or 0
    uint32_t control;
    unsigned first_copy[COUNTER_BLOCKS + 1];
    struct copy copies[];
};

static struct monitor *monitors[MAX_GPUS]; // each NULL until one of its registers is used
static unsigned counting_gpus;

void monitor_reset_after_fork(void)
{
    memset(monitors, 0, sizeof monitors);
    counting_gpus = 0;
}

static unsigned copies_of(const struct counter_block *block)
{
    return block->instances * (block->is_per_engine ? SHADER_ENGINES : 1);
}

static struct monitor *monitor_of(unsigned gpu)
{
    if (monitors[gpu])
        return monitors[gpu];
    unsigned count = 0;
    for (unsigned block = 0; block < COUNTER_BLOCKS; block++)
        count += copies_of(&counter_blocks[block]);
    struct monitor *self = calloc(1, sizeof *self + count * sizeof(struct copy));
    if (!self) {
        log_error("no memory for the counters of GPU node %u", gpu_node(gpu));
        return NULL;
    }
    pthread_mutex_init(&self->lock, NULL);
    self->is_reset = true;
    struct copy *copy = self->copies;
    for (unsigned block = 0; block < COUNTER_BLOCKS; block++) {
        unsigned instances = counter_blocks[block].instances;
        for (unsigned i = 0; i < copies_of(&counter_blocks[block]); i++)
            *copy++ = (struct copy){block, i / instances, i % instances, .unit_mask = ALL_UNITS};
        self->first_copy[block + 1] = copy - self->copies;
    }
    return monitors[gpu] = self;
}

// Bit n stands for the engine's compute unit n.
static uint32_t units_served(const struct copy *copy)
{
    if (copy->block == BLOCK_SQ)
        return copy->control & SQ_CTRL_CS_EN ? copy->unit_mask : 0;
    return counter_blocks[copy->block].instances > 1 ? 1U << copy->instance : ALL_UNITS;
}

static uint64_t sum_units(const struct totals *totals, const struct copy *copy, unsigned quantity)
{
    uint32_t served = units_served(copy);
    uint64_t sum = 0;
    for (unsigned unit = 0; unit < UNITS_PER_ENGINE; unit++)
        if (served >> unit & 1)
            sum += totals->units[unit * SHADER_ENGINES + copy->engine][quantity];
    return sum;
}

// Instructions finish one at a time, so only waves are ever under way.
static uint64_t level(const struct totals *totals, const struct copy *copy, unsigned quantity)
{
    uint64_t begun = sum_units(totals, copy, CU_WAVES);
    uint64_t ended = sum_units(totals, copy, CU_WAVES_ENDED);
    return quantity == CU_WAVE_CYCLES && begun > ended ? begun - ended : 0;
}

static const struct event *level_before(const struct copy *copy, unsigned slot)
{
    const struct event *event = slot ? copy->slots[slot - 1].event : NULL;
    return event && event->source == LEVEL ? event : NULL;
}

static uint64_t event_total(const struct totals *totals, const struct copy *copy, unsigned slot)
{
    const struct event *event = copy->slots[slot].event;
    switch (event ? event->source : ABSENT) {
    case UNITS:
        return sum_units(totals, copy, event->quantity);
    case UNITS_IN_QUADS:
        return sum_units(totals, copy, event->quantity) / CYCLES_PER_QUAD;
    case LEVEL:
        return level(totals, copy, event->quantity);
    case PREVIOUS_SLOT:
        if (!level_before(copy, slot))
            return 0;
        return sum_units(totals, copy, level_before(copy, slot)->quantity) /
               (event->id == SQ_ACCUM_PREV ? CYCLES_PER_QUAD : 1);
    case ENGINE:
        return totals->engine_busy_cycles[copy->engine];
    case CHANNEL:
        return totals->channels[copy->instance][event->quantity];
    case GPU:
        return totals->gpu[event->quantity];
    case ABSENT:
    case NEVER:
        break;
    }
    return 0;
}

static void end_idleness(struct monitor *self, unsigned gpu)
{
    if (!self->idle_since)
        return;
    uint64_t cycles = gpu_shader_clock_now(gpu) - self->idle_since;
    self->totals.gpu[GPU_CYCLES] += cycles;
    self->totals.gpu[GPU_IDLE_CYCLES] += cycles;
    self->idle_since = 0;
}

static void reset(struct monitor *self)
{
    memset(&self->totals, 0, sizeof self->totals);
    for (unsigned i = 0; i < self->first_copy[COUNTER_BLOCKS]; i++) {
        struct copy *copy = &self->copies[i];
        for (unsigned slot = 0; slot < counter_blocks[copy->block].slots; slot++)
            copy->slots[slot].offset = copy->slots[slot].sample = 0;
    }
}

static void sample(struct monitor *self)
{
    for (unsigned i = 0; i < self->first_copy[COUNTER_BLOCKS]; i++) {
        struct copy *copy = &self->copies[i];
        for (unsigned slot = 0; slot < counter_blocks[copy->block].slots; slot++)
            copy->slots[slot].sample =
                copy->slots[slot].offset + event_total(&self->totals, copy, slot);
    }
}

static void write_control(struct monitor *self, unsigned gpu, uint32_t value)
{
    unsigned state = value & PERFMON_STATE_MASK;
    if (state == PERFMON_STATE_DISABLE_AND_RESET && !self->is_reset)
        reset(self);
    if (value & PERFMON_SAMPLE_ENABLE)
        sample(self);
    self->control = value;
    self->is_reset = state == PERFMON_STATE_DISABLE_AND_RESET;
    self->is_counting = state == PERFMON_STATE_START_COUNTING;
    counting_gpus = (counting_gpus & ~(1U << gpu)) | (unsigned)self->is_counting << gpu;
}

// One of the registers that each copy of a block has.
struct block_register {
    enum counter_block_id block;
    enum {
        SELECT,
        RESULT_LOW,
        RESULT_HIGH,
        CONTROL,
        UNIT_MASK,
    } role;
    unsigned slot;
};

static bool find_register(uint32_t address, struct block_register *found)
{
    if (address == SQ_PERFCOUNTER_CTRL || address == SQ_PERFCOUNTER_MASK) {
        *found = (struct block_register){BLOCK_SQ,
                                         address == SQ_PERFCOUNTER_CTRL ? CONTROL : UNIT_MASK, 0};
        return true;
    }
    for (unsigned id = 0; id < COUNTER_BLOCKS; id++) {
        const struct counter_block *block = &counter_blocks[id];
        for (unsigned slot = 0; slot < block->slots; slot++) {
            if (address == block->select[slot])
                *found = (struct block_register){id, SELECT, slot};
            else if (address == block->result[slot])
                *found = (struct block_register){id, RESULT_LOW, slot};
            else if (address == result_high(block, slot))
                *found = (struct block_register){id, RESULT_HIGH, slot};
            else
                continue;
            return true;
        }
    }
    return false;
}

// A block ignores the parts of the index over which it does not repeat. An engine has one array.
static bool is_steered_to(const struct copy *copy, uint32_t index)
{
    const struct counter_block *block = &counter_blocks[copy->block];
    if (block->instances > 1 && !(index & GFX_INDEX_ALL_INSTANCES) &&
        (uint8_t)index != copy->instance)
        return false;
    return !block->is_per_engine ||
           ((index & GFX_INDEX_ALL_ENGINES ||
             (uint8_t)(index >> GFX_INDEX_ENGINE_SHIFT) == copy->engine) &&
            (index & GFX_INDEX_ALL_ARRAYS || (uint8_t)(index >> GFX_INDEX_ARRAY_SHIFT) == 0));
}

static void shift_offsets(const struct monitor *self, struct copy *copy, int sign)
{
    for (unsigned slot = 0; !self->is_reset && slot < counter_blocks[copy->block].slots; slot++)
        copy->slots[slot].offset += sign * event_total(&self->totals, copy, slot);
}

// Called as a result is read, since a thread trace samples the same selects in its own way.
static void warn_of_select(const struct copy *copy, unsigned slot)
{
    const struct event *event = copy->slots[slot].event;
    if (!event || copy->block != BLOCK_SQ)
        return;
    if (~copy->slots[slot].select & SQ_SELECT_ALL_SIMDS_AND_BANKS)
        log_warning_once("%s is selected for only some SIMDs or banks, which is not modelled: all "
                         "are counted",
                         event->name);
    // An event that is absent has had its own warning.
    const struct event *before = slot ? copy->slots[slot - 1].event : event;
    if (event->source == PREVIOUS_SLOT && before && before->source != LEVEL)
        log_warning_once("%s reads 0 unless the slot before it has a level, such as SQ_LEVEL_WAVES",
                         event->name);
}

// Results cannot be written.
static void write_copies(struct monitor *self, uint32_t index, struct block_register target,
                         uint32_t value)
{
    uint32_t id = value & ((1U << counter_blocks[target.block].event_bits) - 1);
    const struct event *event = target.role == SELECT ? event_select(target.block, id) : NULL;
    for (unsigned i = self->first_copy[target.block]; i < self->first_copy[target.block + 1]; i++) {
        struct copy *copy = &self->copies[i];
        if (!is_steered_to(copy, index))
            continue;
        shift_offsets(self, copy, 1);
        if (target.role == SELECT) {
            copy->slots[target.slot].select = value;
            copy->slots[target.slot].event = event;
        } else if (target.role == CONTROL) {
            copy->control = value;
        } else if (target.role == UNIT_MASK) {
            copy->unit_mask = value;
        }
        shift_offsets(self, copy, -1);
    }
}

bool monitor_write(unsigned gpu, uint32_t gfx_index, uint32_t address, uint32_t value)
{
    struct block_register target = {0};
    if (address != CP_PERFMON_CNTL && !find_register(address, &target))
        return false;
    struct monitor *self = monitor_of(gpu);
    if (!self)
        return false;
    pthread_mutex_lock(&self->lock);
    end_idleness(self, gpu);
    if (address == CP_PERFMON_CNTL)
        write_control(self, gpu, value);
    else
        write_copies(self, gfx_index, target, value);
    pthread_mutex_unlock(&self->lock);
    return true;
}

static uint32_t read_copy(const struct copy *copy, struct block_register source)
{
    const struct slot *slot = &copy->slots[source.slot];
    if (source.role == RESULT_LOW)
        warn_of_select(copy, source.slot);
    const uint32_t values[] = {[SELECT] = slot->select,
                               [RESULT_LOW] = slot->sample,
                               [RESULT_HIGH] = slot->sample >> 32,
                               [CONTROL] = copy->control,
                               [UNIT_MASK] = copy->unit_mask};
    return values[source.role];
}

// Of several copies the first answers; where there is none, the register reads 0.
bool monitor_read(unsigned gpu, uint32_t gfx_index, uint32_t address, uint32_t *value)
{
    struct block_register source = {0};
    if (address != CP_PERFMON_CNTL && !find_register(address, &source))
        return false;
    const struct monitor *self = monitor_of(gpu);
    if (!self)
        return false;
    if (address == CP_PERFMON_CNTL) {
        *value = self->control;
        return true;
    }
    unsigned i = self->first_copy[source.block], end = self->first_copy[source.block + 1];
    while (i < end && !is_steered_to(&self->copies[i], gfx_index))
        i++;
    bool is_gated = injection_affects(INJECT_ZERO_COUNTERS, gpu);
    *value = i < end && !is_gated ? read_copy(&self->copies[i], source) : 0;
    return true;
}

bool monitor_sq_selection(unsigned gpu, unsigned engine, struct sq_selection *selection)
{
    if (!(counting_gpus >> gpu & 1))
        return false;
    const struct copy *copy = &monitors[gpu]->copies[monitors[gpu]->first_copy[BLOCK_SQ] + engine];
    selection->control = copy->control;
    for (unsigned slot = 0; slot < MAX_BLOCK_SLOTS; slot++) {
        selection->selects[slot] = copy->slots[slot].select;
        selection->events[slot] = copy->slots[slot].event;
    }
    return copy->control & SQ_CTRL_CS_EN;
}

unsigned monitor_counting_gpus(void)
{
    return counting_gpus;
}

void monitor_set_busy_gpus(unsigned gpus)
{
    for (unsigned gpu = 0; gpu < MAX_GPUS; gpu++) {
        struct monitor *self = monitors[gpu];
        if (!(counting_gpus >> gpu & 1))
            continue;
        bool is_busy = gpus >> gpu & 1;
        if (is_busy && self->idle_since) {
            pthread_mutex_lock(&self->lock);
            end_idleness(self, gpu);
            pthread_mutex_unlock(&self->lock);
        } else if (!is_busy && !self->idle_since) {
            self->idle_since = gpu_shader_clock_now(gpu);
        }
    }
}

struct totals *monitor_lock_totals(unsigned gpu)
{
    struct monitor *self = monitors[gpu];
    pthread_mutex_lock(&self->lock);
    if (self->is_counting)
        return &self->totals;
    pthread_mutex_unlock(&self->lock);
    return NULL;
}

void monitor_unlock_totals(unsigned gpu)
{
    pthread_mutex_unlock(&monitors[gpu]->lock);
}
