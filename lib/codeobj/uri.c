// The loader's URIs, as LLVM's "User Guide for AMDGPU Backend" defines them:
//
//   file://PATH[RANGE]   memory://PID RANGE   where RANGE is (#|?)offset=NUMBER&size=NUMBER
#include "codeobj/uri.h"

#include "base/peek.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    // One read moves a little under 2 GiB at most.
    LARGEST_COPY = 1 << 30
};

struct range {
    uint64_t offset, size;
    bool has_size;
};

// Moves past `prefix`, if the text starts with it.
static bool take(const char **text, const char *prefix)
{
    if (strncasecmp(*text, prefix, strlen(prefix)) != 0)
        return false;
    *text += strlen(prefix);
    return true;
}

// Numbers are written as in C.
static bool take_number(const char **text, uint64_t *number)
{
    if (!isdigit((unsigned char)**text))
        return false;
    char *end;
    errno = 0;
    *number = strtoull(*text, &end, 0);
    *text = end;
    return !errno;
}

static codeobj_status parse_range(const char *text, struct range *range)
{
    bool is_valid = true;
    for (bool more = take(&text, "#") || take(&text, "?"); more && is_valid;
         more = take(&text, "&")) {
        if (take(&text, "size="))
            is_valid = range->has_size = take_number(&text, &range->size);
        else
            is_valid = take(&text, "offset=") && take_number(&text, &range->offset);
    }
    if (!is_valid || *text)
        return FAILURE(INVALID_ARGUMENT, "the range must be written #offset=NUMBER&size=NUMBER");
    return ROCPROFILER_EXT_CODEOBJ_SUCCESS;
}

// Returns false for an escape that is incomplete or stands for NUL.
static bool unescape(char *path)
{
    char *to = path;
    for (const char *from = path; *from; from++, to++) {
        *to = *from;
        if (*from != '%')
            continue;
        if (!isxdigit((unsigned char)from[1]) || !isxdigit((unsigned char)from[2]))
            return false;
        *to = (char)strtoul((char[]){from[1], from[2], 0}, NULL, 16);
        if (!*to)
            return false;
        from += 2;
    }
    *to = 0;
    return true;
}

static codeobj_status read_range(int file, struct range *range, void **bytes)
{
    struct stat about;
    if (fstat(file, &about))
        return FAILURE_WITH(UNREADABLE, "%m");
    if (!S_ISREG(about.st_mode))
        return FAILURE(UNREADABLE, "it is not a regular file");
    uint64_t length = about.st_size;
    if (range->offset > length || range->size > length - range->offset)
        return FAILURE_WITH(DAMAGED, "the file has only %" PRIu64 " bytes", length);
    if (!range->has_size)
        range->size = length - range->offset;

    char *copy = malloc(range->size ? range->size : 1);
    if (!copy)
        return out_of_memory();
    for (uint64_t done = 0; done < range->size;) {
        ssize_t count =
            TEMP_FAILURE_RETRY(pread(file, copy + done, range->size - done, range->offset + done));
        if (count <= 0) {
            codeobj_status status = count ? FAILURE_WITH(UNREADABLE, "%m")
                                          : FAILURE(DAMAGED, "the file shrank while it was read");
            free(copy);
            return status;
        }
        done += count;
    }
    *bytes = copy;
    return ROCPROFILER_EXT_CODEOBJ_SUCCESS;
}

static codeobj_status read_path(const char *path, struct range *range, void **bytes)
{
    int file = open(path, O_RDONLY | O_CLOEXEC | O_NOCTTY | O_NONBLOCK); // a FIFO would wait
    if (file < 0)
        return FAILURE_WITH(UNREADABLE, "%m");
    codeobj_status status = read_range(file, range, bytes);
    close(file);
    return status;
}

static codeobj_status read_file_uri(const char *text, struct range *range, void **bytes)
{
    size_t length = strcspn(text, "#?");
    codeobj_status status = parse_range(text + length, range);
    if (status)
        return status;
    char *path = strndup(text, length);
    if (!path)
        return out_of_memory();
    status = unescape(path)
                 ? read_path(path, range, bytes)
                 : FAILURE(INVALID_ARGUMENT, "a % must be followed by two hex digits, not 00");
    free(path);
    return status;
}

codeobj_status codeobj_copy_memory(const void *bytes, size_t size, void **copy)
{
    char *to = malloc(size ? size : 1);
    if (!to)
        return out_of_memory();
    for (size_t done = 0; done < size; done += LARGEST_COPY) {
        size_t part = size - done < LARGEST_COPY ? size - done : LARGEST_COPY;
        if (!peek(to + done, (const char *)bytes + done, part)) {
            free(to);
            return FAILURE_WITH(UNREADABLE, "the %zu bytes at %p are not all mapped", size, bytes);
        }
    }
    *copy = to;
    return ROCPROFILER_EXT_CODEOBJ_SUCCESS;
}

static codeobj_status read_memory_uri(const char *text, struct range *range, void **bytes)
{
    uint64_t process;
    if (!take_number(&text, &process) || parse_range(text, range) || !range->has_size)
        return FAILURE(INVALID_ARGUMENT, "it must be written memory://PID#offset=N&size=N");
    if (process != (uint64_t)getpid())
        return FAILURE(UNREADABLE, "that is another process's memory; open a copy of the bytes");
    return codeobj_copy_memory((const void *)range->offset, range->size, bytes);
}

codeobj_status rocprofiler_ext_codeobj_read_uri(const char *uri, void **bytes, size_t *size)
{
    if (!uri || !bytes || !size)
        return null_argument();
    struct range range = {0};
    const char *rest = uri;
    codeobj_status status;
    if (take(&rest, "file://"))
        status = read_file_uri(rest, &range, bytes);
    else if (take(&rest, "memory://"))
        status = read_memory_uri(rest, &range, bytes);
    else if (!strncmp(uri + strcspn(uri, ":/"), "://", strlen("://")))
        status = FAILURE(INVALID_ARGUMENT, "the scheme must be file or memory");
    else
        status = read_path(uri, &range, bytes);

    if (status)
        codeobj_name_in_error(uri);
    else
        *size = range.size;
    return status;
}
