// Tells an instruction's class from its mnemonic, once.
#include "softgpu/perf/valu_class.h"

#include "base/array.h"

#include <stdatomic.h>
#include <string.h>

enum {
    MAX_OPCODES = 1024,
};

static const char *const float_types[] = {"_f16", "_f32", "_f64"};

// The classes of the other types follow that of f16.
static const struct {
    const char *start;
    enum unit_quantity f16_class;
} float_operations[] = {
    {"add_", CU_ADD_F16},     {"sub", CU_ADD_F16},    {"mul_", CU_MUL_F16},
    {"fma", CU_FMA_F16},      {"mad", CU_FMA_F16},    {"mac_", CU_FMA_F16},
    {"div_fmas", CU_FMA_F16}, {"rcp_", CU_TRANS_F16}, {"rsq_", CU_TRANS_F16},
    {"sqrt_", CU_TRANS_F16},  {"exp_", CU_TRANS_F16}, {"log_", CU_TRANS_F16},
    {"sin_", CU_TRANS_F16},   {"cos_", CU_TRANS_F16},
};

static bool skip(const char **name, const char *start)
{
    bool is_there = !strncmp(*name, start, strlen(start));
    *name += is_there ? strlen(start) : 0;
    return is_there;
}

static enum unit_quantity float_class(const char *name, unsigned type)
{
    for (size_t i = 0; i < COUNT_OF(float_operations); i++)
        if (skip(&name, float_operations[i].start))
            return float_operations[i].f16_class + type;
    return CU_OTHER_VALU;
}

static enum unit_quantity classify(const char *name)
{
    skip(&name, "v_");
    skip(&name, "pk_");
    if (skip(&name, "cvt_"))
        return CU_CVT;
    for (unsigned type = 0; type < COUNT_OF(float_types); type++)
        if (strstr(name, float_types[type]))
            return float_class(name, type);
    if (strstr(name, "_i64") || strstr(name, "_u64"))
        return CU_INT64;
    return strstr(name, "_i32") || strstr(name, "_u32") ? CU_INT32 : CU_OTHER_VALU;
}

enum unit_quantity valu_class(const struct opcode *opcode)
{
    _Static_assert(CU_ADD_F16 > 0 && CU_OTHER_VALU <= UINT8_MAX, "a class is a byte, and not 0");
    _Static_assert(CU_MFMA_I8 + MATRIX_F64 == CU_MFMA_F64, "classes are in the order of inputs");
    static _Atomic uint8_t classes[ENCODING_COUNT][MAX_OPCODES];
    _Atomic uint8_t *known = &classes[opcode->encoding][opcode->number];
    uint8_t class = atomic_load_explicit(known, memory_order_relaxed);
    if (!class) {
        class = is_matrix(opcode) ? (unsigned)CU_MFMA_I8 + opcode->matrix.input
                                  : classify(opcode->name);
        atomic_store_explicit(known, class, memory_order_relaxed);
    }
    return class;
}
