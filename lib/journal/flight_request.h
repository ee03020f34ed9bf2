// The flight recorder's settings, as the launcher checks them and the recorder reads them.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define FLIGHT_RECORDER_VARIABLE "ROCPROF_FLIGHT_RECORDER"
#define START_PAUSED_VARIABLE "ROCPROF_START_PAUSED"
#define HANG_TIMEOUT_VARIABLE "ROCPROF_HANG_TIMEOUT"

#define RING_SIZE_FORM "a size from 64K to 1T, as in 64M"
#define HANG_TIMEOUT_FORM "seconds from 0.01 to 1000000, as in 30 or 0.5"

// Bytes, or a number with K, M, G or T, and perhaps "B" or "iB". All are powers of 1,024.
bool ring_size_parse(const char *text, uint64_t *bytes);

bool hang_timeout_parse(const char *text, uint64_t *nanoseconds);

struct flight_request {
    uint64_t ring_size, hang_timeout; // 0 for none
    bool starts_paused;
};

// Returns false, having said why, if a variable is malformed.
bool flight_request_read(struct flight_request *request);
