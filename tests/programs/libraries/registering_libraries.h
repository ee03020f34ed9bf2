// Stands in for RCCL, rocDecode and rocJPEG, as far as their tables go.
#pragma once

#include <stdint.h>

enum {
    MOST_SLOTS = 64
};

struct library_table {
    uint64_t size;
    void *slots[MOST_SLOTS];
};

#ifdef __cplusplus
extern "C" {
#endif

// What every slot has unless it is given another function. It returns 0.
int count_call(void);
extern int calls_counted;

// Gives a table its size, fills its empty slots, and registers it as the library `name` would.
void register_table(const char *name, uint32_t version, struct library_table *table, int slots);

#ifdef __cplusplus
}
#endif
