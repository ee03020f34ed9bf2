// Validates and repairs UTF-8 (RFC 3629).
#pragma once

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#define UTF8_REPLACEMENT "\xef\xbf\xbd"

// Returns 0 unless a well-formed character starts at `text`.
static inline size_t utf8_character_length(const char *text)
{
    const uint8_t *bytes = (const uint8_t *)text, lead = bytes[0];
    if (lead < 0x80)
        return 1;
    if (lead < 0xc2 || lead > 0xf4)
        return 0;
    // The second byte's range rules out overlong forms, surrogates and values past U+10FFFF.
    uint8_t low = lead == 0xe0 ? 0xa0 : lead == 0xf0 ? 0x90 : 0x80;
    uint8_t high = lead == 0xed ? 0x9f : lead == 0xf4 ? 0x8f : 0xbf;
    if (bytes[1] < low || bytes[1] > high)
        return 0;
    size_t length = lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
    for (size_t i = 2; i < length; i++)
        if (bytes[i] < 0x80 || bytes[i] > 0xbf)
            return 0;
    return length;
}

// Returns `text` if it is valid UTF-8. Otherwise returns a copy with U+FFFD for each bad byte,
// which replaces `*repaired` and is the caller's to free; or NULL when memory runs out.
static inline const char *utf8_repair(const char *text, char **repaired)
{
    const char *at = text;
    for (size_t length; *at && (length = utf8_character_length(at));)
        at += length;
    if (!*at)
        return text;

    free(*repaired);
    char *out = *repaired = malloc(strlen(text) * strlen(UTF8_REPLACEMENT) + 1);
    if (!out)
        return NULL;
    for (at = text; *at;) {
        size_t length = utf8_character_length(at);
        out = length ? mempcpy(out, at, length) : stpcpy(out, UTF8_REPLACEMENT);
        at += length ? length : 1;
    }
    *out = '\0';
    return *repaired;
}
