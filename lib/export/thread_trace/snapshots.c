// snapshots.json nests the parts of each path, from "/" if it is absolute, down to the copy's name.
#include "export/thread_trace/snapshots.h"

#include "base/hash.h"
#include "base/utf8.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>

enum {
    SOURCE_FILE_MAX = 64 << 20,
};

typedef ARRAY_OF(char *) path_array;

// Returns a copy with no empty part, for the caller to free; or NULL.
static char *with_single_slashes(const char *path)
{
    char *copy = malloc(strlen(path) + 1), *out = copy;
    if (!copy)
        return NULL;
    for (; *path; path++)
        if (path[0] != '/' || path[1] != '/')
            *out++ = *path;
    *out = '\0';
    return copy;
}

static bool add_path(path_array *paths, struct map *seen, const char *file)
{
    char *path = with_single_slashes(file);
    if (!path)
        return false;
    uint64_t hash = hash_bytes(path, strlen(path));
    bool is_known = map_get(seen, hash);
    if (!is_known && array_append(paths, path))
        return map_put(seen, hash, path);
    free(path);
    return is_known;
}

static int by_text(const void *left, const void *right)
{
    return strcmp(*(char *const *)left, *(char *const *)right);
}

// Sorted, those of one folder are together.
static bool find_paths(const struct listing *listing, path_array *paths)
{
    struct map seen = {0};
    bool ok = true;
    for (size_t i = 0; ok && i < listing->lines.count; i++) {
        const rocprofiler_ext_codeobj_frame_t *frame =
            listing->lines.items[i].instruction->site.frame;
        for (; ok && frame; frame = frame->caller)
            ok = !frame->line || add_path(paths, &seen, frame->file);
    }
    map_free(&seen);
    if (paths->count)
        qsort(paths->items, paths->count, sizeof *paths->items, by_text);
    return ok;
}

static bool is_utf8(const char *text)
{
    for (size_t length; *text; text += length)
        if (!(length = utf8_character_length(text)))
            return false;
    return true;
}

// Returns false if there is no such source here.
static bool copy_source(const char *path, size_t number, char name[NAME_MAX + 1],
                        struct result *folder)
{
    struct mapped_file source;
    bool is_found = !file_map(&source, path) && source.size && source.size <= SOURCE_FILE_MAX;
    if (is_found) {
        if (snprintf(name, NAME_MAX + 1, "source_%zu_%s", number, basename(path)) > NAME_MAX ||
            !is_utf8(name))
            snprintf(name, NAME_MAX + 1, "source_%zu", number);
        struct output_file *copy = result_open(folder, name);
        if (copy)
            output_write(copy, source.bytes, source.size);
        result_close(folder, copy);
    }
    file_unmap(&source);
    return is_found;
}

// Closes the folders of `previous` that `path` is not in, and returns the rest of `path`.
static char *leave_folders(struct output_file *file, const char *previous, char *path)
{
    size_t shared = 0;
    for (size_t i = 0; path[i] && path[i] == previous[i]; i++)
        if (path[i] == '/')
            shared = i + 1;
    for (const char *slash = previous + shared; (slash = strchr(slash, '/')); slash++)
        put_raw(file, "}");
    return path + shared;
}

static void put_entry(struct output_file *file, char *rest, const char *copy_name)
{
    for (char *slash; (slash = strchr(rest, '/')); rest = slash + 1) {
        *slash = '\0';
        put_string(file, *rest ? rest : "/");
        put_raw(file, ":{");
        *slash = '/';
    }
    put_string(file, rest);
    put_raw(file, ":");
    put_string(file, copy_name);
}

static void write_tree(const path_array *paths, struct result *folder)
{
    struct output_file *file = NULL;
    const char *previous = "";
    for (size_t i = 0, copied = 0; i < paths->count; i++) {
        char name[NAME_MAX + 1];
        if (!copy_source(paths->items[i], copied, name, folder))
            continue;
        if (!file && !(file = result_open(folder, "snapshots.json")))
            return;
        char *rest = leave_folders(file, previous, paths->items[i]);
        put_raw(file, copied++ ? "," : "{");
        put_entry(file, rest, name);
        previous = paths->items[i];
    }
    if (file) {
        leave_folders(file, previous, (char[]){""});
        put_raw(file, "}");
    }
    result_close(folder, file);
}

void snapshots_write(const struct listing *listing, struct result *folder)
{
    path_array paths = {0};
    if (find_paths(listing, &paths))
        write_tree(&paths, folder);
    else
        result_fail(folder, ENOMEM);
    for (size_t i = 0; i < paths.count; i++)
        free(paths.items[i]);
    array_free(&paths);
}
