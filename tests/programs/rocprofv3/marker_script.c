// Does what its arguments say, in order. It needs no GPU, so tests of the process's life are quick.
#include <rocprofiler/roctx/roctx.h>

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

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
