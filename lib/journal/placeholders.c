// Expands %key%, {key}, %k and the forms that name a variable.
#include "journal/placeholders.h"

#include "base/clock.h"
#include "journal/process.h"
#include "journal/settings.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    KEY_MAX = 256,
    TIME_TEXT_MAX = 256,
    ROUNDS_MAX = 8, // a value may hold placeholders, and so may name itself
};

#define VARIABLE_CHARACTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_"

struct placeholders placeholders_of(const struct note *process)
{
    return (struct placeholders){process, (pid_t)note_number(process, "pid"),
                                 (pid_t)note_number(process, "ppid"),
                                 (unsigned)note_number(process, "psize")};
}

static const char *first_set(const struct note *process, const char *const *names,
                             const char *otherwise)
{
    for (; *names; names++) {
        const char *value = process_variable(process, *names);
        if (value && *value)
            return value;
    }
    return otherwise;
}

static const char *variable_of_note(const void *process, const char *name)
{
    return process_variable(process, name);
}

const char *placeholders_rank(const struct note *process, const char *otherwise)
{
    const char *variable = rank_variable_of(variable_of_note, process);
    return variable ? process_variable(process, variable) : otherwise;
}

// File names take Slurm's number before MPI's, since scripts look for them under that.
static const char *rank_in_names(const struct note *process)
{
    const char *rank = placeholders_rank(process, "0");
    return is_slurm_task(variable_of_note, process) ? process_variable(process, "SLURM_PROCID")
                                                    : rank;
}

static const char *size_of(const struct note *process)
{
    static const char *const names[] = {"OMPI_COMM_WORLD_SIZE",
                                        "MV2_COMM_WORLD_SIZE",
                                        "MPI_NRANKS",
                                        "MPI_LOCALNRANKS",
                                        "MPI_SIZE",
                                        "PMI_SIZE",
                                        NULL};
    return first_set(process, names, "1");
}

static void put_with_underscores(FILE *out, const char *text, const char *replaced)
{
    for (; *text; text++)
        fputc(strchr(replaced, *text) ? '_' : *text, out);
}

// Returns whether the command has a word numbered `first`.
static bool put_arguments(FILE *out, const struct note *process, size_t first, size_t last)
{
    size_t index = 0;
    for (const char *word = NULL; (word = note_next(process, "argument", word)); index++) {
        if (index < first || index > last)
            continue;
        if (index > first)
            fputc('_', out);
        const char *start = word + strspn(word, ".");
        put_with_underscores(out, start + strspn(start, "_/"), "/");
    }
    return index > first;
}

static void put_launch_time(FILE *out, const struct note *process, const char *variable,
                            const char *format)
{
    uint64_t rate = note_number(process, "ticks_per_second");
    uint64_t booted = note_number(process, "realtime") - note_number(process, "boottime");
    uint64_t since_boot = rate ? note_number(process, "start_ticks") * (NS_PER_S / rate) : 0;
    time_t launched = (time_t)((booted + since_boot) / NS_PER_S);
    struct tm local;
    char text[TIME_TEXT_MAX];
    format = first_set(process, (const char *const[]){variable, NULL}, format);
    if (localtime_r(&launched, &local) && strftime(text, sizeof text, format, &local))
        fputs(text, out);
}

