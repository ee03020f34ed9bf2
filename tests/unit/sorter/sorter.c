// The external sort, with budgets so small that it makes hundreds of runs.
#include "export/sorter/sorter.h"

#include "cmocka_all.h"

#include <stdio.h>
#include <unistd.h>

enum {
    ITEMS = 5003, // a prime, so that steps of STRIDE visit every item
    STRIDE = 1237,
    LARGE_EVERY = 500,
    LARGE_SIZE = 100 << 10,
    SMALL_SIZES = 40,
    RADIX = 10,
};

static struct sort_key key_of(size_t item)
{
    return (struct sort_key){item / RADIX / RADIX, item / RADIX % RADIX, item % RADIX};
}

static size_t fill(uint8_t *data, size_t item)
{
    size_t size = item % LARGE_EVERY ? 1 + item % SMALL_SIZES : LARGE_SIZE;
    for (size_t i = 0; i < size; i++)
        data[i] = (uint8_t)(item + i);
    return size;
}

static void sort_with(struct sorter *sorter)
{
    static uint8_t data[LARGE_SIZE];
    for (size_t i = 0; i < ITEMS; i++) {
        size_t item = i * STRIDE % ITEMS;
        sorter_add(sorter, key_of(item), data, fill(data, item));
    }
    struct sorted_item given;
    for (size_t item = 0; item < ITEMS; item++) {
        struct sort_key key = key_of(item);
        assert_true(sorter_next(sorter, &given));
        assert_memory_equal(&given.key, &key, sizeof key);
        assert_int_equal(given.size, fill(data, item));
        assert_memory_equal(given.data, data, given.size);
    }
    assert_false(sorter_next(sorter, &given));
    assert_false(sorter_next(sorter, &given));
    assert_int_equal(sorter_clear(sorter), 0);
}

static void items_come_out_whole_and_in_order_with_any_budget(void **state)
{
    (void)state;
    char directory[] = "/tmp/sorter-XXXXXX", prefix[sizeof directory + sizeof "/t"];
    assert_non_null(mkdtemp(directory));
    snprintf(prefix, sizeof prefix, "%s/t", directory);
    struct output_set outputs = {.prefix = prefix};
    const size_t budgets[] = {1, 500, 64 << 10, 16 << 20};
    struct sorter sorter = {.outputs = &outputs};
    for (size_t i = 0; i < COUNT_OF(budgets); i++) {
        sorter.budget = budgets[i];
        sort_with(&sorter);
    }
    output_discard(&outputs);
    assert_int_equal(rmdir(directory), 0);
}

static void a_scratch_file_that_cannot_be_made_is_an_error_and_no_item_is_given(void **state)
{
    (void)state;
    struct output_set outputs = {.prefix = "/dev/null/t"};
    struct sorter sorter = {.outputs = &outputs, .budget = 1};
    struct sorted_item given;
    sorter_add(&sorter, key_of(0), "a", 1);
    sorter_add(&sorter, key_of(1), "b", 1);
    assert_false(sorter_next(&sorter, &given));
    assert_int_not_equal(sorter_clear(&sorter), 0);
    output_discard(&outputs);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(items_come_out_whole_and_in_order_with_any_budget),
        cmocka_unit_test(a_scratch_file_that_cannot_be_made_is_an_error_and_no_item_is_given),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
