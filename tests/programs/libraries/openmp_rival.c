// Another OpenMP tool, which says when it has the runtime.
#include <rocprofiler-sdk/ompt/omp-tools.h>

#include <stdio.h>

static int initialise(ompt_function_lookup_t lookup, int device, ompt_data_t *data)
{
    (void)lookup, (void)device, (void)data;
    puts("rival");
    return 1;
}

static void finalise(ompt_data_t *data)
{
    (void)data;
}

ompt_start_tool_result_t *ompt_start_tool(unsigned int version, const char *runtime)
{
    (void)version, (void)runtime;
    static ompt_start_tool_result_t result = {.initialize = initialise, .finalize = finalise};
    return &result;
}
