// A stand-in for the driver's two ioctls, for versions and lines that the software GPU never gives.
#include "script.h"

#include <dlfcn.h>
#include <stdarg.h>
#include <sys/ioctl.h>
#include <sys/socket.h>

typedef uint32_t two_words[2];

#define GET_VERSION _IOR('K', 0x01, two_words)
#define SMI_EVENTS _IOWR('K', 0x1f, two_words)

static uint32_t minor;
static int own_end = -1;

void driver_pretend(uint32_t minor_version)
{
    minor = minor_version;
}

void driver_say(const char *text)
{
    CHECK_EQUAL(write(own_end, text, strlen(text)), strlen(text));
}

void driver_hang_up(void)
{
    driver_last_mask(); // unread bytes would turn the close into a reset
    close(own_end);
}

uint64_t driver_last_mask(void)
{
    static uint64_t mask;
    while (read(own_end, &mask, sizeof mask) > 0)
        ;
    return mask;
}

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
__attribute__((visibility("default"))) int ioctl(int descriptor, unsigned long request, ...)
{
    va_list arguments;
    va_start(arguments, request);
    uint32_t *words = va_arg(arguments, uint32_t *);
    va_end(arguments);
    if (minor && request == GET_VERSION) {
        words[0] = 1;
        words[1] = minor;
        return 0;
    }
    if (minor && request == SMI_EVENTS) {
        int ends[2];
        CHECK(!socketpair(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK, 0, ends));
        own_end = ends[0];
        words[1] = ends[1];
        return 0;
    }
    return ((__typeof__(&ioctl))dlsym(RTLD_NEXT, "ioctl"))(descriptor, request, words);
}
