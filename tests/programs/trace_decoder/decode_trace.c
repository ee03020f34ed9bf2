// Decodes traces through the SDK's interface, and prints each callback as a line of JSON.
// Its arguments are steps: `load ID ADDRESS FILE`, `unload ID`, `decode FILE` and `destroy`.
#include <rocprofiler-sdk/experimental/thread_trace.h>
#include <rocprofiler-sdk/rocprofiler.h>

#include <err.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#define RECORD(name) ROCPROFILER_THREAD_TRACE_DECODER_RECORD_##name

static rocprofiler_thread_trace_decoder_id_t decoder;

static void *read_file(const char *path, size_t *size)
{
    struct stat status;
    FILE *file = fopen(path, "rb");
    if (!file || fstat(fileno(file), &status))
        err(1, "%s", path);
    void *bytes = malloc(status.st_size + 1);
    *size = fread(bytes, 1, status.st_size, file);
    fclose(file);
    return bytes;
}

static void print_wave(const rocprofiler_thread_trace_decoder_wave_t *wave)
{
    printf("{\"cu\":%u,\"simd\":%u,\"slot\":%u,\"contexts\":%u,\"begin\":%" PRId64
           ",\"end\":%" PRId64 ",\"instructions\":[",
           wave->cu, wave->simd, wave->wave_id, wave->contexts, wave->begin_time, wave->end_time);
    for (size_t i = 0; i < wave->instructions_size; i++) {
        const rocprofiler_thread_trace_decoder_inst_t *record = &wave->instructions_array[i];
        printf("%s[%" PRId64 ",%u,%u,%d,%zu,%zu]", i ? "," : "", record->time, record->category,
               record->stall, record->duration, record->pc.marker_id, record->pc.addr);
    }
    printf("],\"timeline\":[");
    for (size_t i = 0; i < wave->timeline_size; i++)
        printf("%s[%d,%d]", i ? "," : "", wave->timeline_array[i].type,
               wave->timeline_array[i].duration);
    printf("]}");
}

static void print_occupancy(const rocprofiler_thread_trace_decoder_occupancy_t *record)
{
    printf("[%" PRIu64 ",%u,%u,%u,%u,%zu,%zu]", record->time, record->cu, record->simd,
           record->slot, record->start, record->pc.marker_id, record->pc.addr);
}

static void print_counters(const rocprofiler_thread_trace_decoder_perfevent_t *record)
{
    printf("[%" PRId64 ",%u,%u,%u,%u,%u,%u]", record->time, record->events0, record->events1,
           record->events2, record->events3, record->CU, record->bank);
}

static void print_info(rocprofiler_thread_trace_decoder_info_t info)
{
    printf("[%d,\"%s\"]", info, rocprofiler_thread_trace_decoder_info_string(decoder, info));
}

static void print_records(rocprofiler_thread_trace_decoder_record_type_t type, void *records,
                          uint64_t count, void *names)
{
    printf("[\"%s\",[", ((const char **)names)[type]);
    if (type == RECORD(GFXIP))
        printf("%zu", (size_t)records);
    for (size_t i = 0; i < count; i++) {
        fputs(i ? "," : "", stdout);
        if (type == RECORD(WAVE))
            print_wave((rocprofiler_thread_trace_decoder_wave_t *)records + i);
        else if (type == RECORD(OCCUPANCY))
            print_occupancy((rocprofiler_thread_trace_decoder_occupancy_t *)records + i);
        else if (type == RECORD(PERFEVENT))
            print_counters((rocprofiler_thread_trace_decoder_perfevent_t *)records + i);
        else if (type == RECORD(INFO))
            print_info(((rocprofiler_thread_trace_decoder_info_t *)records)[i]);
    }
    puts("]]");
}

static void print_status(const char *step, rocprofiler_status_t status)
{
    printf("[\"%s\",[\"%s\"]]\n", step, rocprofiler_get_status_name(status));
}

int main(int argc, char **argv)
{
    static const char *names[] = {"gfxip", "occupancy", "counters", "wave", "info"};
    if (rocprofiler_thread_trace_decoder_create(&decoder, "/nowhere"))
        errx(1, "no decoder");
    for (char **word = argv + 1; word < argv + argc;) {
        const char *step = *word++;
        void *bytes = NULL;
        size_t size;
        if (!strcmp(step, "load")) {
            bytes = read_file(word[2], &size);
            print_status(step, rocprofiler_thread_trace_decoder_codeobj_load(
                                   decoder, strtoull(word[0], NULL, 0), strtoull(word[1], NULL, 0),
                                   size, bytes, size));
            word += 3;
        } else if (!strcmp(step, "unload")) {
            print_status(step, rocprofiler_thread_trace_decoder_codeobj_unload(
                                   decoder, strtoull(*word++, NULL, 0)));
        } else if (!strcmp(step, "destroy")) {
            rocprofiler_thread_trace_decoder_destroy(decoder);
        } else {
            bytes = read_file(*word++, &size);
            print_status(step,
                         rocprofiler_trace_decode(decoder, print_records, bytes, size, names));
        }
        free(bytes);
    }
    rocprofiler_thread_trace_decoder_destroy(decoder);
    return 0;
}
