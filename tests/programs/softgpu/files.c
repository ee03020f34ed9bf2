// What a tool that uses no runtime sees: the driver's files, its ioctls and libdrm.
#include "scenario.h"

#include <amdgpu.h>
#include <dirent.h>
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <limits.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <sys/wait.h>

#define NODES "/sys/class/kfd/kfd/topology/nodes"

struct clock_counters {
    uint64_t gpu, cpu, system, system_frequency;
    uint32_t gpu_id, pad;
};
#define GET_CLOCK_COUNTERS _IOWR('K', 0x05, struct clock_counters)

// Only programs built with other headers or options call these by name.
int __open_2(const char *path, int flags);
int __openat_2(int directory, const char *path, int flags);

static unsigned read_number(int descriptor)
{
    char text[32] = "";
    CHECK(read(descriptor, text, sizeof text - 1) > 0);
    close(descriptor);
    return strtoul(text, NULL, 10);
}

static void check_file(const char *path, unsigned content)
{
    CHECK_EQUAL(read_number(open(path, O_RDONLY)), content);
    CHECK_EQUAL(read_number(open64(path, O_RDONLY)), content);
    CHECK_EQUAL(read_number(__open_2(path, O_RDONLY)), content);
    CHECK_EQUAL(read_number(openat(AT_FDCWD, path, O_RDONLY)), content);
    CHECK_EQUAL(read_number(openat64(AT_FDCWD, path, O_RDONLY)), content);
    CHECK_EQUAL(read_number(__openat_2(AT_FDCWD, path, O_RDONLY)), content);
    FILE *files[] = {fopen(path, "r"), fopen64(path, "re")};
    for (int i = 0; i < 2; i++) {
        CHECK(files[i] && read_number(dup(fileno(files[i]))) == content);
        fclose(files[i]);
    }

    struct stat status;
    struct stat64 status64;
    struct statx extended;
    int (*old_stat)(int, const char *, struct stat *) = dlsym(RTLD_DEFAULT, "__xstat");
    CHECK(!stat(path, &status) && S_ISREG(status.st_mode));
    CHECK(!lstat(path, &status) && !fstatat(AT_FDCWD, path, &status, 0));
    CHECK(!stat64(path, &status64) && !lstat64(path, &status64) && !old_stat(1, path, &status));
    CHECK(!statx(AT_FDCWD, path, 0, STATX_TYPE, &extended) && S_ISREG(extended.stx_mode));
    CHECK(!access(path, R_OK) && !faccessat(AT_FDCWD, path, R_OK, 0) && !euidaccess(path, R_OK));
    char resolved[PATH_MAX];
    CHECK(realpath(path, resolved) && read_number(open(resolved, O_RDONLY)) == content);

    CHECK(open(path, O_WRONLY) < 0 && errno == EACCES);
    CHECK(!fopen(path, "a") && errno == EACCES);
}

// With three GPUs.
static void every_call_finds_the_topology_at_both_paths(void)
{
    check_file("/sys/class/kfd/kfd/topology/generation_id", 1);
    check_file("/sys/devices/virtual/kfd/kfd/topology/generation_id", 1);
    check_file("//sys/./class//kfd/kfd/topology/nodes/0/gpu_id", 0);
    CHECK(access(NODES "/4", F_OK) && errno == ENOENT);
    CHECK(access("/sys/class/kfdx", F_OK) && errno == ENOENT);

    glob_t found;
    CHECK(!glob(NODES "/*/gpu_id", 0, NULL, &found));
    CHECK_EQUAL(found.gl_pathc, 4);
    CHECK(!strcmp(found.gl_pathv[3], NODES "/3/gpu_id"));
    globfree(&found);

    struct dirent **entries;
    CHECK_EQUAL(scandir(NODES, &entries, NULL, alphasort), 2 + 4);
    for (int i = 0; i < 2 + 4; i++)
        free(entries[i]);
    free(entries);
    DIR *directory = opendir(NODES);
    CHECK(directory);
    CHECK_EQUAL(read_number(openat(dirfd(directory), "0/gpu_id", O_RDONLY)), 0);
    closedir(directory);
}

