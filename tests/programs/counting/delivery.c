// How a dispatch's values reach the tool, and what a tool may get wrong.
#include "launching.h"

#include <rocprofiler-sdk/ext/storage.h>

#include <pthread.h>

typedef rocprofiler_dispatch_counting_service_record_t header_record;

enum {
    HEADER = ROCPROFILER_COUNTER_RECORD_PROFILE_COUNTING_DISPATCH_HEADER,
    MOST_BEHIND = 512,
    SMALL_BUFFER = 4096,
    TA_INSTANCES = 14 * ENGINES, // whose records alone outgrow that
    MOST_RECORDS = ENGINES + TA_INSTANCES,
};

static void add_group(const header_record *header, rocprofiler_counter_record_t *records)
{
    rocprofiler_dispatch_counting_service_data_t dispatch = {
        sizeof dispatch, header->correlation_id, header->start_timestamp, header->end_timestamp,
        header->dispatch_info};
    add_result(dispatch, records, header->num_records, records[0].user_data, NULL);
}

static size_t traced_count, retired_count;
static atomic_bool is_callback_held;

// Where retirements are traced, each kernel has an id of its own.
static void on_batch(rocprofiler_context_id_t context, rocprofiler_buffer_id_t buffer,
                     rocprofiler_record_header_t **headers, size_t count, void *data,
                     uint64_t drop_count)
{
    (void)context, (void)buffer, (void)data, (void)drop_count;
    AWAIT(!is_callback_held);
    for (size_t i = 0; i < count; i++) {
        if (headers[i]->category == ROCPROFILER_BUFFER_CATEGORY_TRACING) {
            traced_count += headers[i]->kind == ROCPROFILER_BUFFER_TRACING_KERNEL_DISPATCH;
            retired_count +=
                headers[i]->kind == ROCPROFILER_BUFFER_TRACING_CORRELATION_ID_RETIREMENT;
            CHECK(retired_count <= tally.count);
            continue;
        }
        CHECK_EQUAL(headers[i]->category, ROCPROFILER_BUFFER_CATEGORY_COUNTERS);
        CHECK_EQUAL(headers[i]->kind, HEADER);
        const header_record *header = headers[i]->payload;
        CHECK_EQUAL(header->num_records, MOST_RECORDS);
        CHECK(i + MOST_RECORDS < count);
        rocprofiler_counter_record_t records[MOST_RECORDS];
        for (size_t record = 0; record < MOST_RECORDS; record++) {
            CHECK_EQUAL(headers[++i]->kind, ROCPROFILER_COUNTER_RECORD_VALUE);
            records[record] = *(rocprofiler_counter_record_t *)headers[i]->payload;
        }
        add_group(header, records);
    }
}

static void count_into_buffer(rocprofiler_buffer_policy_t policy)
{
    prepare_tally("SQ_WAVES TA_TOTAL_WAVEFRONTS");
    SDK(rocprofiler_create_buffer(tally.context, SMALL_BUFFER, SMALL_BUFFER / 2, policy, on_batch,
                                  NULL, &tally.buffer));
    SDK(rocprofiler_configure_buffer_dispatch_counting_service(tally.context, tally.buffer,
                                                               choose_config, NULL));
}

static void launch_growing(uint32_t count)
{
    hsa_queue_t *queue = new_queue(0);
    hsa_signal_t last = {0};
    for (uint32_t i = 1; i <= count; i++)
        last = launch_waves(queue, 0, i);
    finish(last);
}

static void check_growing(uint32_t count)
{
    flush();
    CHECK_EQUAL(tally.count, count);
    for (uint32_t i = 0; i < count; i++)
        check_waves(i, i + 1);
}

