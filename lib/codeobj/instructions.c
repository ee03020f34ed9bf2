// Instructions by address: decoded once, and with where each can lead.
#include "codeobj/comgr.h"
#include "codeobj/object.h"

#include <string.h>

typedef rocprofiler_ext_codeobj_instruction_t instruction_t;

// The first match counts. GFX12.5 respells some of the mnemonics.
static const struct {
    const char *prefix;
    rocprofiler_ext_codeobj_flow_t flow;
} flows[] = {
    {"s_branch", ROCPROFILER_EXT_CODEOBJ_FLOW_JUMP},
    {"s_cbranch_g_fork", ROCPROFILER_EXT_CODEOBJ_FLOW_INDIRECT_JUMP},
    {"s_cbranch_join", ROCPROFILER_EXT_CODEOBJ_FLOW_INDIRECT_JUMP},
    {"s_cbranch_", ROCPROFILER_EXT_CODEOBJ_FLOW_BRANCH},
    {"s_subvector_loop_", ROCPROFILER_EXT_CODEOBJ_FLOW_BRANCH},
    {"s_call_", ROCPROFILER_EXT_CODEOBJ_FLOW_CALL},
    {"s_setpc_", ROCPROFILER_EXT_CODEOBJ_FLOW_INDIRECT_JUMP},
    {"s_set_pc_", ROCPROFILER_EXT_CODEOBJ_FLOW_INDIRECT_JUMP},
    {"s_rfe_", ROCPROFILER_EXT_CODEOBJ_FLOW_INDIRECT_JUMP},
    {"s_swappc_", ROCPROFILER_EXT_CODEOBJ_FLOW_INDIRECT_CALL},
    {"s_swap_pc_", ROCPROFILER_EXT_CODEOBJ_FLOW_INDIRECT_CALL},
    {"s_endpgm", ROCPROFILER_EXT_CODEOBJ_FLOW_END},
};

// A VOP1, VOP2 or VOPC instruction with the word that SRC0 = SDWA adds.
struct sdwa_encoding {
    uint32_t src0 : 9, : 16, opcode_or_format : 6, is_other_format : 1;
    uint32_t : 8, dst_sel : 3, dst_unused : 2, : 3, src0_sel : 3, : 5, src1_sel : 3, : 5;
};

enum {
    SRC0_SDWA = 249,
    FORMAT_VOPC = 0x3e,
    FORMAT_VOP1 = 0x3f,
    SDWA_SEL_RESERVED = 7,
    SDWA_UNUSED_RESERVED = 3,
};

// LLVM decodes these reserved values, and then crashes as it prints them.
static bool has_reserved_selector(const uint8_t *bytes, size_t size)
{
    struct sdwa_encoding sdwa;
    if (size < sizeof sdwa)
        return false;
    memcpy(&sdwa, bytes, sizeof sdwa);
    if (sdwa.is_other_format || sdwa.src0 != SRC0_SDWA)
        return false;
    return sdwa.src0_sel == SDWA_SEL_RESERVED ||
           (sdwa.opcode_or_format != FORMAT_VOP1 && sdwa.src1_sel == SDWA_SEL_RESERVED) ||
           (sdwa.opcode_or_format != FORMAT_VOPC &&
            (sdwa.dst_sel == SDWA_SEL_RESERVED || sdwa.dst_unused == SDWA_UNUSED_RESERVED));
}

static void describe_flow(instruction_t *instruction)
{
    for (size_t i = 0; !instruction->flow && i < COUNT_OF(flows); i++)
        if (!strncmp(instruction->text, flows[i].prefix, strlen(flows[i].prefix)))
            instruction->flow = flows[i].flow;
    if (instruction->flow == ROCPROFILER_EXT_CODEOBJ_FLOW_BRANCH ||
        instruction->flow == ROCPROFILER_EXT_CODEOBJ_FLOW_JUMP ||
        instruction->flow == ROCPROFILER_EXT_CODEOBJ_FLOW_CALL) {
        int16_t words; // SIMM16, in both SOPP and SOPK
        memcpy(&words, instruction->encoding, sizeof words);
        instruction->target = instruction->address + (int64_t)(1 + words) * CODE_WORD_SIZE;
    }
}

// The result and its text are one block from malloc.
static codeobj_status decode(const rocprofiler_ext_codeobj_t *object,
                             const struct code_segment *segment, uint64_t address,
                             instruction_t **decoded)
{
    const uint8_t *bytes = object->bytes + segment->offset + (address - segment->address);
    size_t size = segment->size - (address - segment->address);
    if (size < CODE_WORD_SIZE || has_reserved_selector(bytes, size))
        return FAILURE(UNDECODABLE, "the bytes at that address are no instruction");
    struct disassembly disassembly;
    codeobj_status status = comgr_disassemble(object->processor, bytes, size, &disassembly);
    if (status)
        return status;

    size_t text_size = strlen(disassembly.text) + 1;
    instruction_t *instruction = malloc(sizeof *instruction + text_size);
    if (!instruction)
        return out_of_memory();
    *instruction = (instruction_t){.text = memcpy(instruction + 1, disassembly.text, text_size),
                                   .encoding = bytes,
                                   .address = address,
                                   .size = disassembly.size};
    describe_flow(instruction);
    *decoded = instruction;
    return ROCPROFILER_EXT_CODEOBJ_SUCCESS;
}

codeobj_status rocprofiler_ext_codeobj_find_instruction(rocprofiler_ext_codeobj_t *object,
                                                        uint64_t address,
                                                        const instruction_t **instruction)
{
    if (!object || !instruction)
        return null_argument();
    const struct code_segment *segment = codeobj_code_at(object, address);
    if (!segment || address % CODE_WORD_SIZE)
        return FAILURE(NOT_FOUND, "that address is not that of a word of code");
    struct code_slot *slot = code_slot_at(segment, address);
    instruction_t *kept = atomic_load_explicit(&slot->instruction, memory_order_acquire);
    if (!kept) {
        instruction_t *decoded;
        codeobj_status status = decode(object, segment, address, &decoded);
        if (status)
            return status;
        if (atomic_compare_exchange_strong(&slot->instruction, &kept, decoded))
            kept = decoded;
        else
            free(decoded);
    }
    *instruction = kept;
    return ROCPROFILER_EXT_CODEOBJ_SUCCESS;
}

codeobj_status rocprofiler_ext_codeobj_iterate_instructions(
    rocprofiler_ext_codeobj_t *object, uint64_t address, uint64_t size,
    rocprofiler_ext_codeobj_instruction_cb_t callback, void *data)
{
    if (!object || !callback)
        return null_argument();
    for (uint64_t done = 0; done < size;) {
        const instruction_t *instruction;
        codeobj_status status =
            rocprofiler_ext_codeobj_find_instruction(object, address + done, &instruction);
        if (status || callback(instruction, data))
            return status;
        done += instruction->size;
    }
    return ROCPROFILER_EXT_CODEOBJ_SUCCESS;
}
