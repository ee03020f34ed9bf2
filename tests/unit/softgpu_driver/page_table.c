// The page table, against a model that keeps an entry for every page.
#include "cmocka_all.h"
#include "softgpu/device/gfx90a.h"
#include "softgpu/device/gpu_memory.h"

#include <stdlib.h>

enum {
    PAGES = 48,
    OWNERS = 3,
    STEPS = 5000,
};

static struct page {
    uintptr_t host; // 0 if unmapped
    const void *owner;
    bool writable;
} model[PAGES];

static uint64_t address_of(unsigned page)
{
    return GPUVM_BASE + (uint64_t)page * GPU_PAGE_SIZE;
}

static void change_at_random(unsigned *seed)
{
    static const char buffers[OWNERS];
    unsigned first = rand_r(seed) % PAGES, count = 1 + rand_r(seed) % (PAGES - first);
    unsigned which = rand_r(seed) % OWNERS;
    const void *owner = which ? &buffers[which] : NULL;
    uintptr_t host = address_of(first) + ((uintptr_t)which << 32);
    bool writable = rand_r(seed) % 2, mapping = rand_r(seed) % 3 == 0;
    uint64_t size = (uint64_t)count * GPU_PAGE_SIZE;
    if (mapping)
        assert_true(gpu_memory_map(0, (struct gpu_mapping){address_of(first), size, (uint8_t *)host,
                                                           writable, .owner = owner}));
    else
        gpu_memory_unmap(0, address_of(first), size, owner);

    for (struct page *page = &model[first]; count--; page++, host += GPU_PAGE_SIZE) {
        if (mapping && (owner || !page->owner))
            *page = (struct page){host, owner, writable};
        else if (!mapping && page->owner == owner)
            *page = (struct page){0};
    }
}

static void every_page_translates_as_it_was_last_mapped(void **state)
{
    (void)state;
    unsigned seed = 1;
    for (int step = 0; step < STEPS; step++) {
        change_at_random(&seed);
        for (unsigned page = 0; page < PAGES; page++) {
            struct gpu_mapping found;
            assert_false(gpu_memory_translate(1, address_of(page), &found));
            assert_int_equal(gpu_memory_translate(0, address_of(page), &found),
                             model[page].host != 0);
            if (!model[page].host)
                continue;
            assert_int_equal((uintptr_t)found.host + address_of(page) - found.base,
                             model[page].host);
            assert_int_equal(found.writable, model[page].writable);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_page_translates_as_it_was_last_mapped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
