// Stands in for another maker's SDK. Like AMD's it has no OnLoad, knows of no other SDK, and does
// nothing until it is forced or given a table. It says what it is asked, and wraps one HSA
// function.
#include <rocprofiler-sdk/rocprofiler.h>

#include <stdio.h>
#include <string.h>

enum {
    VERSION_WORDS = 2 // before the first pointer of each HSA table
};

static int is_started;
static hsa_status_t (*next_shut_down)(void);

static hsa_status_t shut_down(void)
{
    return next_shut_down();
}

int rocprofiler_set_api_table(const char *name, uint64_t version, uint64_t instance, void **tables,
                              uint64_t count)
{
    (void)version, (void)instance, (void)count;
    printf("foreign: %s\n", name);
    is_started = 1;
    if (!strcmp(name, "hsa")) {
        void **core = ((void **)tables[0])[VERSION_WORDS];
        void **slot = &core[VERSION_WORDS + ROCPROFILER_HSA_CORE_API_ID_hsa_shut_down];
        next_shut_down = *slot;
        *slot = shut_down;
    }
    return 0;
}

rocprofiler_status_t rocprofiler_force_configure(rocprofiler_configure_func_t configure)
{
    (void)configure;
    puts("foreign: forced");
    is_started = 1;
    return ROCPROFILER_STATUS_SUCCESS;
}

rocprofiler_status_t rocprofiler_is_initialized(int *status)
{
    *status = is_started;
    return ROCPROFILER_STATUS_SUCCESS;
}
