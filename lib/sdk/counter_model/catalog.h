// The counters of each model of GPU. GPUs of one model share them, so the 16-bit ids last on a node
// with 64 partitions, and an id alone decides a counter's dimensions.
//
// A counter that has an id is never freed, and its id and definition never change. Everything else
// here needs the lock.
#pragma once

#include "base/map.h"
#include "sdk/counter_model/blocks.h"
#include "sdk/counter_model/definition.h"
#include "sdk/counter_model/expression.h"

// What occupies one slot of a block.
struct block_event {
    const struct block *block;
    uint32_t event;
    enum aqlprofile_accumulation accumulation;
};

struct event_set {
    ARRAY_OF(struct block_event) list; // in the order in which they were added
};

struct counter {
    rocprofiler_counter_id_t id;
    struct definition definition;
    struct catalog *catalog;

    // Set by counter_bind.
    enum {
        COUNTER_UNBOUND,
        COUNTER_BINDING,
        COUNTER_BOUND,
    } state;
    struct expression expression;
    struct shape shape;
    struct event_set events; // all that it needs, through other counters too
    unsigned height;         // the longest chain of counters below it

    struct instance_list *instances; // made when it is first described
};

struct catalog {
    struct gpu_model *model;
    ARRAY_OF(struct counter *) counters; // the constants come first
    size_t constant_count;
    struct map names; // to the first counter of each name
};

// Takes the lock, and clears the thread's error. The first call makes the catalogs, and if that
// fails the lock is not held.
rocprofiler_status_t catalogs_lock(void);
void catalogs_unlock(void);

// Gives AGENT_NOT_FOUND, or AGENT_ARCH_NOT_SUPPORTED for what is not a GPU.
rocprofiler_status_t catalog_of_agent(rocprofiler_agent_id_t agent, struct catalog **catalog);

// Returns NULL if there is none.
struct counter *catalog_find(const struct catalog *catalog, const char *name, size_t length);

// Needs no lock. Returns NULL if there is none.
struct counter *counter_with_id(rocprofiler_counter_id_t id);

// The bound counter that `id` means on the catalog's GPUs. An id from another model of the same
// architecture means the counter that has the same definition.
rocprofiler_status_t catalog_resolve(struct catalog *catalog, rocprofiler_counter_id_t id,
                                     struct counter **counter);

// Adds one counter, or finds the one that has this very definition. The strings must last if
// `*is_new` is set.
rocprofiler_status_t catalog_define(struct catalog *catalog, const struct definition *definition,
                                    rocprofiler_counter_id_t *id, bool *is_new);

// Adds a file's counters to every catalog, or starts them afresh with these. A failure changes
// nothing. The strings must last if `*is_any_new` is set.
rocprofiler_status_t catalogs_load(const struct definition_file *file, bool replace,
                                   bool *is_any_new);
