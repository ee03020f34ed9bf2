// A HIP program that checks its own trace.
#include "observer.h"

#include <hip/hip_ext.h>
#include <hip/hip_runtime.h>

#include <atomic>
#include <dlfcn.h>
#include <map>
#include <set>
#include <sys/socket.h>
#include <sys/wait.h>
#include <thread>
#include <vector>

#define HIP(call) CHECK_EQUAL(call, hipSuccess)

extern "C" __global__ void nothing()
{
}

// words[0] says that it has begun, and words[1] lets it end.
extern "C" __global__ void wait_for_host(int *words)
{
    __atomic_store_n(&words[0], 1, __ATOMIC_RELEASE);
    while (!__atomic_load_n(&words[1], __ATOMIC_ACQUIRE))
        __builtin_amdgcn_s_sleep(1);
}

static std::atomic<int> *new_flags()
{
    void *memory;
    HIP(hipHostMalloc(&memory, 64, hipHostMallocCoherent));
    return static_cast<std::atomic<int> *>(memset(memory, 0, 64));
}

static hipStream_t new_stream()
{
    hipStream_t stream;
    HIP(hipStreamCreateWithFlags(&stream, hipStreamNonBlocking));
    return stream;
}

static uint64_t own_thread_id()
{
    rocprofiler_thread_id_t id;
    SDK(rocprofiler_get_thread_id(&id));
    return id;
}

static void finish_and_flush()
{
    HIP(hipDeviceSynchronize());
    flush();
    CHECK_EQUAL(lost_events(), 0);
}

static const call_record &cause_of(uint64_t id, int operation)
{
    const call_record *call = call_with_id(id);
    CHECK(call);
    CHECK_EQUAL(call->operation, operation);
    return *call;
}

template <typename Function> static void on_threads(int count, Function function)
{
    std::vector<std::thread> threads;
    for (int i = 0; i < count; i++)
        threads.emplace_back(function, i);
    for (std::thread &thread : threads)
        thread.join();
}

// The launch's external id is the size of its workgroup, so that the two can be matched.
static void launch_labelled(hipStream_t stream, unsigned label)
{
    SDK(rocprofiler_push_external_correlation_id(seen.context, own_thread_id(), {label}));
    nothing<<<1, label, 0, stream>>>();
    SDK(rocprofiler_pop_external_correlation_id(seen.context, own_thread_id(), nullptr));
}

static void check_labelled(const dispatch_record &dispatch)
{
    const call_record &call =
        cause_of(dispatch.correlation_id.internal, ROCPROFILER_HIP_RUNTIME_API_ID_hipLaunchKernel);
    CHECK_EQUAL(call.correlation_id.external.value, dispatch.dispatch_info.workgroup_size.x);
    CHECK_EQUAL(dispatch.correlation_id.external.value, dispatch.dispatch_info.workgroup_size.x);
    CHECK_EQUAL(dispatch.thread_id, call.thread_id);
    CHECK(dispatch.start_timestamp > call.start_timestamp);
}

// HIP has four queues for all its streams, so these threads ring each other's packets in.
static void each_dispatch_belongs_to_its_own_call_when_threads_share_queues()
{
    constexpr int THREADS = 16, LAUNCHES = 300;
    observe();
    on_threads(THREADS, [](int index) {
        hipStream_t stream = new_stream();
        for (int i = 0; i < LAUNCHES; i++)
            launch_labelled(stream, 1 + index * 8 + i % 8);
    });
    finish_and_flush();
    CHECK_EQUAL(seen.dispatch_count, THREADS * LAUNCHES);
    std::set<uint64_t> calls, ids;
    for (size_t i = 0; i < seen.dispatch_count; i++) {
        check_labelled(seen.dispatches[i]);
        calls.insert(seen.dispatches[i].correlation_id.internal);
        ids.insert(seen.dispatches[i].dispatch_info.dispatch_id);
    }
    CHECK_EQUAL(calls.size(), THREADS * LAUNCHES);
    CHECK_EQUAL(ids.size(), THREADS * LAUNCHES);
}

