// The few steps of which the scenarios in this folder make their tools. Any failure ends the
// program.
#pragma once

#include "scenario.h"

#include <rocprofiler-sdk-roctx/roctx.h>
#include <rocprofiler-sdk/ext/keep_newest.h>
#include <rocprofiler-sdk/rocprofiler.h>

#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>

#define SDK(call) CHECK_EQUAL(call, ROCPROFILER_STATUS_SUCCESS)

#define MARKS ROCPROFILER_BUFFER_TRACING_MARKER_CORE_API
#define RANGES ROCPROFILER_BUFFER_TRACING_MARKER_CORE_RANGE_API
#define RETIREMENTS ROCPROFILER_BUFFER_TRACING_CORRELATION_ID_RETIREMENT
#define LOSSLESS ROCPROFILER_BUFFER_POLICY_LOSSLESS
#define DISCARD ROCPROFILER_BUFFER_POLICY_DISCARD
#define NEWEST ROCPROFILER_EXT_BUFFER_POLICY_KEEP_NEWEST

enum {
    SMALL = 4096,
    LARGE = 1 << 20,
    PER_SMALL = SMALL / sizeof(rocprofiler_buffer_tracing_marker_api_record_t),
};

// A context with a buffer that counts its records.
struct tally {
    rocprofiler_context_id_t context;
    rocprofiler_buffer_id_t buffer;
    _Atomic uint64_t records, retirements, dropped;
    void (*_Atomic once)(void); // runs in the next callback, after the counting
};

// `data` is the tally.
void tally_count(rocprofiler_context_id_t context, rocprofiler_buffer_id_t buffer,
                 rocprofiler_record_header_t **headers, size_t count, void *data,
                 uint64_t drop_count);
void tally_start(struct tally *tally, rocprofiler_buffer_tracing_kind_t kind,
                 rocprofiler_buffer_policy_t policy, size_t size, size_t watermark);
void tally_add(struct tally *tally, rocprofiler_buffer_tracing_kind_t kind);

// Starts a context with a callback, and returns it.
rocprofiler_context_id_t watch(rocprofiler_callback_tracing_kind_t kind,
                               rocprofiler_callback_tracing_cb_t callback, void *data);

// The same with one that runs `action` at the first event.
void at_first(rocprofiler_callback_tracing_kind_t kind, void (*action)(void));

// Forces a tool, of which there can be two. Either function may be NULL.
rocprofiler_status_t force_tool(void (*initialise)(void), void (*finalise)(void));
void finish_first_tool(void);

uint64_t incidents_named(const char *name);
void make_marks(size_t count);
pthread_t start_thread(void (*function)(void));
void on_thread(void (*function)(void));

// Runs `function` in a child, which then exits with 0. Returns its wait status.
int in_child(void (*function)(void));

size_t resident_bytes(void);
