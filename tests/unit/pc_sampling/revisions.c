// Which revisions of the driver's sampling are trusted, on GPUs that the software one is not.
#include "cmocka_all.h"

#include "base/array.h"
#include "sdk/agent/kfd.h"
#include "sdk/pc_sampling/driver.h"

// The ioctl's arguments, and an entry of its answer.
struct arguments {
    struct entry {
        uint64_t interval, least, most, flags;
        uint32_t method, unit;
    } * entries;
    uint32_t count, operation, gpu_id, trace_id, flags, revision;
};

static uint32_t revision;

// These two take the place of the SDK's own: a driver that offers host trap on any GPU.
int kfd_get_version(struct kfd_version *version)
{
    *version = (struct kfd_version){1, 18};
    return 0;
}

int kfd_request(unsigned long number, void *arguments)
{
    (void)number;
    struct arguments *query = arguments;
    query->entries[0] = (struct entry){.least = 1, .most = 1000, .method = 1};
    query->count = 1;
    query->revision = revision;
    return 0;
}

static void host_trap_is_offered_from_the_revision_that_amd_trusts(void **state)
{
    (void)state;
    static const struct {
        uint32_t target, major, minor;
    } firsts[] = {{90010, 0, 1}, {90402, 0, 3}, {90500, 1, 2}, {120001, 1, 5}, {120500, 1, 5}};
    for (size_t i = 0; i < COUNT_OF(firsts); i++) {
        const rocprofiler_agent_t gpu = {.name = "", .gfx_target_version = firsts[i].target};
        for (unsigned is_safe = 0; is_safe <= 1; is_safe++) {
            struct offers offers;
            revision = firsts[i].major << 16 | (firsts[i].minor - 1 + is_safe);
            assert_int_equal(driver_query(&gpu, &offers), ROCPROFILER_STATUS_SUCCESS);
            assert_int_equal(offers.count, is_safe);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(host_trap_is_offered_from_the_revision_that_amd_trusts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
