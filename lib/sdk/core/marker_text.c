// Asking the kernel whether a marker's text can be read.
#include "sdk/core/marker_text.h"

#include "base/hash.h"
#include "base/peek.h"
#include "sdk/core/incidents.h"

#include <string.h>

static struct incident text_unreadable =
    INCIDENT(TEXT_UNREADABLE, REPAIRED, LOG_WARNING,
             "markers had a pointer to a text that cannot be read, and are named \"(unreadable)\"");

_Atomic uintptr_t known_text_pages[KNOWN_PAGES];

// The same pages by their hashes, or two that share a place there would be asked about in turn.
static _Atomic uintptr_t hashed_pages[KNOWN_PAGES];

static bool can_be_read(const char *text)
{
    for (char piece[SMALLEST_PAGE / 8];;) {
        size_t size = sizeof piece - (uintptr_t)text % sizeof piece; // within one page
        if (!peek(piece, text, size))
            return false;
        if (memchr(piece, 0, size))
            return true;
        text += size;
    }
}

const char *marker_text_check(const char *text)
{
    uintptr_t last = (uintptr_t)text | (SMALLEST_PAGE - 1);
    _Atomic uintptr_t *hashed = &hashed_pages[hash_bytes(&last, sizeof last) % KNOWN_PAGES];
    if (*hashed == last)
        return text;
    if (!can_be_read(text)) {
        incident_count(&text_unreadable, 1);
        return "(unreadable)";
    }
    *hashed = known_text_pages[last / SMALLEST_PAGE % KNOWN_PAGES] = last;
    return text;
}
