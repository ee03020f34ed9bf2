// Finds a file of the schema, and fills in its placeholders.
#include <rocprofiler/rocpd/rocpd.h>

#include <dlfcn.h>
#include <errno.h>
#include <limits.h>
#include <link.h>
#include <pthread.h>
#include <search.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define UUID_PLACEHOLDER "{{uuid}}"
#define GUID_PLACEHOLDER "{{guid}}"

static const char *const file_names[ROCPD_SQL_SCHEMA_LAST] = {
    [ROCPD_SQL_SCHEMA_ROCPD_TABLES] = "rocpd_tables.sql",
    [ROCPD_SQL_SCHEMA_ROCPD_INDEXES] = "rocpd_indexes.sql",
    [ROCPD_SQL_SCHEMA_ROCPD_VIEWS] = "rocpd_views.sql",
    [ROCPD_SQL_SCHEMA_ROCPD_DATA_VIEWS] = "data_views.sql",
    [ROCPD_SQL_SCHEMA_ROCPD_SUMMARY_VIEWS] = "summary_views.sql",
    [ROCPD_SQL_SCHEMA_ROCPD_MARKER_VIEWS] = "marker_views.sql",
};

// This code is in PREFIX/lib as a library, and in PREFIX/bin as a part of rocprofv3. The prefix is
// found at once, since the library's path may be relative to a directory that the program leaves.
static char prefix[PATH_MAX];

__attribute__((constructor)) static void find_prefix(void)
{
    int saved_errno = errno;
    Dl_info info;
    struct link_map *self;
    if (dladdr1(prefix, &info, (void **)&self, RTLD_DL_LINKMAP) &&
        realpath(*self->l_name ? self->l_name : "/proc/self/exe", prefix)) {
        for (int level = 0; level < 2 && strchr(prefix, '/'); level++)
            *strrchr(prefix, '/') = '\0';
    }
    errno = saved_errno;
}

static bool exists(char path[PATH_MAX], const char *directory, size_t length, const char *folder,
                   const char *name)
{
    return snprintf(path, PATH_MAX, "%.*s/%s%s", (int)length, directory, folder, name) < PATH_MAX &&
           access(path, F_OK) == 0;
}

// `directories` are separated by colons. It may be NULL.
static bool find_among(char path[PATH_MAX], const char *directories, const char *name)
{
    for (const char *at = directories; at && *(at += strspn(at, ":")); at += strcspn(at, ":"))
        if (exists(path, at, strcspn(at, ":"), "", name))
            return true;
    return false;
}

static bool find_file(char path[PATH_MAX], const char *name, const char **hints, uint64_t count)
{
    for (uint64_t i = 0; hints && i < count; i++)
        if (find_among(path, hints[i], name))
            return true;
    return find_among(path, secure_getenv("ROCPD_SCHEMA_PATH"), name) ||
           exists(path, prefix, strlen(prefix), "share/rocprofiler-sdk-rocpd/", name);
}

static void put_suffix(FILE *out, const char *uuid)
{
    if (*uuid && *uuid != '_')
        fputc('_', out);
    for (; *uuid; uuid++)
        fputc(*uuid == '-' ? '_' : *uuid, out);
}

static void put_line(FILE *out, const char *line, const char *uuid, const char *guid)
{
    while (*line) {
        if (uuid && !strncmp(line, UUID_PLACEHOLDER, strlen(UUID_PLACEHOLDER))) {
            put_suffix(out, uuid);
            line += strlen(UUID_PLACEHOLDER);
        } else if (guid && !strncmp(line, GUID_PLACEHOLDER, strlen(GUID_PLACEHOLDER))) {
            fputs(guid, out);
            line += strlen(GUID_PLACEHOLDER);
        } else {
            fputc(*line++, out);
        }
    }
}

// `*sql` is the caller's to free, whatever the status.
static rocpd_status_t read_sql(char **sql, const char *path, rocpd_sql_options_t options,
                               const rocpd_sql_schema_jinja_variables_t *variables)
{
    FILE *in = fopen(path, "re");
    if (!in)
        return errno == EACCES ? ROCPD_STATUS_ERROR_SQL_SCHEMA_PERMISSION_DENIED
                               : ROCPD_STATUS_ERROR;
    size_t size;
    FILE *out = open_memstream(sql, &size);
    bool ok = out != NULL;
    if (ok) {
        if (options & ROCPD_SQL_OPTIONS_SQLITE3_PRAGMA_FOREIGN_KEYS)
            fputs("PRAGMA foreign_keys = ON;\n\n", out);
        char *line = NULL;
        for (size_t capacity = 0; getline(&line, &capacity, in) > 0;)
            put_line(out, line, variables ? variables->uuid : NULL,
                     variables ? variables->guid : NULL);
        free(line);
        ok = feof(in) && !ferror(out);
        ok &= fclose(out) == 0;
    }
    fclose(in);
    return ok ? ROCPD_STATUS_SUCCESS : ROCPD_STATUS_ERROR;
}

static int compare_texts(const void *left, const void *right)
{
    return strcmp(left, right);
}

// Returns a copy that is never freed, and the same one for equal texts; or NULL.
static const char *persist(const char *text)
{
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    static void *texts;
    char *copy = strdup(text);
    pthread_mutex_lock(&lock);
    char **node = copy ? tsearch(copy, &texts, compare_texts) : NULL;
    const char *kept = node ? *node : NULL;
    pthread_mutex_unlock(&lock);
    if (kept != copy)
        free(copy);
    return kept;
}

rocpd_status_t rocpd_sql_load_schema(rocpd_sql_engine_t engine, rocpd_sql_schema_kind_t kind,
                                     rocpd_sql_options_t options,
                                     const rocpd_sql_schema_jinja_variables_t *variables,
                                     rocpd_sql_load_schema_cb_t callback,
                                     const char **schema_path_hints, uint64_t num_schema_path_hints,
                                     void *user_data)
{
    if (engine != ROCPD_SQL_ENGINE_SQLITE3)
        return ROCPD_STATUS_ERROR_SQL_INVALID_ENGINE;
    if ((unsigned)kind >= ROCPD_SQL_SCHEMA_LAST || !file_names[kind])
        return ROCPD_STATUS_ERROR_SQL_INVALID_SCHEMA_KIND;
    if (!callback || (variables && variables->size < sizeof *variables))
        return ROCPD_STATUS_ERROR_INVALID_ARGUMENT;
    char path[PATH_MAX], *sql = NULL;
    if (!find_file(path, file_names[kind], schema_path_hints, num_schema_path_hints))
        return ROCPD_STATUS_ERROR_SQL_SCHEMA_NOT_FOUND;

    rocpd_status_t status = read_sql(&sql, path, options, variables);
    if (status == ROCPD_STATUS_SUCCESS) {
        // In ROCprofiler-SDK 1.0.0 it is the second option that makes the strings last.
        bool lasts = options & (ROCPD_SQL_OPTIONS_PERSIST_STRINGS |
                                ROCPD_SQL_OPTIONS_SQLITE3_PRAGMA_FOREIGN_KEYS);
        const char *given_path = lasts ? persist(path) : path;
        const char *given_sql = lasts ? persist(sql) : sql;
        if (given_path && given_sql)
            callback(engine, kind, options, variables, given_path, given_sql, user_data);
        else
            status = ROCPD_STATUS_ERROR;
    }
    free(sql);
    return status;
}
