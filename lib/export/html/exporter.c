// results.html: one page, for people, with what the terminal shows and more.
#include "export/exporter.h"
#include "export/html/page.h"
#include "export/terminal/report.h"
#include "export/text.h"
#include "journal/process.h"

#include <limits.h>

#define STEM "results.html"

enum {
    PROGRAM_COLUMNS = 60,
    ACCOUNT_BYTES_MAX = 50000,
};

struct contents {
    const struct target *target;
    struct analysis analysis;
    struct counter_table counters;
    struct annotation samples;
    struct report accounts;

    // Of the first process.
    char program[4 * PROGRAM_COLUMNS + 1], command[4 * PAGE_NAME_COLUMNS + 1];
    uint64_t started_at; // in real time
    bool is_cut;
};

static void *begin(const struct target *target)
{
    struct contents *contents = calloc(1, sizeof *contents);
    if (contents)
        *contents = (struct contents){.target = target, .accounts.names_hosts = target->is_merged};
    return contents;
}

static bool write_event(void *state, const struct event *event)
{
    return counter_table_add(&((struct contents *)state)->counters, event);
}

static void describe_run(struct contents *contents, const struct reading *reading)
{
    const struct note *process = reading->journal->process;
    text_on_one_line(contents->program, process_program(process), PROGRAM_COLUMNS);
    size_t length = 0;
    for (const char *word = NULL; process && length < sizeof contents->command &&
                                  (word = note_next(process, "argument", word));)
        length += snprintf(contents->command + length, sizeof contents->command - length, "%s%s",
                           length ? " " : "", word);
    contents->started_at =
        note_number(process, "realtime") - note_number(process, "boottime") + reading->trace.begin;
    contents->is_cut = reading->journal->header.covered_from || !reading->sieve.keeps_everything ||
                       contents->target->settings->cut.ranks.count;
}

static bool review(void *state, const struct process_outcome *outcome)
{
    struct contents *contents = state;
    const struct trace *trace = &outcome->reading->trace;
    if (!contents->analysis.processes.count)
        describe_run(contents, outcome->reading);
    counter_table_end_process(&contents->counters, &trace->counters);
    return analysis_add(&contents->analysis, outcome->activity, contents->target->clock_shift) &&
           annotation_add(&contents->samples, trace) &&
           report_add(&contents->accounts, outcome->account, outcome->reading);
}

static void print_account(FILE *out, struct contents *contents)
{
    report_print(&contents->accounts, out, "");
}

static void print_command(FILE *out, struct contents *contents)
{
    char *path = realpath(contents->target->journals, NULL);
    fputs("rocprofv3 convert ", out);
    text_put_shell_word(out, path ? path : contents->target->journals);
    fputs(" -f pftrace", out);
    free(path);
}

static void put_printed(struct page *page, const char *key, struct contents *contents,
                        void (*print)(FILE *, struct contents *))
{
    static const char ending[] = "\n...";
    char *text = NULL;
    size_t size;
    FILE *out = open_memstream(&text, &size);
    if (out)
        print(out, contents);
    if (!out || fclose(out))
        sink_fail(&page->writer.sink, ROCPROFILER_STATUS_ERROR_OUT_OF_RESOURCES);
    else if (size > ACCOUNT_BYTES_MAX)
        memcpy(text + ACCOUNT_BYTES_MAX - sizeof ending, ending, sizeof ending);
    sink_string(&page->writer.sink, key, text);
    free(text);
}

// Whether it can be shown as it is.
static bool is_plain(const char *path)
{
    char line[4 * PAGE_NAME_COLUMNS + 1];
    return !strcmp(text_on_one_line(line, path, PAGE_NAME_COLUMNS), path);
}

static void put_perfetto(struct page *page, struct contents *contents)
{
    const struct target *target = contents->target;
    char path[PATH_MAX];
    sink_open_object(&page->writer.sink, "perfetto");
    if (output_size(target->outputs, PERFETTO_STEM) &&
        output_final_path(path, target->outputs, PERFETTO_STEM) && is_plain(basename(path)))
        sink_string(&page->writer.sink, "file", basename(path));
    else if (!target->settings->remove_if_clean && is_plain(target->journals))
        put_printed(page, "command", contents, print_command);
    sink_close_object(&page->writer.sink);
}

static bool write_page(struct contents *contents)
{
    const struct target *target = contents->target;
    struct page page = {.file = output_open(target->outputs, STEM), .origin = target->begin};
    if (!page.file)
        return true;
    output_write(page.file, html_before_data, strlen(html_before_data));
    struct sink *sink = writer_start(&page.writer);
    sink_open_object(sink, NULL);
    sink_string(sink, "program", contents->program);
    page_put_name(&page, "command", contents->command);
    sink_unsigned(sink, "startedAt", contents->started_at / NS_PER_MS);
    sink_unsigned(sink, "duration", target->end - target->begin);
    sink_unsigned(sink, "records", contents->accounts.records);
    sink_unsigned(sink, "hostCount", contents->accounts.hosts.count);
    sink_bool(sink, "isCut", contents->is_cut);
    page_put_findings(&page, &contents->analysis);
    page_put_timeline(&page, &contents->analysis);
    page_put_processes(&page, &contents->analysis);
    page_put_tables(&page, target->statistics);
    page_put_counters(&page, &contents->counters);
    page_put_samples(&page, &contents->samples);
    put_perfetto(&page, contents);
    put_printed(&page, "account", contents, print_account);
    sink_close_object(sink);
    page_drain(&page);
    output_write(page.file, html_after_data, strlen(html_after_data));
    free(page.writer.text.data);
    return writer_is_well(&page.writer);
}

static bool end(void *state)
{
    struct contents *contents = state;
    bool ok = !contents->analysis.processes.count ||
              export_is_interrupted(contents->target->settings) ||
              (analysis_end(&contents->analysis) && write_page(contents));
    analysis_free(&contents->analysis);
    counter_table_free(&contents->counters);
    annotation_free(&contents->samples);
    report_free(&contents->accounts);
    free(contents);
    return ok;
}

const struct exporter html_exporter = {.groups = GROUP_BIT(GROUP_COUNTED),
                                       .begin = begin,
                                       .write = write_event,
                                       .review = review,
                                       .end = end};
