// Reading the bound from the environment.
#include "sdk/hsa/bound.h"

#include "base/clock.h"
#include "base/log.h"
#include "base/wait.h"

#include <inttypes.h>
#include <stdlib.h>

#define DEFAULT_BOUND_MS 5000
#define LONGEST_BOUND_MS (UINT64_C(1000) * 1000 * 1000)

static uint64_t read_bound(void)
{
    const char *text = secure_getenv(BOUND_VARIABLE);
    if (!text || !*text)
        return DEFAULT_BOUND_MS * NS_PER_MS;
    char *end;
    uint64_t milliseconds = strtoull(text, &end, 10);
    if (*end || !milliseconds || milliseconds > LONGEST_BOUND_MS) {
        log_warning_once(BOUND_VARIABLE " must be a number from 1 to %" PRIu64
                                        ", not \"%s\"; using %d",
                         LONGEST_BOUND_MS, text, DEFAULT_BOUND_MS);
        milliseconds = DEFAULT_BOUND_MS;
    }
    return milliseconds * NS_PER_MS;
}

bool has_waited_for_bound(uint64_t *deadline)
{
    static uint64_t bound;
    if (!bound)
        bound = read_bound();
    if (!*deadline)
        *deadline = deadline_in(bound);
    return deadline_has_passed(*deadline);
}
