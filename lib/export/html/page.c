// Writes the page's lists, each as far as its budget goes. page.js reads them.
#include "export/html/page.h"

#include "export/text.h"

#include <inttypes.h>
#include <limits.h>
#include <sys/param.h>

enum {
    ROWS_MAX = 1000,
    LANES_DRAWN_MAX = 256, // which take 1.4 MB at most
    COUNTERS_A_KERNEL_MAX = 256,
    COUNTER_COLUMNS = 64,
    LINE_COLUMNS = 200,

    // A list may go over by one row.
    LARGE_BUDGET = 500000,  // kernels and markers
    MIDDLE_BUDGET = 300000, // counters and processes
    SMALL_BUDGET = 80000,   // the eight other tables, and the three of samples
};

// With no "<", no text can end the script element or begin a comment in it.
void page_drain(struct page *page)
{
    static const char escape[] = "\\u003c";
    rocprofiler_ext_json_text_t *text = &page->writer.text;
    for (size_t at = 0; at < text->length;) {
        const char *bracket = memchr(text->data + at, '<', text->length - at);
        size_t end = bracket ? (size_t)(bracket - text->data) : text->length;
        output_write(page->file, text->data + at, end - at);
        if (bracket)
            output_write(page->file, escape, strlen(escape));
        at = end + 1;
    }
    text->length = 0;
}

static uint64_t size_so_far(struct page *page)
{
    page_drain(page);
    return page->file->written + page->file->used;
}

static bool has_room(struct page *page, size_t rows, uint64_t limit)
{
    return rows < ROWS_MAX && size_so_far(page) < limit;
}

static void put_text(struct page *page, const char *key, const char *text, size_t columns)
{
    char line[4 * PAGE_NAME_COLUMNS + 1];
    sink_string(&page->writer.sink, key, text_on_one_line(line, text, columns));
}

void page_put_name(struct page *page, const char *key, const char *text)
{
    put_text(page, key, text, PAGE_NAME_COLUMNS);
}

void page_put_findings(struct page *page, const struct analysis *analysis)
{
    struct sink *sink = &page->writer.sink;
    sink_open_array(sink, "findings");
    for (size_t i = 0; i < analysis->finding_count; i++) {
        const struct finding *finding = &analysis->findings[i];
        const struct finding_texts *texts = &finding_texts[finding->kind];
        sink_open_object(sink, NULL);
        sink_string(sink, "id", texts->id);
        sink_string(sink, "title", texts->title);
        sink_string(sink, "evidence", finding->evidence);
        sink_string(sink, "meaning", texts->meaning);
        sink_string(sink, "advice", texts->advice);
        sink_unsigned(sink, "stake", finding->stake);
        sink_unsigned(sink, "workingTime", finding->working_time);
        sink_string(sink, "process", finding->process);
        sink_unsigned(sink, "processCount", finding->process_count);
        sink_close_object(sink);
    }
    sink_close_array(sink);
    char omissions[OMISSIONS_MAX];
    sink_string(sink, "omissions", analysis_omissions(omissions, analysis));
}

static void put_moment(struct page *page, const char *key, uint64_t time)
{
    sink_unsigned(&page->writer.sink, key, time > page->origin ? time - page->origin : 0);
}

static void put_lane(struct page *page, const struct lane *lane, const char *process)
{
    static const char *const layers[] = {[LAYER_KERNELS] = "kernels", [LAYER_ALL] = "all"};
    struct sink *sink = &page->writer.sink;
    sink_open_object(sink, NULL);
    sink_string(sink, "process", process);
    sink_string(sink, "gpu", lane->label);
    sink_string(sink, "model", lane->model);
    put_moment(page, "begin", lane->origin);
    put_moment(page, "end", lane->end);
    sink_unsigned(sink, "binWidth", lane->bin_width);
    sink_unsigned(sink, "busy", lane->times[LAYER_ALL]);
    for (int layer = 0; layer < LAYER_COUNT; layer++) {
        sink_open_array(sink, layers[layer]);
        for (size_t i = 0; i < lane->bin_count; i++)
            sink_unsigned(sink, NULL, lane->percents[layer][i]);
        sink_close_array(sink);
    }
    sink_close_object(sink);
    page_drain(page);
}

void page_put_timeline(struct page *page, const struct analysis *analysis)
{
    struct sink *sink = &page->writer.sink;
    uint64_t begin = NEVER, end = 0, busy = 0, count = 0;
    bool is_approximate = false, has_pauses = false;
    sink_open_object(sink, "timeline");
    sink_open_array(sink, "lanes");
    for (size_t i = 0; i < analysis->processes.count; i++) {
        const struct process_figures *process = &analysis->processes.items[i];
        is_approximate |= process->is_approximate;
        has_pauses |= process->has_pauses;
        for (size_t gpu = 0; gpu < process->lanes.count; gpu++) {
            const struct lane *lane = &process->lanes.items[gpu];
            begin = MIN(begin, lane->origin);
            end = MAX(end, lane->end);
            busy += lane->times[LAYER_ALL];
            if (count++ < LANES_DRAWN_MAX)
                put_lane(page, lane, process->label);
        }
    }
    sink_close_array(sink);
    put_moment(page, "begin", MIN(begin, end));
    put_moment(page, "end", end);
    sink_unsigned(sink, "busy", busy);
    sink_unsigned(sink, "laneCount", count);
    sink_bool(sink, "isApproximate", is_approximate);
    sink_bool(sink, "hasPauses", has_pauses);
    sink_close_object(sink);
}

