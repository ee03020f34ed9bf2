// Traces the driver's events in itself while it follows a script: each argument is one command of
// the table below, with its words. Places are "cpu" or a GPU's number; addresses are in pages.
#include "script.h"
#include "rig.h"

#include <rocprofiler-sdk/ext/storage.h>

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <pthread.h>
#include <sys/eventfd.h>
#include <sys/mman.h>
#include <sys/wait.h>

#define HIP(call) CHECK_EQUAL(call, hipSuccess)
#define ALIGNMENT (UINT64_C(1) << 30) // of the largest range that the driver makes

enum {
    MOST_CONTEXTS = 4,
    LARGE_BUFFER = 1 << 20,
    SMALL_BUFFER = 256,
    MOST_DESCRIPTORS = 1024,
};

struct region region;
static struct tracer {
    rocprofiler_context_id_t context;
    rocprofiler_buffer_id_t buffer;
} tracers[MOST_CONTEXTS];
static size_t tracer_count;
static bool uses_hip;
static atomic_bool is_stalled;
static atomic_size_t records_seen;
static uint64_t storage[LARGE_BUFFER / sizeof(uint64_t)];
static char *words;

static const char *next_word(void)
{
    return strsep(&words, " ");
}

static long next_number(void)
{
    return strtol(next_word(), NULL, 0);
}

// -1 is the host, as HIP has it.
static int next_place(void)
{
    const char *word = next_word();
    return strcmp(word, "cpu") ? (int)strtol(word, NULL, 0) : -1;
}

static hsa_agent_t agent_at(int place)
{
    return place < 0 ? rig.host : rig.gpus[place].agent;
}

static struct region next_pages(void)
{
    long first = next_number(), end = next_number();
    return (struct region){region.base + first * PAGE, (end - first) * PAGE};
}

// The tool

static void on_batch(rocprofiler_context_id_t context, rocprofiler_buffer_id_t buffer,
                     rocprofiler_record_header_t **headers, size_t count, void *tracer,
                     uint64_t drop_count)
{
    (void)context, (void)buffer;
    CHECK_EQUAL(drop_count, 0);
    AWAIT(!is_stalled);
    for (size_t i = 0; i < count; i++) {
        CHECK_EQUAL(headers[i]->category, ROCPROFILER_BUFFER_CATEGORY_TRACING);
        CHECK_EQUAL(headers[i]->kind,
                    ((rocprofiler_buffer_tracing_kfd_queue_record_t *)headers[i]->payload)->kind);
        list_record((struct tracer *)tracer - tracers, headers[i]->payload);
    }
    records_seen += count;
}

// Both the SDK's thread and one that flushes may ask.
static int lend_storage(uint64_t min_size, rocprofiler_ext_chunk_t *chunk, void *lent)
{
    chunk->size = sizeof storage / 2;
    chunk->data = (char *)storage + (*(atomic_int *)lent)++ * chunk->size;
    CHECK(min_size <= chunk->size && *(atomic_int *)lent <= 2);
    return 0;
}

static void take_storage_back(const rocprofiler_ext_chunk_t *chunk, uint64_t used, void *data)
{
    (void)chunk, (void)used, (void)data;
}

static void list_storage(void)
{
    for (size_t half = 0; half < 2; half++) {
        const char *at = (char *)storage + half * sizeof storage / 2;
        for (const rocprofiler_ext_entry_t *entry; (entry = (const void *)at)->word;
             at += entry->length) {
            CHECK_EQUAL(entry->state, ROCPROFILER_EXT_ENTRY_FINISHED);
            list_record(0, entry + 1);
        }
    }
}

// Its buffer is "large", "small" (and delivers each record at once) or "storage".
static void new_context(void)
{
    static atomic_int lent;
    const char *sort = next_word();
    struct tracer *tracer = &tracers[tracer_count++];
    SDK(rocprofiler_create_context(&tracer->context));
    rocprofiler_ext_storage_t lender = {sizeof lender, lend_storage, take_storage_back, &lent};
    bool is_small = !strcmp(sort, "small");
    if (!strcmp(sort, "storage"))
        SDK(rocprofiler_ext_create_storage_buffer(tracer->context, &lender, &tracer->buffer));
    else
        SDK(rocprofiler_create_buffer(
            tracer->context, is_small ? SMALL_BUFFER : LARGE_BUFFER, is_small ? 0 : LARGE_BUFFER,
            ROCPROFILER_BUFFER_POLICY_LOSSLESS, on_batch, tracer, &tracer->buffer));
}

// The SDK must keep errno, so every call to it from here on is checked for that.
#define KEEPING_ERRNO(call)   \
    ({                        \
        errno = EDOM;         \
        int status = (call);  \
        CHECK(errno == EDOM); \
        status;               \
    })

