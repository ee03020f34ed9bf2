// Stands in for the one thing in which AMD's builds of HIP differ from those at hand: at the first
// call through a dispatch table, they hand it to rocprofiler-register. It has no other behaviour.
#include "register.h"

#include <rocprofiler-sdk/hip.h>

struct table {
    uint64_t size;
    void *slots[ROCPROFILER_HIP_RUNTIME_API_ID_LAST];
};

static void *do_nothing(void)
{
    return NULL;
}

static void *slot_of(struct table *table, const char *name, int slot_count, int slot)
{
    if (!table->size) {
        table->size = sizeof table->size + slot_count * sizeof(void *);
        for (int i = 0; i < slot_count; i++)
            table->slots[i] = do_nothing;
        rocprofiler_register_library_api_table(name, NULL, 0, (void *[]){table}, 1, &(uint64_t){0});
    }
    return table->slots[slot];
}

static struct table runtime, compiler;

#define RUNTIME(name)                                                                   \
    ((__typeof__(&(name)))slot_of(&runtime, "hip", ROCPROFILER_HIP_RUNTIME_API_ID_LAST, \
                                  ROCPROFILER_HIP_RUNTIME_API_ID_##name))

// The SDK knows a HIP that has tables by this.
const int has_tables __asm__("hipGetDevicePropertiesR0600");

const char *hipApiName(uint32_t id)
{
    return RUNTIME(hipApiName)(id);
}

hipError_t hipMalloc(void **ptr, size_t size)
{
    return RUNTIME(hipMalloc)(ptr, size);
}

void **__hipRegisterFatBinary(const void *data)
{
    void **(*function)(const void *) =
        slot_of(&compiler, "hip_compiler", ROCPROFILER_HIP_COMPILER_API_ID_LAST,
                ROCPROFILER_HIP_COMPILER_API_ID___hipRegisterFatBinary);
    return function(data);
}
