// The decoder interface: handles, and the code objects that each has been given.
//
// A decoding works on its own copy of the list, with a reference to each image. So no lock is held
// while it runs, and its callback or another thread may load, unload or destroy meanwhile.
#include "base/array.h"
#include "base/log.h"
#include "trace_decoder/decoder.h"

#include <rocprofiler/experimental/thread-trace/trace_decoder.h>

#include <errno.h>
#include <inttypes.h>
#include <pthread.h>
#include <string.h>

#define RECORD(name) ROCPROFILER_THREAD_TRACE_DECODER_RECORD_##name

struct loaded_code {
    size_t references;
    struct code_load load; // whose owner is this
    struct code_image *image;
};
typedef ARRAY_OF(struct loaded_code *) code_list; // in order of loading

struct listener {
    rocprofiler_thread_trace_decoder_callback_t callback;
    void *userdata;
};

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER; // guards these, the lists and references
static struct map decoders;                              // a code_list for each handle
static uint64_t latest_handle;

static void take_lock(void)
{
    pthread_mutex_lock(&lock);
}

static void drop_lock(void)
{
    pthread_mutex_unlock(&lock);
}

static void guard_forks(void)
{
    pthread_atfork(take_lock, drop_lock, drop_lock);
}

static void release(struct loaded_code *code)
{
    if (--code->references)
        return;
    free(code->image);
    free(code);
}

static void release_all(code_list *list)
{
    for (size_t i = 0; i < list->count; i++)
        release(list->items[i]);
    array_free(list);
}

static bool forget(code_list *list, uint64_t id)
{
    for (size_t i = 0; i < list->count; i++) {
        if (list->items[i]->load.id != id)
            continue;
        release(list->items[i]);
        memmove(&list->items[i], &list->items[i + 1], (--list->count - i) * sizeof *list->items);
        return true;
    }
    return false;
}

rocprofiler_status_t
rocprofiler_thread_trace_decoder_create(rocprofiler_thread_trace_decoder_id_t *handle,
                                        const char *path)
{
    (void)path;
    if (!handle)
        return ROCPROFILER_STATUS_ERROR_INVALID_ARGUMENT;
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, guard_forks);
    code_list *list = calloc(1, sizeof *list);
    take_lock();
    bool is_made = list && map_put(&decoders, latest_handle + 1, list);
    if (is_made)
        handle->handle = ++latest_handle;
    else
        free(list);
    drop_lock();
    return is_made ? ROCPROFILER_STATUS_SUCCESS : ROCPROFILER_STATUS_ERROR_OUT_OF_RESOURCES;
}

void rocprofiler_thread_trace_decoder_destroy(rocprofiler_thread_trace_decoder_id_t handle)
{
    take_lock();
    code_list *list = map_remove(&decoders, handle.handle);
    if (list)
        release_all(list);
    drop_lock();
    free(list);
}

static bool exists(rocprofiler_thread_trace_decoder_id_t handle)
{
    take_lock();
    bool is_found = map_get(&decoders, handle.handle);
    drop_lock();
    return is_found;
}

static rocprofiler_status_t keep(rocprofiler_thread_trace_decoder_id_t handle,
                                 struct loaded_code *code)
{
    rocprofiler_status_t status = ROCPROFILER_STATUS_ERROR_INVALID_ARGUMENT;
    take_lock();
    code_list *list = map_get(&decoders, handle.handle);
    if (list) {
        forget(list, code->load.id);
        status = array_append(list, code) ? ROCPROFILER_STATUS_SUCCESS
                                          : ROCPROFILER_STATUS_ERROR_OUT_OF_RESOURCES;
    }
    if (status)
        release(code);
    drop_lock();
    return status;
}

rocprofiler_status_t
rocprofiler_thread_trace_decoder_codeobj_load(rocprofiler_thread_trace_decoder_id_t handle,
                                              uint64_t load_id, uint64_t load_addr,
                                              uint64_t load_size, const void *data, uint64_t size)
{
    (void)load_size; // the file says where its instructions are
    if (!exists(handle))
        return ROCPROFILER_STATUS_ERROR_INVALID_ARGUMENT;
    const char *problem;
    struct code_image *image = code_image_read(data, size, &problem);
    if (!image) {
        log_warning("the thread-trace decoder cannot take code object %" PRIu64 ": %s", load_id,
                    problem);
        return ROCPROFILER_STATUS_ERROR;
    }
    struct loaded_code *code = malloc(sizeof *code);
    if (!code) {
        free(image);
        return ROCPROFILER_STATUS_ERROR_OUT_OF_RESOURCES;
    }
    uint64_t begin = load_addr + image->address;
    *code = (struct loaded_code){
        .references = 1,
        .load = {load_id, load_addr, begin, begin + image->count * ENCODING_WORD_SIZE, code},
        .image = image};
    return keep(handle, code);
}

rocprofiler_status_t
rocprofiler_thread_trace_decoder_codeobj_unload(rocprofiler_thread_trace_decoder_id_t handle,
                                                uint64_t load_id)
{
    rocprofiler_status_t status = ROCPROFILER_STATUS_ERROR_INVALID_ARGUMENT;
    take_lock();
    code_list *list = map_get(&decoders, handle.handle);
    if (list)
        status = forget(list, load_id) ? ROCPROFILER_STATUS_SUCCESS : ROCPROFILER_STATUS_ERROR;
    drop_lock();
    return status;
}

