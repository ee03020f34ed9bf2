// A tool that forces itself from its constructor, after other threads have had time to call HSA.
#include <rocprofiler-sdk/rocprofiler.h>

#include <stdio.h>
#include <unistd.h>

static rocprofiler_tool_configure_result_t *configure(uint32_t version, const char *version_text,
                                                      uint32_t priority,
                                                      rocprofiler_client_id_t *client)
{
    (void)version, (void)version_text, (void)priority, (void)client;
    puts("configured");
    return NULL;
}

__attribute__((constructor)) static void force(void)
{
    usleep(50000);
    puts(rocprofiler_get_status_name(rocprofiler_force_configure(configure)));
}
