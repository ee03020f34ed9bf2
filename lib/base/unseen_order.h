// Tells ThreadSanitizer of an ordering that rests on a runtime's own atomics, which it cannot see.
// What precedes a release is ordered before what follows a later acquire of the same address. In
// any other build these are empty.
#pragma once

#ifdef __SANITIZE_THREAD__
#include <sanitizer/tsan_interface.h>
#define unseen_release(address) __tsan_release((void *)(address))
#define unseen_acquire(address) __tsan_acquire((void *)(address))
#else
#define unseen_release(address) ((void)0)
#define unseen_acquire(address) ((void)0)
#endif
