// The packets that start, read and stop a set of counters. They program the registers as on
// hardware, and know nothing of the device behind them.
#include "softgpu/aqlprofile/agents.h"
#include "softgpu/aqlprofile/commands.h"
#include "softgpu/device/pm4_format.h"

#include <string.h>
#include <sys/param.h>

enum {
    BUFFER_ALIGNMENT = 256,
};

enum stage {
    START,
    READ,
    STOP,
    STAGES,
};

// An event that has been given a slot.
struct counter {
    struct pmc_event event;
    const struct counter_block *block;
    unsigned slot, select;
    bool is_reported; // false for a level that is there only to be accumulated
};

struct packet_set {
    const struct agent *agent;
    ARRAY_OF(struct counter) counters;
    uint64_t *values; // for each counter, one for each engine
    size_t value_count;
    void *commands;
    deallocator *release;
    void *data;
};

static bool is_sq(const struct counter_block *block)
{
    return block == &counter_blocks[BLOCK_SQ];
}

// The last counter so far in the event's instance of its block.
static struct counter *last_beside(struct packet_set *set, const struct pmc_event *event)
{
    for (size_t i = set->counters.count; i--;) {
        struct counter *other = &set->counters.items[i];
        if (other->event.block_number == event->block_number &&
            other->event.instance == event->instance)
            return other;
    }
    return NULL;
}

static enum status take_slot(struct packet_set *set, struct counter counter)
{
    const struct counter *last = last_beside(set, &counter.event);
    counter.slot = last ? last->slot + 1 : 0;
    if (counter.slot >= counter.block->slots)
        return STATUS_ERROR;
    set->value_count += agent_engines_of(set->agent, counter.block);
    return array_append(&set->counters, counter) ? STATUS_SUCCESS : STATUS_OUT_OF_RESOURCES;
}

// An accumulating event must follow its level, which is added unless it is there already.
static enum status add_event(struct packet_set *set, struct pmc_event event)
{
    const struct counter_block *block = block_of_event(&event);
    if (!block)
        return STATUS_ERROR;
    struct counter counter = {event, block, .select = event.id & ((1U << block->event_bits) - 1)};
    if (event.accumulation) {
        if (!is_sq(block) || event.accumulation > ACCUMULATE_CYCLES)
            return STATUS_INVALID_ARGUMENT;
        const struct counter *last = last_beside(set, &event);
        enum status status =
            last && last->select == counter.select ? STATUS_SUCCESS : take_slot(set, counter);
        if (status != STATUS_SUCCESS)
            return status;
        counter.select =
            event.accumulation == ACCUMULATE_QUADS ? SQ_ACCUM_PREV : SQ_ACCUM_PREV_HIRES;
    }
    counter.is_reported = true;
    return take_slot(set, counter);
}

static int compare_events(const void *left, const void *right)
{
    const struct pmc_event *a = left, *b = right;
    const uint32_t keys[][2] = {{a->block_number, b->block_number},
                                {a->instance, b->instance},
                                {a->id, b->id},
                                {a->accumulation, b->accumulation}};
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (keys[i][0] != keys[i][1])
            return keys[i][0] < keys[i][1] ? -1 : 1;
    return 0;
}

// As in AMD's library, events keep their order unless one accumulates. Sorting puts a level that
// was asked for just before its sum.
static enum status add_events(struct packet_set *set, struct pmc_profile profile)
{
    struct pmc_event *events = calloc(profile.event_count, sizeof *events);
    if (!events)
        return STATUS_OUT_OF_RESOURCES;
    bool accumulates = false;
    for (size_t i = 0; i < profile.event_count; i++) {
        events[i] = profile.events[i];
        accumulates |= events[i].accumulation != ACCUMULATE_NOTHING;
    }
    if (accumulates)
        qsort(events, profile.event_count, sizeof *events, compare_events);
    enum status status = STATUS_SUCCESS;
    for (size_t i = 0; i < profile.event_count && status == STATUS_SUCCESS; i++)
        status = add_event(set, events[i]);
    free(events);
    return status;
}