static void values_follow_their_header_in_one_batch_and_precede_the_retirement(void)
{
    count_into_buffer(ROCPROFILER_BUFFER_POLICY_LOSSLESS);
    SDK(rocprofiler_configure_buffer_tracing_service(
        tally.context, ROCPROFILER_BUFFER_TRACING_KERNEL_DISPATCH, NULL, 0, tally.buffer));
    SDK(rocprofiler_configure_buffer_tracing_service(
        tally.context, ROCPROFILER_BUFFER_TRACING_CORRELATION_ID_RETIREMENT, NULL, 0,
        tally.buffer));
    SDK(rocprofiler_start_context(tally.context));
    rig_start();
    launch_growing(40);
    check_growing(40);
    CHECK(traced_count == 40 && retired_count == 40 && !incidents(NULL));
}

static void a_full_discarding_buffer_drops_whole_dispatches(void)
{
    count_into_buffer(ROCPROFILER_BUFFER_POLICY_DISCARD);
    SDK(rocprofiler_start_context(tally.context));
    rig_start();
    is_callback_held = true;
    launch_growing(10);
    AWAIT(incidents("BUFFER_FULL"));
    is_callback_held = false;
    flush();
    CHECK_EQUAL(incidents("BUFFER_FULL"), (10 - tally.count) * (1 + MOST_RECORDS));
}

static _Alignas(8) uint8_t arena[1 << 20];
static _Atomic size_t arena_used;

// Chunks that are exactly full lie end to end.
static int lend_chunk(uint64_t size, rocprofiler_ext_chunk_t *chunk, void *unused)
{
    (void)unused;
    *chunk = (rocprofiler_ext_chunk_t){.data = arena + atomic_fetch_add(&arena_used, size),
                                       .size = size};
    return 0;
}

static void keep_chunk(const rocprofiler_ext_chunk_t *chunk, uint64_t used, void *unused)
{
    (void)unused;
    CHECK_EQUAL(used, chunk->size);
}

static const void *take_entry(size_t *at, unsigned kind, size_t size)
{
    const rocprofiler_ext_entry_t *entry = (const rocprofiler_ext_entry_t *)(arena + *at);
    CHECK(entry->category == ROCPROFILER_BUFFER_CATEGORY_COUNTERS && entry->kind == kind &&
          entry->state == ROCPROFILER_EXT_ENTRY_FINISHED);
    CHECK_EQUAL(entry->length, sizeof *entry + size + sizeof(rocprofiler_ext_annex_t));
    *at += entry->length;
    return entry + 1;
}

static void a_storage_buffer_has_each_header_and_its_values_in_one_chunk(void)
{
    prepare_tally("SQ_WAVES");
    rocprofiler_ext_storage_t storage = {sizeof storage, lend_chunk, keep_chunk, NULL};
    SDK(rocprofiler_ext_create_storage_buffer(tally.context, &storage, &tally.buffer));
    SDK(rocprofiler_configure_buffer_dispatch_counting_service(tally.context, tally.buffer,
                                                               choose_config, NULL));
    SDK(rocprofiler_start_context(tally.context));
    rig_start();
    launch_growing(10);
    flush();
    for (size_t at = 0; at < arena_used;) {
        const header_record *header = take_entry(&at, HEADER, sizeof *header);
        CHECK_EQUAL(header->num_records, ENGINES);
        rocprofiler_counter_record_t records[ENGINES];
        for (size_t i = 0; i < ENGINES; i++)
            memcpy(&records[i], take_entry(&at, ROCPROFILER_COUNTER_RECORD_VALUE, sizeof *records),
                   sizeof *records);
        add_group(header, records);
    }
    check_growing(10);
}

static void hold_then_add(rocprofiler_dispatch_counting_service_data_t dispatch,
                          rocprofiler_counter_record_t *records, size_t count,
                          rocprofiler_user_data_t user_data, void *unused)
{
    AWAIT(!is_callback_held);
    add_result(dispatch, records, count, user_data, unused);
}

