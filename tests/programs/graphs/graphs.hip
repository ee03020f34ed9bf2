// A HIP program that traces its own graphs, and numbers their nodes as tools do: by counting the
// requests for external ids inside each launch. A kernel is known by its label, its block's size.
#include "observer.h"

#include <hip/hip_runtime.h>

#include <algorithm>
#include <atomic>
#include <map>
#include <thread>
#include <utility>
#include <vector>

#define HIP(call) CHECK_EQUAL(call, hipSuccess)
#define GRAPH(operation) ROCPROFILER_HIP_GRAPH_OPERATION_EXEC_##operation
#define PHASE(phase) ROCPROFILER_CALLBACK_PHASE_##phase

using labels = std::vector<uint32_t>;
using launch_record = rocprofiler_buffer_tracing_hip_graph_record_t;
using callback_record = rocprofiler_callback_tracing_record_t;

static_assert(ROCPROFILER_CALLBACK_TRACING_HIP_GRAPH == 22);
static_assert(ROCPROFILER_BUFFER_TRACING_HIP_GRAPH == 33);
static_assert(ROCPROFILER_HIP_GRAPH_OPERATION_HIP_GRAPH_LAUNCH == 3 && GRAPH(LAUNCH) == 3);
static_assert(sizeof(launch_record) == 96 && offsetof(launch_record, graph_exec_id) == 80);

__global__ void node()
{
}

struct graph_event {
    int operation, phase;
    uint64_t graph, correlation;
    const void *handle;
};

static graph_event events[256];
static std::atomic<size_t> event_count;
static launch_record launches[64];
static size_t launch_count;
static rocprofiler_buffer_id_t launch_buffer;

static thread_local struct {
    uint64_t correlation, nodes;
} present;

// External ids: the launch's correlation id, above the node's place in it.
constexpr int PLACE_BITS = 32;

static void on_graph(callback_record record, rocprofiler_user_data_t *, void *)
{
    auto *data = static_cast<rocprofiler_callback_tracing_hip_graph_data_t *>(record.payload);
    CHECK_EQUAL(record.thread_id, gettid());
    events[event_count++] = {record.operation, record.phase, data->graph_exec_id.handle,
                             record.correlation_id.internal, data->graph_exec_value.ptr};
    if (record.operation == GRAPH(LAUNCH))
        present = {record.phase == PHASE(ENTER) ? record.correlation_id.internal : 0, 0};
}

static int number_node(rocprofiler_thread_id_t thread, rocprofiler_context_id_t,
                       rocprofiler_external_correlation_id_request_kind_t,
                       rocprofiler_tracing_operation_t, uint64_t, rocprofiler_user_data_t *id,
                       void *)
{
    if (present.correlation) {
        CHECK_EQUAL(thread, gettid());
        id->value = present.correlation << PLACE_BITS | present.nodes++;
    }
    return 0;
}

static void keep_launches(rocprofiler_context_id_t, rocprofiler_buffer_id_t,
                          rocprofiler_record_header_t **headers, size_t count, void *, uint64_t)
{
    for (size_t i = 0; i < count; i++) {
        CHECK_EQUAL(headers[i]->kind, ROCPROFILER_BUFFER_TRACING_HIP_GRAPH);
        launches[launch_count++] = *static_cast<launch_record *>(headers[i]->payload);
    }
}

static void record_launches()
{
    rocprofiler_context_id_t context = {};
    SDK(rocprofiler_create_context(&context));
    SDK(rocprofiler_create_buffer(context, 1 << 16, 1 << 16, ROCPROFILER_BUFFER_POLICY_LOSSLESS,
                                  keep_launches, nullptr, &launch_buffer));
    SDK(rocprofiler_configure_buffer_tracing_service(context, ROCPROFILER_BUFFER_TRACING_HIP_GRAPH,
                                                     nullptr, 0, launch_buffer));
    SDK(rocprofiler_start_context(context));
}

static void observe_graphs()
{
    const rocprofiler_external_correlation_id_request_kind_t kinds[] = {
        ROCPROFILER_EXTERNAL_CORRELATION_REQUEST_KERNEL_DISPATCH,
        ROCPROFILER_EXTERNAL_CORRELATION_REQUEST_MEMORY_COPY};
    observe();
    record_launches();
    SDK(rocprofiler_configure_callback_tracing_service(
        seen.context, ROCPROFILER_CALLBACK_TRACING_HIP_GRAPH, nullptr, 0, on_graph, nullptr));
    SDK(rocprofiler_configure_external_correlation_id_request_service(seen.context, kinds, 2,
                                                                      number_node, nullptr));
}

