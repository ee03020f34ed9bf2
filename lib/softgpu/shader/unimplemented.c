// Instructions that have a name, so that a fault can give it, and no implementation.
#include "softgpu/shader/opcode.h"

#define NAMED(in_encoding, opcode, mnemonic)                             \
    {                                                                    \
        .name = #mnemonic, .encoding = (in_encoding), .number = (opcode) \
    }

const struct opcode unimplemented_opcodes[] = {
    // Images
    NAMED(MIMG, 0, image_load),
    NAMED(MIMG, 1, image_load_mip),
    NAMED(MIMG, 2, image_load_pck),
    NAMED(MIMG, 3, image_load_pck_sgn),
    NAMED(MIMG, 4, image_load_mip_pck),
    NAMED(MIMG, 5, image_load_mip_pck_sgn),
    NAMED(MIMG, 8, image_store),
    NAMED(MIMG, 9, image_store_mip),
    NAMED(MIMG, 10, image_store_pck),
    NAMED(MIMG, 11, image_store_mip_pck),
    NAMED(MIMG, 14, image_get_resinfo),
    NAMED(MIMG, 16, image_atomic_swap),
    NAMED(MIMG, 17, image_atomic_cmpswap),
    NAMED(MIMG, 18, image_atomic_add),
    NAMED(MIMG, 19, image_atomic_sub),
    NAMED(MIMG, 20, image_atomic_smin),
    NAMED(MIMG, 21, image_atomic_umin),
    NAMED(MIMG, 22, image_atomic_smax),
    NAMED(MIMG, 23, image_atomic_umax),
    NAMED(MIMG, 24, image_atomic_and),
    NAMED(MIMG, 25, image_atomic_or),
    NAMED(MIMG, 26, image_atomic_xor),
    NAMED(MIMG, 27, image_atomic_inc),
    NAMED(MIMG, 28, image_atomic_dec),
    NAMED(MIMG, 32, image_sample),
    // For debuggers, graphics, the branch stack and assembly programmers.
    {.name = "s_cbranch_g_fork", SOP2, 41, NONE, {U64, U64}},
    {.name = "s_rfe_restore_b64", SOP2, 43, NONE, {U64, U32}},
    {.name = "s_cbranch_i_fork", SOPK, 16, NONE, {U64}},
    {.name = "s_cbranch_join", SOP1, 46, NONE, {U32}},
    {.name = "s_setvskip", SOPC, 16, NONE, {U32, U32}},
    {.name = "v_screen_partition_4se_b32", VOP1, 55, U32, {U32}},
    NAMED(SOPP, 11, s_setkill),
    NAMED(SOPP, 13, s_sethalt),
    NAMED(SOPP, 17, s_sendmsghalt),
    NAMED(MUBUF, 61, buffer_store_lds_dword),
    {0},
};