static void kernels_go_on_until_a_stuck_record_callback_is_512_behind(void)
{
    prepare_tally("SQ_WAVES");
    SDK(rocprofiler_configure_callback_dispatch_counting_service(tally.context, choose_config, NULL,
                                                                 hold_then_add, NULL));
    SDK(rocprofiler_start_context(tally.context));
    rig_start();
    is_callback_held = true;
    hsa_queue_t *queue = new_queue(0);
    hsa_kernel_dispatch_packet_t packet = waves_packet(0, 2);
    hsa_signal_store_relaxed(packet.completion_signal, MOST_BEHIND);
    for (int i = 0; i < MOST_BEHIND; i++)
        submit(queue, &packet);
    AWAIT(!is_pending(packet.completion_signal));
    hsa_signal_t next = launch_waves(queue, 0, 3);
    linger();
    CHECK(is_pending(next));
    is_callback_held = false;
    AWAIT(__atomic_load_n(&tally.count, __ATOMIC_ACQUIRE) == MOST_BEHIND + 1);
    for (size_t i = 0; i <= MOST_BEHIND; i++)
        check_waves(i, i < MOST_BEHIND ? 2 : 3);
}

// More than the SDK keeps packets for.
static void each_kernel_may_have_a_config_that_is_destroyed_at_once(void)
{
    start_tally("SQ_WAVES");
    rig_start();
    hsa_queue_t *queue = new_queue(0);
    hsa_signal_t last = {0};
    for (uint32_t i = 1; i <= 80; i++) {
        finish(i > 1 ? last : new_signal(0));
        tally.configs[0] = new_config(0, "SQ_WAVES");
        last = launch_waves(queue, 0, i);
        SDK(rocprofiler_destroy_counter_config(tally.configs[0]));
    }
    finish(last);
    check_growing(80);
}

static void constants_need_no_turn(void)
{
    start_tally("simd_count");
    rig_start();
    struct waiter *running = new_waiter(0);
    hsa_signal_t end = launch_waiter(new_queue(0), running, UNCOUNTED_WORKGROUP);
    AWAIT(peek(&running->started));
    launch_growing(1);
    poke(&running->flag, 1);
    finish(end);
    flush();
    CHECK(tally.count == 1 && tally.results[0].totals[0] == ENGINES * 13 * 4 && !incidents(NULL));
}

static void a_config_that_is_gone_or_another_gpus_leaves_the_kernel_uncounted(void)
{
    start_tally("SQ_WAVES");
    rig_start();
    SDK(rocprofiler_destroy_counter_config(tally.configs[0]));
    launch_growing(1);
    tally.configs[0] = tally.configs[1];
    launch_growing(1);
    flush();
    CHECK(tally.count == 0 && incidents("COUNTER_CONFIG_UNUSABLE") == 2);
}

static void choose_given(rocprofiler_dispatch_counting_service_data_t dispatch,
                         rocprofiler_counter_config_id_t *config,
                         rocprofiler_user_data_t *user_data, void *given)
{
    choose_config(dispatch, config, user_data, NULL);
    *config = *(rocprofiler_counter_config_id_t *)given;
}

static void a_contexts_services_share_a_kernel_if_they_choose_the_same_config(void)
{
    start_tally("SQ_WAVES");
    rocprofiler_counter_config_id_t given = tally.configs[0];
    SDK(rocprofiler_configure_callback_dispatch_counting_service(tally.context, choose_given,
                                                                 &given, add_result, NULL));
    rig_start();
    launch_growing(1);
    given = new_config(0, "SQ_INSTS_VALU");
    launch_growing(1);
    flush();
    CHECK(tally.count == 3 && incidents("COUNTERS_BUSY") == 1);
    for (size_t i = 0; i < 3; i++)
        check_waves(i, 1);
}

