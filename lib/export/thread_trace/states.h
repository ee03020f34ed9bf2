// The files wstatesK.json: how many of the traced waves are in each state, from each time on.
#pragma once

#include "export/sorter/sorter.h"
#include "export/thread_trace/files.h"

void states_begin(struct sorter *changes, struct output_set *outputs);

// Changes may come in any order. A wave comes from, and goes to, the state EMPTY.
void states_add_change(struct sorter *changes, int64_t time, uint8_t from, uint8_t to);

// Frees the changes too.
void states_write(struct sorter *changes, struct result *folder);
