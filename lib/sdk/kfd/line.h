// The text that the driver writes to an event stream, turned into events. It does no I/O, allocates
// nothing and takes any bytes.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// The driver's numbers, which begin its lines.
enum kfd_smi_event {
    KFD_SMI_EVENT_MIGRATE_START = 5,
    KFD_SMI_EVENT_MIGRATE_END = 6,
    KFD_SMI_EVENT_PAGE_FAULT_START = 7,
    KFD_SMI_EVENT_PAGE_FAULT_END = 8,
    KFD_SMI_EVENT_QUEUE_EVICTION = 9,
    KFD_SMI_EVENT_QUEUE_RESTORE = 10,
    KFD_SMI_EVENT_UNMAP_FROM_GPU = 11,
    KFD_SMI_EVENT_DROPPED_EVENT = 14,
};

#define KFD_SMI_EVENT_MASK_FROM_INDEX(event) (UINT64_C(1) << ((event)-1))

enum {
    KFD_SMI_EVENT_MSG_SIZE = 96 // no line is longer
};

// A location is a GPU's id or one of these.
#define KFD_LOCATION_HOST UINT32_C(0)
#define KFD_LOCATION_UNDEFINED UINT32_MAX

// What an event does not have is 0.
struct driver_event {
    enum kfd_smi_event type;
    uint32_t pid;
    uint64_t timestamp;
    uint64_t start, end; // in bytes; a fault has only the first
    uint32_t gpu;        // but for a migration, which has the next four
    uint32_t from, to, prefetch_location, preferred_location;
    uint32_t trigger; // numbered as in the public enumerations, and within them
    int32_t error_code;
    uint32_t dropped;
    bool is_write, is_migrated, is_rescheduled;
};

enum line_verdict {
    LINE_EVENT,
    LINE_UNKNOWN, // an event or a cause that is not listed here
    LINE_MALFORMED,
};

// The text has no newline, and need not end with a zero byte.
enum line_verdict line_parse(const char *text, size_t length, struct driver_event *event);

// The start of a line whose end has not been read. A zeroed one is empty.
struct partial_line {
    size_t length;
    bool is_too_long;
    char text[KFD_SMI_EVENT_MSG_SIZE];
};

// The event means something only with LINE_EVENT.
typedef void line_handler(enum line_verdict verdict, const struct driver_event *event, void *data);

// Calls `handler` with `data` for each line that the bytes complete.
void lines_feed(struct partial_line *partial, const char *bytes, size_t size, line_handler *handler,
                void *data);
