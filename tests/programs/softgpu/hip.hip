// What a HIP program can do on the software GPU, and how its mistakes end.
#include "kernel_arguments.h"
#include "scenario.h"

#include <hip/hip_runtime.h>

#include <fstream>
#include <hip/hip_cooperative_groups.h>
#include <numeric>
#include <sys/wait.h>
#include <vector>

#define HIP(call) CHECK_EQUAL(call, hipSuccess)

constexpr int COUNT = 1 << 16, BLOCK = 256;
constexpr size_t BYTES = COUNT * sizeof(int), GIB = size_t{1} << 30;

__global__ void add_index(int *numbers)
{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    numbers[i] += i;
}

__global__ void pass_the_baton(int *baton, int first)
{
    for (int turn = first; turn < 100; turn += 2) {
        while (__atomic_load_n(baton, __ATOMIC_ACQUIRE) != turn)
            ;
        __atomic_store_n(baton, turn + 1, __ATOMIC_RELEASE);
    }
}

__global__ void sum_after_grid_sync(int *parts, int *sums)
{
    if (threadIdx.x == 0)
        parts[blockIdx.x] = blockIdx.x + 1;
    cooperative_groups::this_grid().sync();
    if (threadIdx.x == 0)
        for (unsigned i = 0; i < gridDim.x; i++)
            sums[blockIdx.x] += parts[i];
}

__global__ void greet(int number)
{
    printf("block %d says %d\n", (int)blockIdx.x, number);
}

__global__ void give_up()
{
    abort();
}

template <class Tag> __device__ __attribute__((noinline)) void set_word(int *word)
{
    *word = 1;
}

template <class Tag> __global__ void call_set_word(int *word)
{
    set_word<Tag>(word);
}

__global__ void call_through(void (*function)())
{
    function();
}

struct Shape {
    __device__ virtual ~Shape() = default;
    __device__ virtual int area() const = 0;
};

struct Square : Shape {
    int side;
    __device__ explicit Square(int side) : side(side)
    {
    }
    __device__ int area() const override
    {
        return side * side;
    }
};

__constant__ int first_side;
__managed__ int total_area;

__global__ void make_shapes(Shape **shapes)
{
    shapes[threadIdx.x] = new Square(first_side + threadIdx.x);
}

__global__ void sum_shapes(Shape **shapes)
{
    atomicAdd(&total_area, shapes[threadIdx.x]->area());
    delete shapes[threadIdx.x];
}

static void run_add_index(int *numbers, hipStream_t stream = nullptr)
{
    add_index<<<COUNT / BLOCK, BLOCK, 0, stream>>>(numbers);
    HIP(hipStreamSynchronize(stream));
}

static void check_multiples(const int *numbers, int factor)
{
    std::vector<int> copy(COUNT);
    HIP(hipMemcpy(copy.data(), numbers, BYTES, hipMemcpyDefault));
    for (int i = 0; i < COUNT; i++)
        CHECK_EQUAL(copy[i], factor * i);
}

static int *zeroed_on_device(size_t bytes = BYTES)
{
    int *numbers;
    HIP(hipMalloc(&numbers, bytes));
    HIP(hipMemset(numbers, 0, bytes));
    HIP(hipDeviceSynchronize());
    return numbers;
}

static void every_kind_of_memory_reaches_a_kernel()
{
    std::vector<int> pageable(COUNT);
    std::iota(pageable.begin(), pageable.end(), 0);
    int *device, *pinned, *managed, *registered, *pooled;
    HIP(hipMalloc(&device, BYTES));
    HIP(hipHostMalloc(&pinned, BYTES));
    HIP(hipMallocManaged(&managed, BYTES));
    hipStream_t stream;
    HIP(hipStreamCreate(&stream));
    HIP(hipMallocAsync((void **)&pooled, BYTES, stream));
    for (int *numbers : {device, pinned, managed, pooled}) {
        HIP(hipMemcpy(numbers, pageable.data(), BYTES, hipMemcpyDefault));
        run_add_index(numbers);
        check_multiples(numbers, 2);
    }
    CHECK(pinned[21] == 42 && managed[21] == 42);

    HIP(hipHostRegister(pageable.data(), BYTES, hipHostRegisterMapped));
    HIP(hipHostGetDevicePointer((void **)&registered, pageable.data(), 0));
    run_add_index(registered);
    CHECK_EQUAL(pageable[COUNT - 1], 2 * (COUNT - 1));
    HIP(hipHostUnregister(pageable.data()));
    HIP(hipFreeAsync(pooled, stream));
    HIP(hipFree(managed));
    HIP(hipHostFree(pinned));
    HIP(hipFree(device));
}

