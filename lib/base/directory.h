// Reaches directories without following a symbolic link that somebody else has planted.
//
// A link is followed unless all of these hold: others can write to the directory that it is in, and
// it belongs to neither this user, root nor that directory's owner. That is the rule of Linux's
// fs.protected_symlinks, which may be off, and which covers only directories like /tmp. No link is
// followed at or below a name that begins with OWN_DIRECTORY_PREFIX, since we make those ourselves.
#pragma once

#define OWN_DIRECTORY_PREFIX ".rocprofv3"

// Opens, with O_PATH, the directory that holds the last component of `path`, and makes those that
// are missing. Returns -1 with errno set, which is ELOOP for a link that is not followed.
int directory_open_parent(const char *path);

// Opens that last component, which is never a link, with O_CLOEXEC. Returns -1 with errno set.
int directory_open_file(const char *path, int flags, unsigned mode);

// Removes what `name` is in the directory `parent`, with all that it holds. It follows no link, and
// stays on one file system.
void directory_remove_tree(int parent, const char *name);

// strerror, but for ELOOP.
const char *directory_strerror(int error);
