// What the interposed functions share. They may be called before this library's constructor.
#pragma once

#include <dlfcn.h>
#include <errno.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <sys/stat.h>

#define EXPORT __attribute__((visibility("default")))

// On a 64-bit system the large-file name of a function is only another name.
#define ALSO_NAMED(alias_name, function) \
    __asm__(".globl " #alias_name "\n.set " #alias_name ", " #function)

struct next_definition {
    const char *name;
    void *_Atomic address;
    atomic_bool is_missing;
} __attribute__((aligned(32))); // the compiler may align each so, and the table must have no gaps

// The definition that ours hides. The linker gathers every use into one table, which the library's
// constructor fills: a later dlsym could run in a signal handler, or free the text of a dlerror.
#define NEXT(function)                                                                \
    ({                                                                                \
        static struct next_definition next_definition                                 \
            __attribute__((section("next_definitions"), used)) = {.name = #function}; \
        (__typeof__(&(function)))find_next_definition(&next_definition);              \
    })

static inline void *find_next_definition(struct next_definition *definition)
{
    if (!definition->address && !definition->is_missing) {
        definition->address = dlsym(RTLD_NEXT, definition->name);
        if (!definition->address) {
            definition->is_missing = true;
            dlerror(); // the failure is not the program's to find
        }
    }
    return definition->address;
}

// In place of NEXT(fstat) and NEXT(fstatat), which older C libraries lack.
int next_fstat(int descriptor, struct stat *status);
int next_fstatat(int at, const char *path, struct stat *status, int flags);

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
