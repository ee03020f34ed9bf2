// Giving aqlprofile its memory, and taking the streams from it.
#include "sdk/thread_trace/trace_buffer.h"

#include "sdk/core/incidents.h"
#include "sdk/hsa/host_memory.h"
#include "sdk/hsa/packet.h"

#include <string.h>

static struct incident no_buffer = INCIDENT(
    THREAD_TRACE_UNAVAILABLE, DROPPED, LOG_WARNING,
    "thread traces were not made, because aqlprofile refused the GPU or the parameters, or "
    "the GPU has no room for the buffer");

static struct incident runtime_restarted =
    INCIDENT(THREAD_TRACE_RUNTIME_RESTARTED, DROPPED, LOG_WARNING,
             "thread traces were not made, because the HSA runtime has been shut down and started "
             "again, which aqlprofile cannot follow");

static struct incident buffer_full =
    INCIDENT(THREAD_TRACE_BUFFER_FULL, DROPPED, LOG_WARNING,
             "thread traces filled their buffer, and end early. Make the buffer larger, or trace "
             "fewer shader engines or SIMDs");

static struct incident write_failed =
    INCIDENT(THREAD_TRACE_MEMORY_ERROR, DROPPED, LOG_WARNING,
             "thread traces may be damaged, because the GPU could not write to their buffer");

static struct incident trace_lost =
    INCIDENT(THREAD_TRACE_LOST, DROPPED, LOG_WARNING,
             "thread traces were lost, because their GPU or its runtime stopped, or their buffer "
             "could not be read");

void trace_count_lost(void)
{
    incident_count(&trace_lost, 1);
}

static hsa_status_t find_coarse_grained(hsa_amd_memory_pool_t pool, void *found)
{
    hsa_amd_segment_t segment;
    uint32_t flags;
    if (HSA(hsa_amd_memory_pool_get_info)(pool, HSA_AMD_MEMORY_POOL_INFO_SEGMENT, &segment) ||
        segment != HSA_AMD_SEGMENT_GLOBAL ||
        HSA(hsa_amd_memory_pool_get_info)(pool, HSA_AMD_MEMORY_POOL_INFO_GLOBAL_FLAGS, &flags) ||
        !(flags & HSA_AMD_MEMORY_POOL_GLOBAL_FLAG_COARSE_GRAINED))
        return HSA_STATUS_SUCCESS;
    *(hsa_amd_memory_pool_t *)found = pool;
    return HSA_STATUS_INFO_BREAK;
}

// It begins at a page, as the hardware needs. A GPU with no memory of its own uses the host's.
static void *allocate_for_trace(struct trace_buffer *buffer, size_t size)
{
    hsa_amd_memory_pool_t pool = {0};
    HSA(hsa_amd_agent_iterate_memory_pools)
    (runtime_agent_of(buffer->gpu), find_coarse_grained, &pool);
    if (!pool.handle)
        return host_memory_allocate(buffer->gpu, size, false);
    if (HSA(hsa_amd_memory_pool_allocate)(pool, size, 0, &buffer->device_memory))
        return NULL;
    buffer->device_size = size;
    return buffer->device_memory;
}

static hsa_status_t allocate(void **memory, uint64_t size, aqlprofile_buffer_desc_flags_t flags,
                             void *data)
{
    struct trace_buffer *buffer = data;
    *memory = flags.host_access ? host_memory_allocate(buffer->gpu, size, false)
                                : allocate_for_trace(buffer, size);
    buffer->blocks += *memory != NULL;
    return *memory ? HSA_STATUS_SUCCESS : HSA_STATUS_ERROR_OUT_OF_RESOURCES;
}

// The library also gives its memory back as the process exits, when the runtime may be gone, or a
// GPU still using it. That is ignored.
static void give_back(void *memory, void *data)
{
    struct trace_buffer *buffer = data;
    buffer->blocks -= memory != NULL;
    if (memory && buffer->may_free)
        HSA(hsa_amd_memory_pool_free)(memory);
}

