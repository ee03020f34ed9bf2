// The call with which a runtime gives its tables to rocprofiler-register.
#pragma once

#include <stdint.h>

enum register_status {
    REGISTER_SUCCESS,
    REGISTER_NO_TOOLS,
    REGISTER_DEADLOCK,
    REGISTER_SDK_REFUSED = 6,
};

enum register_status rocprofiler_register_library_api_table(const char *name,
                                                            uint32_t (*import)(void),
                                                            uint32_t version, void **tables,
                                                            uint64_t count, uint64_t *id);
