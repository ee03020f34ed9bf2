// The rules are those of the ISA manual's "Data Dependency Resolution".
#include "export/thread_trace/waits.h"

static void issue(struct outstanding *accesses, uint32_t line)
{
    accesses->lines[accesses->issued++ % OUTSTANDING_MAX] = line;
    if (accesses->issued - accesses->completed > OUTSTANDING_MAX)
        accesses->completed++;
}

static uint64_t count_of(const struct outstanding *accesses)
{
    return accesses->issued - accesses->completed;
}

static void complete_all_but(struct outstanding *accesses, unsigned left, struct list *awaited)
{
    while (count_of(accesses) > left)
        LIST_ADD_ROW(awaited, accesses->lines[accesses->completed++ % OUTSTANDING_MAX], 0);
}

static void wait_for(struct waits *waits, struct outstanding *counter, bool *is_unordered,
                     unsigned left, uint32_t line, struct list *rows)
{
    if (*is_unordered && left)
        return;
    *is_unordered = false;
    if (count_of(counter) <= left && !count_of(&waits->flat))
        return;
    list_next(rows);
    put_raw(rows->file, "[");
    put_integer(rows->file, line);
    put_raw(rows->file, ",");
    struct list awaited = {.file = rows->file};
    complete_all_but(&waits->flat, 0, &awaited);
    complete_all_but(counter, left, &awaited);
    list_end(&awaited);
    put_raw(rows->file, "]");
}

void waits_follow(struct waits *waits, struct encoding encoding, uint32_t line, struct list *rows)
{
    switch (encoding.class) {
    case CLASS_SCALAR_MEMORY:
        waits->lgkm_is_unordered = true;
        issue(&waits->lgkm, line);
        break;
    case CLASS_DATA_SHARE:
    case CLASS_MESSAGE:
        issue(&waits->lgkm, line);
        break;
    case CLASS_BUFFER:
    case CLASS_GLOBAL:
        issue(&waits->vm, line);
        break;
    case CLASS_FLAT:
        waits->vm_is_unordered = waits->lgkm_is_unordered = true;
        issue(&waits->flat, line);
        break;
    case CLASS_WAITCNT: {
        struct wait_counts left = encoding_wait_counts(encoding);
        if (left.lgkm < WAIT_LGKM_MAX)
            wait_for(waits, &waits->lgkm, &waits->lgkm_is_unordered, left.lgkm, line, rows);
        if (left.vm < WAIT_VM_MAX)
            wait_for(waits, &waits->vm, &waits->vm_is_unordered, left.vm, line, rows);
        break;
    }
    default:
        break;
    }
}
