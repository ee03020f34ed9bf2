// Memory that processes share, by descriptor (dma-buf) or by the driver's 128-bit handle.
//
// Shared memory is part of its first owner's device file, where a page of its own describes it.
// Each holder has a read lock on that page, which the kernel drops when the holder closes or dies.
// The holder that leaves last frees the pages; the file itself lasts while anyone has it open.
// Any thread may call these. They return a negative errno on failure.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    SHARE_HANDLE_WORDS = 4,
};

struct shared_memory {
    uint64_t offset, size; // in the device file
    uint64_t owners_handle;
    uint32_t gpu, flags;
    uint32_t runtime_flags; // what the exporter passed, for importers
    bool is_open_to_host;
};

// One hold on shared memory.
struct share {
    int descriptor; // the process's own device file, or else an opening for this hold alone
    bool is_import;
    uint64_t page;  // the offset of the description
    uint64_t token; // random, and never 0
    struct shared_memory memory;
};

int share_create(struct share *share, struct shared_memory memory);

// Changes what later importers are told.
int share_set_runtime_flags(struct share *share, uint32_t flags);

// The result is a descriptor, which holds the memory too.
int share_export_descriptor(const struct share *share, bool close_on_exec);
int share_import_descriptor(struct share *share, int descriptor);

// A handle works for as long as the hold that it was made from, in processes of the same user.
void share_export_handle(const struct share *share, uint32_t handle[SHARE_HANDLE_WORDS]);
int share_import_handle(struct share *share, const uint32_t handle[SHARE_HANDLE_WORDS]);

void share_release(const struct share *share);
