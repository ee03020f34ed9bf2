// The listings, in the layout of ROCprofiler-SDK's command, which scripts read.
#include "cli/avail/listing.h"

#include "cli/errors.h"
#include "journal/sampling_request.h"

#include <rocprofiler/ext/counters.h>
#include <rocprofiler/pc_sampling.h>
#include <rocprofiler/rocprofiler.h>

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/param.h>
#include <unistd.h>

enum {
    AGENT_KEY_WIDTH = 30,
    COUNTER_KEY_WIDTH = 20,
    SAMPLING_KEY_WIDTH = 8,
    OFFER_KEY_WIDTH = 20,
    COLUMNS_WITHOUT_TERMINAL = 120,
};

static void print_key(int width, const char *key)
{
    printf("%-*s:\t", width, key);
}

// A description may have line breaks, but a field is one line.
static void print_text(int width, const char *key, const char *text)
{
    print_key(width, key);
    for (; text && *text; text++)
        putchar(*text == '\n' ? ' ' : *text);
    putchar('\n');
}

static void print_number(const char *key, int64_t value)
{
    print_key(AGENT_KEY_WIDTH, key);
    printf("%" PRId64 "\n", value);
}

static void print_extent(const char *key, rocprofiler_dim3_t extent)
{
    print_key(AGENT_KEY_WIDTH, key);
    printf("{'x': %u, 'y': %u, 'z': %u}\n", extent.x, extent.y, extent.z);
}

void print_agent(const rocprofiler_agent_v0_t *gpu)
{
    printf("GPU:%d\n\n", gpu->logical_node_type_id);
    print_number("cpu_cores_count", gpu->cpu_cores_count);
    print_number("simd_count", gpu->simd_count);
    print_number("max_waves_per_simd", gpu->max_waves_per_simd);
    print_key(AGENT_KEY_WIDTH, "runtime_visibility");
    printf("{'hsa': %d, 'hip': %d, 'rccl': %d, 'rocdecode': %d}\n", gpu->runtime_visibility.hsa,
           gpu->runtime_visibility.hip, gpu->runtime_visibility.rccl,
           gpu->runtime_visibility.rocdecode);
    print_number("wave_front_size", gpu->wave_front_size);
    print_number("num_xcc", gpu->num_xcc);
    print_number("cu_count", gpu->cu_count);
    print_number("array_count", gpu->array_count);
    print_number("num_shader_banks", gpu->num_shader_banks);
    print_number("simd_arrays_per_engine", gpu->simd_arrays_per_engine);
    print_number("cu_per_simd_array", gpu->cu_per_simd_array);
    print_number("simd_per_cu", gpu->simd_per_cu);
    print_number("gfx_target_version", gpu->gfx_target_version);
    print_number("max_waves_per_cu", gpu->max_waves_per_cu);
    print_number("gpu_id", (int64_t)gpu->gpu_id);
    print_extent("workgroup_max_dim", gpu->workgroup_max_dim);
    print_extent("grid_max_dim", gpu->grid_max_dim);
    print_text(AGENT_KEY_WIDTH, "name", gpu->name);
    print_text(AGENT_KEY_WIDTH, "vendor_name", gpu->vendor_name);
    print_text(AGENT_KEY_WIDTH, "product_name", gpu->product_name);
    print_text(AGENT_KEY_WIDTH, "model_name", gpu->model_name);
    print_number("node_id", gpu->node_id);
    print_number("logical_node_id", gpu->logical_node_id);
    print_number("logical_node_type_id", gpu->logical_node_type_id);
    putchar('\n');
}

void print_heading(const rocprofiler_agent_v0_t *gpu)
{
    print_number("GPU", gpu->logical_node_type_id);
    print_text(AGENT_KEY_WIDTH, "Name", gpu->name);
}

static int compare_names(const void *left, const void *right)
{
    return strcmp(counter_name(*(const rocprofiler_counter_id_t *)left),
                  counter_name(*(const rocprofiler_counter_id_t *)right));
}

static counter_array sorted_counters(const rocprofiler_agent_v0_t *gpu)
{
    counter_array counters = {0};
    require_memory(list_counters(gpu, &counters));
    if (counters.count)
        qsort(counters.items, counters.count, sizeof *counters.items, compare_names);
    return counters;
}

void print_counter_names(const rocprofiler_agent_v0_t *gpu)
{
    counter_array counters = sorted_counters(gpu);
    size_t width = 0;
    for (size_t i = 0; i < counters.count; i++)
        width = MAX(width, strlen(counter_name(counters.items[i])));
    struct winsize terminal;
    size_t room = !ioctl(STDOUT_FILENO, TIOCGWINSZ, &terminal) && terminal.ws_col
                      ? terminal.ws_col
                      : COLUMNS_WITHOUT_TERMINAL;
    size_t columns = MAX(room / (width + 1), 1);

    printf("%-*s:\n\n", AGENT_KEY_WIDTH, "PMC");
    for (size_t i = 0; i < counters.count; i++) {
        const char *name = counter_name(counters.items[i]);
        if ((i + 1) % columns && i + 1 < counters.count)
            printf("%-*s ", (int)width, name);
        else
            puts(name);
    }
    putchar('\n');
    array_free(&counters);
}

