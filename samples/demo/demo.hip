// The program that ./dev demo profiles. One stream multiplies and transposes matrices while another
// scales vectors and makes a histogram of them; markers name the phases. The host checks every
// result, and all the arithmetic is exact.
//
// Given --row-by-row, it uploads the matrices badly in each step, for the report to find.
#include <hip/hip_runtime.h>
#include <rocprofiler-sdk-roctx/roctx.h>

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <vector>

#define CHECK(call)                                                            \
    do {                                                                       \
        hipError_t error = (call);                                             \
        if (error != hipSuccess) {                                             \
            std::fprintf(stderr, "%s: %s\n", #call, hipGetErrorString(error)); \
            std::exit(1);                                                      \
        }                                                                      \
    } while (0)

constexpr int SIDE = 128, TILE = 16;         // the matrices
constexpr int LENGTH = 1 << 18, BLOCK = 256; // the vectors
constexpr int BINS = 64, STEPS = 4;
constexpr float FACTOR = 3;

__global__ void matrix_multiply(const float *a, const float *b, float *product)
{
    __shared__ float a_tile[TILE][TILE], b_tile[TILE][TILE];
    int x = threadIdx.x, y = threadIdx.y;
    int row = blockIdx.y * TILE + y, column = blockIdx.x * TILE + x;
    float sum = 0;
    for (int start = 0; start < SIDE; start += TILE) {
        a_tile[y][x] = a[row * SIDE + start + x];
        b_tile[y][x] = b[(start + y) * SIDE + column];
        __syncthreads();
        for (int k = 0; k < TILE; k++)
            sum += a_tile[y][k] * b_tile[k][x];
        __syncthreads();
    }
    product[row * SIDE + column] = sum;
}

__global__ void transpose(const float *from, float *to)
{
    int row = blockIdx.y * TILE + threadIdx.y, column = blockIdx.x * TILE + threadIdx.x;
    to[column * SIDE + row] = from[row * SIDE + column];
}

__global__ void saxpy(float factor, const float *x, float *y)
{
    int i = blockIdx.x * BLOCK + threadIdx.x;
    y[i] += factor * x[i];
}

__global__ void histogram(const float *values, unsigned *bins)
{
    __shared__ unsigned local[BINS];
    if (threadIdx.x < BINS)
        local[threadIdx.x] = 0;
    __syncthreads();
    atomicAdd(&local[unsigned(values[blockIdx.x * BLOCK + threadIdx.x]) % BINS], 1);
    __syncthreads();
    if (threadIdx.x < BINS)
        atomicAdd(&bins[threadIdx.x], local[threadIdx.x]);
}

// An array on the device, with a pinned twin on the host.
template <typename T> struct Twin {
    T *host, *device;
    size_t bytes;

    Twin(size_t count, int period) : bytes(count * sizeof(T))
    {
        CHECK(hipHostMalloc(&host, bytes));
        CHECK(hipMalloc(&device, bytes));
        for (size_t i = 0; i < count; i++)
            host[i] = T(i % period);
    }
    Twin(const Twin &) = delete;
    ~Twin()
    {
        CHECK(hipFree(device));
        CHECK(hipHostFree(host));
    }
    void upload(hipStream_t stream)
    {
        CHECK(hipMemcpyAsync(device, host, bytes, hipMemcpyHostToDevice, stream));
    }
    void upload_rows()
    {
        for (int at = 0; at < SIDE * SIDE; at += SIDE)
            CHECK(hipMemcpy(device + at, host + at, SIDE * sizeof(T), hipMemcpyHostToDevice));
    }
    void download(hipStream_t stream)
    {
        CHECK(hipMemcpyAsync(host, device, bytes, hipMemcpyDeviceToHost, stream));
    }
};

struct Range {
    explicit Range(const char *name)
    {
        roctxRangePush(name);
    }
    ~Range()
    {
        roctxRangePop();
    }
};

static int count_wrong_products(const float *a, const float *b, const float *transposed)
{
    int wrong = 0;
    for (int row = 0; row < SIDE; row++) {
        for (int column = 0; column < SIDE; column++) {
            float sum = 0;
            for (int k = 0; k < SIDE; k++)
                sum += a[row * SIDE + k] * b[k * SIDE + column];
            wrong += transposed[column * SIDE + row] != sum;
        }
    }
    return wrong;
}

static int count_wrong_bins(const float *x, const float *first_y, const unsigned *bins)
{
    std::vector<unsigned> expected(BINS);
    for (int step = 1; step <= STEPS; step++)
        for (int i = 0; i < LENGTH; i++)
            expected[unsigned(first_y[i] + step * FACTOR * x[i]) % BINS]++;
    int wrong = 0;
    for (int bin = 0; bin < BINS; bin++)
        wrong += bins[bin] != expected[bin];
    return wrong;
}

int main(int count, char **words)
{
    bool is_row_by_row = count > 1 && !std::strcmp(words[1], "--row-by-row");
    roctxRangePush("set up");
    hipStream_t matrices, vectors;
    CHECK(hipStreamCreate(&matrices));
    CHECK(hipStreamCreate(&vectors));
    Twin<float> a(SIDE * SIDE, 7), b(SIDE * SIDE, 5), product(SIDE * SIDE, 1);
    Twin<float> transposed(SIDE * SIDE, 1), x(LENGTH, 11), y(LENGTH, 101);
    Twin<unsigned> bins(BINS, 1);
    roctxRangePop();

    {
        Range phase("upload");
        a.upload(matrices);
        b.upload(matrices);
        x.upload(vectors);
        y.upload(vectors);
        bins.upload(vectors);
    }
    for (int step = 0; step < STEPS; step++) {
        Range phase("step");
        if (is_row_by_row) {
            a.upload_rows();
            b.upload_rows();
        }
        dim3 tiles(SIDE / TILE, SIDE / TILE), tile(TILE, TILE);
        matrix_multiply<<<tiles, tile, 0, matrices>>>(a.device, b.device, product.device);
        transpose<<<tiles, tile, 0, matrices>>>(product.device, transposed.device);
        saxpy<<<LENGTH / BLOCK, BLOCK, 0, vectors>>>(FACTOR, x.device, y.device);
        histogram<<<LENGTH / BLOCK, BLOCK, 0, vectors>>>(y.device, bins.device);
        CHECK(hipGetLastError());
        CHECK(hipDeviceSynchronize());
    }
    {
        Range phase("download");
        transposed.download(matrices);
        bins.download(vectors);
        CHECK(hipStreamSynchronize(matrices));
        CHECK(hipStreamSynchronize(vectors));
    }
    CHECK(hipStreamDestroy(matrices));
    CHECK(hipStreamDestroy(vectors));

    int wrong = count_wrong_products(a.host, b.host, transposed.host) +
                count_wrong_bins(x.host, y.host, bins.host);
    roctxMark("checked");
    if (wrong)
        std::printf("demo: %d results are WRONG\n", wrong);
    else
        std::printf("demo: all results are correct\n");
    return wrong != 0;
}
