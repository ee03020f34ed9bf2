/** @file
 * The whole interface of the rocpd library, which holds the schema of profiles kept in SQL.
 *
 * Link `librocprofiler-sdk-rocpd`. Any thread may call any of its functions.
 */
#pragma once

#include "defines.h"
#include "sql.h"
#include "types.h"
#include "version.h"

ROCPD_EXTERN_C_INIT

/** Stores the library's version in those of `major`, `minor` and `patch` that are not null. */
ROCPD_API rocpd_status_t rocpd_get_version(uint32_t *major, uint32_t *minor, uint32_t *patch);

/** Stores the library's version in `info`.
 * @retval INVALID_ARGUMENT `info` is null */
ROCPD_API rocpd_status_t rocpd_get_version_triplet(rocpd_version_triplet_t *info) ROCPD_NONNULL(1);

/** @return the name of the enumerator `status`, or null if there is none. */
ROCPD_API const char *rocpd_get_status_name(rocpd_status_t status);

/** @return a sentence that explains `status`, or null if there is no such status. */
ROCPD_API const char *rocpd_get_status_string(rocpd_status_t status);

ROCPD_EXTERN_C_FINI
