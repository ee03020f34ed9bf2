// Writes result files, and names them so that no two processes of a run share one.
#include "export/output.h"

#include "base/clock.h"
#include "base/directory.h"
#include "base/hash.h"
#include "base/log.h"
#include "export/trace.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#define HIDDEN_PREFIX OWN_DIRECTORY_PREFIX "-"
#define HIDDEN_SUFFIX ".part"
#define MERGED_TAG "_merged"

enum {
    NAME_ATTEMPTS = 100000,
};

static int directory_length(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? (int)(slash + 1 - path) : 0;
}

static bool has_suffix(const char *text, const char *suffix)
{
    size_t length = strlen(text);
    return length >= strlen(suffix) && !strcmp(text + length - strlen(suffix), suffix);
}

// A hidden directory's name has this, then its maker's pid. A pid means nothing on another host,
// or in another container of this one.
static const char *hidden_name_start(void)
{
    static char start[NAME_MAX];
    if (!start[0]) {
        char host[HOST_NAME_MAX + 1] = "";
        struct stat namespace = {0};
        gethostname(host, HOST_NAME_MAX);
        stat("/proc/self/ns/pid", &namespace);
        snprintf(start, sizeof start, HIDDEN_PREFIX "%s-%llx-", host,
                 (unsigned long long)namespace.st_ino);
    }
    return start;
}

// Removes what exports that were killed left beside `prefix`. Thousands of processes may share a
// directory, so the one that was searched last is not searched again.
static void remove_leftovers(int parent, const char *prefix)
{
    static char searched[PATH_MAX];
    char directory[PATH_MAX];
    snprintf(directory, sizeof directory, "%.*s.", directory_length(prefix), prefix);
    DIR *stream = strcmp(directory, searched) ? opendir(directory) : NULL;
    if (!stream)
        return;
    memcpy(searched, directory, sizeof searched);
    const char *start = hidden_name_start();
    for (struct dirent *entry; (entry = readdir(stream));) {
        if (strncmp(entry->d_name, start, strlen(start)) != 0 ||
            !has_suffix(entry->d_name, HIDDEN_SUFFIX))
            continue;
        pid_t pid = (pid_t)strtol(entry->d_name + strlen(start), NULL, 10);
        if (pid > 0 && kill(pid, 0) && errno == ESRCH)
            directory_remove_tree(parent, entry->d_name);
    }
    closedir(stream);
}

// It is private, since libraries make files in it with no care for links.
static int make_hidden_directory_beside(struct output_set *set, const char *prefix)
{
    char *path;
    if (asprintf(&path, "%.*s%s%d-%llx" HIDDEN_SUFFIX, directory_length(prefix), prefix,
                 hidden_name_start(), getpid(), (unsigned long long)clock_read(CLOCK_REALTIME)) < 0)
        return ENOMEM;
    int parent = directory_open_parent(prefix), error = parent < 0 ? errno : 0;
    if (!error) {
        remove_leftovers(parent, prefix);
        const int flags = O_PATH | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC;
        if (mkdirat(parent, basename(path), S_IRWXU)) {
            error = errno;
        } else if ((set->hidden_fd = openat(parent, basename(path), flags)) < 0) {
            error = errno;
            unlinkat(parent, basename(path), AT_REMOVEDIR);
        }
        close(parent);
    }
    if (error)
        free(path);
    else
        set->hidden_directory = path;
    return error;
}

// Returns the path of a file in the hidden directory, for the caller to free; or NULL.
static char *hidden_path_of(const struct output_set *set, const char *name, const char *suffix)
{
    char handle[sizeof "/proc/self/fd/2147483647"], *path;
    snprintf(handle, sizeof handle, "/proc/self/fd/%d", set->hidden_fd);
    const char *directory = access(handle, F_OK) ? set->hidden_directory : handle;
    if (asprintf(&path, "%s/%s%s", directory, name, suffix) < 0)
        return NULL;
    // A stem may name folders, which are made only when it is published.
    for (char *slash = path + strlen(directory) + 1; (slash = strchr(slash, '/'));)
        *slash = '_';
    return path;
}

