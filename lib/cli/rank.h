// This launcher's place in a parallel job, under mpirun, srun or the like.
#pragma once

#include <stdbool.h>

enum {
    RANK_JOB_MAX = 32,
};

struct rank {
    const char *variable;   // which shows that it is one of several ranks; or NULL
    bool is_left_out;       // by --profile-mpi-ranks
    bool speaks;            // it prints what one copy of is enough. True if it is no rank.
    char job[RANK_JOB_MAX]; // a name that only the ranks of this job have; or empty
};

// Reads the environment, in which the list of ranks must be well formed.
struct rank rank_find(void);
