// Where the driver's files under /sys, /dev and /proc really are.
//
// A tree of ordinary files for each number of GPUs is installed beside this library, and paths are
// redirected into it. So nothing is created at run time, and whatever can walk a directory works.
// The few files that describe the host are placeholders there, and are replaced as they are opened.
#pragma once

#include <limits.h>
#include <stdbool.h>
#include <sys/stat.h>

// Returns the path itself if it is not the driver's. The result may be in `buffer`.
const char *file_tree_locate(const char *path, char buffer[PATH_MAX]);

// Whether opening this path needs file_tree_open.
bool file_tree_concerns(const char *path);

// Whether this is a device node that the user may neither read nor write.
bool file_tree_forbids(const char *path);

// As openat.
int file_tree_open(int directory, const char *path, int flags, mode_t mode);

// Gives an open replacement the identity of its placeholder, which cp and tar check.
void file_tree_adjust_status(struct stat *status);
