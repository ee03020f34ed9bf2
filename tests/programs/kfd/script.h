// What the parts of driver_script share.
#pragma once

#include "scenario.h"

#include <rocprofiler-sdk/rocprofiler.h>

#define SDK(call) CHECK_EQUAL(call, ROCPROFILER_STATUS_SUCCESS)

enum {
    PAGE = 4096
};

// The managed memory. Addresses are listed as pages from its base, and records of other memory
// (the runtimes have their own) are left out.
extern struct region {
    char *base;
    size_t size;
} region;

// Prints one line: "record", the context, the times, the process, then the kind, the operation and
// the other fields.
void list_record(size_t context, const void *data);
void list_incidents(void);

// Has the SDK see a driver of this version, whose stream carries what `driver_say` is given.
void driver_pretend(uint32_t minor_version);
void driver_say(const char *text);
void driver_hang_up(void);
uint64_t driver_last_mask(void);
