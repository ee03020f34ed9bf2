// Passes are joined before the cut is made, since each run has times and ids of its own.
#include "export/input/reading.h"

#include "base/log.h"
#include "export/thread_trace/names.h"

#include <rocprofiler/ext/storage.h>

#include <inttypes.h>

bool reading_open(struct reading *reading, const struct source *source, const struct cut *cut,
                  uint64_t run_began, const struct export_settings *settings)
{
    *reading = (struct reading){.journal = journal_open(source->path)};
    if (!reading->journal)
        return false;
    if (trace_open(&reading->trace, reading->journal, &source->identity, settings) &&
        sieve_open(&reading->sieve, cut, &reading->trace, run_began))
        return true;
    log_error("cannot export %s: out of memory", source->path);
    return false;
}

void reading_close(struct reading *reading)
{
    passes_close(&reading->passes);
    sieve_close(&reading->sieve);
    trace_close(&reading->trace);
    journal_close(reading->journal);
}

bool reading_join_passes(struct reading *reading, const source_array *sources,
                         const struct source *first)
{
    struct passes *passes = &reading->passes;
    reading->is_joined = true;
    for (uint64_t pass = 2; first->has_counters && pass <= first->pass_count; pass++) {
        const struct source *later = source_in_pass(sources, first, pass);
        if (!later) {
            snprintf(passes->difference, sizeof passes->difference,
                     "pass %" PRIu64 " did not run, or did not have the same processes", pass);
            return false;
        }
        struct journal *journal = journal_open(later->path);
        if (!journal || !passes_add_run(passes, journal, &reading->trace))
            return false;
    }
    return passes_check(passes, &reading->trace);
}

bool reading_next(struct reading *reading, struct event *event)
{
    struct trace *trace = &reading->trace;
    while (!export_is_interrupted(trace->settings) && trace_next(trace, event)) {
        reading->bytes += sizeof(rocprofiler_ext_entry_t) + event->record.size +
                          sizeof(rocprofiler_ext_annex_t) + event->record.call.size;
        if (event->group == GROUP_COUNTED) {
            reading->bytes += event->instances->count * sizeof(rocprofiler_counter_record_t);
            // The runs have been found to agree, so only memory can be lacking.
            if (reading->is_joined && !passes_extend(&reading->passes, trace, event)) {
                trace->out_of_memory = true;
                break;
            }
        }
        if (reading->sieve.keeps_everything || sieve_keeps(&reading->sieve, event))
            return true;
        reading->cut_away[event->group]++;
    }
    return false;
}

void reading_rewind(struct reading *reading)
{
    trace_rewind(&reading->trace);
    passes_rewind(&reading->passes);
    reading->bytes = 0;
    memset(reading->cut_away, 0, sizeof reading->cut_away);
}

enum amount reading_weigh(struct reading *reading)
{
    enum amount amount = has_thread_traces(reading->journal) ? AMOUNT_ENOUGH : AMOUNT_NOTHING;
    uint64_t bytes = 0;
    for (struct event event; amount != AMOUNT_ENOUGH && reading_next(reading, &event);) {
        if (event.names_thread)
            continue;
        bytes += event.record.size + event.record.call.size;
        if (event.group == GROUP_COUNTED)
            bytes += event.instances->count * sizeof(rocprofiler_counter_record_t);
        amount = bytes < reading->trace.settings->minimum_output_bytes ? AMOUNT_TOO_LITTLE
                                                                       : AMOUNT_ENOUGH;
    }
    reading_rewind(reading);
    return amount;
}
