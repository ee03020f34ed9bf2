// The machine's ROCm, which is opened at run time so that its absence can be reported.
#pragma once

#include "base/array.h"

#include <hsa/hsa.h>
#include <hsa/hsa_ext_amd.h>

#define HSA_FUNCTIONS(X)                         \
    X(hsa_init)                                  \
    X(hsa_shut_down)                             \
    X(hsa_status_string)                         \
    X(hsa_iterate_agents)                        \
    X(hsa_agent_get_info)                        \
    X(hsa_queue_create)                          \
    X(hsa_queue_destroy)                         \
    X(hsa_queue_add_write_index_relaxed)         \
    X(hsa_signal_create)                         \
    X(hsa_signal_destroy)                        \
    X(hsa_signal_store_screlease)                \
    X(hsa_signal_wait_scacquire)                 \
    X(hsa_code_object_reader_create_from_memory) \
    X(hsa_code_object_reader_destroy)            \
    X(hsa_executable_create_alt)                 \
    X(hsa_executable_load_agent_code_object)     \
    X(hsa_executable_freeze)                     \
    X(hsa_executable_get_symbol_by_name)         \
    X(hsa_executable_symbol_get_info)            \
    X(hsa_executable_destroy)                    \
    X(hsa_amd_agent_iterate_memory_pools)        \
    X(hsa_amd_memory_pool_get_info)              \
    X(hsa_amd_memory_pool_allocate)              \
    X(hsa_amd_memory_pool_free)                  \
    X(hsa_amd_agents_allow_access)               \
    X(hsa_amd_memory_async_copy)

#define DECLARE_FUNCTION(name) __typeof__(name) *(name);
extern struct rocr {
    HSA_FUNCTIONS(DECLARE_FUNCTION)
} rocr;

// Calls one of those, and gives up if it fails.
#define HSA(name, ...) rocm_require(rocr.name(__VA_ARGS__), #name)
void rocm_require(hsa_status_t status, const char *function);
const char *rocm_status_text(hsa_status_t status);

// Each returns NULL if there is no library that loads, and rocm_problem then says why. HSA is
// sought in ROCM_PATH, by the loader, and in /opt/rocm. The others come after it, and from beside
// it first.
void *rocm_open_hsa(void);
void *rocm_open_hip(void);
void *rocm_open_comgr(void);
const char *rocm_problem(void);

// With its links resolved, for the caller to free.
char *rocm_library_path(void *library);

struct gpu {
    hsa_agent_t agent;
    char name[64], product_name[64];
    uint32_t compute_units;
    uint32_t domain, location; // on PCI; the bus, device and function are in 8, 5 and 3 bits
};

struct agents {
    hsa_agent_t host;
    ARRAY_OF(struct gpu) gpus;
};

// For a runtime that has started.
const struct agents *rocm_agents(void);

// Writes "0000:c1:00.0", and returns `text`.
enum {
    PCI_ADDRESS_MAX = 32
};
char *pci_address_text(char text[PCI_ADDRESS_MAX], uint32_t domain, uint32_t location);
