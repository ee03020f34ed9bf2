// Making one library's exported functions stand for another's.
#pragma once

#include "base/library.h"

// From now on, whoever asks `from` for a function, or has been bound to one, gets that of the same
// name in `to`, or else one that returns NOT_IMPLEMENTED. Call it in the constructor of `from`,
// before anyone can have kept a pointer. Returns false, with errno, if the system forbids it.
bool forward_exports(const struct dl_phdr_info *from, const struct dl_phdr_info *to);