static void finish()
{
    HIP(hipDeviceSynchronize());
    flush();
    SDK(rocprofiler_flush_buffer(launch_buffer));
    CHECK_EQUAL(lost_events(), 0);
}

// The labels of a launch's kernels, by the places that the tool gave them.
static labels nodes_of(const launch_record &launch)
{
    uint64_t id = launch.correlation_id.internal;
    labels found(launch.kernel_dispatch_count);
    for (size_t i = 0; i < seen.dispatch_count; i++) {
        const dispatch_record &kernel = seen.dispatches[i];
        uint64_t external = kernel.correlation_id.external.value;
        CHECK_EQUAL(external >> PLACE_BITS == id, kernel.correlation_id.internal == id);
        if (kernel.correlation_id.internal != id)
            continue;
        CHECK_EQUAL(kernel.thread_id, launch.thread_id);
        CHECK_EQUAL(kernel.dispatch_info.agent_id.handle, launch.agent_id.handle);
        CHECK_EQUAL(found.at(uint32_t(external)), 0);
        found[uint32_t(external)] = kernel.dispatch_info.workgroup_size.x;
    }
    return found;
}

static hipKernelNodeParams kernel_with(uint32_t label)
{
    static void *no_arguments[1];
    hipKernelNodeParams params = {};
    params.func = reinterpret_cast<void *>(node);
    params.gridDim = dim3(1);
    params.blockDim = dim3(label);
    params.kernelParams = no_arguments;
    return params;
}

static hipGraphNode_t add(hipGraph_t graph, uint32_t label, std::vector<hipGraphNode_t> after = {})
{
    hipGraphNode_t added;
    hipKernelNodeParams params = kernel_with(label);
    HIP(hipGraphAddKernelNode(&added, graph, after.empty() ? nullptr : after.data(), after.size(),
                              &params));
    return added;
}

static hipGraph_t chain(const labels &kernels)
{
    hipGraph_t graph;
    HIP(hipGraphCreate(&graph, 0));
    std::vector<hipGraphNode_t> last;
    for (uint32_t label : kernels)
        last = {add(graph, label, last)};
    return graph;
}

static hipGraphExec_t instantiate(hipGraph_t graph)
{
    hipGraphExec_t executable;
    HIP(hipGraphInstantiate(&executable, graph, nullptr, nullptr, 0));
    return executable;
}

static hipStream_t new_stream()
{
    hipStream_t stream;
    HIP(hipStreamCreateWithFlags(&stream, hipStreamNonBlocking));
    return stream;
}

static void check_event(size_t place, int operation, int phase, uint64_t graph, const void *handle,
                        int call)
{
    const graph_event &event = events[place];
    CHECK(event.operation == operation && event.phase == phase);
    CHECK(event.graph == graph && event.handle == handle);
    CHECK_EQUAL(call_with_id(event.correlation)->operation, call);
}

