// Turns each line of atomics.def into a function on bits.
#include "softgpu/shader/atomics.h"
#include "softgpu/shader/floats.h"

static uint32_t add_halves(uint32_t a, uint32_t b)
{
    return half_from_double((double)half_to_float(a) + half_to_float(b));
}

#define ATOMIC(name, type, value)                                                          \
    uint64_t atomic_op_##name(uint64_t old_bits, uint64_t data_bits, uint64_t second_bits) \
    {                                                                                      \
        type old, data, second;                                                            \
        memcpy(&old, &old_bits, sizeof old);                                               \
        memcpy(&data, &data_bits, sizeof data);                                            \
        memcpy(&second, &second_bits, sizeof second);                                      \
        type updated = (value);                                                            \
        uint64_t bits = 0;                                                                 \
        memcpy(&bits, &updated, sizeof updated);                                           \
        return bits;                                                                       \
    }
#include "softgpu/shader/atomics.def"
