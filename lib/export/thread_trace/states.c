// Sorts the changes by time, on disk if need be, and counts through them once for all states.
#include "export/thread_trace/states.h"

#include "trace_decoder/decoder.h"

#include <stdio.h>

#define NAME_FORMAT "wstates%u.json"

enum {
    SORTING_BUDGET = 16 << 20,
};

struct change {
    uint8_t from, to;
};

struct series {
    struct list times;  // in the file itself
    struct list counts; // in a scratch file
    int64_t time, count;
};

void states_begin(struct sorter *changes, struct output_set *outputs)
{
    *changes = (struct sorter){.outputs = outputs, .budget = SORTING_BUDGET};
}

void states_add_change(struct sorter *changes, int64_t time, uint8_t from, uint8_t to)
{
    struct change change = {from, to};
    sorter_add(changes, (struct sort_key){.time = time}, &change, sizeof change);
}

static bool open_series(struct series *series, unsigned state, struct result *folder)
{
    char name[sizeof NAME_FORMAT + sizeof "255"];
    snprintf(name, sizeof name, NAME_FORMAT, (uint8_t)state);
    if (!(series->counts.file = result_open_scratch(folder)) ||
        !(series->times.file = result_open(folder, name)))
        return false;
    put_formatted(series->times.file, "{\"name\":\"%s\",\"time\":", name);
    return true;
}

static void add_point(struct series *series)
{
    list_next(&series->times);
    put_integer(series->times.file, series->time);
    list_next(&series->counts);
    put_integer(series->counts.file, series->count);
}

static void count(struct series *all, unsigned state, int64_t time, int by, struct result *folder)
{
    struct series *series = &all[state];
    if (state == WAVE_STATE(EMPTY))
        return;
    if (!series->times.file) {
        if (!open_series(series, state, folder))
            return;
    } else if (time != series->time) {
        add_point(series);
    }
    series->time = time;
    series->count += by;
}

static void close_series(struct series *series, struct result *folder)
{
    struct output_file *file = series->times.file;
    if (file) {
        add_point(series);
        list_end(&series->times);
        list_end(&series->counts);
        put_raw(file, ",\"state\":");
        output_append_scratch(file, series->counts.file);
        put_raw(file, "}");
    }
    result_close(folder, file);
    output_close_scratch(series->counts.file);
}

void states_write(struct sorter *changes, struct result *folder)
{
    struct series all[WAVE_STATE(LAST)] = {0};
    for (struct sorted_item item; !folder->failed && sorter_next(changes, &item);) {
        const struct change *change = item.data;
        count(all, change->from, (int64_t)item.key.time, -1, folder);
        count(all, change->to, (int64_t)item.key.time, 1, folder);
    }
    int error = sorter_clear(changes);
    if (error)
        result_fail(folder, error);
    for (size_t state = 0; state < COUNT_OF(all); state++)
        close_series(&all[state], folder);
}
