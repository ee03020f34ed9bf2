// The layout of counter blocks, from aqlprofile or from what it is known to answer.
#include "sdk/counter_model/blocks.h"

#include "sdk/aqlprofile/aqlprofile.h"

#include <stdio.h>
#include <string.h>

enum repetition {
    PER_ENGINE = 1,
    PER_ARRAY = 2,
    PER_CU = 4,  // an instance for each CU that an array may have, up to the number given
    PER_WGP = 8, // which takes the place of instances
};

struct known_block {
    char architecture[8]; // a prefix of the agent's name
    char name[8];
    uint8_t number, slots, instances, repetition;
};

// The first row that matches holds. The numbers are those of hsa_ven_amd_aqlprofile_block_name_t.
// clang-format off
static const struct known_block known_blocks[] = {
    {"gfx",     "CPC",   0,  2,  1, 0},
    {"gfx",     "CPF",   1,  2,  1, 0},
    {"gfx9",    "GDS",   2,  4,  1, 0},
    {"gfx",     "GRBM",  3,  2,  1, 0},
    {"gfx",     "SPI",   5,  6,  1, PER_ENGINE},
    {"gfx12",   "SQ",    6, 16,  1, PER_ENGINE | PER_ARRAY | PER_WGP},
    {"gfx11",   "SQ",    6,  8,  1, PER_ENGINE | PER_ARRAY | PER_WGP},
    {"gfx",     "SQ",    6,  8,  1, PER_ENGINE},
    {"gfx9",    "SX",    9,  4,  1, PER_ENGINE},
    {"gfx9",    "TA",   10,  2, 16, PER_ENGINE | PER_CU},
    {"gfx12",   "TA",   10,  2,  2, PER_ENGINE | PER_ARRAY},
    {"gfx1",    "TA",   10,  2, 16, PER_ENGINE},
    {"gfx900",  "TCA",  11,  4,  2, 0},
    {"gfx906",  "TCA",  11,  4,  2, 0},
    {"gfx9",    "TCA",  11,  4, 32, 0},
    {"gfx908",  "TCC",  12,  4, 32, 0},
    {"gfx90a",  "TCC",  12,  4, 32, 0},
    {"gfx9",    "TCC",  12,  4, 16, 0},
    {"gfx9",    "TCP",  13,  4, 16, PER_ENGINE | PER_CU},
    {"gfx9",    "TD",   14,  2, 16, PER_ENGINE | PER_CU},
    {"gfx900",  "GCEA", 23,  2, 16, 0},
    {"gfx906",  "GCEA", 23,  2, 16, 0},
    {"gfx9",    "GCEA", 23,  2, 32, 0},
    {"gfx1200", "GL2C", 29,  4, 16, 0},
    {"gfx1",    "GL2C", 29,  4, 32, 0},
};
// clang-format on

static uint32_t divide_up(uint32_t dividend, uint32_t divisor)
{
    return (dividend + divisor - 1) / divisor;
}

static bool set_size(struct shape *shape, enum dimension dimension, int64_t size)
{
    shape->size[dimension] = size;
    return size >= 1 && size <= MOST_POSITIONS;
}

static bool lay_out(const struct known_block *known, const rocprofiler_agent_t *gpu,
                    struct block *block)
{
    uint32_t arrays = gpu->num_shader_banks * gpu->simd_arrays_per_engine;
    if (!arrays)
        return false;
    block->number = known->number;
    block->slots = known->slots;
    block->instance_count = known->instances;
    // Arrays differ in which CUs are disabled, so there is room for one above the average.
    uint32_t most_cus = divide_up(gpu->cu_count, arrays) + 1;
    if (known->repetition & PER_CU && most_cus < block->instance_count)
        block->instance_count = most_cus;

    struct shape *shape = &block->shape;
    bool fits = known->repetition & PER_WGP
                    ? set_size(shape, DIMENSION_WGP, divide_up(gpu->cu_count / 2, arrays))
                    : set_size(shape, DIMENSION_INSTANCE, block->instance_count);
    if (gpu->num_xcc > 1)
        fits &= set_size(shape, DIMENSION_XCC, gpu->num_xcc);
    if (known->repetition & PER_ENGINE)
        fits &= set_size(shape, DIMENSION_SHADER_ENGINE, gpu->num_shader_banks / gpu->num_xcc);
    if (known->repetition & PER_ARRAY)
        fits &= set_size(shape, DIMENSION_SHADER_ARRAY, gpu->simd_arrays_per_engine);
    return fits;
}

