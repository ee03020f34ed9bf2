// A marker's text. The marker library never reads it, so a program that works may pass any pointer.
//
// The warm path can afford no system call, so the kernel is asked only about the first text that
// starts in a page. That misses a page which is unmapped after it has held a text.
#pragma once

#include <stdatomic.h>
#include <stdint.h>

enum {
    SMALLEST_PAGE = 4096,
    KNOWN_PAGES = 4096,
};

// The last address of each page that has been read, at the place that its number gives.
extern _Atomic uintptr_t known_text_pages[KNOWN_PAGES] __attribute__((visibility("hidden")));

const char *marker_text_check(const char *text) __attribute__((cold));

// `text`, which is not NULL, or a text that says that it cannot be read.
static inline const char *marker_text_readable(const char *text)
{
    uintptr_t last = (uintptr_t)text | (SMALLEST_PAGE - 1);
    uintptr_t known = atomic_load_explicit(&known_text_pages[last / SMALLEST_PAGE % KNOWN_PAGES],
                                           memory_order_relaxed);
    return __builtin_expect(known == last, 1) ? text : marker_text_check(text);
}