// The value of GRBM_GFX_INDEX for a counter's instance, in engine 0.
static uint32_t instance_index(const struct counter *counter)
{
    return GFX_INDEX_ALL_ARRAYS |
           (counter->block->instances > 1 ? counter->event.instance : GFX_INDEX_ALL_INSTANCES);
}

static void write_start(const struct packet_set *set, struct commands *out)
{
    commands_wait_for_idle(out);
    commands_set_register(out, GRBM_GFX_INDEX, GFX_INDEX_BROADCAST);
    commands_set_register(out, RLC_PERFMON_CLK_CNTL, 1);
    commands_set_register(out, CP_PERFMON_CNTL, PERFMON_STATE_DISABLE_AND_RESET);
    commands_set_register(out, SQ_PERFCOUNTER_MASK, UINT32_MAX);
    commands_set_register(out, SQ_PERFCOUNTER_CTRL, SQ_CTRL_EVERYTHING);
    for (size_t i = 0; i < set->counters.count; i++) {
        const struct counter *counter = &set->counters.items[i];
        commands_set_register(out, GRBM_GFX_INDEX, instance_index(counter) | GFX_INDEX_ALL_ENGINES);
        commands_set_register(out, counter->block->select[counter->slot],
                              counter->select |
                                  (is_sq(counter->block) ? SQ_SELECT_ALL_SIMDS_AND_BANKS : 0));
    }
    commands_set_register(out, GRBM_GFX_INDEX, GFX_INDEX_BROADCAST);
    commands_set_register(out, COMPUTE_PERFCOUNT_ENABLE, 1);
    commands_set_register(out, CP_PERFMON_CNTL, PERFMON_STATE_DISABLE_AND_RESET);
    commands_set_register(out, CP_PERFMON_CNTL, PERFMON_STATE_START_COUNTING);
    commands_wait_for_idle(out);
}

// It samples before it waits, so it misses the rest of a kernel unless it has the barrier bit.
static void write_read(const struct packet_set *set, struct commands *out)
{
    commands_set_register(out, CP_PERFMON_CNTL,
                          PERFMON_STATE_START_COUNTING | PERFMON_SAMPLE_ENABLE);
    commands_wait_for_idle(out);
    const uint32_t *to = (const uint32_t *)set->values;
    for (size_t i = 0; i < set->counters.count; i++) {
        const struct counter *counter = &set->counters.items[i];
        const struct counter_block *block = counter->block;
        for (unsigned engine = 0; engine < agent_engines_of(set->agent, block); engine++) {
            commands_set_register(out, GRBM_GFX_INDEX,
                                  instance_index(counter) |
                                      (block->is_per_engine ? engine << GFX_INDEX_ENGINE_SHIFT
                                                            : GFX_INDEX_ALL_ENGINES));
            commands_copy_register(out, block->result[counter->slot], to++);
            commands_copy_register(out, result_high(block, counter->slot), to++);
        }
    }
    commands_set_register(out, GRBM_GFX_INDEX, GFX_INDEX_BROADCAST);
    commands_flush_caches(out, set->values, set->value_count * sizeof *set->values);
}

static void write_stop(struct commands *out)
{
    commands_set_register(out, GRBM_GFX_INDEX, GFX_INDEX_BROADCAST);
    commands_set_register(out, CP_PERFMON_CNTL, PERFMON_STATE_STOP_COUNTING);
    commands_set_register(out, RLC_PERFMON_CLK_CNTL, 0);
    commands_wait_for_idle(out);
}

static size_t room_for(const struct commands *commands)
{
    return roundup(commands->dwords.count * sizeof(uint32_t), BUFFER_ALIGNMENT);
}

