// Starts the program, and passes signals on to it.
//
// The program stays in our process group, so that the terminal and the shell treat it as usual. A
// signal sent to the group thus reaches it directly, and must not be passed on as well; but nothing
// in a signal says whether it was sent to us or to the group. So a second child, the witness, idles
// in the group with every signal blocked, and is asked whether it got the signal too. If we are
// killed, it is also there to say where the records are.
#include "cli/launch.h"

#include "base/clock.h"
#include "cli/advice.h"
#include "cli/executable.h"
#include "cli/workers.h"
#include "journal/settings.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    EXIT_NOT_EXECUTABLE = 126, // as shells have them
    EXIT_NOT_FOUND = 127,
    EXIT_SIGNAL_BASE = 128,
    WITNESS_GRACE_MS = 20, // batch systems signal the processes of a job one by one
    WITNESS_PATIENCE_MS = 5000,
};

struct witness {
    pid_t pid;
    int socket;
};

// The first message to the witness has the program's pid, and each later one a signal's number.
typedef int witness_message;

// What we came with, and programs get.
static struct {
    bool is_saved;
    sigset_t mask;
    sighandler_t on_child;
    struct rlimit descriptors;
} inheritance;

static sigset_t only(int signal_number)
{
    sigset_t set;
    sigemptyset(&set);
    sigaddset(&set, signal_number);
    return set;
}

// The other end of a pipe should see it close when the program closes it.
static void let_go_of_input_and_output(bool keeps_output)
{
    int null = open("/dev/null", O_RDWR | O_CLOEXEC);
    if (null < 0)
        return;
    dup2(null, STDIN_FILENO);
    if (!keeps_output)
        dup2(null, STDOUT_FILENO);
    close(null);
}

// The same for further descriptors. Ours are those that an exec would close.
static void let_go_of_inherited_pipes(void)
{
    DIR *descriptors = opendir("/proc/self/fd");
    if (!descriptors)
        return;
    for (const struct dirent *entry; (entry = readdir(descriptors));) {
        int fd = (int)strtol(entry->d_name, NULL, 10);
        struct stat status;
        if (fd > STDERR_FILENO && !(fcntl(fd, F_GETFD) & FD_CLOEXEC) && !fstat(fd, &status) &&
            (S_ISFIFO(status.st_mode) || S_ISSOCK(status.st_mode)))
            close(fd);
    }
    closedir(descriptors);
}

// Someone who signals every process called rocprofv3 means the program, and must miss the witness.
static void take_another_name(void)
{
    prctl(PR_SET_NAME, "signal-witness");
    memset(program_invocation_name, ' ', strlen(program_invocation_name));
}

static _Noreturn void bear_witness(int socket, struct environment *environment)
{
    take_another_name();
    let_go_of_input_and_output(false);
    let_go_of_inherited_pipes();
    witness_message program;
    if (recv(socket, &program, sizeof program, 0) <= 0)
        _exit(EXIT_SUCCESS);
    const struct timespec grace = clock_timespec(WITNESS_GRACE_MS * NS_PER_MS);
    for (witness_message signal_number;
         recv(socket, &signal_number, sizeof signal_number, 0) > 0;) {
        sigset_t wanted = only(signal_number);
        int result;
        while ((result = sigtimedwait(&wanted, NULL, &grace)) < 0 && errno == EINTR)
            continue;
        bool got_it = result == signal_number;
        send(socket, &got_it, sizeof got_it, MSG_NOSIGNAL);
    }
    const char *journals = environment_journal_directory(environment, program);
    if (!access(journals, F_OK))
        say_how_to_convert("killed, and the program with it; to export what was recorded", journals,
                           environment->plan);
    _exit(EXIT_SUCCESS);
}

static struct witness start_witness(struct environment *environment)
{
    int sockets[2];
    if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, sockets))
        return (struct witness){-1, -1};
    pid_t pid = fork();
    if (pid == 0) {
        close(sockets[0]);
        bear_witness(sockets[1], environment);
    }
    close(sockets[1]);
    return (struct witness){pid, sockets[0]};
}

static void dismiss(struct witness *witness)
{
    if (witness->pid > 0 && !kill(witness->pid, SIGKILL))
        waitpid(witness->pid, NULL, 0);
    if (witness->socket >= 0)
        close(witness->socket);
    *witness = (struct witness){-1, -1};
}

static bool was_sent_to_group(struct witness *witness, const siginfo_t *signal)
{
    bool got_it;
    if (witness->pid > 0 &&
        send(witness->socket, &signal->si_signo, sizeof signal->si_signo, MSG_NOSIGNAL) > 0 &&
        poll(&(struct pollfd){witness->socket, POLLIN, 0}, 1, WITNESS_PATIENCE_MS) > 0 &&
        recv(witness->socket, &got_it, sizeof got_it, 0) > 0)
        return got_it;
    dismiss(witness);
    return signal->si_code == SI_KERNEL; // the terminal's
}

static void take_default_action(int signal_number)
{
    sigset_t set = only(signal_number);
    raise(signal_number);
    sigprocmask(SIG_UNBLOCK, &set, NULL);
    sigprocmask(SIG_BLOCK, &set, NULL);
}

static void pass_on(struct witness *witness, const siginfo_t *signal, pid_t program)
{
    int number = signal->si_signo;
    bool to_group = was_sent_to_group(witness, signal);
    bool from_program = signal->si_code <= 0 && signal->si_pid == program;
    // What the program sends its parent is meant for ours.
    pid_t target = from_program ? getppid() : program;
    if (!to_group || (!from_program && getpgid(program) != getpgrp())) {
        if (signal->si_code == SI_QUEUE)
            sigqueue(target, number, signal->si_value);
        else
            kill(target, number);
    }
}

