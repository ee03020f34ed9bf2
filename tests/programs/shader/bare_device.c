// A bus and a dispatch for tests that run the shader without a runtime.
#include "bare_device.h"

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

enum {
    GUARD_SIZE = 0x10000,
    DESCRIPTOR_RSRC1 = 48,
    // Round to nearest, keep denormals, DX10 clamp and IEEE mode: what hipcc asks for.
    RSRC1 = 0xf0 << 12 | 1 << 21 | 1 << 23,
    RSRC2 = 2 << 1 | 1 << 7 | 2 << 11, // two user registers, the group's x, every work-item id
    CODE_PROPERTIES = 1 << 3,          // the address of the arguments
};

static uint8_t *map_guarded(size_t size)
{
    uint8_t *all = mmap(NULL, size + 2 * GUARD_SIZE, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (all == MAP_FAILED || mprotect(all + GUARD_SIZE, size, PROT_READ | PROT_WRITE))
        abort();
    return all + GUARD_SIZE;
}

static bool translate(void *context, uint64_t address, bool writing, struct memory_span *span)
{
    (void)writing;
    struct bare_device *device = context;
    if (address < BARE_DATA_ADDRESS)
        *span = (struct memory_span){BARE_CODE_ADDRESS, BARE_CODE_SIZE, device->code, false};
    else
        *span = (struct memory_span){BARE_DATA_ADDRESS, BARE_DATA_SIZE, device->data, true};
    return address - span->base < span->size;
}

static uint64_t code_generation(void *device)
{
    return ((struct bare_device *)device)->code_generation;
}

static void interrupt(void *device, uint32_t m0)
{
    (void)m0;
    ((struct bare_device *)device)->interrupts++;
}

struct bare_device *bare_device_create(unsigned work_items)
{
    struct bare_device *device = calloc(1, sizeof *device);
    if (!device)
        abort();
    device->code = map_guarded(BARE_CODE_SIZE);
    device->data = map_guarded(BARE_DATA_SIZE);
    device->core = shader_core_create();
    device->bus = (struct shader_bus){.translate = translate,
                                      .real_time = code_generation,
                                      .shader_time = code_generation,
                                      .interrupt = interrupt,
                                      .code_generation = code_generation,
                                      .device = device};
    device->dispatch = (struct shader_dispatch){
        .bus = &device->bus,
        .kernel_object = BARE_CODE_ADDRESS,
        .kernarg_address = BARE_DATA_ADDRESS,
        .doorbell_slot = 7,
        .grid_size = {UINT32_MAX, 1, 1},
        .workgroup_size = {work_items, 1, 1},
        .group_segment_size = BARE_LDS_SIZE,
        .shared_aperture = UINT64_C(1) << 48,
        .private_aperture = UINT64_C(2) << 48,
        .gws = global_wave_sync_create(),
    };
    const uint32_t settings[] = {RSRC1, RSRC2, CODE_PROPERTIES};
    memcpy(device->dispatch.descriptor + DESCRIPTOR_RSRC1, settings, sizeof settings);
    if (!device->core || !device->dispatch.gws)
        abort();
    return device;
}

void bare_device_destroy(struct bare_device *device)
{
    munmap(device->code - GUARD_SIZE, BARE_CODE_SIZE + 2 * GUARD_SIZE);
    munmap(device->data - GUARD_SIZE, BARE_DATA_SIZE + 2 * GUARD_SIZE);
    shader_core_destroy(device->core);
    global_wave_sync_destroy(device->dispatch.gws);
    free(device);
}

void bare_device_load(struct bare_device *device, const void *code, size_t size)
{
    memcpy(device->code, code, size);
    device->code_generation++;
}

void bare_device_start(struct bare_device *device, struct workgroup *group, uint32_t id)
{
    struct wave_place places[WORKGROUP_MAX_WAVES];
    for (unsigned wave = 0; wave < WORKGROUP_MAX_WAVES; wave++)
        places[wave] = (struct wave_place){
            .shader_engine = 5, .compute_unit = 9, .simd = wave % 4, .slot = wave / 4};
    if (!group || !workgroup_start(group, &device->dispatch, (uint32_t[3]){id}, places))
        abort();
}