#define CHECK_EVENT(place, operation, phase, graph, handle, call)     \
    check_event(place, GRAPH(operation), PHASE(phase), graph, handle, \
                ROCPROFILER_HIP_RUNTIME_API_ID_##call)

static void a_graphs_life_is_reported_inside_its_calls()
{
    observe_graphs();
    hipGraph_t graph = chain({3, 1, 2});
    hipGraphExec_t first = instantiate(graph), second;
    hipStream_t stream = new_stream();
    for (int i = 0; i < 2; i++)
        HIP(hipGraphLaunch(first, stream));
    HIP(hipStreamSynchronize(stream));
    HIP(hipGraphExecDestroy(first));
    HIP(hipGraphInstantiateWithFlags(&second, graph, 0));
    finish();

    CHECK_EQUAL(event_count, 7);
    CHECK_EVENT(0, CREATE, NONE, 1, first, hipGraphInstantiate);
    CHECK_EVENT(5, DESTROY, NONE, 1, first, hipGraphExecDestroy);
    CHECK_EVENT(6, CREATE, NONE, 2, second, hipGraphInstantiateWithFlags);
    CHECK_EQUAL(launch_count, 2);
    CHECK_EQUAL(seen.dispatch_count, 2 * 3);
    for (int i = 0; i < 2; i++) {
        CHECK_EVENT(1 + 2 * i, LAUNCH, ENTER, 1, first, hipGraphLaunch);
        CHECK_EVENT(2 + 2 * i, LAUNCH, EXIT, 1, first, hipGraphLaunch);
        const launch_record &launch = launches[i];
        const call_record *call = call_with_id(launch.correlation_id.internal);
        CHECK_EQUAL(launch.correlation_id.internal, events[1 + 2 * i].correlation);
        CHECK(launch.size == sizeof launch && launch.operation == GRAPH(LAUNCH));
        CHECK(launch.graph_exec_id.handle == 1 && launch.thread_id == call->thread_id);
        CHECK(call->start_timestamp <= launch.start_timestamp &&
              launch.start_timestamp < launch.end_timestamp &&
              launch.end_timestamp <= call->end_timestamp);
        CHECK(nodes_of(launch) == labels({3, 1, 2}));
    }
}

static void a_failed_launch_has_callbacks_and_no_record()
{
    observe_graphs();
    CHECK(hipGraphLaunch(nullptr, nullptr) != hipSuccess);
    finish();
    CHECK_EQUAL(event_count, 2);
    CHECK_EVENT(0, LAUNCH, ENTER, 0, nullptr, hipGraphLaunch);
    CHECK_EVENT(1, LAUNCH, EXIT, 0, nullptr, hipGraphLaunch);
    CHECK_EQUAL(launch_count, 0);
}

static void captured_kernels_are_dispatched_only_by_the_launch()
{
    observe_graphs();
    hipStream_t stream = new_stream();
    hipGraph_t graph;
    HIP(hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal));
    for (uint32_t label : {5, 4, 6})
        node<<<1, label, 0, stream>>>();
    HIP(hipStreamEndCapture(stream, &graph));
    hipGraphExec_t executable = instantiate(graph);
    finish();
    CHECK_EQUAL(seen.dispatch_count, 0);

    HIP(hipGraphLaunch(executable, stream));
    finish();
    CHECK(launch_count == 1 && nodes_of(launches[0]) == labels({5, 4, 6}));
}

static void branches_are_numbered_alike_in_every_launch()
{
    observe_graphs();
    hipGraph_t graph = chain({});
    hipGraphNode_t root = add(graph, 1);
    add(graph, 5, {add(graph, 2, {root}), add(graph, 3, {root}), add(graph, 4, {root})});
    hipGraphExec_t executable = instantiate(graph);
    hipStream_t stream = new_stream();
    for (int i = 0; i < 2; i++) {
        HIP(hipGraphLaunch(executable, stream));
        finish();
    }
    labels order = nodes_of(launches[0]);
    CHECK(launch_count == 2 && nodes_of(launches[1]) == order && order.size() == 5);
    std::sort(order.begin() + 1, order.end() - 1); // HIP chooses the order of the branches
    CHECK(order == labels({1, 2, 3, 4, 5}));
}

static void a_child_graphs_kernels_are_its_parents_nodes()
{
    observe_graphs();
    hipGraph_t graph = chain({});
    hipGraphNode_t first = add(graph, 1), child;
    HIP(hipGraphAddChildGraphNode(&child, graph, &first, 1, chain({7, 8})));
    add(graph, 2, {child});
    HIP(hipGraphLaunch(instantiate(graph), new_stream()));
    finish();
    CHECK(launch_count == 1 && nodes_of(launches[0]) == labels({1, 7, 8, 2}));
}

static void an_updated_graph_keeps_its_id_and_places()
{
    observe_graphs();
    hipGraph_t graph = chain({});
    hipGraphNode_t second = add(graph, 2, {add(graph, 1)}), refused;
    hipGraphExec_t executable = instantiate(graph);
    hipStream_t stream = new_stream();
    hipKernelNodeParams params = kernel_with(9);
    HIP(hipGraphExecKernelNodeSetParams(executable, second, &params));
    HIP(hipGraphLaunch(executable, stream));
    finish();
    hipGraphExecUpdateResult result;
    HIP(hipGraphExecUpdate(executable, chain({3, 4}), &refused, &result));
    HIP(hipGraphLaunch(executable, stream));
    finish();
    CHECK(launch_count == 2 && launches[1].graph_exec_id.handle == 1);
    CHECK(nodes_of(launches[0]) == labels({1, 9}));
    CHECK(nodes_of(launches[1]) == labels({3, 4}));
}

