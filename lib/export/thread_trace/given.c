// The files' names say what they are, if rocprofv3 made them. Others are numbered as they come.
#include "export/thread_trace/given.h"

#include "base/clock.h"
#include "base/log.h"
#include "export/thread_trace/folder.h"
#include "export/thread_trace/names.h"

#include <ctype.h>
#include <errno.h>
#include <unistd.h>

// For code objects whose names give none: above any that the SDK counts to.
#define FIRST_MADE_UP_ID UINT64_C(1000001)

struct given_stream {
    uint64_t agent, dispatch;
    struct stream_file file;
};

struct given {
    struct trace_export export;
    ARRAY_OF(struct given_stream) streams;
    uint64_t made_up_ids;
};

bool given_is_thread_trace(const char *path)
{
    const char *extension = strrchr(path, '.');
    return extension && !strcmp(extension, STREAM_NAME_END);
}

static bool refuse(const char *path, const char *reason)
{
    log_error("cannot decode %s: %s", path, reason);
    return false;
}

// Reads digits and the text that must follow them. Returns what is left, or NULL.
static const char *read_number(const char *text, const char *then, uint64_t *number)
{
    char *end;
    if (!text || !isdigit((unsigned char)*text))
        return NULL;
    *number = strtoull(text, &end, 10);
    return strncmp(end, then, strlen(then)) ? NULL : end + strlen(then);
}

static bool read_stream_name(const char *name, struct given_stream *stream)
{
    const char *start = strstr(name, STREAM_NAME_MIDDLE);
    while (start && start > name && isdigit((unsigned char)start[-1]))
        start--;
    uint64_t agent, engine, dispatch;
    const char *rest = read_number(start, STREAM_NAME_MIDDLE, &agent);
    if (!(rest = read_number(rest, "_", &engine)) || !read_number(rest, STREAM_NAME_END, &dispatch))
        return false;
    *stream = (struct given_stream){agent, dispatch, {engine, stream->file.path}};
    return true;
}

static int by_place(const void *left, const void *right)
{
    const struct given_stream *a = left, *b = right;
    if (a->agent != b->agent)
        return a->agent < b->agent ? -1 : 1;
    if (a->dispatch != b->dispatch)
        return a->dispatch < b->dispatch ? -1 : 1;
    return (a->file.shader_engine > b->file.shader_engine) -
           (a->file.shader_engine < b->file.shader_engine);
}

static const struct given_stream *rival_of(const struct given *given,
                                           const struct given_stream *stream)
{
    for (size_t i = 0; i < given->streams.count; i++)
        if (!by_place(&given->streams.items[i], stream))
            return &given->streams.items[i];
    return NULL;
}

static bool add_stream(struct given *given, const char *path)
{
    struct given_stream stream = {.dispatch = 1, .file.path = path};
    struct mapped_file file;
    int error = file_map(&file, path);
    enum decoder_status status = decoder_examine(file.bytes, file.size, &stream.file.shader_engine);
    file_unmap(&file);
    if (error || status)
        return refuse(path, error ? strerror(error) : decoder_status_text(status));
    if (!read_stream_name(basename(path), &stream))
        while (rival_of(given, &stream))
            stream.dispatch++;
    else if (rival_of(given, &stream))
        return refuse(path, "an earlier file is of the same agent, dispatch and shader engine; "
                            "decode each process's files apart");
    return array_append(&given->streams, stream) || refuse(path, strerror(ENOMEM));
}

