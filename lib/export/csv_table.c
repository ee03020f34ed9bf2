// Formats cells in place, in the file's buffer.
#include "export/csv_table.h"

#include "export/text.h"

#include <float.h>
#include <stdio.h>

#define PID_COLUMN "Process_Id"

// A spreadsheet runs such a cell even if it is quoted, and skips blanks first.
bool csv_is_formula(const char *text)
{
    while (*text == ' ' || *text == '\t' || *text == '\r' || *text == '\n')
        text++;
    return *text == '=' || *text == '+' || *text == '-' || *text == '@';
}

// A short write always ends in the buffer, where the end of the row finds the comma.
void csv_put_text(struct output_file *file, const char *text)
{
    output_write(file, "\"", 1);
    if (csv_is_formula(text))
        output_write(file, "'", 1);
    for (;;) {
        const char *quote = strchrnul(text, '"');
        output_write(file, text, quote - text);
        if (!*quote)
            break;
        output_write(file, "\"\"", 2);
        text = quote + 1;
    }
    output_write(file, "\",", 2);
}

void csv_put_number(struct output_file *file, uint64_t value)
{
    char *end = text_put_number(output_room(file, TEXT_NUMBER_MAX), value);
    *end = ',';
    output_advance(file, end + 1);
}

void csv_put_real(struct output_file *file, const char *format, double value)
{
    const size_t longest = DBL_MAX_10_EXP + TEXT_NUMBER_MAX;
    char *end = output_room(file, longest);
    end += snprintf(end, longest, format, value);
    *end = ',';
    output_advance(file, end + 1);
}

static void replace_last_comma(struct output_file *file)
{
    file->buffer[file->used - 1] = '\n';
}

void csv_end_row(const struct csv_table *table, const struct trace *trace)
{
    struct output_file *file = table->file;
    if (table->adds_host) {
        csv_put_text(file, trace->host);
        if (trace->identity.rank >= 0)
            csv_put_number(file, trace->identity.rank);
        else
            output_write(file, "-1,", strlen("-1,"));
    }
    if (table->adds_pid)
        csv_put_number(file, trace->pid);
    replace_last_comma(file);
}

bool csv_open(struct csv_table *table, const struct target *target, const char *stem,
              const char *const *columns)
{
    if (table->is_opened)
        return table->file != NULL;
    *table = (struct csv_table){output_open(target->outputs, stem), true, target->is_merged,
                                target->is_merged};
    if (!table->file)
        return false;
    for (; *columns; columns++) {
        csv_put_text(table->file, *columns);
        table->adds_pid &= strcmp(*columns, PID_COLUMN) != 0;
    }
    if (table->adds_host) {
        csv_put_text(table->file, "Host");
        csv_put_text(table->file, "Rank");
    }
    if (table->adds_pid)
        csv_put_text(table->file, PID_COLUMN);
    replace_last_comma(table->file);
    return true;
}
