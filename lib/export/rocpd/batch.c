// Collects rows, and shows them to SQLite as a virtual table that an INSERT selects from. That
// costs less than binding them, and one statement serves for any number.
#include "export/rocpd/batch.h"

#include "base/utf8.h"

enum {
    ROWS_MAX = 2048,
    TEXT_BYTES_MAX = 1 << 20,
};

// The virtual table "pending_TABLE". Its columns are the batch's.

struct pending {
    sqlite3_vtab base;
    const struct batch *batch;
};

struct cursor {
    sqlite3_vtab_cursor base;
    const struct batch *batch;
    const struct cell *row, *end;
};

static int connect_table(sqlite3 *connection, void *batch, int count, const char *const *arguments,
                         sqlite3_vtab **table, char **error)
{
    (void)count, (void)arguments, (void)error;
    char *sql = sqlite3_mprintf("CREATE TABLE x (%s)", ((struct batch *)batch)->columns);
    int code = sql ? sqlite3_declare_vtab(connection, sql) : SQLITE_NOMEM;
    sqlite3_free(sql);
    if (code != SQLITE_OK)
        return code;
    struct pending *pending = calloc(1, sizeof *pending);
    if (!pending)
        return SQLITE_NOMEM;
    pending->batch = batch;
    *table = &pending->base;
    return SQLITE_OK;
}

static int disconnect_table(sqlite3_vtab *table)
{
    free(table);
    return SQLITE_OK;
}

static int plan_query(sqlite3_vtab *table, sqlite3_index_info *plan)
{
    (void)table, (void)plan; // it is only ever read whole
    return SQLITE_OK;
}

static int open_cursor(sqlite3_vtab *table, sqlite3_vtab_cursor **opened)
{
    struct cursor *cursor = calloc(1, sizeof *cursor);
    if (!cursor)
        return SQLITE_NOMEM;
    cursor->batch = ((struct pending *)table)->batch;
    *opened = &cursor->base;
    return SQLITE_OK;
}

static int close_cursor(sqlite3_vtab_cursor *cursor)
{
    free(cursor);
    return SQLITE_OK;
}

static int go_to_first(sqlite3_vtab_cursor *base, int plan, const char *plan_text, int count,
                       sqlite3_value **arguments)
{
    (void)plan, (void)plan_text, (void)count, (void)arguments;
    struct cursor *cursor = (struct cursor *)base;
    const struct batch *batch = cursor->batch;
    cursor->row = batch->full.cells + batch->inserted * batch->column_count;
    cursor->end = batch->full.cells + batch->full.count * batch->column_count;
    return SQLITE_OK;
}

static int go_to_next(sqlite3_vtab_cursor *base)
{
    struct cursor *cursor = (struct cursor *)base;
    cursor->row += cursor->batch->column_count;
    return SQLITE_OK;
}

static int is_at_end(sqlite3_vtab_cursor *base)
{
    const struct cursor *cursor = (struct cursor *)base;
    return cursor->row == cursor->end;
}

static int give_cell(sqlite3_vtab_cursor *base, sqlite3_context *result, int column)
{
    const struct cursor *cursor = (struct cursor *)base;
    const struct cell *cell = &cursor->row[column];
    if (cell->type == CELL_INTEGER)
        sqlite3_result_int64(result, cell->integer);
    else if (cell->type == CELL_TEXT)
        sqlite3_result_text(result, cursor->batch->full.texts.items + cell->offset,
                            (int)cell->length, SQLITE_STATIC);
    else if (cell->type == CELL_CONSTANT)
        sqlite3_result_text(result, cell->text, (int)cell->length, SQLITE_STATIC);
    else if (cell->type == CELL_REAL)
        sqlite3_result_double(result, cell->real);
    return SQLITE_OK;
}

