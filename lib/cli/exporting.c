// Lets a long export be interrupted, tidily.
#include "cli/exporting.h"

#include "base/log.h"

#include <stdio.h>
#include <time.h>

static volatile sig_atomic_t interruption;

static void note_interruption(int signal_number)
{
    interruption = signal_number;
}

struct export_result export_interruptibly(const char *journals, struct export_settings *settings,
                                          int *stop_request)
{
    static const int stopping[] = {SIGINT, SIGTERM, SIGQUIT};
    sighandler_t before[COUNT_OF(stopping)];
    sigset_t errors, unblocked, mask;
    // While these are blocked, a closed pipe or a limit on file sizes is only an error.
    sigemptyset(&errors);
    sigaddset(&errors, SIGPIPE);
    sigaddset(&errors, SIGXFSZ);
    sigprocmask(SIG_BLOCK, &errors, NULL);
    sigemptyset(&unblocked);
    for (size_t i = 0; i < COUNT_OF(stopping); i++) {
        // Ignoring a signal drops one that is pending, which was meant for the program.
        if ((before[i] = signal(stopping[i], SIG_IGN)) != SIG_IGN)
            signal(stopping[i], note_interruption);
        sigaddset(&unblocked, stopping[i]);
    }
    sigprocmask(SIG_UNBLOCK, &unblocked, &mask);

    settings->interrupted = &interruption;
    struct export_result result = export_journals(journals, settings);
    fflush(stdout);
    if (interruption && result.failed)
        log_error("the export was interrupted");

    sigprocmask(SIG_SETMASK, &mask, NULL);
    for (size_t i = 0; i < COUNT_OF(stopping); i++)
        signal(stopping[i], before[i]);
    while (sigtimedwait(&errors, NULL, &(struct timespec){0}) > 0) // they are not for a later job
        continue;
    *stop_request = interruption;
    return result;
}