// The library goes on whatever this returns.
static hsa_status_t copy(void *to, const void *from, size_t size, void *data)
{
    struct trace_buffer *buffer = data;
    bool is_from_device = (uintptr_t)from - (uintptr_t)buffer->device_memory < buffer->device_size;
    if (!is_from_device) {
        memcpy(to, from, size);
    } else if (!buffer->has_copy_failed && !readback_copy(&buffer->readback, to, from, size)) {
        buffer->has_copy_failed = true;
        trace_buffer_retain(buffer); // the copy may yet happen
    }
    return buffer->has_copy_failed ? HSA_STATUS_ERROR : HSA_STATUS_SUCCESS;
}

static aqlprofile_packet_t with_header(aqlprofile_packet_t packet)
{
    packet.header = HEADER_VENDOR | HEADER_WAITS_FOR_EARLIER | HEADER_SYSTEM_FENCES;
    packet.completion_signal.handle = 0;
    return packet;
}

static bool ask_aqlprofile(struct trace_buffer *buffer, const struct trace_settings *settings)
{
    aqlprofile_att_profile_t profile = {runtime_agent_of(buffer->gpu), settings->parameters,
                                        settings->parameter_count};
    aqlprofile_att_control_aql_packets_t made = {0};
    buffer->may_free = true;
    bool is_made = profile.agent.handle &&
                   !aqlprofile_get()->att_create_packets(&buffer->handle, &made, profile, allocate,
                                                         give_back, copy, buffer);
    buffer->may_free = false;
    buffer->start = with_header(made.start_packet);
    buffer->stop = with_header(made.stop_packet);
    return is_made;
}

struct trace_buffer *trace_buffer_create(const rocprofiler_agent_t *gpu,
                                         const struct trace_settings *settings)
{
    if (!aqlprofile_may_take_agents()) {
        incident_count(&runtime_restarted, 1);
        return NULL;
    }
    struct trace_buffer *buffer = malloc(sizeof *buffer);
    if (!buffer) {
        incident_count(&out_of_memory, 1);
        return NULL;
    }
    *buffer = (struct trace_buffer){.gpu = gpu, .users = 1};
    bool is_made = ask_aqlprofile(buffer, settings);
    if (is_made && (!buffer->device_memory || readback_open(&buffer->readback, gpu)))
        return buffer;
    incident_count(&no_buffer, 1);
    // A library that has failed and kept some memory calls back about that at exit.
    if (is_made)
        trace_buffer_release(buffer);
    else if (!buffer->blocks)
        free(buffer);
    return NULL; // NOLINT(clang-analyzer-unix.Malloc)
}

void trace_buffer_retain(struct trace_buffer *buffer)
{
    buffer->users++;
}

void trace_buffer_release(struct trace_buffer *buffer)
{
    if (--buffer->users)
        return;
    buffer->may_free = !buffer->is_stale;
    aqlprofile_get()->att_delete_packets(buffer->handle);
    if (buffer->may_free)
        readback_close(&buffer->readback);
    free(buffer);
}

static hsa_status_t keep_stream(uint32_t shader_engine, void *data, uint64_t size, void *argument)
{
    struct trace *trace = argument;
    struct trace_stream stream = {shader_engine, malloc(size ? size : 1), size};
    if (!stream.data || !array_append(&trace->streams, stream)) {
        free(stream.data);
        trace->is_incomplete = true;
        return HSA_STATUS_SUCCESS;
    }
    memcpy(stream.data, data, size);
    trace->size += size;
    return HSA_STATUS_SUCCESS;
}

void trace_buffer_read(struct trace_buffer *buffer, struct trace *trace)
{
    buffer->has_copy_failed = false;
    hsa_status_t status =
        buffer->is_stale ? HSA_STATUS_ERROR_NOT_INITIALIZED
                         : aqlprofile_get()->att_iterate_data(buffer->handle, keep_stream, trace);
    incident_count(&out_of_memory, trace->is_incomplete);
    if (buffer->has_copy_failed || !trace->streams.count) {
        trace_free(trace);
        trace_count_lost();
        return;
    }
    incident_count(&buffer_full, status == HSA_STATUS_ERROR_OUT_OF_RESOURCES);
    incident_count(&write_failed, status == HSA_STATUS_ERROR_EXCEPTION);
}

void trace_free(struct trace *trace)
{
    for (size_t i = 0; i < trace->streams.count; i++)
        free(trace->streams.items[i].data);
    array_free(&trace->streams);
    *trace = (struct trace){0};
}