static void remove_hidden_directory(struct output_set *set)
{
    if (!set->hidden_directory)
        return;
    int parent = openat(set->hidden_fd, "..", O_PATH | O_CLOEXEC);
    close(set->hidden_fd);
    if (parent >= 0) {
        directory_remove_tree(parent, basename(set->hidden_directory));
        close(parent);
    }
    free(set->hidden_directory);
    set->hidden_directory = NULL;
}

static int make_hidden_directory(struct output_set *set)
{
    if (set->hidden_directory)
        return 0;
    if (!set->stream)
        return make_hidden_directory_beside(set, set->prefix);
    // Text for a stream must leave no directory behind, and may come from a read-only place.
    if (!make_hidden_directory_beside(set, ""))
        return 0;
    char elsewhere[PATH_MAX];
    const char *temporary = secure_getenv("TMPDIR");
    snprintf(elsewhere, sizeof elsewhere, "%s/", temporary && *temporary ? temporary : P_tmpdir);
    return make_hidden_directory_beside(set, elsewhere);
}

static const char *tag_of(const struct output_set *set)
{
    return set->is_merged ? MERGED_TAG : "";
}

// `path` has PATH_MAX bytes. Returns false if that is too few.
static bool spell_path(char *path, const struct output_set *set, const char *prefix,
                       const char *stem)
{
    const char *name = stem + directory_length(stem), *dot = strrchr(name, '.');
    const char *extension = dot ? dot : name + strlen(name);
    return snprintf(path, PATH_MAX, "%s_%.*s%s%s", prefix, (int)(extension - stem), stem,
                    tag_of(set), extension) < PATH_MAX;
}

bool output_final_path(char *path, const struct output_set *set, const char *stem)
{
    return spell_path(path, set, set->prefix, stem);
}

static void fail_set(struct output_set *set, const char *stem, int error)
{
    char path[PATH_MAX];
    output_final_path(path, set, stem);
    if (!set->failed)
        log_error("cannot write %s: %s", path, directory_strerror(error));
    set->failed = true;
}

const char *output_path(struct output_set *set, const char *stem, unsigned flags)
{
    int error = make_hidden_directory(set);
    char *copy = error ? NULL : strdup(stem);
    char *path =
        copy ? hidden_path_of(set, stem, flags & OUTPUT_EXACT_NAME ? "" : HIDDEN_SUFFIX) : NULL;
    struct output_item item = {.stem = copy, .hidden_path = path, .flags = flags};
    if (path && array_append(&set->items, item))
        return path;
    free(copy);
    free(path);
    fail_set(set, stem, error ? error : ENOMEM);
    return NULL;
}

// Returns NULL with errno set.
static struct output_file *create_file(const char *path)
{
    struct output_file *file = malloc(sizeof *file);
    int fd = file ? open(path, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, DEFFILEMODE) : -1;
    if (fd < 0) {
        int error = errno;
        free(file);
        errno = error;
        return NULL;
    }
    file->fd = fd;
    file->error = 0;
    file->written = file->used = 0;
    return file;
}

struct output_file *output_open(struct output_set *set, const char *stem)
{
    const char *path = output_path(set, stem, 0);
    if (!path)
        return NULL;
    struct output_item *item = &set->items.items[set->items.count - 1];
    if (!(item->file = create_file(path))) {
        item->failed = true;
        fail_set(set, stem, errno);
    }
    return item->file;
}

static struct output_item *find_item(const struct output_set *set, const char *stem)
{
    for (size_t i = 0; i < set->items.count; i++)
        if (!strcmp(set->items.items[i].stem, stem))
            return &set->items.items[i];
    return NULL;
}

void output_fail(struct output_set *set, const char *stem, const char *reason)
{
    struct output_item *item = find_item(set, stem);
    char path[PATH_MAX];
    if (item && item->flags & OUTPUT_NO_PREFIX)
        snprintf(path, sizeof path, "%s%s", set->directory, stem);
    else
        output_final_path(path, set, stem);
    if (item ? !item->failed : !set->failed)
        log_error("cannot write %s: %s", path, reason);
    if (item)
        item->failed = true;
    set->failed = true;
}

