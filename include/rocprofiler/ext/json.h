/** @file
 * Records, agents and name tables as JSON. Link librocprofiler-sdk-json.
 *
 * Each function comes in two forms with the same keys in the same order. `append` adds compact text
 * to a buffer, and is the one for many records. `build` gives a jansson value with one reference,
 * which the caller drops with `json_decref`. jansson's integers are signed, so there, and only
 * there, a number above INT64_MAX is a string of decimal digits.
 *
 * | what is given | what is written |
 * |---|---|
 * | a null string, a null array | `""`, `[]` |
 * | a null pointer to a struct | `null`; in an array, nothing |
 * | a byte that is not UTF-8 | U+FFFD |
 * | infinity or NaN | `null` |
 * | a `size` less than ours | the keys whose members lie within it; nothing beyond it is read |
 *
 * Any thread may call these, and several at once if each has its own buffer. On failure the buffer
 * keeps its text, and `*value` is null. All return these besides their own statuses:
 * - INVALID_ARGUMENT: a pointer is null, or a struct's `size` is less than that member's own
 * - OUT_OF_RESOURCES
 */
#pragma once

#include "../agent.h"
#include "../defines.h"
#include "../fwd.h"

ROCPROFILER_EXTERN_C_INIT

struct json_t; // of <jansson.h>, which only callers of the `build` functions need

/** Text that grows. A zeroed one is empty. The caller may lower `length`, and frees `data` with
 * `free`. */
typedef struct rocprofiler_ext_json_text_t {
    char *data;      ///< ends in NUL once something has been appended
    size_t length;   ///< without the NUL
    size_t capacity; ///< of `data`
} rocprofiler_ext_json_text_t;

/** The two tables of names. */
typedef enum rocprofiler_ext_json_names_t {
    ROCPROFILER_EXT_JSON_CALLBACK_NAMES = 1,
    ROCPROFILER_EXT_JSON_BUFFER_NAMES = 2,
} rocprofiler_ext_json_names_t;

/** Writes a record of a buffer, of any category. The arguments in an `_EXT` record are those that
 * rocprofiler_iterate_buffer_tracing_record_args gives.
 * @retval KIND_NOT_FOUND no record is known for that category and kind */
ROCPROFILER_API rocprofiler_status_t rocprofiler_ext_json_append_record(
    rocprofiler_ext_json_text_t *text, const rocprofiler_record_header_t *record);
/** @copydoc rocprofiler_ext_json_append_record */
ROCPROFILER_API rocprofiler_status_t
rocprofiler_ext_json_build_record(struct json_t **value, const rocprofiler_record_header_t *record);

/** Writes what a tracing callback received, with its payload under the last key, `payload`.
 * @retval KIND_NOT_FOUND
 * @retval OPERATION_NOT_FOUND the payload depends on the operation, and that is unknown */
ROCPROFILER_API rocprofiler_status_t rocprofiler_ext_json_append_callback(
    rocprofiler_ext_json_text_t *text, const rocprofiler_callback_tracing_record_t *record);
/** @copydoc rocprofiler_ext_json_append_callback */
ROCPROFILER_API rocprofiler_status_t rocprofiler_ext_json_build_callback(
    struct json_t **value, const rocprofiler_callback_tracing_record_t *record);

/** Writes an agent, with its memory banks, caches and links. */
ROCPROFILER_API rocprofiler_status_t rocprofiler_ext_json_append_agent(
    rocprofiler_ext_json_text_t *text, const rocprofiler_agent_v0_t *agent);
/** @copydoc rocprofiler_ext_json_append_agent */
ROCPROFILER_API rocprofiler_status_t
rocprofiler_ext_json_build_agent(struct json_t **value, const rocprofiler_agent_v0_t *agent);

/** Writes an array of `{"kind": name, "operations": [names]}`, indexed by kind and then by
 * operation. It includes those past `LAST`, and a number that is not in use has the name "".
 * @retval INVALID_ARGUMENT `table` is unknown */
ROCPROFILER_API rocprofiler_status_t rocprofiler_ext_json_append_names(
    rocprofiler_ext_json_text_t *text, rocprofiler_ext_json_names_t table);
/** @copydoc rocprofiler_ext_json_append_names */
ROCPROFILER_API rocprofiler_status_t
rocprofiler_ext_json_build_names(struct json_t **value, rocprofiler_ext_json_names_t table);

/** Writes any struct that has keys.
 * @param type its name in C, such as "rocprofiler_counter_info_v1_t"
 * @retval KIND_NOT_FOUND that type has no keys */
ROCPROFILER_API rocprofiler_status_t rocprofiler_ext_json_append_struct(
    rocprofiler_ext_json_text_t *text, const char *type, const void *object);
/** @copydoc rocprofiler_ext_json_append_struct */
ROCPROFILER_API rocprofiler_status_t rocprofiler_ext_json_build_struct(struct json_t **value,
                                                                       const char *type,
                                                                       const void *object);

ROCPROFILER_EXTERN_C_FINI
