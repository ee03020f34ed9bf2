// Finds the installation around this executable, and fills in the program's environment.
#include "cli/environment.h"

#include "journal/placeholders.h"
#include "journal/process.h"
#include "journal/settings.h"

#include <unistd.h>

#define SDK_NAME "librocprofiler-sdk.so"
#define TOOL_LIBRARY "lib/rocprofiler-sdk/librocprofiler-sdk-tool.so"

static char *joined(const char *first, const char *separator, const char *second)
{
    char *text;
    if (asprintf(&text, "%s%s%s", first, separator, second) < 0)
        fatal_error("out of memory");
    return text;
}

char *join_words(const char *const *words, size_t count, const char *heading, const char *separator)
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

void set_variable(const char *name, const char *value)
{
    if (setenv(name, value, true))
        fatal_error("cannot set %s: %m", name);
}

static void append_to_variable(const char *name, const char *item)
{
    const char *old = setting_text(name);
    char *value = joined(old ? old : "", old ? ":" : "", item);
    set_variable(name, value);
    free(value);
}

static char *find_root(void)
{
    char *root = realpath("/proc/self/exe", NULL);
    if (!root)
        fatal_error("cannot find this executable through /proc/self/exe: %m");
    for (int level = 0; level < 2 && strrchr(root, '/'); level++)
        *strrchr(root, '/') = '\0';
    if (strchr(root, ':'))
        fatal_error("libraries cannot be preloaded from %s, since its name has a colon; move it",
                    root);
    return root;
}

static char *installed(const char *root, const char *file)
{
    char *path = joined(root, "/", file);
    if (access(path, R_OK))
        fatal_error("the installation is incomplete: %s: %m", path);
    return path;
}

// LD_PRELOAD is split at spaces too, so a library with one in its path is found by name instead.
static void preload(const char *root, const char *file)
{
    char *path = installed(root, file);
    if (strchr(path, ' ')) {
        char *slash = strrchr(path, '/');
        *slash = '\0';
        append_to_variable("LD_LIBRARY_PATH", path);
        append_to_variable("LD_PRELOAD", slash + 1);
    } else {
        append_to_variable("LD_PRELOAD", path);
    }
    free(path);
}

// The SDK that is loaded first serves the process, so no other may be preloaded before ours.
static void drop_preloaded_sdks(void)
{
    const char *old = setting_text("LD_PRELOAD");
    if (!old || !strstr(old, SDK_NAME))
        return;
    char *items = joined(old, "", "");
    unsetenv("LD_PRELOAD");
    for (char *rest = items, *item; (item = strsep(&rest, ": "));)
        if (*item && strncmp(basename(item), SDK_NAME, strlen(SDK_NAME)) != 0)
            append_to_variable("LD_PRELOAD", item);
    free(items);
}

static void load_sdk(const char *root, bool with_markers)
{
    char *libraries = installed(root, "lib");
    append_to_variable("LD_LIBRARY_PATH", libraries);
    free(libraries);
    drop_preloaded_sdks();
    preload(root, "lib/" SDK_NAME ".1");
    preload(root, "lib/librocprofiler-sdk-hip-shim.so");
    if (with_markers)
        preload(root, "lib/librocprofiler-sdk-roctx.so.1");
    preload(root, "lib/rocprofiler-sdk/librocprofiler-sdk-redirect.so");
}

static void load_recorder(const char *root, const struct plan *plan)
{
    char *tool = installed(root, TOOL_LIBRARY);
    append_to_variable("ROCP_TOOL_LIBRARIES", tool);
    free(tool);
    preload(root, TOOL_LIBRARY);
    load_sdk(root, plan->is_on[OPTION_MARKER_TRACE]);
}

static char **prefixed(char *const *prefix, size_t prefix_count, char **command)
{
    size_t count = 0;
    while (command[count])
        count++;
    char **words = calloc(prefix_count + count + 1, sizeof *words);
    if (!words)
        fatal_error("out of memory");
    memcpy(words, prefix, prefix_count * sizeof *words);
    memcpy(words + prefix_count, command, count * sizeof *words);
    return words;
}

static char **on_software_gpu(const char *root, char **command)
{
    char *prefix[] = {installed(root, "bin/softgpu-run"), "--"};
    return prefixed(prefix, COUNT_OF(prefix), command);
}

char **environment_avail_command(bool on_softgpu, char **arguments)
{
    char *root = find_root(), *avail = installed(root, "bin/rocprofv3-avail");
    char **command = prefixed(&avail, 1, arguments);
    if (on_softgpu) {
        char **plain = command;
        command = on_software_gpu(root, plain);
        free(plain);
    }
    free(root);
    return command;
}

void environment_prepare(struct environment *environment, const struct plan *plan, char **command)
{
    // Every trace variable is set, so that the recorder does not fall back on its own defaults.
    for (int id = 0; id < OPTION_COUNT; id++) {
        const struct option_row *option = &option_table[id];
        if (option->form == FORM_BOOL && option->variable &&
            (plan->is_on[id] || option->section == SECTION_TRACE))
            set_variable(option->variable, plan->is_on[id] ? "1" : "0");
    }
    set_variable(OUTPUT_PATH_VARIABLE, plan->export.directory);
    set_variable(OUTPUT_NAME_VARIABLE, plan->export.name);

    char *root = find_root();
    load_recorder(root, plan);
    *environment = (struct environment){
        .command = plan->is_on[OPTION_SOFTGPU] ? on_software_gpu(root, command) : command};
    free(root);
    if (!process_describe(&environment->launcher, command))
        fatal_error("out of memory");
}

char **environment_prepare_exec(bool on_softgpu, char **command)
{
    char *root = find_root();
    load_sdk(root, true);
    if (on_softgpu)
        command = on_software_gpu(root, command);
    free(root);
    return command;
}

const char *environment_journal_directory(struct environment *environment, pid_t program)
{
    if (environment->journal_directory)
        return environment->journal_directory;
    struct placeholders values = placeholders_of((const struct note *)environment->launcher.items);
    values.pid = program;
    require_memory((environment->journal_directory = journal_directory_of(&values)));
    return environment->journal_directory;
}
