// AMD's aqlprofile library, which writes the packets that program a GPU's counters and its thread
// trace. No ROCm that we build against has a header for its second interface, and that of the first
// defines a variable in every C file that includes it, so the types are declared here. The library
// is opened at first use. Any thread may call these functions.
#pragma once

#include <hsa/hsa.h>
#include <rocprofiler/agent.h>

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint64_t handle;
} aqlprofile_agent_handle_t;

// A set of packets, with the memory that they refer to.
typedef struct {
    uint64_t handle;
} aqlprofile_handle_t;

typedef struct {
    const char *agent_gfxip;
    uint32_t xcc_num, se_num, cu_num, shader_arrays_per_se; // se_num counts over all the XCCs
} aqlprofile_agent_info_t;

// An accumulating event takes the slot after the plain event's, and adds up that slot's level.
enum aqlprofile_accumulation {
    AQLPROFILE_ACCUMULATION_NONE,
    AQLPROFILE_ACCUMULATION_LO_RES,
    AQLPROFILE_ACCUMULATION_HI_RES,
};

typedef struct {
    uint32_t block_index; // the instance of the block
    uint32_t event_id;
    uint32_t flags;      // an aqlprofile_accumulation
    uint32_t block_name; // the block's number
} aqlprofile_pmc_event_t;

typedef struct {
    aqlprofile_agent_handle_t agent;
    const aqlprofile_pmc_event_t *events;
    uint32_t event_count;
} aqlprofile_pmc_profile_t;

// An AQL packet of the vendor's type. The caller sets the header and the signal.
typedef struct {
    uint16_t header;
    uint16_t pm4_command[27];
    hsa_signal_t completion_signal;
} aqlprofile_packet_t;

typedef struct {
    aqlprofile_packet_t start_packet; // zeroes the counters and starts them
    aqlprofile_packet_t stop_packet;
    aqlprofile_packet_t read_packet; // copies them to memory
} aqlprofile_pmc_aql_packets_t;

enum aqlprofile_pmc_info {
    AQLPROFILE_INFO_BLOCK_COUNTERS = 4, // a uint32_t: the slots in the first event's block
    AQLPROFILE_INFO_BLOCK_ID = 5,       // completes an aqlprofile_block_query_t
};

typedef struct {
    const char *name;
    uint32_t id, instance_count;
} aqlprofile_block_query_t;

// Of the first interface, for the packets that let a queue count the work of other queues. Asked
// with no packet, v1_get_info sets the command buffer's size; asked with one, it fills both.
enum aqlprofile_v1_info {
    AQLPROFILE_V1_INFO_ENABLE_CMD = 6,
    AQLPROFILE_V1_INFO_DISABLE_CMD = 7,
};

typedef struct {
    hsa_agent_t agent;
    uint32_t type;
    const void *events;
    uint32_t event_count;
    const void *parameters;
    uint32_t parameter_count;
    struct {
        void *ptr;
        uint32_t size;
    } output_buffer, command_buffer;
} aqlprofile_v1_profile_t;

enum aqlprofile_att_parameter_name {
    AQLPROFILE_ATT_COMPUTE_UNIT_TARGET = 0,
    AQLPROFILE_ATT_SE_MASK = 5,
    AQLPROFILE_ATT_SIMD_SELECTION = 8,
    AQLPROFILE_ATT_BUFFER_SIZE = 10,
    AQLPROFILE_ATT_BUFFER_SIZE_HIGH = 11, // older libraries refuse it
    AQLPROFILE_ATT_PERFCOUNTER_CTRL = 241,
    AQLPROFILE_ATT_PERFCOUNTER_NAME = 242, // an event of SQ, with a mask of SIMDs above it
};

enum {
    AQLPROFILE_ATT_SIMD_MASK_SHIFT = 28
};

typedef struct {
    enum aqlprofile_att_parameter_name name;
    uint32_t value;
} aqlprofile_att_parameter_t;

typedef struct {
    hsa_agent_t agent;
    const aqlprofile_att_parameter_t *parameters;
    uint32_t parameter_count;
} aqlprofile_att_profile_t;

typedef struct {
    aqlprofile_packet_t start_packet, stop_packet;
} aqlprofile_att_control_aql_packets_t;

typedef struct {
    uint64_t id, addr, size;
    hsa_agent_t agent;
    uint32_t is_unload : 1;
    uint32_t from_start : 1; // it was loaded before the trace began
} aqlprofile_att_codeobj_data_t;

enum aqlprofile_memory_hint {
    AQLPROFILE_MEMORY_HINT_NONE,
    AQLPROFILE_MEMORY_HINT_HOST,
    AQLPROFILE_MEMORY_HINT_DEVICE_UNCACHED,
    AQLPROFILE_MEMORY_HINT_DEVICE_COHERENT,
    AQLPROFILE_MEMORY_HINT_DEVICE_NONCOHERENT,
};

