// A tool that throws from each of its functions, in a program that catches none of that. It prints
// how many records arrived, how many exceptions were caught for it, and how many still exist.
#include <rocprofiler-sdk-roctx/roctx.h>
#include <rocprofiler-sdk/ext/incidents.h>
#include <rocprofiler-sdk/ext/storage.h>
#include <rocprofiler-sdk/rocprofiler.h>

#include <atomic>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <exception>

static std::atomic<int> records, thrown, living;
static rocprofiler_context_id_t calls, others;
static rocprofiler_buffer_id_t buffer;

struct fault {
    fault()
    {
        thrown++;
        living++;
    }
    ~fault()
    {
        living--;
    }
};

template <typename Result, typename... Arguments> static Result fail(Arguments...)
{
    throw fault();
}

static int initialise(rocprofiler_client_finalize_t, void *)
{
    rocprofiler_create_context(&calls);
    for (auto kind : {ROCPROFILER_CALLBACK_TRACING_MARKER_CORE_API,
                      ROCPROFILER_CALLBACK_TRACING_MARKER_CORE_RANGE_API})
        rocprofiler_configure_callback_tracing_service(calls, kind, nullptr, 0, fail, nullptr);
    rocprofiler_start_context(calls);

    rocprofiler_create_context(&others);
    auto count = [](auto, auto, auto, size_t delivered, void *, uint64_t) {
        records += delivered;
        throw fault();
    };
    rocprofiler_create_buffer(others, 4096, 0, ROCPROFILER_BUFFER_POLICY_LOSSLESS, count, nullptr,
                              &buffer);
    rocprofiler_configure_buffer_tracing_service(others, ROCPROFILER_BUFFER_TRACING_MARKER_CORE_API,
                                                 nullptr, 0, buffer);
    rocprofiler_ext_storage_t storage = {sizeof storage, fail, fail, nullptr};
    rocprofiler_buffer_id_t stored;
    rocprofiler_ext_create_storage_buffer(others, &storage, &stored);
    rocprofiler_configure_buffer_tracing_service(
        others, ROCPROFILER_BUFFER_TRACING_MARKER_CORE_RANGE_API, nullptr, 0, stored);
    rocprofiler_configure_external_correlation_id_request_service(others, nullptr, 0, fail,
                                                                  nullptr);
    rocprofiler_at_internal_thread_create(fail, fail, ROCPROFILER_LIBRARY, nullptr);
    rocprofiler_at_intercept_table_registration(fail, ROCPROFILER_MARKER_CORE_TABLE, nullptr);
    throw fault();
}

static rocprofiler_tool_configure_result_t *configure(uint32_t, const char *, uint32_t,
                                                      rocprofiler_client_id_t *)
{
    static rocprofiler_tool_configure_result_t result = {sizeof result, initialise, fail, nullptr};
    return &result;
}

static void report()
{
    auto print = [](const rocprofiler_ext_incident_t *incident, void *) {
        if (!std::strcmp(incident->name, "TOOL_THREW"))
            std::printf("%d records, %d thrown, %d caught, %d left\n", records.load(),
                        thrown.load(), int(incident->count), living + std::uncaught_exceptions());
        return 0;
    };
    rocprofiler_ext_iterate_incidents(print, nullptr);
}

static void make_a_range()
{
    if (roctxRangePushA("range") != 0 || roctxRangePop() != 0)
        std::abort();
}

extern "C" int rocprofiler_set_api_table(const char *, uint64_t, uint64_t, void **, uint64_t);

// Its one function throws, as a runtime's does when a callback that it was given has.
static struct {
    uint64_t size = sizeof *this;
    void (*slots[ROCPROFILER_HIP_RUNTIME_API_ID_LAST])();
} hip;
static auto &synchronise = hip.slots[ROCPROFILER_HIP_RUNTIME_API_ID_hipDeviceSynchronize];

// An exception that comes out of a traced call is its caller's, and the call ends.
static void throw_through_traced_calls()
{
    static int ends;
    auto call_from_callback = [](rocprofiler_callback_tracing_record_t record, auto, void *) {
        if (record.kind == ROCPROFILER_CALLBACK_TRACING_MARKER_CONTROL_API)
            synchronise();
        ends += record.phase == ROCPROFILER_CALLBACK_PHASE_EXIT;
    };
    void *table = &hip;
    synchronise = fail;
    rocprofiler_set_api_table("hip", 0, 0, &table, 1);
    rocprofiler_context_id_t context = {};
    rocprofiler_create_context(&context);
    for (auto kind : {ROCPROFILER_CALLBACK_TRACING_MARKER_CONTROL_API,
                      ROCPROFILER_CALLBACK_TRACING_HIP_RUNTIME_API})
        rocprofiler_configure_callback_tracing_service(context, kind, nullptr, 0,
                                                       call_from_callback, nullptr);
    rocprofiler_start_context(context);
    try {
        synchronise();
        std::abort();
    } catch (const fault &) {
        thrown--; // the program's own
    }
    roctxProfilerPause(0);
    if (ends != 1 + 2)
        std::abort();
}

int main()
{
    std::atexit(report);
    rocprofiler_force_configure(fail);
    rocprofiler_force_configure(configure);
    throw_through_traced_calls();
    make_a_range();
    rocprofiler_start_context(others);
    make_a_range();
    return rocprofiler_flush_buffer(buffer) ? EXIT_FAILURE : 3;
}
