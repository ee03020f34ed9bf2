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

void openmp_events_after_fork(void);
