// Obeys lines of standard input, and answers each with its pid. It needs no GPU.
//
// A thread's marks are "NAME N", numbered from 0, so a reader can tell a gap or a repeat.
#include <rocprofiler/roctx/roctx.h>

#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    TEXT_MAX = 64,
    THREADS_MAX = 1024,
    STACK_SIZE = 512 << 10,
};

struct marker {
    pthread_t thread;
    char name[TEXT_MAX];
    long next, count;
};

static struct marker own = {.name = "main"}, others[THREADS_MAX];
static long other_count;
static pthread_barrier_t all_marked;
static atomic_bool must_stop;

static void mark(struct marker *marker, long count)
{
    char text[2 * TEXT_MAX];
    for (long i = 0; i < count; i++) {
        snprintf(text, sizeof text, "%s %ld", marker->name, marker->next++);
        roctxMarkA(text);
    }
}

// They are all alive at once, and then all mark for a last time.
static void *mark_in_crowd(void *argument)
{
    struct marker *marker = argument;
    mark(marker, marker->count - 1);
    pthread_barrier_wait(&all_marked);
    mark(marker, 1);
    return NULL;
}

static void *mark_until_stopped(void *marker)
{
    while (!must_stop)
        mark(marker, 1);
    return NULL;
}

static void start_threads(long count, long marks, void *(*work)(void *))
{
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_SIZE);
    for (other_count = 0; other_count < count; other_count++) {
        struct marker *marker = &others[other_count];
        snprintf(marker->name, sizeof marker->name, "t%ld", other_count);
        marker->count = marks;
        if (pthread_create(&marker->thread, &attributes, work, marker))
            abort();
    }
    pthread_attr_destroy(&attributes);
}

static void join_threads(void)
{
    must_stop = true;
    while (other_count)
        pthread_join(others[--other_count].thread, NULL);
    must_stop = false;
}

static void mark_long_text(size_t length)
{
    char *text = calloc(1, length + 1);
    if (!text)
        abort();
    roctxMarkA(memset(text, 'x', length));
    free(text);
}

// The child reads the lines until one says "exit", which the parent then answers.
static void hand_over(char *program)
{
    pid_t child = fork();
    if (child) {
        waitpid(child, NULL, 0);
        return;
    }
    own = (struct marker){.name = "child"};
    if (program)
        execl(program, program, "spawned", NULL);
}

static void obey(char *program, const char *verb, const char *word, long number)
{
    long count = strtol(word, NULL, 10);
    if (!strcmp(verb, "marks")) {
        mark(&own, count);
    } else if (!strcmp(verb, "repeat")) {
        while (count--)
            roctxMarkA("again");
    } else if (!strcmp(verb, "crowd")) {
        pthread_barrier_init(&all_marked, NULL, count);
        start_threads(count, number, mark_in_crowd);
        join_threads();
    } else if (!strcmp(verb, "flood")) {
        start_threads(count, 0, mark_until_stopped);
    } else if (!strcmp(verb, "join")) {
        join_threads();
    } else if (!strcmp(verb, "long")) {
        mark_long_text(count);
    } else if (!strcmp(verb, "push")) {
        roctxRangePushA(word);
    } else if (!strcmp(verb, "pop")) {
        roctxRangePop();
    } else if (!strcmp(verb, "name")) {
        roctxNameOsThread(word);
    } else if (!strcmp(verb, "pause")) {
        roctxProfilerPause(0);
    } else if (!strcmp(verb, "resume")) {
        roctxProfilerResume(0);
    } else if (!strcmp(verb, "fork") || !strcmp(verb, "spawn")) {
        hand_over(!strcmp(verb, "spawn") ? program : NULL);
    } else if (!strcmp(verb, "leave")) {
        pthread_exit(NULL);
    } else if (!strcmp(verb, "exit")) {
        exit(EXIT_SUCCESS);
    } else {
        abort();
    }
}

int main(int count, char **words)
{
    setvbuf(stdin, NULL, _IONBF, 0); // so that a child can read on
    if (count > 1) {
        snprintf(own.name, sizeof own.name, "%s", words[1]);
        dprintf(STDOUT_FILENO, "%d\n", getpid());
    }
    for (char line[3 * TEXT_MAX]; fgets(line, sizeof line, stdin);) {
        char *rest = line, *verb = strsep(&rest, " \n"), *word = strsep(&rest, " \n");
        obey(words[0], verb, word ? word : "", rest ? strtol(rest, NULL, 10) : 0);
        dprintf(STDOUT_FILENO, "%d\n", getpid());
    }
    join_threads();
    return EXIT_SUCCESS;
}
