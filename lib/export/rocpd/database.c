// Opens SQLite for the fastest writing that leaves a whole file. The file is hidden until it is
// done, so it needs no locks, rollback journal or syncing, which some file systems refuse anyway.
#include "export/rocpd/database.h"

#include "base/array.h"

#include <rocprofiler/rocpd/rocpd.h>

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/random.h>
#include <time.h>
#include <unistd.h>

#define VFS_NAME "rocpd"

enum {
    SMALL_PAGE = 4 << 10,  // there are 25 at least
    LARGE_PAGE = 32 << 10, // each is a system call
    CACHE_KIB = 16 << 10,
    SCHEMA_VERSION = 3,
};

void database_await(struct database *database)
{
    task_queue_await(&database->tasks, NULL);
}

void database_fail(struct database *database, const char *problem)
{
    if (!atomic_exchange(&database->has_failed, true))
        snprintf(database->problem, sizeof database->problem, "%s", problem);
}

bool database_has_memory(struct database *database, bool ok)
{
    if (!ok)
        database_fail(database, "out of memory");
    return ok;
}

bool database_check(struct database *database, int code)
{
    if (code != SQLITE_OK && code != SQLITE_ROW && code != SQLITE_DONE) {
        int error = code == SQLITE_FULL ? ENOSPC : 0;
        if (code == SQLITE_IOERR)
            sqlite3_file_control(database->connection, NULL, SQLITE_FCNTL_LAST_ERRNO, &error);
        database_fail(database, error ? strerror(error) : sqlite3_errmsg(database->connection));
    }
    return database_is_well(database);
}

void database_execute(struct database *database, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *sql = sqlite3_vmprintf(format, arguments);
    va_end(arguments);
    if (database_has_memory(database, sql) && database_is_well(database))
        database_check(database, sqlite3_exec(database->connection, sql, NULL, NULL, NULL));
    sqlite3_free(sql);
}

sqlite3_stmt *database_prepare(struct database *database, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *sql = sqlite3_vmprintf(format, arguments);
    va_end(arguments);
    sqlite3_stmt *statement = NULL;
    if (database_has_memory(database, sql) && database_is_well(database))
        database_check(database,
                       sqlite3_prepare_v2(database->connection, sql, -1, &statement, NULL));
    sqlite3_free(sql);
    return statement;
}

bool database_find(struct database *database, sqlite3_stmt *query, int64_t *first_column)
{
    if (!database_is_well(database))
        return false;
    int code = sqlite3_step(query);
    if (database_check(database, code) && code == SQLITE_ROW)
        *first_column = sqlite3_column_int64(query, 0);
    sqlite3_reset(query);
    return code == SQLITE_ROW;
}

// Version 7 of RFC 9562: 48 bits of milliseconds, and then chance.
static void make_uuid(struct database *database)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    unsigned long long time = now.tv_sec * 1000ULL + now.tv_nsec / 1000000;
    uint16_t chance[5];
    if (getrandom(chance, sizeof chance, GRND_NONBLOCK) != sizeof chance)
        sqlite3_randomness(sizeof chance, chance);
    snprintf(database->guid, sizeof database->guid, "%08x-%04x-7%03x-%04x-%04x%04x%04x",
             (uint32_t)(time >> 16), (uint16_t)time, chance[0] & 0xfff,
             0x8000 | (chance[1] & 0x3fff), chance[2], chance[3], chance[4]);
    snprintf(database->suffix, sizeof database->suffix, "_%s", database->guid);
    for (char *dash; (dash = strchr(database->suffix, '-'));)
        *dash = '_';
}

static void execute_part(rocpd_sql_engine_t engine, rocpd_sql_schema_kind_t kind,
                         rocpd_sql_options_t options,
                         const rocpd_sql_schema_jinja_variables_t *variables, const char *path,
                         const char *sql, void *data)
{
    (void)engine, (void)kind, (void)options, (void)variables;
    struct database *database = data;
    int code = sqlite3_exec(database->connection, sql, NULL, NULL, NULL);
    if (code == SQLITE_ERROR) { // the file may be the user's
        char problem[DATABASE_PROBLEM_MAX];
        snprintf(problem, sizeof problem, "%s: %s", path, sqlite3_errmsg(database->connection));
        database_fail(database, problem);
    }
    database_check(database, code);
}

