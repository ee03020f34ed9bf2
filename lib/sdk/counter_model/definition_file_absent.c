// Takes the place of definition_file.c in a build without libyaml.
#include "sdk/counter_model/definition.h"

#include "sdk/counter_model/error.h"

rocprofiler_status_t definition_file_read(const char *yaml, size_t size,
                                          struct definition_file *file)
{
    (void)yaml, (void)size, (void)file;
    return counter_error(ROCPROFILER_STATUS_ERROR_NOT_AVAILABLE,
                         "counter definitions cannot be read: the SDK was built without libyaml");
}