static void large_and_pitched_copies_arrive()
{
    std::vector<int> sent(10 << 20), received(sent.size());
    std::iota(sent.begin(), sent.end(), 1);
    int *device;
    HIP(hipMalloc(&device, sent.size() * sizeof(int)));
    HIP(hipMemcpy(device, sent.data(), sent.size() * sizeof(int), hipMemcpyHostToDevice));
    HIP(hipMemcpy(received.data(), device, sent.size() * sizeof(int), hipMemcpyDeviceToHost));
    CHECK(sent == received);

    int *corner;
    HIP(hipHostMalloc(&corner, 30 * 20 * sizeof(int)));
    HIP(hipMemcpy2D(corner, 30 * sizeof(int), device, 1000 * sizeof(int), 30 * sizeof(int), 20,
                    hipMemcpyDeviceToHost));
    for (int i = 0; i < 30 * 20; i++)
        CHECK_EQUAL(corner[i], i / 30 * 1000 + i % 30 + 1);
}

static int range_attribute(hipMemRangeAttribute attribute, const void *start, size_t size)
{
    int value = -99;
    HIP(hipMemRangeGetAttribute(&value, sizeof value, attribute, start, size));
    return value;
}

static void managed_memory_keeps_its_advice()
{
    int *managed, *second_half;
    HIP(hipMallocManaged(&managed, BYTES));
    memset(managed, 0, BYTES);
    second_half = managed + COUNT / 2;
    HIP(hipMemAdvise(second_half, BYTES / 2, hipMemAdviseSetPreferredLocation, 1));
    HIP(hipMemAdvise(second_half, BYTES / 2, hipMemAdviseSetReadMostly, 0));
    CHECK_EQUAL(range_attribute(hipMemRangeAttributePreferredLocation, second_half, BYTES / 2), 1);
    CHECK_EQUAL(range_attribute(hipMemRangeAttributePreferredLocation, managed, BYTES),
                hipInvalidDeviceId);
    CHECK_EQUAL(range_attribute(hipMemRangeAttributeReadMostly, second_half, BYTES / 2), 1);
    CHECK_EQUAL(range_attribute(hipMemRangeAttributeReadMostly, managed, BYTES), 0);

    for (int device : {0, 1}) {
        HIP(hipSetDevice(device));
        HIP(hipMemPrefetchAsync(managed, BYTES, device, nullptr));
        run_add_index(managed);
        CHECK_EQUAL(range_attribute(hipMemRangeAttributeLastPrefetchLocation, managed, BYTES),
                    device);
    }
    check_multiples(managed, 2);
}

static void peers_copy_and_share()
{
    int *first = zeroed_on_device(), can_access;
    run_add_index(first);
    HIP(hipSetDevice(1));
    int *second = zeroed_on_device();
    HIP(hipMemcpyPeer(second, 1, first, 0, BYTES));
    check_multiples(second, 1);

    HIP(hipDeviceCanAccessPeer(&can_access, 1, 0));
    CHECK(can_access);
    HIP(hipDeviceEnablePeerAccess(0, 0));
    run_add_index(first);
    check_multiples(first, 2);
}

static void vram_runs_out_and_comes_back()
{
    size_t available, total;
    HIP(hipMemGetInfo(&available, &total));
    CHECK_EQUAL(total, 64 * GIB);
    void *blocks[4];
    for (int round = 0; round < 2; round++) {
        for (int i = 0; i < 3; i++)
            HIP(hipMalloc(&blocks[i], 20 * GIB));
        CHECK_EQUAL(hipMalloc(&blocks[3], 20 * GIB), hipErrorOutOfMemory);
        run_add_index((int *)blocks[2] + 19 * GIB / sizeof(int));
        for (int i = 0; i < 3; i++)
            HIP(hipFree(blocks[i]));
    }
}

// One allocation, mapped at two addresses.
static void virtual_memory_aliases()
{
    // As HIP 6 lays out hipMemAllocationProp; the headers may be older.
    struct {
        hipMemAllocationType type;
        hipMemAllocationHandleType handle_type;
        hipMemLocation location;
        void *win32_metadata;
        uint32_t flags;
    } properties{hipMemAllocationTypePinned, hipMemHandleTypeNone, {hipMemLocationTypeDevice, 0}};
    hipMemAccessDesc access{properties.location, hipMemAccessFlagsProtReadWrite};
    constexpr size_t SIZE = 2 << 20;
    hipMemGenericAllocationHandle_t handle;
    HIP(hipMemCreate(&handle, SIZE, (hipMemAllocationProp *)&properties, 0));
    int *views[2];
    for (int *&view : views) {
        HIP(hipMemAddressReserve((void **)&view, SIZE, 0, nullptr, 0));
        HIP(hipMemMap(view, SIZE, 0, handle, 0));
        HIP(hipMemSetAccess(view, SIZE, &access, 1));
        run_add_index(view);
    }
    check_multiples(views[0], 2);
    for (int *view : views) {
        HIP(hipMemUnmap(view, SIZE));
        HIP(hipMemAddressFree(view, SIZE));
    }
    HIP(hipMemRelease(handle));
}