// Returns false if there is no such key.
static bool put_key(FILE *out, const struct placeholders *values, const char *key)
{
    const struct note *process = values->process;
    if (!strcmp(key, "hostname") || !strcmp(key, "pgid") || !strcmp(key, "psid") ||
        !strcmp(key, "cwd"))
        fputs(note_text(process, key), out);
    else if (!strcmp(key, "pid") || (!strcmp(key, "nid") && !placeholders_rank(process, NULL)))
        fprintf(out, "%d", values->pid);
    else if (!strcmp(key, "ppid"))
        fprintf(out, "%d", values->ppid);
    else if (!strcmp(key, "psize"))
        fprintf(out, "%u", values->psize);
    else if (!strcmp(key, "job"))
        fputs(first_set(process, (const char *const[]){"SLURM_JOB_ID", NULL}, "0"), out);
    else if (!strcmp(key, "rank") || !strcmp(key, "nid"))
        fputs(rank_in_names(process), out);
    else if (!strcmp(key, "size"))
        fputs(size_of(process), out);
    else if (!strcmp(key, "launch_date"))
        put_launch_time(out, process, "ROCPROF_DATE_FORMAT", "%F");
    else if (!strcmp(key, "launch_time"))
        put_launch_time(out, process, "ROCPROF_TIME_FORMAT", "%F_%H.%M");
    else if (!strcmp(key, "tag"))
        fputs(process_program(process), out);
    else if (!strcmp(key, "argv"))
        put_arguments(out, process, 0, SIZE_MAX);
    else if (!strcmp(key, "args") || !strcmp(key, "argt")) {
        fputs(!strcmp(key, "argt") ? process_program(process) : "", out);
        put_arguments(out, process, 1, SIZE_MAX);
    } else
        return false;
    return true;
}

// The three functions below expand one form at `at`, and return what follows it, or NULL.

static const char *expand_variable(FILE *out, const struct placeholders *values, const char *at)
{
    static const struct {
        const char *open, *close;
    } forms[] = {{"%env{", "}%"}, {"%ENV{", "}%"}, {"$env{", "}"}, {"$ENV{", "}"}, {"%q{", "}"}};
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        if (strncmp(at, forms[i].open, strlen(forms[i].open)) != 0)
            continue;
        const char *start = at + strlen(forms[i].open);
        size_t length = strspn(start, VARIABLE_CHARACTERS);
        if (length >= KEY_MAX ||
            strncmp(start + length, forms[i].close, strlen(forms[i].close)) != 0)
            return NULL;
        char name[KEY_MAX] = {0};
        memcpy(name, start, length);
        const char *value = process_variable(values->process, name);
        if (value || (value = setting_text(name)))
            put_with_underscores(out, value + strspn(value, " \t/"), " \t/");
        return start + length + strlen(forms[i].close);
    }
    return NULL;
}

static const char *expand_key(FILE *out, const struct placeholders *values, const char *at)
{
    if (*at != '%' && *at != '{')
        return NULL;
    size_t length = strspn(at + 1, VARIABLE_CHARACTERS);
    if (length >= KEY_MAX || at[1 + length] != (*at == '%' ? '%' : '}'))
        return NULL;
    char key[KEY_MAX] = {0}, *end = NULL;
    memcpy(key, at + 1, length);
    const char *rest = at + length + 2, *digits = key + strlen("arg");
    if (strncmp(key, "arg", strlen("arg")) != 0 || !isdigit((unsigned char)*digits))
        return put_key(out, values, key) ? rest : NULL;
    size_t index = strtoul(digits, &end, 10);
    if (*end)
        return NULL;
    return put_arguments(out, values->process, index, index) ? rest : rest + strspn(rest, "-/_");
}

static const char *expand_letter(FILE *out, const struct placeholders *values, const char *at)
{
    static const char *const keys[] = {"hostname", "pid", "job", "rank", "size"};
    for (size_t i = 0; *at == '%' && i < COUNT_OF(keys); i++)
        if (at[1] == keys[i][0] && put_key(out, values, keys[i]))
            return at + 2;
    return NULL;
}

static char *expand_once(const struct placeholders *values, const char *at)
{
    char *result = NULL;
    size_t size;
    FILE *out = open_memstream(&result, &size);
    if (!out)
        return NULL;
    while (*at) {
        const char *rest;
        if ((rest = expand_variable(out, values, at)) || (rest = expand_key(out, values, at)) ||
            (rest = expand_letter(out, values, at)))
            at = rest;
        else
            fputc(*at++, out);
    }
    fclose(out);
    return result;
}

