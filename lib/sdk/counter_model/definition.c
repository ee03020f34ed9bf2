// The built-in definitions and constants, and messages about any definition. The tables hold no
// pointers, so the loader never touches them.
#include "sdk/counter_model/definition.h"

#include "sdk/counter_model/error.h"
#include "sdk/counter_model/expression.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum {
    EXCERPT_RADIUS = 100, // bytes of an expression that are quoted on each side of an error
};

struct builtin {
    uint32_t architectures;                        // a bit for each of builtin_architectures
    uint32_t name, description, block, expression; // offsets in builtin_strings
    uint32_t event;
};

// Defines builtin_architectures, builtin_strings and builtins.
#include "builtin_counters.inc"

bool builtin_next(const char *architecture, size_t *cursor, struct definition *definition)
{
    uint32_t bit = 0;
    for (size_t i = 0; i < COUNT_OF(builtin_architectures); i++)
        if (strcmp(builtin_architectures[i], architecture) == 0)
            bit = 1U << i;
    while (*cursor < COUNT_OF(builtins)) {
        const struct builtin *row = &builtins[(*cursor)++];
        if (!(row->architectures & bit))
            continue;
        *definition = (struct definition){
            .kind = builtin_strings[row->block] ? COUNTER_HARDWARE : COUNTER_DERIVED,
            .architecture = "",
            .name = builtin_strings + row->name,
            .description = builtin_strings + row->description,
            .block = builtin_strings + row->block,
            .expression = builtin_strings + row->expression,
            .event = row->event,
        };
        return true;
    }
    return false;
}

struct constant {
    char name[28];
    uint16_t offset, size;
    char description[64];
};

// clang-format off
#define FIELD(name) \
    #name, offsetof(rocprofiler_agent_t, name), sizeof(((rocprofiler_agent_t *)0)->name)

static const struct constant constants[] = {
    {FIELD(array_count), "Shader arrays in the whole GPU."},
    {FIELD(caches_count), "Caches that the driver lists for the agent."},
    {FIELD(cpu_core_id_base), "The id of the agent's first CPU core."},
    {FIELD(cpu_cores_count), "CPU cores in the agent's node; 0 for a discrete GPU."},
    {FIELD(cu_per_simd_array), "The most compute units that a shader array has."},
    {FIELD(device_id), "The PCI device id."},
    {FIELD(domain), "The PCI domain."},
    {FIELD(drm_render_minor), "The number N of the GPU's /dev/dri/renderDN."},
    {FIELD(gds_size_in_kb), "The size of the global data share, in KiB."},
    {FIELD(gfx_target_version), "The architecture: major * 10000 + minor * 100 + stepping."},
    {FIELD(hive_id), "The id shared by GPUs that xGMI links join, or 0."},
    {FIELD(io_links_count), "Links from the agent to others."},
    {FIELD(lds_size_in_kb), "The size of a compute unit's local data share, in KiB."},
    {FIELD(local_mem_size), "Local memory in bytes, where the driver states it."},
    {FIELD(location_id), "The PCI bus, device and function, in one number."},
    {FIELD(max_engine_clk_ccompute), "The CPU's highest clock rate, in MHz."},
    {FIELD(max_engine_clk_fcompute), "The GPU's highest clock rate, in MHz."},
    {FIELD(max_slots_scratch_cu), "Waves of a compute unit that can have scratch memory at once."},
    {FIELD(max_waves_per_simd), "Waves that can be resident on one SIMD."},
    {FIELD(mem_banks_count), "Memory banks that the driver lists for the agent."},
    {FIELD(num_cp_queues), "Hardware queues for compute."},
    {FIELD(num_gws), "Global wave sync barriers."},
    {FIELD(num_sdma_engines), "Copy engines for PCIe transfers."},
    {FIELD(num_sdma_queues_per_engine), "Queues of each copy engine."},
    {FIELD(num_sdma_xgmi_engines), "Copy engines for xGMI transfers."},
    {FIELD(num_xcc), "Compute dies (XCCs) in the GPU or partition."},
    {FIELD(simd_arrays_per_engine), "Shader arrays in each shader engine."},
    {FIELD(simd_count), "SIMDs in the whole GPU."},
    {FIELD(simd_id_base), "The id of the agent's first SIMD."},
    {FIELD(simd_per_cu), "SIMDs in each compute unit."},
    {FIELD(vendor_id), "The PCI vendor id."},
    {FIELD(wave_front_size), "Work-items in a wave."},
};
// clang-format on

bool constant_next(size_t *cursor, struct definition *definition)
{
    if (*cursor == COUNT_OF(constants))
        return false;
    *definition = (struct definition){
        .kind = COUNTER_CONSTANT,
        .architecture = "",
        .name = constants[*cursor].name,
        .description = constants[*cursor].description,
        .block = "",
        .expression = "",
        .event = *cursor,
    };
    ++*cursor;
    return true;
}

double constant_value(const struct definition *constant, const rocprofiler_agent_t *agent)
{
    const struct constant *field = &constants[constant->event];
    uint64_t value = 0; // little-endian, so its low part comes first
    memcpy(&value, (const char *)agent + field->offset, field->size);
    return value;
}

rocprofiler_status_t definition_error(rocprofiler_status_t status,
                                      const struct definition *definition, size_t offset,
                                      const char *format, ...)
{
    char cause[512], line[32] = "";
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    if (definition->line)
        snprintf(line, sizeof line, "line %u: ", definition->line);
    if (definition->kind != COUNTER_DERIVED)
        return counter_error(status, "%scounter %s: %s", line, definition->name, cause);

    size_t length = strlen(definition->expression);
    size_t begin = offset > EXCERPT_RADIUS ? offset - EXCERPT_RADIUS : 0;
    size_t end = length - offset > EXCERPT_RADIUS ? offset + EXCERPT_RADIUS : length;
    return counter_error(status, "%scounter %s: %s, at character %zu of \"%s%.*s%s\"", line,
                         definition->name, cause, offset + 1, begin ? "..." : "",
                         (int)(end - begin), definition->expression + begin,
                         end < length ? "..." : "");
}

bool is_counter_name(const char *name)
{
    return *name && !name[name_length(name)] && strcmp(name, "reduce") != 0 &&
           strcmp(name, "select") != 0 && strcmp(name, "accumulate") != 0;
}
