// Matching kernels to host functions when several bundles have a kernel of one name.
#include "cmocka_all.h"

#include "sdk/core/host_symbols.h"

#include <stdlib.h>

static const char handles[3];

static void add(int bundle, const char *name)
{
    host_symbol_add(&(host_symbol){.modules.ptr = &handles[bundle], .device_function = name});
}

// Returns -1 if none has it.
static long bundle_of(const char *kernel_name, uintptr_t image)
{
    host_symbol found;
    if (!host_symbol_find(kernel_name, image, &found))
        return -1;
    free((char *)found.device_function);
    return (const char *)found.modules.ptr - handles;
}

static void a_kernel_belongs_to_the_bundle_that_holds_its_code_object(void **state)
{
    (void)state;
    for (uintptr_t i = 0; i < sizeof handles; i++) {
        host_bundle_add(&handles[i], (void *)((i + 1) * 1000));
        add((int)i, "shared");
    }
    assert_int_equal(bundle_of("shared.kd", 1999), 0);
    assert_int_equal(bundle_of("shared.kd", 2000), 1);
    assert_int_equal(bundle_of("shared", 9000), 2);
    assert_int_equal(bundle_of("share.kd", 2000), -1);

    add(0, "added after a look-up");
    assert_int_equal(bundle_of("added after a look-up.kd", 0), 0);
    host_bundle_remove(&handles[0]);
    assert_int_equal(bundle_of("added after a look-up.kd", 0), -1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_kernel_belongs_to_the_bundle_that_holds_its_code_object),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
