// Turns a device thread's segmentation fault into a return value.
#include "softgpu/device/guard.h"

#include "base/array.h"

#include <errno.h>
#include <setjmp.h>
#include <stdatomic.h>

struct recovery {
    sigjmp_buf jump;
    void **fault_address;
};

static struct guarded_signal {
    int number;
    atomic_bool armed;
    struct sigaction programs_action;
} guarded[] = {{.number = SIGSEGV}, {.number = SIGBUS}};

static sigaction_function *set_action;
static _Thread_local struct recovery *volatile recovery __attribute__((tls_model("initial-exec")));

static struct guarded_signal *find_guarded(int number)
{
    for (size_t i = 0; i < COUNT_OF(guarded); i++)
        if (guarded[i].number == number)
            return &guarded[i];
    return NULL;
}

static void on_fault(int number, siginfo_t *info, void *context)
{
    (void)context;
    bool was_sent = info->si_code <= 0;
    if (recovery && !was_sent) {
        *recovery->fault_address = info->si_addr;
        siglongjmp(recovery->jump, 1);
    }

    // On return the instruction faults again, and meets the program's own action.
    int saved_errno = errno;
    struct guarded_signal *entry = find_guarded(number);
    set_action(number, &entry->programs_action, NULL);
    entry->armed = false;
    if (was_sent)
        raise(number);
    errno = saved_errno;
}

void guard_arm(sigaction_function *real_sigaction)
{
    // SA_NODEFER leaves the signal mask alone, so the jump has none to restore.
    struct sigaction ours = {.sa_sigaction = on_fault,
                             .sa_flags = SA_SIGINFO | SA_NODEFER | SA_ONSTACK | SA_RESTART};
    set_action = real_sigaction;
    for (size_t i = 0; i < COUNT_OF(guarded); i++) {
        struct sigaction current;
        if (set_action(guarded[i].number, NULL, &current) || current.sa_sigaction == on_fault)
            continue;
        guarded[i].programs_action = current;
        guarded[i].armed = !set_action(guarded[i].number, &ours, NULL);
    }
}

bool guard_exchange_action(int number, const struct sigaction *action, struct sigaction *previous)
{
    struct guarded_signal *entry = find_guarded(number);
    if (!entry || !entry->armed)
        return false;
    struct sigaction before = entry->programs_action;
    if (action)
        entry->programs_action = *action;
    if (previous)
        *previous = before;
    return true;
}

// A GPU's accesses to the program's memory are outside C's memory model: kernels may race, and
// doorbells and signals order the rest from inside the runtime. So, like hardware's, they are not
// shown to ThreadSanitizer. The software GPU's own queues, tables and locks are.
#ifdef __SANITIZE_THREAD__
void AnnotateIgnoreWritesBegin(const char *file, int line);
void AnnotateIgnoreWritesEnd(const char *file, int line);
#define BEGIN_ACTING_AS_DEVICE() AnnotateIgnoreWritesBegin(__FILE__, __LINE__)
#define END_ACTING_AS_DEVICE() AnnotateIgnoreWritesEnd(__FILE__, __LINE__)
#else
#define BEGIN_ACTING_AS_DEVICE()
#define END_ACTING_AS_DEVICE()
#endif

bool guard_call(void (*function)(void *), void *argument, void **fault_address)
{
    struct recovery here, *outer = recovery;
    here.fault_address = fault_address;
    if (sigsetjmp(here.jump, 0)) {
        END_ACTING_AS_DEVICE();
        recovery = outer;
        return false;
    }
    recovery = &here;
    BEGIN_ACTING_AS_DEVICE();
    function(argument);
    END_ACTING_AS_DEVICE();
    recovery = outer;
    return true;
}
