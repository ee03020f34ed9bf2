// Libraries join the loader's list at its end, and the winner is never unloaded. So every copy
// finds the same winner, in whichever order their constructors run.
#include "sdk/copies/election.h"

#include "sdk/copies/forwarding.h"
#include "sdk/core/discovery.h"
#include "sdk/core/incidents.h"
#include "sdk/core/sources.h"

#include <dlfcn.h>

static struct incident second_sdk_started =
    INCIDENT(SECOND_SDK_STARTED, UNSUPPORTED, LOG_WARNING,
             "other ROCprofiler-SDKs were started through their own handles, and the tools that "
             "did so were not served: start the program with rocprofv3 exec");

// Also runs its constructor, if that is still due.
static void reopen(const struct dl_phdr_info *sdk, int flags)
{
    if (!dlopen(sdk->dlpi_name, RTLD_LAZY | RTLD_NOLOAD | flags))
        dlerror();
}

// Tools and rocprofiler-register then find this copy, whichever they were linked with.
static void join_global_scope(const struct dl_phdr_info *self)
{
    void *program = dlopen(NULL, RTLD_LAZY);
    if (program && !library_symbol(program, SIGN_OF_SDK))
        reopen(self, RTLD_GLOBAL);
}

static void look_for_started_sdk(struct tool *finishing)
{
    (void)finishing;
    struct dl_phdr_info other;
    if (second_sdk_started.count || !discover_foreign_sdk(&other))
        return;
    __typeof__(&rocprofiler_is_initialized) is_initialized =
        library_definition(&other, "rocprofiler_is_initialized");
    int progress = 0;
    if (is_initialized && !is_initialized(&progress) && progress)
        incident_count(&second_sdk_started, 1);
}

static bool find_self(struct dl_phdr_info *self)
{
    struct address_range code = library_segments(find_self, PF_X);
    for (size_t skip = 0; library_defining(SIGN_OF_SDK, skip, self); skip++)
        if (range_holds(code, (uintptr_t)library_definition(self, SIGN_OF_SDK)))
            return true;
    return false;
}

static bool stand_aside(const struct dl_phdr_info *self, const struct dl_phdr_info *first)
{
    reopen(first, RTLD_NODELETE);
    if (!forward_exports(self, first)) {
        log_error("%s cannot pass its calls to %s, which was loaded first (%m), so both run: start "
                  "the program with rocprofv3 exec",
                  self->dlpi_name, first->dlpi_name);
        return false;
    }
    if (discovery_is_our_make(first))
        log_info("%s passes its calls to %s", self->dlpi_name, first->dlpi_name);
    else
        log_warning("%s stands aside and passes its calls to %s, another ROCprofiler-SDK that was "
                    "loaded first; to use this one, start the program with rocprofv3 exec",
                    self->dlpi_name, first->dlpi_name);
    return true;
}

bool election_hold(void)
{
    struct dl_phdr_info self, first;
    if (!find_self(&self) || !library_defining(SIGN_OF_SDK, 0, &first))
        return true;
    if (first.dlpi_phdr != self.dlpi_phdr && stand_aside(&self, &first))
        return false;
    static const struct source source = {.tool_finishing = look_for_started_sdk};
    sources_add(&source);
    join_global_scope(&self);
    return true;
}
