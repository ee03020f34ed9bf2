// The tool inside mishaps.c. It prints a word for each thing that it is given: "kernel", "copy",
// "values" or "trace"; and "error" with the call for each that fails.
#pragma once

// `set` is "none"; "tracing"; "dispatch", which also counts, samples and traces each kernel; or
// "device", which counts and traces the whole GPU. They are for GPU 0.
void services_start(const char *set);

// Reads the device's counters, stops and flushes.
void services_stop(void);

void services_flush(void);

// Prints "incident NAME COUNT" for each.
void services_print_incidents(void);
