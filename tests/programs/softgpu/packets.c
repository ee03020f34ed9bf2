// The order, timing and meaning of AQL packets.
#include "rig.h"

#include <hsa/amd_hsa_signal.h>
#include <pthread.h>

static hsa_queue_t *queue;
static uint32_t *flag, *out;

static hsa_barrier_and_packet_t new_barrier(uint16_t header)
{
    return (hsa_barrier_and_packet_t){.header = header, .completion_signal = new_signal(1)};
}

static hsa_signal_t launch_waiting(void)
{
    hsa_signal_t done = launch(queue, "wait", 1, 64, (struct kernel_arguments){flag, out, 0});
    AWAIT(peek(out) == 1);
    return done;
}

static void nothing_runs_until_the_doorbell_rings(void)
{
    hsa_kernel_dispatch_packet_t packet =
        new_dispatch(0, "count", 3, 64, (struct kernel_arguments){.out = out});
    uint64_t index = enqueue(queue, &packet);
    linger();
    CHECK_EQUAL(peek(out), 0);
    hsa_signal_store_screlease(queue->doorbell_signal, (hsa_signal_value_t)index);
    finish(packet.completion_signal);
    CHECK_EQUAL(*out, 3);
}

static void the_read_index_advances_at_launch(void)
{
    hsa_signal_t done = launch_waiting();
    AWAIT(hsa_queue_load_read_index_scacquire(queue) == 1);
    hsa_kernel_dispatch_packet_t *slot = queue->base_address;
    CHECK_EQUAL(slot->header & 0xff, HSA_PACKET_TYPE_INVALID);
    CHECK(is_pending(done));

    // The slot is the producer's again, and the kernel must not notice.
    slot->workgroup_size_x = 999;
    poke(flag, 1);
    finish(done);
    CHECK_EQUAL(out[1], 64);
}

static void only_the_barrier_bit_orders_packets(void)
{
    hsa_signal_t first = launch_waiting();
    finish(launch(queue, "store", 1, 1, (struct kernel_arguments){.out = out + 2, .value = 7}));
    hsa_barrier_and_packet_t barrier = new_barrier(HSA_PACKET_TYPE_BARRIER_AND);
    submit(queue, &barrier);
    finish(barrier.completion_signal);

    hsa_kernel_dispatch_packet_t ordered =
        new_dispatch(0, "store", 1, 1, (struct kernel_arguments){.out = out + 2, .value = 8});
    ordered.header |= BARRIER_BIT;
    submit(queue, &ordered);
    linger();
    CHECK(is_pending(first));
    CHECK_EQUAL(peek(out + 2), 7);
    CHECK_EQUAL(hsa_queue_load_read_index_scacquire(queue), 3);
    poke(flag, 1);
    finish(ordered.completion_signal);
    CHECK(!is_pending(first));
    CHECK_EQUAL(out[2], 8);
}

static void the_ring_wraps(void)
{
    enum {
        PACKETS = 20 * RING_PACKETS
    };
    hsa_kernel_dispatch_packet_t packet =
        new_dispatch(0, "count", 2, 64, (struct kernel_arguments){.out = out});
    hsa_signal_store_relaxed(packet.completion_signal, PACKETS);
    for (int i = 0; i < PACKETS; i++) {
        packet.header ^= i % 3 ? 0 : BARRIER_BIT;
        submit(queue, &packet);
    }
    finish(packet.completion_signal);
    CHECK_EQUAL(*out, 2 * PACKETS);
}

static void an_empty_grid_completes(void)
{
    finish(launch(queue, "count", 0, 64, (struct kernel_arguments){.out = out}));
    CHECK_EQUAL(*out, 0);
}

static void barrier_and_waits_for_all_and_holds_only_its_queue(void)
{
    hsa_barrier_and_packet_t barrier = new_barrier(HSA_PACKET_TYPE_BARRIER_AND);
    barrier.dep_signal[1] = new_signal(1);
    barrier.dep_signal[4] = new_signal(1);
    submit(queue, &barrier);
    hsa_signal_t behind = launch(queue, "count", 1, 1, (struct kernel_arguments){.out = out});
    finish(launch(new_queue(0), "count", 1, 1, (struct kernel_arguments){.out = out + 1}));

    hsa_signal_store_screlease(barrier.dep_signal[1], 0);
    linger();
    CHECK(is_pending(barrier.completion_signal));
    CHECK_EQUAL(peek(out), 0);
    hsa_signal_store_screlease(barrier.dep_signal[4], 0);
    finish(behind);
    CHECK(!is_pending(barrier.completion_signal));
}