static bool ask_table(const rocprofiler_agent_t *gpu, struct block *block)
{
    block->shape = (struct shape){0};
    for (size_t i = 0; i < COUNT_OF(known_blocks); i++) {
        const struct known_block *known = &known_blocks[i];
        if (strcmp(known->name, block->name) == 0 &&
            strncmp(known->architecture, gpu->name, strlen(known->architecture)) == 0)
            return lay_out(known, gpu, block);
    }
    return false;
}

struct coordinates {
    struct shape shape;
    uint8_t position[DIMENSION_END];
    bool is_invalid;
};

static hsa_status_t note_coordinate(int order, int id, int extent, int position, const char *name,
                                    void *data)
{
    (void)order, (void)id;
    static const char names[DIMENSION_END][12] = {
        [DIMENSION_XCC] = "XCD",         [DIMENSION_AID] = "AID", [DIMENSION_SHADER_ENGINE] = "SE",
        [DIMENSION_SHADER_ARRAY] = "SA", [DIMENSION_WGP] = "WGP", [DIMENSION_INSTANCE] = "INSTANCE",
    };
    struct coordinates *coordinates = data;
    for (enum dimension dimension = DIMENSION_XCC; dimension < DIMENSION_END; dimension++) {
        if (strcmp(names[dimension], name) != 0)
            continue;
        coordinates->position[dimension] = position;
        if (!set_size(&coordinates->shape, dimension, extent) || position < 0 || position >= extent)
            coordinates->is_invalid = true;
        return HSA_STATUS_SUCCESS;
    }
    coordinates->is_invalid = true;
    return HSA_STATUS_SUCCESS;
}

static bool locate_sample(aqlprofile_agent_handle_t agent, const struct block *block, size_t sample,
                          struct coordinates *coordinates)
{
    *coordinates = (struct coordinates){0};
    aqlprofile_pmc_event_t event = {.block_name = block->number};
    return !aqlprofile_get()->iterate_event_coord(agent, event, sample, note_coordinate,
                                                  coordinates) &&
           !coordinates->is_invalid;
}

static bool place_samples(aqlprofile_agent_handle_t agent, struct block *block)
{
    size_t count = shape_count(block->shape);
    uint32_t *places = calloc(count, sizeof *places);
    for (size_t sample = 0; places && sample < count; sample++) {
        struct coordinates found;
        if (!locate_sample(agent, block, sample, &found) ||
            memcmp(&found.shape, &block->shape, sizeof found.shape) != 0) {
            free(places);
            return false;
        }
        for (enum dimension dimension = DIMENSION_XCC; dimension < DIMENSION_END; dimension++)
            places[sample] += found.position[dimension] * shape_stride(block->shape, dimension);
    }
    block->places = places;
    return places;
}

static bool ask_aqlprofile(const rocprofiler_agent_t *gpu, struct block *block)
{
    aqlprofile_pmc_event_t event = {0};
    aqlprofile_pmc_profile_t profile = {.events = &event, .event_count = 1};
    aqlprofile_block_query_t query = {.name = block->name};
    if (!aqlprofile_agent(gpu, &profile.agent) ||
        aqlprofile_get()->get_pmc_info(&profile, AQLPROFILE_INFO_BLOCK_ID, &query))
        return false;
    block->number = event.block_name = query.id;
    block->instance_count = query.instance_count;

    struct coordinates first;
    if (aqlprofile_get()->get_pmc_info(&profile, AQLPROFILE_INFO_BLOCK_COUNTERS, &block->slots) ||
        !block->slots || !locate_sample(profile.agent, block, 0, &first))
        return false;
    block->shape = shape_without(first.shape, DIMENSION_NONE);
    return place_samples(profile.agent, block);
}

bool gpu_model_matches(const struct gpu_model *model, const rocprofiler_agent_t *gpu)
{
    const rocprofiler_agent_t *first = model->agent;
    return strcmp(first->name, gpu->name) == 0 && first->num_xcc == gpu->num_xcc &&
           first->num_shader_banks == gpu->num_shader_banks && first->cu_count == gpu->cu_count &&
           first->simd_arrays_per_engine == gpu->simd_arrays_per_engine;
}

const struct block *gpu_model_block(struct gpu_model *model, const char *name)
{
    for (size_t i = 0; i < model->blocks.count; i++)
        if (strcmp(model->blocks.items[i]->name, name) == 0)
            return model->blocks.items[i];

    struct block *block = calloc(1, sizeof *block);
    if (!block || !array_reserve(&model->blocks, model->blocks.count + 1) ||
        snprintf(block->name, sizeof block->name, "%s", name) >= (int)sizeof block->name ||
        !(ask_aqlprofile(model->agent, block) || ask_table(model->agent, block))) {
        free(block);
        return NULL;
    }
    block->value_count = shape_count(block->shape);
    model->blocks.items[model->blocks.count++] = block;
    return block;
}
