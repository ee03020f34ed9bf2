// Each GPU's page table, and access to memory through it.
//
// The driver changes the tables. A device thread holds them, for a short time, around every access;
// a change waits for all holders, so once an unmap returns nothing touches that memory again.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct gpu_mapping {
    uint64_t base, size;
    uint8_t *host; // where the device's threads find it
    bool writable;
    const void *owner; // the buffer, or NULL for pages shared with the program at their own address
    bool is_cacheable; // coarse-grained, which the GPU keeps in its L2
};

enum memory_path {
    AROUND_L2,  // as SDMA goes
    THROUGH_L2, // as the packet processor goes: its writes bring a page in, and its reads do not
};

struct page_fault {
    uint64_t address;
    bool read_only; // else nothing is mapped there
};

// For the driver, which must not be holding the tables. A buffer's mapping replaces what was there;
// shared pages go only where no buffer is. Returns false when memory runs out.
bool gpu_memory_map(unsigned gpu, struct gpu_mapping mapping);

// Removes what one owner has mapped in a range.
void gpu_memory_unmap(unsigned gpu, uint64_t base, uint64_t size, const void *owner);

// With XNACK a GPU retries a fault until the driver has mapped the page, so it reaches all of the
// program's memory.
void gpu_memory_set_xnack(bool enabled);
bool gpu_memory_xnack(void);

struct address_range {
    uint64_t base, end;
};

// With XNACK the driver hears of accesses to the program's own pages, on a device thread that holds
// the tables. It returns the addresses around this one of which it need not hear for now.
typedef struct address_range retry_handler(unsigned gpu, uint64_t address, bool writing);
void gpu_memory_set_retry_handler(retry_handler *handler);

// Instruction caches are emptied by changing this count.
void gpu_memory_invalidate_code(void);
uint64_t gpu_memory_code_generation(void);

void gpu_memory_reset_after_fork(void);

// For the driver. Returns when every thread that holds the tables has released them once.
void gpu_memory_await_holders(void);

// For the driver. Calls a function while no device thread touches memory.
void gpu_memory_exclude_holders(void (*function)(void *), void *argument);

// For device threads. Everything below is called between these two.
void gpu_memory_hold(void);
void gpu_memory_release(void);

// The first only looks. The second is for an access, which the driver may hear of.
bool gpu_memory_translate(unsigned gpu, uint64_t address, struct gpu_mapping *mapping);
bool gpu_memory_touch(unsigned gpu, uint64_t address, bool writing, struct gpu_mapping *mapping);

// The fault that stands for a segmentation fault at a host address.
struct page_fault gpu_memory_fault_at(unsigned gpu, const void *host);

// These return false and fill in the fault when an address is bad. An aligned access of 2, 4 or 8
// bytes is atomic. Reads acquire and writes release.
bool gpu_memory_read(unsigned gpu, enum memory_path path, uint64_t address, void *data, size_t size,
                     struct page_fault *fault);
bool gpu_memory_write(unsigned gpu, enum memory_path path, uint64_t address, const void *data,
                      size_t size, struct page_fault *fault);
bool gpu_memory_copy(unsigned gpu, enum memory_path path, uint64_t to, uint64_t from, size_t size,
                     struct page_fault *fault);

enum gpu_atomic {
    GPU_ATOMIC_ADD,
    GPU_ATOMIC_OR,
    GPU_ATOMIC_SWAP,
};

// On the aligned 64-bit word that holds the address. `*value` is the operand, then the old value.
bool gpu_memory_atomic(unsigned gpu, enum memory_path path, uint64_t address,
                       enum gpu_atomic operation, uint64_t *value, struct page_fault *fault);
