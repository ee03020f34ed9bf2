// Obeys `rocprofv3 pause` and `resume`, and answers `status`, as journal/control.h describes.
#pragma once

#include <stdbool.h>

// Call before the switch is prepared. Returns whether this process begins paused.
bool listening_prepare(bool starts_paused);

// Opens the journal and starts the thread that listens, unless that has been done. Returns false
// while a pause has yet to take effect. It calls nothing of the SDK's.
bool listening_begin(void);

// A child that is paused listens at once, and any other from its first record.
void listening_after_fork(void);
