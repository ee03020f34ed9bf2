// The public functions that list and describe counters.
#include "sdk/counter_model/binding.h"
#include "sdk/counter_model/error.h"

#include <rocprofiler/counters.h>
#include <rocprofiler/ext/counters.h>

#include <string.h>

typedef rocprofiler_counter_record_dimension_info_t dimension_info;
typedef rocprofiler_counter_record_dimension_instance_info_t instance_info;
typedef rocprofiler_counter_dimension_info_t position_info;

// What version 1 of a description points to. Tools step from the first pointer of a list through
// the structs themselves, so those lie side by side too.
struct instance_list {
    size_t dimension_count, instance_count;
    dimension_info dimensions[DIMENSION_END];
    const dimension_info *dimension_pointers[DIMENSION_END];
    instance_info *instances;
    const instance_info **instance_pointers;
};

// The positions of each instance in turn, which all counters of one shape share.
struct position_list {
    position_info *positions;
    const position_info **pointers;
};

static struct map position_lists; // by shape

static size_t list_dimensions(struct shape shape, dimension_info dimensions[DIMENSION_END])
{
    size_t count = 0;
    for (enum dimension id = DIMENSION_XCC; id < DIMENSION_END; id++)
        if (shape.size[id])
            dimensions[count++] = (dimension_info){dimension_name(id), shape.size[id], id};
    return count;
}

static const struct position_list *positions_of(struct shape shape, const struct instance_list *of)
{
    uint64_t key;
    _Static_assert(sizeof key == sizeof shape, "a shape is its own key");
    memcpy(&key, &shape, sizeof key);
    struct position_list *list = map_get(&position_lists, key);
    if (list || !(list = malloc(sizeof *list)))
        return list;
    size_t count = of->instance_count * of->dimension_count;
    list->positions = calloc(count + 1, sizeof *list->positions);
    list->pointers = calloc(count + 1, sizeof *list->pointers);
    if (!list->positions || !list->pointers || !map_put(&position_lists, key, list)) {
        free(list->positions);
        free(list->pointers);
        free(list);
        return NULL;
    }
    for (size_t i = 0; i < count; i++) {
        const dimension_info *dimension = &of->dimensions[i % of->dimension_count];
        uint64_t id = instance_id((rocprofiler_counter_id_t){0}, shape, i / of->dimension_count);
        list->positions[i] = (position_info){sizeof(position_info), dimension->name,
                                             instance_position(id, dimension->id)};
        list->pointers[i] = &list->positions[i];
    }
    return list;
}

static struct instance_list *list_instances(const struct counter *counter)
{
    struct instance_list *list = calloc(1, sizeof *list);
    if (!list)
        return NULL;
    list->dimension_count = list_dimensions(counter->shape, list->dimensions);
    for (size_t i = 0; i < list->dimension_count; i++)
        list->dimension_pointers[i] = &list->dimensions[i];
    list->instance_count = shape_count(counter->shape);
    list->instances = calloc(list->instance_count, sizeof *list->instances);
    list->instance_pointers = calloc(list->instance_count, sizeof *list->instance_pointers);
    const struct position_list *positions = positions_of(counter->shape, list);
    if (!list->instances || !list->instance_pointers || !positions) {
        free(list->instances);
        free(list->instance_pointers);
        free(list);
        return NULL;
    }
    for (size_t i = 0; i < list->instance_count; i++) {
        list->instances[i] = (instance_info){
            .size = sizeof(instance_info),
            .instance_id = instance_id(counter->id, counter->shape, i),
            .counter_id = counter->id.handle,
            .dimensions_count = list->dimension_count,
            .dimensions = positions->pointers + i * list->dimension_count,
        };
        list->instance_pointers[i] = &list->instances[i];
    }
    return list;
}

