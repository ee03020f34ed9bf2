// Completes the request from what each GPU offers. What the user chose is never altered: if a GPU
// cannot do it, the SDK says what it can.
#include "recorder/sampling.h"

#include "base/log.h"
#include "recorder/counter_plan/gpus.h"
#include "recorder/description.h"

#include <rocprofiler/pc_sampling.h>

#include <sys/param.h>

#define HOST_TRAP ROCPROFILER_PC_SAMPLING_METHOD_HOST_TRAP
#define TIME ROCPROFILER_PC_SAMPLING_UNIT_TIME

// Each interval gives a sample from every busy compute unit. So with this much for each, a busy GPU
// of any size gives about 100,000 samples a second, which take 10 MB.
enum {
    MICROSECONDS_FOR_EACH_CU = 10,
    CYCLES_FOR_EACH_CU = 1 << 14,
};

struct choice {
    const rocprofiler_agent_v0_t *gpu;
    struct sampling_request request;
};

static uint64_t usual_interval(const rocprofiler_agent_v0_t *gpu,
                               rocprofiler_pc_sampling_unit_t unit)
{
    return (uint64_t)MAX(gpu->cu_count, 1) *
           (unit == TIME ? MICROSECONDS_FOR_EACH_CU : CYCLES_FOR_EACH_CU);
}

static uint64_t nearest_offered(uint64_t interval,
                                const rocprofiler_pc_sampling_configuration_t *offer)
{
    interval = MIN(MAX(interval, offer->min_interval), offer->max_interval);
    if (!(offer->flags & ROCPROFILER_PC_SAMPLING_CONFIGURATION_FLAGS_INTERVAL_POW2))
        return interval;
    while (interval & (interval - 1))
        interval &= interval - 1;
    return interval < offer->min_interval ? 2 * interval : interval;
}

// Host trap is preferred, since every runtime that samples has it.
static rocprofiler_status_t choose_offer(const rocprofiler_pc_sampling_configuration_t *offers,
                                         size_t count, void *data)
{
    struct choice *choice = data;
    struct sampling_request *request = &choice->request;
    const rocprofiler_pc_sampling_configuration_t *best = NULL;
    for (const rocprofiler_pc_sampling_configuration_t *offer = offers; offer < offers + count;
         offer++)
        if ((!request->method || request->method == offer->method) &&
            (!request->unit || request->unit == offer->unit) &&
            (!best || (offer->method == HOST_TRAP && best->method != HOST_TRAP)))
            best = offer;
    if (best) {
        request->method = best->method;
        request->unit = best->unit;
        if (!request->interval)
            request->interval = nearest_offered(usual_interval(choice->gpu, best->unit), best);
    }
    return ROCPROFILER_STATUS_SUCCESS;
}

static struct sampling_request complete(struct sampling_request wanted,
                                        const rocprofiler_agent_v0_t *gpu)
{
    struct choice choice = {gpu, wanted};
    rocprofiler_query_pc_sampling_agent_configurations(gpu->id, choose_offer, &choice);

    // If nothing fits, it is still asked for, for the sake of the SDK's explanation.
    struct sampling_request request = choice.request;
    if (!request.method)
        request.method = HOST_TRAP;
    if (!request.unit)
        request.unit = request.method == HOST_TRAP ? TIME : ROCPROFILER_PC_SAMPLING_UNIT_CYCLES;
    if (!request.interval)
        request.interval = usual_interval(gpu, request.unit);
    return request;
}

bool sampling_configure(rocprofiler_context_id_t context, rocprofiler_buffer_id_t buffer,
                        struct note_buffer *notes)
{
    struct sampling_request wanted;
    char problem[SAMPLING_PROBLEM_MAX];
    if (!sampling_request_read(&wanted, problem)) {
        log_error("%s; nothing is sampled", problem);
        return false;
    }
    gpu_array gpus = {0};
    if (!list_gpus(&gpus))
        log_error("out of memory: some GPUs are not sampled");
    bool is_sampling = false;
    for (size_t i = 0; i < gpus.count; i++) {
        const rocprofiler_agent_v0_t *gpu = gpus.items[i];
        if (!gpu->runtime_visibility.hsa) // another job may want to sample it in another way
            continue;
        struct sampling_request request = complete(wanted, gpu);
        rocprofiler_status_t status = rocprofiler_configure_pc_sampling_service(
            context, gpu->id, request.method, request.unit, request.interval, buffer, 0);
        describe_sampler(notes, gpu->id, &request, status);
        is_sampling |= status == ROCPROFILER_STATUS_SUCCESS;
    }
    array_free(&gpus);
    if (is_sampling)
        describe_samples(notes);
    return is_sampling;
}