// OR FAIL keeps the rows before one that is refused, and so needs no journal to undo them.
static void prepare_insert(struct batch *batch)
{
    static const sqlite3_module module = {.xConnect = connect_table,
                                          .xBestIndex = plan_query,
                                          .xDisconnect = disconnect_table,
                                          .xOpen = open_cursor,
                                          .xClose = close_cursor,
                                          .xFilter = go_to_first,
                                          .xNext = go_to_next,
                                          .xEof = is_at_end,
                                          .xColumn = give_cell};
    struct database *database = batch->database;
    char *name = sqlite3_mprintf("pending_%s", batch->table);
    if (database_has_memory(database, name))
        database_check(database, sqlite3_create_module(database->connection, name, &module, batch));
    batch->insert = database_prepare(database, "INSERT OR FAIL INTO %s%s (%s) SELECT * FROM %s",
                                     batch->table, batch->suffix, batch->columns, name);
    sqlite3_free(name);
}

static void insert_full(void *data)
{
    struct batch *batch = data;
    struct database *database = batch->database;
    if (!batch->insert && database_is_well(database))
        prepare_insert(batch);
    for (batch->inserted = 0; database_is_well(database);) {
        int code = sqlite3_step(batch->insert);
        bool is_id_taken =
            code == SQLITE_CONSTRAINT &&
            sqlite3_extended_errcode(database->connection) == SQLITE_CONSTRAINT_PRIMARYKEY;
        if (!is_id_taken)
            database_check(database, code);
        sqlite3_reset(batch->insert);
        if (!is_id_taken)
            break;
        batch->inserted += sqlite3_changes(database->connection);
        struct cell *id = &batch->full.cells[batch->inserted * batch->column_count];
        if (id->integer < 0 || strncmp(batch->columns, "id,", strlen("id,")) != 0)
            database_fail(database, "the schema has a key that the rows do not fit");
        *id = INTEGER(batch_spare_id(batch));
    }
}

static void swap_rows(struct batch *batch)
{
    struct rows used = batch->full;
    batch->full = batch->filling;
    batch->filling = used;
    batch->filling.count = batch->filling.texts.count = 0;
}

void batch_flush(struct batch *batch)
{
    database_await(batch->database);
    if (batch->filling.count) {
        swap_rows(batch);
        insert_full(batch);
    }
}

static void hand_over(struct batch *batch)
{
    if (!sqlite3_threadsafe()) { // another database may be in use
        batch_flush(batch);
        return;
    }
    task_queue_await(&batch->database->tasks, &batch->task);
    swap_rows(batch);
    batch->task = (struct task){.run = insert_full, .data = batch};
    task_queue_submit(&batch->database->tasks, &batch->task);
}

static bool copy_text(struct rows *rows, struct cell *cell)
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
    bool ok = length <= INT32_MAX && array_reserve(&rows->texts, rows->texts.count + length + 1);
    if (ok) {
        memcpy(rows->texts.items + rows->texts.count, text, length);
        *cell = (struct cell){CELL_TEXT, length, .offset = rows->texts.count};
        rows->texts.count += length;
    }
    if (repaired)
        free(repaired);
    return ok;
}

void batch_add_cells(struct batch *batch, const struct cell *cells, size_t count)
{
    struct rows *rows = &batch->filling;
    if (!batch->column_count)
        batch->column_count = count;
    if (!rows->cells && !(rows->cells = malloc(ROWS_MAX * count * sizeof *cells))) {
        database_has_memory(batch->database, false);
        return;
    }
    struct cell *row = rows->cells + rows->count * count;
    for (size_t i = 0; i < count; i++) {
        row[i] = cells[i];
        if (row[i].type == CELL_TEXT && !row[i].text)
            row[i].type = CELL_NULL;
        if (row[i].type == CELL_TEXT && !copy_text(rows, &row[i])) {
            database_has_memory(batch->database, false);
            return;
        }
    }
    if (++rows->count == ROWS_MAX || rows->texts.count > TEXT_BYTES_MAX)
        hand_over(batch);
}

void batch_free(struct batch *batch)
{
    free(batch->filling.cells);
    free(batch->full.cells);
    array_free(&batch->filling.texts);
    array_free(&batch->full.texts);
}
