/** @file
 * The marker library's types.
 */
#pragma once

#include "defines.h"

#include <stdint.h>

/** Names a range made by roctxRangeStartA. Never 0. */
typedef uint64_t roctx_range_id_t;

/** A thread's id, as gettid(2) gives it. */
typedef uint64_t roctx_thread_id_t;

struct hsa_agent_s;
struct ihipStream_t;
