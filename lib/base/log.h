// Messages to stderr. Each is one write, keeps errno, and may come from any thread.
#pragma once

#include <stdatomic.h>
#include <stdbool.h>

enum log_level {
    LOG_FATAL,
    LOG_ERROR,
    LOG_WARNING,
    LOG_INFO,
    LOG_TRACE,
};

// Names the speaker and the environment variable that holds its level (NULL for none). If the
// variable with DIR in place of the last word, LEVEL, is set, DIR/SPEAKER.PID.log gets the messages
// too. Every library has its own copy of this module, so each calls this before its first message.
void log_init(const char *speaker, const char *level_variable);

void log_message(enum log_level level, const char *format, ...)
    __attribute__((format(printf, 2, 3), cold));

#define log_error(...) log_message(LOG_ERROR, __VA_ARGS__)
#define log_warning(...) log_message(LOG_WARNING, __VA_ARGS__)
#define log_info(...) log_message(LOG_INFO, __VA_ARGS__)

// Warns only the first time that this line is reached.
#define log_warning_once(...)                      \
    do {                                           \
        static atomic_bool already_said;           \
        if (!atomic_exchange(&already_said, true)) \
            log_warning(__VA_ARGS__);              \
    } while (0)
