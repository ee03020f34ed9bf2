// Samples kernels through the HSA runtime's extension, and so through its own trap handler.
#include "rig.h"
#include "sampled_kernels.h"

#include <hsa/hsa_ven_amd_pc_sampling.h>

enum {
    INSTRUCTIONS_PER_MICROSECOND = 64,
    INSTRUCTIONS_PER_SLEEP_UNIT = 16,
    TWO_LOOPS_ROUND = 4 * LOOP_LENGTH, // instructions for each unit of its argument
    KEPT_SAMPLES = 1 << 17,
    // In samples. ROCr 6.3 clears four times as much, which must fit in a block of 2 MiB. The
    // device interrupts at 40% of it, which the tests that count never reach.
    ROOMY_BUFFER = 8000,
    SMALL_BUFFER = 64,
    IDENTIFIED_WAVES = GRID_SIDE * GRID_SIDE * GRID_SIDE * WAVES_IN_GROUP,
    SPIN_BYTES = 20,
    PAGE = 4096,
};

typedef perf_sample_hosttrap_v1_t sample;

struct session {
    hsa_ven_amd_pcs_t handle;
    _Atomic size_t count, lost;
    sample samples[KEPT_SAMPLES];
};

static hsa_queue_t *queue;

static void keep_samples(void *context, size_t bytes, size_t lost,
                         hsa_ven_amd_pcs_data_copy_callback_t copy, void *source)
{
    struct session *session = context;
    session->lost += lost;
    if (session->count + bytes / sizeof(sample) > KEPT_SAMPLES)
        return;
    HSA(copy(source, bytes, session->samples + session->count));
    session->count += bytes / sizeof(sample);
}

static struct session *create(unsigned gpu, size_t interval, size_t buffer_samples)
{
    static struct session *volatile kept[16], *volatile *next = kept; // until the process ends
    CHECK(next < kept + sizeof kept / sizeof *kept);
    struct session *session = *next++ = calloc(1, sizeof *session);
    CHECK(session);
    HSA(hsa_ven_amd_pcs_create(rig.gpus[gpu].agent, HSA_VEN_AMD_PCS_METHOD_HOSTTRAP_V1,
                               HSA_VEN_AMD_PCS_INTERVAL_UNITS_MICRO_SECONDS, interval, 0,
                               buffer_samples * sizeof(sample), keep_samples, session,
                               &session->handle));
    return session;
}

static struct session *start(unsigned gpu, size_t interval, size_t buffer_samples)
{
    struct session *session = create(gpu, interval, buffer_samples);
    HSA(hsa_ven_amd_pcs_start(session->handle));
    return session;
}

static size_t flush(struct session *session)
{
    HSA(hsa_ven_amd_pcs_flush(session->handle));
    return session->count;
}

static void end(struct session *session)
{
    HSA(hsa_ven_amd_pcs_stop(session->handle));
    flush(session);
    HSA(hsa_ven_amd_pcs_destroy(session->handle));
}

static struct kernel_arguments arguments_for(struct report *report, uint32_t value)
{
    return (struct kernel_arguments){NULL, (uint32_t *)report, value};
}

static struct report *run(const char *kernel, uint32_t workgroups, uint16_t size, uint32_t value)
{
    struct report *report = new_shared(PAGE);
    finish(launch(queue, kernel, workgroups, size, arguments_for(report, value)));
    return report;
}

static size_t count_at(const struct session *session, const struct report *report, unsigned first,
                       unsigned instructions)
{
    size_t count = 0;
    for (size_t i = 0; i < session->count; i++)
        count += (session->samples[i].pc - report->start) / sizeof(uint32_t) - first < instructions;
    return count;
}

#define CHECK_NEAR(actual, expected, percent)                                                      \
    (llabs((long long)(actual) - (long long)(expected)) * 100 <= (long long)(expected) * (percent) \
         ? (void)0                                                                                 \
         : check_failed(__FILE__, __LINE__, #actual " is near " #expected, (long long)(actual),    \
                        (long long)(expected)))

static hsa_status_t check_configuration(const hsa_ven_amd_pcs_configuration_t *offered, void *count)
{
    CHECK_EQUAL(offered->method, HSA_VEN_AMD_PCS_METHOD_HOSTTRAP_V1);
    CHECK_EQUAL(offered->units, HSA_VEN_AMD_PCS_INTERVAL_UNITS_MICRO_SECONDS);
    CHECK(offered->min_interval == 1 && offered->max_interval == SIZE_MAX && !offered->flags);
    ++*(unsigned *)count;
    return HSA_STATUS_SUCCESS;
}

