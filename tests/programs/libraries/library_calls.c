// Calls through the libraries' tables. Slots are filled by their numbers in the libraries' own
// headers, and called by the names in ours.
//
//   library_calls typical             a few calls to each library
//   library_calls NAME SLOTS [again | copy]   a call through each slot of such a table
#include "registering_libraries.h"

#include <rocprofiler-sdk/rccl/api_trace.h>
#include <rocprofiler-sdk/rocdecode/api_trace.h>
#include <rocprofiler-sdk/rocjpeg/api_trace.h>

#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static ncclResult_t get_version(int *version)
{
    *version = 22005;
    return ncclSuccess;
}

static ncclResult_t init_rank(ncclComm_t *communicator, int ranks, ncclUniqueId id, int rank)
{
    (void)communicator;
    return id.internal[127] == 'z' && ranks == 8 && rank == 3 ? ncclInProgress : ncclInternalError;
}

static rocDecStatus create_reader(RocdecBitstreamReader *reader, const char *path)
{
    (void)reader, (void)path;
    return ROCDEC_NOT_SUPPORTED;
}

static RocJpegStatus create_decoder(RocJpegBackend backend, int device, RocJpegHandle *handle)
{
    (void)backend, (void)device, (void)handle;
    return ROCJPEG_STATUS_ARCH_MISMATCH;
}

static void make_typical_calls(void)
{
    static union {
        struct library_table plain;
        rcclApiFuncTable rccl;
        RocDecodeDispatchTable decode;
        RocJpegDispatchTable jpeg;
    } rccl = {{.slots = {[15] = get_version, [17] = init_rank}}},
      decode = {{.slots[11] = create_reader}}, jpeg = {{.slots[3] = create_decoder}};
    register_table("rccl", 22005, &rccl.plain, 37);
    register_table("rocdecode", 1000, &decode.plain, 16);
    register_table("rocjpeg", 600, &jpeg.plain, 9);
    void (*begin)(void) = dlsym(RTLD_DEFAULT, "printing_tool_begin");
    begin();

    int version;
    char path[] = "film.mp4";
    rccl.rccl.ncclGetVersion_fn(&version);
    int joined = rccl.rccl.ncclCommInitRank_fn(NULL, 8, (ncclUniqueId){.internal[127] = 'z'}, 3);
    rccl.rccl.ncclAllReduce_fn((void *)0x10, (void *)0x20, 256, ncclFloat64, ncclMax, NULL, NULL);
    int opened = decode.decode.pfn_rocdec_create_bitstream_reader(NULL, path);
    explicit_bzero(path, sizeof path);
    int created = jpeg.jpeg.pfn_rocjpeg_create(ROCJPEG_BACKEND_HYBRID, 2, NULL);
    printf("program\tresults=%d %d %d %d\n", version, joined, opened, created);
}

// Every argument is 0, in whichever register or word of the stack it is.
static void call_each_slot(const struct library_table *table)
{
    struct stack_words {
        long words[32];
    };
    typedef int (*any_function)(long, long, long, long, long, long, struct stack_words);
    for (int i = 0; i < MOST_SLOTS; i++)
        ((any_function)table->slots[i])(0, 0, 0, 0, 0, 0, (struct stack_words){0});
}

int main(int argc, char **argv)
{
    static struct library_table table, copy;
    if (argc < 3) {
        make_typical_calls();
        return 0;
    }
    int slots = (int)strtol(argv[2], NULL, 10);
    register_table(argv[1], 1, &table, slots);
    if (argc > 3)
        register_table(argv[1], 1, strcmp(argv[3], "copy") ? &table : &copy, slots);
    call_each_slot(&table);
    if (copy.size)
        call_each_slot(&copy);
    printf("program\tcalls=%d\n", calls_counted);
    return 0;
}