char *placeholders_expand(const struct placeholders *values, const char *text)
{
    char *result = expand_once(values, text);
    for (int round = 1; result && round < ROUNDS_MAX; round++) {
        char *next = expand_once(values, result);
        bool settled = next && !strcmp(next, result);
        free(result);
        result = next;
        if (settled)
            break;
    }
    return result;
}

// Whether a path's component, of that length, may differ between the ranks of a job.
static bool differs_by_rank(const char *component, size_t length)
{
    static const char *const marks[] = {"rank", "nid",   "pid",      "pgid",
                                        "psid", "psize", "hostname", "launch_time"};
    static const char *const forms[] = {"%r", "%p", "%h", "%q{", "env{", "ENV{"};
    for (size_t i = 0; i < COUNT_OF(forms); i++)
        if (memmem(component, length, forms[i], strlen(forms[i])))
            return true;
    bool has_key = memchr(component, '%', length) || memchr(component, '{', length);
    for (size_t i = 0; has_key && i < COUNT_OF(marks); i++)
        if (memmem(component, length, marks[i], strlen(marks[i])))
            return true;
    return false;
}

// The length of the directories, at the start of a path, that all the ranks of a job share.
static size_t shared_length(const char *path)
{
    size_t shared = strspn(path, "/");
    while (path[shared]) {
        size_t length = strcspn(path + shared, "/");
        if (differs_by_rank(path + shared, length))
            break;
        shared += length + strspn(path + shared + length, "/");
    }
    return shared;
}

static char *journal_root_of(const struct placeholders *values, bool is_rank)
{
    const char *output = process_variable(values->process, OUTPUT_PATH_VARIABLE);
    const char *name = process_variable(values->process, OUTPUT_NAME_VARIABLE);
    if (!output || setting_names_stream(output))
        output = "";
    const char *root =
        first_set(values->process, (const char *const[]){TMPDIR_VARIABLE, NULL}, output);
    size_t length = strlen(root);
    if (!length && name && *name == '/') {
        // The working directory has no part in this run, and may be read-only.
        root = name;
        length = strrchr(name, '/') - name + 1;
    }
    if (is_rank && shared_length(root) < length)
        length = shared_length(root);
    while (length > 1 && root[length - 1] == '/')
        length--;
    char *text = strndup(root, length), *path = text ? placeholders_expand(values, text) : NULL;
    free(text);
    return path;
}

// In a shared directory the usual name may be another user's, or a link.
static char *journal_parent_in(const char *cwd, const char *root)
{
    char *usual, *own;
    if (asprintf(&usual, "%s%s%s/" JOURNAL_PARENT_DIRECTORY, *root == '/' ? "" : cwd,
                 *root == '/' || !*root ? "" : "/", root) < 0)
        return NULL;
    struct stat status;
    if (lstat(usual, &status) ||
        (S_ISDIR(status.st_mode) && (!access(usual, W_OK | X_OK) || errno != EACCES)))
        return usual;
    if (asprintf(&own, "%s.%u", usual, geteuid()) < 0)
        own = NULL;
    free(usual);
    return own;
}

bool is_journal_parent(const char *name)
{
    size_t length = strlen(JOURNAL_PARENT_DIRECTORY);
    return !strncmp(name, JOURNAL_PARENT_DIRECTORY, length) &&
           (!name[length] || name[length] == '.');
}

static char *directory_in(const struct placeholders *values, char *root, const char *folder)
{
    const struct note *process = values->process;
    char *path = NULL, *parent = root ? journal_parent_in(note_text(process, "cwd"), root) : NULL;
    if (parent && asprintf(&path, "%s/%s%s%s-%d-%s", parent, folder, *folder ? "/" : "",
                           note_text(process, "hostname"), values->pid,
                           note_text(process, "start_ticks")) < 0)
        path = NULL;
    free(parent);
    free(root);
    return path;
}

char *journal_directory_of(const struct placeholders *values)
{
    return directory_in(values, journal_root_of(values, false), "");
}

char *journal_directory_of_rank(const struct placeholders *values, const char *job)
{
    return directory_in(values, journal_root_of(values, true), job);
}