static void a_copy_takes_its_place_among_the_kernels()
{
    const size_t bytes = 1 << 20; // HIP gives small copies to a kernel
    void *host, *device;
    HIP(hipHostMalloc(&host, bytes));
    HIP(hipMalloc(&device, bytes));
    observe_graphs();
    hipGraph_t graph = chain({});
    hipGraphNode_t first = add(graph, 1), copy;
    HIP(hipGraphAddMemcpyNode1D(&copy, graph, &first, 1, device, host, bytes,
                                hipMemcpyHostToDevice));
    add(graph, 2, {copy});
    HIP(hipGraphLaunch(instantiate(graph), new_stream()));
    finish();

    uint64_t id = launches[0].correlation_id.internal;
    CHECK(launches[0].kernel_dispatch_count == 2 && seen.dispatch_count == 2);
    CHECK(seen.copy_count == 1 && seen.copies[0].bytes == bytes);
    CHECK_EQUAL(seen.copies[0].correlation_id.internal, id);
    CHECK_EQUAL(seen.dispatches[0].correlation_id.external.value, id << PLACE_BITS);
    CHECK_EQUAL(seen.copies[0].correlation_id.external.value, id << PLACE_BITS | 1);
    CHECK_EQUAL(seen.dispatches[1].correlation_id.external.value, id << PLACE_BITS | 2);
}

static labels many_labels(size_t count, uint32_t first)
{
    labels made(count);
    for (size_t i = 0; i < count; i++)
        made[i] = 1 + (first + i) % 61;
    return made;
}

static void a_graph_that_overflows_a_small_queue_is_numbered_whole()
{
    observe_graphs();
    labels kernels = many_labels(2000, 0);
    HIP(hipGraphLaunch(instantiate(chain(kernels)), new_stream()));
    finish();
    CHECK(launch_count == 1 && nodes_of(launches[0]) == kernels);
}

constexpr uint64_t MANY_NODES = 2000;
static std::map<uint64_t, uint64_t> kernels_by_launch;

// A chain runs in order, so a kernel's place is the number of its launch's that have come before.
static void check_places(rocprofiler_context_id_t, rocprofiler_buffer_id_t,
                         rocprofiler_record_header_t **headers, size_t count, void *,
                         uint64_t drops)
{
    CHECK_EQUAL(drops, 0);
    for (size_t i = 0; i < count; i++) {
        auto id = static_cast<dispatch_record *>(headers[i]->payload)->correlation_id;
        CHECK_EQUAL(id.external.value,
                    id.internal << PLACE_BITS | kernels_by_launch[id.internal]++);
    }
}

static void identical_nodes_of_a_large_graph_keep_their_places_in_every_replay()
{
    const size_t replays = getenv("REPLAYS") ? strtoul(getenv("REPLAYS"), nullptr, 10) : 2;
    const auto kernels = ROCPROFILER_EXTERNAL_CORRELATION_REQUEST_KERNEL_DISPATCH;
    rocprofiler_context_id_t context = {};
    rocprofiler_buffer_id_t buffer;
    SDK(rocprofiler_create_context(&context));
    SDK(rocprofiler_create_buffer(context, 1 << 20, 1 << 19, ROCPROFILER_BUFFER_POLICY_LOSSLESS,
                                  check_places, nullptr, &buffer));
    SDK(rocprofiler_configure_buffer_tracing_service(
        context, ROCPROFILER_BUFFER_TRACING_KERNEL_DISPATCH, nullptr, 0, buffer));
    SDK(rocprofiler_configure_callback_tracing_service(
        context, ROCPROFILER_CALLBACK_TRACING_HIP_GRAPH, nullptr, 0, on_graph, nullptr));
    SDK(rocprofiler_configure_external_correlation_id_request_service(context, &kernels, 1,
                                                                      number_node, nullptr));
    hipGraphExec_t executable = instantiate(chain(labels(MANY_NODES, 1)));
    hipStream_t stream = new_stream();
    HIP(hipGraphLaunch(executable, stream)); // HIP may run kernels of its own the first time
    HIP(hipDeviceSynchronize());
    SDK(rocprofiler_start_context(context));
    std::vector<uint64_t> calls;
    for (size_t i = 0; i < replays; i++) {
        event_count = 0;
        HIP(hipGraphLaunch(executable, stream));
        calls.push_back(events[event_count - 1].correlation);
    }
    HIP(hipDeviceSynchronize());
    SDK(rocprofiler_flush_buffer(buffer));
    CHECK_EQUAL(kernels_by_launch.size(), replays);
    for (uint64_t call : calls)
        CHECK_EQUAL(kernels_by_launch[call], MANY_NODES);
    CHECK_EQUAL(lost_events(), 0);
}

