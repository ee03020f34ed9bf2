// Keeps each process's account as text, since its trace is closed before the next is opened.
#include "export/terminal/report.h"

#include "export/text.h"
#include "journal/process.h"

#define ALL_IS_WELL "; nothing dropped, repaired or unfinished"
#define SEEMS_WELL "; nothing known to be dropped, repaired or unfinished"
#define ABSENCE_START "  no "

enum {
    NAME_COLUMNS = 100,
};

struct report_entry {
    char *who, *lines;
    uint64_t records, cut_away;
    size_t index;
    bool has_troubles, is_before_exec;
    bool is_unsure; // it has not told its own counts, which is usual in a forked worker
};

static char *name_process(const struct trace *trace, bool names_host)
{
    char program[4 * NAME_COLUMNS + 1], host[4 * NAME_COLUMNS + 1], rank[TEXT_NUMBER_MAX] = "",
                                                                    *who;
    if (trace->identity.rank >= 0)
        snprintf(rank, sizeof rank, ", rank %d", trace->identity.rank);
    text_on_one_line(program, process_program(trace->journal->process), NAME_COLUMNS);
    text_on_one_line(host, names_host ? trace->host : "", NAME_COLUMNS);
    return asprintf(&who, "process %d (%s%s)%s%s", trace->pid, program, rank, *host ? " on " : "",
                    host) < 0
               ? NULL
               : who;
}

bool report_add(struct report *report, const struct account *account, const struct reading *reading)
{
    const struct trace *trace = &reading->trace;
    struct report_entry entry = {.who = name_process(trace, report->names_hosts),
                                 .records = account->finished,
                                 .index = report->entries.count,
                                 .is_before_exec = account->ending == ENDING_EXEC};
    for (int group = 0; group < GROUP_COUNT; group++)
        entry.cut_away += reading->cut_away[group];
    size_t size;
    FILE *out = open_memstream(&entry.lines, &size);
    if (out) {
        account_put_ending(out, account);
        long ending_length = ftell(out);
        account_put_troubles(out, account, trace);
        entry.is_unsure = ending_length > 0;
        entry.has_troubles = ftell(out) > ending_length;
        account_put_coverage(out, trace);
        account_put_absences(out, account, reading);
        fclose(out);
    }
    if (!entry.who || !entry.lines ||
        !map_put(&report->hosts, trace->identity.host_index, report) ||
        !array_append(&report->entries, entry)) {
        free(entry.who);
        free(entry.lines);
        return false;
    }
    report->records += entry.records;
    report->cut_away += entry.cut_away;
    return true;
}

static void print_records(const struct report *report, uint64_t records, uint64_t cut_away)
{
    char count[TEXT_NUMBER_MAX];
    fprintf(report->out, ": %s %s", text_of_count(count, records),
            records == 1 ? "record" : "records");
    if (cut_away)
        fprintf(report->out, " kept, %s cut away", text_of_count(count, cut_away));
}

// With its newline, unless memory ran out before that.
static size_t line_length(const char *lines)
{
    size_t length = strcspn(lines, "\n");
    return length + (lines[length] != '\0');
}

static bool has_line(const char *lines, const char *line, size_t length)
{
    for (; *lines; lines = lines + line_length(lines))
        if (!strncmp(lines, line, length))
            return true;
    return false;
}

// Whether each of a few processes lacks the same thing for the same reason.
static bool is_shared_absence(const struct report *report, const char *line, size_t length)
{
    size_t count = report->entries.count;
    bool is_shared = count > 1 && count <= PROCESSES_IN_FULL &&
                     !strncmp(line, ABSENCE_START, strlen(ABSENCE_START));
    for (size_t i = 0; is_shared && i < count; i++)
        is_shared = has_line(report->entries.items[i].lines, line, length);
    return is_shared;
}

static void print_lines(const struct report *report, const char *lines, bool shared_ones)
{
    for (size_t length; *lines; lines += length) {
        length = line_length(lines);
        if (is_shared_absence(report, lines, length) == shared_ones)
            fwrite(lines, 1, length, report->out);
    }
}

static void print_entry(const struct report *report, const struct report_entry *entry)
{
    fprintf(report->out, "%s%s", report->heading, entry->who);
    print_records(report, entry->records, entry->cut_away);
    fprintf(report->out, "%s%s\n", entry->is_before_exec ? " before exec" : "",
            entry->has_troubles || entry->is_unsure ? "" : ALL_IS_WELL);
    print_lines(report, entry->lines, false);
}

// Troubles come first, and those that say the same together.
static int compare_entries(const void *left, const void *right)
{
    const struct report_entry *a = left, *b = right;
    int order = a->has_troubles != b->has_troubles ? b->has_troubles - a->has_troubles
                                                   : strcmp(a->lines, b->lines);
    return order ? order : (a->index > b->index) - (a->index < b->index);
}

static void print_what_differs(struct report *report)
{
    struct report_entry *entries = report->entries.items;
    size_t count = report->entries.count, shown = 0, left_out = 0;
    qsort(entries, count, sizeof *entries, compare_entries);
    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count && !strcmp(entries[end].lines, entries[first].lines))
            end++;
        if (!*entries[first].lines)
            continue;
        if (shown++ >= PROCESSES_IN_FULL)
            left_out += end - first;
        else if (end - first == 1)
            print_entry(report, &entries[first]);
        else
            fprintf(report->out, "%s%s and %zu more, each:\n%s", report->heading,
                    entries[first].who, end - first - 1, entries[first].lines);
    }
    if (left_out)
        fprintf(report->out,
                "%s%zu more processes have something to say; convert a few of the "
                "journals, or --ranks, to read it\n",
                report->heading, left_out);
}

void report_print(struct report *report, FILE *out, const char *heading)
{
    report->out = out;
    report->heading = heading;
    size_t count = report->entries.count, troubled = 0;
    bool is_unsure = false;
    for (size_t i = 0; i < count; i++) {
        troubled += report->entries.items[i].has_troubles;
        is_unsure |= report->entries.items[i].is_unsure;
        if (count <= PROCESSES_IN_FULL)
            print_entry(report, &report->entries.items[i]);
    }
    if (count > PROCESSES_IN_FULL)
        print_what_differs(report);
    if (count < 2)
        return;
    fprintf(report->out, "%sall %zu processes", report->heading, count);
    if (report->hosts.count > 1)
        fprintf(report->out, ", on %zu hosts", report->hosts.count);
    print_records(report, report->records, report->cut_away);
    if (troubled)
        fprintf(report->out, "; %zu had something dropped, repaired or unfinished\n", troubled);
    else
        fprintf(report->out, "%s\n", is_unsure ? SEEMS_WELL : ALL_IS_WELL);
    print_lines(report, report->entries.items[0].lines, true);
}

void report_free(struct report *report)
{
    for (size_t i = 0; i < report->entries.count; i++) {
        free(report->entries.items[i].who);
        free(report->entries.items[i].lines);
    }
    array_free(&report->entries);
    map_free(&report->hosts);
}
