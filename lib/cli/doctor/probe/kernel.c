// Encodes the kernel. A test compares the result with that of LLVM's assembler.
#include "kernel.h"

#include "../protocol.h"
#include "base/array.h"

#include <string.h>

// The first word of an instruction in each encoding, with no opcode and no operands.
#define SOP1 UINT32_C(0xbe800000)
#define SOP2 UINT32_C(0x80000000)
#define SOPC UINT32_C(0xbf000000)
#define SOPP UINT32_C(0xbf800000)
#define VOP1 UINT32_C(0x7e000000)

// Opcodes and operands that are the same in every family. s0 and v0 are 0.
enum {
    V_MOV_B32 = 1 << 9,
    S_SUB_U32 = 1 << 23,
    S_CMP_LG_U32 = 7 << 16,
    SOP1_OPCODE_SHIFT = 8,
    SOPP_OPCODE_SHIFT = 16,
    SSRC1_SHIFT = 8,
    CONSTANT_0 = 128,
    CONSTANT_1 = 129,
    LITERAL = 255,
};

// Of the descriptor. Zeroes ask for the fewest registers, which are enough.
enum {
    FLOAT_DENORM_MODE_16_64 = 3 << 18,
    ENABLE_DX10_CLAMP = 1 << 21,
    ENABLE_IEEE_MODE = 1 << 23,
    WGP_MODE = 1 << 29,
    MEM_ORDERED = 1 << 30,
    USER_SGPR_COUNT_SHIFT = 1,
    ENABLE_SGPR_WORKGROUP_ID_X = 1 << 7,
    ENABLE_WAVEFRONT_SIZE32 = 1 << 10,
};

struct family {
    uint32_t s_mov_b32, s_cbranch_scc1, s_endpgm;
    uint32_t padding; // s_nop or s_code_end
    uint32_t wave_size, modes;
    uint32_t user_sgprs; // some gfx11 need 16 SGPRs to be initialised in a wave of 32
};

#define OLD_FLOATS (ENABLE_DX10_CLAMP | ENABLE_IEEE_MODE)
static const struct family gfx9 = {0, 5, 1, 0, 64, OLD_FLOATS, 0};
static const struct family gfx10 = {3, 5, 1, 31, 32, OLD_FLOATS | WGP_MODE | MEM_ORDERED, 0};
static const struct family gfx11 = {0, 34, 48, 31, 32, OLD_FLOATS | WGP_MODE | MEM_ORDERED, 15};
static const struct family gfx12 = {0, 34, 48, 31, 32, WGP_MODE | MEM_ORDERED, 0};

enum {
    XNACK_ANY = 0x100,
    SRAMECC_ANY = 0x400,
    BOTH_ANY = XNACK_ANY | SRAMECC_ANY,
};

// The flags are EF_AMDGPU_MACH, and the features that the GPU has.
static const struct model {
    const char *name;
    const struct family *family;
    uint32_t elf_flags;
} models[] = {
    {"gfx900", &gfx9, 0x2c | XNACK_ANY},
    {"gfx902", &gfx9, 0x2d | XNACK_ANY},
    {"gfx904", &gfx9, 0x2e | XNACK_ANY},
    {"gfx906", &gfx9, 0x2f | BOTH_ANY},
    {"gfx908", &gfx9, 0x30 | BOTH_ANY},
    {"gfx909", &gfx9, 0x31 | XNACK_ANY},
    {"gfx90a", &gfx9, 0x3f | BOTH_ANY},
    {"gfx90c", &gfx9, 0x32 | XNACK_ANY},
    {"gfx940", &gfx9, 0x40 | BOTH_ANY},
    {"gfx941", &gfx9, 0x4b | BOTH_ANY},
    {"gfx942", &gfx9, 0x4c | BOTH_ANY},
    {"gfx950", &gfx9, 0x4f | BOTH_ANY},
    {"gfx1010", &gfx10, 0x33 | XNACK_ANY},
    {"gfx1011", &gfx10, 0x34 | XNACK_ANY},
    {"gfx1012", &gfx10, 0x35 | XNACK_ANY},
    {"gfx1013", &gfx10, 0x42 | XNACK_ANY},
    {"gfx1030", &gfx10, 0x36},
    {"gfx1031", &gfx10, 0x37},
    {"gfx1032", &gfx10, 0x38},
    {"gfx1033", &gfx10, 0x39},
    {"gfx1034", &gfx10, 0x3e},
    {"gfx1035", &gfx10, 0x3d},
    {"gfx1036", &gfx10, 0x45},
    {"gfx1100", &gfx11, 0x41},
    {"gfx1101", &gfx11, 0x46},
    {"gfx1102", &gfx11, 0x47},
    {"gfx1103", &gfx11, 0x44},
    {"gfx1150", &gfx11, 0x43},
    {"gfx1151", &gfx11, 0x4a},
    {"gfx1152", &gfx11, 0x55},
    {"gfx1153", &gfx11, 0x58},
    {"gfx1200", &gfx12, 0x48},
    {"gfx1201", &gfx12, 0x4e},
};

static void encode_instructions(uint32_t *words, const struct family *family, uint32_t rounds)
{
    const uint32_t code[] = {
        SOP1 | family->s_mov_b32 << SOP1_OPCODE_SHIFT | LITERAL,
        rounds,
        VOP1 | V_MOV_B32 | CONSTANT_0,
        SOP2 | S_SUB_U32 | CONSTANT_1 << SSRC1_SHIFT,
        SOPC | S_CMP_LG_U32 | CONSTANT_0 << SSRC1_SHIFT,
        SOPP | family->s_cbranch_scc1 << SOPP_OPCODE_SHIFT | (uint16_t)-LOOP_INSTRUCTIONS,
        SOPP | family->s_endpgm << SOPP_OPCODE_SHIFT,
    };
    for (size_t i = 0; i < KERNEL_WORDS; i++)
        words[i] = i < COUNT_OF(code) ? code[i] : SOPP | family->padding << SOPP_OPCODE_SHIFT;
}

bool kernel_encode(struct kernel *kernel, const char *gpu_name, uint32_t rounds)
{
    for (const struct model *model = models; model < models + COUNT_OF(models); model++) {
        if (strcmp(model->name, gpu_name) != 0)
            continue;
        const struct family *family = model->family;
        *kernel = (struct kernel){
            .gpu_name = model->name,
            .elf_flags = model->elf_flags,
            .wave_size = family->wave_size,
            .descriptor = {
                .compute_pgm_rsrc1 = FLOAT_DENORM_MODE_16_64 | family->modes,
                .compute_pgm_rsrc2 =
                    family->user_sgprs << USER_SGPR_COUNT_SHIFT | ENABLE_SGPR_WORKGROUP_ID_X,
                .kernel_code_properties = family->wave_size == 32 ? ENABLE_WAVEFRONT_SIZE32 : 0,
            }};
        encode_instructions(kernel->words, family, rounds);
        return true;
    }
    return false;
}
