// The machine that the driver describes, in the words of KFD's sysfs files.
#include "softgpu/driver/topology.h"

#include "base/array.h"

#include <inttypes.h>
#include <stdatomic.h>
#include <stdlib.h>

enum {
    FIRST_GPU_ID = 41000, // a real one is a 16-bit hash, unrelated to the node's number
    GPU_ID_STEP = 1357,
    PCI_VENDOR_AMD = 0x1002,
    GFX90A_TARGET_VERSION = 90010,
    UNKNOWN_TARGET_VERSION = 90015, // there is no gfx90f
};

#define FIRST_SIMD_ID UINT32_C(0x80001000)
#define SIMD_ID_STEP UINT32_C(0x1000)
#define FIRST_UNIQUE_ID UINT64_C(0x50f7690a00000001)
#define HIVE_ID UINT64_C(0x50f7690a0000f00d)

// From kfd_sysfs.h.
enum {
    HSA_CAP_DOORBELL_TYPE_2_0 = 2 << 12,
    HSA_CAP_MEM_EDCSUPPORTED = 1 << 20,
    HSA_CAP_SRAM_EDCSUPPORTED = 1 << 26,
    HSA_CAP_SVMAPI_SUPPORTED = 1 << 27,
    HSA_CAP_TRAP_DEBUG_FIRMWARE_SUPPORTED = 1 << 29,
    HSA_MEM_HEAP_TYPE_SYSTEM = 0,
    HSA_MEM_HEAP_TYPE_FB_PRIVATE = 2,
    HSA_CACHE_TYPE_DATA = 1 << 0,
    HSA_CACHE_TYPE_INSTRUCTION = 1 << 1,
    HSA_CACHE_TYPE_HSACU = 1 << 3,
    HSA_IOLINK_TYPE_PCIEXPRESS = 2,
    HSA_IOLINK_TYPE_XGMI = 11,
    HSA_IOLINK_FLAGS_ENABLED = 1 << 0,
    SIBLING_MAP_BITS = 256,
};

struct property {
    const char *name;
    uint64_t value;
};

unsigned topology_parse_gpu_count(const char *text)
{
    bool valid = text && text[0] >= '1' && text[0] <= '0' + MAX_GPUS && !text[1];
    return valid ? text[0] - '0' : 0;
}

unsigned topology_gpu_count(void)
{
    static atomic_uint count;
    if (!count) {
        unsigned wanted = topology_parse_gpu_count(getenv(GPU_COUNT_VARIABLE));
        count = wanted ? wanted : 1;
    }
    return count;
}

uint32_t topology_gpu_id(unsigned gpu)
{
    return FIRST_GPU_ID + gpu * GPU_ID_STEP;
}

int topology_find_gpu(uint32_t gpu_id)
{
    for (unsigned gpu = 0; gpu < topology_gpu_count(); gpu++)
        if (topology_gpu_id(gpu) == gpu_id)
            return (int)gpu;
    return -1;
}

static void print(FILE *file, const struct property *properties, size_t count)
{
    for (size_t i = 0; i < count; i++)
        fprintf(file, "%s %" PRIu64 "\n", properties[i].name, properties[i].value);
}

static uint32_t simd_id_base(unsigned gpu)
{
    return FIRST_SIMD_ID + gpu * SIMD_ID_STEP;
}

void topology_print_system(FILE *file)
{
    const struct property properties[] = {
        {"platform_oem", 0}, {"platform_id", 0}, {"platform_rev", 0}};
    print(file, properties, COUNT_OF(properties));
}

// The lines that every node has. The host's are zero, but for its cores and its memory.
static void print_node(FILE *file, unsigned cores, unsigned gpu, unsigned gpu_count,
                       unsigned target_version)
{
    const struct property properties[] = {
        {"simd_count", COMPUTE_UNITS * SIMDS_PER_CU},
        {"caches_count", GPU_CACHES},
        {"io_links_count", gpu_count},
        {"p2p_links_count", 0},
        {"cpu_core_id_base", 0},
        {"simd_id_base", simd_id_base(gpu)},
        {"max_waves_per_simd", WAVES_PER_SIMD},
        {"lds_size_in_kb", LDS_BYTES_PER_CU / 1024},
        {"gds_size_in_kb", 0},
        {"num_gws", GWS_RESOURCES},
        {"wave_front_size", 64},
        {"array_count", SHADER_ENGINES},
        {"simd_arrays_per_engine", 1},
        {"cu_per_simd_array", GPU_CUS_PER_ARRAY},
        {"simd_per_cu", SIMDS_PER_CU},
        {"max_slots_scratch_cu", SIMDS_PER_CU * WAVES_PER_SIMD},
        {"gfx_target_version", target_version},
        {"vendor_id", PCI_VENDOR_AMD},
        {"device_id", GPU_DEVICE_ID},
        {"location_id", gpu_node(gpu) << 12}, // PCI bus 0x10, 0x20 and so on
        {"domain", 0},
        {"drm_render_minor", FIRST_RENDER_MINOR + gpu},
        {"hive_id", gpu_count > 1 ? HIVE_ID : 0},
        {"num_sdma_engines", 2},
        {"num_sdma_xgmi_engines", 3},
        {"num_sdma_queues_per_engine", 8},
        {"num_cp_queues", 24},
    };
    fprintf(file, "cpu_cores_count %u\nmem_banks_count 1\n", cores);
    for (size_t i = 0; i < COUNT_OF(properties); i++)
        print(file, &(struct property){properties[i].name, cores ? 0 : properties[i].value}, 1);
}

