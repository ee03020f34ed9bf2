// The text of each thread's last counter error. It hangs on a key, since the library's static
// thread-local storage is scarce when it is loaded late.
#include "sdk/counter_model/error.h"

#include "base/log.h"

#include <rocprofiler/ext/counters.h>

#include <pthread.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MESSAGE_CAPACITY = 1024,
};

static pthread_key_t key;
static bool has_key;

static void create_key(void)
{
    has_key = pthread_key_create(&key, free) == 0;
}

static char *kept_text(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, create_key);
    return has_key ? pthread_getspecific(key) : NULL;
}

static void keep(const char *text)
{
    char *old = kept_text();
    if (!has_key)
        return;
    char *copy = text ? strdup(text) : NULL;
    free(pthread_setspecific(key, copy) == 0 ? old : copy);
}

rocprofiler_status_t counter_error(rocprofiler_status_t status, const char *format, ...)
{
    char text[MESSAGE_CAPACITY];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    log_warning("%s", text);
    keep(text);
    return status;
}

void counter_error_clear(void)
{
    keep(NULL);
}

const char *rocprofiler_ext_get_counter_error(void)
{
    const char *text = kept_text();
    return text ? text : "";
}
