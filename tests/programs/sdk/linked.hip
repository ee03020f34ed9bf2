// A program that is its own tool. It forks a child that only exits, launches five kernels, and
// exits with status 3 without waiting for them. The tool's finaliser prints what it has seen.
#include <hip/hip_runtime.h>
#include <rocprofiler-sdk/rocprofiler.h>

#include <atomic>
#include <cstdio>
#include <cstdlib>
#include <sys/wait.h>
#include <unistd.h>

static std::atomic<int> launches, kernels;
static std::atomic<bool> is_finalised, is_destroyed;

__global__ void take_a_while()
{
    for (volatile int i = 0; i < 20000; i = i + 1) {
    }
}

static void count(rocprofiler_callback_tracing_record_t record, rocprofiler_user_data_t *, void *)
{
    if (is_finalised)
        std::abort();
    if (record.kind == ROCPROFILER_CALLBACK_TRACING_KERNEL_DISPATCH)
        kernels += record.operation == ROCPROFILER_KERNEL_DISPATCH_COMPLETE;
    else if (record.kind == ROCPROFILER_CALLBACK_TRACING_HIP_RUNTIME_API)
        launches += record.operation == ROCPROFILER_HIP_RUNTIME_API_ID_hipLaunchKernel &&
                    record.phase == ROCPROFILER_CALLBACK_PHASE_EXIT;
}

static int initialize(rocprofiler_client_finalize_t, void *)
{
    rocprofiler_context_id_t context = {};
    rocprofiler_create_context(&context);
    for (auto kind :
         {ROCPROFILER_CALLBACK_TRACING_KERNEL_DISPATCH, ROCPROFILER_CALLBACK_TRACING_CODE_OBJECT,
          ROCPROFILER_CALLBACK_TRACING_HIP_RUNTIME_API, ROCPROFILER_CALLBACK_TRACING_HSA_CORE_API,
          ROCPROFILER_CALLBACK_TRACING_HIP_COMPILER_API})
        rocprofiler_configure_callback_tracing_service(context, kind, nullptr, 0, count, nullptr);
    return rocprofiler_start_context(context);
}

static void finalize(void *)
{
    if (is_destroyed)
        std::abort();
    is_finalised = true;
    std::printf("%d launches, %d kernels\n", launches.load(), kernels.load());
}

extern "C" rocprofiler_tool_configure_result_t *
rocprofiler_configure(uint32_t, const char *, uint32_t, rocprofiler_client_id_t *)
{
    static rocprofiler_tool_configure_result_t result = {sizeof result, initialize, finalize,
                                                         nullptr};
    return &result;
}

int main()
{
    // Like the destructor of a static object in a file that is linked after this one.
    std::atexit([] { is_destroyed = true; });
    if (!fork())
        std::exit(0);
    wait(nullptr);
    for (int i = 0; i < 5; i++)
        take_a_while<<<1, 1>>>();
    std::exit(3);
}
