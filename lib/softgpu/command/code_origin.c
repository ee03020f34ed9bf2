// The runtime lists its code objects in _amdgpu_r_debug, each with its load address and a URI:
//     file://PATH[#offset=N&size=N]    or    memory://PID#offset=N&size=N
// The list may change at any time, so it is read through /proc, where a stale pointer is an error.
#include "softgpu/command/code_origin.h"

#include <dlfcn.h>
#include <fcntl.h>
#include <limits.h>
#include <link.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    MOST_CODE_OBJECTS = 1 << 20, // bounds the walk of a damaged list
    URI_CAPACITY = 3 * PATH_MAX, // an escaped byte takes three
};

static _Atomic(struct r_debug *) runtimes_list;

void code_origin_find_runtime(void)
{
    // It is not in the global scope if the program loaded it with dlopen.
    void *runtime = dlopen("libhsa-runtime64.so.1", RTLD_LAZY | RTLD_NOLOAD);
    if (!runtime)
        return;
    runtimes_list = dlsym(runtime, "_amdgpu_r_debug");
    dlclose(runtime);
}

static bool read_memory(int memory, const void *address, void *data, size_t size)
{
    return address && pread(memory, data, size, (off_t)address) == (ssize_t)size;
}

static bool find_uri(int memory, uint64_t base, char uri[URI_CAPACITY])
{
    struct r_debug list;
    if (!read_memory(memory, runtimes_list, &list, sizeof list))
        return false;
    struct link_map entry = {.l_next = list.r_map};
    for (unsigned i = 0; entry.l_addr != base; i++)
        if (i == MOST_CODE_OBJECTS || !read_memory(memory, entry.l_next, &entry, sizeof entry))
            return false;
    ssize_t length = pread(memory, uri, URI_CAPACITY, (off_t)entry.l_name);
    return length > 0 && memchr(uri, '\0', length);
}

static void unescape(char *path)
{
    const char *from = path;
    for (; *from; path++) {
        if (from[0] == '%' && from[1] && from[2]) {
            *path = (char)strtoul((char[]){from[1], from[2], '\0'}, NULL, 16);
            from += 3;
        } else {
            *path = *from++;
        }
    }
    *path = '\0';
}

int code_origin_open(uint64_t base, uint64_t *offset)
{
    static const char file_scheme[] = "file://", offset_key[] = "#offset=";
    int memory = open("/proc/self/mem", O_RDONLY | O_CLOEXEC);
    if (memory < 0)
        return -1;
    char uri[URI_CAPACITY];
    if (!find_uri(memory, base, uri)) {
        close(memory);
        return -1;
    }

    char *fragment = strstr(uri, offset_key);
    *offset = fragment ? strtoull(fragment + strlen(offset_key), NULL, 0) : 0;
    if (strncmp(uri, file_scheme, strlen(file_scheme)) != 0)
        return memory;
    close(memory);
    if (fragment)
        *fragment = '\0';
    unescape(uri);
    return open(uri + strlen(file_scheme), O_RDONLY | O_CLOEXEC | O_NONBLOCK);
}
