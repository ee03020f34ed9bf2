// The probe's facts, which protocol.h lists. Each is written at once, so that it outlives a crash.
#pragma once

#include "../protocol.h"

void tell(const char *key, const char *format, ...) __attribute__((format(printf, 2, 3)));
void tell_number(const char *key, uint64_t number);
void tell_line(const char *label, const char *format, ...) __attribute__((format(printf, 2, 3)));

// Tells FACT_ERROR or FACT_UNAVAILABLE, and exits.
_Noreturn void give_up(const char *key, const char *format, ...)
    __attribute__((format(printf, 2, 3)));
