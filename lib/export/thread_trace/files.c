// Creates, maps and fills files. Nearly all that is written is rows of integers.
#include "export/thread_trace/files.h"

#include "export/text.h"
#include "json/sink.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    INTEGER_MAX = 1 + TEXT_NUMBER_MAX,
    FORMATTED_MAX = 512,
};

bool result_begin(struct result *result, struct output_set *outputs, const char *stem,
                  unsigned flags)
{
    *result = (struct result){outputs, stem, output_path(outputs, stem, flags), false};
    result->failed = !result->path;
    return !result->failed;
}

void result_fail(struct result *result, int error)
{
    if (!result->failed)
        output_fail(result->outputs, result->stem, strerror(error));
    result->failed = true;
}

struct output_file *result_open(struct result *result, const char *name)
{
    char path[PATH_MAX];
    if (!result->failed && snprintf(path, sizeof path, "%s%s%s", result->path, name ? "/" : "",
                                    name ? name : "") >= (int)sizeof path)
        result_fail(result, ENAMETOOLONG);
    if (result->failed)
        return NULL;
    struct output_file *file = malloc(sizeof *file);
    int fd = file ? open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, DEFFILEMODE) : -1;
    if (fd < 0) {
        result_fail(result, errno);
        free(file);
        return NULL;
    }
    file->fd = fd;
    file->error = 0;
    file->written = file->used = 0;
    return file;
}

struct output_file *result_open_scratch(struct result *result)
{
    struct output_file *scratch = result->failed ? NULL : output_open_scratch(result->outputs);
    if (!scratch)
        result_fail(result, EIO); // which is not said, if the cause has been
    return scratch;
}

void result_close(struct result *result, struct output_file *file)
{
    if (!file)
        return;
    output_flush(file);
    if (close(file->fd) && !file->error)
        file->error = errno;
    if (file->error)
        result_fail(result, file->error);
    free(file);
}

int file_map(struct mapped_file *mapped, const char *path)
{
    *mapped = (struct mapped_file){0};
    int fd = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC), error = 0; // it may be a FIFO
    if (fd < 0)
        return errno;
    struct stat status;
    if (fstat(fd, &status)) {
        error = errno;
    } else if (!S_ISREG(status.st_mode)) {
        error = S_ISDIR(status.st_mode) ? EISDIR : ESPIPE;
    } else if (status.st_size) {
        void *bytes = mmap(NULL, status.st_size, PROT_READ | PROT_WRITE, MAP_PRIVATE, fd, 0);
        if (bytes == MAP_FAILED)
            error = errno;
        else
            *mapped = (struct mapped_file){bytes, status.st_size};
    }
    close(fd);
    return error;
}

void file_unmap(struct mapped_file *mapped)
{
    if (mapped->bytes)
        munmap(mapped->bytes, mapped->size);
    *mapped = (struct mapped_file){0};
}

void put_formatted(struct output_file *file, const char *format, ...)
{
    char *out = output_room(file, FORMATTED_MAX);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(out, FORMATTED_MAX, format, arguments);
    va_end(arguments);
    output_advance(file, out + strlen(out));
}

void put_string(struct output_file *file, const char *text)
{
    rocprofiler_ext_json_text_t quoted = {0};
    struct sink sink;
    sink_start_text(&sink, &quoted);
    sink_string(&sink, NULL, text);
    if (sink_finish(&sink) == ROCPROFILER_STATUS_SUCCESS)
        output_write(file, quoted.data, quoted.length);
    else if (!file->error)
        file->error = ENOMEM;
    free(quoted.data);
}

// Needs room for INTEGER_MAX bytes, however few it keeps.
static inline char *spell(char *out, int64_t number)
{
    if (number < 0)
        *out++ = '-';
    return text_put_number(out, number < 0 ? -(uint64_t)number : (uint64_t)number);
}

void put_integer(struct output_file *file, int64_t number)
{
    output_advance(file, spell(output_room(file, INTEGER_MAX), number));
}

void list_add_row(struct list *list, const int64_t *numbers, size_t count)
{
    list_next(list);
    char *out = output_room(list->file, count * (1 + INTEGER_MAX) + 1);
    for (size_t i = 0; i < count; i++) {
        *out++ = i ? ',' : '[';
        out = spell(out, numbers[i]);
    }
    *out++ = ']';
    output_advance(list->file, out);
}

void list_end(struct list *list)
{
    put_raw(list->file, list->has_element ? "]" : "null");
    list->has_element = false;
}