struct output_file *output_open_scratch(struct output_set *set)
{
    int error = make_hidden_directory(set);
    char *path = error ? NULL : hidden_path_of(set, "scratch", "");
    struct output_file *scratch = path ? create_file(path) : NULL;
    if (scratch)
        unlink(path);
    else
        fail_set(set, "*", error ? error : errno);
    free(path);
    return scratch;
}

void output_close_scratch(struct output_file *scratch)
{
    if (scratch)
        close(scratch->fd);
    free(scratch);
}

int output_write_fully(int fd, const void *bytes, size_t size)
{
    const char *data = bytes;
    while (size) {
        ssize_t written = write(fd, data, size);
        if (written > 0) {
            data += written;
            size -= written;
        } else if (written == 0 || errno != EINTR) {
            return written ? errno : ENOSPC;
        }
    }
    return 0;
}

static void write_unbuffered(struct output_file *file, const void *data, size_t size)
{
    if (!file->error)
        file->error = output_write_fully(file->fd, data, size);
    file->written += size;
}

void output_flush(struct output_file *file)
{
    write_unbuffered(file, file->buffer, file->used);
    file->used = 0;
}

void output_write_through(struct output_file *file, const void *data, size_t size)
{
    output_flush(file);
    if (size < OUTPUT_BUFFER_SIZE) {
        memcpy(file->buffer, data, size);
        file->used = size;
    } else {
        write_unbuffered(file, data, size);
    }
}

// `from` must have been flushed. Returns 0 or an errno.
static int copy_to(int fd, struct output_file *from)
{
    int error = from->error;
    for (uint64_t at = 0; !error && at < from->written;) {
        ssize_t got = pread(from->fd, from->buffer, sizeof from->buffer, (off_t)at);
        if (got > 0) {
            error = output_write_fully(fd, from->buffer, got);
            at += got;
        } else if (got == 0 || errno != EINTR) {
            error = got ? errno : EIO;
        }
    }
    return error;
}

void output_append_scratch(struct output_file *file, struct output_file *scratch)
{
    if (!scratch->written) {
        output_write(file, scratch->buffer, scratch->used);
        scratch->used = 0;
        return;
    }
    output_flush(file);
    output_flush(scratch);
    if (!file->error)
        file->error = copy_to(file->fd, scratch);
    file->written += scratch->written;
    scratch->written = 0;
    scratch->error = ftruncate(scratch->fd, 0) || lseek(scratch->fd, 0, SEEK_SET) ? errno : 0;
}

uint64_t output_size(const struct output_set *set, const char *stem)
{
    const struct output_item *item = find_item(set, stem);
    return item && item->file ? item->file->written + item->file->used : 0;
}

// Naming

static bool is_from_this_run(const char *path, const struct output_names *names)
{
    struct stat status;
    return !lstat(path, &status) &&
           status.st_mtim.tv_sec * NS_PER_S + status.st_mtim.tv_nsec > names->run_began;
}

static bool is_result_of_this_run(const struct output_set *set, const char *prefix,
                                  const char *stem, const struct output_names *names)
{
    char path[PATH_MAX];
    return spell_path(path, set, prefix, stem) && is_from_this_run(path, names);
}

static bool was_used(const char *name, const struct output_names *names)
{
    return map_get(&names->used, hash_bytes(name, strlen(name))) != NULL;
}

// If memory has run out, the files' times still protect them.
static void remember_use(const char *name, struct output_names *names)
{
    map_put(&names->used, hash_bytes(name, strlen(name)), names);
}

// OTF2's folder, NAME_results, has a name that people give to folders of their own.
static bool is_users_folder(const struct output_set *set, const char *prefix,
                            const struct output_item *item)
{
    char path[PATH_MAX];
    DIR *folder = item->flags & OUTPUT_EXACT_NAME && spell_path(path, set, prefix, item->stem)
                      ? opendir(path)
                      : NULL;
    if (!folder)
        return false;
    const struct dirent *entry;
    while ((entry = readdir(folder)) &&
           (has_suffix(entry->d_name, ".evt") || has_suffix(entry->d_name, ".def") ||
            !strcmp(entry->d_name, ".") || !strcmp(entry->d_name, "..")))
        continue;
    closedir(folder);
    return entry != NULL;
}

