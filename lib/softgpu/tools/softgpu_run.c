// softgpu-run: becomes a command, with the software GPU's library preloaded.
#include "softgpu/device/injection.h"
#include "softgpu/driver/topology.h"

#include <err.h>
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define LIBRARY "libsoftgpu.so"
#define LIBRARY_DIRECTORY "/../lib/rocprofiler-sdk" // from this command's directory
#define AQLPROFILE_DIRECTORY "softgpu-aqlprofile"   // from the library's

// As env, nice and timeout have them.
enum {
    EXIT_OWN_FAILURE = 125,
    EXIT_CANNOT_RUN = 126,
    EXIT_NOT_FOUND = 127,
};

static const char usage[] =
    "usage: softgpu-run [--gpus N] [--fault FAULT]... [--] COMMAND [ARGUMENT...]\n";

static const char help[] =
    "\n"
    "Runs a command, and every process that it starts, with software gfx90a GPUs in place of\n"
    "the machine's own. The HSA and HIP runtimes run on them unmodified.\n"
    "\n"
    "  --gpus N       the number of GPUs, from 1 to 8; by default that of an enclosing\n"
    "                 softgpu-run, or else 1\n"
    "  --fault FAULT  add a fault, NAME[:KEY=VALUE]..., to those in " FAULTS_VARIABLE "\n"
    "  -h, --help     print this and exit\n"
    "  --version      print the version and exit\n"
    "\n"
    "Faults:\n"
    "  memory-fault, illegal-instruction, hang, reset, zero-times, backward-times,\n"
    "  overlapping-times, nested-times    [:kernel=TEXT][:gpu=G][:from=N][:count=N]\n"
    "  copy-hang, command-hang            [:gpu=G][:from=N][:count=N]\n"
    "  ioctl:name=NAME                    [:errno=NAME][:from=N][:count=N]\n"
    "  memory-limit:bytes=SIZE, zero-counters, unknown-model    [:gpu=G]\n"
    "  event-limit:events=N, no-topology, short-topology, no-permission, no-driver\n"
    "\n"
    "The exit status is the command's; or 125 if softgpu-run fails, 126 if the command cannot\n"
    "be run, and 127 if it is not found.\n";

static _Noreturn void finish_printing(void)
{
    if (fflush(stdout))
        err(EXIT_OWN_FAILURE, "cannot write to standard output");
    exit(EXIT_SUCCESS);
}

static _Noreturn void fail_with_usage(void)
{
    fputs(usage, stderr);
    exit(EXIT_OWN_FAILURE);
}

static void set_variable(const char *name, const char *value)
{
    if (setenv(name, value, true))
        err(EXIT_OWN_FAILURE, "cannot set %s", name);
}

static void add_fault(const char *fault)
{
    if (!fault || !*fault)
        errx(EXIT_OWN_FAILURE, "--fault needs a fault, such as hang:from=3; --help lists them");
    const char *before = getenv(FAULTS_VARIABLE);
    char *after;
    if (asprintf(&after, "%s%s%s", before ? before : "", before && *before ? "," : "", fault) < 0)
        err(EXIT_OWN_FAILURE, "cannot set " FAULTS_VARIABLE);
    set_variable(FAULTS_VARIABLE, after);
    free(after);
}

static void check_faults(void)
{
    const char *faults = getenv(FAULTS_VARIABLE);
    char complaint[INJECTION_COMPLAINT_CAPACITY];
    if (faults && !injection_check(faults, topology_gpu_count(), complaint))
        errx(EXIT_OWN_FAILURE, "--fault or " FAULTS_VARIABLE ": %s", complaint);
}

// Returns the command.
static char **parse_options(char **arguments, const char **gpus)
{
    while (*arguments && (*arguments)[0] == '-') {
        const char *option = *arguments++;
        if (!strcmp(option, "--"))
            break;
        if (!strcmp(option, "-h") || !strcmp(option, "--help")) {
            printf("%s%s", usage, help);
            finish_printing();
        } else if (!strcmp(option, "--version")) {
            puts("softgpu-run " PROJECT_VERSION);
            finish_printing();
        } else if (!strcmp(option, "--fault")) {
            add_fault(*arguments++);
        } else if (!strncmp(option, "--fault=", strlen("--fault="))) {
            add_fault(option + strlen("--fault="));
        } else if (!strncmp(option, "--gpus=", strlen("--gpus="))) {
            *gpus = option + strlen("--gpus=");
        } else if (strcmp(option, "--gpus") != 0) {
            warnx("unknown option \"%s\"", option);
            fail_with_usage();
        } else if (!(*gpus = *arguments++)) {
            errx(EXIT_OWN_FAILURE, "--gpus needs a number from 1 to %d", MAX_GPUS);
        }
    }
    return arguments;
}

