// Fits text to a terminal and formats figures for people.
#include "export/text.h"

#include "base/array.h"
#include "base/utf8.h"

#include <endian.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

bool text_is_control(const char *character)
{
    const uint8_t *bytes = (const uint8_t *)character;
    return bytes[0] < ' ' || bytes[0] == 0x7f || (bytes[0] == 0xc2 && bytes[1] < 0xa0);
}

// Unicode's Bidi_Control: U+061C, U+200E, U+200F, U+202A to U+202E, and U+2066 to U+2069.
bool text_is_directional(const char *character)
{
    const uint8_t *bytes = (const uint8_t *)character;
    if (bytes[0] != 0xe2)
        return bytes[0] == 0xd8 && bytes[1] == 0x9c;
    if (bytes[1] == 0x80)
        return bytes[2] == 0x8e || bytes[2] == 0x8f || (bytes[2] >= 0xaa && bytes[2] <= 0xae);
    return bytes[1] == 0x81 && bytes[2] >= 0xa6 && bytes[2] <= 0xa9;
}

size_t text_columns(const char *text)
{
    size_t columns = 0;
    for (; *text; text++)
        columns += (*text & 0xc0) != 0x80; // all but a character's later bytes
    return columns;
}

char *text_for_terminal(char *line, const char *text, size_t columns)
{
    static const char ellipsis[] = "...";
    char *out = line, *cut = line;
    for (size_t column = 0; column < columns; column++) {
        if (column + strlen(ellipsis) == columns)
            cut = out;
        size_t length = utf8_character_length(text);
        if (!*text) {
            *out++ = ' ';
            continue;
        }
        if (length && !text_is_control(text) && !text_is_directional(text))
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

char *text_on_one_line(char *line, const char *text, size_t columns)
{
    size_t length = strlen(text_for_terminal(line, text, columns));
    while (length && line[length - 1] == ' ')
        line[--length] = '\0';
    return line;
}

void text_put_shell_word(FILE *out, const char *word)
{
    fputc('\'', out);
    for (; *word; word++)
        if (*word == '\'')
            fputs("'\\''", out);
        else
            fputc(*word, out);
    fputc('\'', out);
}

char *text_copy_valid(const char *text)
{
    char *repaired = NULL;
    return utf8_repair(text, &repaired) == text ? strdup(text) : repaired;
}

// The eight digits of a value below 10^8, the first in the lowest byte. Each step halves all the
// word's groups at once, and divides by multiplying.
static inline uint64_t eight_digits(uint64_t value)
{
    uint64_t fours = value / 10000 | value % 10000 << 32;
    uint64_t high = (fours * 10486 >> 20) & UINT64_C(0x0000007f0000007f); // each over 100
    uint64_t twos = high | (fours - 100 * high) << 16;
    high = (twos * 103 >> 10) & UINT64_C(0x000f000f000f000f); // each over 10
    return high | (twos - 10 * high) << 8;
}

static char *put_digits(char *at, uint64_t digits, size_t count)
{
    digits = htole64(digits | UINT64_C(0x3030303030303030));
    memcpy(at, &digits, sizeof digits);
    return at + count;
}

// Of a value that is above 0, and below 10^8.
static inline char *put_first_digits(char *at, uint64_t value)
{
    uint64_t digits = eight_digits(value);
    size_t zeros = __builtin_ctzll(digits) / 8;
    return put_digits(at, digits >> 8 * zeros, 8 - zeros);
}

char *text_put_number(char *at, uint64_t value)
{
    const uint64_t group = 100000000;
    if (value < 10) {
        *at = (char)('0' + value);
        return at + 1;
    }
    if (value < group)
        return put_first_digits(at, value);
    uint64_t high = value / group;
    if (high < group)
        at = put_first_digits(at, high);
    else
        at = put_digits(put_first_digits(at, high / group), eight_digits(high % group), 8);
    return put_digits(at, eight_digits(value % group), 8);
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

char *text_of_time_in_prose(char *buffer, uint64_t nanoseconds)
{
    char *last = strchr(text_of_duration(buffer, nanoseconds), '\0') - 1;
    if (*last == ' ')
        *last = '\0';
    return buffer;
}
