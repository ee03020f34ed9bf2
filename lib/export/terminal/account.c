// Gathers the SDK's, the journal's and the export's own counts into lines for people.
#include "export/terminal/account.h"

#include "export/text.h"

#include <rocprofiler/ext/incidents.h>

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum {
    REASON_COLUMNS = 300,
};

void account_add(struct account *account, const struct event *event)
{
    if (event->names_thread)
        return;
    account->kept[event->group]++;
    if (event->record.finished || event->site) {
        account->finished++;
        return;
    }
    struct unfinished *unfinished = &account->unfinished[event->group];
    uint64_t index = unfinished->count++;
    if (index < UNFINISHED_NAMED_MAX) {
        text_on_one_line(unfinished->first[index].name, event->name, UNFINISHED_NAME_COLUMNS);
        unfinished->first[index].thread_id = event->record.fields[FIELD_THREAD_ID];
        unfinished->first[index].correlation_id = event->record.fields[FIELD_CORRELATION_ID];
    }
}

static void put_count(FILE *out, const char *heading, uint64_t count, const char *reason)
{
    char number[TEXT_NUMBER_MAX], line[4 * REASON_COLUMNS + 1];
    if (count)
        fprintf(out, "  %s: %s %s\n", heading, text_of_count(number, count),
                text_on_one_line(line, reason, REASON_COLUMNS));
}

static void put_incidents(FILE *out, const struct journal *journal)
{
    for (size_t i = 0; i < journal->notes.count; i++) {
        const struct note *note = journal->notes.items[i];
        if (!note_is(note, "incident"))
            continue;
        if (!strcmp(note_text(note, "name"), "STORAGE_REFUSED") &&
            note_number(note, "count") <= journal->header.dropped_records)
            continue; // the journal counts the same records
        uint64_t class = note_number(note, "class");
        put_count(out,
                  class == ROCPROFILER_EXT_INCIDENT_DROPPED    ? "dropped"
                  : class == ROCPROFILER_EXT_INCIDENT_REPAIRED ? "repaired"
                                                               : "not traced",
                  note_number(note, "count"), note_text(note, "description"));
    }
}

static void put_losses(FILE *out, const struct journal *journal)
{
    const struct journal_header *header = &journal->header;
    if (header->stop_error)
        fprintf(out, "  recording stopped early: %s\n", strerror((int)header->stop_error));
    put_count(out, "dropped", header->dropped_records,
              "records, for which the journal had no room");
    put_count(out, "dropped", header->dropped_notes, "names, for which the journal had no room");
    put_count(out, "damaged", journal->damage.missing_chunks, "chunks of the journal are missing");
    put_count(out, "damaged", journal->damage.unreadable_bytes,
              "bytes of the journal cannot be read");
    put_count(out, "damaged", journal->damage.unknown_records,
              "records are of kinds that the journal does not describe");
    char line[4 * REASON_COLUMNS + 1];
    if (journal->damage.missing_chunks && header->spool_path[0])
        fprintf(out, "  its last records may be in %s, on the host where it ran\n",
                text_on_one_line(line, header->spool_path, REASON_COLUMNS));
}

static void put_unfinished(FILE *out, const struct account *account)
{
    for (int group = GROUP_COUNT - 1; group >= 0; group--) {
        const struct unfinished *unfinished = &account->unfinished[group];
        for (uint64_t i = 0; i < unfinished->count && i < UNFINISHED_NAMED_MAX; i++)
            fprintf(out, "  unfinished: %s %s (thread %" PRIu64 ", correlation id %" PRIu64 ")\n",
                    group_names[group].singular, unfinished->first[i].name,
                    unfinished->first[i].thread_id, unfinished->first[i].correlation_id);
        if (unfinished->count > UNFINISHED_NAMED_MAX)
            put_count(out, "unfinished", unfinished->count - UNFINISHED_NAMED_MAX,
                      "more of that kind");
    }
}

