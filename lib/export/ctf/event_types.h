// The types of CTF's events, and the functions that write them. generate_tracer.py defines these.
#pragma once

#include <stddef.h>
#include <stdint.h>

// In the order of their names, as barectf numbers them.
enum ctf_stream {
    STREAM_API_OPS,
    STREAM_HIP_API,
    STREAM_HSA_API,
    STREAM_HSA_HANDLES,
    STREAM_PROFILER,
    STREAM_ROCTX,
    STREAM_COUNT,
};

// The functions take barectf's context.
struct ctf_stream_type {
    const char *name;
    size_t context_size;
    void (*open_packet)(void *context);
    void (*close_packet)(void *context);
};

extern const struct ctf_stream_type ctf_stream_types[STREAM_COUNT];

// One field of an event. A real is given by its bits, and an array follows its length.
union ctf_value {
    uint64_t number;
    const char *text;
    const char *const *texts;
    const uint64_t *numbers;
};

enum ctf_form {
    CTF_INTEGER,
    CTF_FLOAT,
    CTF_DOUBLE,
    CTF_STRING,
};

struct ctf_field {
    const char *name;
    enum ctf_form form;
};

// The values are the type's id, the time, the context and the payload. In a merged trace the
// context begins with the host, the rank and the pid.
typedef void ctf_writer(void *context, const union ctf_value *values);

struct ctf_event_type {
    const char *name;
    enum ctf_stream stream;
    uint32_t id;
    const struct ctf_field *payload;
    size_t payload_count;
    ctf_writer *write, *write_merged;
};

// In order of name.
extern const struct ctf_event_type ctf_event_types[];
extern const size_t ctf_event_type_count;

// The file `metadata` is these, with the lines of the clock's offset after the first.
extern const struct ctf_metadata {
    const char *before_offset, *after_offset, *streams, *merged_streams, *events;
} ctf_metadata;
