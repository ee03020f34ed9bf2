// The defaults and limits of thread trace.
#include "sdk/thread_trace/settings.h"

#include "base/log.h"
#include "sdk/counter_model/catalog.h"

#include <inttypes.h>
#include <string.h>
#include <sys/param.h>

#define KIB UINT64_C(1024)
#define MIB (1024 * KIB)
#define DEFAULT_BUFFER_SIZE (128 * MIB)
#define LEAST_BUFFER_SIZE MIB
// aqlprofile keeps a page for each of 64 engines that is not traced, and shares out the rest.
#define PAGE_FOR_IDLE_ENGINE (4 * KIB)
#define LEAST_ENGINE_SHARE (128 * KIB)
#define ENGINE_SHARE_LIMIT (16384 * MIB)
#define ENGINE_SHARE_LIMIT_GFX11 (512 * MIB)

#define PARAMETER(name) ROCPROFILER_THREAD_TRACE_PARAMETER_##name

enum {
    GFX_VERSIONS_PER_MAJOR = 10000,
    GFX9 = 9,
    GFX11 = 11,
    GFX12 = 12,

    ENGINES_IN_LAYOUT = 64,
    ENGINES_IN_MASK = 32,
    DEFAULT_TARGET_CU = 1,
    LAST_CU = 15,
    ALL_SIMDS = 0xf,
    LONGEST_PERIOD = 32,
};

struct request {
    const rocprofiler_agent_t *gpu;
    unsigned generation;
    uint64_t values[PARAMETER(LAST)];
    uint32_t counters[MOST_TRACE_COUNTERS];
    size_t counter_count;
};