// A kind's number, and perhaps operations, for the newest context.
static void trace(void)
{
    rocprofiler_buffer_tracing_kind_t kind = (int)next_number();
    rocprofiler_tracing_operation_t operations[8];
    size_t count = 0;
    while (words)
        operations[count++] = (int)next_number();
    const struct tracer *tracer = &tracers[tracer_count - 1];
    int result = KEEPING_ERRNO(rocprofiler_configure_buffer_tracing_service(
        tracer->context, kind, operations, count, tracer->buffer));
    if (result)
        printf("refused %s\n", rocprofiler_get_status_name(result));
}

static void start(void)
{
    SDK(KEEPING_ERRNO(rocprofiler_start_context(tracers[next_number()].context)));
}

static void stop(void)
{
    SDK(KEEPING_ERRNO(rocprofiler_stop_context(tracers[next_number()].context)));
}

static void flush(void)
{
    for (size_t i = 0; i < tracer_count; i++)
        SDK(KEEPING_ERRNO(rocprofiler_flush_buffer(tracers[i].buffer)));
}

static void await_records(void)
{
    size_t count = next_number();
    AWAIT(records_seen >= count);
}

static void stall(void)
{
    is_stalled = next_number();
}

// Memory

static void use_hip(void)
{
    uses_hip = true;
    HIP(hipSetDevice(0));
}