static void threads_that_share_a_small_queue_number_only_their_own_nodes()
{
    constexpr int graph_count = 3, rounds = 5, nodes = 40, strangers = 200;
    observe_graphs();
    hipGraphExec_t executables[graph_count];
    hipStream_t streams[graph_count], other = new_stream();
    for (int i = 0; i < graph_count; i++) {
        executables[i] = instantiate(chain(many_labels(nodes, i + 1)));
        streams[i] = new_stream();
    }
    std::thread threads[graph_count];
    for (int i = 0; i < graph_count; i++)
        threads[i] = std::thread([&, i] {
            for (int round = 0; round < rounds; round++)
                HIP(hipGraphLaunch(executables[i], streams[i]));
        });
    for (int i = 0; i < strangers; i++)
        node<<<1, 64, 0, other>>>();
    for (std::thread &thread : threads)
        thread.join();
    finish();

    CHECK_EQUAL(launch_count, graph_count * rounds);
    CHECK_EQUAL(seen.dispatch_count, graph_count * rounds * nodes + strangers);
    for (size_t i = 0; i < launch_count; i++)
        CHECK(nodes_of(launches[i]) == many_labels(nodes, launches[i].graph_exec_id.handle));
}

static void a_late_tool_is_told_of_a_graph_before_its_first_launch()
{
    instantiate(chain({1}));
    hipGraphExec_t executable = instantiate(chain({2, 3}));
    hipStream_t stream = new_stream();
    HIP(hipGraphLaunch(executable, stream));
    HIP(hipStreamSynchronize(stream));
    observe_graphs();
    for (int i = 0; i < 2; i++)
        HIP(hipGraphLaunch(executable, stream));
    finish();
    CHECK_EQUAL(event_count, 1 + 2 * 2);
    CHECK_EVENT(0, CREATE, NONE, 2, executable, hipGraphLaunch);
    CHECK(launch_count == 2 && nodes_of(launches[0]) == labels({2, 3}));
}

static void launches_have_ids_and_counts_when_nothing_else_is_traced()
{
    record_launches();
    hipGraphExec_t executable = instantiate(chain({1, 2, 3}));
    hipStream_t stream = new_stream();
    for (int i = 0; i < 2; i++)
        HIP(hipGraphLaunch(executable, stream));
    HIP(hipStreamSynchronize(stream));
    SDK(rocprofiler_flush_buffer(launch_buffer));
    CHECK_EQUAL(launch_count, 2);
    for (int i = 0; i < 2; i++) {
        CHECK_EQUAL(launches[i].correlation_id.internal, i + 1);
        CHECK_EQUAL(launches[i].kernel_dispatch_count, 3);
        CHECK_EQUAL(position_of(launches[i].agent_id), 0);
    }
}

// As they are enqueued, kernel 2 starts the observer, 4 stops it, and 5 stops this context too.
static void switch_contexts(callback_record record, rocprofiler_user_data_t *user_data, void *steps)
{
    auto *data = static_cast<rocprofiler_callback_tracing_kernel_dispatch_data_t *>(record.payload);
    uint32_t label = data->dispatch_info.workgroup_size.x;
    static_cast<std::atomic<uint32_t> *>(steps)[record.phase] |= 1 << label;
    if (record.phase != PHASE(ENTER)) {
        CHECK_EQUAL(user_data->value, 100 + label);
        return;
    }
    user_data->value = 100 + label;
    if (label == 2)
        SDK(rocprofiler_start_context(seen.context));
    if (label >= 4)
        SDK(rocprofiler_stop_context(label == 4 ? seen.context : record.context_id));
}

