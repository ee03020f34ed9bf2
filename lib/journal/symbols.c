// The notes of a flight recorder's code objects and kernels. Each load has chunks of its own, whose
// places are used again once no record that is kept can refer to it. So a program that loads and
// unloads code for ever stays in fixed space.
//
// That is so when the code has been unloaded, a later survey (ring.c) has found nothing in flight
// from before the unloading, and all that had ended by that survey has been overwritten.
//
// The caller of each static function holds the journal's lock.
#include "journal/writer_state.h"

#include <sys/param.h>

// The SDK's clock may be a microsecond behind ours.
#define CLOCK_MARGIN NS_PER_MS

struct symbols_place {
    TAILQ_ENTRY(symbols_place) link;
    uint64_t offset, size;
    uint64_t code_object_id, unloaded_at;
};

static void review_needs(struct journal_writer *writer)
{
    struct symbols *symbols = &writer->symbols;
    pthread_mutex_lock(&writer->lock);
    if (writer->header->covered_from >= symbols->reviewed_at) {
        symbols->needed_from = symbols->in_flight_from;
        symbols->in_flight_from = MIN(writer->in_flight.surveyed_at, writer->in_flight.earliest);
        symbols->reviewed_at = clock_read(CLOCK_BOOTTIME) + CLOCK_MARGIN;
    }
    pthread_mutex_unlock(&writer->lock);
}

// Returns the smallest that has room and is not needed, or NULL.
static struct symbols_place *find_unneeded(const struct symbols *symbols, size_t size)
{
    struct symbols_place *place, *best = NULL;
    TAILQ_FOREACH(place, &symbols->unloaded, link) {
        if (place->unloaded_at + CLOCK_MARGIN >= symbols->needed_from ||
            (best && best->size == size))
            break;
        if (place->size >= size && (!best || place->size < best->size))
            best = place;
    }
    return best;
}

static int set_member(struct journal_file *file, const struct symbols_place *place, size_t member,
                      uint64_t value)
{
    return journal_file_write(file, place->offset + member, &value, sizeof value);
}

// The number is cleared first and set last, which snapshot.c counts on.
static int overwrite(struct journal_writer *writer, const struct symbols_place *place,
                     const struct journal_chunk *chunk, const void *contents)
{
    struct journal_file *file = &writer->journal.file;
    writer->header->overwritten_symbols_chunks++;
    int error = set_member(file, place, offsetof(struct journal_chunk, number), 0);
    if (!error)
        error = journal_file_write(file, place->offset + sizeof *chunk, contents, chunk->used);
    if (!error)
        error = set_member(file, place, offsetof(struct journal_chunk, used), chunk->used);
    return error ? error
                 : set_member(file, place, offsetof(struct journal_chunk, number), chunk->number);
}

static int store(struct journal_writer *writer, uint64_t code_object_id,
                 const struct note_buffer *notes)
{
    struct symbols *symbols = &writer->symbols;
    struct journal_file *file = &writer->journal.file;
    const struct journal_chunk chunk = {.type = JOURNAL_SYMBOLS,
                                        .number = writer->header->symbols_chunk_count + 1,
                                        .used = notes->count};
    size_t size = round_up(sizeof chunk + notes->count, JOURNAL_PAGE);
    review_needs(writer);
    struct symbols_place *place = find_unneeded(symbols, size);
    int error = size > JOURNAL_CHUNK_MAX ? EFBIG : ENOMEM;
    if (place) {
        TAILQ_REMOVE(&symbols->unloaded, place, link);
        error = overwrite(writer, place, &chunk, notes->items);
    } else if (size <= JOURNAL_CHUNK_MAX && (place = malloc(sizeof *place))) {
        *place = (struct symbols_place){.offset = file->end, .size = size};
        error = journal_file_append(file, &chunk, notes->items, notes->count);
    }
    if (error) {
        free(place);
        return error;
    }
    writer->header->symbols_chunk_count++;
    place->code_object_id = code_object_id;
    TAILQ_INSERT_TAIL(&symbols->loaded, place, link);
    return 0;
}

void journal_writer_note_symbols(struct journal_writer *writer, uint64_t code_object_id,
                                 const struct note_buffer *notes)
{
    struct intrusion intrusion = intrusion_begin();
    journal_writer_open(writer);
    if (notes->count && writer_is_open(writer)) {
        bool locked = lock_file(&writer->journal);
        if (!locked || store(writer, code_object_id, notes))
            count_as_dropped(writer, notes);
        if (locked)
            pthread_mutex_unlock(&writer->journal.lock);
    }
    intrusion_end(intrusion);
}

void journal_writer_retire_symbols(struct journal_writer *writer, uint64_t code_object_id)
{
    struct intrusion intrusion = intrusion_begin();
    struct symbols *symbols = &writer->symbols;
    if (lock_file(&writer->journal)) {
        for (struct symbols_place *place = TAILQ_FIRST(&symbols->loaded), *next; place;
             place = next) {
            next = TAILQ_NEXT(place, link);
            if (place->code_object_id != code_object_id)
                continue;
            place->unloaded_at = clock_read(CLOCK_BOOTTIME);
            TAILQ_REMOVE(&symbols->loaded, place, link);
            TAILQ_INSERT_TAIL(&symbols->unloaded, place, link);
        }
        pthread_mutex_unlock(&writer->journal.lock);
    }
    intrusion_end(intrusion);
}
