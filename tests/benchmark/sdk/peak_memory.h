// The most memory that this program has had. What a parent learns includes its own, before the
// exec.
#pragma once

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static inline void print_peak_memory(void)
{
    static const char key[] = "VmHWM:";
    FILE *status = fopen("/proc/self/status", "r");
    for (char line[BUFSIZ]; status && fgets(line, sizeof line, status);)
        if (!strncmp(line, key, strlen(key)))
            printf("peak_kib %ld\n", strtol(line + strlen(key), NULL, 10));
    if (status)
        fclose(status);
}