static bool add_code_at(struct given *given, const char *path, const uint64_t *address)
{
    struct mapped_file file;
    int error = file_map(&file, path);
    const char *problem = strerror(error);
    struct code_image *image = error ? NULL : code_image_read(file.bytes, file.size, &problem);
    file_unmap(&file);
    if (!image)
        return refuse(path, problem);
    struct code_load load = {0};
    if (address) {
        load.delta = *address;
        load.begin = *address + image->address;
        load.end = load.begin + image->count * ENCODING_WORD_SIZE;
    }
    free(image);

    const char *middle = strstr(basename(path), CODE_NAME_MIDDLE);
    if (!middle || !read_number(middle + strlen(CODE_NAME_MIDDLE), CODE_NAME_END, &load.id) ||
        !load.id) {
        if (!address)
            return refuse(path, "its name has no code object id, so give the address at which it "
                                "was loaded, as in FILE@0x7f0000000000");
        load.id = FIRST_MADE_UP_ID + given->made_up_ids++;
    }
    if (code_loads_with_id(&given->export.code.loads, load.id))
        return refuse(path, "an earlier code object has the same id; decode each process's files "
                            "apart");
    return code_set_add(&given->export.code, load, path) || refuse(path, strerror(ENOMEM));
}

static bool add_code(struct given *given, const char *word)
{
    const char *at = strrchr(word, '@');
    if (!at || !access(word, F_OK))
        return add_code_at(given, word, NULL);
    char *end;
    errno = 0;
    uint64_t address = strtoull(at + 1, &end, 0);
    if (!isdigit((unsigned char)at[1]) || *end || errno)
        return refuse(word, "there is no such file, and what follows its @ is no address");
    char *path = strndup(word, at - word);
    bool ok = path ? add_code_at(given, path, &address) : refuse(word, strerror(ENOMEM));
    free(path);
    return ok;
}

static bool write_folders(struct given *given)
{
    struct given_stream *stream = given->streams.items, *end = stream + given->streams.count;
    struct stream_file *files = calloc(given->streams.count + 1, sizeof *files);
    if (!files)
        return refuse("the traces", strerror(ENOMEM));
    qsort(stream, given->streams.count, sizeof *stream, by_place);
    while (stream < end && !*given->export.interrupted) {
        struct traced_dispatch dispatch = {stream->agent, stream->dispatch, files, 0, NULL};
        for (; stream < end && stream->agent == dispatch.agent && stream->dispatch == dispatch.id;
             stream++)
            files[dispatch.stream_count++] = stream->file;
        folder_write(&given->export, &dispatch);
    }
    free(files);
    return !*given->export.interrupted;
}

static bool decode_and_publish(struct given *given, struct output_set *outputs)
{
    struct output_names names = {.run_began = clock_read(CLOCK_REALTIME), .announcements = stderr};
    bool ok = write_folders(given);
    if (ok) {
        findings_print_latencies(&given->export.findings, &given->export.code);
        ok = output_publish(outputs, &names, getpid());
        findings_explain(&given->export.findings, &given->export.code, stderr);
    }
    output_discard(outputs);
    output_names_free(&names);
    return ok;
}

bool given_traces_decode(const char *const *words, size_t count, const char *directory,
                         const volatile sig_atomic_t *interrupted)
{
    bool has_slash = !*directory || directory[strlen(directory) - 1] == '/';
    struct output_set outputs = {0};
    if (asprintf(&outputs.directory, "%s%s", directory, has_slash ? "" : "/") < 0)
        return refuse("the traces", strerror(ENOMEM));
    if (asprintf(&outputs.prefix, "%sdecoded", outputs.directory) < 0) {
        free(outputs.directory);
        return refuse("the traces", strerror(ENOMEM));
    }
    struct given given = {.export = {.outputs = &outputs, .interrupted = interrupted}};
    bool are_all_taken = true;
    for (size_t i = 0; i < count; i++)
        are_all_taken &= given_is_thread_trace(words[i]) ? add_stream(&given, words[i])
                                                         : add_code(&given, words[i]);
    bool is_written = given.streams.count && decode_and_publish(&given, &outputs);
    code_set_free(&given.export.code);
    array_free(&given.streams);
    free(outputs.directory);
    free(outputs.prefix);
    return are_all_taken && is_written;
}