// With the ring full, the runtime passes packets on later, from a thread of its own.
static void each_dispatch_belongs_to_its_own_call_when_the_ring_is_full()
{
    constexpr int RING = 64, LAUNCHES = 5 * RING;
    setenv("ROC_AQL_QUEUE_SIZE", std::to_string(RING).c_str(), 1);
    observe();
    hipStream_t stream = new_stream();
    std::atomic<int> *flags = new_flags(), launched{0};
    wait_for_host<<<1, 1, 0, stream>>>(reinterpret_cast<int *>(flags));
    std::thread opener([&] {
        AWAIT(launched > RING / 2);
        linger();
        flags[1] = 1;
    });
    for (; launched < LAUNCHES; launched++)
        launch_labelled(stream, 1 + launched);
    opener.join();
    finish_and_flush();
    CHECK_EQUAL(seen.dispatch_count, 1 + LAUNCHES);
    for (size_t i = 1; i < seen.dispatch_count; i++)
        check_labelled(seen.dispatches[i]);
}

// A kernel is known by its block's size, for its thread, and its grid's two sizes.
static void a_context_may_start_and_stop_while_streams_launch()
{
    constexpr int THREADS = 16, ROWS = 10, LAUNCHES = 20 * ROWS;
    enum Window {
        UNSURE,
        INSIDE,
        OUTSIDE
    };
    static Window windows[THREADS][LAUNCHES];
    static int records[THREADS][LAUNCHES];
    observe();
    std::atomic<bool> is_over{false};
    std::atomic<uint64_t> phase{0}; // in turn: started, stopping, stopped, starting
    std::thread switcher([&] {
        while (!is_over) {
            for (auto change : {rocprofiler_stop_context, rocprofiler_start_context}) {
                usleep(2000);
                phase++;
                SDK(change(seen.context));
                phase++;
            }
        }
    });
    on_threads(THREADS, [&](int thread) {
        hipStream_t stream = new_stream();
        for (int i = 0; i < LAUNCHES; i++) {
            uint64_t before = phase;
            nothing<<<dim3(1 + i % ROWS, 1 + i / ROWS), 1 + thread, 0, stream>>>();
            if (phase == before && before % 2 == 0)
                windows[thread][i] = before % 4 ? OUTSIDE : INSIDE;
            usleep(100);
        }
    });
    is_over = true;
    switcher.join();
    finish_and_flush();
    for (size_t i = 0; i < seen.dispatch_count; i++) {
        const rocprofiler_kernel_dispatch_info_t &info = seen.dispatches[i].dispatch_info;
        uint32_t block = info.workgroup_size.x;
        records[block - 1][(info.grid_size.y - 1) * ROWS + info.grid_size.x / block - 1]++;
    }
    int sure[3] = {};
    for (int thread = 0; thread < THREADS; thread++) {
        for (int i = 0; i < LAUNCHES; i++) {
            CHECK(records[thread][i] <= 1);
            CHECK(windows[thread][i] != INSIDE || records[thread][i]);
            // One from outside has a record if it was still in a full queue's backlog at a start.
            sure[windows[thread][i]]++;
        }
    }
    CHECK(sure[INSIDE] && sure[OUTSIDE] && seen.dispatch_count < THREADS * LAUNCHES);
}

static void a_flush_after_a_synchronisation_has_exactly_the_launches()
{
    observe();
    hipStream_t streams[] = {nullptr, new_stream(), new_stream()};
    for (size_t launches : {0, 1, 2, 3, 1, 7, 64, 1, 1000, 1, 0}) {
        seen.dispatch_count = 0;
        SDK(rocprofiler_start_context(seen.context));
        for (size_t i = 0; i < launches; i++)
            nothing<<<1, 1, 0, streams[(launches + i) % 3]>>>();
        finish_and_flush();
        CHECK_EQUAL(seen.dispatch_count, launches);
        SDK(rocprofiler_stop_context(seen.context));
        nothing<<<1, 1>>>();
        finish_and_flush();
        CHECK_EQUAL(seen.dispatch_count, launches);
    }
}

static void a_tool_that_comes_late_sees_later_kernels_by_name()
{
    nothing<<<1, 1>>>();
    HIP(hipDeviceSynchronize());
    observe();
    launch_labelled(nullptr, 7);
    finish_and_flush();
    CHECK_EQUAL(seen.dispatch_count, 1);
    CHECK(!strcmp(name_of(&seen.dispatches[0]), "nothing.kd"));
    check_labelled(seen.dispatches[0]);
}