static void print_counter(rocprofiler_counter_id_t counter)
{
    rocprofiler_counter_info_v1_t info;
    rocprofiler_status_t status =
        rocprofiler_query_counter_info(counter, ROCPROFILER_COUNTER_INFO_VERSION_1, &info);
    if (status) {
        warning("cannot describe a counter: %s", counter_failure(status));
        return;
    }
    print_text(COUNTER_KEY_WIDTH, "Counter_Name", info.name);
    print_text(COUNTER_KEY_WIDTH, "Description", info.description);
    if (!info.is_constant) {
        print_text(COUNTER_KEY_WIDTH, info.is_derived ? "Expression" : "Block",
                   info.is_derived ? info.expression : info.block);
        print_key(COUNTER_KEY_WIDTH, "Dimensions");
        for (size_t i = 0; i < info.dimensions_count; i++)
            printf("%s%s[0:%zu]", i ? " " : "", info.dimensions[i]->name,
                   info.dimensions[i]->instance_size - 1);
        putchar('\n');
    }
    putchar('\n');
}

bool print_counter_details(const rocprofiler_agent_v0_t *gpu, char *const *names)
{
    printf("GPU:%d\nName:%s\n", gpu->logical_node_type_id, gpu->name);
    counter_array all = *names ? (counter_array){0} : sorted_counters(gpu);
    for (size_t i = 0; i < all.count; i++)
        print_counter(all.items[i]);
    array_free(&all);

    bool has_all = true;
    for (rocprofiler_counter_id_t counter; *names; names++) {
        if (rocprofiler_ext_find_counter(gpu->id, *names, &counter)) {
            complain_of_name(gpu, *names, warning);
            has_all = false;
        } else {
            print_counter(counter);
        }
    }
    return has_all;
}

struct sampling_listing {
    const rocprofiler_agent_v0_t *gpu;
    bool in_detail;
};

__attribute__((format(printf, 2, 3))) static void print_offer_field(const char *key,
                                                                    const char *format, ...)
{
    fputs("   ", stdout);
    print_key(OFFER_KEY_WIDTH, key);
    va_list arguments;
    va_start(arguments, format);
    vprintf(format, arguments);
    va_end(arguments);
    putchar('\n');
}

static rocprofiler_status_t
print_sampling_offers(const rocprofiler_pc_sampling_configuration_t *offers, size_t count,
                      void *data)
{
    struct sampling_listing *listing = data;
    if (!count)
        return ROCPROFILER_STATUS_ERROR_NOT_AVAILABLE;
    print_key(SAMPLING_KEY_WIDTH, "GPU");
    printf("%d\n", listing->gpu->logical_node_type_id);
    print_text(SAMPLING_KEY_WIDTH, "Name", listing->gpu->name);
    if (listing->in_detail)
        printf("%-*s:\n", SAMPLING_KEY_WIDTH, "configs");
    for (size_t i = 0; listing->in_detail && i < count; i++) {
        const rocprofiler_pc_sampling_configuration_t *offer = &offers[i];
        print_offer_field("Method", "%s", sampling_method_names[offer->method]);
        // Scripts know this unit in the singular here, and in the plural as an option's value.
        print_offer_field("Unit", "%s",
                          offer->unit == ROCPROFILER_PC_SAMPLING_UNIT_CYCLES
                              ? "cycle"
                              : sampling_unit_names[offer->unit]);
        print_offer_field("Min_Interval", "%zu", offer->min_interval);
        print_offer_field("Max_Interval", "%zu", offer->max_interval);
        print_offer_field("Flags", "%s", offer->flags ? "interval pow2" : "none");
        putchar('\n');
    }
    putchar('\n');
    return ROCPROFILER_STATUS_SUCCESS;
}

void print_pc_sampling(const gpu_array *gpus, bool in_detail)
{
    if (!in_detail)
        puts("Agents supporting PC Sampling\n");
    for (size_t i = 0; i < gpus->count; i++) {
        struct sampling_listing listing = {gpus->items[i], in_detail};
        rocprofiler_status_t status = rocprofiler_query_pc_sampling_agent_configurations(
            listing.gpu->id, print_sampling_offers, &listing);
        if (status) {
            fflush(stdout);
            warning("GPU %d (%s) cannot be sampled: %s", listing.gpu->logical_node_type_id,
                    listing.gpu->name, rocprofiler_get_status_string(status));
        }
    }
}
