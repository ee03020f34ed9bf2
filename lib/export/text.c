// Validates UTF-8 (RFC 3629) and formats figures for people.
#include "export/text.h"

#include "base/array.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#define REPLACEMENT_CHARACTER "\xef\xbf\xbd"

// Returns 0 unless a well-formed character starts at `text`.
static size_t character_length(const char *text)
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

const char *text_as_utf8(const char *text, char **repaired)
{
    const char *at = text;
    for (size_t length; *at && (length = character_length(at));)
        at += length;
    if (!*at)
        return text;

    free(*repaired);
    char *out = *repaired = malloc(strlen(text) * strlen(REPLACEMENT_CHARACTER) + 1);
    if (!out)
        return NULL;
    for (at = text; *at;) {
        size_t length = character_length(at);
        out = length ? mempcpy(out, at, length) : stpcpy(out, REPLACEMENT_CHARACTER);
        at += length ? length : 1;
    }
    *out = '\0';
    return *repaired;
}

static bool is_control(const char *character)
{
    const uint8_t *bytes = (const uint8_t *)character;
    return bytes[0] < ' ' || bytes[0] == 0x7f || (bytes[0] == 0xc2 && bytes[1] < 0xa0);
}

char *text_for_terminal(char *line, const char *text, size_t columns)
{
    static const char ellipsis[] = "...";
    char *out = line, *cut = line;
    for (size_t column = 0; column < columns; column++) {
        if (column + strlen(ellipsis) == columns)
            cut = out;
        size_t length = character_length(text);
        if (!*text) {
            *out++ = ' ';
            continue;
        }
        if (length && !is_control(text))
            out = mempcpy(out, text, length);
        else
            *out++ = '?';
        text += length ? length : 1;
    }
    *out = '\0';
    if (*text)
        memcpy(cut, ellipsis, sizeof ellipsis);
    return line;
}

char *text_of_count(char *buffer, uint64_t count)
{
    char digits[TEXT_NUMBER_MAX], *out = buffer;
    int length = snprintf(digits, sizeof digits, "%" PRIu64, count);
    for (int i = 0; i < length; i++) {
        if (i && (length - i) % 3 == 0)
            *out++ = ',';
        *out++ = digits[i];
    }
    *out = '\0';
    return buffer;
}

char *text_of_duration(char *buffer, uint64_t nanoseconds)
{
    static const char *const units[] = {"ns", "us", "ms", "s "};
    double value = (double)nanoseconds;
    size_t unit = 0;
    for (; value >= 999.5 && unit + 1 < COUNT_OF(units); unit++)
        value /= 1000;
    int decimals = !unit || value >= 99.95 ? 0 : value >= 9.995 ? 1 : 2;
    snprintf(buffer, TEXT_NUMBER_MAX, "%.*f %s", decimals, value, units[unit]);
    return buffer;
}
