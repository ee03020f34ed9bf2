// Makes the SDK's description of a counter from its note.
#include "export/json/counters.h"

#include "base/hash.h"
#include "export/json/objects.h"
#include "json/walk.h"

#include <rocprofiler/counters.h>

typedef rocprofiler_counter_record_dimension_info_t dimension;
typedef ARRAY_OF(dimension) dimension_array;

bool counter_list_add(struct counter_list *list, uint64_t agent, const struct counter *counter)
{
    uint64_t key = hash_bytes((uint64_t[]){agent, counter->id}, 2 * sizeof(uint64_t));
    return map_get(&list->seen, key) ||
           (map_put(&list->seen, key, list) &&
            array_append(&list->all, (struct listed_counter){agent, counter}));
}

void counter_list_free(struct counter_list *list)
{
    array_free(&list->all);
    map_free(&list->seen);
}

// Each is "ID SIZE NAME".
static void add_dimensions(struct sink *sink, dimension_array *dimensions, const struct note *note)
{
    for (const char *text = NULL; (text = note_next(note, "dimension", text));) {
        char *rest;
        dimension one = {.id = strtoull(text, &rest, 10)};
        one.instance_size = strtoull(rest, &rest, 10);
        one.name = rest + (*rest == ' ');
        if (!array_append(dimensions, one))
            sink_fail(sink, ROCPROFILER_STATUS_ERROR_OUT_OF_RESOURCES);
    }
}

static void put_dimension(struct sink *sink, const dimension *one)
{
    walk_struct(sink, NULL, shape_named("rocprofiler_counter_record_dimension_info_t"), one);
}

// `text` is its id, and its index in each dimension.
static void put_instance(struct sink *sink, const char *text, uint64_t counter_id,
                         const dimension_array *dimensions)
{
    size_t count = dimensions->count;
    rocprofiler_counter_dimension_info_t *places = calloc(count + 1, sizeof *places);
    const rocprofiler_counter_dimension_info_t **pointers = calloc(count + 1, sizeof(void *));
    if (places && pointers) {
        char *rest;
        rocprofiler_counter_record_dimension_instance_info_t instance = {
            .size = sizeof instance,
            .instance_id = strtoull(text, &rest, 10),
            .counter_id = counter_id,
            .dimensions_count = count,
            .dimensions = pointers};
        for (size_t i = 0; i < count; i++) {
            places[i] =
                (rocprofiler_counter_dimension_info_t){.size = sizeof *places,
                                                       .dimension_name = dimensions->items[i].name,
                                                       .index = strtoull(rest, &rest, 10)};
            pointers[i] = &places[i];
        }
        walk_struct(sink, NULL, shape_named("rocprofiler_counter_record_dimension_instance_info_t"),
                    &instance);
    } else {
        sink_fail(sink, ROCPROFILER_STATUS_ERROR_OUT_OF_RESOURCES);
    }
    free(places);
    free(pointers);
}

// Version 1 of the description is version 0 and two arrays.
static void put_counter(struct sink *sink, const struct listed_counter *listed)
{
    const struct note *note = listed->counter->note;
    rocprofiler_counter_info_v0_t info = {.id = {listed->counter->id},
                                          .name = listed->counter->name,
                                          .description = note_text(note, "description"),
                                          .block = note_text(note, "block"),
                                          .expression = note_text(note, "expression"),
                                          .is_constant = note_number(note, "is_constant") != 0,
                                          .is_derived = note_number(note, "is_derived") != 0};
    dimension_array dimensions = {0};
    add_dimensions(sink, &dimensions, note);

    sink_open_object(sink, NULL);
    json_put_handle(sink, "agent_id", listed->agent);
    walk_keys(sink, shape_named("rocprofiler_counter_info_v0_t"), &info);
    sink_open_array(sink, "dimensions");
    for (size_t i = 0; i < dimensions.count; i++)
        put_dimension(sink, &dimensions.items[i]);
    sink_close_array(sink);
    sink_open_array(sink, "instances");
    for (const char *text = NULL; (text = note_next(note, "instance", text));)
        put_instance(sink, text, info.id.handle, &dimensions);
    sink_close_array(sink);
    sink_close_object(sink);
    array_free(&dimensions);
}

void json_put_counters(struct sink *sink, const char *key, const struct counter_list *list)
{
    sink_open_array(sink, key);
    for (size_t i = 0; i < list->all.count; i++)
        put_counter(sink, &list->all.items[i]);
    sink_close_array(sink);
}

static int compare_dimensions(const void *left, const void *right)
{
    const dimension *a = left, *b = right;
    if (a->id != b->id)
        return a->id < b->id ? -1 : 1;
    return (a->instance_size > b->instance_size) - (a->instance_size < b->instance_size);
}

void json_put_dimensions(struct sink *sink, const char *key, const struct counter_list *list)
{
    dimension_array all = {0};
    for (size_t i = 0; i < list->all.count; i++)
        add_dimensions(sink, &all, list->all.items[i].counter->note);
    if (all.count)
        qsort(all.items, all.count, sizeof *all.items, compare_dimensions);
    sink_open_array(sink, key);
    for (size_t i = 0; i < all.count; i++)
        if (!i || compare_dimensions(&all.items[i - 1], &all.items[i]))
            put_dimension(sink, &all.items[i]);
    sink_close_array(sink);
    array_free(&all);
}
