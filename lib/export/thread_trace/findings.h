// What decoding a process's thread traces came to, for the terminal.
#pragma once

#include "export/thread_trace/code.h"
#include "trace_decoder/tokens.h"

#include <stdio.h>

// Zeroed, it is empty.
struct findings {
    struct decoder_report report;
    uint64_t dispatches;                  // that got a folder
    uint64_t without_instructions;        // those of them in which no wave was traced
    uint64_t missed_waves[CUS_PER_ARRAY]; // of those, by compute unit
    uint64_t refused_streams;
    const char *refusal; // of the last of those
};

// Prints to stderr the functions, source lines and instructions that have the most latency.
void findings_print_latencies(const struct findings *findings, const struct code_set *code);

// Writes a line for each thing that was amiss.
void findings_explain(const struct findings *findings, const struct code_set *code, FILE *out);

// Writes such a line, unless `count` is 0.
void findings_put_count(FILE *out, const char *heading, uint64_t count, const char *reason);
