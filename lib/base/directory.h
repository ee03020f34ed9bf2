// Reaches directories without following a symbolic link that somebody else has planted.
//
// A link that belongs to this user or to root is followed. Another's is not if the path has led
// through a directory that everybody can write to, or if a group can write to the link's directory
// and the link is not its owner's. Linux's fs.protected_symlinks does less, and may be off. No link
// is followed at or below a name that begins with OWN_DIRECTORY_PREFIX, since we make those.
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