static void the_runtime_offers_host_traps_only(void)
{
    unsigned count = 0;
    HSA(hsa_ven_amd_pcs_iterate_configuration(rig.gpus[0].agent, check_configuration, &count));
    CHECK_EQUAL(count, 1);
}

// One sample in each period: only those at the ends of a loop or of a thread's work are in doubt.
static void two_loops_get_samples_as_three_to_one(void)
{
    const unsigned interval = 10, rounds = 30000;
    struct session *session = start(0, interval, ROOMY_BUFFER);
    const struct report *report = run("two_loops", 1, 64, rounds);
    end(session);
    unsigned expected = rounds * LOOP_LENGTH / (interval * INSTRUCTIONS_PER_MICROSECOND);
    CHECK_NEAR(count_at(session, report, 0, LOOP_LENGTH), 3 * expected, 3);
    CHECK_NEAR(count_at(session, report, LOOP_LENGTH, LOOP_LENGTH), expected, 3);
    CHECK_EQUAL(session->lost, 0);
}

// Each count has a standard deviation below 4%.
static void a_loop_as_long_as_a_divisor_of_the_period_is_sampled_evenly(void)
{
    const unsigned rounds = 12800, parts = 5;
    struct session *session = start(0, 1, ROOMY_BUFFER);
    const struct report *report = NULL;
    for (unsigned part = 0; part < parts; part++) {
        report = run("two_loops", 1, 64, rounds / parts);
        flush(session);
    }
    end(session);
    for (unsigned i = 0; i < LOOP_LENGTH; i++)
        CHECK_NEAR(count_at(session, report, i, 1), 3 * rounds / INSTRUCTIONS_PER_MICROSECOND, 25);
}

// Each wave runs for a fraction of a period.
static void short_waves_get_their_share(void)
{
    const unsigned interval = 16, rounds = 2, waves = 20000;
    struct session *session = start(0, interval, ROOMY_BUFFER);
    const struct report *report = run("two_loops", waves, 64, rounds);
    end(session);
    CHECK_NEAR(count_at(session, report, 0, 2 * LOOP_LENGTH),
               waves * rounds * TWO_LOOPS_ROUND / (interval * INSTRUCTIONS_PER_MICROSECOND), 5);
}

static void a_sleep_is_sampled_for_as_long_as_it_lasts(void)
{
    const unsigned rounds = 1600;
    struct session *session = start(0, 1, ROOMY_BUFFER);
    const struct report *report = run("naps", 1, 64, rounds);
    end(session);
    CHECK_NEAR(
        count_at(session, report, 1, 1),
        rounds * (NAP_UNITS * INSTRUCTIONS_PER_SLEEP_UNIT + 1) / INSTRUCTIONS_PER_MICROSECOND, 3);
}

static uint64_t correlation_id(hsa_queue_t *of, uint64_t packet)
{
    uint64_t doorbell;
    HSA(hsa_amd_queue_get_info(of, HSA_AMD_QUEUE_INFO_DOORBELL_ID, &doorbell));
    return doorbell / sizeof(uint64_t) % 1024 << 32 | packet % RING_PACKETS;
}

static size_t count_of(const struct session *session, uint64_t correlation)
{
    size_t count = 0;
    for (size_t i = 0; i < session->count; i++)
        count += session->samples[i].correlation_id == correlation;
    return count;
}

// Two overlap on one queue, where its ring wraps, and the third is on another.
static void concurrent_dispatches_get_their_own_shares(void)
{
    const unsigned interval = 2, rounds = 250, waves = 4;
    for (unsigned i = 0; i < RING_PACKETS - 1; i++)
        run("two_loops", 1, 64, 1);
    hsa_queue_t *queues[] = {queue, queue, new_queue(0)};
    const uint64_t indices[] = {RING_PACKETS - 1, RING_PACKETS, 0};
    hsa_kernel_dispatch_packet_t packets[3];
    for (unsigned i = 0; i < 3; i++)
        packets[i] = new_dispatch(0, "two_loops", waves, 64,
                                  arguments_for(new_shared(PAGE), (i + 1) * rounds));
    struct session *session = start(0, interval, ROOMY_BUFFER);
    for (unsigned i = 0; i < 3; i++)
        submit(queues[i], &packets[i]);
    for (unsigned i = 0; i < 3; i++)
        finish(packets[i].completion_signal);
    end(session);

    size_t total = 0;
    for (unsigned i = 0; i < 3; i++) {
        size_t count = count_of(session, correlation_id(queues[i], indices[i]));
        CHECK_NEAR(count,
                   (i + 1) * rounds * waves * TWO_LOOPS_ROUND /
                       (interval * INSTRUCTIONS_PER_MICROSECOND),
                   5);
        total += count;
    }
    CHECK_EQUAL(total, session->count);
}

