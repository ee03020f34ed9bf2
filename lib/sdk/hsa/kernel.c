// The loaded kernels. The descriptor's layout is in LLVM's "User Guide for AMDGPU Backend".
#include "sdk/hsa/kernel.h"

#include "base/map.h"
#include "sdk/core/incidents.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

static struct incident unknown_kernel =
    INCIDENT(UNKNOWN_KERNEL, UNSUPPORTED, LOG_WARNING,
             "dispatches have no kernel name because the loading of their code was not seen");

struct kernel_descriptor {
    uint32_t group_segment_fixed_size, private_segment_fixed_size, kernarg_size, reserved0;
    int64_t kernel_code_entry_byte_offset;
    uint8_t reserved1[20];
    uint32_t compute_pgm_rsrc3, compute_pgm_rsrc1, compute_pgm_rsrc2;
    uint16_t kernel_code_properties;
    uint8_t reserved2[6];
};

_Static_assert(sizeof(struct kernel_descriptor) == KERNEL_DESCRIPTOR_SIZE, "as in the guide");

#define GRANULATED_WORKITEM_VGPR_COUNT(rsrc1) ((rsrc1)&0x3f)
#define GRANULATED_WAVEFRONT_SGPR_COUNT(rsrc1) ((rsrc1) >> 6 & 0xf)
#define ACCUM_OFFSET(rsrc3) ((rsrc3)&0x3f)
#define ENABLE_WAVEFRONT_SIZE32 (1u << 10)

enum {
    GFX908 = 90008,
    GFX90A = 90010,
    GFX940 = 90400,
    GFX10 = 100000,
    GFX10_SGPRS = 128, // every wave has them all
};

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static struct map kernels; // by kernel object
static uint64_t last_id;
_Atomic uint64_t kernel_generation;

void kernel_read_descriptor(kernel_symbol *kernel, const void *descriptor,
                            uint32_t gfx_target_version)
{
    struct kernel_descriptor fields;
    memcpy(&fields, descriptor, sizeof fields);
    kernel->kernel_code_entry_byte_offset = fields.kernel_code_entry_byte_offset;
    kernel->kernel_address.value = kernel->kernel_object + fields.kernel_code_entry_byte_offset;

    uint32_t vgpr_blocks = GRANULATED_WORKITEM_VGPR_COUNT(fields.compute_pgm_rsrc1) + 1;
    bool has_one_register_file = gfx_target_version == GFX90A ||
                                 (gfx_target_version >= GFX940 && gfx_target_version < GFX10);
    if (has_one_register_file) {
        kernel->arch_vgpr_count = (ACCUM_OFFSET(fields.compute_pgm_rsrc3) + 1) * 4;
        kernel->accum_vgpr_count = vgpr_blocks * 8 - kernel->arch_vgpr_count;
    } else {
        bool is_wave32 = fields.kernel_code_properties & ENABLE_WAVEFRONT_SIZE32;
        kernel->arch_vgpr_count = vgpr_blocks * (is_wave32 ? 8 : 4);
        kernel->accum_vgpr_count = gfx_target_version == GFX908 ? kernel->arch_vgpr_count : 0;
    }
    kernel->sgpr_count =
        gfx_target_version >= GFX10
            ? GFX10_SGPRS
            : (GRANULATED_WAVEFRONT_SGPR_COUNT(fields.compute_pgm_rsrc1) / 2 + 1) * 16;
}

void kernel_add(kernel_symbol *kernel)
{
    pthread_mutex_lock(&lock);
    kernel->kernel_id = ++last_id;
    if (!map_put(&kernels, kernel->kernel_object, kernel))
        incident_count(&out_of_memory, 1);
    pthread_mutex_unlock(&lock);
}

void kernel_remove(const kernel_symbol *kernel)
{
    pthread_mutex_lock(&lock);
    map_remove(&kernels, kernel->kernel_object);
    kernel_generation++;
    pthread_mutex_unlock(&lock);
}

const char *kernel_name_of(rocprofiler_kernel_id_t id)
{
    const char *name = "(unknown)";
    size_t cursor = 0;
    pthread_mutex_lock(&lock);
    for (const struct map_entry *entry; (entry = map_next(&kernels, &cursor));)
        if (((const kernel_symbol *)entry->value)->kernel_id == id)
            name = ((const kernel_symbol *)entry->value)->kernel_name;
    pthread_mutex_unlock(&lock);
    return name;
}

// On the heap: a library that is opened with dlopen has little room for thread-local variables.
static __thread struct kernel_cache *own_cache;
static pthread_key_t exit_key;
static bool has_exit_key;

static void free_own_cache(void *cache)
{
    own_cache = NULL;
    free(cache);
}

static void create_exit_key(void)
{
    has_exit_key = !pthread_key_create(&exit_key, free_own_cache);
}

struct kernel_cache *kernel_cache_of_thread(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    if (!own_cache && !pthread_once(&once, create_exit_key) && has_exit_key &&
        (own_cache = calloc(1, sizeof *own_cache)))
        pthread_setspecific(exit_key, own_cache);
    return own_cache;
}

rocprofiler_kernel_id_t kernel_look_up(struct kernel_cache *cache, uint64_t kernel_object)
{
    pthread_mutex_lock(&lock);
    const kernel_symbol *kernel = map_get(&kernels, kernel_object);
    uint64_t id = kernel ? kernel->kernel_id : 0, generation = kernel_generation;
    pthread_mutex_unlock(&lock);
    if (!id)
        incident_count(&unknown_kernel, 1);
    if (cache && cache->generation != generation)
        *cache = (struct kernel_cache){.generation = generation};
    if (cache)
        *kernel_cache_entry(cache, kernel_object) = (struct cached_kernel){kernel_object, id};
    return id;
}

void kernels_after_fork(void)
{
    pthread_mutex_init(&lock, NULL);
    kernels = (struct map){0};
}
