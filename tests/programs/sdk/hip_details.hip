// A HIP program that checks what a tool is told about its arguments, streams and host functions.
#include "observer.h"

#include <hip/hip_runtime.h>

#include <cerrno>
#include <map>
#include <string>
#include <sys/mman.h>
#include <thread>
#include <vector>

#define HIP(call) CHECK_EQUAL(call, hipSuccess)
#define CHECK_TEXT(actual, expected) check_text(actual, expected, __LINE__)

using extended_record = rocprofiler_buffer_tracing_hip_api_ext_record_t;
using host_symbol = rocprofiler_callback_tracing_code_object_host_kernel_symbol_register_data_t;

__global__ void first_kernel(int)
{
}

extern "C" __global__ void second_kernel()
{
}

static void check_text(const std::string &actual, const std::string &expected, int line)
{
    if (actual != expected)
        check_failed(__FILE__, line, (actual + " is not " + expected).c_str(), 0, 0);
}

static std::string hex(const void *pointer)
{
    char text[32];
    snprintf(text, sizeof text, "%p", pointer);
    return text;
}

static rocprofiler_context_id_t watch(rocprofiler_callback_tracing_kind_t kind,
                                      rocprofiler_callback_tracing_cb_t callback,
                                      std::vector<rocprofiler_tracing_operation_t> wanted = {})
{
    rocprofiler_context_id_t context = {};
    SDK(rocprofiler_create_context(&context));
    SDK(rocprofiler_configure_callback_tracing_service(context, kind, wanted.data(), wanted.size(),
                                                       callback, nullptr));
    SDK(rocprofiler_start_context(context));
    return context;
}

// The arguments of the last call, by name, as "value" or "value*followed/indirection".
static std::map<std::string, std::string> printed;
static int pointers_to_follow;

static void print_at_exit(rocprofiler_callback_tracing_record_t record, rocprofiler_user_data_t *,
                          void *)
{
    auto keep = [](auto, auto, uint32_t, const void *, int32_t indirection, const char *,
                   const char *name, const char *value, int32_t followed, void *) {
        printed[name] = value;
        if (followed)
            printed[name] += "*" + std::to_string(followed) + "/" + std::to_string(indirection);
        return 0;
    };
    printed.clear();
    errno = EDOM;
    SDK(rocprofiler_iterate_callback_tracing_kind_operation_args(record, keep, pointers_to_follow,
                                                                 nullptr));
    CHECK_EQUAL(errno, EDOM);
}

static void values_are_shown_by_name_and_pointers_followed_as_far_as_asked()
{
    watch(ROCPROFILER_CALLBACK_TRACING_HIP_RUNTIME_API, print_at_exit);
    int count, source = 0, target;
    HIP(hipGetDeviceCount(&count));
    CHECK_TEXT(printed["count"], hex(&count));

    pointers_to_follow = 1;
    HIP(hipGetDeviceCount(&count));
    CHECK_TEXT(printed["count"], "1*1/1");
    HIP(hipMemcpy(&target, &source, sizeof source, hipMemcpyHostToHost));
    CHECK_TEXT(printed["kind"], "hipMemcpyHostToHost");
    CHECK_TEXT(printed["src"], hex(&source));
    (void)hipDeviceGetAttribute(nullptr, static_cast<hipDeviceAttribute_t>(9000), -7);
    CHECK_TEXT(printed["pi"] + printed["attr"] + printed["deviceId"], "(null)9000-7");

    hipPitchedPtr pitched;
    HIP(hipMalloc3D(&pitched, make_hipExtent(256, 3, 2)));
    CHECK_TEXT(printed["extent"], "{width=256, height=3, depth=2}");
    CHECK_TEXT(printed["pitchedDevPtr"], "{ptr=" + hex(pitched.ptr) +
                                             ", pitch=" + std::to_string(pitched.pitch) +
                                             ", xsize=256, ysize=3}*1/1");
    hipStream_t stream;
    pointers_to_follow = 9;
    HIP(hipStreamCreate(&stream));
    CHECK_TEXT(printed["stream"], hex(stream) + "*1/2");
}

