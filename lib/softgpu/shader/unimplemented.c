// Instructions that have a name, so that a fault can give it, and no implementation.
#include "softgpu/shader/opcode.h"

#define NAMED(in_encoding, opcode, mnemonic)                             \
    {                                                                    \
        .name = #mnemonic, .encoding = (in_encoding), .number = (opcode) \
    }

const struct opcode unimplemented_opcodes[] = {
    // For debuggers, graphics, the branch stack and assembly programmers.
    {.name = "s_cbranch_g_fork", SOP2, 41, NONE, {U64, U64}},
    {.name = "s_rfe_restore_b64", SOP2, 43, NONE, {U64, U32}},
    {.name = "s_cbranch_i_fork", SOPK, 16, NONE, {U64}},
    {.name = "s_cbranch_join", SOP1, 46, NONE, {U32}},
    {.name = "s_setvskip", SOPC, 16, NONE, {U32, U32}},
    {.name = "v_screen_partition_4se_b32", VOP1, 55, U32, {U32}},
    NAMED(SOPP, 11, s_setkill),
    NAMED(SOPP, 13, s_sethalt),
    NAMED(MUBUF, 61, buffer_store_lds_dword),
    {0},
};