static bool is_job_control_stop(int signal_number)
{
    return signal_number == SIGTSTP || signal_number == SIGTTIN || signal_number == SIGTTOU;
}

// Reaps the orphans that we have adopted, too. Returns whether the program has ended.
static bool reap(struct launch *launch, struct witness *witness)
{
    int status;
    for (pid_t child; (child = waitpid(-1, &status, WNOHANG | WUNTRACED)) > 0;) {
        if (child == witness->pid && !WIFSTOPPED(status))
            witness->pid = -1;
        if (child != launch->pid)
            continue;
        if (!WIFSTOPPED(status)) {
            launch->status = status;
            return true;
        }
        if (is_job_control_stop(WSTOPSIG(status))) // the shell is waiting to hear that we stop
            take_default_action(WSTOPSIG(status));
    }
    return false;
}

static void supervise(struct launch *launch, struct witness witness, const sigset_t *blocked)
{
    for (bool has_ended = false; !has_ended;) {
        siginfo_t signal;
        if (sigwaitinfo(blocked, &signal) < 0)
            continue;
        if (signal.si_signo == SIGCHLD) {
            has_ended = reap(launch, &witness);
            continue;
        }
        if (signal.si_code == SI_USER && signal.si_pid == getpid()) // a write of ours raised it
            continue;
        pass_on(&witness, &signal, launch->pid);
        if (signal_ends_run(signal.si_signo))
            launch->stop_request = signal.si_signo;
    }
    dismiss(&witness);
}

static int status_for(int error)
{
    return error == ENOENT ? EXIT_NOT_FOUND : EXIT_NOT_EXECUTABLE;
}

static void say_cannot_run(const char *program, int error)
{
    fprintf(stderr, "rocprofv3: Fatal error: cannot run %s: %s\n", program, strerror(error));
}

static sigset_t signals_of_writing(void)
{
    sigset_t set = only(SIGPIPE);
    sigaddset(&set, SIGXFSZ);
    return set;
}

void launch_prepare(void)
{
    sigset_t of_writing = signals_of_writing();
    sigprocmask(SIG_BLOCK, &of_writing, &inheritance.mask);
    inheritance.on_child = signal(SIGCHLD, SIG_DFL);
    getrlimit(RLIMIT_NOFILE, &inheritance.descriptors);
    // An export has many files open.
    rlim_t most = inheritance.descriptors.rlim_max;
    setrlimit(RLIMIT_NOFILE, &(struct rlimit){most, most});
    inheritance.is_saved = true;
}

static void restore_inheritance(void)
{
    if (!inheritance.is_saved)
        return;
    sigset_t of_writing = signals_of_writing();
    while (sigtimedwait(&of_writing, NULL, &(struct timespec){0}) > 0)
        continue;
    setrlimit(RLIMIT_NOFILE, &inheritance.descriptors);
    signal(SIGCHLD, inheritance.on_child);
    sigprocmask(SIG_SETMASK, &inheritance.mask, NULL);
}

void launch_in_place(char **command)
{
    restore_inheritance();
    execvp(command[0], command);
    int error = errno;
    say_cannot_run(command[0], error);
    exit(status_for(error));
}

// Writes the errno to `report` if the command cannot be executed.
static _Noreturn void become_program(struct environment *environment, pid_t launcher, int report)
{
    // SIGKILL is the one signal that cannot be passed on by hand.
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (getppid() != launcher)
        raise(SIGKILL);
    // Behind softgpu-run, a failure would look like the program's own status.
    int error =
        environment->plan->is_on[OPTION_SOFTGPU] ? executable_check(environment->program) : 0;
    if (!error && !environment->plan->rank.is_left_out &&
        setenv(JOURNAL_DIRECTORY_VARIABLE, environment_journal_directory(environment, getpid()),
               true))
        error = errno;
    if (!error) {
        restore_inheritance();
        execvp(environment->command[0], environment->command);
        error = errno;
    }
    if (write(report, &error, sizeof error) < 0)
        _exit(EXIT_FAILURE);
    _exit(status_for(error));
}

struct launch launch_program(struct environment *environment, bool is_last)
{
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_SETMASK, &all, NULL);

    struct workers workers = {0};
    workers_adopt(&workers);
    struct witness witness = start_witness(environment);
    int report[2], error;
    pid_t launcher = getpid();
    struct launch launch = {.pid = pipe2(report, O_CLOEXEC) ? -1 : fork()};
    if (launch.pid < 0)
        fatal_error("cannot start a process: %m");
    if (launch.pid == 0)
        become_program(environment, launcher, report[1]);
    send(witness.socket, &(witness_message){launch.pid}, sizeof(witness_message), MSG_NOSIGNAL);
    let_go_of_input_and_output(environment->plan->needs_stdout);
    if (is_last)
        let_go_of_inherited_pipes();
    close(report[1]);
    launch.started = read(report[0], &error, sizeof error) != sizeof error;
    close(report[0]);
    if (!launch.started)
        say_cannot_run(environment->program, error);
    supervise(&launch, witness, &all);
    if (!environment->plan->rank.is_left_out) {
        int stop_request = workers_await(&workers, environment->plan->worker_timeout);
        launch.stop_request = stop_request ? stop_request : launch.stop_request;
        launch.leaves_workers = workers.running.count;
    }
    workers_free(&workers);
    return launch;
}

void launch_end_like(int status)
{
    if (WIFEXITED(status))
        exit(WEXITSTATUS(status));
    // A core of ours would be useless, and might replace the program's.
    prctl(PR_SET_DUMPABLE, false);
    signal(WTERMSIG(status), SIG_DFL);
    take_default_action(WTERMSIG(status));
    exit(EXIT_SIGNAL_BASE + WTERMSIG(status));
}
