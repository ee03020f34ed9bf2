// Hides names, and lays out columns.
#include "cli/doctor/report.h"

#include "cli/errors.h"
#include "export/text.h"

#include <ctype.h>
#include <limits.h>
#include <pwd.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define HOMES "/home/"

enum {
    LINE_COLUMNS = 100,
    LABEL_COLUMNS = 14,
    TEXT_COLUMNS_MAX = 1000,
    DISGUISES_MAX = 12,
};

// The first that fits is used, so paths come before the names in them.
static struct disguise {
    char *name;
    const char *replacement;
} disguises[DISGUISES_MAX];
static size_t disguise_count;

static void hide(const char *name, const char *replacement)
{
    size_t length = name ? strlen(name) : 0;
    while (length && name[length - 1] == '/')
        length--;
    if (!length)
        return;
    disguises[disguise_count] = (struct disguise){strndup(name, length), replacement};
    require_memory(disguises[disguise_count++].name);
}

static void hide_directory(const char *path, const char *replacement)
{
    char resolved[PATH_MAX];
    hide(path, replacement);
    hide(path ? realpath(path, resolved) : NULL, replacement);
}

void report_begin(const char *work)
{
    const struct passwd *user = getpwuid(getuid());
    char host[HOST_NAME_MAX + 1] = "";
    hide_directory(work, "WORK");
    hide_directory(getenv("HOME"), "~");
    hide_directory(user ? user->pw_dir : NULL, "~");
    gethostname(host, sizeof host - 1);
    hide(host, "HOST");
    host[strcspn(host, ".")] = '\0';
    hide(host, "HOST");
    const char *names[] = {user ? user->pw_name : NULL, getenv("USER"), getenv("SUDO_USER")};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        if (names[i] && strcmp(names[i], "root") != 0)
            hide(names[i], "USER");
}

static bool is_in_word(char character)
{
    return isalnum((unsigned char)character);
}

// Returns the length of the name that begins at `at`, or 0.
static size_t name_at(const char *at, const char **replacement)
{
    for (size_t i = 0; i < disguise_count; i++) {
        size_t length = strlen(disguises[i].name);
        *replacement = disguises[i].replacement;
        if (!strncmp(at, disguises[i].name, length) && !is_in_word(at[length]))
            return length;
    }
    *replacement = HOMES "USER";
    return strncmp(at, HOMES, strlen(HOMES)) ? 0
                                             : strlen(HOMES) + strcspn(at + strlen(HOMES), "/ :");
}

// Returns one line that is safe for a terminal, for the caller to free.
static char *disguised(const char *text)
{
    char *hidden;
    size_t size;
    FILE *out = open_memstream(&hidden, &size);
    require_memory(out);
    for (const char *at = text; *at;) {
        const char *replacement;
        bool is_inside_word = at > text && is_in_word(at[-1]) && is_in_word(*at);
        size_t length = is_inside_word ? 0 : name_at(at, &replacement);
        if (length)
            fputs(replacement, out);
        else
            fputc(*at, out);
        at += length ? length : 1;
    }
    require_memory(!fclose(out));
    char *valid = text_copy_valid(hidden), *line = malloc(4 * TEXT_COLUMNS_MAX + 1);
    require_memory(valid && line);
    text_on_one_line(line, valid, TEXT_COLUMNS_MAX);
    free(valid);
    free(hidden);
    return line;
}

// The line already has `indent` columns.
static void put_wrapped(const char *text, int indent)
{
    char *line = disguised(text);
    size_t column = indent;
    for (char *rest = line, *word; (word = strsep(&rest, " "));) {
        if (!*word)
            continue;
        if (column > (size_t)indent && column + 1 + text_columns(word) > LINE_COLUMNS) {
            printf("\n%*s", indent, "");
            column = indent;
        }
        column += printf("%s%s", column > (size_t)indent ? " " : "", word);
    }
    putchar('\n');
    fflush(stdout);
    free(line);
}

static void put_formatted(int indent, const char *format, va_list arguments)
{
    char *text;
    require_memory(vasprintf(&text, format, arguments) >= 0);
    put_wrapped(text, indent);
    free(text);
}

void report_heading(const char *format, ...)
{
    static bool has_begun;
    if (has_begun)
        putchar('\n');
    has_begun = true;
    va_list arguments;
    va_start(arguments, format);
    put_formatted(0, format, arguments);
    va_end(arguments);
}

void report_row(const char *label, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    put_formatted(printf("  %-*s", LABEL_COLUMNS, label), format, arguments);
    va_end(arguments);
}

void report_result(const char *check, const char *label, const char *text)
{
    put_wrapped(text, printf("  %-*s%-*s", LABEL_COLUMNS, check, LABEL_COLUMNS, label));
}
