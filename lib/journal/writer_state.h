// What the parts of the writer share: writer.c opens and closes a journal and writes its
// notes, and chunks.c lends the chunks for its entries. A flight recorder's come from ring.c, and
// symbols.c keeps its kernels' names.
//
// `lock` guards the lists and is never held across I/O, but for opening. Each file has a lock of
// its own, which is taken before `lock`.
#pragma once

#include "base/clock.h"
#include "base/wait.h"
#include "journal/file.h"
#include "journal/launches.h"
#include "journal/writer.h"

#include <errno.h>
#include <pthread.h>
#include <signal.h>
#include <sys/queue.h>

#define FILE_PATIENCE (10 * NS_PER_S)

// How many chunks are kept ready.
enum {
    READY_MIN = 2,
    READY_MAX = 16,
};

struct slot {
    TAILQ_ENTRY(slot) link;
    uint64_t offset;
    size_t size;
    bool is_large;
    struct journal_chunk *chunk; // NULL while unmapped

    // Only in a ring.
    struct ring *ring;
    uint64_t lent_at, record_count;
    size_t surveyed; // no device work is in flight before this offset
};
TAILQ_HEAD(slot_list, slot);

// Threads' names have a ring of their own, so that other records do not displace them.
enum {
    RING_OF_RECORDS,
    RING_OF_NAMES,
    RING_COUNT,
};

// Sizes are in bytes.
struct ring {
    uint64_t size, limit; // without its allowance, and with it; 0 in an ordinary journal
    size_t chunk_size;
    uint64_t bytes, full_bytes;
    struct slot_list full, spared, vacant;
};

// The device work that was unfinished at the last look, and when it was launched.
struct in_flight {
    uint64_t surveyed_at, earliest, latest;
    launch_set ids;
};

TAILQ_HEAD(symbols_list, symbols_place);

struct symbols {
    struct symbols_list loaded, unloaded; // the second in order of unloading
    uint64_t reviewed_at, in_flight_from; // by the first, work from before the second had ended
    uint64_t needed_from;                 // no kept record refers to code unloaded before this
};

struct locked_file {
    pthread_mutex_t lock;
    atomic_bool stalled;
    struct journal_file file;
};

struct journal_writer {
    char *directory, *spool_directory;
    uint64_t spool_limit;

    pthread_mutex_t lock;
    pthread_cond_t work, prepared;
    enum {
        UNOPENED,
        OPEN,
        FAILED,
        CLOSED
    } state;
    struct note_buffer early_notes;
    struct slot_list ready, lent, full, vacant;
    unsigned ready_count, ready_wanted;
    atomic_uint full_count;
    bool has_keeper, is_preparing, has_busy_thread;
    uint64_t spool_rests_until; // a deadline: it could not grow, and is not tried again before
    atomic_bool stopped;
    struct ring rings[RING_COUNT];
    struct in_flight in_flight;

    struct journal_header *header; // of the mapped file
    struct locked_file journal, spool, *mapped;
    uint64_t notes_at, notes_end, code_chunk_count; // under the journal's lock
    struct symbols symbols;                         // likewise
};

// A call on one of the program's threads. It leaves errno as it was, and can be neither cancelled
// nor interrupted: a signal handler that called exit would wait for our locks for ever.
struct intrusion {
    int saved_errno, cancel_state;
    sigset_t mask;
};

static inline struct intrusion intrusion_begin(void)
{
    struct intrusion intrusion = {.saved_errno = errno};
    pthread_setcancelstate(PTHREAD_CANCEL_DISABLE, &intrusion.cancel_state);
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &intrusion.mask);
    return intrusion;
}

static inline void intrusion_end(struct intrusion intrusion)
{
    pthread_sigmask(SIG_SETMASK, &intrusion.mask, NULL);
    pthread_setcancelstate(intrusion.cancel_state, NULL);
    errno = intrusion.saved_errno;
}

static inline bool is_spooling(const struct journal_writer *writer)
{
    return writer->mapped == &writer->spool;
}

// A file server that has gone away holds up the program once, not at every record.
static inline bool lock_file(struct locked_file *file)
{
    bool locked = lock_until(&file->lock, deadline_in(file->stalled ? 0 : FILE_PATIENCE));
    file->stalled = !locked;
    return locked;
}

// Leaves the writer OPEN or FAILED. The caller holds `lock`.
void open_journal(struct journal_writer *writer);

bool writer_is_open(struct journal_writer *writer);
void count_as_dropped(struct journal_writer *writer, const struct note_buffer *notes);
void stop_recording(struct journal_writer *writer, int error);

// Makes a chunk of at least `size` bytes ready. Returns 0 or an errno.
int prepare_slot(struct journal_writer *writer, size_t size, struct slot **result);

void rings_init(struct journal_writer *writer, uint64_t size);

// Returns a zeroed chunk, or NULL. The caller holds `lock`, which this lets go of for a while.
struct slot *ring_take(struct journal_writer *writer, struct ring *ring, uint64_t min_size);
void ring_take_back(struct journal_writer *writer, struct slot *slot, uint64_t used);

// Moves every chunk to the journal, whose lock the caller holds. No more are being lent.
void empty_spool(struct journal_writer *writer);