static void barrier_or_waits_for_one(void)
{
    hsa_barrier_and_packet_t barrier = new_barrier(HSA_PACKET_TYPE_BARRIER_OR);
    barrier.dep_signal[0] = new_signal(1);
    barrier.dep_signal[3] = new_signal(1);
    submit(queue, &barrier);
    linger();
    CHECK(is_pending(barrier.completion_signal));
    hsa_signal_store_screlease(barrier.dep_signal[3], 0);
    finish(barrier.completion_signal);
}

static void barrier_value_compares_the_masked_signal(void)
{
    static const struct {
        uint32_t condition;
        int64_t blocking, releasing; // against 5, under the mask 0xff
    } cases[] = {{HSA_SIGNAL_CONDITION_EQ, 4, 0x105},
                 {HSA_SIGNAL_CONDITION_NE, 0x105, 6},
                 {HSA_SIGNAL_CONDITION_LT, 5, 0x104},
                 {HSA_SIGNAL_CONDITION_GTE, 0x104, 5}};
    for (int i = 0; i < 4; i++) {
        struct {
            uint16_t header, format;
            hsa_signal_t signal;
            int64_t value, mask;
            uint32_t condition, reserved[5];
            hsa_signal_t completion_signal;
        } packet = {.format = 2,
                    .signal = new_signal(cases[i].blocking),
                    .value = 5,
                    .mask = 0xff,
                    .condition = cases[i].condition,
                    .completion_signal = new_signal(1)};
        submit(queue, &packet);
        linger();
        CHECK(is_pending(packet.completion_signal));
        hsa_signal_store_screlease(packet.signal, cases[i].releasing);
        finish(packet.completion_signal);
    }
}

// The sequence with which ROCr swaps the halves of a sample buffer.
static void pm4_commands_run_in_order(void)
{
    uint64_t *cursor = (uint64_t *)out, *previous = cursor + 1;
    uint32_t *source = out + 8, *copy = out + 12, *written = out + 16;
    *cursor = 0x1122334455667788;
    memcpy(source, "abcdefg", 8);
    // clang-format off
    const uint32_t commands[] = {
        PM4(0x10, 3), 0, 0,                                                     // NOP
        PM4(0x1e, 9), 39, ADDRESS(cursor), 5, 6, 0, 0, 0,                       // ATOMIC_MEM
        PM4(0x40, 6), 6 | 2 << 8 | 1 << 16, 0, 0, ADDRESS(previous),            // COPY_DATA
        PM4(0x3c, 7), 3 | 1 << 4, ADDRESS(flag), 0x30, 0xf0, 4,                 // WAIT_REG_MEM
        PM4(0x50, 7), 3 << 20 | 3 << 29, ADDRESS(source), ADDRESS(copy), 5,     // DMA_DATA
        PM4(0x37, 6), 2 << 8, ADDRESS(written), 11, 12,                         // WRITE_DATA
    };
    // clang-format on
    struct pm4_packet packet = new_pm4_packet(commands, sizeof commands);
    submit(queue, &packet);
    AWAIT(peek((uint32_t *)previous));
    linger();
    CHECK_EQUAL(peek(copy), 0);
    CHECK_EQUAL(hsa_queue_load_read_index_scacquire(queue), 0);
    poke(flag, 0x3f);
    finish(packet.completion_signal);
    CHECK_EQUAL(*cursor, 0x600000005);
    CHECK_EQUAL(*previous, 0x1122334455667788);
    CHECK(!strcmp((char *)copy, "abcde"));
    CHECK(written[0] == 11 && written[1] == 12 && written[2] == 0);
}

static const amd_signal_t *inside(hsa_signal_t signal)
{
    return (const amd_signal_t *)signal.handle;
}

static void timestamps_need_profiling(void)
{
    hsa_kernel_dispatch_packet_t packet =
        new_dispatch(0, "read_clock", 1, 1, (struct kernel_arguments){.out = out});
    const amd_signal_t *signal = inside(packet.completion_signal);
    uint64_t start_before = signal->start_ts, end_before = signal->end_ts;
    submit(queue, &packet);
    finish(packet.completion_signal);
    CHECK(signal->start_ts == start_before && signal->end_ts == end_before);

    HSA(hsa_amd_profiling_set_profiler_enabled(queue, true));
    hsa_signal_store_relaxed(packet.completion_signal, 1);
    submit(queue, &packet);
    finish(packet.completion_signal);
    uint64_t during = *(uint64_t *)out;
    CHECK(signal->start_ts <= during && during <= signal->end_ts);

    hsa_barrier_and_packet_t barrier = new_barrier(HSA_PACKET_TYPE_BARRIER_AND);
    submit(queue, &barrier);
    finish(barrier.completion_signal);
    CHECK(inside(barrier.completion_signal)->start_ts >= signal->end_ts);
    CHECK(inside(barrier.completion_signal)->end_ts > inside(barrier.completion_signal)->start_ts);
}

