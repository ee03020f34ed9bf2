// The file behind every descriptor that the driver hands out.
//
// It is one memfd for each process, so the runtimes can map, duplicate and close it. Each
// descriptor is a separate opening of it, and its file position, far beyond the end, says what it
// stands for. Any thread may call these. They return a negative errno on failure.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define DEVICE_FILE_NAME "softgpu"

enum node_kind {
    NODE_FOREIGN,   // not ours
    NODE_INHERITED, // the parent process's
    NODE_KFD,
    NODE_RENDER, // the number is the GPU
    NODE_DMABUF, // the number is the page that describes the shared memory
};

struct node {
    enum node_kind kind;
    uint64_t number;
};

// An offset at which the file has nothing: the host may map it, and faults if it touches it.
#define DEVICE_FILE_NOWHERE (UINT64_C(1) << 52)
// Added to an offset: the host may read and write these pages, whatever protection it asks for.
#define DEVICE_FILE_OPEN_TO_HOST (UINT64_C(1) << 53)
// With a buffer's handle times the page size: the memory is in another process's device file.
#define DEVICE_FILE_IMPORTED (UINT64_C(1) << 54)

// The driver's own opening, which must not be closed.
int device_file_descriptor(void);

int device_file_open(struct node node, bool close_on_exec);
struct node device_file_identify(int descriptor);

// What a descriptor's position says, whoever's device file it is.
void device_file_label(int descriptor, struct node node);
struct node device_file_read_label(int descriptor);

// Gives new zeroed pages of the file, and the device's own mapping of them.
int device_file_allocate(uint64_t size, uint64_t *offset, void **view);
void device_file_free(void *view, uint64_t size);

void device_file_reset_after_fork(void);
