// Every journal has one reading of its boot clock and of real time, and so says when its host
// booted. All the journals of one boot take the first one's word for it, so that their times keep
// their exact distances even if real time was adjusted between them.
#include "export/input/hosts.h"

#include "base/hash.h"

enum {
    FIRST_SPARE_PID = 10000000, // Linux has none above 4,194,304
};

static uint64_t hash_of_key(const struct source *source, const char *key)
{
    const char *text = note_text(source->process, key);
    return hash_bytes(text, strlen(text));
}

static uint64_t hash_of_pair(uint64_t first, uint64_t second)
{
    return hash_bytes((const uint64_t[]){first, second}, 2 * sizeof first);
}

// Containers have names of their own, and share their host's boot and clock.
static uint64_t clock_key(const struct source *source)
{
    return hash_of_key(source, *note_text(source->process, "boot_id") ? "boot_id" : "hostname");
}

// Returns the first source to have the key, which may be this one; or NULL when memory runs out.
static struct source *first_with(struct map *map, uint64_t key, struct source *source)
{
    struct source *first = map_get(map, key);
    return first ? first : map_put(map, key, source) ? source : NULL;
}

// It is signed for a host whose real time is as yet unset.
static int64_t booted_at(const struct source *source)
{
    return (int64_t)(note_number(source->process, "realtime") -
                     note_number(source->process, "boottime"));
}

static bool align_clocks(struct hosts *hosts, source_array *sources)
{
    struct map clocks = {0};
    const struct source *earliest = NULL;
    bool ok = true;
    for (size_t i = 0; ok && i < sources->count; i++) {
        struct source *source = &sources->items[i];
        if (!source->process)
            continue;
        const struct source *first = first_with(&clocks, clock_key(source), source);
        if ((ok = first != NULL) && (!earliest || booted_at(first) < booted_at(earliest)))
            earliest = first;
    }
    for (size_t i = 0; ok && earliest && i < sources->count; i++) {
        struct source *source = &sources->items[i];
        if (source->process)
            source->identity.clock_shift =
                (uint64_t)booted_at(map_get(&clocks, clock_key(source))) -
                (uint64_t)booted_at(earliest);
    }
    hosts->clocks = earliest ? earliest->process : NULL;
    map_free(&clocks);
    return ok;
}

// Each pass is a run of its own, in which pids and ranks may be used again.
static bool tell_apart(struct hosts *hosts, source_array *sources)
{
    struct map by_host = {0}, by_pid = {0}, by_rank = {0};
    bool ok = true;
    for (size_t i = 0; i < sources->count; i++) {
        struct source *source = &sources->items[i];
        struct identity *identity = &source->identity;
        uint64_t host = hash_of_pair(clock_key(source), hash_of_key(source, "hostname"));
        const struct source *of_host = first_with(&by_host, host, source);
        const struct source *of_pid =
            first_with(&by_pid, hash_of_pair(source->pass, source->pid), source);
        const struct source *of_rank =
            first_with(&by_rank, hash_of_pair(source->pass, identity->rank), source);
        if (!(ok = of_host && of_pid && of_rank))
            break;
        identity->host_index = of_host == source ? hosts->count++ : of_host->identity.host_index;
        identity->unique_pid = of_pid == source ? source->pid : FIRST_SPARE_PID + (pid_t)i;
        identity->shares_rank = of_rank != source;
    }
    map_free(&by_host);
    map_free(&by_pid);
    map_free(&by_rank);
    return ok;
}

bool hosts_identify(struct hosts *hosts, source_array *sources)
{
    *hosts = (struct hosts){0};
    return align_clocks(hosts, sources) && tell_apart(hosts, sources);
}
