// Keeps libiberty's demangler within bounds. It is a module of its own, so base needs no library.
#include "base/demangler.h"

#include "base/array.h"

#include <demangle.h>

#include <pthread.h>
#include <setjmp.h>
#include <signal.h>
#include <string.h>

// The demangler takes about a hundred bytes of stack for each of the symbol's, and so by default
// refuses symbols of over a thousand. Longer ones get a thread with room for them.
enum {
    LONGEST_ON_CALLERS_STACK = 256,
    LONGEST_SYMBOL = 32 << 10,
    DEMANGLER_STACK_SIZE = 8 << 20,
    // A short symbol can refer to its own parts so often that its name has no practical end.
    LONGEST_NAME = 4 << 20,
};

struct demangling {
    ARRAY_OF(char) text;
    jmp_buf give_up; // safe, since the demangler keeps everything on the stack
};

static void append_piece(const char *piece, size_t length, void *data)
{
    struct demangling *state = data;
    size_t total = state->text.count + length;
    if (total > LONGEST_NAME || !array_reserve(&state->text, total + 1))
        longjmp(state->give_up, 1);
    memcpy(state->text.items + state->text.count, piece, length);
    state->text.items[state->text.count = total] = 0;
}

static bool demangle_into(struct demangling *state, const char *symbol)
{
    if (setjmp(state->give_up))
        return false;
    return cplus_demangle_v3_callback(symbol, DMGL_PARAMS | DMGL_ANSI | DMGL_NO_RECURSE_LIMIT,
                                      append_piece, state);
}

static void *demangle_here(void *symbol)
{
    struct demangling state = {0};
    if (!demangle_into(&state, symbol))
        array_free(&state.text);
    return state.text.items;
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

char *demangle(const char *symbol)
{
    size_t length = strlen(symbol);
    if (length <= LONGEST_ON_CALLERS_STACK)
        return demangle_here((char *)symbol);
    return length <= LONGEST_SYMBOL ? demangle_on_own_thread((char *)symbol) : NULL;
}
