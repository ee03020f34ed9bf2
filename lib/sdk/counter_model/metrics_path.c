// Reading the counter_defs.yaml that ROCPROFILER_METRICS_PATH leads to.
#include "sdk/counter_model/metrics_path.h"

#include "base/log.h"
#include "sdk/counter_model/catalog.h"

#include <rocprofiler/ext/counters.h>

#include <errno.h>
#include <stdio.h>
#include <string.h>

#define VARIABLE "ROCPROFILER_METRICS_PATH"
#define FILE_NAME "counter_defs.yaml"

static struct definition_file file; // whose strings the counters keep

// These two return the cause of a failure, or NULL.
static const char *load_stream(FILE *stream)
{
    // One byte too many lets the reader refuse a file that is too large.
    char *text = malloc(MOST_FILE_BYTES + 1);
    size_t size = text ? fread(text, 1, MOST_FILE_BYTES + 1, stream) : 0;
    const char *failure = !text || ferror(stream) ? strerror(errno) : NULL;
    bool is_any_new;
    if (!failure &&
        (definition_file_read(text, size, &file) || catalogs_load(&file, true, &is_any_new))) {
        failure = rocprofiler_ext_get_counter_error();
        definition_file_free(&file);
    }
    free(text);
    return failure;
}

static const char *load_from(const char *folder)
{
    char *path;
    if (asprintf(&path, "%s/" FILE_NAME, folder) < 0)
        return strerror(ENOMEM);
    FILE *stream = fopen(path, "re");
    const char *failure = stream ? load_stream(stream) : strerror(errno);
    if (stream)
        fclose(stream);
    free(path);
    return failure;
}

void metrics_path_load(void)
{
    const char *folder = secure_getenv(VARIABLE);
    const char *failure = folder && *folder ? load_from(folder) : NULL;
    if (failure)
        log_warning("the built-in counters are used, not " VARIABLE "'s %s/" FILE_NAME ": %s",
                    folder, failure);
}