static void events_around_a_traced_kernel_still_time_it()
{
    observe();
    hipEvent_t start, stop;
    HIP(hipEventCreate(&start));
    HIP(hipEventCreate(&stop));
    std::atomic<int> *flags = new_flags();
    hipExtLaunchKernelGGL(wait_for_host, 1, 1, 0, nullptr, start, stop, 0,
                          reinterpret_cast<int *>(flags));
    AWAIT(flags[0]);
    uint64_t since = boot_ns();
    linger();
    uint64_t held = boot_ns() - since;
    flags[1] = 1;
    finish_and_flush();
    float milliseconds;
    HIP(hipEventElapsedTime(&milliseconds, start, stop));
    CHECK(milliseconds * 1e6 > held * 0.99);
    CHECK_EQUAL(seen.dispatch_count, 1);
}

static void each_kernel_of_a_graph_belongs_to_the_launch_of_the_graph()
{
    constexpr int NODES = 20, REPLAYS = 30;
    observe();
    hipStream_t stream = new_stream();
    hipGraph_t graph;
    hipGraphExec_t ready;
    HIP(hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal));
    for (int i = 0; i < NODES; i++)
        nothing<<<1, 1, 0, stream>>>();
    HIP(hipStreamEndCapture(stream, &graph));
    HIP(hipGraphInstantiate(&ready, graph, nullptr, nullptr, 0));
    for (int i = 0; i < REPLAYS; i++)
        HIP(hipGraphLaunch(ready, stream));
    finish_and_flush();
    std::map<uint64_t, int> kernels_of;
    for (size_t i = 0; i < seen.dispatch_count; i++)
        kernels_of[seen.dispatches[i].correlation_id.internal]++;
    CHECK_EQUAL(kernels_of.size(), REPLAYS);
    for (auto [id, kernels] : kernels_of) {
        cause_of(id, ROCPROFILER_HIP_RUNTIME_API_ID_hipGraphLaunch);
        CHECK_EQUAL(kernels, NODES);
    }
}

static void cooperative_launches_are_traced()
{
    observe();
    for (int i = 0; i < 3; i++)
        HIP(hipLaunchCooperativeKernel(reinterpret_cast<void *>(nothing), 2, 64, nullptr, 0,
                                       nullptr));
    finish_and_flush();
    CHECK_EQUAL(seen.dispatch_count, 3);
    cause_of(seen.dispatches[2].correlation_id.internal,
             ROCPROFILER_HIP_RUNTIME_API_ID_hipLaunchCooperativeKernel);
}

// HIP splits a copy of pageable memory into pieces, as it sees fit.
static void check_copied(size_t first, int operation, rocprofiler_memory_copy_operation_t direction,
                         size_t bytes)
{
    finish_and_flush();
    for (size_t i = first; i < seen.copy_count; i++) {
        CHECK_EQUAL(seen.copies[i].operation, direction);
        cause_of(seen.copies[i].correlation_id.internal, operation);
        bytes -= seen.copies[i].bytes;
    }
    CHECK_EQUAL(bytes, 0);
}

static void copies_have_their_direction_size_and_call()
{
    constexpr size_t BYTES = 1 << 20, PITCH = 1024;
    observe();
    void *device, *pinned;
    HIP(hipMalloc(&device, BYTES));
    HIP(hipHostMalloc(&pinned, BYTES));
    std::vector<char> pageable(BYTES);
    for (void *host : {pinned, static_cast<void *>(pageable.data())}) {
        for (size_t bytes : {size_t{64}, BYTES}) {
            size_t first = seen.copy_count;
            HIP(hipMemcpy(device, host, bytes, hipMemcpyHostToDevice));
            check_copied(first, ROCPROFILER_HIP_RUNTIME_API_ID_hipMemcpy,
                         ROCPROFILER_MEMORY_COPY_HOST_TO_DEVICE, bytes);
            first = seen.copy_count;
            HIP(hipMemcpyAsync(host, device, bytes, hipMemcpyDeviceToHost, nullptr));
            check_copied(first, ROCPROFILER_HIP_RUNTIME_API_ID_hipMemcpyAsync,
                         ROCPROFILER_MEMORY_COPY_DEVICE_TO_HOST, bytes);
        }
    }
    size_t first = seen.copy_count;
    HIP(hipMemcpy2D(device, PITCH, pinned, 2 * PITCH, 512, 256, hipMemcpyHostToDevice));
    check_copied(first, ROCPROFILER_HIP_RUNTIME_API_ID_hipMemcpy2D,
                 ROCPROFILER_MEMORY_COPY_HOST_TO_DEVICE, 512 * 256);
}

