// Numbering the places in the SDK that make requests.
#include "refusals.h"

#include <link.h>
#include <pthread.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/uio.h>
#include <unistd.h>

enum {
    MOST_PLACES = 4096
};

static uintptr_t sdk_code, sdk_size;
static size_t chosen;
static bool is_lasting;
static const char *starved_thread;

static int find_sdk(struct dl_phdr_info *library, size_t size, void *unused)
{
    (void)size, (void)unused;
    for (int i = 0; strstr(library->dlpi_name, "librocprofiler-sdk.so") && i < library->dlpi_phnum;
         i++) {
        if (library->dlpi_phdr[i].p_type == PT_LOAD && library->dlpi_phdr[i].p_flags & PF_X) {
            sdk_code = library->dlpi_addr + library->dlpi_phdr[i].p_vaddr;
            sdk_size = library->dlpi_phdr[i].p_memsz;
        }
    }
    return 0;
}

__attribute__((constructor)) static void read_setting(void)
{
    const char *setting = getenv("REFUSE");
    chosen = setting ? strtoul(setting, NULL, 10) : 0;
    is_lasting = setting && strchr(setting, '+');
    starved_thread = getenv("REFUSE_THREAD");
    dl_iterate_phdr(find_sdk, NULL);
}

static bool is_starved(void)
{
    char name[16];
    return starved_thread && !prctl(PR_GET_NAME, name) && !strcmp(name, starved_thread);
}

// The depth of the stack tells apart the callers of a function that allocates for many.
bool is_refused(const char *name, const void *caller, const void *frame)
{
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    static const void *places[MOST_PLACES][2];
    static size_t count;
    if ((uintptr_t)caller - sdk_code >= sdk_size)
        return false;
    if (is_starved())
        return true;
    pthread_mutex_lock(&lock);
    size_t place = 0;
    while (place < count && (places[place][0] != caller || places[place][1] != frame))
        place++;
    bool is_new = place == count && count < MOST_PLACES;
    if (is_new) {
        places[count][0] = caller;
        places[count++][1] = frame;
    }
    bool is_first = is_new && count == chosen, goes_on = is_lasting && count >= chosen;
    pthread_mutex_unlock(&lock);
    struct iovec line[] = {
        {"refused ", strlen("refused ")}, {(char *)name, strlen(name)}, {"\n", 1}};
    if (is_first && writev(STDOUT_FILENO, line, sizeof line / sizeof *line) < 0)
        abort();
    return is_first || goes_on;
}
