// Kernels whose work-items work together. The host finds the answers by plain arithmetic.
#pragma once

#include "comparison.hpp"

#include <hip/hip_cooperative_groups.h>

#include <thread>

constexpr int SIDE = 24, TILE = 16;

__global__ void transpose(const double *in, double *out)
{
    extern __shared__ double tile[];
    int x = blockIdx.x * TILE, y = blockIdx.y * TILE, i = threadIdx.x, j = threadIdx.y;
    if (x + i < SIDE && y + j < SIDE)
        tile[j * (TILE + 1) + i] = in[(y + j) * SIDE + x + i];
    __syncthreads();
    if (y + i < SIDE && x + j < SIDE)
        out[(x + j) * SIDE + y + i] = tile[i * (TILE + 1) + j];
}

inline void check_dynamic_lds()
{
    double *in = shared_array<double>(SIDE * SIDE), *out = shared_array<double>(SIDE * SIDE);
    for (int i = 0; i < SIDE * SIDE; i++)
        in[i] = i;
    transpose<<<dim3(2, 2), dim3(TILE, TILE), TILE *(TILE + 1) * sizeof(double)>>>(in, out);
    HIP(hipDeviceSynchronize());
    for (int i = 0; i < SIDE * SIDE; i++)
        REQUIRE(out[i] == i % SIDE * SIDE + i / SIDE);
    puts("dynamic LDS");
}

struct LaneView {
    uint64_t ballot;
    int wave_sum, from_above, row_prefix, bytes;
};

