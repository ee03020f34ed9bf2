// What the interposed functions share. They may be called before this library's constructor.
#pragma once

#include <dlfcn.h>
#include <errno.h>
#include <stdatomic.h>

#define EXPORT __attribute__((visibility("default")))

// On a 64-bit system the large-file name of a function is only another name.
#define ALSO_NAMED(alias_name, function) \
    __asm__(".globl " #alias_name "\n.set " #alias_name ", " #function)

// The definition that ours hides.
#define NEXT(function)                                                              \
    ({                                                                              \
        static void *_Atomic next_definition;                                       \
        (__typeof__(&(function)))find_next_definition(&next_definition, #function); \
    })

static inline void *find_next_definition(void *_Atomic *cache, const char *name)
{
    void *definition = *cache;
    if (!definition)
        *cache = definition = dlsym(RTLD_NEXT, name);
    return definition;
}

// Turns the driver's kind of result into the C library's.
static inline int result_or_errno(int result)
{
    if (result >= 0)
        return result;
    errno = -result;
    return -1;
}

// Starts the driver, the first time. Called by whatever could lead to its use.
void start_driver(void);

// An ioctl on a render node. Returns 0 or a negative errno.
int render_node_ioctl(unsigned long request, void *argument);
