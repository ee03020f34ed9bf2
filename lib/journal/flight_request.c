// Reads sizes and times, in the same way in every locale.
#include "journal/flight_request.h"

#include "base/clock.h"
#include "base/log.h"
#include "journal/settings.h"

#include <string.h>

#define SMALLEST_RING (UINT64_C(64) << 10)
#define LARGEST_RING (UINT64_C(1) << 40)
#define SHORTEST_TIMEOUT (10 * NS_PER_MS)
#define LONGEST_TIMEOUT (1000000 * NS_PER_S)

enum {
    BITS_PER_UNIT = 10,
};

// Returns what follows digits with at most one point among them; or NULL if there are none.
static const char *read_decimal(const char *text, long double *number)
{
    bool has_digit = false, has_point = false;
    long double divisor = 1;
    for (*number = 0; (*text >= '0' && *text <= '9') || (*text == '.' && !has_point); text++) {
        if (*text == '.') {
            has_point = true;
            continue;
        }
        has_digit = true;
        *number = *number * 10 + (*text - '0');
        divisor *= has_point ? 10 : 1;
    }
    *number /= divisor;
    return has_digit ? text : NULL;
}

static bool round_within(long double number, uint64_t least, uint64_t most, uint64_t *result)
{
    number += 0.5L;
    if (!(number >= least && number < most + 1))
        return false;
    *result = (uint64_t)number;
    return true;
}

bool ring_size_parse(const char *text, uint64_t *bytes)
{
    static const char units[] = "KkMmGgTt";
    long double number;
    if (!(text = read_decimal(text, &number)))
        return false;
    const char *unit = *text ? strchr(units, *text) : NULL;
    if (unit) {
        number *= UINT64_C(1) << ((unit - units) / 2 + 1) * BITS_PER_UNIT;
        text += text[1] == 'i' || text[1] == 'I' ? 2 : 1;
    }
    text += *text == 'B' || *text == 'b';
    return !*text && round_within(number, SMALLEST_RING, LARGEST_RING, bytes);
}

bool hang_timeout_parse(const char *text, uint64_t *nanoseconds)
{
    long double seconds;
    return (text = read_decimal(text, &seconds)) && !text[*text == 's'] &&
           round_within(seconds * NS_PER_S, SHORTEST_TIMEOUT, LONGEST_TIMEOUT, nanoseconds);
}

static bool read_variable(const char *variable, bool (*parse)(const char *text, uint64_t *value),
                          const char *form, uint64_t *value)
{
    const char *text = setting_text(variable);
    if (!text || parse(text, value))
        return true;
    log_error("%s must be %s, not \"%s\"; nothing is recorded", variable, form, text);
    return false;
}

bool flight_request_read(struct flight_request *request)
{
    *request = (struct flight_request){.starts_paused = setting_is_true(START_PAUSED_VARIABLE)};
    return read_variable(FLIGHT_RECORDER_VARIABLE, ring_size_parse, RING_SIZE_FORM,
                         &request->ring_size) &&
           read_variable(HANG_TIMEOUT_VARIABLE, hang_timeout_parse, HANG_TIMEOUT_FORM,
                         &request->hang_timeout);
}