static bool is_taken(const char *prefix, const struct output_set *set,
                     const struct output_names *names)
{
    for (size_t i = 0; i < set->items.count; i++)
        if (is_result_of_this_run(set, prefix, set->items.items[i].stem, names) ||
            is_users_folder(set, prefix, &set->items.items[i]))
            return true;
    for (int group = 0; group < GROUP_COUNT; group++)
        if (group_names[group].trace_stem &&
            is_result_of_this_run(set, prefix, group_names[group].trace_stem, names))
            return true;
    return is_result_of_this_run(set, prefix, JSON_STEM, names);
}

// Other launchers are kept out, between the check and the renaming, by a directory at `lock`:
// making one is atomic even on file systems that refuse locks. Where it cannot be made at all,
// renaming is about to fail and say why.
static bool claim(const char *prefix, char *lock, const struct output_set *set,
                  const struct output_names *names)
{
    int length = directory_length(prefix);
    if (snprintf(lock, PATH_MAX, "%.*s.%s%s.lock", length, prefix, prefix + length, tag_of(set)) >=
            PATH_MAX ||
        was_used(lock, names))
        return false;
    if (mkdir(lock, S_IRWXU) && errno == EEXIST && is_from_this_run(lock, names))
        return false;
    if (!is_taken(prefix, set, names))
        return true;
    rmdir(lock);
    return false;
}

static bool choose_prefix(char *prefix, char *lock, const struct output_set *set,
                          const struct output_names *names, int pid)
{
    for (int attempt = 0; attempt < NAME_ATTEMPTS; attempt++) {
        int length = attempt == 0 ? snprintf(prefix, PATH_MAX, "%s", set->prefix)
                     : attempt == 1
                         ? snprintf(prefix, PATH_MAX, "%s-%d", set->prefix, pid)
                         : snprintf(prefix, PATH_MAX, "%s-%d-%d", set->prefix, pid, attempt);
        if (length >= PATH_MAX - NAME_MAX)
            break;
        if (claim(prefix, lock, set, names))
            return true;
    }
    log_error("cannot write %s_*: the name is too long, or is taken", set->prefix);
    return false;
}

static void release_claim(struct output_set *set)
{
    if (set->lock)
        rmdir(set->lock);
    free(set->lock);
    set->lock = NULL;
}

bool output_claim_prefix(struct output_set *set, const struct output_names *names, int pid)
{
    // A launcher that started after an early claim takes it for a dead one's.
    if (set->lock && !is_taken(set->prefix, set, names))
        return true;
    release_claim(set);
    int error = make_hidden_directory(set); // and with it the one that the lock goes in
    char prefix[PATH_MAX], lock[PATH_MAX];
    if (!error && !choose_prefix(prefix, lock, set, names, pid))
        return false;
    char *chosen = error ? NULL : strdup(prefix);
    if (chosen && (set->lock = strdup(lock))) {
        free(set->prefix);
        set->prefix = chosen;
        return true;
    }
    if (!error)
        rmdir(lock);
    free(chosen);
    fail_set(set, "*", error ? error : ENOMEM);
    return false;
}

// Publishing

// A directory cannot be renamed over a link, or over one that has files. Those are moved away, to
// be removed with the hidden directory. Returns 0 or an errno.
static int replace(const char *hidden_path, int parent, const char *name)
{
    if (!renameat(AT_FDCWD, hidden_path, parent, name))
        return 0;
    int error = errno;
    struct stat old;
    bool is_link = !fstatat(parent, name, &old, AT_SYMLINK_NOFOLLOW) && S_ISLNK(old.st_mode);
    if (error != ENOTEMPTY && error != EEXIST && !(error == ENOTDIR && is_link))
        return error;
    char away[PATH_MAX];
    snprintf(away, sizeof away, "%s.old", hidden_path);
    return renameat(parent, name, AT_FDCWD, away) || renameat(AT_FDCWD, hidden_path, parent, name)
               ? errno
               : 0;
}

