// Parsing samples a slice at a time: first decoded under the code map's lock, then written without
// it.
#include "sdk/pc_sampling/parser.h"

#include "sdk/core/batching.h"
#include "sdk/core/incidents.h"
#include "sdk/core/storage.h"

enum {
    SLICE = 128
};

static struct incident no_dispatch =
    INCIDENT(PC_SAMPLE_WITHOUT_DISPATCH, UNSUPPORTED, LOG_INFO,
             "PC samples have no dispatch id: their kernel is the runtime's own, or was launched "
             "before sampling was configured, or on a queue that is not traced");

struct parsed {
    rocprofiler_pc_sampling_record_kind_t kind;
    uint64_t stream_id;
    union {
        rocprofiler_pc_sampling_record_host_trap_v0_t host_trap;
        rocprofiler_pc_sampling_record_stochastic_v0_t stochastic;
        rocprofiler_pc_sampling_record_invalid_t invalid;
    };
};

static const struct occupant nobody;

static inline const struct occupant *locate(const struct parser *parser,
                                            const struct raw_sample *raw, uint64_t address,
                                            rocprofiler_pc_t *pc)
{
    const struct code_range *code = code_map_find(address, raw->timestamp);
    *pc = code ? (rocprofiler_pc_t){code->code_object_id, address - code->base}
               : (rocprofiler_pc_t){.code_object_offset = address};
    const struct occupant *occupant =
        occupancy_find(&parser->occupancy, raw->slot, raw->timestamp, address, code);
    return occupant ? occupant : &nobody;
}

// These two return whether the sample lacks its dispatch. They set each member, since clearing a
// whole record first would take a third of the time.

static inline bool parse_host_trap(const struct parser *parser, const struct raw_sample *raw,
                                   struct parsed *parsed)
{
    rocprofiler_pc_sampling_record_host_trap_v0_t *record = &parsed->host_trap;
    const struct occupant *occupant = locate(parser, raw, raw->pc, &record->pc);
    parsed->kind = ROCPROFILER_PC_SAMPLING_RECORD_HOST_TRAP_V0_SAMPLE;
    parsed->stream_id = occupant->stream_id;
    record->size = sizeof *record;
    record->hw_id = raw_hw_id(raw, parser->format);
    record->exec_mask = raw->exec_mask;
    record->timestamp = raw->timestamp;
    record->dispatch_id = occupant->dispatch_id;
    record->correlation_id = occupant->correlation_id;
    record->workgroup_id = raw->workgroup_id;
    record->wave_in_group = raw_wave_in_group(raw);
    record->reserved0 = 0;
    return occupant == &nobody;
}

static inline bool parse_stochastic(const struct parser *parser, const struct raw_sample *raw,
                                    struct parsed *parsed)
{
    if (!raw_snapshot_is_valid(raw)) {
        parsed->kind = ROCPROFILER_PC_SAMPLING_RECORD_INVALID_SAMPLE;
        parsed->stream_id = 0;
        parsed->invalid.size = sizeof parsed->invalid;
        return false;
    }
    rocprofiler_pc_sampling_record_stochastic_v0_t *record = &parsed->stochastic;
    memset(record, 0, offsetof(__typeof__(*record), hw_id)); // the flags and the padding
    record->memory_counters = (rocprofiler_pc_sampling_memory_counters_t){0};
    const struct occupant *occupant =
        locate(parser, raw, raw_snapshot_pc(raw, parser->format), &record->pc);
    parsed->kind = ROCPROFILER_PC_SAMPLING_RECORD_STOCHASTIC_V0_SAMPLE;
    parsed->stream_id = occupant->stream_id;
    record->size = sizeof *record;
    record->wave_in_group = raw_wave_in_group(raw);
    record->hw_id = raw_hw_id(raw, parser->format);
    record->exec_mask = raw->exec_mask;
    record->workgroup_id = raw->workgroup_id;
    record->timestamp = raw->timestamp;
    record->dispatch_id = occupant->dispatch_id;
    record->correlation_id = occupant->correlation_id;
    raw_read_snapshot(raw, record);
    return occupant == &nobody;
}

// Inlined, so that the size is a constant.
__attribute__((always_inline)) static inline void
write_record(struct thread *thread, struct buffer *buffer, const struct parsed *parsed, size_t size)
{
    const rocprofiler_buffer_category_t category = ROCPROFILER_BUFFER_CATEGORY_PC_SAMPLING;
    const void *record = &parsed->host_trap;
    if (buffer->is_storage)
        storage_write_in(category, thread, buffer, parsed->kind, record, size, parsed->stream_id);
    else
        batching_write_in(category, thread, buffer, LANE_ORDINARY, parsed->kind, record, size);
}

static void write_slice(struct thread *thread, struct buffer *buffer, const struct parsed *slice,
                        size_t count)
{
    for (const struct parsed *parsed = slice; parsed < slice + count; parsed++) {
        if (parsed->kind == ROCPROFILER_PC_SAMPLING_RECORD_HOST_TRAP_V0_SAMPLE)
            write_record(thread, buffer, parsed, sizeof parsed->host_trap);
        else if (parsed->kind == ROCPROFILER_PC_SAMPLING_RECORD_STOCHASTIC_V0_SAMPLE)
            write_record(thread, buffer, parsed, sizeof parsed->stochastic);
        else
            write_record(thread, buffer, parsed, sizeof parsed->invalid);
    }
}

void parser_write(const struct parser *parser, struct thread *thread, const struct raw_sample *raw,
                  size_t count)
{
    bool is_stochastic = parser->method == ROCPROFILER_PC_SAMPLING_METHOD_STOCHASTIC;
    size_t without_dispatch = 0;
    for (size_t done = 0; done < count; done += SLICE) {
        struct parsed slice[SLICE];
        size_t length = count - done < SLICE ? count - done : SLICE;
        code_map_lock();
        for (size_t i = 0; i < length; i++)
            without_dispatch += is_stochastic ? parse_stochastic(parser, &raw[done + i], &slice[i])
                                              : parse_host_trap(parser, &raw[done + i], &slice[i]);
        code_map_unlock();
        write_slice(thread, parser->buffer, slice, length);
    }
    if (without_dispatch)
        incident_count(&no_dispatch, without_dispatch);
}
