// Describes processes, from /proc.
#include "journal/process.h"

#include "base/clock.h"
#include "journal/settings.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <stdio.h>
#include <string.h>
#include <sys/utsname.h>
#include <unistd.h>

enum {
    PROC_PATH_MAX = 64,
    STAT_STATE_FIELD = 3, // as proc(5) numbers them
    STAT_STARTTIME_FIELD = 22,
};

// Returns the file's contents followed by a NUL, for the caller to free, or NULL.
static char *read_whole(const char *path, size_t *size)
{
    int fd = open(path, O_RDONLY | O_CLOEXEC);
    if (fd < 0)
        return NULL;
    ARRAY_OF(char) text = {0};
    while (array_reserve(&text, text.count + BUFSIZ + 1)) {
        ssize_t got = read(fd, text.items + text.count, BUFSIZ);
        text.count += got > 0 ? got : 0;
        text.items[text.count] = '\0';
        if (got <= 0)
            break;
    }
    close(fd);
    if (size)
        *size = text.count;
    return text.items;
}

static char *read_line(const char *path)
{
    char *line = read_whole(path, NULL);
    if (line)
        line[strcspn(line, "\n")] = '\0';
    return line;
}

static char *read_boot_id(void)
{
    return read_line("/proc/sys/kernel/random/boot_id");
}

// When a process was forked, in ticks since boot; 0 if it has ended. Pids are reused; this is not.
static uint64_t start_ticks_of(pid_t pid)
{
    char path[PROC_PATH_MAX];
    snprintf(path, sizeof path, "/proc/%d/stat", pid);
    char *stat = read_whole(path, NULL);
    const char *at = stat ? strrchr(stat, ')') : NULL;
    if (at && !strncmp(at, ") Z", strlen(") Z")))
        at = NULL;
    for (int field = STAT_STATE_FIELD; at && field <= STAT_STARTTIME_FIELD; field++)
        at = strchr(at + 1, ' ');
    uint64_t ticks = at ? strtoull(at, NULL, 10) : 0;
    free(stat);
    return ticks;
}

uint64_t process_start_time(void)
{
    uint64_t ticks = start_ticks_of(getpid());
    return ticks ? ticks * (NS_PER_S / sysconf(_SC_CLK_TCK)) : clock_read(CLOCK_BOOTTIME);
}

// A main thread that has called pthread_exit is a zombie until the process ends.
static bool thread_counts(const char *id, const char *ignored_prefix)
{
    char path[PROC_PATH_MAX + NAME_MAX];
    snprintf(path, sizeof path, "/proc/self/task/%s/stat", id);
    char *stat = read_whole(path, NULL);
    bool has_ended = !stat && errno == ENOENT;
    const char *name = stat ? strchr(stat, '(') : NULL, *end = stat ? strrchr(stat, ')') : NULL;
    bool counts = name && end ? strncmp(name + 1, ignored_prefix, strlen(ignored_prefix)) != 0 &&
                                    strncmp(end, ") Z", strlen(") Z")) != 0
                              : !has_ended;
    free(stat);
    return counts;
}

bool process_has_threads_besides(const char *prefix)
{
    DIR *threads = opendir("/proc/self/task");
    if (!threads)
        return true;
    bool has_any = false;
    for (const struct dirent *entry; !has_any && (entry = readdir(threads));)
        has_any = entry->d_name[0] != '.' && thread_counts(entry->d_name, prefix);
    closedir(threads);
    return has_any;
}

unsigned process_count_children(pid_t parent)
{
    char path[PROC_PATH_MAX];
    snprintf(path, sizeof path, "/proc/%d/task/%d/children", parent, parent);
    char *children = read_whole(path, NULL);
    unsigned count = 0;
    for (const char *at = children; at && *at; at++)
        count += *at == ' ';
    free(children);
    return count;
}

static bool is_named_in(const char *setting, const char *variable, size_t length)
{
    const char *text = setting_text(setting);
    while (text && (text = strchr(text, '{')))
        if (!strncmp(++text, variable, length) && text[length] == '}')
            return true;
    return false;
}

static bool matches_any(const char *name, const char *const *patterns, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (!fnmatch(patterns[i], name, 0))
            return true;
    return false;
}

