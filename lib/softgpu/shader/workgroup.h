// The shader's whole interface to the command processor: run one workgroup of a dispatch for a
// while. The command processor decides which workgroup runs where, when, and on which thread.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    WAVE_LANES = 64,
    WORKGROUP_MAX_WAVES = 16,
};

// A run of device addresses that is contiguous in the host too.
struct memory_span {
    uint64_t base, size;
    uint8_t *host;
    bool writable;
};

// All that a wave reaches outside its workgroup. Called on the thread inside workgroup_run.
struct shader_bus {
    // Finds the mapping that holds an address. The span stays valid until workgroup_run returns.
    bool (*translate)(void *device, uint64_t address, bool writing, struct memory_span *span);
    // The GPU clock (s_memrealtime) and the shader clock (s_memtime).
    uint64_t (*real_time)(void *device);
    uint64_t (*shader_time)(void *device);
    // s_sendmsg MSG_INTERRUPT, with the wave's m0.
    void (*interrupt)(void *device, uint32_t m0);
    // buffer_wbl2 and buffer_invl2. NULL for a device with no L2.
    void (*write_back_l2)(void *device);
    void (*invalidate_l2)(void *device);
    // Changes whenever the instruction cache is invalidated.
    uint64_t (*code_generation)(void *device);
    void *device;
};

// What the workgroups of one dispatch share. It outlives them and does not change.
struct shader_dispatch {
    const struct shader_bus *bus;
    uint8_t descriptor[64]; // the kernel descriptor, copied from kernel_object
    uint64_t kernel_object, kernarg_address, packet_address, queue_address;
    // The start of the arguments as it was at launch. Scalar loads find it as if in their cache.
    uint8_t cached_kernarg[128];
    uint32_t cached_kernarg_size;
    uint64_t dispatch_id; // the packet's index in its queue
    uint32_t ring_index;  // the same, modulo the ring's size
    uint32_t doorbell_slot;
    uint8_t micro_engine, pipe, hardware_queue, vmid; // where its queue is mapped
    uint32_t grid_size[3], workgroup_size[3];
    uint32_t group_segment_size, private_segment_size;
    uint32_t scratch_descriptor[4];
    uint64_t scratch_base, shared_aperture, private_aperture;
    bool has_trap_handler;
    struct global_wave_sync *gws; // the device's
};

struct wave_place {
    uint8_t shader_engine, compute_unit, simd, slot;
    uint8_t group_slot;      // its workgroup's on the compute unit; 0 if it is the only wave
    uint32_t scratch_offset; // bytes from the scratch base to this wave's own area
};

enum workgroup_state {
    WORKGROUP_RUNNING, // used its budget
    WORKGROUP_WAITING, // every live wave sleeps or waits for something outside the workgroup
    WORKGROUP_DONE,
    WORKGROUP_FAULTED,
};

enum shader_fault_kind {
    SHADER_FAULT_ILLEGAL_INSTRUCTION,
    SHADER_FAULT_PAGE_NOT_PRESENT,
    SHADER_FAULT_READ_ONLY,
    SHADER_FAULT_APERTURE_VIOLATION,
    SHADER_FAULT_TRAP, // abort() or a failed assert in device code, or a halt by the handler
};

struct shader_fault {
    enum shader_fault_kind kind;
    uint64_t pc, address;
    uint32_t trap_id;
    char instruction[96]; // its name, if it has one, and its words in hex
};

// The state behind ds_gws_*, one for each device. May be used from several threads.
struct global_wave_sync *global_wave_sync_create(void);
void global_wave_sync_destroy(struct global_wave_sync *gws);

// A host thread's decoded instructions and cached translations. Used by one thread at a time.
struct shader_core *shader_core_create(void);
void shader_core_destroy(struct shader_core *core);

// Storage for one workgroup's registers and LDS, meant to be reused. NULL when memory runs out.
struct workgroup *workgroup_create(void);
void workgroup_destroy(struct workgroup *group);

// How many waves the workgroup with this id has, and so how many places it needs.
unsigned workgroup_wave_count(const struct shader_dispatch *dispatch, const uint32_t id[3]);
unsigned workgroup_work_items(const struct shader_dispatch *dispatch, const uint32_t id[3]);

// Sets up the waves as the kernel ABI requires. Returns false when memory runs out.
bool workgroup_start(struct workgroup *group, const struct shader_dispatch *dispatch,
                     const uint32_t id[3], const struct wave_place *places);

// Executes at most `*budget` instructions and subtracts those it did. Waves stop only between
// instructions, and the workgroup may be resumed on another thread and core.
enum workgroup_state workgroup_run(struct workgroup *group, struct shader_core *core,
                                   int64_t *budget);

// The same, telling an observer of each instruction.
struct shader_observer;
enum workgroup_state workgroup_run_observed(struct workgroup *group, struct shader_core *core,
                                            int64_t *budget, struct shader_observer *observer);

// Why the workgroup is WORKGROUP_FAULTED.
const struct shader_fault *workgroup_fault(const struct workgroup *group);
