// Turning the OpenMP runtime's callbacks into events. An operation is an instant, or a scope that
// the runtime reports at both ends.
#pragma once

#include "sdk/core/listeners.h"

typedef rocprofiler_callback_tracing_ompt_data_t openmp_payload;

#define NO_ENDPOINT ((ompt_scope_endpoint_t)0)

// Keeps errno.
void openmp_event(rocprofiler_ompt_operation_t operation, openmp_payload *payload,
                  ompt_scope_endpoint_t endpoint);

// Reports an instant to some listeners only.
void openmp_tell(const struct listeners *listeners, openmp_payload *payload);

// How many threads have had an event and have not ended.
unsigned openmp_thread_count(void);

// From now on only the ends of open scopes are reported. Returns that count, or 0 if the calling
// thread is not among them.
unsigned openmp_stop_reporting(void);

// If the calling thread is among them, reports the ends of its open scopes and then its own.
void openmp_finish_thread(ompt_data_t *thread_data);

void openmp_events_after_fork(void);
