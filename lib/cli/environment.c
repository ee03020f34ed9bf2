// Finds the installation around this executable, and fills in the program's environment.
#include "cli/environment.h"

#include "cli/variables.h"
#include "journal/placeholders.h"
#include "journal/process.h"
#include "journal/settings.h"

#include <errno.h>
#include <stdio.h>
#include <unistd.h>

#define SDK_NAME "librocprofiler-sdk.so"
#define PRIVATE_LIBRARIES "lib/rocprofiler-sdk/"
#define TOOL_NAME "librocprofiler-sdk-tool.so"
#define KOKKOS_NAME "librocprofiler-sdk-tool-kokkosp.so"
#define SHIM_NAME "librocprofiler-sdk-hip-shim.so"
#define REDIRECT_NAME "librocprofiler-sdk-redirect.so"
#define MARKERS_NAME "librocprofiler-sdk-roctx.so"
#define KOKKOS_VARIABLE "KOKKOS_TOOLS_LIBS"

static char *joined(const char *first, const char *separator, const char *second)
{
    char *text;
    if (asprintf(&text, "%s%s%s", first, separator, second) < 0)
        fatal_error("out of memory");
    return text;
}

static void append_to_variable(const char *name, const char *item)
{
    const char *old = setting_text(name);
    char *value = joined(old ? old : "", old ? ":" : "", item);
    set_variable(name, value);
    free(value);
}

static bool has_file(const char *root, const char *file)
{
    char *path = joined(root, "/", file);
    bool exists = !access(path, F_OK);
    free(path);
    return exists;
}

static char *own_root(void)
{
    char *root = realpath("/proc/self/exe", NULL);
    if (!root)
        fatal_error("cannot find this executable through /proc/self/exe: %m");
    for (int level = 0; level < 2 && strrchr(root, '/'); level++)
        *strrchr(root, '/') = '\0';
    return root;
}

// The loader would split such a name, and seek its second half in the working directory.
static void require_whole_in_lists(const char *root)
{
    if (strpbrk(root, ":;"))
        fatal_error("libraries cannot be preloaded from %s, since its name has a colon or a "
                    "semicolon; move it",
                    root);
}