__global__ void read_texture(hipTextureObject_t texture, float *values)
{
    values[threadIdx.x] = tex2D<float>(texture, threadIdx.x + 0.75F, 1.5F);
}

// A texel holds 100 times its row, plus its column.
static void textures_are_copied_and_filtered()
{
    constexpr int WIDTH = 8, HEIGHT = 3;
    float texels[HEIGHT][WIDTH], copy[HEIGHT][WIDTH], *values;
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        texels[i / WIDTH][i % WIDTH] = i / WIDTH * 100 + i % WIDTH;
    hipChannelFormatDesc format = hipCreateChannelDesc<float>();
    hipResourceDesc resource{};
    hipArray *&array = resource.res.array.array;
    constexpr size_t row = sizeof texels[0];
    HIP(hipMallocArray(&array, &format, WIDTH, HEIGHT));
    HIP(hipMemcpy2DToArray(array, 0, 0, texels, row, row, HEIGHT, hipMemcpyHostToDevice));
    HIP(hipMemcpy2DFromArray(copy, row, array, 0, 0, row, HEIGHT, hipMemcpyDeviceToHost));
    CHECK(!memcmp(copy, texels, sizeof copy));

    HIP(hipHostMalloc(&values, row));
    for (hipTextureFilterMode filter : {hipFilterModePoint, hipFilterModeLinear}) {
        hipTextureDesc sampler{};
        sampler.addressMode[0] = sampler.addressMode[1] = hipAddressModeClamp;
        sampler.filterMode = filter;
        hipTextureObject_t texture;
        HIP(hipCreateTextureObject(&texture, &resource, &sampler, nullptr));
        read_texture<<<1, WIDTH>>>(texture, values);
        HIP(hipDeviceSynchronize());
        for (int x = 0; x < WIDTH; x++)
            CHECK_EQUAL(4 * values[x],
                        4 * (100 + x) + (filter == hipFilterModeLinear && x < WIDTH - 1));
        HIP(hipDestroyTextureObject(texture));
    }
    HIP(hipFreeArray(array));
}

struct Handles {
    hipIpcMemHandle_t memory;
    hipIpcEventHandle_t event;
};

// The peer is at the other end of standard input, which is a socket.
static void tell_peer(Handles handles = {})
{
    CHECK_EQUAL(write(STDIN_FILENO, &handles, sizeof handles), sizeof handles);
}

static Handles hear_peer()
{
    Handles handles;
    CHECK_EQUAL(read(STDIN_FILENO, &handles, sizeof handles), sizeof handles);
    return handles;
}

static void exports_to_a_peer()
{
    int *neighbour = zeroed_on_device(), *numbers = zeroed_on_device();
    run_add_index(numbers);
    Handles handles;
    hipEvent_t event;
    HIP(hipIpcGetMemHandle(&handles.memory, numbers));
    HIP(hipEventCreateWithFlags(&event, hipEventInterprocess | hipEventDisableTiming));
    HIP(hipIpcGetEventHandle(&handles.event, event));
    add_index<<<COUNT / BLOCK, BLOCK>>>(numbers);
    HIP(hipEventRecord(event));
    // HIP 6.3 does not record an event in the memory that it shares, so the peer would not wait.
    int version;
    HIP(hipRuntimeGetVersion(&version));
    if (version >= 60000000)
        HIP(hipDeviceSynchronize());
    tell_peer(handles);
    hear_peer();
    check_multiples(numbers, 4);
    check_multiples(neighbour, 0);
    HIP(hipEventDestroy(event));
    HIP(hipFree(numbers));
    HIP(hipFree(neighbour));
}

