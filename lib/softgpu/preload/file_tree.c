// Where the driver's files under /sys, /dev and /proc really are.
#include "softgpu/preload/file_tree.h"

#include "base/array.h"
#include "softgpu/device/injection.h"
#include "softgpu/driver/device_file.h"
#include "softgpu/driver/topology.h"
#include "softgpu/preload/interpose.h"

#include <fcntl.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/sysinfo.h>
#include <unistd.h>

#define CLASS "/sys/class/kfd"
#define NODES CLASS "/kfd/topology/nodes"
#define MODULES "/proc/modules"
#define NOWHERE "" // the empty path never exists

enum {
    MAX_LIVE_FILES = 2 * (3 + MAX_GPUS), // two trees may be in use
};

static const struct {
    const char *path, *in_tree;
} redirections[] = {
    {CLASS, CLASS},
    {"/sys/devices/virtual/kfd", CLASS},
    {"/sys/module/amdgpu", "/sys/module/amdgpu"},
    {"/dev/dri", "/dev/dri"},
    {MODULES, MODULES},
};

// A file of a tree that is replaced as it is opened.
struct live_file {
    void (*print)(FILE *file, const struct live_file *self);
    unsigned gpu, gpu_count;
    struct stat placeholder;
    _Atomic dev_t latest_device;
    _Atomic ino_t latest_inode;
};

static char trees[PATH_MAX];
static struct live_file live_files[MAX_LIVE_FILES];
static atomic_uint live_file_count;

static void print_host(FILE *file, const struct live_file *self)
{
    (void)self;
    topology_print_host(file, get_nprocs());
}

static void print_host_memory(FILE *file, const struct live_file *self)
{
    (void)self;
    topology_print_host_memory(file, (uint64_t)get_phys_pages() * getpagesize());
}

static void print_unknown_model(FILE *file, const struct live_file *self)
{
    topology_print_gpu(file, self->gpu, self->gpu_count, true);
}

// rocminfo runs lsmod, and looks for amdgpu.
static void print_modules(FILE *file, const struct live_file *self)
{
    (void)self;
    FILE *real = NEXT(fopen)(MODULES, "re");
    char line[LINE_MAX];
    while (real && fgets(line, sizeof line, real))
        if (strncmp(line, "amdgpu ", strlen("amdgpu ")) != 0)
            fputs(line, file);
    if (real)
        fclose(real);
    if (!injection_has(INJECT_NO_DRIVER))
        fputs("amdgpu 4096 0 - Live 0x0000000000000000\n", file);
}

static const char *join(char buffer[PATH_MAX], unsigned gpu_count, const char *in_tree,
                        const char *rest)
{
    int length = snprintf(buffer, PATH_MAX, "%s/%u%s%s", trees, gpu_count, in_tree, rest);
    return length < PATH_MAX ? buffer : NOWHERE;
}

static void add_live_file(const char *in_tree, struct live_file file)
{
    char path[PATH_MAX];
    next_fstatat(AT_FDCWD, join(path, file.gpu_count, in_tree, ""), &file.placeholder, 0);
    live_files[live_file_count] = file;
    live_file_count++;
}

static void add_live_files(unsigned gpu_count)
{
    add_live_file(MODULES, (struct live_file){print_modules, .gpu_count = gpu_count});
    add_live_file(NODES "/0/properties", (struct live_file){print_host, .gpu_count = gpu_count});
    add_live_file(NODES "/0/mem_banks/0/properties",
                  (struct live_file){print_host_memory, .gpu_count = gpu_count});
    for (unsigned gpu = 0; gpu < gpu_count; gpu++) {
        char path[sizeof NODES "/4294967295/properties"];
        snprintf(path, sizeof path, NODES "/%u/properties", gpu_node(gpu));
        if (injection_affects(INJECT_UNKNOWN_MODEL, gpu))
            add_live_file(path,
                          (struct live_file){print_unknown_model, gpu, .gpu_count = gpu_count});
    }
}

static void find_tree_once(void)
{
    Dl_info library;
    char path[PATH_MAX];
    int saved_errno = errno;
    if (dladdr(trees, &library) && NEXT(realpath)(library.dli_fname, path))
        snprintf(trees, sizeof trees, "%.*s/softgpu", (int)(strrchr(path, '/') - path), path);
    add_live_files(topology_gpu_count());
    if (injection_has(INJECT_SHORT_TOPOLOGY))
        add_live_files(topology_gpu_count() - 1);
    errno = saved_errno;
}

static void find_tree(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, find_tree_once);
}

// Returns the rest of the path, or NULL if it does not begin with these components.
static const char *after_components(const char *path, const char *components)
{
    while (*components) {
        if (*path++ != *components)
            return NULL;
        if (*components++ == '/')
            while (path[0] == '/' || (path[0] == '.' && path[1] == '/'))
                path++;
    }
    return !*path || *path == '/' ? path : NULL;
}

static bool is_path(const char *path, const char *components)
{
    const char *rest = after_components(path, components);
    return rest && !*rest;
}

