// Takes any bytes for the driver's event stream. However they are cut into reads, the events must
// be the same, and each start must be paired or given up at most once.
#include "sdk/kfd/pairing.h"

#include <assert.h>
#include <sys/param.h>

struct tally {
    uint64_t lines, digest;
    uint64_t events, outcomes;
    struct pairing pairing;
};

static void take_line(enum line_verdict verdict, const struct driver_event *event, void *data)
{
    struct tally *tally = data;
    tally->digest = tally->digest * 31 + verdict;
    tally->lines++;
    if (verdict != LINE_EVENT)
        return;
    assert(event->timestamp <= INT64_MAX && (!event->end || event->start <= event->end));
    tally->digest += event->timestamp ^ event->start ^ event->end ^ event->gpu ^ event->dropped;
    tally->events++;

    struct driver_event other;
    enum pairing_outcome outcome = pairing_add(&tally->pairing, event, &other);
    assert(outcome != PAIRING_PAIRED || other.type + 1 == event->type);
    tally->outcomes += outcome == PAIRING_PAIRED ? 2 : outcome == PAIRING_UNPAIRED;
    assert(tally->outcomes + tally->pairing.count <= tally->events);
}

static void feed(struct tally *tally, const char *bytes, size_t size, size_t read_size)
{
    struct partial_line partial = {0};
    tally->lines = tally->digest = tally->events = tally->outcomes = tally->pairing.count = 0;
    for (size_t at = 0; at < size; at += read_size)
        lines_feed(&partial, bytes + at, MIN(read_size, size - at), take_line, tally);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static struct tally whole, in_pieces;
    feed(&whole, (const char *)data, size, size);
    feed(&in_pieces, (const char *)data, size, size % KFD_SMI_EVENT_MSG_SIZE + 1);
    uint64_t newlines = 0;
    for (size_t i = 0; i < size; i++)
        newlines += data[i] == '\n';
    assert(whole.lines == newlines && in_pieces.lines == newlines);
    assert(whole.digest == in_pieces.digest);

    // In a block of its exact size, so that reading past a line's end is seen.
    line_parse((const char *)data, size, &(struct driver_event){0});
    return 0;
}