// It uses the last GPU, and outlives the exporter.
static void imports_from_a_peer()
{
    int gpus, version, *numbers;
    HIP(hipGetDeviceCount(&gpus));
    HIP(hipSetDevice(gpus - 1));
    int *own = zeroed_on_device();
    Handles handles = hear_peer();
    hipEvent_t event;
    // hipIpcMemLazyEnablePeerAccess is 0 in HIP 5.2's headers, and HIP 6 wants 1.
    HIP(hipRuntimeGetVersion(&version));
    HIP(hipIpcOpenMemHandle((void **)&numbers, handles.memory, version >= 60000000));
    HIP(hipIpcOpenEventHandle(&event, handles.event));
    HIP(hipEventSynchronize(event));
    check_multiples(numbers, 2);
    run_add_index(numbers);
    HIP(hipMemcpy(own, numbers, BYTES, hipMemcpyDeviceToDevice));
    run_add_index(own);
    HIP(hipMemcpy(numbers, own, BYTES, hipMemcpyDeviceToDevice));
    HIP(hipDeviceSynchronize());
    tell_peer();

    CHECK_EQUAL(read(STDIN_FILENO, &handles, 1), 0);
    check_multiples(numbers, 4);
    HIP(hipIpcCloseMemHandle(numbers));
}

static void streams_overlap_and_events_order_them()
{
    int *baton = zeroed_on_device(), *numbers = zeroed_on_device(), turns;
    hipStream_t streams[2];
    hipEvent_t start, end;
    HIP(hipEventCreate(&start));
    HIP(hipEventCreate(&end));
    for (hipStream_t &stream : streams)
        HIP(hipStreamCreateWithFlags(&stream, hipStreamNonBlocking));

    uint64_t before = boot_ns();
    HIP(hipEventRecord(start, streams[0]));
    pass_the_baton<<<1, 1, 0, streams[0]>>>(baton, 0);
    add_index<<<COUNT / BLOCK, BLOCK, 0, streams[0]>>>(numbers);
    HIP(hipEventRecord(end, streams[0]));
    linger();
    CHECK_EQUAL(hipEventQuery(end), hipErrorNotReady);
    pass_the_baton<<<1, 1, 0, streams[1]>>>(baton, 1);
    HIP(hipStreamWaitEvent(streams[1], end, 0));
    run_add_index(numbers, streams[1]);

    float milliseconds;
    HIP(hipEventSynchronize(end));
    HIP(hipEventElapsedTime(&milliseconds, start, end));
    CHECK(milliseconds > 0 && milliseconds < (boot_ns() - before) / 1e6);
    HIP(hipMemcpy(&turns, baton, sizeof turns, hipMemcpyDeviceToHost));
    CHECK_EQUAL(turns, 100);
    check_multiples(numbers, 2);
}

static void a_cooperative_grid_synchronises()
{
    int per_unit, units;
    HIP(hipOccupancyMaxActiveBlocksPerMultiprocessor(&per_unit, sum_after_grid_sync, BLOCK, 0));
    HIP(hipDeviceGetAttribute(&units, hipDeviceAttributeMultiprocessorCount, 0));
    CHECK_EQUAL(units, 104);
    int blocks = per_unit * units, *parts = zeroed_on_device(), *sums = zeroed_on_device();
    void *arguments[] = {&parts, &sums};
    HIP(hipLaunchCooperativeKernel(sum_after_grid_sync, blocks, BLOCK, arguments, 0, nullptr));
    std::vector<int> results(blocks);
    HIP(hipMemcpy(results.data(), sums, blocks * sizeof(int), hipMemcpyDeviceToHost));
    for (int result : results)
        CHECK_EQUAL(result, blocks * (blocks + 1) / 2);
}

static void objects_on_the_device_heap_outlive_their_kernel()
{
    constexpr int SHAPES = 100, ONE = 1;
    Shape **shapes = (Shape **)zeroed_on_device();
    HIP(hipMemcpyToSymbol(HIP_SYMBOL(first_side), &ONE, sizeof ONE));
    make_shapes<<<1, SHAPES>>>(shapes);
    sum_shapes<<<1, SHAPES>>>(shapes);
    HIP(hipDeviceSynchronize());
    CHECK_EQUAL(total_area, SHAPES * (SHAPES + 1) * (2 * SHAPES + 1) / 6);
}

static void a_stream_waits_for_a_value_that_another_writes()
{
    void *value;
    HIP(hipExtMallocWithFlags(&value, sizeof(uint64_t), hipMallocSignalMemory));
    *(uint64_t *)value = 0;
    int *numbers = zeroed_on_device();
    run_add_index(numbers); // the first launch loads the code, and waits for every stream
    hipStream_t waiter, writer;
    HIP(hipStreamCreate(&waiter));
    HIP(hipStreamCreate(&writer));
    HIP(hipStreamWaitValue64(waiter, value, 5, hipStreamWaitValueGte, UINT64_MAX));
    add_index<<<COUNT / BLOCK, BLOCK, 0, waiter>>>(numbers);
    linger();
    CHECK_EQUAL(hipStreamQuery(waiter), hipErrorNotReady);
    HIP(hipStreamWriteValue64(writer, value, 7, 0));
    HIP(hipStreamSynchronize(waiter));
    check_multiples(numbers, 2);
}

