// What can be told about a program before it is run. A name with no slash is sought in PATH.
#pragma once

#include <stdbool.h>

// The errno with which execvp would fail to find or to be allowed the program; or 0.
int executable_check(const char *name);

// Whether it would run as another user or group, so that the loader ignores our libraries.
bool executable_changes_identity(const char *name);
