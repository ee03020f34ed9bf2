// Reads a file or a pipe into memory.
#include "cli/reading.h"

#include "base/array.h"
#include "cli/errors.h"

#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

char *read_text(int fd, size_t limit, size_t *size)
{
    ARRAY_OF(char) text = {0};
    for (ssize_t got = 1; got && text.count < limit; text.count += got) {
        require_memory(array_reserve(&text, text.count + BUFSIZ + 1));
        if ((got = read(fd, text.items + text.count, BUFSIZ)) < 0) {
            array_free(&text);
            return NULL;
        }
        text.items[text.count + got] = '\0';
    }
    *size = text.count;
    return text.items;
}

char *read_file(const char *path, size_t limit, size_t *size)
{
    int fd = open(path, O_RDONLY | O_CLOEXEC);
    char *text = fd < 0 ? NULL : read_text(fd, limit, size);
    if (!text)
        fatal_error("cannot read %s: %m", path);
    close(fd);
    return text;
}