static void allocate(void)
{
    region.size = next_number() * PAGE;
    if (uses_hip) {
        HIP(hipMallocManaged((void **)&region.base, region.size, hipMemAttachGlobal));
        printf("base %" PRIuPTR "\n", (uintptr_t)region.base / PAGE);
        return;
    }
    char *room = mmap(NULL, region.size + ALIGNMENT, PROT_READ | PROT_WRITE,
                      MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    CHECK(room != MAP_FAILED);
    region.base = room + -(uintptr_t)room % ALIGNMENT;
}

static void set_attribute(hsa_amd_svm_attribute_t attribute)
{
    struct region part = next_pages();
    hsa_amd_svm_attribute_pair_t pair = {attribute, agent_at(next_place()).handle};
    HSA(hsa_amd_svm_attributes_set(part.base, part.size, &pair, 1));
}

static void allow(void)
{
    set_attribute(HSA_AMD_SVM_ATTRIB_AGENT_ACCESSIBLE);
}

static void prefer(void)
{
    set_attribute(HSA_AMD_SVM_ATTRIB_PREFERRED_LOCATION);
}

static void prefetch(void)
{
    struct region part = next_pages();
    int place = next_place();
    if (uses_hip) {
        HIP(hipMemPrefetchAsync(part.base, part.size, place, NULL));
        HIP(hipDeviceSynchronize());
        return;
    }
    hsa_signal_t done = new_signal(1);
    HSA(hsa_amd_svm_prefetch_async(part.base, part.size, agent_at(place), 0, NULL, done));
    finish(done);
}

static void unmap(void)
{
    struct region part = next_pages();
    if (uses_hip)
        HIP(hipFree(part.base));
    else
        CHECK(!munmap(part.base, part.size));
}

static void run_kernel(const char *name, struct kernel_arguments arguments)
{
    static hsa_queue_t *queue;
    queue = queue ? queue : new_queue(0);
    finish(launch(queue, name, 1, 1, arguments));
}

static void gpu_writes(void)
{
    uint32_t *word = (uint32_t *)(region.base + next_number() * PAGE);
    run_kernel("store", (struct kernel_arguments){.out = word, .value = 7});
    CHECK_EQUAL(*word, 7);
}

static void gpu_reads(void)
{
    uint32_t *word = (uint32_t *)(region.base + next_number() * PAGE);
    *word = 1;
    run_kernel("spin", (struct kernel_arguments){.flag = word, .out = new_shared(PAGE)});
}

// The process

static void print_time(void)
{
    printf("time %" PRIu64 " %d\n", boot_ns(), getpid());
}

// How often the SDK's reader has gone to sleep, or -1 if there is none or it is awake.
static long sleeps_of_reader(void)
{
    long sleeps = -1;
    DIR *tasks = opendir("/proc/self/task");
    for (struct dirent *task; (task = readdir(tasks));) {
        char path[PATH_MAX], status[4 * PAGE] = "";
        snprintf(path, sizeof path, "/proc/self/task/%s/status", task->d_name);
        int file = open(path, O_RDONLY);
        if (file >= 0 && read(file, status, sizeof status - 1) > 0 &&
            strstr(status, "\trocprof-driver\n") && strstr(status, "(sleeping)"))
            sleeps = strtol(strchr(strstr(status, "\nvoluntary_ctxt"), '\t'), NULL, 0);
        close(file);
    }
    closedir(tasks);
    return sleeps;
}

// Longer than any period at which the SDK polls.
static bool reader_sleeps_on(void)
{
    long before = sleeps_of_reader();
    usleep(300000);
    return before >= 0 && sleeps_of_reader() == before;
}

static void await_idle_reader(void)
{
    AWAIT(reader_sleeps_on());
}

// The threads, the descriptors, those that survive exec, and the lowest that is free.
static void take_stock(void)
{
    int threads = 0, open_count = 0, inheritable = 0, lowest_free = -1;
    DIR *tasks = opendir("/proc/self/task");
    for (struct dirent *task; (task = readdir(tasks));)
        threads += task->d_name[0] != '.';
    closedir(tasks);
    for (int descriptor = MOST_DESCRIPTORS - 1; descriptor >= 0; descriptor--) {
        int flags = fcntl(descriptor, F_GETFD);
        open_count += flags >= 0;
        inheritable += flags == 0;
        lowest_free = flags < 0 ? descriptor : lowest_free;
    }
    printf("stock %d %d %d %d\n", threads, open_count, inheritable, lowest_free);
}

static bool is_replaced[MOST_DESCRIPTORS];

// Puts a counter of the program's, which holds 1, in the place of each descriptor from this one up.
static void replace_descriptors(void)
{
    for (int descriptor = (int)next_number(); descriptor < MOST_DESCRIPTORS; descriptor++) {
        is_replaced[descriptor] = fcntl(descriptor, F_GETFD) >= 0;
        int counter = eventfd(1, EFD_NONBLOCK);
        CHECK(!is_replaced[descriptor] || dup2(counter, descriptor) == descriptor);
        close(counter);
    }
}

static void check_replacements(void)
{
    int intact = 0;
    eventfd_t value;
    for (int descriptor = 0; descriptor < MOST_DESCRIPTORS; descriptor++)
        intact += is_replaced[descriptor] && !eventfd_read(descriptor, &value) && value == 1;
    printf("intact %d\n", intact);
}

static void follow(char **script);
static char **rest;

// The child follows this many commands and exits; then the parent goes on after them.
static void fork_for(void)
{
    long count = next_number();
    pid_t child = fork();
    if (!child) {
        rest[count] = NULL;
        follow(rest);
        exit(EXIT_SUCCESS);
    }
    int status;
    CHECK(waitpid(child, &status, 0) == child && status == 0);
    rest += count;
}

static void *follow_there(void *script)
{
    follow(script);
    return NULL;
}

// The same with a thread.
static void thread_for(void)
{
    char **end = rest + next_number(), *next = *end;
    *end = NULL;
    pthread_t thread;
    CHECK(!pthread_create(&thread, NULL, follow_there, rest) && !pthread_join(thread, NULL));
    *end = next;
}

static void end_main_thread(void)
{
    pthread_exit(NULL);
}

// The scripted driver

static void pretend(void)
{
    driver_pretend(next_number());
}

static void say(void)
{
    driver_say(words);
}

static void print_mask(void)
{
    printf("mask %" PRIu64 "\n", driver_last_mask());
}

static const struct scenario commands[] = {
    {"hsa", rig_start},
    {"hip", use_hip},
    {"context", new_context},
    {"hang_up", driver_hang_up},
    {"incidents", list_incidents},
    SCENARIO(trace),
    SCENARIO(start),
    SCENARIO(stop),
    SCENARIO(flush),
    SCENARIO(await_records),
    SCENARIO(stall),
    SCENARIO(list_storage),
    SCENARIO(allocate),
    SCENARIO(allow),
    SCENARIO(prefer),
    SCENARIO(prefetch),
    SCENARIO(unmap),
    SCENARIO(gpu_writes),
    SCENARIO(gpu_reads),
    SCENARIO(print_time),
    SCENARIO(await_idle_reader),
    SCENARIO(take_stock),
    SCENARIO(replace_descriptors),
    SCENARIO(check_replacements),
    SCENARIO(fork_for),
    SCENARIO(thread_for),
    SCENARIO(end_main_thread),
    SCENARIO(pretend),
    SCENARIO(say),
    SCENARIO(print_mask),
};

static void follow(char **script)
{
    for (rest = script; *rest;) {
        words = *rest++;
        const char *name = next_word();
        size_t index = 0;
        while (strcmp(commands[index].name, name) != 0)
            CHECK(++index < sizeof commands / sizeof *commands);
        commands[index].run();
    }
}

int main(int argc, char **argv)
{
    (void)argc;
    setvbuf(stdout, NULL, _IOLBF, 0);
    follow(argv + 1);
    return EXIT_SUCCESS;
}
