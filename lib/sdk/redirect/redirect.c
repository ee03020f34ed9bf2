// rocprofv3 preloads this beside the SDK. A program that opens some other SDK by name, to call it
// through the handle, gets the preloaded one. Another maker's would not pass the calls on.
#include <dlfcn.h>
#include <stdbool.h>
#include <string.h>
#include <unistd.h>

#define STEM "librocprofiler-sdk"
#define SONAME STEM ".so.1"

enum {
    WHEEL_HASH_LENGTH = 8 // auditwheel renames libx.so.1 to libx-0123abcd.so.1
};

static __attribute__((noinline)) bool names_an_sdk(const char *path)
{
    const char *name = basename(path);
    if (strncmp(name, STEM, strlen(STEM)) != 0)
        return false;
    const char *rest = name + strlen(STEM);
    if (*rest == '-' && strspn(rest + 1, "0123456789abcdef") == WHEEL_HASH_LENGTH)
        rest += 1 + WHEEL_HASH_LENGTH;
    bool is_our_interface = !strcmp(rest, ".so") || !strcmp(rest, ".so.1") ||
                            !strncmp(rest, ".so.1.", strlen(".so.1."));
    return is_our_interface && (name == path || !access(path, F_OK));
}

// The loader takes the run path and the namespace from the return address, so that is left as it
// is.
__attribute__((visibility("default"))) void *dlopen(const char *file, int mode)
{
    static void *(*_Atomic next)(const char *, int);
    if (!next)
        next = dlsym(RTLD_NEXT, "dlopen");
    return next(file && names_an_sdk(file) ? SONAME : file, mode);
}