static void load_schema(struct database *database, rocpd_sql_schema_kind_t kind)
{
    if (!database_is_well(database))
        return;
    rocpd_sql_schema_jinja_variables_t variables = {sizeof variables, database->suffix,
                                                    database->guid};
    rocpd_status_t status =
        rocpd_sql_load_schema(ROCPD_SQL_ENGINE_SQLITE3, kind, ROCPD_SQL_OPTIONS_NONE, &variables,
                              execute_part, NULL, 0, database);
    if (status != ROCPD_STATUS_SUCCESS)
        database_fail(database, rocpd_get_status_string(status));
}

static int keep_path(sqlite3_vfs *vfs, const char *path, int size, char *full_path)
{
    (void)vfs;
    return snprintf(full_path, size, "%s", path) < size ? SQLITE_OK : SQLITE_CANTOPEN;
}

// SQLite's own that takes no locks, but without its limit of 512 bytes to a path.
static void register_vfs(void)
{
    static sqlite3_vfs vfs;
    if (vfs.zName)
        return;
    sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0); // it takes a lock for each allocation
    sqlite3_config(SQLITE_CONFIG_URI, 0);       // a directory may be named "file:"
    const sqlite3_vfs *unlocked = sqlite3_vfs_find("unix-none");
    if (!unlocked)
        return;
    vfs = *unlocked;
    vfs.zName = VFS_NAME;
    vfs.mxPathname = PATH_MAX;
    vfs.xFullPathname = keep_path;
    sqlite3_vfs_register(&vfs, false);
}

void database_create(struct database *database, const char *path, bool will_be_large)
{
    // Made here, it has the permissions of the other results, and a failure has its cause.
    int fd = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (fd < 0) {
        database_fail(database, strerror(errno));
        return;
    }
    close(fd);
    register_vfs();
    make_uuid(database);
    database_check(database,
                   sqlite3_open_v2(path, &database->connection,
                                   SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, VFS_NAME));
    // Within a transaction a schema cannot turn on foreign keys, so rows may come in any order.
    database_execute(database,
                     "PRAGMA page_size = %d; PRAGMA cache_size = -%d; PRAGMA mmap_size = 0;"
                     "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF;"
                     "PRAGMA locking_mode = EXCLUSIVE; PRAGMA secure_delete = OFF;"
                     "PRAGMA foreign_keys = OFF; BEGIN",
                     will_be_large ? LARGE_PAGE : SMALL_PAGE, CACHE_KIB);
    load_schema(database, ROCPD_SQL_SCHEMA_ROCPD_TABLES);
    database_execute(database,
                     "INSERT INTO rocpd_metadata%s (tag, value) "
                     "VALUES ('schema_version', '%d'), ('uuid', %Q), ('guid', %Q)",
                     database->suffix, SCHEMA_VERSION, database->suffix, database->guid);
}

void database_finish(struct database *database)
{
    static const rocpd_sql_schema_kind_t rest[] = {
        ROCPD_SQL_SCHEMA_ROCPD_INDEXES, ROCPD_SQL_SCHEMA_ROCPD_VIEWS,
        ROCPD_SQL_SCHEMA_ROCPD_DATA_VIEWS, ROCPD_SQL_SCHEMA_ROCPD_MARKER_VIEWS,
        ROCPD_SQL_SCHEMA_ROCPD_SUMMARY_VIEWS};
    for (size_t i = 0; i < COUNT_OF(rest); i++)
        load_schema(database, rest[i]);
    database_execute(database, "COMMIT");

    // SQLite ignores what close says, which is where a network file system reports a full disk.
    int fd = database_is_well(database)
                 ? open(sqlite3_db_filename(database->connection, "main"), O_WRONLY | O_CLOEXEC)
                 : -1;
    if (fd >= 0 && close(fd))
        database_fail(database, strerror(errno));
}

void database_close(struct database *database)
{
    task_queue_stop(&database->tasks);
    for (sqlite3_stmt *statement;
         database->connection && (statement = sqlite3_next_stmt(database->connection, NULL));)
        sqlite3_finalize(statement);
    sqlite3_close(database->connection);
    database->connection = NULL;
}
