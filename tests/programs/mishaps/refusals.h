// Chooses which of the SDK's requests are refused. Each place in the SDK that makes one gets a
// number when it first does. REFUSE=N refuses that one request, and REFUSE=N+ all later ones too.
// The first refusal is printed. REFUSE_THREAD=NAME refuses all of one thread's, in silence.
#pragma once

#include <stdbool.h>

#define EXPORTED __attribute__((visibility("default")))

// For the function that was called.
#define IS_REFUSED(name) is_refused(name, __builtin_return_address(0), __builtin_frame_address(0))

bool is_refused(const char *name, const void *caller, const void *frame);
