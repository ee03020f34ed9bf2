// Finds the code object library in this executable's installation.
#include "export/decoder.h"

#include <dlfcn.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define LIBRARY_NAME "librocprofiler-sdk-codeobj.so.1"

static void *open_library(void)
{
    char executable[PATH_MAX], path[PATH_MAX + sizeof "../lib/" LIBRARY_NAME];
    if (!realpath("/proc/self/exe", executable))
        return dlopen(LIBRARY_NAME, RTLD_NOW);
    snprintf(path, sizeof path, "%.*s../lib/" LIBRARY_NAME,
             (int)(basename(executable) - executable), executable);
    return dlopen(path, RTLD_NOW);
}

#define FIND(name) (decoder->name = dlsym(library, "rocprofiler_ext_codeobj_" #name))

static bool load(struct decoder *decoder)
{
    void *library = open_library();
    return library && FIND(last_error) && FIND(open_memory) && FIND(release) &&
           FIND(find_function) && FIND(find_instruction) && FIND(find_source);
}

const struct decoder *decoder_get(const char **problem)
{
    static struct decoder decoder;
    static bool is_loaded;
    static char failure[PATH_MAX];
    if (!is_loaded && !failure[0] && !(is_loaded = load(&decoder)))
        snprintf(failure, sizeof failure,
                 "this rocprofv3 lacks the code object library, which needs libdw and libelf; "
                 "convert a kept journal with one that has it (%s)",
                 dlerror());
    *problem = failure;
    return is_loaded ? &decoder : NULL;
}
