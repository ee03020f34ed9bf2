// Demangles and shortens kernels' symbols.
#include "journal/kernel_name.h"

#include "base/utf8.h"

#include <demangle.h>

#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

// The demangler takes about a hundred bytes of stack for each of the symbol's, and so by default
// refuses symbols of over a thousand. Longer ones get a thread with room for them.
enum {
    LONGEST_ON_CALLERS_STACK = 256,
    LONGEST_DEMANGLED = 32 << 10,
    DEMANGLER_STACK_SIZE = 8 << 20,
};

static void *demangle_here(void *symbol)
{
    return cplus_demangle_v3(symbol, DMGL_PARAMS | DMGL_ANSI | DMGL_NO_RECURSE_LIMIT);
}

static char *demangle_on_own_thread(char *symbol)
{
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, DEMANGLER_STACK_SIZE);
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    pthread_t thread;
    int error = pthread_create(&thread, &attributes, demangle_here, symbol), cancel_state;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    pthread_attr_destroy(&attributes);

    void *name = NULL;
    pthread_setcancelstate(PTHREAD_CANCEL_DISABLE, &cancel_state);
    if (!error)
        pthread_join(thread, &name);
    pthread_setcancelstate(cancel_state, NULL);
    return name;
}

// Takes over `name`, which may be NULL.
static char *made_valid(char *name)
{
    char *repaired = NULL;
    if (!name || utf8_repair(name, &repaired) == name)
        return name;
    free(name);
    return repaired;
}

char *kernel_displayed_name(const char *symbol)
{
    size_t length = strlen(symbol), suffix = strlen(".kd");
    if (length >= suffix && !strcmp(symbol + length - suffix, ".kd"))
        length -= suffix;
    char *name = strndup(symbol, length);
    if (!name)
        return NULL;
    char *demangled = length <= LONGEST_ON_CALLERS_STACK ? demangle_here(name)
                      : length <= LONGEST_DEMANGLED      ? demangle_on_own_thread(name)
                                                         : NULL;
    if (demangled) {
        free(name);
        name = demangled;
    }
    return made_valid(name);
}

// Where the group that `close` ends begins, or NULL. Angle brackets may be operators inside the
// parentheses of a template's argument, so they do not count there.
static const char *group_start(const char *name, const char *close)
{
    char opening = *close == ')' ? '(' : *close == ']' ? '[' : '<';
    size_t depth = 0, parentheses = 0;
    for (const char *at = close + 1; at-- > name;) {
        if (opening == '<' && (*at == ')' || (*at == '(' && parentheses)))
            parentheses += *at == ')' ? 1 : -1;
        else if (!parentheses && *at == *close)
            depth++;
        else if (!parentheses && *at == opening && !--depth)
            return at;
    }
    return NULL;
}

char *kernel_truncated_name(const char *demangled)
{
    const char *end = demangled + strlen(demangled);
    while (end > demangled && strchr(" )]>", end[-1])) {
        const char *before = end[-1] == ' ' ? end - 1 : group_start(demangled, end - 1);
        if (!before)
            break;
        end = before;
    }
    const char *start = end;
    while (start > demangled && !strchr(" :", start[-1]))
        start--;
    return start < end ? strndup(start, end - start) : strdup(demangled);
}

char *kernel_chosen_name(const char *symbol, bool is_mangled, bool is_truncated)
{
    if (is_mangled && !is_truncated)
        return made_valid(strdup(symbol));
    char *demangled = kernel_displayed_name(symbol);
    if (!demangled || !is_truncated)
        return demangled;
    char *truncated = kernel_truncated_name(demangled);
    free(demangled);
    return truncated;
}
