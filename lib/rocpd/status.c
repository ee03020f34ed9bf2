// The library's version, and what its statuses are called.
#include <rocprofiler/rocpd/rocpd.h>

#include <stddef.h>

#define STATUS(name, sentence) [name] = {#name, sentence}

static const struct {
    const char *name, *sentence;
} statuses[ROCPD_STATUS_LAST] = {
    STATUS(ROCPD_STATUS_SUCCESS, "Success"),
    STATUS(ROCPD_STATUS_ERROR, "Memory ran out, or a file could not be read"),
    STATUS(ROCPD_STATUS_ERROR_INVALID_ARGUMENT, "An argument is not valid"),
    STATUS(ROCPD_STATUS_ERROR_SQL_ERROR, "An SQL statement failed"),
    STATUS(ROCPD_STATUS_ERROR_SQL_INVALID_ENGINE, "There is no such SQL engine"),
    STATUS(ROCPD_STATUS_ERROR_SQL_INVALID_SCHEMA_KIND, "The schema has no such part"),
    STATUS(ROCPD_STATUS_ERROR_SQL_SCHEMA_NOT_FOUND,
           "The schema's file is not in share/rocprofiler-sdk-rocpd, nor in ROCPD_SCHEMA_PATH"),
    STATUS(ROCPD_STATUS_ERROR_SQL_SCHEMA_PERMISSION_DENIED, "The schema's file may not be read"),
};

const char *rocpd_get_status_name(rocpd_status_t status)
{
    return (unsigned)status < ROCPD_STATUS_LAST ? statuses[status].name : NULL;
}

const char *rocpd_get_status_string(rocpd_status_t status)
{
    return (unsigned)status < ROCPD_STATUS_LAST ? statuses[status].sentence : NULL;
}

rocpd_status_t rocpd_get_version(uint32_t *major, uint32_t *minor, uint32_t *patch)
{
    if (major)
        *major = ROCPD_VERSION_MAJOR;
    if (minor)
        *minor = ROCPD_VERSION_MINOR;
    if (patch)
        *patch = ROCPD_VERSION_PATCH;
    return ROCPD_STATUS_SUCCESS;
}

rocpd_status_t rocpd_get_version_triplet(rocpd_version_triplet_t *info)
{
    return info ? rocpd_get_version(&info->major, &info->minor, &info->patch)
                : ROCPD_STATUS_ERROR_INVALID_ARGUMENT;
}