static bool is_worth_keeping(const char *assignment)
{
    static const char *const wanted[] = {
        // ROCm's
        "ROCPROFILER_*", "ROCP_*", "ROCR_*", "ROCM_PATH", "ROCTX_*", "HSA_*", "HIP_*", "GPU_*",
        "AMD_SERIALIZE_*", "AMD_DIRECT_DISPATCH", "CUDA_VISIBLE_DEVICES", "NCCL_*", "RCCL_*",
        // A process's place in a parallel job
        "MPI_*", "*_COMM_WORLD_*", "*_RANK", "*_RANKID", "ALPS_APP_PE", "RANK", "WORLD_SIZE",
        "PMI_SIZE", "SLURM_JOB_ID", "SLURM_STEP_ID", "SLURM_PROCID", "SLURM_LOCALID",
        "SLURM_NTASKS", "ENVIRONMENT"};
    static const char *const secret[] = {"*TOKEN*", "*SECRET*", "*PASS*",
                                         "*KEY*",   "*CRED*",   "*AUTH*"};
    size_t length = strcspn(assignment, "=");
    if (!strncmp(assignment, "ROCPROF_", strlen("ROCPROF_")) ||
        is_named_in(OUTPUT_PATH_VARIABLE, assignment, length) ||
        is_named_in(OUTPUT_NAME_VARIABLE, assignment, length))
        return true;
    char *name = strndup(assignment, length);
    bool is_kept = name && matches_any(name, wanted, COUNT_OF(wanted)) &&
                   !matches_any(name, secret, COUNT_OF(secret));
    free(name);
    return is_kept;
}

static void add_command(struct note_buffer *buffer, char *const *command)
{
    for (size_t i = 0; command && command[i]; i++)
        note_add(buffer, "argument", "%s", command[i]);
    size_t size = 0;
    char *words = command ? NULL : read_whole("/proc/self/cmdline", &size);
    for (size_t at = 0; words && at < size; at += strlen(words + at) + 1)
        note_add(buffer, "argument", "%s", words + at);
    free(words);
}

bool process_describe(struct note_buffer *buffer, char *const *command)
{
    struct utsname host = {0};
    uname(&host);
    char *boot_id = read_boot_id(), *directory = getcwd(NULL, 0);
    char *machine_id = read_line("/etc/machine-id");

    note_begin(buffer, "process");
    note_add(buffer, "hostname", "%s", host.nodename);
    note_add(buffer, "system_name", "%s", host.sysname);
    note_add(buffer, "release", "%s", host.release);
    note_add(buffer, "version", "%s", host.version);
    note_add(buffer, "hardware_name", "%s", host.machine);
    note_add(buffer, "domain_name", "%s", host.domainname);
    note_add_text(buffer, "machine_id", machine_id);
    note_add(buffer, "boot_id", "%s", boot_id ? boot_id : "");
    note_add_number(buffer, "pid", getpid());
    note_add_number(buffer, "ppid", getppid());
    note_add_number(buffer, "pgid", getpgrp());
    note_add_number(buffer, "psid", getsid(0));
    note_add_number(buffer, "psize", process_count_children(getppid()));
    note_add_number(buffer, "start_ticks", start_ticks_of(getpid()));
    note_add_number(buffer, "ticks_per_second", sysconf(_SC_CLK_TCK));
    note_add(buffer, "cwd", "%s", directory ? directory : ".");
    uint64_t boottime = clock_read(CLOCK_BOOTTIME), monotonic = clock_read(CLOCK_MONOTONIC),
             raw = clock_read(CLOCK_MONOTONIC_RAW), realtime = clock_read(CLOCK_REALTIME);
    note_add_number(buffer, "boottime", boottime);
    note_add_number(buffer, "monotonic", monotonic);
    note_add_number(buffer, "monotonic_raw", raw);
    note_add_number(buffer, "realtime", realtime);
    add_command(buffer, command);
    for (char **assignment = environ; assignment && *assignment; assignment++)
        if (is_worth_keeping(*assignment))
            note_add(buffer, "variable", "%s", *assignment);
    free(boot_id);
    free(machine_id);
    free(directory);
    return note_end(buffer);
}

const char *process_variable(const struct note *process, const char *name)
{
    size_t length = strlen(name);
    for (const char *at = NULL; (at = note_next(process, "variable", at));)
        if (!strncmp(at, name, length) && at[length] == '=')
            return at + length + 1;
    return NULL;
}

const char *process_program(const struct note *process)
{
    return basename(note_text(process, "argument"));
}

bool process_is_same(const struct note *one, const struct note *other)
{
    static const char *const keys[] = {"boot_id", "pid", "start_ticks"};
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (strcmp(note_text(one, keys[i]), note_text(other, keys[i])) != 0)
            return false;
    return one && other;
}

bool process_is_running(const struct note *process)
{
    char *boot_id = read_boot_id();
    uint64_t ticks = start_ticks_of((pid_t)note_number(process, "pid"));
    bool running = boot_id && !strcmp(boot_id, note_text(process, "boot_id")) && ticks &&
                   ticks == note_number(process, "start_ticks");
    free(boot_id);
    return running;
}
