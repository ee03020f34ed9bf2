// Rows on their way into one table. The database's thread inserts each full batch with one
// statement, while the next is filled.
#pragma once

#include "base/array.h"
#include "export/rocpd/database.h"

enum cell_type {
    CELL_NULL,
    CELL_INTEGER,
    CELL_REAL,
    CELL_TEXT,     // is copied, and made valid UTF-8
    CELL_CONSTANT, // valid text that outlives the batch
};

struct cell {
    enum cell_type type;
    uint32_t length; // of a text
    union {
        int64_t integer;
        double real;
        const char *text;
        size_t offset; // of a text that has been copied
    };
};

// SQLite's integers are signed, so a number from 2^63 up becomes negative.
#define INTEGER(value) ((struct cell){CELL_INTEGER, .integer = (int64_t)(value)})
#define REAL(value) ((struct cell){CELL_REAL, .real = (value)})
#define TEXT(value) ((struct cell){CELL_TEXT, .text = (value)}) // NULL is SQL's
#define CONSTANT(literal) ((struct cell){CELL_CONSTANT, sizeof(literal) - 1, .text = (literal)})
#define NO_VALUE ((struct cell){CELL_NULL})

struct rows {
    size_t count;
    struct cell *cells;
    ARRAY_OF(char) texts;
};

// Zeroed but for the first four, it is ready.
struct batch {
    struct database *database;
    const char *table, *suffix; // the two parts of its name
    const char *columns;        // with commas between them

    size_t column_count;
    struct rows filling;
    _Atomic int64_t last_spare_id;

    // That thread's while the task is pending.
    struct task task;
    struct rows full;
    size_t inserted; // of those
    sqlite3_stmt *insert;
};

// Takes a cell for each column. If the first is `id`, and another row has that, this one gets a
// spare id instead.
#define batch_add(batch, ...)                                  \
    batch_add_cells(batch, (const struct cell[]){__VA_ARGS__}, \
                    sizeof((const struct cell[]){__VA_ARGS__}) / sizeof(struct cell))
void batch_add_cells(struct batch *batch, const struct cell *cells, size_t count);

// These are negative, and so free whatever other rows come.
static inline int64_t batch_spare_id(struct batch *batch)
{
    return --batch->last_spare_id;
}

// Waits for the worker, and inserts the rest.
void batch_flush(struct batch *batch);

// Once the database is closed.
void batch_free(struct batch *batch);