static int by_most_computing(const void *left, const void *right)
{
    const struct process_figures *a = *(struct process_figures *const *)left;
    const struct process_figures *b = *(struct process_figures *const *)right;
    return a->computing != b->computing ? (a->computing < b->computing ? 1 : -1)
                                        : (a > b) - (a < b);
}

static void put_process(struct page *page, const struct process_figures *process)
{
    struct sink *sink = &page->writer.sink;
    sink_open_object(sink, NULL);
    sink_string(sink, "label", process->label);
    put_text(page, "host", process->host, HOST_NAME_MAX);
    sink_unsigned(sink, "duration", process->end - process->begin);
    sink_unsigned(sink, "busy", process->busy);
    sink_unsigned(sink, "computing", process->computing);
    sink_unsigned(sink, "communicating", process->communicating);
    sink_unsigned(sink, "kernelCount", process->kernel_count);
    sink_close_object(sink);
}

void page_put_processes(struct page *page, const struct analysis *analysis)
{
    struct sink *sink = &page->writer.sink;
    size_t count = analysis->processes.count;
    const struct process_figures **order = calloc(count, sizeof *order);
    if (!order) {
        sink_fail(sink, ROCPROFILER_STATUS_ERROR_OUT_OF_RESOURCES);
        return;
    }
    bool has_kernel_trace = false;
    for (size_t i = 0; i < count; i++) {
        order[i] = &analysis->processes.items[i];
        has_kernel_trace |= order[i]->has_kernel_trace;
    }
    qsort(order, count, sizeof *order, by_most_computing);
    sink_unsigned(sink, "processCount", count);
    sink_bool(sink, "hasRanks", analysis->has_ranks);
    sink_bool(sink, "hasKernelTrace", has_kernel_trace);
    sink_open_array(sink, "processes");
    uint64_t limit = size_so_far(page) + MIDDLE_BUDGET;
    for (size_t i = 0; i < count && has_room(page, i, limit); i++)
        put_process(page, order[i]);
    sink_close_array(sink);
    free(order);
}

static void put_others(struct sink *sink, size_t names, uint64_t count, uint64_t total)
{
    if (!names)
        return;
    sink_open_object(sink, "others");
    sink_unsigned(sink, "names", names);
    sink_unsigned(sink, "count", count);
    sink_unsigned(sink, "total", total);
    sink_close_object(sink);
}

static void put_table(struct page *page, enum group group, const struct tally_table *table)
{
    struct sink *sink = &page->writer.sink;
    uint64_t count = table->all.calls, total = table->all.total;
    uint64_t limit = size_so_far(page) +
                     (group == GROUP_KERNEL || group == GROUP_MARKER ? LARGE_BUDGET : SMALL_BUDGET);
    sink_open_object(sink, NULL);
    sink_string(sink, "id", group_names[group].word);
    sink_string(sink, "title", group_names[group].title);
    sink_unsigned(sink, "count", count);
    sink_unsigned(sink, "total", total);
    sink_open_array(sink, "rows");
    size_t shown = 0;
    for (; shown < table->rows.count && has_room(page, shown, limit); shown++) {
        const struct tally *row = table->rows.items[shown];
        sink_open_object(sink, NULL);
        page_put_name(page, "name", row->name);
        sink_unsigned(sink, "count", row->calls);
        sink_unsigned(sink, "total", row->total);
        sink_unsigned(sink, "min", row->min);
        sink_unsigned(sink, "max", row->max);
        sink_unsigned(sink, "deviation", (uint64_t)(tally_deviation(row) + 0.5));
        sink_close_object(sink);
        count -= row->calls;
        total -= row->total;
    }
    sink_close_array(sink);
    put_others(sink, table->rows.count - shown, count, total);
    sink_close_object(sink);
}

void page_put_tables(struct page *page, const struct statistics *statistics)
{
    static const enum group order[] = {
        GROUP_KERNEL, GROUP_COPY,      GROUP_HIP,     GROUP_MARKER,     GROUP_RCCL,
        GROUP_HSA,    GROUP_ROCDECODE, GROUP_ROCJPEG, GROUP_ALLOCATION, GROUP_SCRATCH};
    sink_open_array(&page->writer.sink, "tables");
    for (size_t i = 0; i < COUNT_OF(order); i++)
        if (statistics->groups[order[i]].all.calls)
            put_table(page, order[i], &statistics->groups[order[i]]);
    sink_close_array(&page->writer.sink);
}