static rocprofiler_counter_info_v0_t describe(const struct counter *counter)
{
    return (rocprofiler_counter_info_v0_t){
        .id = counter->id,
        .name = counter->definition.name,
        .description = counter->definition.description,
        .block = counter->definition.block,
        .expression = counter->definition.expression,
        .is_constant = counter->definition.kind == COUNTER_CONSTANT,
        .is_derived = counter->definition.kind == COUNTER_DERIVED,
    };
}

static rocprofiler_status_t describe_with_instances(struct counter *counter,
                                                    rocprofiler_counter_info_v1_t *info)
{
    rocprofiler_status_t status = catalogs_lock();
    if (status)
        return status;
    status = counter_bind(counter);
    if (!status && !counter->instances && !(counter->instances = list_instances(counter)))
        status = counter_out_of_memory();
    catalogs_unlock();
    if (status)
        return status;
    rocprofiler_counter_info_v0_t basics = describe(counter);
    *info = (rocprofiler_counter_info_v1_t){
        .size = sizeof *info,
        .id = basics.id,
        .name = basics.name,
        .description = basics.description,
        .block = basics.block,
        .expression = basics.expression,
        .is_constant = basics.is_constant,
        .is_derived = basics.is_derived,
        .dimensions_count = counter->instances->dimension_count,
        .dimensions = counter->instances->dimension_pointers,
        .dimensions_instances_count = counter->instances->instance_count,
        .dimensions_instances = counter->instances->instance_pointers,
    };
    return ROCPROFILER_STATUS_SUCCESS;
}

// The version says how large `info` is. Its `size` cannot: tools pass the struct uninitialised.
rocprofiler_status_t rocprofiler_query_counter_info(rocprofiler_counter_id_t counter_id,
                                                    rocprofiler_counter_info_version_id_t version,
                                                    void *info)
{
    if (!info)
        return ROCPROFILER_STATUS_ERROR_INVALID_ARGUMENT;
    if (version != ROCPROFILER_COUNTER_INFO_VERSION_0 &&
        version != ROCPROFILER_COUNTER_INFO_VERSION_1)
        return ROCPROFILER_STATUS_ERROR_INCOMPATIBLE_ABI;
    struct counter *counter = counter_with_id(counter_id);
    if (!counter)
        return ROCPROFILER_STATUS_ERROR_COUNTER_NOT_FOUND;
    if (version == ROCPROFILER_COUNTER_INFO_VERSION_1)
        return describe_with_instances(counter, info);
    *(rocprofiler_counter_info_v0_t *)info = describe(counter);
    return ROCPROFILER_STATUS_SUCCESS;
}

// The constants go last.
static rocprofiler_status_t list_counters(rocprofiler_agent_id_t agent,
                                          rocprofiler_counter_id_t **ids, size_t *count)
{
    struct catalog *catalog;
    rocprofiler_status_t status = catalog_of_agent(agent, &catalog);
    if (status)
        return status;
    *count = catalog->counters.count;
    if (*count == catalog->constant_count)
        return ROCPROFILER_STATUS_ERROR_AGENT_ARCH_NOT_SUPPORTED;
    if (!(*ids = calloc(*count, sizeof **ids)))
        return counter_out_of_memory();
    for (size_t i = 0; i < *count; i++)
        (*ids)[i] = catalog->counters.items[(catalog->constant_count + i) % *count]->id;
    return ROCPROFILER_STATUS_SUCCESS;
}

rocprofiler_status_t rocprofiler_iterate_agent_supported_counters(
    rocprofiler_agent_id_t agent_id, rocprofiler_available_counters_cb_t cb, void *user_data)
{
    rocprofiler_status_t status = cb ? catalogs_lock() : ROCPROFILER_STATUS_ERROR_INVALID_ARGUMENT;
    if (status)
        return status;
    rocprofiler_counter_id_t *ids = NULL;
    size_t count = 0;
    status = list_counters(agent_id, &ids, &count);
    catalogs_unlock();
    if (!status)
        status = cb(agent_id, ids, count, user_data);
    free(ids);
    return status;
}

