// Launches through HIP. Its few functions are the same in HIP 5, 6 and 7, and are declared here.
#include "base/clock.h"
#include "tell.h"
#include "workloads.h"

#include <dlfcn.h>
#include <string.h>

static struct {
    int (*hipGetDeviceCount)(int *count);
    int (*hipDeviceGetPCIBusId)(char *text, int size, int device);
    int (*hipSetDevice)(int device);
    int (*hipModuleLoadData)(void **module, const void *image);
    int (*hipModuleGetFunction)(void **function, void *module, const char *name);
    int (*hipModuleLaunchKernel)(void *function, unsigned grid_x, unsigned grid_y, unsigned grid_z,
                                 unsigned block_x, unsigned block_y, unsigned block_z,
                                 unsigned shared_bytes, void *stream, void **arguments,
                                 void **extra);
    int (*hipDeviceSynchronize)(void);
    int (*hipModuleUnload)(void *module);
} hip;

// In the global scope, as a program that is linked to HIP would find it: HIP 5 needs the shim.
static void *function_named(const char *name)
{
    void *function = dlsym(RTLD_DEFAULT, name);
    if (!function)
        give_up(FACT_ERROR, "HIP lacks %s", name);
    return function;
}

static void require(int error, const char *function)
{
    if (error)
        give_up(FACT_ERROR, "%s returned error %d", function, error);
}

#define CALL(name, ...) (hip.name = function_named(#name), hip.name(__VA_ARGS__))
#define HIP(name, ...) require(CALL(name, __VA_ARGS__), #name)

static int device_count;

void start_hip(void)
{
    if (!rocm_open_hip()) {
        tell(FACT_REMEDY, "Install HIP, if your programs use it.");
        give_up(FACT_UNAVAILABLE, "HIP: %s", rocm_problem());
    }
    tell(FACT_STEP, "starting HIP");
    CALL(hipGetDeviceCount, &device_count); // which fails if there is none
}

// HIP may hide and reorder GPUs. The partitions of one differ only after the address's dot, which
// HIP may leave at 0; they keep their order.
static int device_of(const struct gpu *gpu)
{
    char wanted[PCI_ADDRESS_MAX], found[PCI_ADDRESS_MAX];
    size_t length = strcspn(pci_address_text(wanted, gpu->domain, gpu->location), ".");
    int earlier_partitions = 0;
    for (const struct gpu *other = rocm_agents()->gpus.items; other < gpu; other++)
        earlier_partitions +=
            !strncmp(pci_address_text(found, other->domain, other->location), wanted, length);
    for (int device = 0; device < device_count; device++) {
        HIP(hipDeviceGetPCIBusId, found, sizeof found, device);
        if (!strncasecmp(found, wanted, length) && !earlier_partitions--)
            return device;
    }
    tell(FACT_REMEDY, "Look at HIP_VISIBLE_DEVICES and CUDA_VISIBLE_DEVICES.");
    give_up(FACT_UNAVAILABLE, "HIP does not show this GPU");
}

void launch_through_hip(const struct gpu *gpu)
{
    const struct launches *launches = &timed_launches;
    size_t size;
    const void *code = workload_code(gpu, launches, &size);
    void *module, *function, *arguments[1] = {NULL};
    HIP(hipSetDevice, device_of(gpu));
    tell(FACT_STEP, "loading the kernel");
    HIP(hipModuleLoadData, &module, code);
    HIP(hipModuleGetFunction, &function, module, KERNEL_NAME);

    tell(FACT_STEP, "running the kernel");
    tell_number(FACT_BEGAN, clock_read(CLOCK_BOOTTIME));
    for (uint32_t i = 0; i < launches->batch_size; i++)
        HIP(hipModuleLaunchKernel, function, launch_workgroups(launches, gpu->compute_units, i), 1,
            1, WORKGROUP_SIZE, 1, 1, 0, NULL, arguments, NULL);
    HIP(hipDeviceSynchronize);
    tell_number(FACT_ENDED, clock_read(CLOCK_BOOTTIME));
    HIP(hipModuleUnload, module);
}
