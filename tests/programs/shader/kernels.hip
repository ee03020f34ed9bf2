// Compiled kernels that check themselves. Each check prints its name when it has passed. With the
// argument "printf" or "assert", a kernel does that instead.
#include "cooperation.hpp"
#include "same_on_host.hpp"

#include <cassert>
#include <string>

__global__ void greet(int limit)
{
    int item = blockIdx.x * blockDim.x + threadIdx.x;
    if (item % 50 == 0)
        printf("item %d of %s has %.2f\n", item, "the grid", item / 8.0);
    assert(item < limit);
}

int main(int argc, char **argv)
{
    if (argc > 1) {
        greet<<<2, 100>>>(argv[1] == std::string("assert") ? 199 : 200);
        HIP(hipDeviceSynchronize());
        return 0;
    }
    compare<Integers, int16_t>("16-bit integers");
    compare<Integers, int32_t>("32-bit integers");
    compare<Integers, int64_t>("64-bit integers");
    compare<PackedIntegers, uint32_t>("packed integers");
    compare<Halves, float>("half precision");
    compare<Floats, float>("single precision");
    compare<Floats, double>("double precision");
    compare<MathLibrary, float>("single-precision library");
    compare<MathLibrary, double>("double-precision library");
    compare<ControlFlow, uint32_t>("control flow");
    check_dynamic_lds();
    check_cross_lane();
    check_matrix_cores();
    check_atomics();
    check_spinning();
    check_grid_sync();
    return 0;
}
