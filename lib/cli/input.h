// Gives each run of a program that runs several times the same standard input, and the same output.
#pragma once

#include <stdbool.h>
#include <sys/types.h>

struct kept_descriptor {
    int copy, flags;
};

struct rerun_streams {
    struct kept_descriptor input, output; // launching lets go of the originals
    off_t start;                          // of an input that can seek; else negative
    int spool;                            // what has come from an input that cannot; or -1
    pid_t feeder;
    int feeder_control;
};

// Exits, with a message, if input could not be repeated.
void streams_keep(struct rerun_streams *streams);

// Makes descriptors 0 and 1 what the next run is to inherit.
void streams_begin_run(struct rerun_streams *streams, bool is_last);

// Returns false, having said why, if the next run would not get the same input.
bool streams_end_run(struct rerun_streams *streams);
