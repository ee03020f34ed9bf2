// What barectf calls a platform: it gives the generated tracer its packets, and writes them out.
#include "export/ctf/directory.h"

#include "base/clock.h"
#include "export/ctf/events.h"

#include <barectf.h>

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#define STEM "trace"
#define METADATA "metadata"
#define FILE_SUFFIX "_0" // events are sorted, so a stream never needs a second file

enum {
    PACKET_SIZE = 256 << 10,
    PACKET_HEADER_MAX = 64,
};

struct platform {
    const char *path;
    int error; // the first
    int fd;
    const struct ctf_stream_type *stream;
    struct barectf_ctx *context;
    ARRAY_OF(uint8_t) packet;
};

static void open_file(struct platform *platform, const char *name, const char *suffix)
{
    char path[PATH_MAX];
    platform->fd = -1;
    if (!platform->error &&
        snprintf(path, sizeof path, "%s/%s%s", platform->path, name, suffix) >= (int)sizeof path)
        platform->error = ENAMETOOLONG;
    if (!platform->error &&
        (platform->fd = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, DEFFILEMODE)) < 0)
        platform->error = errno;
}

static void write_fully(struct platform *platform, const void *data, size_t size)
{
    if (!platform->error)
        platform->error = output_write_fully(platform->fd, data, size);
}

static void close_file(struct platform *platform)
{
    if (platform->fd >= 0 && close(platform->fd) && !platform->error)
        platform->error = errno;
}

static void write_metadata(struct platform *platform, const struct target *target)
{
    // Only the seconds of an offset may be negative.
    uint64_t real = note_number(target->clocks, "realtime");
    uint64_t boot = note_number(target->clocks, "boottime");
    uint64_t seconds = real < boot ? (boot - real) / NS_PER_S + 1 : 0;
    char offset[sizeof "\toffset_s = -;\n\toffset = ;\n" + 2 * sizeof "18446744073709551615"];
    snprintf(offset, sizeof offset, "\toffset_s = %" PRId64 ";\n\toffset = %" PRIu64 ";\n",
             -(int64_t)seconds, (uint64_t)(real - boot + seconds * NS_PER_S));
    const char *parts[] = {ctf_metadata.before_offset, offset, ctf_metadata.after_offset,
                           target->is_merged ? ctf_metadata.merged_streams : ctf_metadata.streams,
                           ctf_metadata.events};
    open_file(platform, METADATA, "");
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        write_fully(platform, parts[i], strlen(parts[i]));
    close_file(platform);
}

// Streams

static int is_never_full(void *data)
{
    (void)data;
    return false;
}

static void open_packet(void *data)
{
    struct platform *platform = data;
    platform->stream->open_packet(platform->context);
}

static void close_packet(void *data)
{
    struct platform *platform = data;
    if (!barectf_packet_is_open(platform->context))
        return;
    platform->stream->close_packet(platform->context);
    size_t size = barectf_packet_buf_size(platform->context);
    size_t used = platform->context->content_size / CHAR_BIT;
    memset(platform->packet.items + used, 0, size - used);
    write_fully(platform, platform->packet.items, size);
}

// barectf discards an event that no packet can hold, so such a one gets a larger packet to itself.
static bool make_room(struct platform *platform, size_t event_size)
{
    size_t size = (PACKET_HEADER_MAX + event_size + PACKET_SIZE - 1) / PACKET_SIZE * PACKET_SIZE;
    if (size != barectf_packet_buf_size(platform->context)) {
        close_packet(platform);
        if (size > UINT32_MAX / CHAR_BIT || !array_reserve(&platform->packet, size))
            return false;
        barectf_packet_set_buf(platform->context, platform->packet.items, size);
    }
    if (!barectf_packet_is_open(platform->context))
        open_packet(platform);
    return true;
}

// Writes the stream that `item` is the first of. Returns whether it now holds another's.
static bool write_stream(struct platform *platform, const struct target *target,
                         struct sorter *events, struct sorted_item *item)
{
    uint64_t stream = item->key.group;
    platform->stream = &ctf_stream_types[stream];
    if (!(platform->context = calloc(1, platform->stream->context_size))) {
        platform->error = ENOMEM;
        return false;
    }
    barectf_init(platform->context, NULL, 0,
                 (struct barectf_platform_callbacks){.is_backend_full = is_never_full,
                                                     .open_packet = open_packet,
                                                     .close_packet = close_packet},
                 platform);
    open_file(platform, platform->stream->name, FILE_SUFFIX);

    struct unpacked_event event = {0};
    bool has_item = true;
    while (has_item && item->key.group == stream) {
        if (!unpack_event(&event, item->key.time, item->data, item->size) ||
            !make_room(platform, event.size_bound))
            platform->error = ENOMEM;
        else if (target->is_merged)
            event.type->write_merged(platform->context, event.values.items);
        else
            event.type->write(platform->context, event.values.items);
        has_item = !platform->error && !export_is_interrupted(target->settings) &&
                   sorter_next(events, item);
    }
    close_packet(platform);
    close_file(platform);
    if (barectf_discarded_event_records_count(platform->context) && !platform->error)
        platform->error = EMSGSIZE;
    unpacked_event_free(&event);
    free(platform->context);
    return has_item;
}

// The directory

static bool is_file_of_trace(const char *name)
{
    for (int stream = 0; stream < STREAM_COUNT; stream++) {
        size_t length = strlen(ctf_stream_types[stream].name);
        if (!strncmp(name, ctf_stream_types[stream].name, length) &&
            !strcmp(name + length, FILE_SUFFIX))
            return true;
    }
    return !strcmp(name, METADATA) || !strcmp(name, ".") || !strcmp(name, "..");
}

// People have files and folders named "trace" of their own, which must not be replaced.
static bool is_name_free(const struct output_set *outputs)
{
    char path[PATH_MAX];
    struct stat status;
    snprintf(path, sizeof path, "%s" STEM, outputs->directory);
    if (lstat(path, &status))
        return true;
    DIR *directory = S_ISDIR(status.st_mode) ? opendir(path) : NULL;
    if (!directory)
        return false;
    struct dirent *entry;
    while ((entry = readdir(directory)) && is_file_of_trace(entry->d_name))
        continue;
    closedir(directory);
    return !entry;
}

void ctf_write_directory(const struct target *target, struct sorter *events, bool may_go_unprefixed)
{
    unsigned flags = may_go_unprefixed && is_name_free(target->outputs) ? OUTPUT_NO_PREFIX : 0;
    struct platform platform = {.path = output_path(target->outputs, STEM, flags)};
    if (platform.path) {
        platform.error = mkdir(platform.path, ACCESSPERMS) ? errno : 0;
        write_metadata(&platform, target);
        struct sorted_item item;
        for (bool has_item = sorter_next(events, &item); has_item && !platform.error;)
            has_item = write_stream(&platform, target, events, &item);
        array_free(&platform.packet);
    }
    int error = sorter_clear(events);
    if (platform.path && (error || platform.error))
        output_fail(target->outputs, STEM, strerror(error ? error : platform.error));
}