static int move_into_place(const struct output_item *item, const char *path)
{
    // Linux's own stamp may be finer than the clock of `run_began`, and so be later than the
    // beginning of a run that follows at once.
    struct timespec times[2] = {{.tv_nsec = UTIME_OMIT}};
    clock_gettime(CLOCK_REALTIME_COARSE, &times[1]);
    if (utimensat(AT_FDCWD, item->hidden_path, times, 0))
        utimensat(AT_FDCWD, item->hidden_path, NULL, 0); // takes no ownership
    int parent = directory_open_parent(path);
    if (parent < 0)
        return errno;
    int error = replace(item->hidden_path, parent, basename(path));
    close(parent);
    return error;
}

static bool publish_item(const struct output_set *set, const struct output_item *item,
                         struct output_names *names)
{
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s%s", set->directory, item->stem);
    int error = item->file ? item->file->error : 0;
    if (item->flags & OUTPUT_NO_PREFIX && !was_used(path, names) && !is_from_this_run(path, names))
        remember_use(path, names);
    else if (!output_final_path(path, set, item->stem))
        error = ENAMETOOLONG;
    if (error || (error = move_into_place(item, path)))
        log_error("cannot write %s: %s", path, directory_strerror(error));
    else if (names->announcements)
        fprintf(names->announcements, "rocprofv3: Opened result file: %s\n", path);
    names->published += !error;
    return !error;
}

static bool is_for_stream(const struct output_set *set, const struct output_item *item)
{
    return set->stream && item->file &&
           (has_suffix(item->stem, ".csv") || has_suffix(item->stem, ".json") ||
            has_suffix(item->stem, ".txt"));
}

static void close_file(struct output_file *file)
{
    if (file && file->fd >= 0) {
        if (close(file->fd) && !file->error)
            file->error = errno;
        file->fd = -1;
    }
}

// Closes the files, and sends those that are for the stream. Returns how many are left to be named.
static size_t finish_items(struct output_set *set)
{
    size_t left = 0;
    for (size_t i = 0; i < set->items.count; i++) {
        struct output_item *item = &set->items.items[i];
        if (item->file)
            output_flush(item->file);
        bool is_streamed = is_for_stream(set, item);
        if (!item->failed && is_streamed) {
            int error = copy_to(set->stream, item->file);
            if (error)
                log_error("cannot print %s: %s", item->stem, strerror(error));
            set->failed |= error != 0;
            unlink(item->hidden_path);
        }
        close_file(item->file);
        item->is_ready = !item->failed && !access(item->hidden_path, F_OK);
        if (!item->is_ready && !is_streamed && (item->file || access(set->hidden_directory, F_OK)))
            output_fail(set, item->stem, "it was deleted while it was being written");
        left += item->is_ready;
    }
    return left;
}

bool output_publish(struct output_set *set, struct output_names *names, int pid)
{
    if (!finish_items(set))
        return !set->failed;
    if (!output_claim_prefix(set, names, pid))
        return false;
    char obsolete[PATH_MAX];
    if (set->obsolete_stem && output_final_path(obsolete, set, set->obsolete_stem))
        unlink(obsolete);
    bool published = !set->failed;
    for (size_t i = 0; i < set->items.count; i++)
        if (set->items.items[i].is_ready)
            published &= publish_item(set, &set->items.items[i], names);
    remember_use(set->lock, names);
    release_claim(set);
    return published;
}

void output_discard(struct output_set *set)
{
    for (size_t i = 0; i < set->items.count; i++) {
        struct output_item *item = &set->items.items[i];
        close_file(item->file);
        free(item->file);
        free(item->hidden_path);
        free(item->stem);
    }
    array_free(&set->items);
    release_claim(set);
    remove_hidden_directory(set);
}

void output_names_free(struct output_names *names)
{
    map_free(&names->used);
}
