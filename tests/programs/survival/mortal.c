// Meets the end, or the hardship, that its first argument names.
#include "last_words.h"

#include <hsa/hsa.h>
#include <rocprofiler/roctx/roctx.h>

#include <inttypes.h>
#include <pthread.h>
#include <stdbool.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>

enum {
    PADDING_MAX = 700, // texts of many lengths end chunks at many places
    TEXT_MAX = 1024,
    MARKS = 5000, // several chunks of a journal
    STATUS = 3,
};

static struct last_words *last_words;

static void require(bool condition, const char *what)
{
    if (!condition) {
        fprintf(stderr, "mortal: %s\n", what);
        _exit(99);
    }
}

static void mark(const char *text, long count)
{
    while (count-- > 0)
        roctxMarkA(text);
}

// Round N of thread T is a range with the text "T N", and some spaces.
static void *push_for_ever(void *argument)
{
    int thread = (int)(intptr_t)argument;
    for (uint64_t round = 0;; round++) {
        char text[TEXT_MAX];
        snprintf(text, sizeof text, "%d %" PRIu64 "%*s", thread, round, (int)(round % PADDING_MAX),
                 "");
        roctxRangePushA(text);
        roctxRangePop();
        report_round(last_words, thread);
    }
    return NULL;
}

// FILE MICROSECONDS [warm]: the time counts from before the first record, or from after it.
static void killed(char **words)
{
    last_words = open_last_words(words[0]);
    pthread_t other;
    if (words[2])
        roctxMarkA("warm");
    be_killed_in(strtol(words[1], NULL, 10));
    require(!pthread_create(&other, NULL, push_for_ever, (void *)1), "no thread");
    push_for_ever(NULL);
}

static void raise_again(int signal_number)
{
    signal(signal_number, SIG_DFL);
    raise(signal_number);
}

// SIGNAL
static void reraises(char **words)
{
    int signal_number = (int)strtol(words[0], NULL, 10);
    struct sigaction before;
    require(!sigaction(signal_number, &(struct sigaction){.sa_handler = raise_again}, &before),
            "no handler");
    mark("before", MARKS);
    raise(signal_number);
}

static void *mark_for_ever(void *unused)
{
    for (;;) {
        roctxMarkA("busy");
        usleep(1);
    }
    return unused;
}

static void end_by(const char *way)
{
    if (!strcmp(way, "exit"))
        exit(STATUS);
    if (!strcmp(way, "_exit"))
        _exit(STATUS);
    if (!strcmp(way, "quick_exit"))
        quick_exit(STATUS);
    if (!strcmp(way, "exec"))
        execlp("sh", "sh", "-c", "exit 3", NULL);
    raise((int)strtol(way, NULL, 10));
    require(false, way);
}

// WAY: ends while another thread is recording.
static void ends(char **words)
{
    pthread_t other;
    require(!pthread_create(&other, NULL, mark_for_ever, NULL) && !pthread_detach(other),
            "no thread");
    mark("before", MARKS);
    end_by(words[0]);
}

// WAY COUNT: a child makes so many marks and ends. Prints its status.
static void forks(char **words)
{
    roctxRangePushA("outer");
    mark("before", MARKS);
    pid_t child = fork();
    if (child == 0) {
        mark("child", strtol(words[1], NULL, 10));
        end_by(words[0]);
    }
    int status;
    require(waitpid(child, &status, 0) == child, "no child");
    printf("%d\n", WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status));
    mark("after", MARKS);
    roctxRangePop();
}

// Closes every descriptor but stderr, as a daemon does, and checks the numbers that it gets next.
static void closes(char **words)
{
    (void)words;
    for (int round = 0; round < 2; round++) {
        for (int fd = 0; fd < sysconf(_SC_OPEN_MAX) && fd < TEXT_MAX; fd++)
            if (fd != STDERR_FILENO)
                close(fd);
        require(!chdir("/"), "chdir failed");
        mark("mark", round ? MARKS : 1);
        // Later, the journal's thread may be between opening a descriptor and moving it.
        for (int fd = 0; !round && fd <= STDERR_FILENO + 1; fd++)
            require(fd == STDERR_FILENO || dup(STDERR_FILENO) == fd, "a low descriptor is taken");
    }
}

// COUNT
static void ranges(char **words)
{
    for (long left = strtol(words[0], NULL, 10); left > 0; left--) {
        roctxRangePushA("range");
        roctxRangePop();
    }
}

// COUNT
static void calls(char **words)
{
    require(hsa_init() == HSA_STATUS_SUCCESS, "no HSA");
    uint16_t version;
    for (long left = strtol(words[0], NULL, 10); left > 0; left--)
        hsa_system_get_info(HSA_SYSTEM_INFO_VERSION_MAJOR, &version);
}

// COMMAND...: prints its peak resident memory in KiB. A child of the test would count Python's.
static void measures(char **words)
{
    pid_t child = fork();
    if (child == 0)
        require(!execvp(words[0], words), words[0]);
    int status;
    struct rusage usage;
    require(wait4(child, &status, 0, &usage) == child && !status, "the command failed");
    printf("%ld\n", usage.ru_maxrss);
}

int main(int count, char **words)
{
    static const struct {
        const char *name;
        void (*run)(char **words);
    } scenarios[] = {{"killed", killed}, {"reraises", reraises}, {"ends", ends},
                     {"forks", forks},   {"closes", closes},     {"calls", calls},
                     {"ranges", ranges}, {"measures", measures}};
    for (size_t i = 0; count > 1 && i < sizeof scenarios / sizeof *scenarios; i++) {
        if (!strcmp(words[1], scenarios[i].name)) {
            scenarios[i].run(words + 2);
            return 0;
        }
    }
    require(false, "no such scenario");
}
