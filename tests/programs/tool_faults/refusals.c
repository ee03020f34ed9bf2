// What the linker puts between the SDK and the C library. Unlike an interposed malloc, it leaves
// other libraries alone, and works under the sanitizers.
#include "refusals.h"

#include <errno.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>

struct refusals refusals;

__attribute__((constructor(101))) static void read_setting(void)
{
    const char *number = getenv("REFUSE_REQUEST");
    if (number)
        refusals.first = refusals.last = strtol(number, NULL, 10);
}

__attribute__((destructor)) static void report(void)
{
    if (getenv("REFUSE_REQUEST"))
        fprintf(stderr, "%ld requests\n", refusals.requests);
}

static bool is_refused(void)
{
    void (*action)(void) = atomic_exchange(&refusals.before_request, NULL);
    if (action)
        action();
    long number = ++refusals.requests;
    if (number < refusals.first || number > refusals.last)
        return false;
    errno = ENOMEM;
    return true;
}

// NOLINTBEGIN(bugprone-reserved-identifier, bugprone-macro-parentheses): the linker's names
#define WRAP(result, name, parameters, arguments, failure)       \
    result __real_##name parameters;                             \
    result __wrap_##name parameters                              \
    {                                                            \
        return is_refused() ? failure : __real_##name arguments; \
    }

WRAP(void *, malloc, (size_t size), (size), NULL)
WRAP(void *, calloc, (size_t count, size_t size), (count, size), NULL)
WRAP(void *, realloc, (void *old, size_t size), (old, size), NULL)
WRAP(void *, reallocarray, (void *old, size_t count, size_t size), (old, count, size), NULL)
WRAP(void *, aligned_alloc, (size_t alignment, size_t size), (alignment, size), NULL)
WRAP(char *, strdup, (const char *text), (text), NULL)
WRAP(char *, strndup, (const char *text, size_t size), (text, size), NULL)
WRAP(void *, mmap, (void *at, size_t size, int protection, int flags, int fd, off_t offset),
     (at, size, protection, flags, fd, offset), MAP_FAILED)

__typeof__(pthread_create) __real_pthread_create;

int __wrap_pthread_create(pthread_t *thread, const pthread_attr_t *attributes,
                          void *(*function)(void *), void *argument)
{
    return refusals.refuses_threads || is_refused()
               ? EAGAIN
               : __real_pthread_create(thread, attributes, function, argument);
}
// NOLINTEND(bugprone-reserved-identifier, bugprone-macro-parentheses)