char *environment_root(const char *wanted)
{
    char *root = wanted ? realpath(wanted, NULL) : own_root();
    if (wanted && !root)
        fatal_error("--rocm-root: %s: %m", wanted);
    if (wanted && !has_file(root, PRIVATE_LIBRARIES REDIRECT_NAME)) {
        if (!has_file(root, PRIVATE_LIBRARIES TOOL_NAME))
            fatal_error("--rocm-root: %s has no " PRIVATE_LIBRARIES TOOL_NAME, wanted);
        warning("--rocm-root: %s has AMD's rocprofv3, whose records this one cannot read, so this "
                "one's libraries are used",
                wanted);
        require_whole_in_lists(root);
        char *libraries = joined(root, "/", "lib");
        append_to_variable("LD_LIBRARY_PATH", libraries);
        free(libraries);
        free(root);
        root = own_root();
    }
    require_whole_in_lists(root);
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

// Takes out of a list of libraries those whose base name begins with `name`.
static void drop_library(const char *variable, const char *separators, const char *name)
{
    const char *old = setting_text(variable);
    if (!old || !strstr(old, name))
        return;
    char *items = joined(old, "", "");
    unsetenv(variable);
    for (char *rest = items, *item; (item = strsep(&rest, separators));)
        if (*item && strncmp(basename(item), name, strlen(name)) != 0)
            append_to_variable(variable, item);
    free(items);
}

// The copy that is loaded first serves the process, so no other may be preloaded before ours.
static void preload_alone(const char *root, const char *file, const char *name)
{
    drop_library("LD_PRELOAD", ": ", name);
    preload(root, file);
}

static void load_sdk(const char *root, bool with_markers)
{
    char *libraries = installed(root, "lib");
    append_to_variable("LD_LIBRARY_PATH", libraries);
    free(libraries);
    char *modules = joined(root, "/", "lib/python3/site-packages"); // roctx
    if (!access(modules, F_OK))
        append_to_variable("PYTHONPATH", modules);
    free(modules);
    preload_alone(root, "lib/" SDK_NAME ".1", SDK_NAME);
    preload_alone(root, "lib/" SHIM_NAME, SHIM_NAME);
    if (with_markers)
        preload_alone(root, "lib/" MARKERS_NAME ".1", MARKERS_NAME);
    preload_alone(root, PRIVATE_LIBRARIES REDIRECT_NAME, REDIRECT_NAME);
}

static void load_recorder(const struct plan *plan)
{
    char *tool = installed(plan->root, PRIVATE_LIBRARIES TOOL_NAME);
    drop_library("ROCP_TOOL_LIBRARIES", ":", TOOL_NAME);
    append_to_variable("ROCP_TOOL_LIBRARIES", tool);
    free(tool);
    preload_alone(plan->root, PRIVATE_LIBRARIES TOOL_NAME, TOOL_NAME);
    const bool *is_on = plan->is_on;
    bool needs_markers =
        is_on[OPTION_MARKER_TRACE] || is_on[OPTION_SELECTED_REGIONS] || is_on[OPTION_KERNEL_RENAME];
    load_sdk(plan->root, needs_markers && !is_on[OPTION_SUPPRESS_MARKER_PRELOAD]);
}

static void prepend_to_variable(const char *name, const char *item, const char *separator)
{
    const char *old = setting_text(name);
    char *value = joined(item, old ? separator : "", old ? old : "");
    set_variable(name, value);
    free(value);
}

// Kokkos loads only the first library of its list.
static void load_kokkos_tool(const char *root)
{
    const char *old = setting_text(KOKKOS_VARIABLE);
    if (old && !strstr(old, KOKKOS_NAME))
        warning("Kokkos loads one tool, so --kokkos-trace displaces " KOKKOS_VARIABLE "'s %s", old);
    char *library = installed(root, PRIVATE_LIBRARIES KOKKOS_NAME);
    prepend_to_variable(KOKKOS_VARIABLE, library, ";");
    free(library);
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

char **environment_avail_command(const char *root, bool on_softgpu, char **arguments)
{
    char *avail = installed(root, "bin/rocprofv3-avail");
    char **command = prefixed(&avail, 1, arguments);
    if (on_softgpu) {
        char **plain = command;
        command = on_software_gpu(root, plain);
        free(plain);
    }
    return command;
}

// Every process of the run would take a relative path from its own working directory. One that the
// loader's list could not carry once it is absolute is left as it is.
static void anchor_libraries(const char *variable, const char *separators)
{
    const char *old = setting_text(variable);
    char *cwd = old ? getcwd(NULL, 0) : NULL;
    if (cwd && !strpbrk(cwd, separators)) {
        char *items = joined(old, "", "");
        unsetenv(variable);
        for (char *rest = items, *item; (item = strsep(&rest, separators));) {
            bool is_relative = strchr(item, '/') && *item != '/' && *item != '$'; // as in $ORIGIN
            char *path = joined(is_relative ? cwd : "", is_relative ? "/" : "", item);
            if (*path)
                append_to_variable(variable, path);
            free(path);
        }
        free(items);
    }
    free(cwd);
}

static char *journal_directory_for(const struct environment *environment, pid_t program)
{
    struct placeholders values = placeholders_of((const struct note *)environment->launcher.items);
    values.pid = program;
    const struct rank *rank = &environment->plan->rank;
    char *directory = rank->variable ? journal_directory_of_rank(&values, rank->job)
                                     : journal_directory_of(&values);
    require_memory(directory);
    return directory;
}

// The program has no pid yet, but no directory that is named after it exists either.
static size_t measure_existing(const struct environment *environment)
{
    char *path = journal_directory_for(environment, 0);
    for (char *slash; access(path, F_OK) && (slash = strrchr(path, '/'));)
        *slash = '\0';
    size_t length = strlen(path);
    free(path);
    return length;
}

void environment_remove_empty_directories(const struct environment *environment)
{
    char *path = strdup(environment->journal_directory);
    require_memory(path);
    for (char *slash; strlen(path) > environment->existing_length &&
                      (!rmdir(path) || errno == ENOENT) && (slash = strrchr(path, '/'));)
        *slash = '\0';
    free(path);
}

void environment_prepare(struct environment *environment, const struct plan *plan, char **command)
{
    anchor_libraries(option_table[OPTION_PRELOAD].variable, ": ");
    const char *first = setting_text(option_table[OPTION_PRELOAD].variable);
    if (first)
        prepend_to_variable("LD_PRELOAD", first, ":");
    if (!plan->rank.is_left_out)
        load_recorder(plan);
    if (!plan->rank.is_left_out && plan->is_on[OPTION_KOKKOS_TRACE])
        load_kokkos_tool(plan->root);
    *environment = (struct environment){.plan = plan,
                                        .program = command ? command[0] : NULL,
                                        .command = plan->is_on[OPTION_SOFTGPU] && command
                                                       ? on_software_gpu(plan->root, command)
                                                       : command};
    environment->owns_command = environment->command != command;
    require_memory(process_describe(&environment->launcher, command));
    environment->existing_length = measure_existing(environment);
}

void environment_free(struct environment *environment)
{
    if (environment->owns_command) {
        free(environment->command[0]);
        free(environment->command);
    }
    array_free(&environment->launcher);
    free(environment->journal_directory);
}

char **environment_prepare_exec(bool on_softgpu, char **command)
{
    char *root = environment_root(NULL);
    load_sdk(root, true);
    if (on_softgpu)
        command = on_software_gpu(root, command);
    free(root);
    return command;
}

const char *environment_journal_directory(struct environment *environment, pid_t program)
{
    if (!environment->journal_directory)
        environment->journal_directory = journal_directory_for(environment, program);
    return environment->journal_directory;
}
