// A library for Kokkos's tool interface (KOKKOS_TOOLS_LIBS), which turns its events into ROCTx's.
// Kokkos finds these functions by name. They print nothing, so the program's output stays its own.
#include "base/map.h"
#include "journal/settings.h"

#include <rocprofiler/roctx/roctx.h>

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#define HOOK __attribute__((visibility("default"))) void

// The beginning of Kokkos_Tools_ToolSettings.
struct tool_settings {
    bool requires_global_fencing;
};

// Kernels are timed on the device, so the fences that Kokkos would put round each are not needed.
HOOK kokkosp_request_tool_settings(uint32_t setting_count, struct tool_settings *settings)
{
    if (setting_count)
        settings->requires_global_fencing = setting_is_true("KOKKOS_TOOLS_GLOBALFENCES");
}

HOOK kokkosp_init_library(int load_order, uint64_t interface_version, uint32_t device_count,
                          void *devices)
{
    (void)load_order, (void)interface_version, (void)device_count, (void)devices;
    roctxMarkA("Kokkos::Initialization Complete");
}

HOOK kokkosp_finalize_library(void)
{
    roctxMarkA("Kokkos::Finalization Complete");
}

HOOK kokkosp_profile_event(const char *name)
{
    roctxMarkA(name);
}

// Parallel patterns and regions nest, and name the kernels that are launched inside them.

HOOK kokkosp_begin_parallel_for(const char *name, uint32_t device, uint64_t *id)
{
    (void)device;
    *id = roctxRangePushA(name);
}

HOOK kokkosp_end_parallel_for(uint64_t id)
{
    (void)id;
    roctxRangePop();
}

HOOK kokkosp_begin_parallel_reduce(const char *name, uint32_t device, uint64_t *id)
    __attribute__((alias("kokkosp_begin_parallel_for")));
HOOK kokkosp_begin_parallel_scan(const char *name, uint32_t device, uint64_t *id)
    __attribute__((alias("kokkosp_begin_parallel_for")));
HOOK kokkosp_end_parallel_reduce(uint64_t id) __attribute__((alias("kokkosp_end_parallel_for")));
HOOK kokkosp_end_parallel_scan(uint64_t id) __attribute__((alias("kokkosp_end_parallel_for")));

HOOK kokkosp_push_profile_region(const char *name)
{
    roctxRangePushA(name);
}

HOOK kokkosp_pop_profile_region(void)
{
    roctxRangePop();
}

// Fences and sections may overlap anything, and name no kernel.

HOOK kokkosp_begin_fence(const char *name, uint32_t device, uint64_t *id)
{
    (void)device;
    *id = roctxRangeStartA(name);
}

HOOK kokkosp_end_fence(uint64_t id)
{
    roctxRangeStop(id);
}

struct section {
    roctx_range_id_t range; // 0 while it is stopped
    char name[];
};

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static struct map sections; // by id
static uint32_t last_section_id;

// If memory runs out, the id names no section, and so does nothing.
HOOK kokkosp_create_profile_section(const char *name, uint32_t *id)
{
    struct section *section = calloc(1, sizeof *section + strlen(name) + 1);
    if (section)
        memcpy(section->name, name, strlen(name) + 1);
    pthread_mutex_lock(&lock);
    *id = ++last_section_id;
    if (section && !map_put(&sections, *id, section))
        free(section);
    pthread_mutex_unlock(&lock);
}

static void set_running(uint32_t id, bool is_running)
{
    pthread_mutex_lock(&lock);
    struct section *section = map_get(&sections, id);
    if (section && is_running && !section->range) {
        section->range = roctxRangeStartA(section->name);
    } else if (section && !is_running && section->range) {
        roctxRangeStop(section->range);
        section->range = 0;
    }
    pthread_mutex_unlock(&lock);
}

HOOK kokkosp_start_profile_section(uint32_t id)
{
    set_running(id, true);
}

HOOK kokkosp_stop_profile_section(uint32_t id)
{
    set_running(id, false);
}

HOOK kokkosp_destroy_profile_section(uint32_t id)
{
    set_running(id, false);
    pthread_mutex_lock(&lock);
    free(map_remove(&sections, id));
    pthread_mutex_unlock(&lock);
}