void topology_print_host(FILE *file, unsigned cores)
{
    print_node(file, cores, 0, 0, 0);
    print(file, &(struct property){"max_engine_clk_ccompute", 0}, 1);
}

void topology_print_gpu(FILE *file, unsigned gpu, unsigned gpu_count, bool is_unknown_model)
{
    const struct property properties[] = {
        {"max_engine_clk_fcompute", SHADER_CLOCK_MHZ},
        {"local_mem_size", 0},
        {"fw_version", 78},
        {"capability", HSA_CAP_DOORBELL_TYPE_2_0 | HSA_CAP_MEM_EDCSUPPORTED |
                           HSA_CAP_SRAM_EDCSUPPORTED | HSA_CAP_SVMAPI_SUPPORTED |
                           HSA_CAP_TRAP_DEBUG_FIRMWARE_SUPPORTED},
        {"debug_prop", 0},
        {"sdma_fw_version", 8},
        {"unique_id", FIRST_UNIQUE_ID + gpu},
        {"num_xcc", 1},
        {"max_engine_clk_ccompute", 0},
    };
    print_node(file, 0, gpu, gpu_count,
               is_unknown_model ? UNKNOWN_TARGET_VERSION : GFX90A_TARGET_VERSION);
    print(file, properties, COUNT_OF(properties));
}

static void print_memory(FILE *file, unsigned heap_type, uint64_t bytes, unsigned bits,
                         unsigned mhz)
{
    const struct property properties[] = {
        {"heap_type", heap_type}, {"size_in_bytes", bytes}, {"flags", 0},
        {"width", bits},          {"mem_clk_max", mhz},
    };
    print(file, properties, COUNT_OF(properties));
}

void topology_print_host_memory(FILE *file, uint64_t bytes)
{
    print_memory(file, HSA_MEM_HEAP_TYPE_SYSTEM, bytes, 64, 0);
}

void topology_print_gpu_memory(FILE *file)
{
    print_memory(file, HSA_MEM_HEAP_TYPE_FB_PRIVATE, VRAM_BYTES, GPU_MEMORY_BUS_BITS,
                 GPU_MEMORY_CLOCK_MHZ);
}

// One of each kind, as the first compute unit sees them: vector, instruction, scalar and L2.
void topology_print_gpu_cache(FILE *file, unsigned gpu, unsigned cache)
{
    static const struct {
        unsigned level, kilobytes, line_bytes, type, compute_units;
    } caches[GPU_CACHES] = {
        {1, 16, 64, HSA_CACHE_TYPE_DATA, 1},
        {1, 32, 64, HSA_CACHE_TYPE_INSTRUCTION, 2},
        {1, 16, 64, HSA_CACHE_TYPE_DATA, 2},
        {2, 8192, 128, HSA_CACHE_TYPE_DATA, COMPUTE_UNITS},
    };
    const struct property properties[] = {
        {"processor_id_low", simd_id_base(gpu)},
        {"level", caches[cache].level},
        {"size", caches[cache].kilobytes},
        {"cache_line_size", caches[cache].line_bytes},
        {"cache_lines_per_tag", 0},
        {"association", 0},
        {"latency", 0},
        {"type", caches[cache].type | HSA_CACHE_TYPE_HSACU},
    };
    print(file, properties, COUNT_OF(properties));
    fputs("sibling_map ", file);
    for (unsigned bit = 0; bit < SIBLING_MAP_BITS; bit++)
        fprintf(file, "%d%c", bit < caches[cache].compute_units,
                bit == SIBLING_MAP_BITS - 1 ? '\n' : ',');
}

void topology_print_gpu_link(FILE *file, unsigned gpu, unsigned link)
{
    bool to_host = link == 0;
    const struct property properties[] = {
        {"type", to_host ? HSA_IOLINK_TYPE_PCIEXPRESS : HSA_IOLINK_TYPE_XGMI},
        {"version_major", 0},
        {"version_minor", 0},
        {"node_from", gpu_node(gpu)},
        {"node_to", link < gpu_node(gpu) ? link : link + 1},
        {"weight", to_host ? 20 : 15},
        {"min_latency", 0},
        {"max_latency", 0},
        {"min_bandwidth", to_host ? 312 : 50000}, // MB/s
        {"max_bandwidth", to_host ? 32000 : 50000},
        {"recommended_transfer_size", 0},
        {"flags", HSA_IOLINK_FLAGS_ENABLED},
    };
    print(file, properties, COUNT_OF(properties));
}