static void put_sampling(FILE *out, const struct trace *trace)
{
    char line[4 * REASON_COLUMNS + 1];
    for (size_t i = 0; i < trace->journal->notes.count; i++) {
        const struct note *note = trace->journal->notes.items[i];
        if (note_is(note, "sampler") && *note_text(note, "refusal"))
            fprintf(out, "  not sampled: %s: %s\n",
                    trace_agent(trace, note_number(note, "agent"))->label,
                    text_on_one_line(line, note_text(note, "refusal"), REASON_COLUMNS));
    }

    const struct site_set *sites = &trace->sites;
    put_count(out, "dropped", trace->spoiled_samples,
              "PC samples, which the GPU marked as invalid");
    put_count(out, "not decoded", sites->outside.samples,
              "PC samples are in no code object; the runtime's own copy kernels have none");
    put_count(out, "not decoded", sites->unkept.samples,
              "PC samples are in code objects that the journal lacks, or has only damaged");
    put_count(out, "not decoded", sites->unreadable.samples,
              "PC samples are in code objects that cannot be read here");
    if (sites->problem)
        fprintf(out, "  not decoded: %s\n", text_on_one_line(line, sites->problem, REASON_COLUMNS));
}

void account_put_coverage(FILE *out, const struct trace *trace)
{
    const struct journal *journal = trace->journal;
    uint64_t from = journal->header.covered_from;
    if (!from)
        return;
    char count[TEXT_NUMBER_MAX], covered[TEXT_NUMBER_MAX], before[TEXT_NUMBER_MAX];
    uint64_t end = journal->header.snapshot_at && !journal->header.closed_at
                       ? journal->header.snapshot_at
                       : trace->end;
    fprintf(out,
            "  flight recorder: covers the last %s, from %s into the run; %s older records were "
            "overwritten\n",
            text_of_time_in_prose(covered, end > from ? end - from : 0),
            text_of_time_in_prose(before, from > trace->began_at ? from - trace->began_at : 0),
            text_of_count(count, journal->header.overwritten_records + journal->outdated_records));
}

static void put_hangs(FILE *out, const struct journal *journal)
{
    uint64_t count = 0;
    for (size_t i = 0; i < journal->notes.count; i++)
        count += note_is(journal->notes.items[i], "hang");
    put_count(out, "hung", count,
              count == 1 ? "kernel ran past --hang-timeout" : "kernels ran past --hang-timeout");
}

void account_put_ending(FILE *out, const struct account *account)
{
    if (account->ending == ENDING_RUNNING)
        fputs("  it is still running: these are its records so far\n", out);
    if (account->ending == ENDING_ABRUPT)
        fputs("  it ended without running its exit handlers, so the SDK's own counts are missing\n",
              out);
}

void account_put_troubles(FILE *out, const struct account *account, const struct trace *trace)
{
    put_losses(out, trace->journal);
    put_incidents(out, trace->journal);
    put_count(out, "left out", trace->unsupported_records,
              "records of kinds that this release cannot export");
    put_count(out, "left out", trace->partly_counted,
              "counted dispatches, for which the journal lacks some values or their names");
    put_count(out, "repaired", trace->reversed_times,
              "records ended before they began, and now have no length");
    put_count(out, "repaired", trace->impossible_times,
              "records had a time that no clock gives, and now have no length");
    put_count(out, "repaired", trace->invalid_names,
              "marker texts were not UTF-8, and now have U+FFFD for each bad byte");
    put_count(out, "unnamed", trace->unnamed_kernels,
              "dispatches are of kernels whose loading was not recorded");
    put_count(out, "merged", account->merged_markers,
              "markers share one row of the statistics, since there were too many different texts");
    put_hangs(out, trace->journal);
    put_sampling(out, trace);
    thread_trace_put_troubles(out, trace->thread_traces);
    put_unfinished(out, account);
}
