// Finds AMD's aqlprofile library.
#pragma once

enum {
    AQLPROFILE_FAILURE_MAX = 512,
};

// Returns a handle of the first library that has all the functions that counting needs. Otherwise
// returns NULL, and fills `failure`, which must be empty, with the cause.
void *aqlprofile_search(char failure[AQLPROFILE_FAILURE_MAX]);
