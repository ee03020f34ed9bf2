// LTTng-UST's events for a call. It reads this file several times, so the guard is its own sort.
#undef LTTNG_UST_TRACEPOINT_PROVIDER
#define LTTNG_UST_TRACEPOINT_PROVIDER bench
#undef LTTNG_UST_TRACEPOINT_INCLUDE
#define LTTNG_UST_TRACEPOINT_INCLUDE "lttng_events.h"

#if !defined(LTTNG_EVENTS_H) || defined(LTTNG_UST_TRACEPOINT_HEADER_MULTI_READ)
#define LTTNG_EVENTS_H

#include <lttng/tracepoint.h>

// The fields of our record. LTTng's own timestamp is the end.
// clang-format off
LTTNG_UST_TRACEPOINT_EVENT(bench, call,
    LTTNG_UST_TP_ARGS(uint64_t, id, uint64_t, start, uint64_t, thread_id),
    LTTNG_UST_TP_FIELDS(
        lttng_ust_field_integer(uint32_t, kind, 1)
        lttng_ust_field_integer(int32_t, operation, 1)
        lttng_ust_field_integer(uint64_t, internal, id)
        lttng_ust_field_integer(uint64_t, external, 0)
        lttng_ust_field_integer(uint64_t, ancestor, 0)
        lttng_ust_field_integer(uint64_t, start, start)
        lttng_ust_field_integer(uint64_t, thread_id, thread_id)))
// clang-format on

#endif

#include <lttng/tracepoint-event.h>
