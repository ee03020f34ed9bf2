// A chunk's number never comes again, and is cleared before its place is used again. So a copy is
// good if the number is the same after it as before. Lent chunks are copied first, and then full
// ones from the oldest, ahead of the writer. If it overtakes us, we begin again from the newest,
// and the copy covers less time. Symbols are copied both before and after the entries, since some
// may be overwritten meanwhile, and others added.
#include "journal/snapshot.h"

#include "base/clock.h"
#include "base/log.h"
#include "base/map.h"
#include "journal/entries.h"
#include "journal/file.h"
#include "journal/settings.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/param.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    ATTEMPTS = 20,
    // An attempt is made again if it misses more than one chunk in so many; or, from the newest, if
    // it gets fewer than that.
    TOLERATED_SHARE = 8,
    FD_PATH_MAX = 32,
};

struct found {
    uint64_t offset, number, used, released_at;
    uint32_t size, type;
};
typedef ARRAY_OF(struct found) found_array;

struct copying {
    int journal_fd, mapped_fd; // the second is the spool's, if there is one
    struct journal_file out;
    struct journal_header header; // as it was at the beginning, and then as the copy is to have it
    uint64_t bytes_left;
    struct map copied, copied_symbols; // chunks of entries, and of symbols, by number
    uint64_t missed, outdated, released_records;
    bool missed_lent, is_from_newest;
    ARRAY_OF(char) words, contents;
};

static bool read_exactly(int fd, uint64_t offset, void *data, size_t size)
{
    for (size_t done = 0; done < size;) {
        ssize_t got = pread(fd, (char *)data + done, size - done, (off_t)(offset + done));
        if (got > 0)
            done += got;
        else if (!got || errno != EINTR)
            return false;
    }
    return true;
}

static bool list_chunks(int fd, bool wants_entries, found_array *list)
{
    struct journal_chunk chunk;
    list->count = 0;
    for (uint64_t offset = JOURNAL_PAGE; read_exactly(fd, offset, &chunk, sizeof chunk);) {
        if (!journal_chunk_is_valid(&chunk, offset)) {
            offset += JOURNAL_PAGE;
            continue;
        }
        if (chunk.number && (chunk.type == JOURNAL_ENTRIES) == wants_entries &&
            !array_append(list, (struct found){offset, chunk.number, chunk.used, chunk.released_at,
                                               chunk.size, chunk.type}))
            return false;
        offset += chunk.size;
    }
    return true;
}

static int compare_ages(const void *left, const void *right)
{
    const struct found *a = left, *b = right;
    if (!a->used != !b->used)
        return a->used ? 1 : -1;
    if (a->released_at != b->released_at)
        return a->released_at < b->released_at ? -1 : 1;
    return (a->number > b->number) - (a->number < b->number);
}

// An entry's word is written after the rest of it, so here the words are read before the rest.
static bool read_lent(struct copying *copying, int fd, uint64_t offset, size_t *size)
{
    char *words = copying->words.items, *contents = copying->contents.items;
    if (!read_exactly(fd, offset, words, *size))
        return false;
    size_t used = 0;
    for (size_t length; (length = entry_at(words, used, *size).length);)
        used += length;
    if (!read_exactly(fd, offset, contents, used))
        return false;
    for (size_t at = 0; at < used; at += entry_at(words, at, used).length)
        memcpy(contents + at, words + at, sizeof(rocprofiler_ext_entry_t));
    *size = used;
    return true;
}

static void note_miss(struct copying *copying, int fd, const struct found *found)
{
    if (!copying->header.ring_size || fd != copying->mapped_fd)
        return; // it has moved from the spool to the journal, or is damaged
    copying->missed++;
    copying->missed_lent |= !found->used;
    copying->header.covered_from = MAX(copying->header.covered_from, found->released_at);
}

static int copy_chunk(struct copying *copying, int fd, const struct found *found)
{
    struct journal_chunk after;
    size_t room = found->size - sizeof after;
    size_t size = found->used && found->used <= room ? found->used : room;
    bool is_entries = found->type == JOURNAL_ENTRIES, is_lent = is_entries && !found->used;
    if (!array_reserve(&copying->contents, size) ||
        (is_lent && !array_reserve(&copying->words, size)))
        return ENOMEM;
    uint64_t offset = found->offset + sizeof after;
    if (!(is_lent ? read_lent(copying, fd, offset, &size)
                  : read_exactly(fd, offset, copying->contents.items, size)) ||
        !read_exactly(fd, found->offset, &after, sizeof after) || after.number != found->number) {
        if (is_entries)
            note_miss(copying, fd, found);
        return 0;
    }
    if ((is_entries || found->type == JOURNAL_SYMBOLS) &&
        !map_put(is_entries ? &copying->copied : &copying->copied_symbols, found->number, copying))
        return ENOMEM;
    if (is_entries && found->used && after.released_records <= copying->header.released_records)
        copying->released_records += entries_count_records(copying->contents.items, size);
    after.used = found->used;
    return journal_file_append(&copying->out, &after, copying->contents.items, size);
}