// Each copy has a size of its own, which is also its external id.
static void copies_run_both_ways_on_two_streams()
{
    constexpr size_t BYTES = 1 << 20, COPIES = 16;
    observe();
    char *device, *pinned;
    HIP(hipMalloc(&device, 2 * BYTES * COPIES));
    HIP(hipHostMalloc(&pinned, 2 * BYTES * COPIES));
    hipStream_t streams[] = {new_stream(), new_stream()};
    on_threads(2, [&](int stream) {
        for (size_t i = stream; i < COPIES; i += 2) {
            char *here = pinned + 2 * BYTES * i, *there = device + 2 * BYTES * i;
            SDK(rocprofiler_push_external_correlation_id(seen.context, own_thread_id(),
                                                         {BYTES + i}));
            HIP(i & 2
                    ? hipMemcpyAsync(here, there, BYTES + i, hipMemcpyDeviceToHost, streams[stream])
                    : hipMemcpyAsync(there, here, BYTES + i, hipMemcpyHostToDevice,
                                     streams[stream]));
            SDK(rocprofiler_pop_external_correlation_id(seen.context, own_thread_id(), nullptr));
        }
    });
    finish_and_flush();
    std::set<uint64_t> sizes;
    for (size_t i = 0; i < seen.copy_count; i++) {
        const copy_record &copy = seen.copies[i];
        const call_record &call =
            cause_of(copy.correlation_id.internal, ROCPROFILER_HIP_RUNTIME_API_ID_hipMemcpyAsync);
        CHECK_EQUAL(call.correlation_id.external.value, copy.bytes);
        CHECK_EQUAL(call.thread_id, copy.thread_id);
        CHECK_EQUAL(copy.operation, copy.bytes & 2 ? ROCPROFILER_MEMORY_COPY_DEVICE_TO_HOST
                                                   : ROCPROFILER_MEMORY_COPY_HOST_TO_DEVICE);
        sizes.insert(copy.bytes);
    }
    CHECK(seen.copy_count == COPIES && sizes.size() == COPIES);
}

struct Shared {
    hipIpcMemHandle_t memory;
    hipIpcEventHandle_t event;
};

constexpr size_t SHARED_BYTES = 1 << 20;

static void export_memory(int peer)
{
    Shared shared;
    void *memory;
    hipEvent_t event;
    HIP(hipMalloc(&memory, SHARED_BYTES));
    HIP(hipIpcGetMemHandle(&shared.memory, memory));
    HIP(hipEventCreateWithFlags(&event, hipEventInterprocess | hipEventDisableTiming));
    HIP(hipIpcGetEventHandle(&shared.event, event));
    HIP(hipMemsetAsync(memory, 7, SHARED_BYTES));
    nothing<<<1, 1>>>();
    HIP(hipEventRecord(event));
    HIP(hipDeviceSynchronize()); // HIP 6.3 does not make another process wait for the event
    CHECK_EQUAL(write(peer, &shared, sizeof shared), sizeof shared);
    CHECK_EQUAL(read(peer, &shared, 1), 0);
    finish_and_flush();
    CHECK(seen.dispatch_count == 1 && seen.copy_count == 0);
    HIP(hipEventDestroy(event));
}

static void check_copy(size_t place, size_t bytes, rocprofiler_memory_copy_operation_t direction,
                       int from, int to)
{
    const copy_record &copy = seen.copies[place];
    CHECK_EQUAL(copy.bytes, bytes);
    CHECK_EQUAL(copy.operation, direction);
    CHECK_EQUAL(position_of(copy.src_agent_id), from);
    CHECK_EQUAL(position_of(copy.dst_agent_id), to);
    CHECK_EQUAL(copy.thread_id, getpid());
    cause_of(copy.correlation_id.internal, ROCPROFILER_HIP_RUNTIME_API_ID_hipMemcpyAsync);
}

