// The dimensions over which a value has instances, and the ids of those instances. Instances are
// stored in the order of their positions, with the dimension of the highest id varying fastest.
#pragma once

#include <rocprofiler/fwd.h>

#include <stdbool.h>

// The values are public, as rocprofiler_counter_dimension_id_t.
enum dimension {
    DIMENSION_NONE,
    DIMENSION_XCC,
    DIMENSION_AID,
    DIMENSION_SHADER_ENGINE,
    DIMENSION_AGENT,
    DIMENSION_SHADER_ARRAY,
    DIMENSION_WGP,
    DIMENSION_INSTANCE,
    DIMENSION_END,
};

// An instance id has a position for each dimension from bit 0, and the counter's id at the top.
enum {
    POSITION_BITS = 6,
    MOST_POSITIONS = 1 << POSITION_BITS,
    COUNTER_ID_SHIFT = 48,
    MOST_COUNTER_IDS = UINT16_MAX,
};

struct shape {
    uint8_t size[DIMENSION_END]; // 0 for a dimension that the value lacks
};

#define SCALAR_SHAPE ((struct shape){.size[DIMENSION_INSTANCE] = 1})

// A dimension that is absent has the one position 0.
static inline unsigned shape_extent(struct shape shape, enum dimension dimension)
{
    return shape.size[dimension] ? shape.size[dimension] : 1;
}

const char *dimension_name(enum dimension dimension);

// The number of instances.
size_t shape_count(struct shape shape);

// How far apart the instances lie that differ by 1 in `dimension` alone.
size_t shape_stride(struct shape shape, enum dimension dimension);

// What has no dimension left is a scalar.
struct shape shape_without(struct shape shape, enum dimension dimension);

// The shape that results from an operator. Returns false if the operands do not go together.
bool shape_combine(struct shape left, struct shape right, struct shape *result);

// Writes "[DIMENSION_XCC=8, DIMENSION_INSTANCE=16]".
enum {
    SHAPE_TEXT_CAPACITY = 192,
};
void shape_format(struct shape shape, char text[SHAPE_TEXT_CAPACITY]);

rocprofiler_counter_instance_id_t instance_id(rocprofiler_counter_id_t counter, struct shape shape,
                                              size_t index);

// For DIMENSION_NONE, all the positions together.
size_t instance_position(rocprofiler_counter_instance_id_t id, enum dimension dimension);
