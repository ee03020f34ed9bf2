// The kernel of protocol.h, for each family of GPUs. It is encoded here, since a compiler may be
// missing when the product is built or run, or be older than the GPU.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    KERNEL_WORDS = 128, // with the padding into which a GPU may fetch ahead
};

// As in LLVM's AMDGPU Backend User Guide.
struct kernel_descriptor {
    uint32_t group_segment_fixed_size, private_segment_fixed_size, kernarg_size, reserved0;
    int64_t kernel_code_entry_byte_offset;
    uint32_t reserved1[5];
    uint32_t compute_pgm_rsrc3, compute_pgm_rsrc1, compute_pgm_rsrc2;
    uint16_t kernel_code_properties, reserved2[3];
};

struct kernel {
    const char *gpu_name;
    uint32_t elf_flags;
    uint32_t wave_size;
    struct kernel_descriptor descriptor; // without the offset of the code
    uint32_t words[KERNEL_WORDS];
};

// `gpu_name` is as in "gfx90a". Returns false for one that is unknown.
bool kernel_encode(struct kernel *kernel, const char *gpu_name, uint32_t rounds);
