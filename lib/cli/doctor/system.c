// The operating system, and the variables that change what a runtime or the SDK does.
#include "cli/doctor/system.h"

#include "base/array.h"
#include "cli/doctor/report.h"
#include "cli/errors.h"

#include <fnmatch.h>
#include <gnu/libc-version.h>
#include <stdio.h>
#include <string.h>
#include <sys/utsname.h>
#include <unistd.h>

#define OPTION_PREFIX "ROCPROF_"
#define ANY_OF(...) ((const char *const[]){__VA_ARGS__, NULL})

enum {
    NUMBERS_LENGTH_MAX = 24,
};

static const char *distribution(char *line, int size)
{
    static const char key[] = "PRETTY_NAME=";
    FILE *file = fopen("/etc/os-release", "re");
    bool is_found = false;
    while (file && !is_found && fgets(line, size, file))
        is_found = !strncmp(line, key, strlen(key));
    if (file)
        fclose(file);
    const char *name = is_found ? strtok(line + strlen(key), "\"\n") : NULL;
    return name ? name : "an unknown distribution";
}

static const char *surroundings(void)
{
    static const char *const signs[][2] = {
        {"/.singularity.d", ", in an Apptainer container"},
        {"/run/.containerenv", ", in a Podman container"},
        {"/.dockerenv", ", in a Docker container"},
        {"/dev/dxg", ", under WSL, which has no /dev/kfd"},
    };
    for (size_t i = 0; i < COUNT_OF(signs); i++)
        if (!access(signs[i][0], F_OK))
            return signs[i][1];
    return getenv("KUBERNETES_SERVICE_HOST") || getenv("container") ? ", in a container" : "";
}

void system_report(void)
{
    struct utsname system = {0};
    char line[256];
    uname(&system);
    report_row("System", "%s%s", distribution(line, sizeof line), surroundings());
    report_row("", "%s %s on %s, glibc %s", system.sysname, system.release, system.machine,
               gnu_get_libc_version());
}

static bool matches(const char *name, const char *const *patterns)
{
    while (*patterns && fnmatch(*patterns, name, 0) != 0)
        patterns++;
    return *patterns;
}

static void put_file_names(FILE *out, const char *list)
{
    char *copy = strdup(list);
    require_memory(copy);
    char separator = '=';
    for (char *rest = copy, *path; (path = strsep(&rest, ": "));)
        if (strstr(basename(path), ".so")) {
            fprintf(out, "%c%s", separator, basename(path));
            separator = ':';
        }
    free(copy);
}

// A value is shown only if it cannot be a secret or an address.
static void put_variable(FILE *out, const char *name, const char *value)
{
    bool is_numbers = strlen(value) <= NUMBERS_LENGTH_MAX && !value[strspn(value, "0123456789,-")];
    fprintf(out, " %s", name);
    if (matches(name, ANY_OF("LD_PRELOAD", "HSA_TOOLS_LIB", "ROCP_TOOL_LIBRARIES", "*_LIBRARY")))
        put_file_names(out, value);
    else if (matches(name, ANY_OF("ROCM_PATH", "HSA_OVERRIDE_GFX_VERSION")) ||
             (is_numbers &&
              !matches(name, ANY_OF("*TOKEN*", "*SECRET*", "*PASS*", "*KEY*", "*CRED*", "*AUTH*"))))
        fprintf(out, "=%s", value);
    else
        fputs("=...", out);
}

static char *name_of(const char *variable)
{
    char *name = strndup(variable, strcspn(variable, "="));
    require_memory(name);
    return name;
}

static void report_matching(const char *label, const char *const *patterns)
{
    char *list;
    size_t size;
    FILE *out = open_memstream(&list, &size);
    require_memory(out);
    for (char **variable = environ; *variable; variable++) {
        char *name = name_of(*variable);
        if (matches(name, patterns) && strchr(*variable, '='))
            put_variable(out, name, strchr(*variable, '=') + 1);
        free(name);
    }
    require_memory(!fclose(out));
    if (size)
        report_row(label, "%s", list);
    free(list);
}

void system_report_variables(void)
{
    report_matching("Variables", ANY_OF("ROCM_PATH", "HSA_*", "HIP_*", "ROCR_*", "ROCP_*",
                                        "ROCPROFILER_*", "GPU_*", "AMD_*", "CUDA_VISIBLE_DEVICES",
                                        "LD_PRELOAD", "LD_LIBRARY_PATH"));
    report_matching("Ignored", ANY_OF(OPTION_PREFIX "*"));
}

void system_forget_options(void)
{
    for (size_t i = 0; environ[i];) {
        char *name = name_of(environ[i]);
        if (matches(name, ANY_OF(OPTION_PREFIX "*")) && getenv(name))
            unsetenv(name); // the rest move down
        else
            i++;
        free(name);
    }
}
