// Faults that a sanitizer must report: inside the SDK, and in code that the HSA runtime calls back.
#include "scenario.h"

#include <hsa/hsa.h>
#include <pthread.h>
#include <rocprofiler-sdk/rocprofiler.h>
#include <stdatomic.h>

static rocprofiler_timestamp_t shared_times[2];

static void sdk_writes_to_freed_memory(void)
{
    rocprofiler_timestamp_t *volatile time = malloc(sizeof *time);
    free(time);
    rocprofiler_get_timestamp(time); // NOLINT(clang-analyzer-unix.Malloc): the fault
}

static void sdk_writes_out_of_alignment(void)
{
    rocprofiler_get_timestamp((void *)((char *)shared_times + 1));
}

static void call_back(hsa_status_t (*callback)(hsa_agent_t, void *))
{
    CHECK(!hsa_init());
    CHECK_EQUAL(hsa_iterate_agents(callback, NULL), HSA_STATUS_INFO_BREAK);
}

static hsa_status_t leak(hsa_agent_t agent, void *unused)
{
    (void)agent, (void)unused;
    static void *volatile latest;
    for (int i = 0; i < 10; i++) // so that a stray copy of one pointer does not hide the leak
        latest = malloc(1);
    return latest ? HSA_STATUS_INFO_BREAK : HSA_STATUS_ERROR;
}

static void callback_leaks(void)
{
    call_back(leak);
}

// The threads take turns by a relaxed flag, which orders nothing.
static atomic_bool has_written;

static void *write_second(void *unused)
{
    AWAIT(atomic_load_explicit(&has_written, memory_order_relaxed));
    rocprofiler_get_timestamp(shared_times);
    return unused;
}

static hsa_status_t race(hsa_agent_t agent, void *unused)
{
    (void)agent;
    pthread_t thread;
    CHECK(!pthread_create(&thread, NULL, write_second, unused));
    rocprofiler_get_timestamp(shared_times);
    atomic_store_explicit(&has_written, true, memory_order_relaxed);
    CHECK(!pthread_join(thread, NULL));
    return HSA_STATUS_INFO_BREAK;
}

static void callback_races_in_the_sdk(void)
{
    call_back(race);
}

static hsa_status_t behave(hsa_agent_t agent, void *unused)
{
    (void)agent, (void)unused;
    rocprofiler_get_timestamp(shared_times);
    return HSA_STATUS_INFO_BREAK;
}

static void callback_behaves(void)
{
    call_back(behave);
}

int main(int argc, char **argv)
{
    (void)argc;
    static const struct scenario scenarios[] = {
        SCENARIO(sdk_writes_to_freed_memory), SCENARIO(sdk_writes_out_of_alignment),
        SCENARIO(callback_leaks), SCENARIO(callback_races_in_the_sdk), SCENARIO(callback_behaves)};
    return RUN_SCENARIO(scenarios, argv);
}
