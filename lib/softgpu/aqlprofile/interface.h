// The interfaces of AMD's aqlprofile library, as far as the stand-in has them. Any thread may
// call these functions. A handle of an agent or of packets is a struct of one 64-bit word.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// The values of hsa_status_t.
enum status {
    STATUS_SUCCESS = 0,
    STATUS_INFO_BREAK = 1,
    STATUS_ERROR = 0x1000,
    STATUS_INVALID_ARGUMENT = 0x1001,
    STATUS_OUT_OF_RESOURCES = 0x1008,
    STATUS_EXCEPTION = 0x1016,
};

struct agent_handle {
    const struct agent *agent;
};

struct packets_handle {
    struct packet_set *set;
};

struct agent_info {
    const char *gfxip;
    uint32_t xccs, engines, compute_units, arrays_per_engine;
};

enum accumulation {
    ACCUMULATE_NOTHING,
    ACCUMULATE_QUADS,
    ACCUMULATE_CYCLES,
};

struct pmc_event {
    uint32_t instance, id, accumulation, block_number;
};

struct pmc_profile {
    struct agent_handle agent;
    const struct pmc_event *events;
    uint32_t event_count;
};

// The header and the signal are the caller's to set.
struct pm4_packet {
    uint16_t header, format;
    uint32_t indirect_buffer[4], dwords_left, reserved[8];
    uint64_t completion_signal;
};

struct pmc_packets {
    struct pm4_packet start, stop, read;
};

enum pmc_attribute {
    INFO_BLOCK_COUNTERS = 4, // a uint32_t
    INFO_BLOCK_ID = 5,       // a struct block_query
};

struct block_query {
    const char *name;
    uint32_t number, instances;
};

struct trace_handle {
    struct trace_set *set;
};

enum att_parameter_name {
    PARAMETER_COMPUTE_UNIT = 0,
    PARAMETER_ENGINE_MASK = 5,
    PARAMETER_SIMD_MASK = 8,
    PARAMETER_OCCUPANCY_ONLY = 9,
    PARAMETER_BUFFER_SIZE = 10,
    PARAMETER_BUFFER_SIZE_HIGH = 11,
    PARAMETER_CLOCK_MARKERS = 12,
    PARAMETER_COUNTER_UNITS = 240,
    PARAMETER_COUNTER_RATE = 241,
    PARAMETER_COUNTER = 242,
};

struct att_parameter {
    enum att_parameter_name name;
    uint32_t value;
};

// Its agent is the HSA runtime's, and is taken to be a software GPU.
struct att_profile {
    uint64_t agent;
    const struct att_parameter *parameters;
    uint32_t parameter_count;
};

struct att_packets {
    struct pm4_packet start, stop;
};

struct att_code_object {
    uint64_t id, address, size, agent;
    uint32_t is_unload : 1, is_from_start : 1;
};

// These two are of the first interface.
enum v1_attribute {
    INFO_ENABLE_CMD = 6,
    INFO_DISABLE_CMD = 7,
};

struct v1_profile {
    uint64_t agent;
    uint32_t type;
    const void *events;
    uint32_t event_count;
    const void *parameters;
    uint32_t parameter_count;
    struct {
        void *memory;
        uint32_t size;
    } output, commands;
};

enum memory_flags {
    MEMORY_FOR_DEVICE = 1 << 0,
    MEMORY_FOR_HOST = 1 << 1,
    MEMORY_IN_HOST = 1 << 2,
    MEMORY_UNCACHED = 2 << 2,
    MEMORY_NONCOHERENT = 4 << 2,
};

typedef enum status allocator(void **memory, uint64_t size, uint32_t flags, void *data);
typedef void deallocator(void *memory, void *data);
typedef enum status copier(void *to, const void *from, size_t size, void *data);
typedef enum status value_visitor(struct pmc_event event, uint64_t sample, uint64_t value,
                                  void *data);
typedef enum status coordinate_visitor(int position, int id, int extent, int coordinate,
                                       const char *name, void *data);
typedef enum status stream_visitor(uint32_t engine, void *stream, uint64_t size, void *data);

#pragma GCC visibility push(default)
enum status aqlprofile_register_agent(struct agent_handle *handle, const struct agent_info *info);
enum status aqlprofile_get_pmc_info(const struct pmc_profile *profile, enum pmc_attribute attribute,
                                    void *value);
enum status aqlprofile_validate_pmc_event(struct agent_handle agent, const struct pmc_event *event,
                                          bool *is_valid);
enum status aqlprofile_iterate_event_coord(struct agent_handle agent, struct pmc_event event,
                                           uint64_t sample, coordinate_visitor *visit, void *data);
enum status aqlprofile_pmc_create_packets(struct packets_handle *handle,
                                          struct pmc_packets *packets, struct pmc_profile profile,
                                          allocator *allocate, deallocator *release, copier *copy,
                                          void *data);
void aqlprofile_pmc_delete_packets(struct packets_handle handle);
enum status aqlprofile_pmc_iterate_data(struct packets_handle handle, value_visitor *visit,
                                        void *data);

enum status aqlprofile_att_create_packets(struct trace_handle *handle, struct att_packets *packets,
                                          struct att_profile profile, allocator *allocate,
                                          deallocator *release, copier *copy, void *data);
enum status aqlprofile_att_codeobj_marker(struct pm4_packet *packet, struct trace_handle *handle,
                                          struct att_code_object code, allocator *allocate,
                                          deallocator *release, void *data);
void aqlprofile_att_delete_packets(struct trace_handle handle);
// Visits the streams even if it returns OUT_OF_RESOURCES, for a full buffer, or EXCEPTION.
enum status aqlprofile_att_iterate_data(struct trace_handle handle, stream_visitor *visit,
                                        void *data);

// With no memory for the commands, it sets their size. Otherwise it fills that and the packet.
enum status hsa_ven_amd_aqlprofile_get_info(struct v1_profile *profile, enum v1_attribute attribute,
                                            struct pm4_packet *packet);
#pragma GCC visibility pop
