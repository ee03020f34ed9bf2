// Writes result files, and names them so that no two processes of a run share one.
#include "export/output.h"

#include "base/clock.h"
#include "base/log.h"
#include "export/trace.h"
#include "journal/file.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    NAME_ATTEMPTS = 10000,
};

static int directory_length(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? (int)(slash + 1 - path) : 0;
}

static int create_temporary(struct output_file *file, const char *prefix)
{
    int error = make_parent_directories(prefix);
    if (error)
        return error;
    if (asprintf(&file->temporary_path, "%.*s.rocprofv3-%d-%llx.part", directory_length(prefix),
                 prefix, getpid(), (unsigned long long)clock_read(CLOCK_REALTIME)) < 0)
        return ENOMEM;
    file->fd = open(file->temporary_path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, DEFFILEMODE);
    if (file->fd >= 0)
        return 0;
    error = errno;
    free(file->temporary_path);
    return error;
}

struct output_file *output_open(struct output_set *set, const char *stem)
{
    struct output_file *file = calloc(1, sizeof *file);
    int error = file && array_reserve(&set->files, set->files.count + 1)
                    ? create_temporary(file, set->prefix)
                    : ENOMEM;
    if (error) {
        if (!set->failed)
            log_error("cannot write %s_%s: %s", set->prefix, stem, strerror(error));
        set->failed = true;
        free(file);
        return NULL;
    }
    file->stem = stem;
    return set->files.items[set->files.count++] = file;
}

static void write_fully(struct output_file *file, const char *data, size_t size)
{
    while (size && !file->error) {
        ssize_t written = write(file->fd, data, size);
        if (written > 0) {
            data += written;
            size -= written;
        } else if (written == 0 || errno != EINTR) {
            file->error = written ? errno : ENOSPC;
        }
    }
}

void output_write_through(struct output_file *file, const void *data, size_t size)
{
    write_fully(file, file->buffer, file->used);
    file->used = 0;
    write_fully(file, data, size);
}

static bool is_from_this_run(const char *path, const struct output_names *names)
{
    struct stat status;
    return !lstat(path, &status) &&
           status.st_mtim.tv_sec * NS_PER_S + status.st_mtim.tv_nsec > names->run_began;
}

static bool is_result_of_this_run(const char *prefix, const char *stem,
                                  const struct output_names *names)
{
    char path[PATH_MAX];
    return snprintf(path, sizeof path, "%s_%s", prefix, stem) < (int)sizeof path &&
           is_from_this_run(path, names);
}

static bool is_taken(const char *prefix, const struct output_set *set,
                     const struct output_names *names)
{
    for (size_t i = 0; i < names->used.count; i++)
        if (!strcmp(names->used.items[i], prefix))
            return true;
    for (size_t i = 0; i < set->files.count; i++)
        if (is_result_of_this_run(prefix, set->files.items[i]->stem, names))
            return true;
    for (int group = 0; group < GROUP_COUNT; group++)
        if (is_result_of_this_run(prefix, group_names[group].trace_stem, names))
            return true;
    return false;
}

// Other launchers are kept out, between the check and the renaming, by a directory at `lock`:
// making one is atomic even on file systems that refuse locks. Where it cannot be made at all,
// renaming is about to fail and say why.
static bool claim(const char *prefix, char *lock, const struct output_set *set,
                  const struct output_names *names)
{
    int length = directory_length(prefix);
    if (snprintf(lock, PATH_MAX, "%.*s.%s.lock", length, prefix, prefix + length) >= PATH_MAX)
        return false;
    if (mkdir(lock, S_IRWXU) && errno == EEXIST && is_from_this_run(lock, names))
        return false;
    if (!is_taken(prefix, set, names))
        return true;
    rmdir(lock);
    return false;
}

static bool publish_file(struct output_file *file, const char *prefix)
{
    char *path;
    if (asprintf(&path, "%s_%s", prefix, file->stem) < 0)
        return false;
    if (!file->error && rename(file->temporary_path, path))
        file->error = errno;
    if (file->error)
        log_error("cannot write %s: %s", path, strerror(file->error));
    else
        fprintf(stderr, "rocprofv3: Opened result file: %s\n", path);
    free(path);
    return !file->error;
}

bool output_publish(struct output_set *set, struct output_names *names, int pid)
{
    if (!set->files.count)
        return !set->failed;
    for (size_t i = 0; i < set->files.count; i++) {
        struct output_file *file = set->files.items[i];
        output_write_through(file, NULL, 0);
        futimens(file->fd, NULL);
        if (close(file->fd) && !file->error)
            file->error = errno;
        file->fd = -1;
    }

    char prefix[PATH_MAX], lock[PATH_MAX];
    for (int attempt = 0;; attempt++) {
        int length = attempt == 0 ? snprintf(prefix, sizeof prefix, "%s", set->prefix)
                     : attempt == 1
                         ? snprintf(prefix, sizeof prefix, "%s-%d", set->prefix, pid)
                         : snprintf(prefix, sizeof prefix, "%s-%d-%d", set->prefix, pid, attempt);
        if (length >= PATH_MAX - NAME_MAX || attempt == NAME_ATTEMPTS) {
            log_error("cannot write %s_*: the name is too long, or is taken", set->prefix);
            return false;
        }
        if (claim(prefix, lock, set, names))
            break;
    }
    char obsolete[PATH_MAX];
    if (set->obsolete_stem &&
        snprintf(obsolete, sizeof obsolete, "%s_%s", prefix, set->obsolete_stem) < PATH_MAX)
        unlink(obsolete);
    bool published = !set->failed;
    for (size_t i = 0; i < set->files.count; i++)
        published &= publish_file(set->files.items[i], prefix);
    rmdir(lock);

    char *copy = strdup(prefix);
    if (copy && !array_append(&names->used, copy))
        free(copy);
    return published;
}

void output_discard(struct output_set *set)
{
    for (size_t i = 0; i < set->files.count; i++) {
        struct output_file *file = set->files.items[i];
        if (file->fd >= 0)
            close(file->fd);
        unlink(file->temporary_path);
        free(file->temporary_path);
        free(file);
    }
    array_free(&set->files);
}

void output_names_free(struct output_names *names)
{
    for (size_t i = 0; i < names->used.count; i++)
        free(names->used.items[i]);
    array_free(&names->used);
}
