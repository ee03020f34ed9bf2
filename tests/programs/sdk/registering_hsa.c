// Does for the HSA runtime what rocprofiler-register does in AMD's builds: it loads the SDK and
// hands it the table, and nobody tells the SDK of the shutdown. It is named in HSA_TOOLS_LIB.
#include <stdbool.h>
#include <stdint.h>
#include <unistd.h>

int rocprofiler_set_api_table(const char *name, uint64_t version, uint64_t instance, void **tables,
                              uint64_t count);

__attribute__((visibility("default"))) bool OnLoad(void *table)
{
    usleep(50000); // lets a second thread into the same hsa_init
    return !rocprofiler_set_api_table("hsa", 0, 0, &table, 1);
}
