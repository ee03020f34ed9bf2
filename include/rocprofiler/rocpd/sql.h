/** @file
 * The SQL that creates a rocpd database.
 */
#pragma once

#include "defines.h"
#include "types.h"

#include <stdint.h>

ROCPD_EXTERN_C_INIT

/** The dialects of SQL. */
typedef enum ROCPD_EXPERIMENTAL rocpd_sql_engine_t {
    ROCPD_SQL_ENGINE_NONE = 0,
    ROCPD_SQL_ENGINE_SQLITE3,
    ROCPD_SQL_ENGINE_LAST,
} rocpd_sql_engine_t;

/** The parts of the schema. */
typedef enum ROCPD_EXPERIMENTAL rocpd_sql_schema_kind_t {
    ROCPD_SQL_SCHEMA_NONE = 0,
    ROCPD_SQL_SCHEMA_ROCPD_TABLES,
    ROCPD_SQL_SCHEMA_ROCPD_INDEXES,
    ROCPD_SQL_SCHEMA_ROCPD_VIEWS,
    ROCPD_SQL_SCHEMA_ROCPD_DATA_VIEWS,
    ROCPD_SQL_SCHEMA_ROCPD_SUMMARY_VIEWS,
    ROCPD_SQL_SCHEMA_ROCPD_MARKER_VIEWS,
    ROCPD_SQL_SCHEMA_LAST,
} rocpd_sql_schema_kind_t;

/** Options, as bits of a mask. */
__extension__ typedef enum ROCPD_EXPERIMENTAL rocpd_sql_options_t {
    ROCPD_SQL_OPTIONS_NONE = 0,
    ROCPD_SQL_OPTIONS_PERSIST_STRINGS = 1,             ///< the callback may keep its strings
    ROCPD_SQL_OPTIONS_SQLITE3_PRAGMA_FOREIGN_KEYS = 2, ///< the SQL has foreign keys enforced
    ROCPD_SQL_OPTIONS_LAST = 0xFFFFFFFF,
} rocpd_sql_options_t;

/** What replaces the schema's placeholders. A null member leaves its placeholder as it is. */
typedef struct ROCPD_EXPERIMENTAL rocpd_sql_schema_jinja_variables_t {
    uint64_t size; ///< of this struct; the caller sets it
    /** For `{{uuid}}`, which ends the names of tables. Unless it is empty, it gains a leading
     * underscore, and its hyphens become underscores. */
    const char *uuid;
    const char *guid; ///< for `{{guid}}`
} rocpd_sql_schema_jinja_variables_t;

/** Receives the SQL in `schema_content`, the name of its source in `schema_path`, and otherwise the
 * arguments of rocpd_sql_load_schema. */
ROCPD_EXPERIMENTAL
typedef void (*rocpd_sql_load_schema_cb_t)(rocpd_sql_engine_t engine, rocpd_sql_schema_kind_t kind,
                                           rocpd_sql_options_t options,
                                           const rocpd_sql_schema_jinja_variables_t *variables,
                                           const char *schema_path, const char *schema_content,
                                           void *user_data);

/** Calls `callback` once, on this thread, with `user_data` and the part `kind` of the schema,
 * written for `engine` with `options`.
 * @param variables may be null, which leaves every placeholder
 * @param schema_path_hints,num_schema_path_hints directories to look in for the schema's files,
 * before those of `ROCPD_SCHEMA_PATH` and the installation's `share/rocprofiler-sdk-rocpd`
 * @retval SQL_INVALID_ENGINE
 * @retval SQL_INVALID_SCHEMA_KIND
 * @retval SQL_SCHEMA_NOT_FOUND
 * @retval SQL_SCHEMA_PERMISSION_DENIED
 * @retval INVALID_ARGUMENT `callback` is null, or the `size` of `variables` is not set
 * @retval ERROR memory ran out, or the file could not be read */
ROCPD_EXPERIMENTAL ROCPD_API rocpd_status_t rocpd_sql_load_schema(
    rocpd_sql_engine_t engine, rocpd_sql_schema_kind_t kind, rocpd_sql_options_t options,
    const rocpd_sql_schema_jinja_variables_t *variables, rocpd_sql_load_schema_cb_t callback,
    const char **schema_path_hints, uint64_t num_schema_path_hints, void *user_data)
    ROCPD_NONNULL(5);

ROCPD_EXTERN_C_FINI
