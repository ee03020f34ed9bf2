// The address ranges of code objects.
#include "sdk/pc_sampling/code_map.h"

#include <pthread.h>
#include <string.h>

enum {
    PAGE_BYTES = 4096,
    HINTS = 4096,
};

static struct map_state {
    pthread_mutex_t lock;
    ARRAY_OF(struct code_range) loaded;   // by address
    ARRAY_OF(struct code_range) unloaded; // by time; it has room for all the loaded ones
    uint32_t hints[HINTS]; // by page: where in `loaded` one of its addresses was last found
} state = {.lock = PTHREAD_MUTEX_INITIALIZER};

void code_map_lock(void)
{
    pthread_mutex_lock(&state.lock);
}

void code_map_unlock(void)
{
    pthread_mutex_unlock(&state.lock);
}

static bool holds(const struct code_range *range, uint64_t address)
{
    return address - range->base < range->size;
}

static size_t count_starting_by(uint64_t address)
{
    size_t low = 0, high = state.loaded.count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (state.loaded.items[middle].base <= address)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

bool code_map_add(const rocprofiler_callback_tracing_code_object_load_data_t *load,
                  const kernel_symbol *kernels, size_t kernel_count)
{
    struct code_range range = {.base = load->load_base,
                               .size = load->load_size,
                               .code_object_id = load->code_object_id,
                               .kernels = calloc(kernel_count + 1, sizeof *range.kernels),
                               .kernel_count = kernel_count};
    if (!range.kernels)
        return false;
    for (size_t i = 0; i < kernel_count; i++)
        range.kernels[i] =
            (struct kernel_entry){kernels[i].kernel_address.value, kernels[i].kernel_id};

    code_map_lock();
    size_t count = state.loaded.count;
    bool has_room = array_reserve(&state.loaded, count + 1) &&
                    array_reserve(&state.unloaded, state.unloaded.count + count + 1);
    if (has_room) {
        size_t place = count_starting_by(range.base);
        struct code_range *at = &state.loaded.items[place];
        memmove(at + 1, at, (state.loaded.count++ - place) * sizeof *at);
        *at = range;
    } else {
        free(range.kernels);
    }
    code_map_unlock();
    return has_room;
}

void code_map_unload(uint64_t code_object_id, uint64_t time)
{
    code_map_lock();
    for (size_t place = 0; place < state.loaded.count; place++) {
        struct code_range *at = &state.loaded.items[place];
        if (at->code_object_id != code_object_id)
            continue;
        at->unloaded_at = time;
        state.unloaded.items[state.unloaded.count++] = *at;
        memmove(at, at + 1, (--state.loaded.count - place) * sizeof *at);
        break;
    }
    code_map_unlock();
}

void code_map_forget_unloaded(uint64_t before)
{
    code_map_lock();
    size_t kept = 0;
    for (size_t i = 0; i < state.unloaded.count; i++) {
        if (state.unloaded.items[i].unloaded_at < before)
            free(state.unloaded.items[i].kernels);
        else
            state.unloaded.items[kept++] = state.unloaded.items[i];
    }
    state.unloaded.count = kept;
    code_map_unlock();
}

static const struct code_range *find_loaded(uint64_t address)
{
    uint32_t *hint = &state.hints[address / PAGE_BYTES % HINTS];
    if (*hint < state.loaded.count && holds(&state.loaded.items[*hint], address))
        return &state.loaded.items[*hint];
    size_t count = count_starting_by(address);
    if (!count || !holds(&state.loaded.items[count - 1], address))
        return NULL;
    *hint = count - 1;
    return &state.loaded.items[*hint];
}

const struct code_range *code_map_find(uint64_t address, uint64_t time)
{
    const struct code_range *latest = NULL; // in case the device's clock runs ahead
    for (size_t i = 0; i < state.unloaded.count; i++) {
        if (!holds(&state.unloaded.items[i], address))
            continue;
        latest = &state.unloaded.items[i];
        if (time <= latest->unloaded_at)
            return latest;
    }
    const struct code_range *loaded = find_loaded(address);
    return loaded ? loaded : latest;
}

rocprofiler_kernel_id_t code_range_kernel_at(const struct code_range *range, uint64_t address)
{
    struct kernel_entry nearest = {0};
    for (size_t i = 0; i < range->kernel_count; i++)
        if (range->kernels[i].address <= address && range->kernels[i].address > nearest.address)
            nearest = range->kernels[i];
    return nearest.kernel_id;
}

void code_map_after_fork(void)
{
    state = (struct map_state){.lock = PTHREAD_MUTEX_INITIALIZER};
}
