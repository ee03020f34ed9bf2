/** @file
 * The function table of rocDecode.
 */
#pragma once

typedef enum rocprofiler_rocdecode_table_id_t {
    ROCPROFILER_ROCDECODE_TABLE_ID_NONE = -1,
    ROCPROFILER_ROCDECODE_TABLE_ID_CORE,
    ROCPROFILER_ROCDECODE_TABLE_ID_LAST,
} rocprofiler_rocdecode_table_id_t;
