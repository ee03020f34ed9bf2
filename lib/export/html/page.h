// The data of one page, as JSON that is safe inside its HTML. Each list has a budget of bytes, and
// they add up to well under 5 MB.
#pragma once

#include "export/analysis/analysis.h"
#include "export/annotation.h"
#include "export/json/writer.h"
#include "export/statistics.h"
#include "export/terminal/counter_table.h"

enum {
    PAGE_NAME_COLUMNS = 1500, // of a longer text, the rest is left out
};

struct page {
    struct output_file *file;
    struct writer writer;
    uint64_t origin; // its times count from this
};

// From embed.py.
extern const char html_before_data[], html_after_data[];

// Moves the JSON so far into the file.
void page_drain(struct page *page);

// Any text, without what could disturb the text around it.
void page_put_name(struct page *page, const char *key, const char *text);

// Each adds some keys to the open object.
void page_put_findings(struct page *page, const struct analysis *analysis);
void page_put_timeline(struct page *page, const struct analysis *analysis);
void page_put_processes(struct page *page, const struct analysis *analysis);
void page_put_tables(struct page *page, const struct statistics *statistics);
void page_put_counters(struct page *page, struct counter_table *table);
void page_put_samples(struct page *page, const struct annotation *annotation);
