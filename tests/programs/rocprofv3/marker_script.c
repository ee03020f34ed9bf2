// Does what its arguments say, in order. It needs no GPU, so tests of the process's life are quick.
#include <rocprofiler/roctx/roctx.h>

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <pthread.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#define NS_PER_MS UINT64_C(1000000)
#define NS_PER_S UINT64_C(1000000000)

enum {
    DESCRIPTORS = 1000,
    THREADS = 8,
};

static void require(bool condition, const char *what)
{
    if (!condition) {
        fprintf(stderr, "marker_script: %s\n", what);
        _exit(99);
    }
}

static long number(const char *word)
{
    return strtol(word, NULL, 10);
}

static void *mark_many(void *count)
{
    for (long i = 0, end = number(count); i < end; i++) {
        errno = EDOM;
        roctxMarkA("many");
        require(errno == EDOM, "errno changed");
    }
    return NULL;
}

static void mark_on_threads(char *count)
{
    pthread_t threads[THREADS];
    for (int i = 0; i < THREADS; i++)
        require(!pthread_create(&threads[i], NULL, mark_many, count), "no thread");
    for (int i = 0; i < THREADS; i++)
        pthread_join(threads[i], NULL);
}

// Puts one file behind every descriptor that the recorder may have had.
static void take_descriptors(const char *path)
{
    int fd = open(path, O_RDWR | O_CREAT, DEFFILEMODE);
    for (int other = STDERR_FILENO + 1; other < DESCRIPTORS; other++)
        require(dup2(fd, other) == other, "dup2 failed");
}

// Prints how many times each signal came, up to SIGRTMAX. Real-time signals queue, so none merge.
static void count_signals(void)
{
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, NULL);
    puts("ready");
    fflush(stdout);
    for (int got; (got = sigwaitinfo(&all, NULL)) != SIGRTMAX; fflush(stdout))
        printf("%d\n", got);
}

static void print_peak_memory(void)
{
    FILE *status = fopen("/proc/self/status", "r");
    for (char line[BUFSIZ]; status && fgets(line, sizeof line, status);)
        if (!strncmp(line, "VmHWM:", strlen("VmHWM:")))
            printf("%ld\n", number(line + strlen("VmHWM:")));
    require(status && !fclose(status), "no /proc/self/status");
}

static uint64_t boot_time(void)
{
    struct timespec now;
    clock_gettime(CLOCK_BOOTTIME, &now);
    return now.tv_sec * NS_PER_S + now.tv_nsec;
}

// Makes a mark about every millisecond, for so many. Each has as its text the time before it, and
// that is printed with the time after it.
static void tick(const char *milliseconds)
{
    for (uint64_t now, end = boot_time() + number(milliseconds) * NS_PER_MS;
         (now = boot_time()) < end;) {
        char text[sizeof "18446744073709551615"];
        snprintf(text, sizeof text, "%" PRIu64, now);
        roctxMarkA(text);
        printf("%s %" PRIu64 "\n", text, boot_time());
        nanosleep(&(struct timespec){.tv_nsec = NS_PER_MS}, NULL);
    }
}

static void *pause_own_thread(void *unused)
{
    roctx_thread_id_t self;
    require(!roctxGetThreadId(&self) && !roctxProfilerPause(self), "cannot pause");
    return unused;
}

static void pause_on_thread(void)
{
    pthread_t thread;
    require(!pthread_create(&thread, NULL, pause_own_thread, NULL), "no thread");
    pthread_join(thread, NULL);
}

static void complain_of_child(int signal_number)
{
    (void)signal_number;
    _exit(98);
}

// The child does the words up to "join"; the parent waits for it, and does those that follow.
static char **fork_and_join(char **words)
{
    fflush(stdout);
    pid_t child = fork();
    if (child == 0)
        return words;
    require(waitpid(child, NULL, 0) == child, "fork failed");
    while (strcmp(*words++, "join") != 0)
        continue;
    return words;
}

int main(int count, char **words)
{
    (void)count;
    char *self = *words++;
    while (*words) {
        const char *verb = *words++;
        if (!strcmp(verb, "mark"))
            roctxMarkA(*words++);
        else if (!strcmp(verb, "many"))
            mark_many(*words++);
        else if (!strcmp(verb, "threads"))
            mark_on_threads(*words++);
        else if (!strcmp(verb, "push"))
            roctxRangePushA(*words++);
        else if (!strcmp(verb, "pop"))
            roctxRangePop();
        else if (!strcmp(verb, "pause"))
            roctxProfilerPause(0);
        else if (!strcmp(verb, "resume"))
            roctxProfilerResume(0);
        else if (!strcmp(verb, "pause-on-thread"))
            pause_on_thread();
        else if (!strcmp(verb, "tick"))
            tick(*words++);
        else if (!strcmp(verb, "leave"))
            pthread_exit(NULL);
        else if (!strcmp(verb, "name"))
            roctxNameOsThread(*words++);
        else if (!strcmp(verb, "pid"))
            printf("%d\n", getpid());
        else if (!strcmp(verb, "memory"))
            print_peak_memory();
        else if (!strcmp(verb, "chdir"))
            require(!chdir(*words++), "chdir failed");
        else if (!strcmp(verb, "descriptors"))
            take_descriptors(*words++);
        else if (!strcmp(verb, "signals"))
            count_signals();
        else if (!strcmp(verb, "childless"))
            signal(SIGCHLD, complain_of_child);
        else if (!strcmp(verb, "wait"))
            require(puts("ready") >= 0 && !fflush(stdout) && getchar() == EOF, "input");
        else if (!strcmp(verb, "fork"))
            words = fork_and_join(words);
        else if (!strcmp(verb, "join"))
            return 0;
        else if (!strcmp(verb, "exec"))
            require((words[-1] = self, fflush(stdout), !execv(self, words - 1)), "exec failed");
        else if (!strcmp(verb, "raise"))
            raise((int)number(*words++));
        else if (!strcmp(verb, "exit"))
            return (int)number(*words);
        else
            require(false, verb);
    }
    return 0;
}
