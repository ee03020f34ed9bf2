// Reads durations from a CSV trace, whose first column is the kind of record.
#include "export/comparison/readers.h"

#include "export/csv_table.h"
#include "journal/settings.h"

#include <errno.h>
#include <stdio.h>

#define MALFORMED "it is damaged, or is not a trace that rocprofv3 wrote"

enum {
    COLUMNS_MAX = 64,
    ROW_BYTES_MAX = 64 << 20,
};

struct row {
    ARRAY_OF(char) text; // the cells, each ending in NUL
    size_t starts[COLUMNS_MAX], count;
    const char *problem;
};

// Returns false at the end of the file, and with a problem.
static bool read_row(FILE *file, struct row *row)
{
    row->text.count = row->count = 0;
    bool is_quoted = false;
    size_t start = 0;
    for (int byte, previous = 0; (byte = getc_unlocked(file)) != EOF; previous = byte) {
        if (byte == '"')
            is_quoted = !is_quoted;
        if (byte == '"' && !(is_quoted && previous == '"'))
            continue;
        bool ends_cell = !is_quoted && (byte == ',' || byte == '\n');
        if (row->count == COLUMNS_MAX || row->text.count == ROW_BYTES_MAX)
            break;
        if (!array_append(&row->text, (char)(ends_cell ? '\0' : byte))) {
            row->problem = strerror(ENOMEM);
            return false;
        }
        if (!ends_cell)
            continue;
        row->starts[row->count++] = start;
        start = row->text.count;
        if (byte == '\n')
            return true;
    }
    row->problem = ferror(file) ? strerror(errno) : row->text.count ? MALFORMED : NULL;
    return false;
}

static const char *cell(const struct row *row, size_t column)
{
    return row->text.items + row->starts[column];
}

// COLUMNS_MAX if it has none of them.
static size_t column_named(const struct row *header, const char *const *names)
{
    for (; *names; names++)
        for (size_t i = 0; i < header->count; i++)
            if (!strcmp(cell(header, i), *names))
                return i;
    return COLUMNS_MAX;
}

static const char *read_rows(FILE *file, struct row *row, struct statistics *statistics)
{
    if (!read_row(file, row))
        return row->problem ?: MALFORMED;
    size_t width = row->count;
    size_t name =
        column_named(row, CSV_COLUMNS("Kernel_Name", "Function", "Direction", "Operation"));
    size_t start = column_named(row, CSV_COLUMNS("Start_Timestamp"));
    size_t end = column_named(row, CSV_COLUMNS("End_Timestamp"));
    if (name >= width || start >= width || end >= width ||
        column_named(row, CSV_COLUMNS("Kind", "Domain")) != 0)
        return MALFORMED;
    while (!row->problem && read_row(file, row)) {
        uint64_t from, to;
        if (row->count != width || !setting_parse_count(cell(row, start), &from) ||
            !setting_parse_count(cell(row, end), &to) || to < from)
            return MALFORMED;
        const char *text = cell(row, name);
        text += *text == '\'' && csv_is_formula(text + 1);
        row->problem = add_duration(statistics, group_of_kind_name(cell(row, 0)), text, to - from);
    }
    return row->problem;
}

const char *read_csv(const char *path, struct statistics *statistics)
{
    FILE *file = fopen(path, "re");
    if (!file)
        return strerror(errno);
    struct row row = {0};
    const char *problem = read_rows(file, &row, statistics);
    array_free(&row.text);
    fclose(file);
    return problem;
}
