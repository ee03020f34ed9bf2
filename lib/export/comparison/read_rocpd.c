// Reads durations from a rocpd database, through its views.
#include "export/comparison/readers.h"

#ifdef HAS_SQLITE

#include <sqlite3.h>
#include <stdio.h>

enum {
    MESSAGE_MAX = 256,
};

// Where a marker has a text, and a call no duration, its name is in `extdata`.
static const char query[] =
    "SELECT 'KERNEL_DISPATCH', coalesce(nullif(region, ''), name, '(unknown kernel)'), duration "
    "FROM kernels UNION ALL SELECT 'MEMORY_COPY', name, duration FROM memory_copies "
    "UNION ALL SELECT category, coalesce(json_extract(extdata, '$.message'), "
    "json_extract(extdata, '$.name'), name), duration FROM regions_and_samples";

static const char *text_in(sqlite3_stmt *row, int column)
{
    return (const char *)sqlite3_column_text(row, column) ?: "";
}

const char *read_rocpd(const char *path, struct statistics *statistics)
{
    static char message[MESSAGE_MAX];
    sqlite3 *database = NULL;
    sqlite3_stmt *row = NULL;
    const char *problem = NULL;
    int status = sqlite3_open_v2(path, &database, SQLITE_OPEN_READONLY, NULL);
    if (status == SQLITE_OK &&
        (status = sqlite3_prepare_v2(database, query, -1, &row, NULL)) == SQLITE_OK) {
        while (!problem && (status = sqlite3_step(row)) == SQLITE_ROW) {
            int64_t duration = sqlite3_column_int64(row, 2);
            problem = add_duration(statistics, group_of_kind_name(text_in(row, 0)), text_in(row, 1),
                                   duration > 0 ? duration : 0);
        }
    }
    if (!problem && status != SQLITE_DONE) {
        snprintf(message, sizeof message, "%s", sqlite3_errmsg(database));
        problem = message;
    }
    sqlite3_finalize(row);
    sqlite3_close(database);
    return problem;
}

#else

const char *read_rocpd(const char *path, struct statistics *statistics)
{
    (void)path;
    (void)statistics;
    return "this rocprofv3 was built without SQLite (libsqlite3-dev)";
}

#endif
