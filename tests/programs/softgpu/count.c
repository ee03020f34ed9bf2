// Counts one kernel with aqlprofile's packets, on every GPU at once.
//
//     softgpu_count KERNEL WORK_ITEMS WORKGROUP_SIZE LDS_BYTES VALUE PASS...
//
// A pass is BLOCK:EVENT[:ACCUMULATION],... and runs the kernel once. GPU n has n + 1 times the
// work-items. Each value is a line: GPU, block, event, accumulation, instance, engine and value.
#include "rig.h"
#include "sdk/aqlprofile/aqlprofile.h"

#include <dlfcn.h>
#include <inttypes.h>

enum {
    BUFFER_BYTES = 16 << 20,
    MAX_GPUS = 8,
    MAX_EVENTS = 1024,
    MAX_BLOCK_NUMBER = 64,
    FIRST_PASS = 6,
};

struct pass {
    unsigned gpu;
    aqlprofile_handle_t handle;
    aqlprofile_pmc_aql_packets_t packets;
    int instance, engine;
};

static struct aqlprofile library;
static aqlprofile_agent_handle_t agent;
static const char *block_names[MAX_BLOCK_NUMBER];
static int allocations;

static void open_library(void)
{
    void *handle = dlopen("libhsa-amd-aqlprofile64.so", RTLD_LAZY);
    if (!handle)
        handle = dlopen("libhsa-amd-aqlprofile64.so.1", RTLD_LAZY);
    CHECK(handle);
    library = (struct aqlprofile){
        .register_agent = dlsym(handle, "aqlprofile_register_agent"),
        .get_pmc_info = dlsym(handle, "aqlprofile_get_pmc_info"),
        .iterate_event_coord = dlsym(handle, "aqlprofile_iterate_event_coord"),
        .pmc_create_packets = dlsym(handle, "aqlprofile_pmc_create_packets"),
        .pmc_delete_packets = dlsym(handle, "aqlprofile_pmc_delete_packets"),
        .pmc_iterate_data = dlsym(handle, "aqlprofile_pmc_iterate_data"),
    };
    HSA(library.register_agent(&agent, &(aqlprofile_agent_info_t){"gfx90a", 1, 8, 104, 1}));
}

static hsa_status_t allocate(void **memory, uint64_t size, aqlprofile_buffer_desc_flags_t flags,
                             void *unused)
{
    (void)unused;
    CHECK(flags.device_access && flags.host_access);
    *memory = memset(new_shared(size), 0xff, size);
    allocations++;
    return HSA_STATUS_SUCCESS;
}

static void release(void *memory, void *unused)
{
    (void)unused;
    HSA(hsa_amd_memory_pool_free(memory));
    allocations--;
}

static hsa_status_t copy(void *to, const void *from, size_t size, void *unused)
{
    (void)unused;
    memcpy(to, from, size);
    return HSA_STATUS_SUCCESS;
}

// Each event is wanted from every instance of its block.
static aqlprofile_pmc_profile_t parse_pass(char *text)
{
    static aqlprofile_pmc_event_t events[MAX_EVENTS];
    aqlprofile_pmc_profile_t profile = {agent, events, 0};
    for (char *item; (item = strsep(&text, ","));) {
        aqlprofile_block_query_t block = {.name = strsep(&item, ":")};
        HSA(library.get_pmc_info(&profile, AQLPROFILE_INFO_BLOCK_ID, &block));
        block_names[block.id] = block.name;
        uint32_t id = strtoul(item, &item, 10);
        uint32_t accumulation = *item ? strtoul(item + 1, NULL, 10) : 0;
        for (uint32_t i = 0; i < block.instance_count; i++)
            events[profile.event_count++] = (aqlprofile_pmc_event_t){i, id, accumulation, block.id};
    }
    return profile;
}

