// Run by the build: writes the driver's files under /sys, /dev and /proc, for each number of GPUs,
// into DIRECTORY/0 to DIRECTORY/8. The preloaded library redirects paths into these trees.
#include "softgpu/driver/topology.h"

#include <err.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#define TOPOLOGY "sys/class/kfd/kfd/topology"
#define NODE TOPOLOGY "/nodes/%u"

static const char *destination;
static unsigned gpu_count;
static FILE *current;

static void finish_file(void)
{
    if (current && fclose(current))
        err(EXIT_FAILURE, "writing under %s", destination);
    current = NULL;
}

// Finishes the previous file and begins another. A name that ends in a slash makes a directory.
__attribute__((format(printf, 1, 2))) static FILE *create(const char *format, ...)
{
    finish_file();
    char path[PATH_MAX];
    size_t length = snprintf(path, sizeof path, "%s/%u/", destination, gpu_count);
    va_list arguments;
    va_start(arguments, format);
    if (length < sizeof path)
        length += vsnprintf(path + length, sizeof path - length, format, arguments);
    va_end(arguments);
    if (length >= sizeof path)
        errx(EXIT_FAILURE, "%s is too long a path", destination);

    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (mkdir(path, ACCESSPERMS) && errno != EEXIST)
            err(EXIT_FAILURE, "%s", path);
        *slash = '/';
    }
    if (path[length - 1] == '/')
        return NULL;
    int descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL, S_IRUSR | S_IRGRP | S_IROTH);
    if (descriptor < 0 || !(current = fdopen(descriptor, "w")))
        err(EXIT_FAILURE, "%s", path);
    return current;
}

static void write_node(unsigned node, uint32_t gpu_id, const char *name)
{
    fprintf(create(NODE "/gpu_id", node), "%u\n", gpu_id);
    fprintf(create(NODE "/name", node), "%s\n", name);
    create(NODE "/caches/", node);
    create(NODE "/io_links/", node);
    create(NODE "/p2p_links/", node);
}

static void write_gpu(unsigned gpu)
{
    unsigned node = gpu_node(gpu);
    write_node(node, topology_gpu_id(gpu), "aldebaran");
    topology_print_gpu(create(NODE "/properties", node), gpu, gpu_count, false);
    topology_print_gpu_memory(create(NODE "/mem_banks/0/properties", node));
    for (unsigned cache = 0; cache < GPU_CACHES; cache++)
        topology_print_gpu_cache(create(NODE "/caches/%u/properties", node, cache), gpu, cache);
    for (unsigned link = 0; link < gpu_count; link++)
        topology_print_gpu_link(create(NODE "/io_links/%u/properties", node, link), gpu, link);
    create("dev/dri/renderD%u", FIRST_RENDER_MINOR + gpu);
}

static void write_tree(void)
{
    fputs("1\n", create(TOPOLOGY "/generation_id"));
    topology_print_system(create(TOPOLOGY "/system_properties"));
    for (unsigned gpu = 0; gpu < gpu_count; gpu++)
        write_gpu(gpu);

    // Placeholders, for the library to replace with the facts of the machine that it runs on.
    write_node(0, 0, "");
    topology_print_host(create(NODE "/properties", 0), 1);
    topology_print_host_memory(create(NODE "/mem_banks/0/properties", 0), 0);
    create("proc/modules");

    fputs("live\n", create("sys/module/amdgpu/initstate"));
    fputs("4096\n", create("sys/module/amdgpu/coresize"));
    fputs("0\n", create("sys/module/amdgpu/refcnt"));
    create("sys/module/amdgpu/holders/");
}

int main(int argc, char **argv)
{
    if (argc != 2)
        errx(EXIT_FAILURE, "usage: %s DIRECTORY", argv[0]);
    destination = argv[1];
    for (gpu_count = 0; gpu_count <= MAX_GPUS; gpu_count++)
        write_tree();
    finish_file();
    return EXIT_SUCCESS;
}
