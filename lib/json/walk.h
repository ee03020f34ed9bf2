// Writes structs to a sink by their shapes. <rocprofiler/ext/json.h> says what odd values become.
#pragma once

#include "json/shapes.h"
#include "json/sink.h"

// Writes `object`, which may be NULL, as a JSON object.
void walk_struct(struct sink *sink, const char *key, const struct shape *shape, const void *object);

// Writes only its keys, into an object that the caller has opened and may add to.
void walk_keys(struct sink *sink, const struct shape *shape, const void *object);

// The same for a whole struct of ours, whatever it says of its own size.
void walk_all_keys(struct sink *sink, const struct shape *shape, const void *object);
