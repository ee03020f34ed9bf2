// The cache of counter packets.
#include "sdk/counters/packets.h"

#include "base/map.h"
#include "sdk/core/incidents.h"
#include "sdk/hsa/host_memory.h"
#include "sdk/hsa/lifetime.h"
#include "sdk/hsa/packet.h"

#include <pthread.h>
#include <string.h>

enum {
    MOST_IDLE = 64 // sets that are kept with no user, for tools that make config after config
};

static struct incident aqlprofile_refused =
    INCIDENT(AQLPROFILE_REFUSED, DROPPED, LOG_WARNING,
             "kernels or samples have no counter values, because aqlprofile could not make or "
             "read their packets");

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
// Under the lock.
static struct map cache; // by the config's id
static size_t idle_count;
static uint64_t last_use;

// The library also gives its memory back as the process exits, when the runtime may be gone, or a
// GPU still using it. That is ignored.
static atomic_bool may_free;

static hsa_status_t allocate(void **memory, uint64_t size, aqlprofile_buffer_desc_flags_t flags,
                             void *data)
{
    const struct counter_packets *packets = data;
    bool is_uncached = flags.memory_hint == AQLPROFILE_MEMORY_HINT_DEVICE_UNCACHED;
    *memory = size ? host_memory_allocate(packets->config->agent, size, is_uncached) : NULL;
    return *memory || !size ? HSA_STATUS_SUCCESS : HSA_STATUS_ERROR_OUT_OF_RESOURCES;
}

static void give_back(void *memory, void *data)
{
    (void)data;
    if (memory && may_free)
        host_memory_free(memory);
}

static hsa_status_t copy(void *to, const void *from, size_t size, void *data)
{
    (void)data;
    if (size)
        memcpy(to, from, size);
    return HSA_STATUS_SUCCESS;
}

static aqlprofile_packet_t with_header(aqlprofile_packet_t packet)
{
    packet.header = HEADER_VENDOR | HEADER_WAITS_FOR_EARLIER | HEADER_SYSTEM_FENCES;
    packet.completion_signal.handle = 0;
    return packet;
}

static bool ask_aqlprofile(struct counter_packets *packets)
{
    const struct counter_config *config = packets->config;
    aqlprofile_pmc_profile_t profile = {.events = config->events,
                                        .event_count = config->event_count};
    aqlprofile_pmc_aql_packets_t made = {0};
    const struct aqlprofile *library = aqlprofile_require();
    if (!library || !aqlprofile_agent(config->agent, &profile.agent) ||
        library->pmc_create_packets(&packets->handle, &made, profile, allocate, give_back, copy,
                                    packets))
        return false;
    packets->start = with_header(made.start_packet);
    packets->read_and_stop[0] = with_header(made.read_packet);
    packets->read_and_stop[1] = with_header(made.stop_packet);
    return true;
}

// Call under the lock, like the next two.
static void destroy(struct counter_packets *packets)
{
    may_free = !packets->is_stale;
    if (packets->config->event_count)
        aqlprofile_get()->pmc_delete_packets(packets->handle);
    may_free = false;
    counter_config_release(packets->config);
    free(packets);
}

static struct counter_packets *create(const struct counter_config *config)
{
    struct counter_packets *packets = calloc(1, sizeof *packets);
    if (!packets) {
        incident_count(&out_of_memory, 1);
        return NULL;
    }
    packets->config = config;
    if (config->event_count && !ask_aqlprofile(packets)) {
        incident_count(&aqlprofile_refused, 1);
        free(packets);
        return NULL;
    }
    counter_config_retain(config);
    if (!map_put(&cache, config->id.handle, packets)) {
        incident_count(&out_of_memory, 1);
        destroy(packets);
        return NULL;
    }
    idle_count++;
    return packets;
}

static void evict_least_recent(void)
{
    struct counter_packets *oldest = NULL;
    size_t cursor = 0;
    for (struct map_entry *entry; (entry = map_next(&cache, &cursor));) {
        struct counter_packets *each = entry->value;
        if (!each->users && (!oldest || each->last_use < oldest->last_use))
            oldest = each;
    }
    if (oldest)
        destroy(map_remove(&cache, oldest->config->id.handle));
    idle_count--;
}

struct counter_packets *packets_acquire(const struct counter_config *config)
{
    pthread_mutex_lock(&lock);
    struct counter_packets *packets = map_get(&cache, config->id.handle);
    if (!packets && runtime_is_running())
        packets = create(config);
    if (packets) {
        idle_count -= !packets->users++;
        packets->last_use = ++last_use;
    }
    pthread_mutex_unlock(&lock);
    return packets;
}

void packets_release(struct counter_packets *packets)
{
    pthread_mutex_lock(&lock);
    if (!--packets->users) {
        if (packets->is_stale)
            destroy(packets);
        else if (++idle_count > MOST_IDLE)
            evict_least_recent();
    }
    pthread_mutex_unlock(&lock);
}

bool packets_evaluate(const struct counter_packets *packets, struct counter_workspace *workspace,
                      rocprofiler_dispatch_id_t dispatch_id, rocprofiler_user_data_t user_data,
                      rocprofiler_counter_record_t *records)
{
    const struct counter_config *config = packets->config;
    if (!array_reserve(&workspace->raw, config->raw_count) ||
        !array_reserve(&workspace->scratch, config->scratch_count)) {
        incident_count(&out_of_memory, 1);
        return false;
    }
    if (config->event_count &&
        !counter_config_read(config, packets->handle, workspace->raw.items)) {
        incident_count(&aqlprofile_refused, 1);
        return false;
    }
    counter_config_evaluate(config, workspace->raw.items, workspace->scratch.items, dispatch_id,
                            user_data, records);
    return true;
}

// A GPU may still run those that are in use, so their memory is left to the runtime.
void packets_detach(void)
{
    pthread_mutex_lock(&lock);
    size_t cursor = 0;
    for (struct map_entry *entry; (entry = map_next(&cache, &cursor));) {
        struct counter_packets *packets = entry->value;
        if (packets->users)
            packets->is_stale = true;
        else
            destroy(packets);
    }
    map_free(&cache);
    idle_count = 0;
    pthread_mutex_unlock(&lock);
}

void packets_after_fork(void)
{
    pthread_mutex_init(&lock, NULL);
    cache = (struct map){0};
    idle_count = 0;
    may_free = false;
}
