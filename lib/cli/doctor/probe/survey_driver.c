// The survey's part that needs no ROCm: /dev/kfd, and the GPUs of the driver's topology.
#include "rocm.h"
#include "survey.h"
#include "tell.h"

#include <errno.h>
#include <fcntl.h>
#include <grp.h>
#include <inttypes.h>
#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

#define KFD_DEVICE "/dev/kfd"
#define MODULE "/sys/module/amdgpu"
#define NODES "/sys/class/kfd/kfd/topology/nodes"

#define LOAD_DRIVER                                                                               \
    "This machine has no AMD GPU, or its amdgpu driver is not loaded; `dmesg | grep amdgpu` may " \
    "say why."
#define PASS_DEVICES                                                                      \
    "The driver is loaded, but its devices are missing. Start a container with --device " \
    "/dev/kfd --device /dev/dri."
#define JOIN_GROUP                                                                               \
    "Join the group that owns the device (`sudo usermod -aG GROUP $USER`) and log in again, or " \
    "start a container with --group-add GROUP. In a batch job, ask for a GPU."

// From linux/kfd_ioctl.h, which needs a header that some distributions lack.
struct kfd_ioctl_get_version_args {
    uint32_t major_version, minor_version;
};
#define AMDKFD_IOC_GET_VERSION _IOR('K', 1, struct kfd_ioctl_get_version_args)

enum {
    TEXT_MAX = 4096,
    NAME_MAX_BYTES = 64,
};

// Returns the file's text without its last newline, or NULL. It lasts until the next call.
__attribute__((format(printf, 1, 2))) static const char *contents(const char *format, ...)
{
    static char text[TEXT_MAX];
    char path[PATH_MAX];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(path, sizeof path, format, arguments);
    va_end(arguments);
    int fd = open(path, O_RDONLY | O_CLOEXEC);
    if (fd < 0)
        return NULL;
    ssize_t size = read(fd, text, sizeof text - 1);
    close(fd);
    if (size <= 0)
        return NULL;
    text[size - (text[size - 1] == '\n')] = '\0';
    return text;
}

static uint64_t property(const char *properties, const char *name)
{
    size_t length = strlen(name);
    for (const char *line = properties; line; line = strchr(line, '\n'), line += line != NULL)
        if (!strncmp(line, name, length) && line[length] == ' ')
            return strtoull(line + length, NULL, 10);
    return 0;
}

// Returns its descriptor, or -1 with errno set.
static int survey_device(const char *label, const char *path)
{
    int fd = open(path, O_RDWR | O_CLOEXEC), error = errno;
    const char *state = fd < 0 ? strerror(error) : "usable";
    struct stat status;
    if (stat(path, &status)) {
        tell_line(label, "%s: %s", path, state);
    } else {
        const struct group *group = getgrgid(status.st_gid);
        char number[NAME_MAX_BYTES];
        snprintf(number, sizeof number, "%u", status.st_gid);
        bool is_member = status.st_gid == getegid() || group_member(status.st_gid);
        tell_line(label, "%s: %s (mode %03o, group %s, which you are %s)", path, state,
                  status.st_mode & ACCESSPERMS, group ? group->gr_name : number,
                  is_member ? "in" : "not in");
    }
    errno = error;
    return fd;
}

static const char *remedy_for(int error)
{
    return error == ENOENT                     ? PASS_DEVICES
           : error == EACCES || error == EPERM ? JOIN_GROUP
                                               : LOAD_DRIVER;
}

static void survey_settings(uint64_t render_minor)
{
    static const char *const files[][2] = {
        {POWER_LEVEL_FILE, "power level"},
        {"current_compute_partition", "partition"},
        {"vbios_version", "VBIOS"},
    };
    char line[COUNT_OF(files) * 2 * NAME_MAX_BYTES], *end = line;
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        const char *value =
            contents("/sys/class/drm/renderD%" PRIu64 "/device/%s", render_minor, files[i][0]);
        if (value || i == 0)
            end += sprintf(end, "%s%s %.*s", i ? ", " : "", files[i][1], NAME_MAX_BYTES,
                           value ? value : "unknown");
    }
    tell_line("", "%s", line);
}

// Returns 0, or the errno that keeps a program from the GPU.
static int survey_gpu(unsigned node, const char *properties)
{
    char label[NAME_MAX_BYTES], address[PCI_ADDRESS_MAX], device[NAME_MAX_BYTES];
    uint64_t target = property(properties, "gfx_target_version"); // two digits for each part
    uint64_t simds_per_cu = property(properties, "simd_per_cu");
    uint64_t minor = property(properties, "drm_render_minor");
    snprintf(label, sizeof label, "Node %u", node);
    tell_line(label,
              "gfx%" PRIu64 "%" PRIx64 "%" PRIx64 " at %s, device %04" PRIx64 ", %" PRIu64
              " compute units, firmware %" PRIu64 ", SDMA firmware %" PRIu64,
              target / 10000, target / 100 % 100, target % 100,
              pci_address_text(address, property(properties, "domain"),
                               property(properties, "location_id")),
              property(properties, "device_id"),
              simds_per_cu ? property(properties, "simd_count") / simds_per_cu : 0,
              property(properties, "fw_version"), property(properties, "sdma_fw_version"));
    survey_settings(minor);
    snprintf(device, sizeof device, "/dev/dri/renderD%" PRIu64, minor);
    int fd = survey_device("", device);
    if (fd < 0)
        return errno;
    close(fd);
    return 0;
}

// A GPU that is kept from a container has a node whose files cannot be read.
static const char *survey_topology(void)
{
    const char *remedy = LOAD_DRIVER;
    unsigned node, withheld = 0;
    for (node = 0;; node++) {
        char path[PATH_MAX];
        snprintf(path, sizeof path, NODES "/%u", node);
        if (access(path, F_OK))
            break;
        const char *properties = contents("%s/properties", path);
        withheld += !properties;
        if (!properties || !property(properties, "simd_count"))
            continue;
        int error = survey_gpu(node, properties);
        if (remedy)
            remedy = error ? remedy_for(error) : NULL;
    }
    if (!node)
        tell_line("Topology", NODES " is missing or empty");
    if (withheld)
        tell_line("Topology", "%u more GPUs are withheld from this container or job", withheld);
    return remedy && withheld ? PASS_DEVICES : remedy;
}

const char *survey_driver(void)
{
    bool is_loaded = !access(MODULE, F_OK);
    const char *version = contents(MODULE "/version");
    if (version)
        tell_line("Driver", "amdgpu %s", version);
    else
        tell_line("Driver", "%s", is_loaded ? "the kernel's own amdgpu" : "amdgpu is not loaded");

    const char *remedy = NULL;
    struct kfd_ioctl_get_version_args interface = {0};
    int fd = survey_device("", KFD_DEVICE);
    if (fd < 0)
        remedy = is_loaded ? remedy_for(errno) : LOAD_DRIVER;
    else if (!ioctl(fd, AMDKFD_IOC_GET_VERSION, &interface))
        tell_line("", "KFD interface %u.%u", interface.major_version, interface.minor_version);
    if (fd >= 0)
        close(fd);
    const char *for_gpus = is_loaded || fd >= 0 ? survey_topology() : NULL;
    return remedy ? remedy : for_gpus;
}
