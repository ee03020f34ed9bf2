// Builds the beginnings of result files' paths.
#include "export/prefixes.h"

#include "export/text.h"
#include "journal/placeholders.h"
#include "journal/process.h"

#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

#define NAME_OF_ALL "all" // for processes that have no name in common

int prefix_stream(const struct export_settings *settings)
{
    return !strcmp(settings->directory, "stdout")   ? STDOUT_FILENO
           : !strcmp(settings->directory, "stderr") ? STDERR_FILENO
                                                    : 0;
}

// Takes over `text`. Returns its first `length` bytes followed by the two others, or NULL.
static char *joined(char *text, size_t length, const char *second, const char *third)
{
    char *result = text && third ? malloc(length + strlen(second) + strlen(third) + 1) : NULL;
    if (result)
        stpcpy(stpcpy(mempcpy(result, text, length), second), third);
    free(text);
    return result;
}

static size_t directory_length(const char *path)
{
    const char *slash = path ? strrchr(path, '/') : NULL;
    return slash ? slash + 1 - path : 0;
}

static void expand(struct output_set *outputs, const struct placeholders *values, uint64_t pass,
                   const struct export_settings *settings)
{
    char own[TEXT_NUMBER_MAX] = "";
    if (pass)
        snprintf(own, sizeof own, "pass_%" PRIu64 "/", pass);
    outputs->stream = prefix_stream(settings);
    char *name = placeholders_expand(values, settings->name), *directory;
    const char *rest = name;
    // A name that begins with a slash only for want of a variable stays in the directory.
    if (name && (settings->name[0] == '/' ||
                 (name[0] == '/' && strstr(settings->name, "cwd") == settings->name + 1))) {
        directory = joined(strdup(name), directory_length(name), "", own);
        rest += directory_length(name);
    } else {
        directory = placeholders_expand(values, outputs->stream ? "" : settings->directory);
        size_t length = directory ? strlen(directory) : 0;
        directory =
            joined(directory, length, length == directory_length(directory) ? "" : "/", own);
        rest += name ? strspn(name, "/") : 0;
    }
    outputs->directory = directory;
    outputs->prefix = directory ? joined(strdup(directory), strlen(directory), "", rest) : NULL;
    free(name);
}

// As they would be with no launcher between the program and its parent.
static struct placeholders placeholders_of_program(const struct source *source, pid_t pid)
{
    return (struct placeholders){.process = source->process,
                                 .pid = pid,
                                 .ppid = getppid(),
                                 .psize = process_count_children(getppid())};
}

void prefix_for_process(struct output_set *outputs, const struct source *source, uint64_t pass,
                        const struct export_settings *settings)
{
    struct placeholders values = source->is_program ? placeholders_of_program(source, source->pid)
                                                    : placeholders_of(source->process);
    expand(outputs, &values, pass, settings);
}

static bool have_one_prefix(const char *prefix, const struct source *const *sources, size_t count,
                            uint64_t pass, const struct export_settings *settings)
{
    bool is_same = true;
    for (size_t i = 1; is_same && i < count; i++) {
        struct output_set other = {0};
        prefix_for_process(&other, sources[i], pass, settings);
        is_same = other.prefix && !strcmp(other.prefix, prefix);
        free(other.prefix);
        free(other.directory);
    }
    return is_same;
}

void prefix_for_merged(struct output_set *outputs, const struct source *const *sources,
                       size_t count, uint64_t pass, const struct export_settings *settings)
{
    if (settings->program_count) {
        // The program itself may be a script that recorded nothing.
        size_t run = pass && pass <= settings->program_count ? pass - 1 : 0;
        struct placeholders values = placeholders_of_program(sources[0], settings->programs[run]);
        expand(outputs, &values, pass, settings);
    } else {
        prefix_for_process(outputs, sources[0], pass, settings);
    }
    char *prefix = outputs->prefix;
    outputs->is_merged = true;
    if (prefix && !settings->program_count &&
        !have_one_prefix(prefix, sources, count, pass, settings))
        outputs->prefix = joined(prefix, directory_length(prefix), "", NAME_OF_ALL);
}
