// The cells and rows of a CSV file. Text is always quoted, and numbers never are.
#pragma once

#include "export/exporter.h"

#define CSV_COLUMNS(...) ((const char *const[]){__VA_ARGS__, NULL})

// Zeroed, it has not been opened.
struct csv_table {
    struct output_file *file; // NULL also if it could not be
    bool is_opened;
    bool adds_host, adds_pid; // a merged table ends each row with whose it is
};

// Opens it and writes its headings, unless that has been done. Returns whether it has a file.
bool csv_open(struct csv_table *table, const struct target *target, const char *stem,
              const char *const *columns);

// Each cell is followed by a comma, which the row's end replaces.
void csv_put_text(struct output_file *file, const char *text);
void csv_put_number(struct output_file *file, uint64_t value);
void csv_put_real(struct output_file *file, const char *format, double value);
void csv_end_row(const struct csv_table *table, const struct trace *trace);

// Whether a cell with this text gets an apostrophe in front.
bool csv_is_formula(const char *text);
