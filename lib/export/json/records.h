// An event as the JSON of its record.
#pragma once

#include "export/json/writer.h"
#include "export/trace.h"

// How each kind of one journal becomes the SDK's struct. Zeroed, it is ready.
struct record_plans {
    struct map by_kind;
};

void record_plans_free(struct record_plans *plans);

// Writes its keys, into an object that the caller has opened. `shift` is added to its times.
void json_put_record_keys(struct writer *writer, struct record_plans *plans,
                          const struct event *event, uint64_t shift);
