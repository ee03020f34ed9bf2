// Preloaded, this refuses the SDK memory, threads and the driver.
#include "refusals.h"

#include <dlfcn.h>
#include <errno.h>
#include <pthread.h>
#include <stdarg.h>
#include <stdlib.h>
#include <sys/ioctl.h>

// NOLINTBEGIN(bugprone-reserved-identifier,readability-inconsistent-declaration-parameter-name)
void *__libc_malloc(size_t size);
void *__libc_calloc(size_t count, size_t size);
void *__libc_realloc(void *memory, size_t size);
void *__libc_memalign(size_t alignment, size_t size);

static void *no_memory(void)
{
    errno = ENOMEM;
    return NULL;
}

EXPORTED void *malloc(size_t size)
{
    return IS_REFUSED("malloc") ? no_memory() : __libc_malloc(size);
}

EXPORTED void *calloc(size_t count, size_t size)
{
    return IS_REFUSED("calloc") ? no_memory() : __libc_calloc(count, size);
}

EXPORTED void *realloc(void *memory, size_t size)
{
    return IS_REFUSED("realloc") ? no_memory() : __libc_realloc(memory, size);
}

EXPORTED void *aligned_alloc(size_t alignment, size_t size)
{
    return IS_REFUSED("aligned_alloc") ? no_memory() : __libc_memalign(alignment, size);
}

EXPORTED int pthread_create(pthread_t *thread, const pthread_attr_t *attributes,
                            void *(*run)(void *), void *argument)
{
    if (IS_REFUSED("pthread_create"))
        return EAGAIN;
    __typeof__(pthread_create) *next = dlsym(RTLD_NEXT, "pthread_create");
    return next(thread, attributes, run, argument);
}

EXPORTED int ioctl(int file, unsigned long request, ...)
{
    static __typeof__(ioctl) *_Atomic next;
    if (IS_REFUSED("ioctl")) {
        errno = ENOMEM;
        return -1;
    }
    if (!next)
        next = dlsym(RTLD_NEXT, "ioctl");
    va_list rest;
    va_start(rest, request);
    void *argument = va_arg(rest, void *);
    va_end(rest);
    return next(file, request, argument);
}
// NOLINTEND(bugprone-reserved-identifier,readability-inconsistent-declaration-parameter-name)
