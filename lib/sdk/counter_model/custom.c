// The public functions with which a tool defines counters of its own.
#include "sdk/counter_model/catalog.h"
#include "sdk/counter_model/error.h"

#include <rocprofiler/counters.h>
#include <rocprofiler/experimental/counters.h>

#include <errno.h>
#include <string.h>

// The strings of every file that added a counter. They are never freed.
static ARRAY_OF(char **) kept_strings;

static rocprofiler_status_t define(rocprofiler_agent_id_t agent,
                                   const struct definition *definition,
                                   rocprofiler_counter_id_t *id, bool *is_new)
{
    if (!definition->name || !definition->expression || !definition->description)
        return counter_out_of_memory();
    if (!is_counter_name(definition->name))
        return counter_error(ROCPROFILER_STATUS_ERROR_INVALID_ARGUMENT,
                             "\"%s\" cannot name a counter: use letters, digits and _, and no "
                             "function's name",
                             definition->name);
    struct catalog *catalog;
    rocprofiler_status_t status = catalog_of_agent(agent, &catalog);
    return status ? status : catalog_define(catalog, definition, id, is_new);
}

rocprofiler_status_t rocprofiler_create_counter(const char *name, size_t name_len, const char *expr,
                                                size_t expr_len, const char *description,
                                                size_t description_len,
                                                rocprofiler_agent_id_t agent,
                                                rocprofiler_counter_id_t *counter_id)
{
    if (!name || !expr || !counter_id)
        return ROCPROFILER_STATUS_ERROR_INVALID_ARGUMENT;
    rocprofiler_status_t status = catalogs_lock();
    if (status)
        return status;
    char *name_copy = strndup(name, name_len), *expression_copy = strndup(expr, expr_len);
    char *description_copy = strndup(description ? description : "", description_len);
    struct definition definition = {
        .kind = COUNTER_DERIVED,
        .architecture = "",
        .name = name_copy,
        .description = description_copy,
        .block = "",
        .expression = expression_copy,
    };
    bool is_new = false;
    status = define(agent, &definition, counter_id, &is_new);
    if (!is_new) {
        free(name_copy);
        free(expression_copy);
        free(description_copy);
    }
    catalogs_unlock();
    return status;
}

static rocprofiler_status_t load(struct definition_file *file, bool replace)
{
    rocprofiler_status_t status = catalogs_lock();
    if (status)
        return status;
    bool is_any_new = false;
    status = array_reserve(&kept_strings, kept_strings.count + 1)
                 ? catalogs_load(file, replace, &is_any_new)
                 : counter_out_of_memory();
    if (is_any_new) {
        kept_strings.items[kept_strings.count++] = file->strings.items;
        memset(&file->strings, 0, sizeof file->strings);
    }
    catalogs_unlock();
    return status;
}

rocprofiler_status_t rocprofiler_load_counter_definition(const char *yaml, size_t size,
                                                         rocprofiler_counter_flag_t flags)
{
    if (!yaml && size)
        return ROCPROFILER_STATUS_ERROR_INVALID_ARGUMENT;
    int saved_errno = errno;
    struct definition_file file = {0};
    rocprofiler_status_t status = definition_file_read(yaml, size, &file);
    if (!status)
        status = load(&file, flags != ROCPROFILER_COUNTER_FLAG_APPEND_DEFINITION);
    definition_file_free(&file);
    errno = saved_errno;
    return status;
}