static void a_pointer_that_cannot_be_read_is_shown_as_its_address()
{
    watch(ROCPROFILER_CALLBACK_TRACING_HIP_RUNTIME_API, print_at_exit);
    pointers_to_follow = 1;
    void *closed = mmap(nullptr, 4096, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    CHECK(hipDeviceTotalMem(static_cast<size_t *>(closed), 99) != hipSuccess);
    CHECK_TEXT(printed["bytes"], hex(closed));
}

static std::vector<extended_record> extended;
static std::vector<call_record> plain;

static void keep_records(rocprofiler_context_id_t, rocprofiler_buffer_id_t,
                         rocprofiler_record_header_t **headers, size_t count, void *, uint64_t)
{
    for (size_t i = 0; i < count; i++) {
        if (headers[i]->kind == ROCPROFILER_BUFFER_TRACING_HIP_RUNTIME_API)
            plain.push_back(*static_cast<call_record *>(headers[i]->payload));
        else
            extended.push_back(*static_cast<extended_record *>(headers[i]->payload));
    }
}

static std::string arguments_of(extended_record record)
{
    auto append = [](auto, auto, uint32_t, const void *, int32_t, const char *type,
                     const char *name, const char *value, void *text) {
        *static_cast<std::string *>(text) += std::string(type) + " " + name + "=" + value + ";";
        return 0;
    };
    rocprofiler_record_header_t header = {};
    header.category = ROCPROFILER_BUFFER_CATEGORY_TRACING;
    header.kind = record.kind;
    header.payload = &record;
    std::string text;
    SDK(rocprofiler_iterate_buffer_tracing_record_args(header, append, &text));
    header.kind = ROCPROFILER_BUFFER_TRACING_HIP_RUNTIME_API;
    CHECK_EQUAL(rocprofiler_iterate_buffer_tracing_record_args(header, append, &text),
                ROCPROFILER_STATUS_ERROR_NOT_IMPLEMENTED);
    return text;
}

static void extended_records_keep_arguments_texts_and_results()
{
    rocprofiler_context_id_t context = {};
    rocprofiler_buffer_id_t buffer;
    SDK(rocprofiler_create_context(&context));
    SDK(rocprofiler_create_buffer(context, 1 << 16, 1 << 16, ROCPROFILER_BUFFER_POLICY_LOSSLESS,
                                  keep_records, nullptr, &buffer));
    rocprofiler_tracing_operation_t push =
        ROCPROFILER_HIP_COMPILER_API_ID___hipPushCallConfiguration;
    for (auto kind : {ROCPROFILER_BUFFER_TRACING_HIP_RUNTIME_API,
                      ROCPROFILER_BUFFER_TRACING_HIP_RUNTIME_API_EXT})
        SDK(rocprofiler_configure_buffer_tracing_service(context, kind, nullptr, 0, buffer));
    SDK(rocprofiler_configure_buffer_tracing_service(
        context, ROCPROFILER_BUFFER_TRACING_HIP_COMPILER_API_EXT, &push, 1, buffer));
    SDK(rocprofiler_start_context(context));
    SDK(rocprofiler_push_external_correlation_id(context, gettid(), {77}));

    int device;
    char address[] = "ffff:ff:1f.0";
    hipError_t refusal = hipDeviceGetByPCIBusId(&device, address);
    CHECK(refusal != hipSuccess);
    strcpy(address, "changed");
    first_kernel<<<dim3(2, 3, 4), 5, 6>>>(0);
    SDK(rocprofiler_stop_context(context));
    SDK(rocprofiler_flush_buffer(buffer));

    CHECK_EQUAL(extended.size(), 3);
    CHECK_TEXT(arguments_of(extended[0]),
               "int* device=" + hex(&device) + ";const char* pciBusId=ffff:ff:1f.0;");
    CHECK_EQUAL(extended[0].retval.hipError_t_retval, refusal);
    CHECK_EQUAL(extended[1].kind, ROCPROFILER_BUFFER_TRACING_HIP_COMPILER_API_EXT);
    CHECK_TEXT(arguments_of(extended[1]),
               "rocprofiler_dim3_t gridDim={x=2, y=3, z=4};rocprofiler_dim3_t blockDim={x=5, y=1, "
               "z=1};size_t sharedMem=6;hipStream_t stream=(null);");

    const extended_record &launch = extended[2];
    CHECK_EQUAL(launch.size, 176);
    CHECK_EQUAL(launch.kind, ROCPROFILER_BUFFER_TRACING_HIP_RUNTIME_API_EXT);
    CHECK_EQUAL(launch.operation, ROCPROFILER_HIP_RUNTIME_API_ID_hipLaunchKernel);
    CHECK(launch.args.hipLaunchKernel.function_address == reinterpret_cast<void *>(first_kernel));
    CHECK_EQUAL(launch.correlation_id.external.value, 77);
    CHECK_EQUAL(plain.size(), 2);
    size_t shared = offsetof(call_record, operation);
    CHECK(!memcmp(&launch.operation, &plain[1].operation, sizeof(call_record) - shared));
}

static std::string story;
static std::map<uint64_t, const void *> streams;

static void tell_of_stream(rocprofiler_callback_tracing_record_t record,
                           rocprofiler_user_data_t *user_data, void *)
{
    auto *data = static_cast<rocprofiler_callback_tracing_hip_stream_data_t *>(record.payload);
    const char *name;
    SDK(rocprofiler_query_callback_tracing_kind_operation_name(record.kind, record.operation, &name,
                                                               nullptr));
    CHECK_EQUAL(data->size, sizeof *data);
    CHECK_EQUAL(record.thread_id, gettid());
    CHECK_EQUAL(user_data->value++, record.phase == ROCPROFILER_CALLBACK_PHASE_EXIT);
    story +=
        name + strlen("HIP_STREAM_") + std::to_string(data->stream_id.handle) + " <>"[record.phase];
    streams[data->stream_id.handle] = data->stream_value.ptr;
}

static void streams_are_numbered_and_enclose_the_calls_that_name_them()
{
    watch(ROCPROFILER_CALLBACK_TRACING_HIP_STREAM, tell_of_stream);
    watch(ROCPROFILER_CALLBACK_TRACING_HIP_RUNTIME_API, [](auto, auto, auto) { story += "."; },
          {ROCPROFILER_HIP_RUNTIME_API_ID_hipLaunchKernel});
    hipStream_t one, two;
    HIP(hipStreamCreate(&one));
    HIP(hipStreamCreateWithPriority(&two, hipStreamNonBlocking, 0));
    CHECK(streams[1] == one && streams[2] == two);
    second_kernel<<<1, 1, 0, two>>>();
    HIP(hipStreamSynchronize(nullptr));
    HIP(hipStreamDestroy(one));
    CHECK_TEXT(story, "CREATE1 CREATE2 SET2<..SET2>SET0<SET0>DESTROY1 ");

    story.clear();
    CHECK(hipStreamCreate(nullptr) != hipSuccess);
    CHECK(hipStreamDestroy(nullptr) != hipSuccess);
    HIP(hipStreamCreate(&one)); // likely at the old address
    HIP(hipStreamSynchronize(hipStreamPerThread));
    std::thread([] { HIP(hipStreamSynchronize(hipStreamPerThread)); }).join();
    CHECK_TEXT(story, "CREATE3 SET4<SET4>SET5<SET5>");
}

static void a_stream_made_after_a_reset_has_a_new_number()
{
    watch(ROCPROFILER_CALLBACK_TRACING_HIP_STREAM, tell_of_stream);
    std::string expected;
    for (int number = 1; number <= 6; number++) {
        hipStream_t stream;
        HIP(hipStreamCreate(&stream)); // some are likely at an old address
        HIP(hipDeviceReset());
        expected += "CREATE" + std::to_string(number) + " ";
    }
    CHECK_TEXT(story, expected);
}

static void the_names_that_the_compiler_registers_are_texts()
{
    char name[] = "a_variable";
    rocprofiler_callback_tracing_hip_api_data_t call = {};
    call.args.__hipRegisterVar.deviceVar = name;
    rocprofiler_callback_tracing_record_t record = {};
    record.kind = ROCPROFILER_CALLBACK_TRACING_HIP_COMPILER_API;
    record.operation = ROCPROFILER_HIP_COMPILER_API_ID___hipRegisterVar;
    record.payload = &call;
    print_at_exit(record, nullptr, nullptr);
    CHECK_TEXT(printed["deviceVar"] + printed["hostVar"], "a_variable(null)");
}

static std::map<std::string, host_symbol> hosts;

static void a_late_tool_learns_each_kernels_host_function()
{
    second_kernel<<<1, 1>>>();
    HIP(hipDeviceSynchronize());
    watch(ROCPROFILER_CALLBACK_TRACING_CODE_OBJECT,
          [](rocprofiler_callback_tracing_record_t record, auto, auto) {
              auto *host = static_cast<host_symbol *>(record.payload);
              CHECK_EQUAL(record.phase, ROCPROFILER_CALLBACK_PHASE_LOAD);
              CHECK(hosts.emplace(host->device_function, *host).second);
          },
          {ROCPROFILER_CODE_OBJECT_HOST_KERNEL_SYMBOL_REGISTER});
    observe();
    first_kernel<<<1, 1>>>(0);
    second_kernel<<<1, 1>>>();
    HIP(hipDeviceSynchronize());
    flush();

    CHECK_EQUAL(hosts.size(), 2);
    const host_symbol &first = hosts["_Z12first_kerneli"], &second = hosts["second_kernel"];
    CHECK(first.host_function.ptr == reinterpret_cast<void *>(first_kernel));
    CHECK(second.host_function.ptr == reinterpret_cast<void *>(second_kernel));
    CHECK_EQUAL(first.kernel_id, seen.dispatches[0].dispatch_info.kernel_id);
    CHECK_EQUAL(second.kernel_id, seen.dispatches[1].dispatch_info.kernel_id);
    CHECK_EQUAL(first.host_function_id + second.host_function_id, 1 + 2);
    CHECK(first.modules.ptr && first.code_object_id == second.code_object_id);
}

static int threads_made;

static void a_tool_that_watches_threads_hears_of_them_all_as_it_starts()
{
    SDK(rocprofiler_force_configure([](auto, auto, auto, auto) {
        SDK(rocprofiler_at_internal_thread_create(
            nullptr, [](auto, auto) { threads_made++; }, ROCPROFILER_LIBRARY, nullptr));
        static rocprofiler_tool_configure_result_t result = {sizeof result};
        return &result;
    }));
    int at_start = threads_made;
    observe();
    void *device;
    std::vector<char> host(1 << 22);
    HIP(hipMalloc(&device, host.size()));
    HIP(hipMemcpy(device, host.data(), host.size(), hipMemcpyHostToDevice));
    second_kernel<<<1, 1>>>();
    HIP(hipDeviceSynchronize());
    flush();
    CHECK(seen.dispatch_count && seen.copy_count && at_start);
    CHECK_EQUAL(threads_made, at_start);
}

static const scenario scenarios[] = {
    SCENARIO(values_are_shown_by_name_and_pointers_followed_as_far_as_asked),
    SCENARIO(a_pointer_that_cannot_be_read_is_shown_as_its_address),
    SCENARIO(extended_records_keep_arguments_texts_and_results),
    SCENARIO(streams_are_numbered_and_enclose_the_calls_that_name_them),
    SCENARIO(a_stream_made_after_a_reset_has_a_new_number),
    SCENARIO(the_names_that_the_compiler_registers_are_texts),
    SCENARIO(a_late_tool_learns_each_kernels_host_function),
    SCENARIO(a_tool_that_watches_threads_hears_of_them_all_as_it_starts),
};

int main(int, char **argv)
{
    return RUN_SCENARIO(scenarios, argv);
}
