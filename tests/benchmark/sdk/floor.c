// What no tracer can do without: clocks, a counter that all threads share, and for one that
// outlives SIGKILL, pages of a file. FLOOR_FILE names the file to make.
#include "meter.h"

#include "base/clock.h"

#include <fcntl.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

#ifndef MADV_POPULATE_WRITE
#define MADV_POPULATE_WRITE 23
#endif

enum {
    HUGE_PAGE = 2 << 20,
    ENTRY_WORDS = 12, // as many as the journal has for a call with one argument and a result
};

static struct {
    _Alignas(64) _Atomic uint64_t value;
} counter;

static inline void read_ticks(void)
{
#ifdef __x86_64__
    __builtin_ia32_rdtsc();
#else
    clock_read(CLOCK_BOOTTIME);
#endif
}

static void read_clock(uint64_t count)
{
    while (count--)
        clock_read(CLOCK_BOOTTIME);
}

static void read_ticks_twice(uint64_t count)
{
    while (count--) {
        read_ticks();
        read_ticks();
    }
}

static void add(uint64_t count)
{
    while (count--)
        atomic_fetch_add_explicit(&counter.value, 1, memory_order_relaxed);
}

// In a tight loop a core keeps the counter's line for many adds. Between timed calls it does not.
static void add_between_ticks(uint64_t count)
{
    while (count--) {
        atomic_fetch_add_explicit(&counter.value, 1, memory_order_relaxed);
        read_ticks();
        read_ticks();
    }
}

// The cheapest way that we know: huge pages, reserved and faulted in with one call each.
static volatile uint64_t *map_fresh_page(void)
{
    static int file = -1;
    static off_t end;
    const char *path = getenv("FLOOR_FILE");
    if (file < 0 && path)
        file = open(path, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR);
    meter_require(posix_fallocate(file, end, HUGE_PAGE), "reserve a file's pages");
    void *page = mmap(NULL, HUGE_PAGE, PROT_READ | PROT_WRITE, MAP_SHARED, file, end);
    meter_require(page == MAP_FAILED, "map a file");
    madvise(page, HUGE_PAGE, MADV_HUGEPAGE);
    madvise(page, HUGE_PAGE, MADV_SEQUENTIAL);
    madvise(page, HUGE_PAGE, MADV_POPULATE_WRITE);
    end += HUGE_PAGE;
    return page;
}

static void fill_file_between_ticks(uint64_t count)
{
    static volatile uint64_t *page, *at;
    while (count--) {
        if (!page || at + ENTRY_WORDS > page + HUGE_PAGE / sizeof *page) {
            if (page)
                munmap((void *)page, HUGE_PAGE);
            at = page = map_fresh_page();
        }
        read_ticks();
#pragma GCC unroll 12
        for (int i = 0; i < ENTRY_WORDS; i++)
            at[i] = count;
        at += ENTRY_WORDS;
        read_ticks();
    }
}

int main(void)
{
    meter_serve((const struct work[]){{"clock", read_clock},
                                      {"ticks", read_ticks_twice},
                                      {"add", add},
                                      {"add+ticks", add_between_ticks},
                                      {"file+ticks", fill_file_between_ticks},
                                      {0}});
    return 0;
}
