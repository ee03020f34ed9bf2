// The code objects of a process, by id and by load address.
#include "codeobj/object.h"

#include "base/map.h"

#include <string.h>

struct load {
    uint64_t begin, end, delta, id;
};

struct rocprofiler_ext_codeobj_table_t {
    pthread_mutex_t lock;
    struct map objects;          // by id; each holds a reference
    ARRAY_OF(struct load) loads; // in order of address, and disjoint
};

typedef rocprofiler_ext_codeobj_table_t table_t;

static codeobj_status unknown_id(void)
{
    return FAILURE(NOT_FOUND, "the table has no code object with that id");
}

codeobj_status rocprofiler_ext_codeobj_table_create(table_t **table)
{
    if (!table)
        return null_argument();
    table_t *made = malloc(sizeof *made);
    if (!made)
        return out_of_memory();
    *made = (table_t){.lock = PTHREAD_MUTEX_INITIALIZER};
    *table = made;
    return ROCPROFILER_EXT_CODEOBJ_SUCCESS;
}

void rocprofiler_ext_codeobj_table_destroy(table_t *table)
{
    if (!table)
        return;
    size_t cursor = 0;
    for (struct map_entry *entry; (entry = map_next(&table->objects, &cursor));)
        rocprofiler_ext_codeobj_release(entry->value);
    map_free(&table->objects);
    array_free(&table->loads);
    pthread_mutex_destroy(&table->lock);
    free(table);
}

// Drops the load that has the same id as `other`, and those that overlap it.
static void drop_loads(table_t *table, struct load other)
{
    size_t kept = 0;
    for (size_t i = 0; i < table->loads.count; i++) {
        struct load load = table->loads.items[i];
        if (load.id != other.id && (load.end <= other.begin || other.end <= load.begin))
            table->loads.items[kept++] = load;
    }
    table->loads.count = kept;
}

// There must be room for it.
static void insert_load(table_t *table, struct load load)
{
    drop_loads(table, load);
    size_t before = COUNT_UP_TO(&table->loads, begin, load.begin);
    struct load *place = &table->loads.items[before];
    memmove(place + 1, place, (table->loads.count++ - before) * sizeof *place);
    *place = load;
}

codeobj_status rocprofiler_ext_codeobj_table_load(table_t *table, uint64_t id,
                                                  rocprofiler_ext_codeobj_t *object,
                                                  uint64_t load_delta)
{
    if (!table || !object)
        return null_argument();
    struct load load = {object->begin + load_delta, object->end + load_delta, load_delta, id};
    if (load.end < load.begin) // a negative delta wraps both
        return FAILURE(INVALID_ARGUMENT, "the code object would pass the end of the address space");

    pthread_mutex_lock(&table->lock);
    rocprofiler_ext_codeobj_t *replaced = map_get(&table->objects, id);
    bool has_room = array_reserve(&table->loads, table->loads.count + 1) &&
                    map_put(&table->objects, id, object);
    if (has_room) {
        codeobj_retain(object);
        insert_load(table, load);
    }
    pthread_mutex_unlock(&table->lock);
    if (!has_room)
        return out_of_memory();
    rocprofiler_ext_codeobj_release(replaced);
    return ROCPROFILER_EXT_CODEOBJ_SUCCESS;
}

codeobj_status rocprofiler_ext_codeobj_table_unload(table_t *table, uint64_t id)
{
    if (!table)
        return null_argument();
    pthread_mutex_lock(&table->lock);
    bool is_known = map_get(&table->objects, id);
    drop_loads(table, (struct load){.id = id});
    pthread_mutex_unlock(&table->lock);
    return is_known ? ROCPROFILER_EXT_CODEOBJ_SUCCESS : unknown_id();
}

codeobj_status rocprofiler_ext_codeobj_table_remove(table_t *table, uint64_t id)
{
    if (!table)
        return null_argument();
    pthread_mutex_lock(&table->lock);
    rocprofiler_ext_codeobj_t *object = map_remove(&table->objects, id);
    drop_loads(table, (struct load){.id = id});
    pthread_mutex_unlock(&table->lock);
    if (!object)
        return unknown_id();
    rocprofiler_ext_codeobj_release(object);
    return ROCPROFILER_EXT_CODEOBJ_SUCCESS;
}

codeobj_status rocprofiler_ext_codeobj_table_find_id(table_t *table, uint64_t id,
                                                     rocprofiler_ext_codeobj_t **object)
{
    if (!table || !object)
        return null_argument();
    pthread_mutex_lock(&table->lock);
    rocprofiler_ext_codeobj_t *found = map_get(&table->objects, id);
    if (found)
        codeobj_retain(found);
    pthread_mutex_unlock(&table->lock);
    if (!found)
        return unknown_id();
    *object = found;
    return ROCPROFILER_EXT_CODEOBJ_SUCCESS;
}

codeobj_status rocprofiler_ext_codeobj_table_find_address(table_t *table, uint64_t load_address,
                                                          uint64_t *id, uint64_t *address)
{
    if (!table || !id || !address)
        return null_argument();
    pthread_mutex_lock(&table->lock);
    size_t count = COUNT_UP_TO(&table->loads, begin, load_address);
    struct load load = count ? table->loads.items[count - 1] : (struct load){0};
    pthread_mutex_unlock(&table->lock);
    if (load_address >= load.end)
        return FAILURE(NOT_FOUND, "no code object is loaded at that address");
    *id = load.id;
    *address = load_address - load.delta;
    return ROCPROFILER_EXT_CODEOBJ_SUCCESS;
}