static unsigned wave_of(const sample *taken)
{
    CHECK(taken->workgroup_id_x < GRID_SIDE && taken->workgroup_id_y < GRID_SIDE &&
          taken->workgroup_id_z < GRID_SIDE && taken->wave_in_wg < WAVES_IN_GROUP);
    unsigned group = (taken->workgroup_id_z * GRID_SIDE + taken->workgroup_id_y) * GRID_SIDE +
                     taken->workgroup_id_x;
    return group * WAVES_IN_GROUP + taken->wave_in_wg;
}

static bool has_every_wave(struct session *session)
{
    bool is_seen[IDENTIFIED_WAVES] = {0};
    for (size_t i = 0, count = flush(session); i < count; i++)
        is_seen[wave_of(&session->samples[i])] = true;
    return !memchr(is_seen, false, sizeof is_seen);
}

static uint64_t timestamp(void)
{
    uint64_t now;
    HSA(hsa_system_get_info(HSA_SYSTEM_INFO_TIMESTAMP, &now));
    return now;
}

static hsa_signal_t launch_spinners(hsa_queue_t *on, uint32_t *flag, struct report *report)
{
    hsa_kernel_dispatch_packet_t packet =
        new_dispatch(0, "identify", GRID_SIDE, WAVES_IN_GROUP * 64,
                     (struct kernel_arguments){flag, (uint32_t *)report, 0});
    packet.setup = 3;
    packet.grid_size_y = packet.grid_size_z = GRID_SIDE;
    submit(on, &packet);
    for (unsigned wave = 0; wave < IDENTIFIED_WAVES; wave++)
        AWAIT(peek(&report->words[wave]));
    return packet.completion_signal;
}

// The session begins and ends, and its buffers are freed, while the waves spin.
static void a_sample_describes_a_wave_that_was_already_running(void)
{
    uint32_t *flag = new_shared(PAGE);
    struct report *report = new_shared(PAGE);
    hsa_signal_t done = launch_spinners(queue, flag, report);
    uint64_t before = timestamp(), frequency;
    struct session *session = start(0, 200, ROOMY_BUFFER);
    AWAIT(has_every_wave(session));
    end(session);
    uint64_t after = timestamp();
    linger();
    poke(flag, 1);
    finish(done);

    HSA(hsa_system_get_info(HSA_SYSTEM_INFO_TIMESTAMP_FREQUENCY, &frequency));
    uint64_t slack = frequency / 1000,
             spinning = 0; // for the runtime's estimate of the GPU's clock
    for (const sample *taken = session->samples; taken < session->samples + session->count;
         taken++) {
        uint64_t wave = wave_of(taken);
        CHECK_EQUAL(taken->hw_id, report->words[wave]);
        CHECK_EQUAL(taken->correlation_id, correlation_id(queue, 0));
        CHECK(taken->timestamp + slack > before && taken->timestamp < after + slack);
        if (taken->pc - report->start < SPIN_BYTES) {
            CHECK_EQUAL(taken->exec_mask, (wave + 1) << 32 | (wave + 1));
            spinning++;
        }
    }
    CHECK_NEAR(spinning, session->count, 5);
}

// Four dispatches of 27 workgroups are more than the 104 compute units, so some share one.
static void hardware_ids_tell_queues_and_workgroups_apart(void)
{
    enum {
        QUEUES = 4,
        QUEUE_BITS = 7 << 24 | 3 << 6,
        GROUP_BITS = 0xf << 16 | 0xff << 8, // its slot, and the compute unit
    };
    uint32_t *flag = new_shared(PAGE);
    const uint32_t *ids[QUEUES];
    hsa_signal_t done[QUEUES];
    for (unsigned i = 0; i < QUEUES; i++) {
        struct report *report = new_shared(PAGE);
        done[i] = launch_spinners(new_queue(0), flag, report);
        ids[i] = report->words;
    }
    for (unsigned a = 0; a < QUEUES * IDENTIFIED_WAVES; a++) {
        for (unsigned b = 0; b < a; b++) {
            uint32_t difference = ids[a / IDENTIFIED_WAVES][a % IDENTIFIED_WAVES] ^
                                  ids[b / IDENTIFIED_WAVES][b % IDENTIFIED_WAVES];
            CHECK_EQUAL(!(difference & QUEUE_BITS), a / IDENTIFIED_WAVES == b / IDENTIFIED_WAVES);
            CHECK_EQUAL(!(difference & GROUP_BITS), a / WAVES_IN_GROUP == b / WAVES_IN_GROUP);
        }
    }
    poke(flag, 1);
    for (unsigned i = 0; i < QUEUES; i++)
        finish(done[i]);
}

