// Where the driver's files under /sys, /dev and /proc really are.
#include "softgpu/preload/file_tree.h"

#include "base/array.h"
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

#define HOST_NODE "/sys/class/kfd/kfd/topology/nodes/0"
#define MODULES "/proc/modules"

static const struct {
    const char *path, *in_tree;
} redirections[] = {
    {"/sys/class/kfd", "/sys/class/kfd"},
    {"/sys/devices/virtual/kfd", "/sys/class/kfd"},
    {"/sys/module/amdgpu", "/sys/module/amdgpu"},
    {"/dev/dri", "/dev/dri"},
    {MODULES, MODULES},
};

static void print_host(FILE *file)
{
    topology_print_host(file, get_nprocs());
}

static void print_host_memory(FILE *file)
{
    topology_print_host_memory(file, (uint64_t)get_phys_pages() * getpagesize());
}

// rocminfo runs lsmod, and looks for amdgpu.
static void print_modules(FILE *file)
{
    FILE *real = NEXT(fopen)(MODULES, "re");
    char line[LINE_MAX];
    while (real && fgets(line, sizeof line, real))
        if (strncmp(line, "amdgpu ", strlen("amdgpu ")) != 0)
            fputs(line, file);
    if (real)
        fclose(real);
    fputs("amdgpu 4096 0 - Live 0x0000000000000000\n", file);
}

static struct host_file {
    const char *in_tree;
    void (*print)(FILE *file);
    struct stat placeholder;
    _Atomic dev_t latest_device;
    _Atomic ino_t latest_inode;
} host_files[] = {
    {.in_tree = HOST_NODE "/properties", .print = print_host},
    {.in_tree = HOST_NODE "/mem_banks/0/properties", .print = print_host_memory},
    {.in_tree = MODULES, .print = print_modules},
};

static char tree[PATH_MAX];

static const char *join(char buffer[PATH_MAX], const char *in_tree, const char *rest)
{
    // The empty path exists nowhere.
    return snprintf(buffer, PATH_MAX, "%s%s%s", tree, in_tree, rest) < PATH_MAX ? buffer : "";
}

static void find_tree_once(void)
{
    Dl_info library;
    char path[PATH_MAX];
    int saved_errno = errno;
    if (dladdr(tree, &library) && NEXT(realpath)(library.dli_fname, path)) {
        int directory_length = (int)(strrchr(path, '/') - path);
        snprintf(tree, sizeof tree, "%.*s/softgpu/%u", directory_length, path,
                 topology_gpu_count());
    }
    for (size_t i = 0; i < COUNT_OF(host_files); i++)
        next_fstatat(AT_FDCWD, join(path, host_files[i].in_tree, ""), &host_files[i].placeholder,
                     0);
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
        return "/dev/null";
    for (size_t i = 0; i < COUNT_OF(redirections); i++) {
        const char *rest = after_components(path, redirections[i].path);
        if (rest) {
            find_tree();
            return join(buffer, redirections[i].in_tree, rest);
        }
    }
    return path;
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
static int open_replacement(struct host_file *host_file, int flags)
{
    int descriptor = memfd_create("softgpu-host-file", flags & O_CLOEXEC ? MFD_CLOEXEC : 0);
    if (descriptor < 0)
        return -1;
    int copy = fcntl(descriptor, F_DUPFD_CLOEXEC, 0);
    FILE *file = copy < 0 ? NULL : fdopen(copy, "w");
    if (file)
        host_file->print(file);
    else if (copy >= 0)
        close(copy);

    struct stat status;
    if (!file || fclose(file) || lseek(descriptor, 0, SEEK_SET) ||
        next_fstat(descriptor, &status)) {
        close(descriptor);
        return -1;
    }
    host_file->latest_device = status.st_dev;
    host_file->latest_inode = status.st_ino;
    return descriptor;
}

static int replace_if_placeholder(int descriptor, int flags)
{
    struct stat status;
    if (descriptor < 0 || next_fstat(descriptor, &status))
        return descriptor;
    find_tree();
    for (size_t i = 0; i < COUNT_OF(host_files); i++) {
        if (status.st_dev == host_files[i].placeholder.st_dev &&
            status.st_ino == host_files[i].placeholder.st_ino) {
            close(descriptor);
            return open_replacement(&host_files[i], flags);
        }
    }
    return descriptor;
}

int file_tree_open(int directory, const char *path, int flags, mode_t mode)
{
    struct node node = find_node(path);
    if (node.kind != NODE_FOREIGN) {
        if (flags & O_DIRECTORY)
            return result_or_errno(-ENOTDIR);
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
    for (size_t i = 0; i < COUNT_OF(host_files); i++) {
        if (status->st_ino == host_files[i].latest_inode && status->st_ino &&
            status->st_dev == host_files[i].latest_device) {
            off_t size = status->st_size;
            *status = host_files[i].placeholder;
            status->st_size = size;
        }
    }
}