static void check_switching(void (*launch_six_kernels)())
{
    static std::atomic<uint32_t> steps[PHASE(LAST)]; // a bit for each label
    SDK(rocprofiler_stop_context(seen.context));
    rocprofiler_context_id_t context = {};
    SDK(rocprofiler_create_context(&context));
    SDK(rocprofiler_configure_callback_tracing_service(
        context, ROCPROFILER_CALLBACK_TRACING_KERNEL_DISPATCH, nullptr, 0, switch_contexts, steps));
    SDK(rocprofiler_start_context(context));
    launch_six_kernels();
    HIP(hipDeviceSynchronize());
    AWAIT(steps[PHASE(NONE)] >> 4);
    linger();
    flush();

    CHECK(steps[PHASE(ENTER)] == 0b111110 && steps[PHASE(EXIT)] == 0b111110);
    CHECK_EQUAL(steps[PHASE(NONE)], 0b11110);
    CHECK_EQUAL(seen.dispatch_count, 2);
    CHECK_EQUAL(seen.dispatches[0].dispatch_info.workgroup_size.x, 2);
    CHECK_EQUAL(seen.dispatches[1].dispatch_info.workgroup_size.x, 3);
}

static void an_enqueue_callback_chooses_the_contexts_of_its_kernel()
{
    observe();
    check_switching([] {
        for (uint32_t label = 1; label <= 6; label++)
            node<<<1, label>>>();
    });
}

static void an_enqueue_callback_chooses_the_contexts_of_its_node()
{
    observe_graphs();
    check_switching([] {
        HIP(hipGraphLaunch(instantiate(chain({1, 2, 3, 4, 5, 6})), new_stream()));
    });
}

static void a_callback_that_launches_into_the_same_small_queue_loses_nothing()
{
    static hipStream_t other = new_stream();
    static bool has_launched;
    node<<<1, 1, 0, other>>>();
    HIP(hipStreamSynchronize(other));
    observe_graphs();
    SDK(rocprofiler_configure_callback_tracing_service(
        seen.context, ROCPROFILER_CALLBACK_TRACING_KERNEL_DISPATCH, nullptr, 0,
        [](callback_record, rocprofiler_user_data_t *, void *) {
            if (!std::exchange(has_launched, true))
                node<<<1, 9, 0, other>>>();
        },
        nullptr));
    HIP(hipGraphLaunch(instantiate(chain({1, 2})), new_stream()));
    finish();
    labels order;
    for (size_t i = 0; i < seen.dispatch_count; i++)
        order.push_back(seen.dispatches[i].dispatch_info.workgroup_size.x);
    std::sort(order.begin(), order.end());
    CHECK(order == labels({1, 2, 9}));
}

static const scenario scenarios[] = {
    SCENARIO(a_graphs_life_is_reported_inside_its_calls),
    SCENARIO(a_failed_launch_has_callbacks_and_no_record),
    SCENARIO(captured_kernels_are_dispatched_only_by_the_launch),
    SCENARIO(branches_are_numbered_alike_in_every_launch),
    SCENARIO(a_child_graphs_kernels_are_its_parents_nodes),
    SCENARIO(an_updated_graph_keeps_its_id_and_places),
    SCENARIO(a_copy_takes_its_place_among_the_kernels),
    SCENARIO(a_graph_that_overflows_a_small_queue_is_numbered_whole),
    SCENARIO(identical_nodes_of_a_large_graph_keep_their_places_in_every_replay),
    SCENARIO(threads_that_share_a_small_queue_number_only_their_own_nodes),
    SCENARIO(a_late_tool_is_told_of_a_graph_before_its_first_launch),
    SCENARIO(launches_have_ids_and_counts_when_nothing_else_is_traced),
    SCENARIO(an_enqueue_callback_chooses_the_contexts_of_its_kernel),
    SCENARIO(an_enqueue_callback_chooses_the_contexts_of_its_node),
    SCENARIO(a_callback_that_launches_into_the_same_small_queue_loses_nothing),
};

int main(int, char **argv)
{
    return RUN_SCENARIO(scenarios, argv);
}
