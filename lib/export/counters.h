// The counters that a journal describes, and their values for one dispatch.
#pragma once

#include "base/map.h"
#include "journal/reader.h"

struct counter {
    uint64_t id;
    char *name; // valid UTF-8
    const struct note *note;
};

struct counter_value {
    const struct counter *counter;
    uint64_t instance_id; // 0 in a sum
    double value;
};
typedef ARRAY_OF(struct counter_value) value_array;

// How a dispatch's values relate to all that was asked for.
enum collection {
    COLLECTION_ONE_PASS,
    COLLECTION_ROTATED_BY_KERNEL, // each dispatch has one pass
    COLLECTION_ROTATED_BY_GPU,
    COLLECTION_MERGED, // each pass comes from another run
    COLLECTION_COUNT,
};

struct pass_member {
    uint64_t agent, pass; // a handle, and a number from 1
    const struct counter *counter;
};

// Zeroed, it is empty.
struct counter_set {
    struct map by_id;
    ARRAY_OF(struct pass_member) members;
    enum collection collection;
    uint64_t pass_count, interval;
};

// The functions that return bool return false when memory runs out.
bool counters_load(struct counter_set *set, const struct journal *journal);
void counters_free(struct counter_set *set);

// Returns NULL if the journal does not describe the instance's counter.
const struct counter *counter_of_instance(const struct counter_set *set, uint64_t instance_id);

// Gives one sum for each counter, in order of id.
bool counters_sum(const value_array *instances, value_array *sums);