__global__ void look_across_lanes(LaneView *views)
{
    constexpr int ROW_SHR = 0x110, ALL = 0xf;
    int item = (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
    LaneView view = {.ballot = __ballot(item % 3 == 0), .wave_sum = item, .row_prefix = item};
    for (int distance = 1; distance < warpSize; distance *= 2)
        view.wave_sum += __shfl_xor(view.wave_sum, distance);
    view.from_above = __shfl_down(item, 5);
    int &prefix = view.row_prefix;
    prefix += __builtin_amdgcn_update_dpp(0, prefix, ROW_SHR + 1, ALL, ALL, false);
    prefix += __builtin_amdgcn_update_dpp(0, prefix, ROW_SHR + 2, ALL, ALL, false);
    prefix += __builtin_amdgcn_update_dpp(0, prefix, ROW_SHR + 4, ALL, ALL, false);
    prefix += __builtin_amdgcn_update_dpp(0, prefix, ROW_SHR + 8, ALL, ALL, false);
    asm("v_mul_u32_u24_sdwa %0, %1, %1 src0_sel:BYTE_0 src1_sel:BYTE_1"
        : "=v"(view.bytes)
        : "v"(item));
    views[item] = view;
}

inline void check_cross_lane()
{
    LaneView *views = shared_array<LaneView>(1024);
    look_across_lanes<<<1, dim3(32, 8, 4)>>>(views);
    HIP(hipDeviceSynchronize());
    for (int item = 0; item < 1024; item++) {
        int lane = item % 64, first = item - lane, column = item % 16;
        REQUIRE(views[item].ballot == 0x9249249249249249 << (3 - first % 3) % 3);
        REQUIRE(views[item].wave_sum == 64 * first + 63 * 32);
        REQUIRE(views[item].from_above == (lane < 59 ? item + 5 : item));
        REQUIRE(views[item].row_prefix == (column + 1) * item - column * (column + 1) / 2);
        REQUIRE(views[item].bytes == item % 256 * (item / 256));
    }
    puts("cross-lane operations");
}

constexpr int DEPTH = 32;

// One wave multiplies TILE x DEPTH by DEPTH x TILE, in half and in double precision.
__global__ void multiply_tiles(const double *a, const double *b, float *singles, double *doubles)
{
    typedef _Float16 Halves4 __attribute__((ext_vector_type(4)));
    typedef float Singles4 __attribute__((ext_vector_type(4)));
    typedef double Doubles4 __attribute__((ext_vector_type(4)));
    Singles4 single = 0;
    Doubles4 wide = 0;
    int x = threadIdx.x, y = threadIdx.y;
    for (int step = 0; step < DEPTH; step += 16) {
        int k = step + 4 * y;
        Halves4 row, column;
        for (int n = 0; n < 4; n++) {
            row[n] = float(a[x * DEPTH + k + n]);
            column[n] = float(b[(k + n) * TILE + x]);
        }
        single = __builtin_amdgcn_mfma_f32_16x16x16f16(row, column, single, 0, 0, 0);
    }
    for (int step = 0; step < DEPTH; step += 4) {
        double row = a[x * DEPTH + step + y], column = b[(step + y) * TILE + x];
        wide = __builtin_amdgcn_mfma_f64_16x16x4f64(row, column, wide, 0, 0, 0);
    }
    for (int n = 0; n < 4; n++) {
        singles[(4 * y + n) * TILE + x] = single[n];
        doubles[(4 * n + y) * TILE + x] = wide[n];
    }
}

inline void check_matrix_cores()
{
    double *a = shared_array<double>(TILE * DEPTH), *b = shared_array<double>(DEPTH * TILE);
    double *doubles = shared_array<double>(TILE * TILE);
    float *singles = shared_array<float>(TILE * TILE);
    for (int i = 0; i < TILE * DEPTH; i++) {
        a[i] = i * i % 101 - 50;
        b[i] = i * 7 % 103 - 51;
    }
    multiply_tiles<<<1, dim3(TILE, 4)>>>(a, b, singles, doubles);
    HIP(hipDeviceSynchronize());
    for (int i = 0; i < TILE * TILE; i++) {
        double sum = 0;
        for (int k = 0; k < DEPTH; k++)
            sum += a[i / TILE * DEPTH + k] * b[k * TILE + i % TILE];
        REQUIRE(singles[i] == sum && doubles[i] == sum);
    }
    puts("matrix products");
}

struct Totals {
    unsigned long long wide;
    double doubles;
    float floats;
    unsigned count, bits, histogram[7];
    int least;
};

__global__ void accumulate(Totals *totals)
{
    __shared__ unsigned histogram[7];
    int item = blockIdx.x * blockDim.x + threadIdx.x;
    if (threadIdx.x < 7)
        histogram[threadIdx.x] = 0;
    __syncthreads();
    atomicAdd(&histogram[item % 7], 1);
    atomicAdd_system(&totals->count, 1);
    atomicAdd(&totals->wide, 1ULL << 31);
    atomicOr(&totals->bits, 1U << item % 31);
    atomicMin(&totals->least, -item);
    if (item % 16 == 0) {
        atomicAdd(&totals->floats, 0.5F);
        atomicAdd(&totals->doubles, 0.25);
    }
    __syncthreads();
    if (threadIdx.x < 7)
        atomicAdd(&totals->histogram[threadIdx.x], histogram[threadIdx.x]);
}

// The host adds to the same word for as long as the kernel runs.
inline void check_atomics()
{
    constexpr unsigned GROUPS = 70, COUNT = GROUPS * 256;
    Totals *totals = shared_array<Totals>(1);
    unsigned added = 0;
    bool done = false;
    std::thread rival([&] {
        for (; !__atomic_load_n(&done, __ATOMIC_RELAXED); added++)
            __atomic_fetch_add(&totals->count, 1, __ATOMIC_RELAXED);
    });
    accumulate<<<GROUPS, 256>>>(totals);
    HIP(hipDeviceSynchronize());
    __atomic_store_n(&done, true, __ATOMIC_RELAXED);
    rival.join();
    REQUIRE(totals->count == COUNT + added && totals->wide == uint64_t(COUNT) << 31);
    REQUIRE(totals->bits == 0x7fffffff && totals->least == 1 - int(COUNT));
    REQUIRE(totals->floats == COUNT / 32 && totals->doubles == COUNT / 64);
    for (unsigned bin : totals->histogram)
        REQUIRE(bin == COUNT / 7);
    puts("atomics");
}

// Each wave waits for its turn, and the first to be launched has the last.
__global__ void take_turns(unsigned *turn, unsigned *order)
{
    unsigned waves = gridDim.x * blockDim.x / warpSize;
    unsigned wave = (blockIdx.x * blockDim.x + threadIdx.x) / warpSize;
    if (threadIdx.x % warpSize)
        return;
    while (__atomic_load_n(turn, __ATOMIC_ACQUIRE) != waves - 1 - wave)
        ;
    order[waves - 1 - wave] = wave;
    __atomic_store_n(turn, waves - wave, __ATOMIC_RELEASE);
}

inline void check_spinning()
{
    unsigned *turn = shared_array<unsigned>(1), *order = shared_array<unsigned>(8);
    take_turns<<<4, 128>>>(turn, order);
    HIP(hipDeviceSynchronize());
    for (unsigned i = 0; i < 8; i++)
        REQUIRE(order[i] == 7 - i);
    puts("waves that wait for each other");
}

constexpr int RING = 6 * 128, ROUNDS = 5;

__global__ void rotate_ring(int *ring)
{
    auto grid = cooperative_groups::this_grid();
    int item = grid.thread_rank();
    ring[item] = item;
    for (int round = 0; round < ROUNDS; round++) {
        grid.sync();
        int next = ring[(item + 200) % RING];
        grid.sync();
        ring[item] = next;
    }
}

inline void check_grid_sync()
{
    int *ring = shared_array<int>(RING);
    void *arguments[] = {&ring};
    HIP(hipLaunchCooperativeKernel(rotate_ring, RING / 128, 128, arguments, 0, nullptr));
    HIP(hipDeviceSynchronize());
    for (int item = 0; item < RING; item++)
        REQUIRE(ring[item] == (item + 200 * ROUNDS) % RING);
    puts("grid synchronisation");
}