static hsa_status_t note_coordinate(int position, int id, int extent, int coordinate,
                                    const char *name, void *data)
{
    (void)position, (void)id;
    struct pass *pass = data;
    CHECK(coordinate < extent);
    CHECK(!strcmp(name, "SE") || !strcmp(name, "INSTANCE"));
    *(strcmp(name, "SE") != 0 ? &pass->instance : &pass->engine) = coordinate;
    return HSA_STATUS_SUCCESS;
}

static hsa_status_t print_value(aqlprofile_pmc_event_t event, uint64_t sample, uint64_t value,
                                void *data)
{
    struct pass *pass = data;
    pass->instance = pass->engine = 0;
    HSA(library.iterate_event_coord(agent, event, sample, note_coordinate, pass));
    printf("%u %s %u %u %d %d %" PRIu64 "\n", pass->gpu, block_names[event.block_name],
           event.event_id, event.flags, pass->instance, pass->engine, value);
    return HSA_STATUS_SUCCESS;
}

// One doorbell for all four packets leaves the GPU no idle time between them.
static void submit_pass(hsa_queue_t *queue, aqlprofile_pmc_aql_packets_t *packets,
                        const hsa_kernel_dispatch_packet_t *dispatch)
{
    packets->start_packet.header = packets->read_packet.header = packets->stop_packet.header =
        HSA_PACKET_TYPE_VENDOR_SPECIFIC | BARRIER_BIT;
    packets->stop_packet.completion_signal = new_signal(1);
    enqueue(queue, &packets->start_packet);
    enqueue(queue, dispatch);
    enqueue(queue, &packets->read_packet);
    submit(queue, &packets->stop_packet);
}

static hsa_kernel_dispatch_packet_t parse_dispatch(unsigned gpu, char **argv)
{
    struct kernel_arguments arguments = {new_vram(gpu, BUFFER_BYTES), new_vram(gpu, BUFFER_BYTES),
                                         strtoul(argv[5], NULL, 10)};
    hsa_kernel_dispatch_packet_t packet =
        new_dispatch(gpu, argv[1], 1, strtoul(argv[3], NULL, 10), arguments);
    packet.grid_size_x = (gpu + 1) * strtoul(argv[2], NULL, 10);
    packet.group_segment_size = strtoul(argv[4], NULL, 10);
    packet.completion_signal.handle = 0;
    return packet;
}

int main(int argc, char **argv)
{
    CHECK(argc > FIRST_PASS);
    rig_start();
    open_library();
    const unsigned gpus = rig.gpu_count;
    hsa_queue_t *queues[MAX_GPUS];
    hsa_kernel_dispatch_packet_t dispatches[MAX_GPUS];
    for (unsigned gpu = 0; gpu < gpus; gpu++) {
        queues[gpu] = new_queue(gpu);
        dispatches[gpu] = parse_dispatch(gpu, argv);
    }

    for (int i = FIRST_PASS; i < argc; i++) {
        aqlprofile_pmc_profile_t profile = parse_pass(argv[i]);
        struct pass passes[MAX_GPUS];
        for (unsigned gpu = 0; gpu < gpus; gpu++) {
            struct pass *pass = &passes[gpu];
            *pass = (struct pass){.gpu = gpu};
            hsa_status_t status = library.pmc_create_packets(&pass->handle, &pass->packets, profile,
                                                             allocate, release, copy, NULL);
            if (status != HSA_STATUS_SUCCESS) {
                printf("refused with 0x%x\n", status);
                return EXIT_FAILURE;
            }
            submit_pass(queues[gpu], &pass->packets, &dispatches[gpu]);
        }
        for (unsigned gpu = 0; gpu < gpus; gpu++) {
            AWAIT(!is_pending(passes[gpu].packets.stop_packet.completion_signal) ||
                  rig.queue_error);
            HSA(rig.queue_error);
            HSA(library.pmc_iterate_data(passes[gpu].handle, print_value, &passes[gpu]));
            library.pmc_delete_packets(passes[gpu].handle);
        }
        CHECK_EQUAL(allocations, 0);
    }
    return EXIT_SUCCESS;
}