static void import_memory(int peer)
{
    Shared shared;
    CHECK_EQUAL(read(peer, &shared, sizeof shared), sizeof shared);
    int gpus, version;
    HIP(hipGetDeviceCount(&gpus));
    HIP(hipSetDevice(gpus - 1));
    char *theirs, *own, *pinned;
    hipEvent_t event;
    hipStream_t stream = new_stream();
    HIP(hipMalloc(&own, SHARED_BYTES));
    HIP(hipHostMalloc(&pinned, SHARED_BYTES));
    HIP(hipRuntimeGetVersion(&version));
    bool is_hip_6 = version >= 60000000;
    // hipIpcMemLazyEnablePeerAccess is 0 in HIP 5.2's headers, and HIP 6 wants 1.
    HIP(hipIpcOpenMemHandle(reinterpret_cast<void **>(&theirs), shared.memory, is_hip_6));
    HIP(hipIpcOpenEventHandle(&event, shared.event));
    HIP(hipEventSynchronize(event));
    HIP(hipMemcpyAsync(pinned, theirs, SHARED_BYTES, hipMemcpyDeviceToHost, stream));
    HIP(hipMemcpyAsync(theirs, pinned, SHARED_BYTES - 64, hipMemcpyHostToDevice, stream));
    HIP(hipMemcpyAsync(own, theirs, SHARED_BYTES - 128, hipMemcpyDeviceToDevice, stream));
    HIP(hipMemcpyAsync(theirs, own, SHARED_BYTES - 192, hipMemcpyDeviceToDevice, stream));
    finish_and_flush();
    CHECK(pinned[0] == 7 && pinned[SHARED_BYTES - 1] == 7);
    check_copy(0, SHARED_BYTES, ROCPROFILER_MEMORY_COPY_DEVICE_TO_HOST, 0, 0);
    check_copy(1, SHARED_BYTES - 64, ROCPROFILER_MEMORY_COPY_HOST_TO_DEVICE, 0, 0);
    // HIP 5 takes the memory for its own GPU's, and copies that with kernels.
    CHECK_EQUAL(seen.copy_count, is_hip_6 ? 4 : 2);
    if (is_hip_6) {
        check_copy(2, SHARED_BYTES - 128, ROCPROFILER_MEMORY_COPY_DEVICE_TO_DEVICE, 0, gpus - 1);
        check_copy(3, SHARED_BYTES - 192, ROCPROFILER_MEMORY_COPY_DEVICE_TO_DEVICE, gpus - 1, 0);
    }
    HIP(hipIpcCloseMemHandle(theirs));
}

// The parent owns the memory, on the first GPU. The child copies, on the last.
static void copies_between_processes_name_the_gpu_that_has_the_memory()
{
    int ends[2], status;
    CHECK_EQUAL(socketpair(AF_UNIX, SOCK_STREAM, 0, ends), 0);
    pid_t child = fork();
    close(ends[!child]);
    observe();
    if (!child) {
        import_memory(ends[0]);
        exit(0);
    }
    export_memory(ends[1]);
    CHECK(waitpid(child, &status, 0) == child && status == 0);
}

static void a_host_function_may_wait_for_a_traced_copy()
{
    constexpr size_t BYTES = 1 << 20;
    observe();
    void *device, *pinned;
    HIP(hipMalloc(&device, BYTES));
    HIP(hipHostMalloc(&pinned, BYTES));
    hipStream_t blocked = new_stream(), copying = new_stream();
    std::atomic<int> *flags = new_flags();
    auto block = [](hipStream_t, hipError_t, void *data) {
        std::atomic<int> *shared = static_cast<std::atomic<int> *>(data);
        shared[0] = 1;
        AWAIT(shared[1]);
    };
    HIP(hipStreamAddCallback(blocked, block, flags, 0));
    AWAIT(flags[0]);
    HIP(hipMemcpyAsync(device, pinned, BYTES, hipMemcpyHostToDevice, copying));
    AWAIT((flush(), seen.copy_count));
    flags[1] = 1;
    finish_and_flush();
}

// Run with three GPUs.
static void records_name_the_gpu_that_did_the_work_when_one_is_hidden()
{
    setenv("ROCR_VISIBLE_DEVICES", "2,1", 1);
    observe();
    for (int device = 0; device < 2; device++) {
        void *memory, *pinned;
        HIP(hipSetDevice(device));
        HIP(hipMalloc(&memory, 1 << 20));
        HIP(hipHostMalloc(&pinned, 1 << 20));
        HIP(hipMemcpy(memory, pinned, 1 << 20, hipMemcpyHostToDevice));
        nothing<<<1, 1>>>();
        finish_and_flush();
        CHECK_EQUAL(position_of(seen.dispatches[device].dispatch_info.agent_id), 2 - device);
        CHECK_EQUAL(position_of(seen.copies[device].dst_agent_id), 2 - device);
    }
    CHECK(seen.dispatches[0].dispatch_info.kernel_id != seen.dispatches[1].dispatch_info.kernel_id);
}

