// Arithmetic on shapes and instance ids.
#include "sdk/counter_model/shape.h"

#include <stdio.h>

const char *dimension_name(enum dimension dimension)
{
    static const char names[DIMENSION_END][24] = {
        [DIMENSION_NONE] = "DIMENSION_NONE",
        [DIMENSION_XCC] = "DIMENSION_XCC",
        [DIMENSION_AID] = "DIMENSION_AID",
        [DIMENSION_SHADER_ENGINE] = "DIMENSION_SHADER_ENGINE",
        [DIMENSION_AGENT] = "DIMENSION_AGENT",
        [DIMENSION_SHADER_ARRAY] = "DIMENSION_SHADER_ARRAY",
        [DIMENSION_WGP] = "DIMENSION_WGP",
        [DIMENSION_INSTANCE] = "DIMENSION_INSTANCE",
    };
    return names[dimension];
}

size_t shape_stride(struct shape shape, enum dimension dimension)
{
    size_t stride = 1;
    for (enum dimension faster = dimension + 1; faster < DIMENSION_END; faster++)
        stride *= shape_extent(shape, faster);
    return stride;
}

size_t shape_count(struct shape shape)
{
    return shape_stride(shape, DIMENSION_NONE);
}

struct shape shape_without(struct shape shape, enum dimension dimension)
{
    shape.size[dimension] = 0;
    for (enum dimension other = DIMENSION_XCC; other < DIMENSION_END; other++)
        if (shape.size[other])
            return shape;
    return SCALAR_SHAPE;
}

bool shape_combine(struct shape left, struct shape right, struct shape *result)
{
    if (shape_count(left) == 1 || shape_count(right) == 1) {
        *result = shape_count(right) == 1 ? left : right;
        return true;
    }
    *result = left;
    for (enum dimension dimension = DIMENSION_XCC; dimension < DIMENSION_END; dimension++) {
        if (shape_extent(left, dimension) != shape_extent(right, dimension))
            return false;
        if (right.size[dimension])
            result->size[dimension] = right.size[dimension];
    }
    return true;
}

void shape_format(struct shape shape, char text[SHAPE_TEXT_CAPACITY])
{
    int length = 0;
    for (enum dimension dimension = DIMENSION_XCC; dimension < DIMENSION_END; dimension++)
        if (shape.size[dimension])
            length +=
                snprintf(text + length, SHAPE_TEXT_CAPACITY - length, "%s%s=%u",
                         length ? ", " : "[", dimension_name(dimension), shape.size[dimension]);
    snprintf(text + length, SHAPE_TEXT_CAPACITY - length, "]");
}

static unsigned position_shift(enum dimension dimension)
{
    return (dimension - DIMENSION_XCC) * POSITION_BITS;
}

rocprofiler_counter_instance_id_t instance_id(rocprofiler_counter_id_t counter, struct shape shape,
                                              size_t index)
{
    uint64_t id = counter.handle << COUNTER_ID_SHIFT;
    for (enum dimension dimension = DIMENSION_INSTANCE; dimension != DIMENSION_NONE; dimension--) {
        id |= (uint64_t)(index % shape_extent(shape, dimension)) << position_shift(dimension);
        index /= shape_extent(shape, dimension);
    }
    return id;
}

size_t instance_position(rocprofiler_counter_instance_id_t id, enum dimension dimension)
{
    if (dimension == DIMENSION_NONE)
        return id & ((UINT64_C(1) << COUNTER_ID_SHIFT) - 1);
    return (id >> position_shift(dimension)) % MOST_POSITIONS;
}
