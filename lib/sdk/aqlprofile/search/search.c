// The loader searches first; then come LD_LIBRARY_PATH, the HSA runtime's folder, and ROCm's.
#include "sdk/aqlprofile/search/search.h"

#include "base/array.h"
#include "base/library.h"

#include <dlfcn.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define LIBRARY_NAME "libhsa-amd-aqlprofile64.so"

struct search {
    void *library;
    char *failure;
    bool was_any_present;
};

// A file that is there and is of no use says more than one that is absent.
static void note_failure(struct search *search, const char *cause, bool is_present)
{
    if (!search->was_any_present && (is_present || !*search->failure))
        snprintf(search->failure, AQLPROFILE_FAILURE_MAX, "%s", cause);
    search->was_any_present |= is_present;
}

// Before its second interface, the library had the same name.
static bool accept_library(struct search *search, void *library)
{
    static const char *const needed[] = {
        "aqlprofile_register_agent",      "aqlprofile_get_pmc_info",
        "aqlprofile_iterate_event_coord", "aqlprofile_pmc_create_packets",
        "aqlprofile_pmc_delete_packets",  "aqlprofile_pmc_iterate_data",
    };
    for (size_t i = 0; i < COUNT_OF(needed); i++) {
        if (library_symbol(library, needed[i]))
            continue;
        struct link_map *object;
        char cause[AQLPROFILE_FAILURE_MAX];
        snprintf(cause, sizeof cause, "%s lacks %s",
                 dlinfo(library, RTLD_DI_LINKMAP, &object) ? LIBRARY_NAME : object->l_name,
                 needed[i]);
        note_failure(search, cause, true);
        return false;
    }
    search->library = library;
    return true;
}

// `folder` need not end after its `length` characters. With none, the loader searches. One that is
// relative to the working directory is passed over.
static bool load_from(struct search *search, const char *folder, size_t length)
{
    static const char *const names[] = {LIBRARY_NAME, LIBRARY_NAME ".1"};
    if (length && *folder != '/')
        return false;
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        char path[PATH_MAX];
        if (snprintf(path, sizeof path, "%.*s%s%s", (int)length, folder, length ? "/" : "",
                     names[i]) >= (int)sizeof path)
            continue;
        void *library = dlopen(path, RTLD_LAZY | RTLD_LOCAL | RTLD_NODELETE);
        if (library && accept_library(search, library))
            return true;
        const char *error = library ? NULL : dlerror();
        if (error)
            note_failure(search, error,
                         length ? access(path, F_OK) == 0 : !strstr(error, LIBRARY_NAME));
    }
    return false;
}

// The loader stops at the first file, and thereafter answers to its soname with it. Only a whole
// path gets past one that is too old.
static bool load_from_library_path(struct search *search)
{
    const char *rest = secure_getenv("LD_LIBRARY_PATH");
    while (rest && *rest) {
        size_t length = strcspn(rest, ":;");
        if (length && load_from(search, rest, length))
            return true;
        rest += length + (rest[length] != '\0');
    }
    return false;
}

static bool load_beside_the_runtime(struct search *search)
{
    void *runtime = library_find("libhsa-runtime64.so");
    if (!runtime)
        return false;
    char path[PATH_MAX];
    bool is_loaded = library_path(library_symbol(runtime, "hsa_init"), path) &&
                     load_from(search, path, strrchr(path, '/') - path);
    dlclose(runtime);
    return is_loaded;
}

static bool load_from_rocm(struct search *search)
{
    const char *rocm = secure_getenv("ROCM_PATH");
    char folder[PATH_MAX];
    snprintf(folder, sizeof folder, "%s/lib", rocm && *rocm == '/' ? rocm : "/opt/rocm");
    return load_from(search, folder, strlen(folder));
}

void *aqlprofile_search(char failure[AQLPROFILE_FAILURE_MAX])
{
    struct search search = {.failure = failure};
    bool is_found = load_from(&search, "", 0) || load_from_library_path(&search) ||
                    load_beside_the_runtime(&search) || load_from_rocm(&search);
    return is_found ? search.library : NULL;
}
