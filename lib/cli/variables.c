// Sets, saves and restores variables, and tells a launcher's own from its user's.
#include "cli/variables.h"

#include "base/hash.h"
#include "cli/errors.h"
#include "journal/settings.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// Words NAME:HASH, where the hash is of the value that a launcher gave the variable.
#define MARKS_VARIABLE "ROCPROFV3_OWN_SETTINGS"
#define SETTING_PREFIX "ROCPROF_"

void set_variable(const char *name, const char *value)
{
    if (strlen(name) + strlen(value) + sizeof "=" > VARIABLE_MAX)
        fatal_error("%s would be longer than the %d bytes that a variable can carry into the "
                    "program",
                    name, VARIABLE_MAX);
    if (setenv(name, value, true))
        fatal_error("cannot set %s: %m", name);
}

char *join_words(char *const *words, size_t count, const char *heading, const char *separator)
{
    char *text = NULL;
    size_t size;
    FILE *out = open_memstream(&text, &size);
    require_memory(out);
    fputs(heading, out);
    for (size_t i = 0; i < count; i++)
        fprintf(out, "%s%s", i ? separator : "", words[i]);
    require_memory(!fclose(out));
    return text;
}

// The C library never frees an assignment, so the pointers are enough.
char **variables_save(void)
{
    size_t count = 0;
    while (environ && environ[count])
        count++;
    char **saved = calloc(count + 1, sizeof *saved);
    require_memory(saved);
    for (size_t i = 0; i < count; i++)
        saved[i] = environ[i];
    return saved;
}

void variables_restore(char **saved)
{
    clearenv();
    for (; *saved; saved++)
        require_memory(**saved == '=' || !putenv(*saved));
}

bool variable_is_new(char **saved, const char *assignment)
{
    while (*saved && strcmp(*saved, assignment) != 0)
        saved++;
    return !*saved;
}

static uint32_t hash_of(const char *value)
{
    return (uint32_t)hash_bytes(value, strlen(value));
}

void variables_mark_own(char **saved)
{
    char *marks = NULL;
    size_t size;
    FILE *out = open_memstream(&marks, &size);
    require_memory(out);
    for (char **each = environ; each && *each; each++) {
        const char *equals = strchr(*each, '=');
        if (equals && !strncmp(*each, SETTING_PREFIX, strlen(SETTING_PREFIX)) &&
            variable_is_new(saved, *each))
            fprintf(out, "%.*s:%" PRIx32 " ", (int)(equals - *each), *each, hash_of(equals + 1));
    }
    require_memory(!fclose(out));
    set_variable(MARKS_VARIABLE, marks);
    free(marks);
}

bool variables_withdraw_outer(void)
{
    bool is_nested = setting_text(JOURNAL_DIRECTORY_VARIABLE);
    char *marks = strdup(setting_text(MARKS_VARIABLE) ? setting_text(MARKS_VARIABLE) : "");
    require_memory(marks);
    for (char *rest = marks, *hash; (hash = strsep(&rest, " "));) {
        const char *name = strsep(&hash, ":"), *value = getenv(name);
        if (hash && value && strtoul(hash, NULL, 16) == hash_of(value))
            unsetenv(name);
    }
    free(marks);
    unsetenv(MARKS_VARIABLE);
    unsetenv(JOURNAL_DIRECTORY_VARIABLE);
    return is_nested;
}