static void a_child_forked_with_a_kernel_in_flight_leaves_it_to_the_parent()
{
    observe();
    std::atomic<int> *flags = new_flags();
    wait_for_host<<<1, 1>>>(reinterpret_cast<int *>(flags));
    AWAIT(flags[0]);
    pid_t child = fork();
    if (!child) {
        flush();
        _exit(seen.dispatch_count || call_with_id(1) || lost_events());
    }
    int status;
    CHECK_EQUAL(waitpid(child, &status, 0), child);
    CHECK_EQUAL(status, 0);
    flags[1] = 1;
    finish_and_flush();
    CHECK_EQUAL(seen.dispatch_count, 1);
    CHECK(call_with_id(1));
}

static void a_child_forked_before_any_use_traces_its_own_gpu()
{
    observe();
    pid_t child = fork();
    launch_labelled(nullptr, child ? 1 : 2);
    finish_and_flush();
    CHECK_EQUAL(seen.dispatch_count, 1);
    CHECK_EQUAL(seen.dispatches[0].thread_id, getpid());
    check_labelled(seen.dispatches[0]);
    if (!child)
        exit(0);
    int status;
    CHECK_EQUAL(waitpid(child, &status, 0), child);
    CHECK_EQUAL(status, 0);
}

static int open_calls, ancestors;

static void count_open(rocprofiler_callback_tracing_record_t record, rocprofiler_user_data_t *,
                       void *)
{
    open_calls += record.phase == ROCPROFILER_CALLBACK_PHASE_ENTER ? 1 : -1;
    ancestors += record.correlation_id.ancestor != 0;
}

static void an_exception_through_a_traced_call_ends_it()
{
    observe();
    HIP(hipInit(0));
    rocprofiler_tracing_operation_t iterate = ROCPROFILER_HSA_CORE_API_ID_hsa_iterate_agents;
    SDK(rocprofiler_configure_callback_tracing_service(
        seen.context, ROCPROFILER_CALLBACK_TRACING_HSA_CORE_API, &iterate, 1, count_open, nullptr));
    auto iterate_agents =
        reinterpret_cast<decltype(&hsa_iterate_agents)>(dlsym(RTLD_DEFAULT, "hsa_iterate_agents"));
    int caught = 0;
    for (int i = 0; i < 3; i++) {
        try {
            iterate_agents([](hsa_agent_t, void *) -> hsa_status_t { throw open_calls; }, nullptr);
        } catch (int open_when_thrown) {
            caught += open_when_thrown;
        }
    }
    CHECK_EQUAL(caught, 3);
    CHECK_EQUAL(open_calls, 0);
    CHECK_EQUAL(ancestors, 0);
}

int main(int, char **argv)
{
    static const scenario scenarios[] = {
        SCENARIO(each_dispatch_belongs_to_its_own_call_when_threads_share_queues),
        SCENARIO(each_dispatch_belongs_to_its_own_call_when_the_ring_is_full),
        SCENARIO(a_context_may_start_and_stop_while_streams_launch),
        SCENARIO(a_tool_that_comes_late_sees_later_kernels_by_name),
        SCENARIO(events_around_a_traced_kernel_still_time_it),
        SCENARIO(each_kernel_of_a_graph_belongs_to_the_launch_of_the_graph),
        SCENARIO(an_exception_through_a_traced_call_ends_it),
        SCENARIO(cooperative_launches_are_traced),
        SCENARIO(copies_have_their_direction_size_and_call),
        SCENARIO(a_flush_after_a_synchronisation_has_exactly_the_launches),
        SCENARIO(copies_run_both_ways_on_two_streams),
        SCENARIO(copies_between_processes_name_the_gpu_that_has_the_memory),
        SCENARIO(a_host_function_may_wait_for_a_traced_copy),
        SCENARIO(records_name_the_gpu_that_did_the_work_when_one_is_hidden),
        SCENARIO(a_child_forked_with_a_kernel_in_flight_leaves_it_to_the_parent),
        SCENARIO(a_child_forked_before_any_use_traces_its_own_gpu),
    };
    return RUN_SCENARIO(scenarios, argv);
}
