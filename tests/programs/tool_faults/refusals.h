// The switches of a copy of the SDK whose own requests for memory and threads can be refused.
#pragma once

#include <stdatomic.h>
#include <stdbool.h>

// Requests are numbered from 1. REFUSE_REQUEST in the environment sets `first` and `last`.
extern __attribute__((visibility("default"))) struct refusals {
    _Atomic long requests, first, last;
    atomic_bool refuses_threads;          // all of them, whatever their numbers
    void (*_Atomic before_request)(void); // runs once
} refusals;
