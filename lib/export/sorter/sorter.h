// Sorts any number of items in a fixed amount of memory, for formats that need time in order.
#pragma once

#include "export/output.h"
#include "export/terminal/progress.h"

// Compared from first member to last. Items with equal keys come out in any order.
struct sort_key {
    uint64_t group, time, tie;
};

struct sorted_item {
    struct sort_key key;
    const void *data; // not aligned; valid until the next item is taken
    size_t size;
};

// Zeroed but for `outputs` and `budget`, it is empty.
struct sorter {
    struct output_set *outputs; // has the place for a scratch file
    size_t budget;              // bytes of items that are kept in memory
    struct progress *progress;  // if not NULL, shows how many items a scratch file has given
    const char *product;        // what they are written to, for that
    int error;                  // the first; no item is taken or given after it

    ARRAY_OF(struct sort_entry) entries;
    ARRAY_OF(uint8_t) bytes; // of the entries; then the buffers of the runs
    ARRAY_OF(struct sort_run) runs;
    ARRAY_OF(uint8_t) large_item;
    struct output_file *file;
    size_t added, taken, buffer_size;
    bool is_giving;
};

// `size` is not 0.
void sorter_add(struct sorter *sorter, struct sort_key key, const void *data, size_t size);

// Gives the next item. Nothing may be added after the first call. Returns false after the last
// item, and on an error.
bool sorter_next(struct sorter *sorter, struct sorted_item *item);

// Frees everything and leaves the sorter empty. Returns its error, or 0.
int sorter_clear(struct sorter *sorter);
