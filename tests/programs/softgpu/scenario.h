// A test program is a table of scenarios. It runs the one that is named and prints "passed", or
// lists them if none is.
#pragma once

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#define CHECK(condition) \
    ((condition) ? (void)0 : check_failed(__FILE__, __LINE__, #condition, 0, 0))

#define CHECK_EQUAL(actual, expected)                                                \
    do {                                                                             \
        long long got = (long long)(actual), wanted = (long long)(expected);         \
        if (got != wanted)                                                           \
            check_failed(__FILE__, __LINE__, #actual " == " #expected, got, wanted); \
    } while (0)

// Waits for a condition, for longer than any loaded machine needs.
#define AWAIT(condition)                                                                   \
    for (uint64_t deadline = boot_ns() + UINT64_C(60000000000); !(condition); usleep(100)) \
    (boot_ns() < deadline ? (void)0 : check_failed(__FILE__, __LINE__, #condition, 0, 0))

#define SCENARIO(function)  \
    {                       \
#function, function \
    }
#define RUN_SCENARIO(table, argv) run_scenario(table, sizeof(table) / sizeof((table)[0]), argv)

struct scenario {
    const char *name;
    void (*run)(void);
};

static inline uint64_t boot_ns(void)
{
    struct timespec now;
    clock_gettime(CLOCK_BOOTTIME, &now);
    return now.tv_sec * UINT64_C(1000000000) + now.tv_nsec;
}

// Gives the device time to do something that it must not do.
static inline void linger(void)
{
    usleep(30000);
}

__attribute__((noreturn)) static inline void
check_failed(const char *file, int line, const char *text, long long actual, long long expected)
{
    fprintf(stderr, "%s:%d: failed: %s", file, line, text);
    fprintf(stderr, actual == expected ? "\n" : " (%lld, not %lld)\n", actual, expected);
    _exit(EXIT_FAILURE);
}

static inline int run_scenario(const struct scenario *table, size_t count, char **argv)
{
    setvbuf(stdout, NULL, _IOLBF, 0);
    if (!argv[1]) {
        for (size_t i = 0; i < count; i++)
            puts(table[i].name);
        return EXIT_SUCCESS;
    }
    for (size_t i = 0; i < count; i++) {
        if (!strcmp(argv[1], table[i].name)) {
            table[i].run();
            puts("passed");
            return EXIT_SUCCESS;
        }
    }
    fprintf(stderr, "%s has no scenario \"%s\"\n", argv[0], argv[1]);
    return EXIT_FAILURE;
}
