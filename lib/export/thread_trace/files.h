// The files of a thread trace. There may be millions, so each is closed as soon as it is whole.
#pragma once

#include "export/output.h"

// A result that is a file or a folder of them. The first failure keeps it all from being published.
struct result {
    struct output_set *outputs;
    const char *stem;
    const char *path; // hidden
    bool failed;
};

// `stem` must outlast the result. `flags` are output_flags. Returns false, having said why.
bool result_begin(struct result *result, struct output_set *outputs, const char *stem,
                  unsigned flags);
void result_fail(struct result *result, int error);

// Creates a file in the folder; or, if `name` is NULL, the file that the result is. These two
// return NULL after a failure.
struct output_file *result_open(struct result *result, const char *name);
struct output_file *result_open_scratch(struct result *result);
void result_close(struct result *result, struct output_file *file); // takes NULL

struct mapped_file {
    void *bytes;
    size_t size;
};

// Maps a regular file privately. Returns 0 or an errno.
int file_map(struct mapped_file *mapped, const char *path);
void file_unmap(struct mapped_file *mapped);

// The rest write JSON.

static inline void put_raw(struct output_file *file, const char *text)
{
    output_write(file, text, strlen(text));
}

// For short texts that need no escaping.
void put_formatted(struct output_file *file, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

// `text` need not be UTF-8.
void put_string(struct output_file *file, const char *text);
void put_integer(struct output_file *file, int64_t number);

// An array whose elements come one by one. One that gets none is null, as the viewer expects.
struct list {
    struct output_file *file;
    bool has_element;
};

static inline void list_next(struct list *list)
{
    output_write(list->file, list->has_element ? "," : "[", 1);
    list->has_element = true;
}

void list_add_row(struct list *list, const int64_t *numbers, size_t count);
void list_end(struct list *list);

#define LIST_ADD_ROW(list, ...) \
    list_add_row(list, (const int64_t[]){__VA_ARGS__}, COUNT_OF(((const int64_t[]){__VA_ARGS__})))