rocprofiler_status_t rocprofiler_ext_find_counter(rocprofiler_agent_id_t agent_id, const char *name,
                                                  rocprofiler_counter_id_t *counter_id)
{
    rocprofiler_status_t status =
        name && counter_id ? catalogs_lock() : ROCPROFILER_STATUS_ERROR_INVALID_ARGUMENT;
    if (status)
        return status;
    struct catalog *catalog;
    status = catalog_of_agent(agent_id, &catalog);
    const struct counter *counter = status ? NULL : catalog_find(catalog, name, strlen(name));
    catalogs_unlock();
    if (!counter)
        return status ? status : ROCPROFILER_STATUS_ERROR_COUNTER_NOT_FOUND;
    *counter_id = counter->id;
    return ROCPROFILER_STATUS_SUCCESS;
}

rocprofiler_status_t rocprofiler_query_record_counter_id(rocprofiler_counter_instance_id_t id,
                                                         rocprofiler_counter_id_t *counter_id)
{
    if (!counter_id)
        return ROCPROFILER_STATUS_ERROR_INVALID_ARGUMENT;
    counter_id->handle = id >> COUNTER_ID_SHIFT;
    return ROCPROFILER_STATUS_SUCCESS;
}

rocprofiler_status_t
rocprofiler_query_record_dimension_position(rocprofiler_counter_instance_id_t id,
                                            rocprofiler_counter_dimension_id_t dim, size_t *pos)
{
    if (!pos)
        return ROCPROFILER_STATUS_ERROR_INVALID_ARGUMENT;
    if (dim >= DIMENSION_END)
        return ROCPROFILER_STATUS_ERROR_DIM_NOT_FOUND;
    *pos = instance_position(id, dim);
    return ROCPROFILER_STATUS_SUCCESS;
}

// The shape on `agent` if the counter can be counted there, and otherwise on its own GPUs.
static rocprofiler_status_t find_shape(rocprofiler_agent_id_t agent, rocprofiler_counter_id_t id,
                                       struct shape *shape)
{
    struct counter *counter = counter_with_id(id);
    rocprofiler_status_t status =
        counter ? catalogs_lock() : ROCPROFILER_STATUS_ERROR_COUNTER_NOT_FOUND;
    if (status)
        return status;
    struct catalog *catalog;
    if (catalog_of_agent(agent, &catalog) ||
        strcmp(catalog->model->agent->name, counter->catalog->model->agent->name) != 0)
        catalog = counter->catalog;
    status = catalog_resolve(catalog, id, &counter);
    if (!status)
        *shape = counter->shape;
    catalogs_unlock();
    return status;
}

rocprofiler_status_t rocprofiler_iterate_counter_dimensions(
    rocprofiler_counter_id_t id, rocprofiler_available_dimensions_cb_t info_cb, void *user_data)
{
    struct shape shape;
    rocprofiler_status_t status = info_cb ? find_shape((rocprofiler_agent_id_t){0}, id, &shape)
                                          : ROCPROFILER_STATUS_ERROR_INVALID_ARGUMENT;
    if (status)
        return status;
    dimension_info dimensions[DIMENSION_END];
    size_t count = list_dimensions(shape, dimensions);
    info_cb(id, dimensions, count, user_data);
    return ROCPROFILER_STATUS_SUCCESS;
}

rocprofiler_status_t rocprofiler_query_counter_instance_count(rocprofiler_agent_id_t agent_id,
                                                              rocprofiler_counter_id_t counter_id,
                                                              size_t *instance_count)
{
    struct shape shape;
    rocprofiler_status_t status = instance_count ? find_shape(agent_id, counter_id, &shape)
                                                 : ROCPROFILER_STATUS_ERROR_INVALID_ARGUMENT;
    if (!status)
        *instance_count = shape_count(shape);
    return status;
}