// The buffer is so small that the handler also takes its ways for a full one.
static void traps_change_no_result(void)
{
    const uint32_t groups = 8, rounds = 200;
    uint32_t *out = new_shared(sizeof *out * groups * MIXED_GROUP);
    hsa_kernel_dispatch_packet_t packet =
        new_dispatch(0, "mix", groups, MIXED_GROUP, (struct kernel_arguments){NULL, out, rounds});
    packet.group_segment_size = MIXED_GROUP * sizeof *out;
    struct session *session = start(0, 1, SMALL_BUFFER);
    submit(queue, &packet);
    finish(packet.completion_signal);
    end(session);
    CHECK(session->count >= SMALL_BUFFER / 2);
    for (uint32_t id = 0; id < groups * MIXED_GROUP; id++) {
        uint32_t value = id; // after an even number of rounds it is back with its work-item
        for (uint32_t round = 0; round < rounds; round++)
            value = scramble(value + 2 * round + round % 2);
        CHECK_EQUAL(out[id], value);
    }
}

static void full_buffers_are_delivered_without_a_flush(void)
{
    uint32_t *flag = new_shared(PAGE);
    struct session *session = start(0, 100, SMALL_BUFFER);
    hsa_signal_t done = launch_spinners(queue, flag, new_shared(PAGE));
    AWAIT(session->count >= (size_t)4 * SMALL_BUFFER);
    poke(flag, 1);
    finish(done);
    end(session);
}

static void only_a_started_and_busy_gpu_is_sampled(void)
{
    const unsigned rounds = 1000;
    struct session *session = create(0, 1, ROOMY_BUFFER), *other = start(1, 1, ROOMY_BUFFER);
    run("two_loops", 1, 64, rounds);
    HSA(hsa_ven_amd_pcs_start(session->handle));
    linger();
    CHECK_EQUAL(flush(session), 0);

    for (unsigned times = 1; times <= 2; times++) {
        HSA(hsa_ven_amd_pcs_start(session->handle));
        run("two_loops", 1, 64, rounds);
        HSA(hsa_ven_amd_pcs_stop(session->handle));
        size_t count = flush(session);
        CHECK_NEAR(count, times * rounds * TWO_LOOPS_ROUND / INSTRUCTIONS_PER_MICROSECOND, 3);
        run("two_loops", 1, 64, rounds);
        CHECK_EQUAL(flush(session), count);
    }
    CHECK_EQUAL(flush(other), 0);
    end(session);
    end(other);
}

static void each_gpu_has_its_own_interval(void)
{
    const unsigned rounds = 3000, intervals[] = {1, 3};
    struct session *sessions[2];
    hsa_kernel_dispatch_packet_t packets[2];
    for (unsigned gpu = 0; gpu < 2; gpu++) {
        sessions[gpu] = start(gpu, intervals[gpu], ROOMY_BUFFER);
        packets[gpu] =
            new_dispatch(gpu, "two_loops", 1, 64, arguments_for(new_shared(PAGE), rounds));
    }
    submit(new_queue(1), &packets[1]);
    submit(queue, &packets[0]);
    for (unsigned gpu = 0; gpu < 2; gpu++) {
        finish(packets[gpu].completion_signal);
        end(sessions[gpu]);
        CHECK_NEAR(sessions[gpu]->count,
                   rounds * TWO_LOOPS_ROUND / (intervals[gpu] * INSTRUCTIONS_PER_MICROSECOND), 3);
    }
}

static const struct scenario scenarios[] = {
    SCENARIO(the_runtime_offers_host_traps_only),
    SCENARIO(two_loops_get_samples_as_three_to_one),
    SCENARIO(a_loop_as_long_as_a_divisor_of_the_period_is_sampled_evenly),
    SCENARIO(short_waves_get_their_share),
    SCENARIO(a_sleep_is_sampled_for_as_long_as_it_lasts),
    SCENARIO(concurrent_dispatches_get_their_own_shares),
    SCENARIO(a_sample_describes_a_wave_that_was_already_running),
    SCENARIO(hardware_ids_tell_queues_and_workgroups_apart),
    SCENARIO(traps_change_no_result),
    SCENARIO(full_buffers_are_delivered_without_a_flush),
    SCENARIO(only_a_started_and_busy_gpu_is_sampled),
    SCENARIO(each_gpu_has_its_own_interval),
};

int main(int argc, char **argv)
{
    if (argc > 1) {
        rig_start();
        queue = new_queue(0);
    }
    return RUN_SCENARIO(scenarios, argv);
}