#define REFUSE(status, ...) \
    (log_warning("thread trace: " __VA_ARGS__), ROCPROFILER_STATUS_ERROR_##status)

static rocprofiler_status_t find_counter(const rocprofiler_agent_t *gpu,
                                         rocprofiler_counter_id_t id, struct counter **counter)
{
    rocprofiler_status_t status = catalogs_lock();
    if (status != ROCPROFILER_STATUS_SUCCESS)
        return status;
    struct catalog *catalog;
    status = catalog_of_agent(gpu->id, &catalog);
    if (status == ROCPROFILER_STATUS_SUCCESS)
        status = catalog_resolve(catalog, id, counter);
    catalogs_unlock();
    return status;
}

static rocprofiler_status_t add_counter(struct request *request,
                                        const rocprofiler_thread_trace_parameter_t *parameter)
{
    if (request->generation != GFX9)
        return REFUSE(AGENT_ARCH_NOT_SUPPORTED, "only gfx9 samples counters into a trace, not %s",
                      request->gpu->name);
    if (request->counter_count == MOST_TRACE_COUNTERS)
        return REFUSE(EXCEEDS_HW_LIMIT, "at most %d counters can be sampled", MOST_TRACE_COUNTERS);
    struct counter *counter;
    rocprofiler_status_t status = find_counter(request->gpu, parameter->counter_id, &counter);
    if (status != ROCPROFILER_STATUS_SUCCESS)
        return status;
    const struct definition *definition = &counter->definition;
    if (definition->kind != COUNTER_HARDWARE || strcmp(definition->block, "SQ") != 0)
        return REFUSE(INVALID_ARGUMENT,
                      "%s cannot be sampled: only the SQ block's own counters can",
                      definition->name);
    request->counters[request->counter_count++] =
        definition->event | (uint32_t)parameter->simd_mask << AQLPROFILE_ATT_SIMD_MASK_SHIFT;
    return ROCPROFILER_STATUS_SUCCESS;
}

static rocprofiler_status_t add_parameter(struct request *request,
                                          const rocprofiler_thread_trace_parameter_t *parameter)
{
    if ((unsigned)parameter->type >= PARAMETER(LAST))
        return REFUSE(INVALID_ARGUMENT, "there is no parameter of type %d", (int)parameter->type);
    if (parameter->type == PARAMETER(PERFCOUNTER))
        return add_counter(request, parameter);
    request->values[parameter->type] = parameter->value;
    return ROCPROFILER_STATUS_SUCCESS;
}

static rocprofiler_status_t check_ranges(const struct request *request)
{
    static const struct {
        rocprofiler_thread_trace_parameter_type_t type;
        const char *name;
        unsigned most;
    } ranges[] = {
        {PARAMETER(TARGET_CU), "the target compute unit", LAST_CU},
        {PARAMETER(SIMD_SELECT), "the choice of SIMDs", ALL_SIMDS},
        {PARAMETER(PERFCOUNTERS_CTRL), "the counters' period", LONGEST_PERIOD},
    };
    for (size_t i = 0; i < COUNT_OF(ranges); i++)
        if (request->values[ranges[i].type] > ranges[i].most)
            return REFUSE(INVALID_ARGUMENT, "%s must be 0 to %u, not %" PRIu64, ranges[i].name,
                          ranges[i].most, request->values[ranges[i].type]);
    return ROCPROFILER_STATUS_SUCCESS;
}

// Engines that the GPU lacks leave the mask, so that all ones means all engines.
static rocprofiler_status_t check_engines(struct request *request)
{
    unsigned present = MIN(request->gpu->num_shader_banks, ENGINES_IN_MASK);
    uint64_t *mask = &request->values[PARAMETER(SHADER_ENGINE_MASK)], asked = *mask;
    *mask &= (UINT64_C(1) << present) - 1;
    if (!*mask)
        return REFUSE(INVALID_ARGUMENT,
                      "the mask 0x%" PRIx64 " has none of the GPU's %u shader engines", asked,
                      present);

    uint64_t engines = __builtin_popcountll(*mask), size = request->values[PARAMETER(BUFFER_SIZE)];
    uint64_t kept = (ENGINES_IN_LAYOUT - engines) * PAGE_FOR_IDLE_ENGINE;
    uint64_t limit = request->generation == GFX11 ? ENGINE_SHARE_LIMIT_GFX11 : ENGINE_SHARE_LIMIT;
    uint64_t least = MAX(LEAST_BUFFER_SIZE, kept + engines * LEAST_ENGINE_SHARE);
    uint64_t most = kept + engines * limit - 1;
    if (size < least || size > most)
        return REFUSE(INVALID_ARGUMENT,
                      "the buffer must have %" PRIu64 " to %" PRIu64
                      " bytes for the mask 0x%" PRIx64 ", not %" PRIu64,
                      least, most, *mask, size);
    return ROCPROFILER_STATUS_SUCCESS;
}

static void put(struct trace_settings *settings, enum aqlprofile_att_parameter_name name,
                uint32_t value)
{
    settings->parameters[settings->parameter_count++] = (aqlprofile_att_parameter_t){name, value};
}

static void translate(const struct request *request, struct trace_settings *settings)
{
    const uint64_t *values = request->values;
    uint64_t size = values[PARAMETER(BUFFER_SIZE)], period = values[PARAMETER(PERFCOUNTERS_CTRL)];
    *settings = (struct trace_settings){.samples_counters = period && request->counter_count,
                                        .serializes_all = values[PARAMETER(SERIALIZE_ALL)]};
    put(settings, AQLPROFILE_ATT_COMPUTE_UNIT_TARGET, values[PARAMETER(TARGET_CU)]);
    put(settings, AQLPROFILE_ATT_SE_MASK, values[PARAMETER(SHADER_ENGINE_MASK)]);
    put(settings, AQLPROFILE_ATT_SIMD_SELECTION, values[PARAMETER(SIMD_SELECT)]);
    put(settings, AQLPROFILE_ATT_BUFFER_SIZE, size);
    if (size >> 32)
        put(settings, AQLPROFILE_ATT_BUFFER_SIZE_HIGH, size >> 32);
    if (settings->samples_counters) {
        for (size_t i = 0; i < request->counter_count; i++)
            put(settings, AQLPROFILE_ATT_PERFCOUNTER_NAME, request->counters[i]);
        put(settings, AQLPROFILE_ATT_PERFCOUNTER_CTRL, period - 1);
    } else if (request->counter_count) {
        log_warning("thread trace: no counter is sampled, because no period was given");
    }
}

rocprofiler_status_t trace_settings_read(const rocprofiler_agent_t *gpu,
                                         const rocprofiler_thread_trace_parameter_t *parameters,
                                         size_t count, struct trace_settings *settings)
{
    struct request request = {.gpu = gpu,
                              .generation = gpu->gfx_target_version / GFX_VERSIONS_PER_MAJOR,
                              .values = {[PARAMETER(TARGET_CU)] = DEFAULT_TARGET_CU,
                                         [PARAMETER(SHADER_ENGINE_MASK)] = 1,
                                         [PARAMETER(BUFFER_SIZE)] = DEFAULT_BUFFER_SIZE,
                                         [PARAMETER(SIMD_SELECT)] = ALL_SIMDS}};
    if (request.generation < GFX9 || request.generation > GFX12)
        return REFUSE(AGENT_ARCH_NOT_SUPPORTED, "%s cannot be traced; gfx9 to gfx12 can",
                      gpu->name);
    if (count && !parameters)
        return REFUSE(INVALID_ARGUMENT, "the array of %zu parameters is NULL", count);

    rocprofiler_status_t status = ROCPROFILER_STATUS_SUCCESS;
    for (size_t i = 0; i < count && status == ROCPROFILER_STATUS_SUCCESS; i++)
        status = add_parameter(&request, &parameters[i]);
    if (status == ROCPROFILER_STATUS_SUCCESS)
        status = check_ranges(&request);
    if (status == ROCPROFILER_STATUS_SUCCESS)
        status = check_engines(&request);
    if (status == ROCPROFILER_STATUS_SUCCESS)
        translate(&request, settings);
    return status;
}
