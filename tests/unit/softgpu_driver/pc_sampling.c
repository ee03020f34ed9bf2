// The answers of the PC-sampling ioctl, as AMD's driver gives them for gfx90a.
#include "cmocka_all.h"
#include "softgpu/driver/kfd.h"
#include "softgpu/driver/kfd_abi.h"
#include "softgpu/driver/topology.h"

#include <errno.h>
#include <stdlib.h>

// Stated again, so that the driver's own numbers are checked.
#define PC_SAMPLE 0xc0204b85
enum {
    QUERY,
    CREATE,
    DESTROY,
    START,
    STOP
};
enum {
    HOST_TRAP = 1,
    STOCHASTIC = 2,
    MICROSECONDS = 0,
    CYCLES = 1,
    QUERY_FULL = 1
};

static struct kfd_ioctl_pc_sample_args args;

static int with_record(unsigned gpu, uint32_t op, struct kfd_pc_sample_info *info, uint32_t count,
                       uint32_t flags)
{
    args = (struct kfd_ioctl_pc_sample_args){(uintptr_t)info, count, op, topology_gpu_id(gpu),
                                             .flags = flags};
    return kfd_ioctl(PC_SAMPLE, &args);
}

static int with_id(unsigned gpu, uint32_t op, uint32_t id)
{
    args =
        (struct kfd_ioctl_pc_sample_args){.op = op, .gpu_id = topology_gpu_id(gpu), .trace_id = id};
    return kfd_ioctl(PC_SAMPLE, &args);
}

static struct kfd_pc_sample_info every(uint64_t microseconds)
{
    return (struct kfd_pc_sample_info){microseconds, .method = HOST_TRAP, .type = MICROSECONDS};
}

static uint32_t create(unsigned gpu, uint64_t microseconds)
{
    struct kfd_pc_sample_info info = every(microseconds);
    assert_int_equal(with_record(gpu, CREATE, &info, 1, 0), 0);
    assert_int_not_equal(args.trace_id, 0);
    return args.trace_id;
}

static void assert_query_gives(uint32_t flags, struct kfd_pc_sample_info expected)
{
    struct kfd_pc_sample_info found[2] = {0};
    assert_int_equal(with_record(0, QUERY, found, 2, flags), 0);
    assert_int_equal(args.num_sample_info, 1);
    assert_memory_equal(found, &expected, sizeof expected);
}

static void a_query_without_room_only_counts(void **state)
{
    (void)state;
    struct kfd_pc_sample_info info = {0};
    assert_int_equal(with_record(0, QUERY, NULL, 5, 0), 0);
    assert_int_equal(args.num_sample_info, 1);
    assert_int_equal(with_record(0, QUERY, &info, 0, 0), 0);
    assert_int_equal(args.num_sample_info, 1);
    assert_int_equal(args.version, 0x10007);
    assert_int_equal(info.method, 0);
}

static void a_query_gives_the_configuration_in_use_unless_asked_for_all(void **state)
{
    (void)state;
    const struct kfd_pc_sample_info offered = {0, 1, UINT64_MAX, 0, HOST_TRAP, MICROSECONDS};
    assert_query_gives(0, offered);
    uint32_t id = create(0, 250);
    assert_query_gives(0, every(250));
    assert_query_gives(QUERY_FULL, offered);
    assert_int_equal(with_id(0, DESTROY, id), 0);
    assert_query_gives(0, offered);
}

static void what_the_device_lacks_is_refused(void **state)
{
    (void)state;
    struct kfd_pc_sample_info good = every(1), bad[] = {every(0), every(1), every(1)};
    bad[1].method = STOCHASTIC;
    bad[2].type = CYCLES;
    for (unsigned i = 0; i < 3; i++)
        assert_int_equal(with_record(0, CREATE, &bad[i], 1, 0), -EOPNOTSUPP);
    assert_int_equal(with_record(0, CREATE, &good, 0, 0), -EINVAL);
    assert_int_equal(with_record(0, CREATE, &good, 2, 0), -EINVAL);
    assert_int_equal(with_record(0, CREATE, NULL, 1, 0), -EFAULT);
    assert_int_equal(with_record(0, STOP + 1, &good, 1, 0), -EINVAL);
    assert_int_equal(kfd_ioctl(PC_SAMPLE, &(struct kfd_ioctl_pc_sample_args){.gpu_id = 1}),
                     -EINVAL);
}

static void the_sessions_of_one_gpu_must_agree(void **state)
{
    (void)state;
    uint32_t first = create(0, 100), second = create(0, 100), elsewhere = create(1, 200);
    assert_int_not_equal(first, second);
    assert_int_equal(with_id(0, DESTROY, first), 0);
    struct kfd_pc_sample_info info = every(200);
    assert_int_equal(with_record(0, CREATE, &info, 1, 0), -EEXIST);
    assert_int_equal(info.interval, 100);
    assert_int_equal(with_id(1, START, second), -EINVAL);
    assert_int_equal(with_id(0, DESTROY, second), 0);
    assert_int_equal(with_id(0, DESTROY, create(0, 200)), 0);
    assert_int_equal(with_id(1, DESTROY, elsewhere), 0);
}

static void a_session_is_started_stopped_and_destroyed_in_order(void **state)
{
    (void)state;
    uint32_t id = create(0, UINT64_MAX);
    assert_int_equal(with_id(0, STOP, id), -EALREADY);
    assert_int_equal(with_id(0, START, id), 0);
    assert_int_equal(with_id(0, START, id), -EALREADY);
    assert_int_equal(with_id(0, DESTROY, id), -EBUSY);
    assert_int_equal(with_id(0, STOP, id), 0);
    assert_int_equal(with_id(0, DESTROY, id), 0);
    for (uint32_t op = DESTROY; op <= STOP; op++)
        assert_int_equal(with_id(0, op, id), -EINVAL);
}

int main(void)
{
    setenv("SOFTGPU_GPUS", "2", 1);
    kfd_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_query_without_room_only_counts),
        cmocka_unit_test(a_query_gives_the_configuration_in_use_unless_asked_for_all),
        cmocka_unit_test(what_the_device_lacks_is_refused),
        cmocka_unit_test(the_sessions_of_one_gpu_must_agree),
        cmocka_unit_test(a_session_is_started_stopped_and_destroyed_in_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
