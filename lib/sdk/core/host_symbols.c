// A large program registers a hundred thousand kernels as it starts, and most tools never ask for
// them. So they are only listed, and each bundle is indexed at its first look-up.
#include "sdk/core/host_symbols.h"

#include "base/array.h"
#include "base/hash.h"
#include "base/map.h"
#include "sdk/core/incidents.h"

#include <errno.h>
#include <pthread.h>
#include <string.h>

#define DESCRIPTOR_SUFFIX ".kd"

struct bundle {
    uintptr_t image;
    ARRAY_OF(host_symbol) symbols;
    struct map places; // by hash of the name, or the next free number: an index, counted from 1
};

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static struct map bundles; // by handle

// Call under the lock. Returns NULL when memory runs out.
static struct bundle *ensure_bundle(const void *handle)
{
    struct bundle *bundle = map_get(&bundles, (uintptr_t)handle);
    if (bundle ||
        ((bundle = calloc(1, sizeof *bundle)) && map_put(&bundles, (uintptr_t)handle, bundle)))
        return bundle;
    free(bundle);
    return NULL;
}

void host_bundle_add(const void *handle, const void *image)
{
    int saved_errno = errno;
    pthread_mutex_lock(&lock);
    struct bundle *bundle = ensure_bundle(handle);
    if (bundle)
        bundle->image = (uintptr_t)image;
    pthread_mutex_unlock(&lock);
    errno = saved_errno;
}

void host_bundle_remove(const void *handle)
{
    pthread_mutex_lock(&lock);
    struct bundle *bundle = map_remove(&bundles, (uintptr_t)handle);
    pthread_mutex_unlock(&lock);
    if (bundle) {
        array_free(&bundle->symbols);
        map_free(&bundle->places);
        free(bundle);
    }
}

void host_symbol_add(const host_symbol *symbol)
{
    int saved_errno = errno;
    pthread_mutex_lock(&lock);
    struct bundle *bundle = ensure_bundle(symbol->modules.ptr);
    bool added = bundle && array_append(&bundle->symbols, *symbol);
    pthread_mutex_unlock(&lock);
    incident_count(&out_of_memory, !added);
    errno = saved_errno;
}

static void index_bundle(struct bundle *bundle)
{
    for (size_t i = bundle->places.count; i < bundle->symbols.count; i++) {
        const char *name = bundle->symbols.items[i].device_function;
        uint64_t key = hash_bytes(name, strlen(name));
        while (map_get(&bundle->places, key))
            key++;
        if (!map_put(&bundle->places, key, (void *)(i + 1))) {
            incident_count(&out_of_memory, 1);
            return;
        }
    }
}

static const host_symbol *find_in(struct bundle *bundle, const char *name, uint64_t hash)
{
    index_bundle(bundle);
    for (size_t place; (place = (size_t)map_get(&bundle->places, hash)); hash++)
        if (!strcmp(bundle->symbols.items[place - 1].device_function, name))
            return &bundle->symbols.items[place - 1];
    return NULL;
}

bool host_symbol_find(const char *kernel_name, uintptr_t image, host_symbol *found)
{
    size_t length = strlen(kernel_name), suffix = strlen(DESCRIPTOR_SUFFIX);
    if (length > suffix && !strcmp(kernel_name + length - suffix, DESCRIPTOR_SUFFIX))
        length -= suffix;
    char *name = strndup(kernel_name, length);
    incident_count(&out_of_memory, !name);
    uint64_t hash = hash_bytes(kernel_name, length);

    // A code object lies in the bundle that starts nearest before it.
    const host_symbol *best = NULL;
    uintptr_t least_distance = UINTPTR_MAX;
    size_t cursor = 0;
    pthread_mutex_lock(&lock);
    for (struct map_entry *entry; name && (entry = map_next(&bundles, &cursor));) {
        struct bundle *bundle = entry->value;
        uintptr_t distance = image - bundle->image;
        const host_symbol *symbol = distance <= least_distance ? find_in(bundle, name, hash) : NULL;
        if (symbol) {
            best = symbol;
            least_distance = distance;
        }
    }
    if (best) {
        *found = *best;
        found->device_function = name;
    } else {
        free(name);
    }
    pthread_mutex_unlock(&lock);
    return best != NULL;
}

// A child that goes on to use the GPU loads the same bundles. They are kept unless another thread
// was changing them.
void host_symbols_after_fork(void)
{
    if (pthread_mutex_trylock(&lock))
        bundles = (struct map){0};
    pthread_mutex_init(&lock, NULL);
}
