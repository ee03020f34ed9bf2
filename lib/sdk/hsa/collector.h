// Reporting settled device work to the tools, in order: its callbacks, then its records.
//
// One thread does this about every millisecond while work is in flight, and sleeps otherwise. Only
// that thread runs callbacks, since one that asks for a flush may hold a lock that they take.
#pragma once

void collector_wake(void);

// Returns once all that has finished is in the buffers. It waits for the callbacks to come first
// only as long as they keep returning.
void collector_flush(void);

void collector_after_fork(void);
