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

static void set_variable(const char *name, const char *value)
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

static char **on_software_gpu(const char *root, char **command)
{
    size_t count = 0;
    while (command[count])
        count++;
    char **words = calloc(count + 3, sizeof *words);
    if (!words)
        fatal_error("out of memory");
    words[0] = installed(root, "bin/softgpu-run");
    words[1] = "--";
    memcpy(words + 2, command, count * sizeof *words);
    return words;
}

void environment_prepare(struct environment *environment, const struct plan *plan, char **command)
{
    // Every trace variable is set, so that the recorder does not fall back on its own defaults.
    for (int id = 0; id < OPTION_COUNT; id++) {
        const struct option *option = &option_table[id];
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

char *environment_journal_directory(const struct environment *environment, pid_t program)
{
    struct placeholders values = placeholders_of((const struct note *)environment->launcher.items);
    values.pid = program;
    char *directory = journal_directory_of(&values);
    if (!directory)
        fatal_error("out of memory");
    return directory;
}