typedef union {
    uint32_t raw;
    struct {
        uint32_t device_access : 1;
        uint32_t host_access : 1;
        uint32_t memory_hint : 6;
    };
} aqlprofile_buffer_desc_flags_t;

typedef hsa_status_t aqlprofile_allocate_t(void **memory, uint64_t size,
                                           aqlprofile_buffer_desc_flags_t flags, void *data);
typedef void aqlprofile_free_t(void *memory, void *data);
typedef hsa_status_t aqlprofile_copy_t(void *to, const void *from, size_t size, void *data);

// `sample` numbers the copies of the event's block over the whole GPU.
typedef hsa_status_t aqlprofile_value_visitor_t(aqlprofile_pmc_event_t event, uint64_t sample,
                                                uint64_t value, void *data);

// `name` is XCD, AID, SE, SA, WGP or INSTANCE.
typedef hsa_status_t aqlprofile_coordinate_visitor_t(int position, int id, int extent,
                                                     int coordinate, const char *name, void *data);

typedef hsa_status_t aqlprofile_stream_visitor_t(uint32_t shader_engine, void *stream,
                                                 uint64_t size, void *data);

// The library's functions, without their prefix "aqlprofile_".
struct aqlprofile {
    hsa_status_t (*register_agent)(aqlprofile_agent_handle_t *agent,
                                   const aqlprofile_agent_info_t *info);
    hsa_status_t (*get_pmc_info)(const aqlprofile_pmc_profile_t *profile,
                                 enum aqlprofile_pmc_info attribute, void *value);
    hsa_status_t (*iterate_event_coord)(aqlprofile_agent_handle_t agent,
                                        aqlprofile_pmc_event_t event, uint64_t sample,
                                        aqlprofile_coordinate_visitor_t *visit, void *data);
    // `data` goes to the three callbacks, and must last until the packets are deleted.
    hsa_status_t (*pmc_create_packets)(aqlprofile_handle_t *handle,
                                       aqlprofile_pmc_aql_packets_t *packets,
                                       aqlprofile_pmc_profile_t profile,
                                       aqlprofile_allocate_t *allocate, aqlprofile_free_t *release,
                                       aqlprofile_copy_t *copy, void *data);
    void (*pmc_delete_packets)(aqlprofile_handle_t handle);
    hsa_status_t (*pmc_iterate_data)(aqlprofile_handle_t handle, aqlprofile_value_visitor_t *visit,
                                     void *data);

    // These four are there if aqlprofile_require_tracing says so.
    hsa_status_t (*att_create_packets)(aqlprofile_handle_t *handle,
                                       aqlprofile_att_control_aql_packets_t *packets,
                                       aqlprofile_att_profile_t profile,
                                       aqlprofile_allocate_t *allocate, aqlprofile_free_t *release,
                                       aqlprofile_copy_t *copy, void *data);
    hsa_status_t (*att_codeobj_marker)(aqlprofile_packet_t *packet, aqlprofile_handle_t *handle,
                                       aqlprofile_att_codeobj_data_t code,
                                       aqlprofile_allocate_t *allocate, aqlprofile_free_t *release,
                                       void *data);
    void (*att_delete_packets)(aqlprofile_handle_t handle);
    // Visits the streams even if it returns OUT_OF_RESOURCES, for a full buffer, or EXCEPTION, for
    // one that the GPU could not write.
    hsa_status_t (*att_iterate_data)(aqlprofile_handle_t handle, aqlprofile_stream_visitor_t *visit,
                                     void *data);

    // hsa_ven_amd_aqlprofile_get_info, of the first interface. May be NULL.
    hsa_status_t (*v1_get_info)(aqlprofile_v1_profile_t *profile, enum aqlprofile_v1_info attribute,
                                aqlprofile_packet_t *packet);
};

// Returns NULL if the library is missing or too old. The first call takes the loader's lock.
const struct aqlprofile *aqlprofile_get(void);

// The same for a caller that cannot do without it: the first failure warns, with cause and remedy.
const struct aqlprofile *aqlprofile_require(void);

// The same for thread trace, which not every library that counts has.
const struct aqlprofile *aqlprofile_require_tracing(void);

// The functions that take an hsa_agent_t know only the first runtime that any of them met, and
// crash on a later one's agents. Ask this before calling one: it is false once that runtime has
// stopped.
bool aqlprofile_may_take_agents(void);
void aqlprofile_note_runtime_stopped(void);

// A packet's commands lie elsewhere, as dwords that the GPU can fetch.
const uint32_t *aqlprofile_packet_commands(const aqlprofile_packet_t *packet, size_t *count);
// Returns false if they are too many for one packet.
bool aqlprofile_packet_set_commands(aqlprofile_packet_t *packet, const uint32_t *commands,
                                    size_t count);

// The library's handle for `gpu`. Returns false if the library is missing or refuses the GPU.
bool aqlprofile_agent(const rocprofiler_agent_t *gpu, aqlprofile_agent_handle_t *handle);
