// An ncclAllReduce that launches a kernel.
#include "registering_libraries.h"

#include <rocprofiler-sdk/rccl/api_trace.h>

__global__ void reduce()
{
}

static ncclResult_t all_reduce(const void *, void *, size_t, ncclDataType_t, ncclRedOp_t,
                               ncclComm_t, hipStream_t stream)
{
    reduce<<<1, 1, 0, stream>>>();
    return ncclSuccess;
}

int main()
{
    static library_table table;
    table.slots[1] = reinterpret_cast<void *>(all_reduce);
    register_table("rccl", 1, &table, 37);
    reinterpret_cast<ncclAllReduce_fn_t>(table.slots[1])(nullptr, nullptr, 0, ncclInt, ncclSum,
                                                         nullptr, nullptr);
    return hipDeviceSynchronize();
}