static uint64_t system_time(void)
{
    uint64_t now;
    HSA(hsa_system_get_info(HSA_SYSTEM_INFO_TIMESTAMP, &now));
    return now;
}

static void dispatch_times_convert_to_the_hosts_on_every_gpu(void)
{
    enum {
        ROUNDING_NS = 1000
    };
    for (unsigned gpu = 0; gpu < rig.gpu_count; gpu++) {
        hsa_queue_t *profiled = new_queue(gpu);
        HSA(hsa_amd_profiling_set_profiler_enabled(profiled, true));
        *flag = *out = 0;
        hsa_kernel_dispatch_packet_t packet =
            new_dispatch(gpu, "wait", 1, 64, (struct kernel_arguments){flag, out, 0});
        uint64_t submitted = system_time();
        submit(profiled, &packet);
        AWAIT(peek(out));
        uint64_t running = system_time();
        linger();
        uint64_t released = system_time();
        poke(flag, 1);
        finish(packet.completion_signal);
        uint64_t finished = system_time();

        hsa_amd_profiling_dispatch_time_t time;
        HSA(hsa_amd_profiling_get_dispatch_time(rig.gpus[gpu].agent, packet.completion_signal,
                                                &time));
        CHECK(submitted - ROUNDING_NS <= time.start && time.start <= running + ROUNDING_NS);
        CHECK(released - ROUNDING_NS <= time.end && time.end <= finished + ROUNDING_NS);
    }
}

static void destroying_a_queue_kills_its_waves(void)
{
    hsa_signal_t never = launch_waiting();
    HSA(hsa_queue_destroy(queue));
    poke(flag, 1);
    linger();
    CHECK(is_pending(never));
    CHECK_EQUAL(peek(out + 1), 0);
    finish(launch(new_queue(0), "count", 1, 1, (struct kernel_arguments){.out = out}));
}

static void *launch_late(void *packet)
{
    linger();
    submit(queue, packet);
    return NULL;
}

static void a_wave_wakes_a_sleeping_host_thread(void)
{
    hsa_signal_t signal;
    do
        signal = new_signal(1);
    while (inside(signal)->event_id < 700);
    const amd_signal_t *fields = inside(signal);
    hsa_kernel_dispatch_packet_t packet =
        new_dispatch(0, "interrupt", 1, 1,
                     (struct kernel_arguments){(uint32_t *)fields->event_mailbox_ptr,
                                               (uint32_t *)&fields->value, fields->event_id});
    pthread_t thread;
    CHECK(!pthread_create(&thread, NULL, launch_late, &packet));
    finish(signal);
    pthread_join(thread, NULL);
}

// The driver has 4,095 events. Beyond them the runtime makes signals that have no interrupt.
static void signals_outnumber_events(void)
{
    hsa_barrier_and_packet_t barrier = {.header = HSA_PACKET_TYPE_BARRIER_AND};
    unsigned with_mailbox = 0;
    for (int i = 0; i < 4200; i++) {
        barrier.completion_signal = new_signal(1);
        with_mailbox += inside(barrier.completion_signal)->event_mailbox_ptr != 0;
        if (i % 100 == 99) {
            submit(queue, &barrier);
            finish(barrier.completion_signal);
        }
    }
    CHECK(with_mailbox > 4000 && with_mailbox < 4096);
}

int main(int argc, char **argv)
{
    static const struct scenario scenarios[] = {
        SCENARIO(nothing_runs_until_the_doorbell_rings),
        SCENARIO(the_read_index_advances_at_launch),
        SCENARIO(only_the_barrier_bit_orders_packets),
        SCENARIO(the_ring_wraps),
        SCENARIO(an_empty_grid_completes),
        SCENARIO(barrier_and_waits_for_all_and_holds_only_its_queue),
        SCENARIO(barrier_or_waits_for_one),
        SCENARIO(barrier_value_compares_the_masked_signal),
        SCENARIO(pm4_commands_run_in_order),
        SCENARIO(timestamps_need_profiling),
        SCENARIO(dispatch_times_convert_to_the_hosts_on_every_gpu),
        SCENARIO(destroying_a_queue_kills_its_waves),
        SCENARIO(a_wave_wakes_a_sleeping_host_thread),
        SCENARIO(signals_outnumber_events),
    };
    if (argc > 1) {
        rig_start();
        queue = new_queue(0);
        flag = new_shared(4096);
        out = new_shared(4096);
    }
    return RUN_SCENARIO(scenarios, argv);
}
