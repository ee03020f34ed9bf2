// Collects rows, and binds them to a prepared statement that has room for them all.
#include "export/rocpd/batch.h"

#include "base/utf8.h"

enum {
    ROWS_MAX = 64,
    PARAMETERS_MAX = 999, // SQLITE_MAX_VARIABLE_NUMBER before SQLite 3.32
    TEXT_BYTES_MAX = 1 << 20,
};

// OR FAIL keeps the rows before one that is refused, and so needs no journal to undo them.
static sqlite3_stmt *prepare_insert(const struct batch *batch, size_t rows)
{
    char values[sizeof ",?" * PARAMETERS_MAX + sizeof ",()" * ROWS_MAX], *end = values;
    for (size_t row = 0; row < rows; row++) {
        end = stpcpy(end, row ? ",(?" : "(?");
        for (size_t column = 1; column < batch->column_count; column++)
            end = stpcpy(end, ",?");
        end = stpcpy(end, ")");
    }
    return database_prepare(batch->database, "INSERT OR FAIL INTO %s%s (%s) VALUES %s",
                            batch->table, batch->suffix, batch->columns, values);
}

static int bind_cell(const struct batch *batch, sqlite3_stmt *insert, int number,
                     const struct cell *cell)
{
    switch (cell->type) {
    case CELL_INTEGER:
        return sqlite3_bind_int64(insert, number, cell->integer);
    case CELL_REAL:
        return sqlite3_bind_double(insert, number, cell->real);
    case CELL_TEXT:
        return sqlite3_bind_text(insert, number, batch->texts.items + cell->offset,
                                 (int)cell->length, SQLITE_STATIC);
    case CELL_CONSTANT:
        return sqlite3_bind_text(insert, number, cell->text, (int)cell->length, SQLITE_STATIC);
    default:
        return sqlite3_bind_null(insert, number);
    }
}

// Returns how many went in. If they are too few and all is well, the next one's id was taken.
static size_t insert_rows(struct batch *batch, sqlite3_stmt **insert, size_t first, size_t rows)
{
    struct database *database = batch->database;
    if (!*insert && !(*insert = prepare_insert(batch, rows)))
        return 0;
    const struct cell *cells = batch->cells + first * batch->column_count;
    int code = SQLITE_OK, count = (int)(rows * batch->column_count);
    for (int i = 0; code == SQLITE_OK && i < count; i++)
        code = bind_cell(batch, *insert, i + 1, &cells[i]);
    if (code == SQLITE_OK)
        code = sqlite3_step(*insert);
    if (code == SQLITE_CONSTRAINT &&
        sqlite3_extended_errcode(database->connection) == SQLITE_CONSTRAINT_PRIMARYKEY)
        rows = sqlite3_changes(database->connection);
    else
        database_check(database, code);
    sqlite3_reset(*insert);
    return rows;
}

void batch_flush(struct batch *batch)
{
    size_t done = 0;
    if (batch->row_count && batch->row_count == batch->capacity &&
        database_is_well(batch->database))
        done = insert_rows(batch, &batch->insert_all, 0, batch->capacity);
    while (done < batch->row_count && database_is_well(batch->database)) {
        struct cell *id = &batch->cells[done * batch->column_count];
        if (insert_rows(batch, &batch->insert_one, done, 1))
            done++;
        else if (id->integer < 0)
            database_fail(batch->database, "two rows have one id");
        else
            id->integer = batch_spare_id(batch);
    }
    batch->row_count = batch->texts.count = 0;
}

static bool copy_text(struct batch *batch, struct cell *cell)
{
    const char *text = cell->text;
    size_t length = 0;
    while ((signed char)text[length] > 0)
        length++;
    char *repaired = NULL;
    if (text[length]) { // it is not all ASCII
        if (!(text = utf8_repair(text, &repaired)))
            return false;
        length = strlen(text);
    }
    bool ok = length <= INT32_MAX && array_reserve(&batch->texts, batch->texts.count + length + 1);
    if (ok) {
        memcpy(batch->texts.items + batch->texts.count, text, length);
        *cell = (struct cell){CELL_TEXT, length, .offset = batch->texts.count};
        batch->texts.count += length;
    }
    if (repaired)
        free(repaired);
    return ok;
}

void batch_add_cells(struct batch *batch, const struct cell *cells, size_t count)
{
    if (!batch->cells) {
        batch->column_count = count;
        batch->capacity = PARAMETERS_MAX / count < ROWS_MAX ? PARAMETERS_MAX / count : ROWS_MAX;
        batch->cells = calloc(batch->capacity * count, sizeof *cells);
        if (!database_has_memory(batch->database, batch->cells))
            return;
    }
    struct cell *row = batch->cells + batch->row_count * count;
    for (size_t i = 0; i < count; i++) {
        row[i] = cells[i];
        if (row[i].type == CELL_TEXT && !row[i].text)
            row[i].type = CELL_NULL;
        if (row[i].type == CELL_TEXT && !copy_text(batch, &row[i])) {
            database_has_memory(batch->database, false);
            return;
        }
    }
    if (++batch->row_count == batch->capacity || batch->texts.count > TEXT_BYTES_MAX)
        batch_flush(batch);
}

void batch_free(struct batch *batch)
{
    free(batch->cells);
    array_free(&batch->texts);
}
