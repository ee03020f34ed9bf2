// A code object is stored once, however often and on however many GPUs it is loaded. It cannot wait
// for its first sample: by then it may be unloaded, or the process killed.
#include "recorder/code_images.h"

#include "base/hash.h"
#include "base/log.h"
#include "base/map.h"
#include "base/peek.h"
#include "recorder/description.h"

#include <pthread.h>

struct image {
    uint64_t first_chunk, size;
};

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static struct map images; // by hash

// Returns the number of the first chunk, or 0. The caller holds the lock.
static uint64_t store(struct journal_writer *writer, const void *bytes, size_t size, uint64_t hash)
{
    const struct image *known = map_get(&images, hash);
    if (known && known->size == size)
        return known->first_chunk;
    uint64_t first_chunk = journal_writer_add_code(writer, bytes, size);
    struct image *image = first_chunk && !known ? malloc(sizeof *image) : NULL;
    if (image && map_put(&images, hash, image))
        *image = (struct image){first_chunk, size};
    else
        free(image);
    return first_chunk;
}

void code_images_keep(struct journal_writer *writer,
                      const rocprofiler_callback_tracing_code_object_load_data_t *load,
                      struct note_buffer *notes)
{
    // The runtime maps a code object that is in a file, and reports that memory.
    size_t size =
        load->storage_type == ROCPROFILER_CODE_OBJECT_STORAGE_TYPE_MEMORY ? load->memory_size : 0;
    void *bytes = size ? malloc(size) : NULL;
    uint64_t first_chunk = 0;
    if (bytes && peek(bytes, (const void *)(uintptr_t)load->memory_base, size)) {
        uint64_t hash = hash_bytes(bytes, size);
        pthread_mutex_lock(&lock);
        first_chunk = store(writer, bytes, size, hash);
        pthread_mutex_unlock(&lock);
        if (first_chunk)
            describe_code_image(notes, load->code_object_id, first_chunk, size, hash);
    }
    free(bytes);
    if (!first_chunk)
        log_warning_once("cannot copy %s into the journal, so what ran in it is not decoded",
                         load->uri);
}

uint64_t code_images_add_bytes(struct journal_writer *writer, const void *bytes, size_t size)
{
    pthread_mutex_lock(&lock);
    uint64_t first_chunk = journal_writer_add_code(writer, bytes, size);
    pthread_mutex_unlock(&lock);
    return first_chunk;
}

// Another thread may have been changing the map, so it is left as it is.
void code_images_after_fork(void)
{
    lock = (pthread_mutex_t)PTHREAD_MUTEX_INITIALIZER;
    images = (struct map){0};
}
