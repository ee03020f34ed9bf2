// Arrays and maps against plain arrays.
#include "cmocka_all.h"

#include "base/array.h"
#include "base/map.h"

static void an_array_keeps_its_items_as_it_grows(void **state)
{
    (void)state;
    ARRAY_OF(int) squares = {0};
    for (int i = 0; i < 1000; i++)
        assert_true(array_append(&squares, i * i));
    assert_int_equal(squares.count, 1000);
    for (size_t i = 0; i < squares.count; i++)
        assert_int_equal(squares.items[i], i * i);
    array_free(&squares);
}

static void a_map_agrees_with_an_array_through_random_changes(void **state)
{
    (void)state;
    enum {
        KEYS = 300,
        KEY_STRIDE = 4096
    };
    static char values[KEYS];
    void *model[KEYS] = {0};
    struct map map = {0};
    unsigned seed = 1;
    for (int step = 0; step < 100000; step++) {
        uint64_t key = rand_r(&seed) % KEYS;
        if (rand_r(&seed) % 2) {
            model[key] = &values[rand_r(&seed) % KEYS];
            assert_true(map_put(&map, key * KEY_STRIDE, model[key]));
        } else {
            assert_ptr_equal(map_remove(&map, key * KEY_STRIDE), model[key]);
            model[key] = NULL;
        }
    }
    size_t present = 0, visited = 0, cursor = 0;
    for (uint64_t key = 0; key < KEYS; key++) {
        assert_ptr_equal(map_get(&map, key * KEY_STRIDE), model[key]);
        present += model[key] != NULL;
    }
    while (map_next(&map, &cursor))
        visited++;
    assert_int_equal(map.count, present);
    assert_int_equal(visited, present);
    map_free(&map);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_array_keeps_its_items_as_it_grows),
        cmocka_unit_test(a_map_agrees_with_an_array_through_random_changes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
