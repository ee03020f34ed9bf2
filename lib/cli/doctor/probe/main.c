// doctor-probe, which protocol.h describes. It is an ordinary program, and does not link the SDK.
#include "code_object.h"
#include "survey.h"
#include "tell.h"
#include "workloads.h"

#include <stdio.h>
#include <string.h>

static int write_code_object(const char *gpu_name, uint32_t rounds)
{
    struct kernel kernel;
    size_t size;
    if (!kernel_encode(&kernel, gpu_name, rounds))
        give_up(FACT_UNAVAILABLE, "there is no built-in kernel for %s", gpu_name);
    const void *file = code_object_of(&kernel, &size);
    return fwrite(file, size, 1, stdout) && !fflush(stdout) ? EXIT_SUCCESS : EXIT_FAILURE;
}

static const struct gpu *start_runtime(size_t index, bool needs_hip)
{
    tell(FACT_STEP, "loading the runtime");
    if (!rocm_open_hsa())
        give_up(FACT_ERROR, "the HSA runtime: %s", rocm_problem());
    if (needs_hip)
        start_hip();
    tell(FACT_STEP, "starting HSA");
    HSA(hsa_init);
    const struct agents *agents = rocm_agents();
    if (index >= agents->gpus.count)
        give_up(FACT_ERROR, "the runtime has no GPU %zu", index);
    const struct gpu *gpu = &agents->gpus.items[index];
    tell_number(FACT_PCI_ADDRESS, (uint64_t)gpu->domain << 32 | gpu->location);
    tell_number(FACT_COMPUTE_UNITS, gpu->compute_units);
    return gpu;
}

static const struct launches *launches_named(const char *name)
{
    static const struct launches *const all[] = {&timed_launches, &counted_launches,
                                                 &sampled_launches, &traced_launches};
    for (size_t i = 0; i < COUNT_OF(all); i++)
        if (!strcmp(all[i]->name, name))
            return all[i];
    give_up(FACT_ERROR, "there is no workload \"%s\"", name);
}

static void run_workload(const char *name, size_t gpu_index)
{
    bool is_hip = !strcmp(name, HIP_WORKLOAD);
    const struct gpu *gpu = start_runtime(gpu_index, is_hip);
    if (is_hip)
        launch_through_hip(gpu);
    else if (!strcmp(name, COPY_WORKLOAD))
        copy_both_ways(gpu);
    else
        launch_through_hsa(gpu, launches_named(name));
    tell(FACT_STEP, "stopping HSA");
    HSA(hsa_shut_down);
}

int main(int count, char **words)
{
    if (count == 4 && !strcmp(words[1], "code-object"))
        return write_code_object(words[2], strtoul(words[3], NULL, 10));
    if (count == 3)
        run_workload(words[1], strtoul(words[2], NULL, 10));
    else if (count == 2 && !strcmp(words[1], "survey"))
        survey();
    else
        give_up(FACT_ERROR, "this program is a part of `rocprofv3 doctor`; run that");
    tell(FACT_DONE, "yes");
    tell(FACT_STEP, "ending and exporting");
    return EXIT_SUCCESS;
}