static void a_kernel_prints()
{
    greet<<<3, 1>>>(42);
    HIP(hipDeviceSynchronize());
}

static void a_forked_child_leaves_the_parent_alone()
{
    int *numbers = zeroed_on_device();
    add_index<<<COUNT / BLOCK, BLOCK>>>(numbers);
    CHECK_EQUAL(system("exit 3"), 3 << 8);
    pid_t child = fork();
    if (!child)
        _exit(0);
    run_add_index(numbers);
    CHECK_EQUAL(waitpid(child, nullptr, 0), child);
    check_multiples(numbers, 2);
}

static void kernel_uses_pageable_memory()
{
    std::vector<int> pageable(COUNT);
    run_add_index(pageable.data());
    CHECK_EQUAL(pageable[COUNT - 1], COUNT - 1);
}

static void kernel_uses_freed_managed_memory()
{
    int *managed;
    run_add_index(zeroed_on_device());
    HIP(hipMallocManaged(&managed, BYTES));
    HIP(hipFree(managed));
    run_add_index(managed);
}

static void kernel_aborts()
{
    give_up<<<1, 1>>>();
    HIP(hipDeviceSynchronize());
}

template <class Tag> static void fault_in_a_function()
{
    call_set_word<Tag><<<1, 1>>>(nullptr);
    HIP(hipDeviceSynchronize());
}

static void function_faults()
{
    fault_in_a_function<int>();
}

template <class T> using Doubled = std::pair<T, T>;

static void function_with_a_long_name_faults()
{
    fault_in_a_function<Doubled<Doubled<Doubled<Doubled<Doubled<Doubled<Doubled<Square>>>>>>>>();
}

// The code object, which CODE_OBJECT names, is loaded from memory.
static void function_of_a_module_faults()
{
    std::ifstream file(getenv("CODE_OBJECT"), std::ios::binary);
    std::vector<char> image(std::istreambuf_iterator<char>(file), {});
    hipModule_t module;
    hipFunction_t kernel;
    HIP(hipModuleLoadData(&module, image.data()));
    HIP(hipModuleGetFunction(&kernel, module, "call_store"));
    kernel_arguments null_pointers{};
    void *arguments[] = {&null_pointers};
    HIP(hipModuleLaunchKernel(kernel, 1, 1, 1, 1, 1, 1, 0, nullptr, arguments, nullptr));
    HIP(hipDeviceSynchronize());
}

static void kernel_calls_a_wild_pointer()
{
    call_through<<<1, 1>>>((void (*)())0x1230);
    HIP(hipDeviceSynchronize());
}

static void host_reads_device_memory()
{
    printf("%d\n", *zeroed_on_device());
}

int main(int, char **argv)
{
    static const scenario scenarios[] = {
        SCENARIO(every_kind_of_memory_reaches_a_kernel),
        SCENARIO(large_and_pitched_copies_arrive),
        SCENARIO(managed_memory_keeps_its_advice),
        SCENARIO(peers_copy_and_share),
        SCENARIO(vram_runs_out_and_comes_back),
        SCENARIO(virtual_memory_aliases),
        SCENARIO(textures_are_copied_and_filtered),
        SCENARIO(exports_to_a_peer),
        SCENARIO(imports_from_a_peer),
        SCENARIO(streams_overlap_and_events_order_them),
        SCENARIO(a_cooperative_grid_synchronises),
        SCENARIO(objects_on_the_device_heap_outlive_their_kernel),
        SCENARIO(a_stream_waits_for_a_value_that_another_writes),
        SCENARIO(a_kernel_prints),
        SCENARIO(a_forked_child_leaves_the_parent_alone),
        SCENARIO(kernel_uses_pageable_memory),
        SCENARIO(kernel_uses_freed_managed_memory),
        SCENARIO(kernel_aborts),
        SCENARIO(function_faults),
        SCENARIO(function_with_a_long_name_faults),
        SCENARIO(function_of_a_module_faults),
        SCENARIO(kernel_calls_a_wild_pointer),
        SCENARIO(host_reads_device_memory),
    };
    return RUN_SCENARIO(scenarios, argv);
}
