// The list of loaded code, and its markers. aqlprofile makes a packet for each; their commands are
// joined. Each GPU's set for the start of a trace is kept until its code changes.
#include "sdk/thread_trace/markers.h"

#include "base/array.h"
#include "base/map.h"
#include "sdk/core/incidents.h"
#include "sdk/hsa/code_object.h"
#include "sdk/hsa/host_memory.h"
#include "sdk/hsa/packet.h"

#include <pthread.h>
#include <string.h>

static struct incident unmarked = INCIDENT(
    THREAD_TRACE_UNMARKED, DROPPED, LOG_WARNING,
    "thread traces lack the markers of code objects, whose instructions cannot be decoded");

static struct state {
    pthread_mutex_t lock;
    ARRAY_OF(struct loaded_code) loaded;
    struct map kept; // markers, by the GPU's id
} state = {.lock = PTHREAD_MUTEX_INITIALIZER};

static code_change_t *listener;
static atomic_uint runtimes_stopped;

struct draft {
    aqlprofile_packet_t packet;
    ARRAY_OF(uint32_t) commands;
    size_t count;
};

static hsa_status_t allocate(void **memory, uint64_t size, aqlprofile_buffer_desc_flags_t flags,
                             void *data)
{
    (void)flags, (void)data;
    *memory = malloc(size);
    return *memory ? HSA_STATUS_SUCCESS : HSA_STATUS_ERROR_OUT_OF_RESOURCES;
}

static void give_back(void *memory, void *data)
{
    (void)data;
    free(memory);
}

static bool draft_add(struct draft *draft, const rocprofiler_agent_t *gpu,
                      aqlprofile_att_codeobj_data_t marker)
{
    const struct aqlprofile *library = aqlprofile_get();
    aqlprofile_handle_t handle;
    marker.agent = runtime_agent_of(gpu);
    if (!marker.agent.handle || !aqlprofile_may_take_agents() ||
        library->att_codeobj_marker(&draft->packet, &handle, marker, allocate, give_back, NULL))
        return false;
    size_t count;
    const uint32_t *commands = aqlprofile_packet_commands(&draft->packet, &count);
    bool has_room = array_reserve(&draft->commands, draft->commands.count + count);
    for (size_t i = 0; has_room && i < count; i++)
        draft->commands.items[draft->commands.count++] = commands[i];
    library->att_delete_packets(handle);
    draft->count++;
    return has_room;
}

static bool place_commands(struct markers *markers, const struct draft *draft,
                           const rocprofiler_agent_t *gpu)
{
    size_t size = draft->commands.count * sizeof *draft->commands.items;
    if (!size || !(markers->commands = host_memory_allocate(gpu, size, false)))
        return false;
    memcpy(markers->commands, draft->commands.items, size);
    markers->packet.header = HEADER_VENDOR | HEADER_WAITS_FOR_EARLIER | HEADER_SYSTEM_FENCES;
    markers->packet.completion_signal.handle = 0;
    return aqlprofile_packet_set_commands(&markers->packet, markers->commands,
                                          draft->commands.count);
}

// Uses up the draft.
static struct markers *draft_finish(struct draft *draft, const rocprofiler_agent_t *gpu,
                                    bool is_whole)
{
    struct markers *markers = is_whole ? malloc(sizeof *markers) : NULL;
    if (markers)
        *markers = (struct markers){draft->packet, draft->count, NULL, 1, runtimes_stopped};
    if (markers && draft->count && !place_commands(markers, draft, gpu)) {
        markers_release(markers);
        markers = NULL;
    }
    array_free(&draft->commands);
    incident_count(&unmarked, !markers);
    return markers;
}

static aqlprofile_att_codeobj_data_t marker_of(const struct loaded_code *code)
{
    return (aqlprofile_att_codeobj_data_t){
        .id = code->id, .addr = code->address, .size = code->size};
}

struct markers *markers_of_change(const rocprofiler_agent_t *gpu, const struct loaded_code *code,
                                  bool is_unload)
{
    struct draft draft = {0};
    aqlprofile_att_codeobj_data_t marker = marker_of(code);
    marker.is_unload = is_unload;
    return draft_finish(&draft, gpu, draft_add(&draft, gpu, marker));
}

// Call under the lock.
static struct markers *mark_loaded(const rocprofiler_agent_t *gpu)
{
    struct draft draft = {0};
    bool is_whole = true;
    for (size_t i = 0; is_whole && i < state.loaded.count; i++) {
        aqlprofile_att_codeobj_data_t marker = marker_of(&state.loaded.items[i]);
        marker.from_start = true;
        if (state.loaded.items[i].gpu.handle == gpu->id.handle)
            is_whole = draft_add(&draft, gpu, marker);
    }
    return draft_finish(&draft, gpu, is_whole);
}

struct markers *markers_of_loaded(const rocprofiler_agent_t *gpu)
{
    pthread_mutex_lock(&state.lock);
    struct markers *markers = map_get(&state.kept, gpu->id.handle);
    if (markers || ((markers = mark_loaded(gpu)) && map_put(&state.kept, gpu->id.handle, markers)))
        markers->users++;
    pthread_mutex_unlock(&state.lock);
    return markers;
}

void markers_release(struct markers *markers)
{
    if (!markers || --markers->users)
        return;
    if (markers->commands && markers->runtime == runtimes_stopped)
        host_memory_free(markers->commands);
    free(markers);
}

static void remove_loaded(uint64_t id)
{
    size_t kept = 0;
    for (size_t i = 0; i < state.loaded.count; i++)
        if (state.loaded.items[i].id != id)
            state.loaded.items[kept++] = state.loaded.items[i];
    state.loaded.count = kept;
}

// A decoder takes the marker's address from a PC, so the difference is the address in the file.
static void note_change(const rocprofiler_callback_tracing_code_object_load_data_t *load,
                        bool is_unload)
{
    struct loaded_code code = {load->agent_id, load->code_object_id, load->load_delta,
                               load->load_base + load->load_size - load->load_delta};
    if (!code.gpu.handle)
        return;
    pthread_mutex_lock(&state.lock);
    if (is_unload)
        remove_loaded(code.id);
    else
        incident_count(&out_of_memory, !array_append(&state.loaded, code));
    markers_release(map_remove(&state.kept, code.gpu.handle));
    pthread_mutex_unlock(&state.lock);
    listener(&code, is_unload);
}

static void code_loaded(const rocprofiler_callback_tracing_code_object_load_data_t *load,
                        const kernel_symbol *kernels, size_t kernel_count)
{
    (void)kernels, (void)kernel_count;
    note_change(load, false);
}

static void code_unloading(const rocprofiler_callback_tracing_code_object_load_data_t *load)
{
    note_change(load, true);
}

bool markers_follow_code(void)
{
    static const struct code_watcher watcher = {code_loaded, code_unloading};
    return code_objects_watch(&watcher);
}

void markers_set_listener(code_change_t *new_listener)
{
    listener = new_listener;
}

// A GPU may still run those that are in use, so their memory is left to the runtime.
void markers_detach(void)
{
    pthread_mutex_lock(&state.lock);
    size_t cursor = 0;
    for (struct map_entry *entry; (entry = map_next(&state.kept, &cursor));)
        markers_release(entry->value);
    map_free(&state.kept);
    runtimes_stopped++;
    pthread_mutex_unlock(&state.lock);
}

void markers_after_fork(void)
{
    state = (struct state){.lock = PTHREAD_MUTEX_INITIALIZER};
}
