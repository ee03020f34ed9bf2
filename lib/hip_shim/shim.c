// Filling the shim's tables from HIP.
#include "hip_shim/shim.h"

#include "base/array.h"
#include "base/log.h"

#include <dlfcn.h>
#include <elf.h>
#include <errno.h>
#include <pthread.h>

// A linker that drops unused libraries drops HIP, since the shim defines all that it would.
#define DROPPED_HIP "libamdhip64.so"

int rocprofiler_set_api_table(const char *name, uint64_t version, uint64_t instance, void **tables,
                              uint64_t count);

struct shim_route shim_routes[OPERATION_COUNT];
struct address_range shim_hip_code;
atomic_bool shim_is_connected;
struct shim_detour shim_detour = {0, UINTPTR_MAX};

// The exported functions jump through these by name.
struct {
    uint64_t size;
    void *slots[ROCPROFILER_HIP_RUNTIME_API_ID_LAST];
} shim_hip_runtime_table = {.size = sizeof shim_hip_runtime_table};

struct {
    uint64_t size;
    void *slots[ROCPROFILER_HIP_COMPILER_API_ID_LAST];
} shim_hip_compiler_table = {.size = sizeof shim_hip_compiler_table};

static hipError_t not_in_this_hip(void)
{
    return hipErrorNotSupported;
}

// RTLD_NEXT would miss a HIP that a plugin has loaded for itself.
static void *open_hip(void)
{
    void *hip = library_find("libamdhip64");
    if (hip || (hip = dlopen(DROPPED_HIP, RTLD_LAZY)) ||
        (hip = dlopen(DROPPED_HIP ".5", RTLD_LAZY)))
        return hip;
    log_init("rocprofiler-sdk-hip-shim", "ROCPROFILER_LOG_LEVEL");
    log_error("the program calls HIP, which cannot be loaded: %s", dlerror());
    return NULL;
}

static void **slot_of(unsigned index)
{
    unsigned operation = index - FIRST_OF_HIP_RUNTIME_API;
    return operation < COUNT_OF(shim_hip_runtime_table.slots)
               ? &shim_hip_runtime_table.slots[operation]
               : &shim_hip_compiler_table.slots[index - FIRST_OF_HIP_COMPILER_API];
}

// The loader is asked before the lock is taken: a thread that holds the loader's may come here.
static void fill_tables(void)
{
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    void *hip = open_hip(), *found[OPERATION_COUNT] = {0};
    for (const struct shim_symbol *symbol = shim_symbols; hip && symbol->name; symbol++)
        if (!(found[symbol->index] = library_symbol(hip, symbol->name)))
            found[symbol->index] = library_symbol(hip, symbol->other_name);
    struct address_range code = library_segments(found[INDEX_OF_hipMalloc], PF_X);

    pthread_mutex_lock(&lock);
    for (const struct shim_symbol *symbol = shim_symbols; symbol->name; symbol++) {
        struct shim_route *route = &shim_routes[symbol->index];
        if (route->slot)
            continue;
        route->in_hip = found[symbol->index] ? found[symbol->index] : (void *)not_in_this_hip;
        route->slot = slot_of(symbol->index);
        *route->slot = route->in_hip;
    }
    shim_hip_code = code;
    pthread_mutex_unlock(&lock);
}

// Several threads may do this at once; the SDK takes the tables only once.
void shim_connect(void)
{
    int saved_errno = errno;
    fill_tables();
    void *tables[] = {&shim_hip_runtime_table, &shim_hip_compiler_table};
    rocprofiler_set_api_table("hip_shim", 0, 0, tables, COUNT_OF(tables));
    shim_is_connected = true;
    shim_detour.start = shim_hip_code.begin;
    shim_detour.size = shim_hip_code.end - shim_hip_code.begin;
    errno = saved_errno;
}