// Returns the index of the oldest full chunk that there is room for.
static size_t choose_oldest(struct copying *copying, const found_array *list)
{
    size_t oldest = list->count;
    for (; oldest && list->items[oldest - 1].used && copying->bytes_left; oldest--)
        copying->bytes_left -= MIN(copying->bytes_left, list->items[oldest - 1].used);
    if (oldest && list->items[oldest - 1].used)
        copying->header.covered_from =
            MAX(copying->header.covered_from, list->items[oldest - 1].released_at);
    return oldest;
}

// Chunks that a ring has lent since the beginning are in the places of some that we never saw.
static void allow_for_unseen(struct copying *copying, const found_array *list)
{
    struct journal_header now;
    if (!copying->header.ring_size || !read_exactly(copying->mapped_fd, 0, &now, sizeof now))
        return;
    uint64_t seen = 0;
    for (size_t i = 0; i < list->count; i++)
        seen += list->items[i].number <= copying->header.entries_chunk_count;
    uint64_t expected = copying->header.entries_chunk_count - copying->header.overwritten_chunks;
    if (now.overwritten_chunks != copying->header.overwritten_chunks && seen < expected)
        copying->missed += expected - seen;
    copying->missed_lent |= now.covered_from >= copying->header.snapshot_at;
    copying->header.covered_from = now.covered_from;
}

// A chunk that is older than one that was missed is not shown, and so is as good as missed.
static void count_outdated(struct copying *copying, const found_array *list)
{
    for (size_t i = 0; copying->missed && i < list->count; i++) {
        const struct found *found = &list->items[i];
        copying->outdated += found->used && found->released_at <= copying->header.covered_from &&
                             map_get(&copying->copied, found->number);
    }
}

static int copy_entries(struct copying *copying, int fd, found_array *list)
{
    if (!list_chunks(fd, true, list))
        return ENOMEM;
    if (fd == copying->mapped_fd)
        allow_for_unseen(copying, list);
    if (list->count)
        qsort(list->items, list->count, sizeof *list->items, compare_ages);
    int error = 0;
    size_t oldest = choose_oldest(copying, list);
    for (size_t step = 0, lent = 0; !error && step < list->count; step++) {
        lent += !list->items[step].used;
        size_t i = copying->is_from_newest && step >= lent ? list->count - 1 - (step - lent) : step;
        const struct found *found = &list->items[i];
        if ((!found->used || i >= oldest) && !map_get(&copying->copied, found->number) &&
            found->number <= copying->header.entries_chunk_count)
            error = copy_chunk(copying, fd, found);
    }
    if (fd == copying->mapped_fd)
        count_outdated(copying, list);
    return error;
}

// Takes those that it lacks, up to the number that is the last as it begins, which it gives.
static int copy_symbols(struct copying *copying, found_array *list, uint64_t *last)
{
    struct journal_header now;
    if (!read_exactly(copying->mapped_fd, 0, &now, sizeof now))
        return EIO;
    bool has_more = now.symbols_chunk_count > *last;
    *last = now.symbols_chunk_count;
    int error = has_more && !list_chunks(copying->journal_fd, false, list) ? ENOMEM : 0;
    for (size_t i = 0; has_more && !error && i < list->count; i++) {
        const struct found *found = &list->items[i];
        if (found->type == JOURNAL_SYMBOLS && found->number <= *last &&
            !map_get(&copying->copied_symbols, found->number))
            error = copy_chunk(copying, copying->journal_fd, found);
    }
    return error;
}

// If any came and went while the entries were copied, some of those may have no name.
static int copy_later_symbols(struct copying *copying, found_array *list, uint64_t last)
{
    uint64_t first = last + 1;
    int error = copy_symbols(copying, list, &last);
    for (uint64_t number = first; number && number <= last && !copying->missed_lent; number++)
        copying->missed_lent = !map_get(&copying->copied_symbols, number);
    copying->header.symbols_chunk_count = last;
    copying->header.overwritten_symbols_chunks = last - copying->copied_symbols.count;
    return error;
}