static enum status obtain(struct packet_set *set, allocator *allocate, size_t size,
                          enum memory_flags kind, void **memory)
{
    void *obtained = NULL;
    enum status status =
        allocate(&obtained, size, MEMORY_FOR_DEVICE | MEMORY_FOR_HOST | kind, set->data);
    if (status != STATUS_SUCCESS)
        return status;
    *memory = obtained;
    return obtained ? STATUS_SUCCESS : STATUS_OUT_OF_RESOURCES;
}

static enum status write_packets(struct packet_set *set, struct pmc_packets *packets,
                                 allocator *allocate, copier *copy)
{
    struct pm4_packet *packet_of[STAGES] = {&packets->start, &packets->read, &packets->stop};
    struct commands stages[STAGES] = {0};
    write_start(set, &stages[START]);
    write_read(set, &stages[READ]);
    write_stop(&stages[STOP]);

    size_t size = 0;
    bool is_incomplete = false;
    for (unsigned i = 0; i < STAGES; i++) {
        size += room_for(&stages[i]);
        is_incomplete |= stages[i].is_incomplete;
    }
    enum status status = is_incomplete
                             ? STATUS_OUT_OF_RESOURCES
                             : obtain(set, allocate, size, MEMORY_NONCOHERENT, &set->commands);
    uint32_t *to = set->commands;
    for (unsigned i = 0; i < STAGES; i++) {
        size_t count = stages[i].dwords.count;
        if (status == STATUS_SUCCESS) {
            status = copy(to, stages[i].dwords.items, count * sizeof *to, set->data);
            packet_jump_to(packet_of[i], to, count);
            to += room_for(&stages[i]) / sizeof *to;
        }
        array_free(&stages[i].dwords);
    }
    return status;
}

enum status aqlprofile_pmc_create_packets(struct packets_handle *handle,
                                          struct pmc_packets *packets, struct pmc_profile profile,
                                          allocator *allocate, deallocator *release, copier *copy,
                                          void *data)
{
    if (!handle || !packets || !allocate || !release || !copy)
        return STATUS_INVALID_ARGUMENT;
    if (!profile.agent.agent || !profile.events || !profile.event_count)
        return STATUS_ERROR;
    struct packet_set *set = malloc(sizeof *set);
    if (!set)
        return STATUS_OUT_OF_RESOURCES;
    *set = (struct packet_set){.agent = profile.agent.agent, .release = release, .data = data};

    enum status status = add_events(set, profile);
    if (status == STATUS_SUCCESS)
        status = obtain(set, allocate, set->value_count * sizeof *set->values, MEMORY_UNCACHED,
                        (void **)&set->values);
    if (status == STATUS_SUCCESS)
        status = write_packets(set, packets, allocate, copy);
    if (status == STATUS_SUCCESS)
        handle->set = set;
    else
        aqlprofile_pmc_delete_packets((struct packets_handle){set});
    return status;
}

void aqlprofile_pmc_delete_packets(struct packets_handle handle)
{
    struct packet_set *set = handle.set;
    if (!set)
        return;
    if (set->commands)
        set->release(set->commands, set->data);
    if (set->values)
        set->release(set->values, set->data);
    array_free(&set->counters);
    free(set);
}

enum status aqlprofile_pmc_iterate_data(struct packets_handle handle, value_visitor *visit,
                                        void *data)
{
    const struct packet_set *set = handle.set;
    if (!set || !visit)
        return STATUS_INVALID_ARGUMENT;
    const uint64_t *values = set->values;
    for (size_t i = 0; i < set->counters.count; i++) {
        const struct counter *counter = &set->counters.items[i];
        uint64_t engines = agent_engines_of(set->agent, counter->block);
        for (unsigned engine = 0; counter->is_reported && engine < engines; engine++) {
            enum status status = visit(counter->event, counter->event.instance * engines + engine,
                                       values[engine], data);
            if (status != STATUS_SUCCESS)
                return status == STATUS_INFO_BREAK ? STATUS_SUCCESS : status;
        }
        values += engines;
    }
    return STATUS_SUCCESS;
}