static rocprofiler_status_t borrow_code(rocprofiler_thread_trace_decoder_id_t handle,
                                        code_list *copy)
{
    rocprofiler_status_t status = ROCPROFILER_STATUS_SUCCESS;
    take_lock();
    const code_list *list = map_get(&decoders, handle.handle);
    if (!list)
        status = ROCPROFILER_STATUS_ERROR_INVALID_ARGUMENT;
    for (size_t i = 0; !status && i < list->count; i++) {
        if (array_append(copy, list->items[i]))
            list->items[i]->references++;
        else
            status = ROCPROFILER_STATUS_ERROR_OUT_OF_RESOURCES;
    }
    drop_lock();
    return status;
}

static const struct code_image *image_of(const struct code_load *load)
{
    return ((const struct loaded_code *)load->owner)->image;
}

static void tell(const struct listener *listener,
                 rocprofiler_thread_trace_decoder_record_type_t type, void *records, size_t count)
{
    listener->callback(type, records, count, listener->userdata);
}

static void tell_wave(void *listener, decoded_wave *wave, bool is_last_part)
{
    (void)is_last_part;
    tell(listener, RECORD(WAVE), wave, 1);
}

static void tell_occupancy(void *listener, decoded_occupancy *records, size_t count)
{
    tell(listener, RECORD(OCCUPANCY), records, count);
}

static void tell_counters(void *listener, decoded_counters *records, size_t count)
{
    tell(listener, RECORD(PERFEVENT), records, count);
}

static void tell_info(const struct listener *listener, rocprofiler_thread_trace_decoder_info_t info)
{
    tell(listener, RECORD(INFO), &info, 1);
}

static rocprofiler_status_t decode(const void *data, size_t size, const struct code_loads *loads,
                                   struct listener *listener)
{
    struct decoder_report report = {0};
    enum decoder_status status = decoder_examine(data, size, NULL);
    if (!status) {
        tell(listener, RECORD(GFXIP), (void *)DECODED_GFXIP, 0);
        struct decoder_sink sink = {.wave = tell_wave,
                                    .occupancy = tell_occupancy,
                                    .counters = tell_counters,
                                    .data = listener};
        status = decoder_run(data, size, &(struct decoder_code){loads, image_of}, &sink, &report);
    }
    if (status) {
        log_warning("cannot decode a thread trace: %s", decoder_status_text(status));
        if (status == DECODER_OTHER_ARCHITECTURE)
            return ROCPROFILER_STATUS_ERROR_AGENT_ARCH_NOT_SUPPORTED;
        return status == DECODER_OUT_OF_MEMORY ? ROCPROFILER_STATUS_ERROR_OUT_OF_RESOURCES
                                               : ROCPROFILER_STATUS_ERROR;
    }
    if (decoder_report_has_loss(&report))
        tell_info(listener, ROCPROFILER_THREAD_TRACE_DECODER_INFO_DATA_LOST);
    if (report.unplaced)
        tell_info(listener, ROCPROFILER_THREAD_TRACE_DECODER_INFO_STITCH_INCOMPLETE);
    return ROCPROFILER_STATUS_SUCCESS;
}

rocprofiler_status_t rocprofiler_trace_decode(rocprofiler_thread_trace_decoder_id_t handle,
                                              rocprofiler_thread_trace_decoder_callback_t callback,
                                              void *data, uint64_t size, void *userdata)
{
    int saved_errno = errno;
    code_list code = {0};
    struct code_loads loads = {0};
    rocprofiler_status_t status = borrow_code(handle, &code);
    for (size_t i = 0; !status && i < code.count; i++)
        if (!code_loads_add(&loads, code.items[i]->load))
            status = ROCPROFILER_STATUS_ERROR_OUT_OF_RESOURCES;
    if (!status)
        status = decode(data, size, &loads, &(struct listener){callback, userdata});
    code_loads_free(&loads);
    take_lock();
    release_all(&code);
    drop_lock();
    errno = saved_errno;
    return status;
}

const char *
rocprofiler_thread_trace_decoder_info_string(rocprofiler_thread_trace_decoder_id_t handle,
                                             rocprofiler_thread_trace_decoder_info_t info)
{
    if (!exists(handle))
        return NULL;
    switch (info) {
    case ROCPROFILER_THREAD_TRACE_DECODER_INFO_NONE:
        return "Nothing is amiss.";
    case ROCPROFILER_THREAD_TRACE_DECODER_INFO_DATA_LOST:
        return "Data was lost: the buffer was full, the GPU dropped tokens, the trace stopped "
               "while waves ran, or it is cut or damaged.";
    case ROCPROFILER_THREAD_TRACE_DECODER_INFO_STITCH_INCOMPLETE:
        return "Some instructions have no address: their code object was not loaded into the "
               "decoder or is not the one that ran, or part of their wave is missing.";
    default:
        return "The decoder gives no such information.";
    }
}
