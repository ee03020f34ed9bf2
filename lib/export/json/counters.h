// The descriptions of the counters that each GPU collected.
#pragma once

#include "export/trace.h"
#include "json/sink.h"

// Zeroed, it is empty. Merged runs bring counters that the first one's journal lacks.
struct counter_list {
    ARRAY_OF(struct listed_counter {
        uint64_t agent;
        const struct counter *counter;
    })
    all;
    struct map seen;
};

// Ignores a repetition. Returns false when memory runs out.
bool counter_list_add(struct counter_list *list, uint64_t agent, const struct counter *counter);
void counter_list_free(struct counter_list *list);

void json_put_counters(struct sink *sink, const char *key, const struct counter_list *list);

// Each dimension once for each size that it has, in order of id.
void json_put_dimensions(struct sink *sink, const char *key, const struct counter_list *list);
