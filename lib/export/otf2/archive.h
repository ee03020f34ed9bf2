// An OTF2 archive that is written in bounded memory: definitions go out as they are made, and
// locations one after another. The first failure is kept, and nothing is written after it.
#pragma once

#include "base/map.h"
#include "export/output.h"

#include <otf2/otf2.h>

// In the order in which they are published.
enum archive_part {
    ARCHIVE_LOCATIONS,
    ARCHIVE_DEFINITIONS,
    ARCHIVE_ANCHOR,
    ARCHIVE_PART_COUNT,
};

enum chunk_use {
    CHUNK_EVENTS,
    CHUNK_LOCAL,
    CHUNK_GLOBAL,
    CHUNK_ANCHOR,
    CHUNK_USE_COUNT,
};

// Zeroed, it is not open.
struct archive {
    struct output_set *outputs;
    const char *paths[ARCHIVE_PART_COUNT];
    OTF2_Archive *handle;
    OTF2_GlobalDefWriter *definitions;
    OTF2_EvtWriter *events; // of the open location
    uint64_t event_chunks;  // that it has written
    OTF2_AttributeList *attributes;
    void *chunks[CHUNK_USE_COUNT];
    OTF2_StringRef string_count;
    OTF2_RegionRef region_count;
    OTF2_SystemTreeNodeRef node_count;
    OTF2_LocationRef location_count;
    struct map regions; // by the hash of their names
    ARRAY_OF(char) region_bytes;
    bool failed;
};

void archive_open(struct archive *archive, struct output_set *outputs);

// The clock has nanoseconds, and `real_begin` is `begin` in real time.
void archive_close(struct archive *archive, uint64_t begin, uint64_t end, uint64_t real_begin);

// Says why, and keeps all the archive's files from being published.
void archive_fail(struct archive *archive, const char *reason);

OTF2_StringRef archive_add_string(struct archive *archive, const char *text);
OTF2_SystemTreeNodeRef archive_add_node(struct archive *archive, const char *name,
                                        const char *class_name, OTF2_SystemTreeNodeRef parent);

// A group that has a `creator` is an accelerator's; one without is a process.
void archive_add_group(struct archive *archive, OTF2_LocationGroupRef group, const char *name,
                       OTF2_SystemTreeNodeRef node, OTF2_LocationGroupRef creator);

// Defines the region unless it is among those that are remembered.
OTF2_RegionRef archive_region(struct archive *archive, const char *name, OTF2_RegionRole role,
                              OTF2_Paradigm paradigm);

// Between these two, times must not decrease.
void archive_open_location(struct archive *archive);
void archive_close_location(struct archive *archive, const char *name, OTF2_LocationType type,
                            OTF2_LocationGroupRef group);

void archive_enter(struct archive *archive, uint64_t time, OTF2_RegionRef region,
                   OTF2_StringRef category, bool is_unfinished);
void archive_leave(struct archive *archive, uint64_t time, OTF2_RegionRef region);
