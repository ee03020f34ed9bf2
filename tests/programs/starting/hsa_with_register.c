// Named in HSA_TOOLS_LIB, this does what AMD's builds of the HSA runtime do in hsa_init: it gives
// the table to rocprofiler-register, and tells nobody of the shutdown.
#include "register.h"

#include <stdbool.h>
#include <unistd.h>

bool OnLoad(void *table)
{
    usleep(50000); // lets a second thread into the same hsa_init
    rocprofiler_register_library_api_table("hsa", NULL, 0, &table, 1, &(uint64_t){0});
    return true;
}