static int attempt(struct copying *copying, uint64_t full_bytes, found_array *list)
{
    map_free(&copying->copied);
    map_free(&copying->copied_symbols);
    copying->out.end = JOURNAL_PAGE;
    uint64_t last_symbols = 0;
    int error = ftruncate(copying->out.fd, 0) ? errno : copy_symbols(copying, list, &last_symbols);
    if (error)
        return error;

    // The count of chunks is read after the total, so it takes in every chunk that is in that.
    struct journal_header *header = &copying->header, first;
    if (!read_exactly(copying->mapped_fd, 0, &first, sizeof first) ||
        !read_exactly(copying->mapped_fd, 0, header, sizeof *header))
        return EIO;
    header->released_records = first.released_records;
    header->snapshot_at = clock_read(CLOCK_BOOTTIME);
    copying->missed = copying->outdated = copying->released_records = copying->missed_lent = 0;
    copying->bytes_left = full_bytes;
    error = copy_entries(copying, copying->mapped_fd, list);
    if (!error && copying->journal_fd != copying->mapped_fd)
        error = copy_entries(copying, copying->journal_fd, list);
    if (!error)
        error = copy_later_symbols(copying, list, last_symbols);

    if (header->ring_size || full_bytes != SNAPSHOT_WHOLE)
        header->overwritten_chunks = header->entries_chunk_count - copying->copied.count;
    if (first.snapshot_at)
        header->snapshot_at = first.snapshot_at;
    else if (header->ring_size && full_bytes == SNAPSHOT_WHOLE)
        header->overwritten_records =
            header->released_records - MIN(header->released_records, copying->released_records);
    return error;
}

// Notes follow the entries, since a name is written before any record that refers to it.
static int copy_journal(struct copying *copying, uint64_t full_bytes)
{
    found_array list = {0};
    int error = 0;
    for (int count = 0; !error && count < ATTEMPTS; count++) {
        copying->is_from_newest = count > 0;
        error = attempt(copying, full_bytes, &list);
        uint64_t copied = copying->copied.count - copying->outdated;
        uint64_t missed = copying->missed + copying->outdated;
        if (!copying->missed_lent &&
            missed <= (count ? copied * TOLERATED_SHARE : copied / TOLERATED_SHARE))
            break;
    }
    struct journal_header now;
    if (copying->missed_lent && read_exactly(copying->mapped_fd, 0, &now, sizeof now))
        copying->header.covered_from = now.covered_from;
    if (!error && !list_chunks(copying->journal_fd, false, &list))
        error = ENOMEM;
    for (size_t i = 0; !error && i < list.count; i++)
        if (list.items[i].type != JOURNAL_SYMBOLS &&
            (list.items[i].type != JOURNAL_CODE || full_bytes == SNAPSHOT_WHOLE))
            error = copy_chunk(copying, copying->journal_fd, &list.items[i]);
    array_free(&list);
    if (copying->mapped_fd != copying->journal_fd)
        memset(copying->header.spool_path, 0, sizeof copying->header.spool_path);
    return error ? error
                 : journal_file_write(&copying->out, 0, &copying->header, sizeof copying->header);
}

static int open_with_header(const char *path, struct journal_header *header)
{
    int fd = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (fd < 0)
        return -1;
    if (read_exactly(fd, 0, header, sizeof *header) &&
        !memcmp(header->magic, JOURNAL_MAGIC, sizeof header->magic)) {
        header->spool_path[sizeof header->spool_path - 1] = '\0';
        return fd;
    }
    close(fd);
    errno = EBADMSG;
    return -1;
}

static int open_spool(const struct journal_header *header)
{
    struct journal_header own;
    int fd = header->spool_path[0] ? open_with_header(header->spool_path, &own) : -1;
    if (fd < 0 || own.opened_at == header->opened_at)
        return fd;
    close(fd);
    return -1;
}

int journal_snapshot(const char *path, int fd, uint64_t full_bytes)
{
    struct stat status;
    if (fstat(fd, &status))
        return errno;
    struct copying copying = {
        .out = {.path = "", .fd = fd, .device = status.st_dev, .inode = status.st_ino}};
    if ((copying.journal_fd = open_with_header(path, &copying.header)) < 0)
        return errno;
    int spool_fd = open_spool(&copying.header);
    copying.mapped_fd = spool_fd >= 0 ? spool_fd : copying.journal_fd;
    int error = copy_journal(&copying, full_bytes);
    if (spool_fd >= 0)
        close(spool_fd);
    close(copying.journal_fd);
    map_free(&copying.copied);
    map_free(&copying.copied_symbols);
    array_free(&copying.words);
    array_free(&copying.contents);
    return error;
}

struct journal *journal_open_snapshot(const char *path, uint64_t full_bytes)
{
    const char *directory = setting_text("TMPDIR") ? setting_text("TMPDIR") : "/tmp";
    int fd = open(directory, O_TMPFILE | O_RDWR | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (fd < 0)
        fd = memfd_create("rocprofv3-snapshot", MFD_CLOEXEC);
    char *name = strdup(path), copy[FD_PATH_MAX];
    int error = fd < 0 || !name ? errno : journal_snapshot(path, fd, full_bytes);
    snprintf(copy, sizeof copy, "/proc/self/fd/%d", fd);
    struct journal *journal = error ? NULL : journal_open(copy);
    if (error)
        log_error("cannot copy %s into %s: %s", path, directory, strerror(error));
    if (fd >= 0)
        close(fd);
    if (!journal) {
        free(name);
        return NULL;
    }
    free(journal->path);
    journal->path = name;
    return journal;
}
