// The SDMA packets that ROCr can write but that none of its public calls produces on gfx90a.
#include "cmocka_all.h"
#include "softgpu/command/processor.h"

#include <string.h>
#include <unistd.h>

#define BASE UINT64_C(0x100000)
#define AT(field) (uint32_t)(BASE + offsetof(struct memory, field)), 0
#define FENCE(value) 5, AT(fence), (value)

enum {
    FILL_DWORDS = 3000,
};

static struct memory {
    uint32_t ring[256];
    _Atomic uint64_t read_pointer, write_pointer;
    _Atomic uint32_t fence;
    uint32_t filled[FILL_DWORDS + 1];
} memory;
static _Atomic uint64_t doorbell;

static int add_queue(void **state)
{
    memset(&memory, 0, sizeof memory);
    *state = processor_add_queue(
        &(struct queue_description){.kind = QUEUE_SDMA,
                                    .ring = BASE,
                                    .ring_bytes = sizeof memory.ring,
                                    .read_pointer = BASE + offsetof(struct memory, read_pointer),
                                    .write_pointer = BASE + offsetof(struct memory, write_pointer),
                                    .doorbell = &doorbell});
    return !*state;
}

static int remove_queue(void **state)
{
    processor_remove_queue(*state);
    return 0;
}

static void submit_and_await_fence(const uint32_t *packets, size_t size)
{
    memcpy(memory.ring, packets, size);
    doorbell = memory.write_pointer = size;
    while (!memory.fence)
        usleep(100);
}

static void a_fill_repeats_its_word_and_a_nop_skips_its_padding(void **state)
{
    (void)state;
    const uint32_t packets[] = {
        4 << 16, FENCE(1), 11 | 2U << 30, AT(filled), 0xabcd1234, (FILL_DWORDS - 1) * 4, FENCE(2)};
    submit_and_await_fence(packets, sizeof packets);
    assert_int_equal(memory.fence, 2);
    for (int i = 0; i <= FILL_DWORDS; i++)
        assert_int_equal(memory.filled[i], i < FILL_DWORDS ? 0xabcd1234 : 0);
}

static void an_unknown_packet_stops_the_engine(void **state)
{
    (void)state;
    const uint32_t packets[] = {FENCE(1), 0x7e, FENCE(2)};
    submit_and_await_fence(packets, sizeof packets);
    while (!memory.read_pointer)
        usleep(100);
    usleep(20000);
    assert_int_equal(memory.fence, 1);
    assert_int_equal(memory.read_pointer, 4 * sizeof packets[0]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_fill_repeats_its_word_and_a_nop_skips_its_padding,
                                        add_queue, remove_queue),
        cmocka_unit_test_setup_teardown(an_unknown_packet_stops_the_engine, add_queue,
                                        remove_queue),
    };
    processor_init();
    gpu_memory_map(
        0, (struct gpu_mapping){BASE, sizeof memory, (uint8_t *)&memory, true, .owner = &memory});
    return cmocka_run_group_tests(tests, NULL, NULL);
}