static void *look_up(const char *name)
{
    void *function = dlsym(RTLD_DEFAULT, name);
    CHECK(function);
    return function;
}
#define LOOK_UP(function) ((__typeof__(&(function)))look_up(#function))

// With three GPUs.
static void libdrm_describes_each_render_node(void)
{
    enum {
        FAMILY_AI = 141
    };
    struct stat status;
    CHECK(!stat("/dev/kfd", &status) && S_ISCHR(status.st_mode));
    CHECK(!access("/dev/dri/renderD130", R_OK | W_OK));
    CHECK(open("/dev/dri/renderD131", O_RDWR) < 0 && errno == ENOENT);

    uint32_t major, minor;
    amdgpu_device_handle device;
    int node = open("/dev/dri/renderD130", O_RDWR);
    CHECK_EQUAL(LOOK_UP(amdgpu_device_initialize)(node, &major, &minor, &device), 0);
    close(node);
    struct amdgpu_gpu_info info;
    CHECK_EQUAL(LOOK_UP(amdgpu_query_gpu_info)(device, &info), 0);
    CHECK_EQUAL(info.family_id, FAMILY_AI);
    CHECK_EQUAL(info.cu_active_number, 104);
    CHECK(strstr(LOOK_UP(amdgpu_get_marketing_name)(device), "gfx90a"));
    CHECK_EQUAL(LOOK_UP(amdgpu_device_deinitialize)(device), 0);
    CHECK(LOOK_UP(amdgpu_device_initialize)(STDERR_FILENO, &major, &minor, &device) < 0);
}

// Prints the GPU's ticks and the system's nanoseconds, twice for each of eight GPUs.
static void print_clocks(void)
{
    int kfd = open("/dev/kfd", O_RDWR);
    for (int round = 0; round < 2; round++) {
        for (int node = 1; node <= 8; node++) {
            char path[PATH_MAX];
            snprintf(path, sizeof path, NODES "/%d/gpu_id", node);
            struct clock_counters counters = {.gpu_id = read_number(open(path, O_RDONLY))};
            uint64_t before = boot_ns();
            CHECK(!ioctl(kfd, GET_CLOCK_COUNTERS, &counters));
            CHECK(before <= counters.system && counters.system <= boot_ns());
            printf("%lu %lu\n", counters.gpu, counters.system);
        }
        usleep(100000);
    }
}

static void bad_ioctls_fail_cleanly(void)
{
    struct clock_counters counters = {0};
    int kfd = open("/dev/kfd", O_RDWR);
    CHECK(ioctl(kfd, _IOWR('K', 0x7f, struct clock_counters), &counters) && errno == EINVAL);
    CHECK(ioctl(kfd, _IOWR('K', 0x05, uint32_t), &counters) && errno == EINVAL);
    CHECK(ioctl(kfd, GET_CLOCK_COUNTERS, NULL) && errno == EFAULT);
    CHECK(ioctl(open("/dev/null", O_RDWR), GET_CLOCK_COUNTERS, &counters) && errno == ENOTTY);
    CHECK(!ioctl(dup(kfd), GET_CLOCK_COUNTERS, &counters));

    // As with the real driver, a child must open the device for itself.
    pid_t child = fork();
    if (!child) {
        CHECK(ioctl(kfd, GET_CLOCK_COUNTERS, &counters) && errno == EBADF);
        CHECK(!ioctl(open("/dev/kfd", O_RDWR), GET_CLOCK_COUNTERS, &counters));
        CHECK(ioctl(kfd, GET_CLOCK_COUNTERS, &counters) && errno == EBADF);
        _exit(0);
    }
    int status;
    CHECK(waitpid(child, &status, 0) == child && status == 0);
    CHECK(!ioctl(kfd, GET_CLOCK_COUNTERS, &counters));
}

int main(int argc, char **argv)
{
    static const struct scenario scenarios[] = {
        SCENARIO(every_call_finds_the_topology_at_both_paths),
        SCENARIO(libdrm_describes_each_render_node),
        SCENARIO(print_clocks),
        SCENARIO(bad_ioctls_fail_cleanly),
    };
    (void)argc;
    return RUN_SCENARIO(scenarios, argv);
}