static struct node find_node(const char *path)
{
    if (is_path(path, "/dev/kfd"))
        return (struct node){.kind = NODE_KFD};
    if (after_components(path, "/dev/dri")) {
        for (unsigned gpu = 0; gpu < topology_gpu_count(); gpu++) {
            char name[sizeof "/dev/dri/renderD4294967295"];
            snprintf(name, sizeof name, "/dev/dri/renderD%u", FIRST_RENDER_MINOR + gpu);
            if (is_path(path, name))
                return (struct node){NODE_RENDER, gpu};
        }
    }
    return (struct node){.kind = NODE_FOREIGN};
}

const char *file_tree_locate(const char *path, char buffer[PATH_MAX])
{
    if (!path || path[0] != '/')
        return path;
    // To stat and access, a device node is a character device that anyone may use.
    if (find_node(path).kind != NODE_FOREIGN)
        return injection_has(INJECT_NO_DRIVER) ? NOWHERE : "/dev/null";
    for (size_t i = 0; i < COUNT_OF(redirections); i++) {
        const char *rest = after_components(path, redirections[i].path);
        if (!rest)
            continue;
        // The runtime reads the topology by its other path, and is spared the faults of this one.
        bool is_class = !strcmp(redirections[i].path, CLASS);
        if ((is_class && injection_has(INJECT_NO_TOPOLOGY)) ||
            (injection_has(INJECT_NO_DRIVER) && strcmp(redirections[i].path, MODULES) != 0))
            return NOWHERE;
        find_tree();
        return join(buffer,
                    topology_gpu_count() - (is_class && injection_has(INJECT_SHORT_TOPOLOGY)),
                    redirections[i].in_tree, rest);
    }
    return path;
}

bool file_tree_forbids(const char *path)
{
    return path && find_node(path).kind != NODE_FOREIGN && injection_has(INJECT_NO_PERMISSION) &&
           !injection_has(INJECT_NO_DRIVER);
}

// A placeholder may also be reached relative to a directory of the tree.
static bool may_be_placeholder(const char *path)
{
    const char *slash = strrchr(path, '/');
    return path[0] != '/' && !strcmp(slash ? slash + 1 : path, "properties");
}

bool file_tree_concerns(const char *path)
{
    if (!path)
        return false;
    for (size_t i = 0; i < COUNT_OF(redirections); i++)
        if (after_components(path, redirections[i].path))
            return true;
    return is_path(path, "/dev/kfd") || may_be_placeholder(path);
}

// A pipe would do, but readers seek.
static int open_replacement(struct live_file *live_file, int flags)
{
    int descriptor = memfd_create("softgpu-host-file", flags & O_CLOEXEC ? MFD_CLOEXEC : 0);
    if (descriptor < 0)
        return -1;
    int copy = fcntl(descriptor, F_DUPFD_CLOEXEC, 0);
    FILE *file = copy < 0 ? NULL : fdopen(copy, "w");
    if (file)
        live_file->print(file, live_file);
    else if (copy >= 0)
        close(copy);

    struct stat status;
    if (!file || fclose(file) || lseek(descriptor, 0, SEEK_SET) ||
        next_fstat(descriptor, &status)) {
        close(descriptor);
        return -1;
    }
    live_file->latest_device = status.st_dev;
    live_file->latest_inode = status.st_ino;
    return descriptor;
}

static int replace_if_placeholder(int descriptor, int flags)
{
    struct stat status;
    if (descriptor < 0 || next_fstat(descriptor, &status))
        return descriptor;
    find_tree();
    for (size_t i = 0; i < live_file_count; i++) {
        if (status.st_dev == live_files[i].placeholder.st_dev &&
            status.st_ino == live_files[i].placeholder.st_ino) {
            close(descriptor);
            return open_replacement(&live_files[i], flags);
        }
    }
    return descriptor;
}

int file_tree_open(int directory, const char *path, int flags, mode_t mode)
{
    struct node node = find_node(path);
    if (node.kind != NODE_FOREIGN) {
        if (injection_has(INJECT_NO_DRIVER))
            return result_or_errno(-ENOENT);
        if (flags & O_DIRECTORY)
            return result_or_errno(-ENOTDIR);
        if (file_tree_forbids(path))
            return result_or_errno(-EACCES);
        start_driver();
        return result_or_errno(device_file_open(node, flags & O_CLOEXEC));
    }

    char buffer[PATH_MAX];
    const char *located = file_tree_locate(path, buffer);
    bool writes = (flags & O_ACCMODE) != O_RDONLY || (flags & (O_CREAT | O_TRUNC));
    if (writes && located != path)
        return (flags & O_CREAT) || !access(located, F_OK) ? result_or_errno(-EACCES) : -1;
    int descriptor = NEXT(openat)(directory, located, flags, mode);
    return writes ? descriptor : replace_if_placeholder(descriptor, flags);
}

void file_tree_adjust_status(struct stat *status)
{
    for (size_t i = 0; i < live_file_count; i++) {
        if (status->st_ino == live_files[i].latest_inode && status->st_ino &&
            status->st_dev == live_files[i].latest_device) {
            off_t size = status->st_size;
            *status = live_files[i].placeholder;
            status->st_size = size;
        }
    }
}