static void choose_gpu_count(const char *option)
{
    const char *inherited = getenv(GPU_COUNT_VARIABLE);
    const char *count = option ? option : inherited && *inherited ? inherited : "1";
    if (!topology_parse_gpu_count(count))
        errx(EXIT_OWN_FAILURE, "%s must be a number from 1 to %d, not \"%s\"",
             option ? "--gpus" : GPU_COUNT_VARIABLE, MAX_GPUS, count);
    if (count != inherited)
        set_variable(GPU_COUNT_VARIABLE, count);
}

static void find_library(char library[PATH_MAX])
{
    char command[PATH_MAX], *wanted;
    if (!realpath("/proc/self/exe", command))
        err(EXIT_OWN_FAILURE, "cannot find this command through /proc/self/exe");
    *strrchr(command, '/') = '\0';
    if (asprintf(&wanted, "%s" LIBRARY_DIRECTORY "/" LIBRARY, command) < 0)
        err(EXIT_OWN_FAILURE, "cannot name " LIBRARY);
    if (!realpath(wanted, library) || access(library, R_OK))
        err(EXIT_OWN_FAILURE, "cannot read %s", wanted);
    free(wanted);
}

static bool is_our_library(const char *entry, const char *unused)
{
    (void)unused;
    return !strcmp(basename(entry), LIBRARY);
}

static bool is_same(const char *entry, const char *other)
{
    return !strcmp(entry, other);
}

// Puts an entry at the end of a list in the environment, in place of any that it supersedes.
static void append_to_list(const char *variable, const char *separators, const char *entry,
                           bool (*is_superseded)(const char *old_entry, const char *new_entry))
{
    const char *before = getenv(variable);
    char *copy = strdup(before ? before : ""), *after;
    size_t size;
    FILE *list = copy ? open_memstream(&after, &size) : NULL;
    if (!list)
        err(EXIT_OWN_FAILURE, "cannot set %s", variable);
    for (char *rest = *copy ? copy : NULL, *old; (old = strsep(&rest, separators));)
        if (!is_superseded(old, entry))
            fprintf(list, "%s:", old);
    fputs(entry, list);
    if (fclose(list))
        err(EXIT_OWN_FAILURE, "cannot set %s", variable);
    set_variable(variable, after);
    free(after);
    free(copy);
}

// Ours goes last, where the kernel would be: a sanitizer's runtime insists on being first, and the
// user's libraries should see the program's calls before the driver answers them.
static void preload(char *library)
{
    if (strpbrk(library, ":;"))
        errx(EXIT_OWN_FAILURE,
             "the dynamic loader cannot preload %s; move it to a path with no ':' or ';'", library);
    // LD_PRELOAD is split at spaces, but LD_LIBRARY_PATH is not.
    if (strchr(library, ' ')) {
        char *slash = strrchr(library, '/');
        *slash = '\0';
        append_to_list("LD_LIBRARY_PATH", ":", library, is_same);
        library = slash + 1;
    }
    append_to_list("LD_PRELOAD", ": ", library, is_our_library);
}

// At the end of the path too, so that AMD's library is used if the user has put it there.
static void offer_aqlprofile(const char *library)
{
    char *directory;
    if (asprintf(&directory, "%.*s/" AQLPROFILE_DIRECTORY, (int)(strrchr(library, '/') - library),
                 library) < 0)
        err(EXIT_OWN_FAILURE, "cannot name " AQLPROFILE_DIRECTORY);
    append_to_list("LD_LIBRARY_PATH", ":", directory, is_same);
    free(directory);
}

int main(int argc, char **argv)
{
    const char *gpus = NULL;
    char **command = parse_options(argv + (argc > 0), &gpus);
    choose_gpu_count(gpus);
    check_faults();
    if (!*command) {
        warnx("no command given");
        fail_with_usage();
    }

    char library[PATH_MAX];
    find_library(library);
    offer_aqlprofile(library);
    preload(library);
    execvp(command[0], command);
    err(errno == ENOENT ? EXIT_NOT_FOUND : EXIT_CANNOT_RUN, "cannot run \"%s\"", command[0]);
}
