// The code that one dispatch's waves entered, line by line with its totals.
#pragma once

#include "export/thread_trace/code.h"
#include "export/thread_trace/files.h"

struct listing_line {
    struct traced_instruction *instruction;
    bool is_label; // for the function that begins with `instruction`, which is on the next line
    uint64_t hits, latency, stall, idle;
};

// Zeroed but for `code`, it is empty.
struct listing {
    struct code_set *code;
    ARRAY_OF(struct listing_line) lines; // functions are in order of first entry
    struct map numbers;                  // of lines, plus 1, by their instructions
    struct traced_code *latest;
};

// Finds the line of a place that the decoder gave, listing its whole function if that is new.
// Returns false when memory runs out.
bool listing_find(struct listing *listing, decoded_pc pc, size_t *number);
void listing_free(struct listing *listing);

void listing_write_json(const struct listing *listing, struct output_file *file);

// Sorts the lines by address, after which their numbers mean nothing.
void listing_write_csv(struct listing *listing, struct output_file *file);
