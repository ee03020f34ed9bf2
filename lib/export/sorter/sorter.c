// An external merge sort. Whenever the budget is used up, the items in memory are sorted and
// appended to a scratch file as a run; at the end the runs are merged through a heap.
#include "export/sorter/sorter.h"

#include <errno.h>
#include <unistd.h>

enum {
    RUN_BUFFER_MIN = 2 << 10,
    ITEMS_BETWEEN_UPDATES = 4096, // of the progress
};

// In the file, each is followed by its data.
struct sort_entry {
    struct sort_key key;
    uint32_t size, offset;
};

struct sort_run {
    struct sort_entry head;        // its next item, whose data is at `at`
    uint64_t at, end;              // in the file
    uint64_t buffered, buffer_end; // the part of the file that `buffer` holds
    uint8_t *buffer;
};

static inline int compare_keys(const struct sort_key *a, const struct sort_key *b)
{
    if (a->group != b->group)
        return a->group < b->group ? -1 : 1;
    if (a->time != b->time)
        return a->time < b->time ? -1 : 1;
    return (a->tie > b->tie) - (a->tie < b->tie);
}

static int compare_entries(const void *left, const void *right)
{
    return compare_keys(left, right);
}

static void sort_entries(struct sorter *sorter)
{
    if (sorter->entries.count)
        qsort(sorter->entries.items, sorter->entries.count, sizeof(struct sort_entry),
              compare_entries);
}

static int write_run(struct sorter *sorter)
{
    if (!sorter->file && !(sorter->file = output_open_scratch(sorter->outputs)))
        return errno ? errno : EIO;
    sort_entries(sorter);
    struct sort_run run = {.at = sorter->file->written};
    for (size_t i = 0; i < sorter->entries.count; i++) {
        const struct sort_entry *entry = &sorter->entries.items[i];
        output_write(sorter->file, entry, sizeof *entry);
        output_write(sorter->file, sorter->bytes.items + entry->offset, entry->size);
    }
    output_flush(sorter->file);
    run.end = sorter->file->written;
    sorter->entries.count = sorter->bytes.count = 0;
    return array_append(&sorter->runs, run) ? sorter->file->error : ENOMEM;
}

void sorter_add(struct sorter *sorter, struct sort_key key, const void *data, size_t size)
{
    if (!sorter->error &&
        sorter->entries.count * sizeof(struct sort_entry) + sorter->bytes.count >= sorter->budget)
        sorter->error = write_run(sorter);
    if (sorter->error)
        return;
    struct sort_entry entry = {key, (uint32_t)size, (uint32_t)sorter->bytes.count};
    if (!array_reserve(&sorter->bytes, sorter->bytes.count + size) ||
        !array_append(&sorter->entries, entry)) {
        sorter->error = ENOMEM;
        return;
    }
    memcpy(sorter->bytes.items + sorter->bytes.count, data, size);
    sorter->bytes.count += size;
    sorter->added++;
}

static bool read_fully(struct sorter *sorter, uint8_t *buffer, size_t size, uint64_t offset)
{
    for (size_t done = 0; done < size && !sorter->error;) {
        ssize_t count = pread(sorter->file->fd, buffer + done, size - done, (off_t)(offset + done));
        if (count > 0)
            done += count;
        else if (count == 0 || errno != EINTR)
            sorter->error = count ? errno : EIO;
    }
    return !sorter->error;
}

// Returns the run's next `size` bytes, or NULL.
static const uint8_t *take_bytes(struct sorter *sorter, struct sort_run *run, size_t size)
{
    uint64_t at = run->at;
    run->at += size;
    if (run->at <= run->buffer_end)
        return run->buffer + (at - run->buffered);
    if (size > sorter->buffer_size) {
        if (!array_reserve(&sorter->large_item, size))
            sorter->error = ENOMEM;
        return read_fully(sorter, sorter->large_item.items, size, at) ? sorter->large_item.items
                                                                      : NULL;
    }
    run->buffered = at;
    run->buffer_end = run->end - at < sorter->buffer_size ? run->end : at + sorter->buffer_size;
    return read_fully(sorter, run->buffer, run->buffer_end - at, at) ? run->buffer : NULL;
}

static void read_head(struct sorter *sorter, struct sort_run *run)
{
    const uint8_t *bytes = take_bytes(sorter, run, sizeof run->head);
    if (bytes)
        memcpy(&run->head, bytes, sizeof run->head);
}

static void sift_down(struct sort_run *heap, size_t count, size_t at)
{
    for (size_t child; (child = 2 * at + 1) < count; at = child) {
        child +=
            child + 1 < count && compare_keys(&heap[child + 1].head.key, &heap[child].head.key) < 0;
        if (compare_keys(&heap[at].head.key, &heap[child].head.key) <= 0)
            return;
        struct sort_run parent = heap[at];
        heap[at] = heap[child];
        heap[child] = parent;
    }
}

static void begin_merging(struct sorter *sorter)
{
    if ((sorter->error = write_run(sorter)))
        return;
    size_t count = sorter->runs.count, share = sorter->budget / count;
    sorter->buffer_size = share > RUN_BUFFER_MIN ? share : RUN_BUFFER_MIN;
    array_free(&sorter->entries);
    if (!array_reserve(&sorter->bytes, count * sorter->buffer_size)) {
        sorter->error = ENOMEM;
        return;
    }
    for (size_t i = count; i--;) {
        sorter->runs.items[i].buffer = sorter->bytes.items + i * sorter->buffer_size;
        read_head(sorter, &sorter->runs.items[i]);
        sift_down(sorter->runs.items, count, i);
    }
}

// The first run moves on only now, since its buffer has held the item that was given last.
static bool next_merged(struct sorter *sorter, struct sorted_item *item)
{
    struct sort_run *first = sorter->runs.items;
    if (sorter->progress && sorter->taken % ITEMS_BETWEEN_UPDATES == 0)
        progress_update_writing(sorter->progress, sorter->product,
                                (double)sorter->taken / (double)sorter->added);
    if (sorter->taken++ && sorter->runs.count) {
        if (first->at == first->end)
            *first = sorter->runs.items[--sorter->runs.count];
        else
            read_head(sorter, first);
        sift_down(first, sorter->runs.count, 0);
    }
    if (!sorter->runs.count)
        return false;
    *item = (struct sorted_item){first->head.key, take_bytes(sorter, first, first->head.size),
                                 first->head.size};
    return !sorter->error;
}

bool sorter_next(struct sorter *sorter, struct sorted_item *item)
{
    if (!sorter->is_giving && !sorter->error) {
        sorter->is_giving = true;
        if (sorter->file)
            begin_merging(sorter);
        else
            sort_entries(sorter);
    }
    if (sorter->error)
        return false;
    if (sorter->file)
        return next_merged(sorter, item);
    if (sorter->taken == sorter->entries.count)
        return false;
    const struct sort_entry *entry = &sorter->entries.items[sorter->taken++];
    *item = (struct sorted_item){entry->key, sorter->bytes.items + entry->offset, entry->size};
    return true;
}

int sorter_clear(struct sorter *sorter)
{
    int error = sorter->error;
    array_free(&sorter->entries);
    array_free(&sorter->bytes);
    array_free(&sorter->runs);
    array_free(&sorter->large_item);
    output_close_scratch(sorter->file);
    *sorter = (struct sorter){.outputs = sorter->outputs,
                              .budget = sorter->budget,
                              .progress = sorter->progress,
                              .product = sorter->product};
    return error;
}
