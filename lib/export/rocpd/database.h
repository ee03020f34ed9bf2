// An SQLite file that is written once, by one process, from the rocpd library's schema.
//
// The first failure is kept, and after it every function does nothing. So callers check only once.
// While it has tasks, the connection is theirs: wait for them before using it.
#pragma once

#include "export/rocpd/task_queue.h"

#include <sqlite3.h>
#include <stdatomic.h>
#include <stdint.h>

enum {
    UUID_SIZE = sizeof "01234567-89ab-7def-8123-456789abcdef",
    DATABASE_PROBLEM_MAX = 512,
};

struct database {
    sqlite3 *connection;
    char guid[UUID_SIZE];
    char suffix[1 + UUID_SIZE]; // of the tables' names
    struct task_queue tasks;
    atomic_bool has_failed;
    char problem[DATABASE_PROBLEM_MAX]; // read it only once the database is closed
};

// `database` is zeroed. Close it even if this fails.
void database_create(struct database *database, const char *path, bool will_be_large);

// Adds the indexes and views, and writes what is left.
void database_finish(struct database *database);

// Also frees every statement.
void database_close(struct database *database);

static inline bool database_is_well(const struct database *database)
{
    return !database->has_failed;
}

void database_await(struct database *database);

// Either thread may call these two.
void database_fail(struct database *database, const char *problem);

// Returns `ok`, which is false if memory ran out.
bool database_has_memory(struct database *database, bool ok);

// Fails unless `code` is one of SQLite's that mean success. Returns whether all is well.
bool database_check(struct database *database, int code);

// These take the formats of sqlite3_mprintf.
void database_execute(struct database *database, const char *format, ...);
sqlite3_stmt *database_prepare(struct database *database, const char *format, ...); // or NULL

// Runs a query whose parameters are bound. Returns false if it has no row.
bool database_find(struct database *database, sqlite3_stmt *query, int64_t *first_column);
