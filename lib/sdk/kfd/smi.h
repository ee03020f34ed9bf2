// Each GPU's stream of events (the driver's SMI), from its descriptor to the records.
// These change errno, and their caller must not be open to cancellation.
#pragma once

#include "sdk/core/thread.h"

#include <poll.h>

enum {
    MOST_STREAMS = 256 // the driver's limit is far lower
};

// Opens those that are not open, and has the driver report what the active contexts need from now
// on. Returns false if none is open. Any thread may call it; it never waits for a buffer.
bool smi_open(void);

// Fills in one entry for each stream, and returns how many.
size_t smi_to_poll(struct pollfd entries[MOST_STREAMS]);

// One thread at a time calls the rest.

// Records all that the driver has reported, and has it stop reporting what is no longer needed.
void smi_read(struct thread *thread);

// Gives up those for which poll has reported an error.
void smi_drop_broken(const struct pollfd *entries, size_t count);

// Counts the starts that await their ends, and forgets them.
void smi_abandon_starts(void);

void smi_after_fork(void);