static void put_counted_kernel(struct page *page, const struct kernel_row *kernel)
{
    struct sink *sink = &page->writer.sink;
    sink_open_object(sink, NULL);
    page_put_name(page, "name", kernel->name);
    sink_unsigned(sink, "time", kernel->duration);
    sink_open_array(sink, "counters");
    for (size_t i = 0; i < MIN(kernel->counters.count, COUNTERS_A_KERNEL_MAX); i++) {
        const struct counter_row *counter = &kernel->counters.items[i];
        sink_open_object(sink, NULL);
        put_text(page, "name", counter->name, COUNTER_COLUMNS);
        sink_unsigned(sink, "launches", counter->launches);
        sink_real(sink, "mean", counter->total / (double)counter->launches);
        sink_real(sink, "min", counter->min);
        sink_real(sink, "max", counter->max);
        sink_close_object(sink);
    }
    sink_close_array(sink);
    sink_unsigned(sink, "counterCount", kernel->counters.count);
    sink_close_object(sink);
}

void page_put_counters(struct page *page, struct counter_table *table)
{
    if (!table->rows.count)
        return;
    struct sink *sink = &page->writer.sink;
    counter_table_sort(table);
    sink_open_object(sink, "counters");
    sink_unsigned(sink, "kernelCount", table->rows.count);
    sink_open_array(sink, "kernels");
    uint64_t limit = size_so_far(page) + MIDDLE_BUDGET;
    for (size_t i = 0; i < table->rows.count && has_room(page, i, limit); i++)
        put_counted_kernel(page, table->rows.items[i]);
    sink_close_array(sink);
    sink_close_object(sink);
}

static void put_line(struct page *page, const rocprofiler_ext_codeobj_frame_t *line, bool has_text)
{
    if (!line) {
        sink_null(&page->writer.sink, "place");
        return;
    }
    char place[NAME_MAX + TEXT_NUMBER_MAX];
    snprintf(place, sizeof place, "%.*s:%u", NAME_MAX, basename(line->file), line->line);
    page_put_name(page, "place", place);
    put_text(page, "file", line->file, LINE_COLUMNS);
    char *source = has_text ? annotation_read_line(line) : NULL;
    if (source)
        put_text(page, "source", source, LINE_COLUMNS);
    free(source);
}

static void put_hot_row(struct page *page, const struct hot_row *row, enum hot_kind kind)
{
    struct sink *sink = &page->writer.sink;
    sink_open_object(sink, NULL);
    if (kind == HOT_INSTRUCTIONS) {
        char address[TEXT_NUMBER_MAX];
        snprintf(address, sizeof address, "0x%" PRIx64, row->site->address);
        sink_string(sink, "address", address);
        put_text(page, "name", *row->site->instruction ? row->site->instruction : "?",
                 LINE_COLUMNS);
    } else {
        page_put_name(page, "name", kind == HOT_LINES && !row->line ? "(no line)" : row->function);
    }
    if (kind != HOT_FUNCTIONS)
        put_line(page, row->line, kind == HOT_LINES);
    sink_unsigned(sink, "count", row->samples);
    sink_close_object(sink);
}

// Returns how many samples it has.
static uint64_t put_ranking(struct page *page, const char *key, const struct annotation *annotation,
                            enum hot_kind kind)
{
    struct sink *sink = &page->writer.sink;
    hot_row_array rows = {0};
    if (!annotation_rank(annotation, kind, &rows))
        sink_fail(sink, ROCPROFILER_STATUS_ERROR_OUT_OF_RESOURCES);
    sink_open_object(sink, key);
    sink_open_array(sink, "rows");
    uint64_t limit = size_so_far(page) + SMALL_BUDGET, listed = 0, rest = 0;
    size_t shown = 0;
    for (; shown < rows.count && has_room(page, shown, limit); shown++) {
        put_hot_row(page, &rows.items[shown], kind);
        listed += rows.items[shown].samples;
    }
    sink_close_array(sink);
    for (size_t i = shown; i < rows.count; i++)
        rest += rows.items[i].samples;
    put_others(sink, rows.count - shown, rest, 0);
    sink_close_object(sink);
    array_free(&rows);
    return listed + rest;
}

void page_put_samples(struct page *page, const struct annotation *annotation)
{
    if (!annotation->sites.count)
        return;
    struct sink *sink = &page->writer.sink;
    sink_open_object(sink, "samples");
    put_ranking(page, "lines", annotation, HOT_LINES);
    put_ranking(page, "functions", annotation, HOT_FUNCTIONS);
    uint64_t decoded = put_ranking(page, "instructions", annotation, HOT_INSTRUCTIONS);
    sink_unsigned(sink, "total", decoded + annotation->undecoded);
    sink_unsigned(sink, "undecoded", annotation->undecoded);
    sink_close_object(sink);
}
