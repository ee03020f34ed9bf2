// The arrays that hold a long wave.
#include "trace_decoder/huge_array.h"
#include "base/array.h"

#include "cmocka_all.h"

#include <errno.h>
#include <sys/mman.h>

static void items_survive_the_heap_the_first_mapping_and_its_moves(void **state)
{
    (void)state;
    enum {
        COUNT = (9 << 20) / sizeof(uint64_t)
    };
    ARRAY_OF(uint64_t) array = {0};
    for (; array.count < COUNT; array.count++) {
        if (array.count == array.capacity)
            assert_true(huge_array_grow(&array.items, &array.capacity, sizeof *array.items));
        array.items[array.count] = 3 * array.count + 1;
    }
    assert_in_range(array.capacity, COUNT, 4 * COUNT);
    size_t right = 0;
    for (size_t i = 0; i < COUNT; i++)
        right += array.items[i] == 3 * i + 1;
    assert_int_equal(right, COUNT);

    huge_array_free(&array);
    assert_int_equal(msync(array.items, 1, MS_ASYNC), -1);
    assert_int_equal(errno, ENOMEM); // it is not mapped
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(items_survive_the_heap_the_first_mapping_and_its_moves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
