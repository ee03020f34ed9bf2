// The software GPU's event streams, used as the kernel's header describes, with no SDK or runtime.
#include "scenario.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <poll.h>
#include <stdbool.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/wait.h>

struct smi_arguments {
    uint32_t gpu_id, descriptor;
};

struct svm_arguments {
    uint64_t start, size;
    uint32_t operation, attribute_count, type, value;
};

#define SMI_EVENTS _IOWR('K', 0x1f, struct smi_arguments)
#define SVM _IOWR('K', 0x20, struct svm_arguments)
#define MASK(event) (UINT64_C(1) << ((event)-1))

enum {
    PAGE = 4096,
    PAGES = 0x1a,
    FIFO_BYTES = 8192,
    PREFETCH_LOCATION = 1,
    ACCESS = 2,
    MIGRATE_START = 5,
    MIGRATE_END = 6,
};

static int device;
static uint32_t gpu_id;
static char *memory;
static char text[2 * FIFO_BYTES];

static void set_attribute(uint32_t type, uint32_t value)
{
    struct svm_arguments arguments = {(uintptr_t)memory, (uint64_t)PAGES * PAGE, 0, 1, type, value};
    CHECK(!ioctl(device, SVM, &arguments));
}

static int open_stream(uint64_t mask)
{
    struct smi_arguments arguments = {.gpu_id = gpu_id};
    CHECK(!ioctl(device, SMI_EVENTS, &arguments));
    CHECK_EQUAL(write(arguments.descriptor, &mask, sizeof mask), sizeof mask);
    return (int)arguments.descriptor;
}

static bool is_readable(int stream)
{
    return poll(&(struct pollfd){.fd = stream, .events = POLLIN}, 1, 0) == 1;
}

static size_t read_text(int stream)
{
    ssize_t size = read(stream, text, sizeof text - 1);
    CHECK(size > 0);
    text[size] = '\0';
    return size;
}

// Checks a line but for its time, which lies between `since` and now, and returns the next.
static char *expect_line(char *line, int event, uint64_t since, const char *rest, int length)
{
    CHECK_EQUAL(strtol(line, &line, 16), event);
    uint64_t time = strtoull(line, &line, 10);
    CHECK(since <= time && time <= boot_ns());
    CHECK(!strncmp(line, " -", 2) && strtol(line + 2, &line, 10) == getpid());
    CHECK(!memcmp(line, rest, length));
    return line + length;
}

#define EXPECT(event, ...) \
    (line = expect_line(line, event, since, rest, snprintf(rest, sizeof rest, __VA_ARGS__)))

static void lines_have_the_drivers_format(void)
{
    int stream = open_stream(UINT64_MAX);
    uint64_t since = boot_ns(), page = (uintptr_t)memory / PAGE;
    set_attribute(PREFETCH_LOCATION, gpu_id);
    munmap(memory, PAGE);
    char *line = text, *end = text + read_text(stream), rest[96];
    EXPECT(5, " @%" PRIx64 "(1a) 0->%x %x:ffffffff 0\n", page, gpu_id, gpu_id);
    EXPECT(9, " %x 0\n", gpu_id);
    EXPECT(6, " @%" PRIx64 "(1a) 0->%x 0 0\n", page, gpu_id);
    EXPECT(10, " %x 0\n", gpu_id);
    EXPECT(11, " @%" PRIx64 "(1) %x 2\n", page, gpu_id);
    CHECK(line == end);
}

static void each_stream_gets_what_its_mask_asks_for(void)
{
    int silent = open_stream(0), ends = open_stream(MASK(MIGRATE_END));
    CHECK(!is_readable(ends));
    set_attribute(PREFETCH_LOCATION, gpu_id);
    CHECK(!is_readable(silent) && read(silent, text, 1) == -1 && errno == EAGAIN);

    int copy = dup(ends);
    CHECK(is_readable(ends) && read(copy, text, 2) == 2 && !strncmp(text, "6 ", 2));
    CHECK(is_readable(ends));
    size_t size = read_text(ends);
    CHECK(strchr(text, '\n') == text + size - 1 && !is_readable(copy));
}

static void a_full_stream_drops_and_says_how_many(void)
{
    enum {
        PREFETCHES = 400
    };
    int stream = open_stream(MASK(MIGRATE_START)), kept = 0;
    uint64_t since = boot_ns();
    for (int i = 0; i < PREFETCHES; i++)
        set_attribute(PREFETCH_LOCATION, gpu_id);
    size_t size = read_text(stream);
    for (size_t i = 0; i < size; i++)
        kept += text[i] == '\n';
    CHECK(size <= FIFO_BYTES && size > FIFO_BYTES - 96 && text[size - 1] == '\n');

    CHECK(is_readable(stream));
    char *line = text, *end = text + read_text(stream), rest[96];
    EXPECT(14, " %d\n", PREFETCHES - kept);
    CHECK(line == end);
}

static void bad_requests_are_refused(void)
{
    struct smi_arguments arguments = {.gpu_id = gpu_id + 1000};
    CHECK(ioctl(device, SMI_EVENTS, &arguments) == -1 && errno == EINVAL);
    CHECK(write(open_stream(0), text, sizeof(uint32_t)) == -1 && errno == EFAULT);
}

static void closed_streams_leave_room_for_more(void)
{
    for (int i = 0; i < 200; i++) {
        close(open_stream(UINT64_MAX));
        set_attribute(PREFETCH_LOCATION, gpu_id);
    }
}

static void a_child_takes_nothing_from_its_parents_stream(void)
{
    int stream = open_stream(MASK(MIGRATE_START)), status;
    set_attribute(PREFETCH_LOCATION, gpu_id);
    if (!fork())
        _exit(read(stream, text, sizeof text) == -1 && errno == EBADF ? 0 : 1);
    CHECK(wait(&status) > 0 && status == 0 && is_readable(stream));
    CHECK(read_text(stream) && !strncmp(text, "5 ", 2));
}

static const struct scenario scenarios[] = {
    SCENARIO(lines_have_the_drivers_format),
    SCENARIO(each_stream_gets_what_its_mask_asks_for),
    SCENARIO(a_full_stream_drops_and_says_how_many),
    SCENARIO(bad_requests_are_refused),
    SCENARIO(closed_streams_leave_room_for_more),
    SCENARIO(a_child_takes_nothing_from_its_parents_stream),
};

int main(int argc, char **argv)
{
    (void)argc;
    read_text(open("/sys/class/kfd/kfd/topology/nodes/1/gpu_id", O_RDONLY));
    gpu_id = strtoul(text, NULL, 10);
    device = open("/dev/kfd", O_RDWR);
    // The driver would make two ranges of memory that lay across a multiple of 1 GiB.
    size_t alignment = (size_t)2 << 20;
    memory = mmap(NULL, 2 * alignment, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    memory += -(uintptr_t)memory % alignment;
    set_attribute(ACCESS, gpu_id);
    return RUN_SCENARIO(scenarios, argv);
}