static void one_context_counts_dispatches_at_a_time(void)
{
    start_tally("SQ_WAVES");
    rocprofiler_context_id_t other = {0}, unknown = {99};
    SDK(rocprofiler_create_context(&other));
    SDK(rocprofiler_configure_callback_dispatch_counting_service(other, choose_config, NULL,
                                                                 add_result, NULL));
    REFUSED(rocprofiler_start_context(other), CONTEXT_CONFLICT);
    int is_active;
    SDK(rocprofiler_context_is_active(other, &is_active));
    CHECK(!is_active);
    SDK(rocprofiler_stop_context(tally.context));
    SDK(rocprofiler_start_context(other));
    REFUSED(rocprofiler_start_context(tally.context), CONTEXT_CONFLICT);
    rig_start();
    launch_growing(2);
    check_growing(2);

    REFUSED(rocprofiler_configure_buffer_dispatch_counting_service(unknown, tally.buffer,
                                                                   choose_config, NULL),
            CONTEXT_INVALID);
    REFUSED(rocprofiler_configure_buffer_dispatch_counting_service(
                other, (rocprofiler_buffer_id_t){99}, choose_config, NULL),
            BUFFER_NOT_FOUND);
    REFUSED(rocprofiler_configure_callback_dispatch_counting_service(other, choose_config, NULL,
                                                                     NULL, NULL),
            INVALID_ARGUMENT);
}

// More kernels than the device's ring has room for, in spurts that together outlast the five
// seconds for which an exit waits without progress.
enum {
    SPURTS = 3,
    SPURT_KERNELS = 15,
    PAUSE_US = 1900000,
};

static void check_all_at_the_end(void *unused)
{
    (void)unused;
    CHECK_EQUAL(tally.count, SPURTS * SPURT_KERNELS);
    for (uint32_t i = 0; i < SPURTS * SPURT_KERNELS; i++)
        check_waves(i, i + 1);
    puts("finalised");
}

static int start_in_initialiser(rocprofiler_client_finalize_t finalize, void *unused)
{
    (void)finalize, (void)unused;
    start_tally("SQ_WAVES");
    return 0;
}

static rocprofiler_tool_configure_result_t *configure(uint32_t version, const char *runtime_version,
                                                      uint32_t priority,
                                                      rocprofiler_client_id_t *client_id)
{
    (void)version, (void)runtime_version, (void)priority, (void)client_id;
    static rocprofiler_tool_configure_result_t result = {sizeof result, start_in_initialiser,
                                                         check_all_at_the_end, NULL};
    return &result;
}

static hsa_signal_t openings[SPURTS];

static void *open_slowly(void *unused)
{
    for (size_t spurt = 0; spurt < SPURTS; spurt++) {
        usleep(PAUSE_US);
        hsa_signal_store_screlease(openings[spurt], 0);
    }
    return unused;
}

static void kernels_queued_at_exit_are_counted_before_the_finaliser(void)
{
    rig_start();
    SDK(rocprofiler_force_configure(configure));
    hsa_queue_t *queue = new_queue(0);
    for (size_t spurt = 0; spurt < SPURTS; spurt++)
        openings[spurt] = new_signal(1);
    pthread_t opener;
    CHECK(!pthread_create(&opener, NULL, open_slowly, NULL) && !pthread_detach(opener));
    for (uint32_t i = 0; i < SPURTS * SPURT_KERNELS; i++) {
        if (i % SPURT_KERNELS == 0)
            submit(queue, &(hsa_barrier_and_packet_t){.header = HSA_PACKET_TYPE_BARRIER_AND,
                                                      .dep_signal = {openings[i / SPURT_KERNELS]}});
        launch_waves(queue, 0, i + 1);
    }
}

int main(int argc, char **argv)
{
    (void)argc;
    static const struct scenario scenarios[] = {
        SCENARIO(values_follow_their_header_in_one_batch_and_precede_the_retirement),
        SCENARIO(a_full_discarding_buffer_drops_whole_dispatches),
        SCENARIO(a_storage_buffer_has_each_header_and_its_values_in_one_chunk),
        SCENARIO(kernels_go_on_until_a_stuck_record_callback_is_512_behind),
        SCENARIO(each_kernel_may_have_a_config_that_is_destroyed_at_once),
        SCENARIO(constants_need_no_turn),
        SCENARIO(a_config_that_is_gone_or_another_gpus_leaves_the_kernel_uncounted),
        SCENARIO(a_contexts_services_share_a_kernel_if_they_choose_the_same_config),
        SCENARIO(one_context_counts_dispatches_at_a_time),
        SCENARIO(kernels_queued_at_exit_are_counted_before_the_finaliser),
    };
    return RUN_SCENARIO(scenarios, argv);
}
