// Reads 64-bit instructions in hex, one to a line, and prints what the decoder makes of each: its
// name or "-", its size, whether it executes, and the operands, in LLVM's spelling but by number.
#include "softgpu/shader/wave.h"

#include <inttypes.h>
#include <stdio.h>

static void print_operand(const char *role, const struct operand *operand)
{
    if (operand->kind == OPERAND_CONSTANT)
        printf(" %s=c:%" PRIu64 ":%d", role, operand->constant, operand->dwords);
    else if (operand->kind != OPERAND_ABSENT)
        printf(" %s=%c:%d:%d", role,
               operand->kind != OPERAND_VECTOR ? 's'
               : operand->index < FIRST_AGPR   ? 'v'
                                               : 'a',
               operand->index % FIRST_AGPR, operand->dwords);
}

int main(void)
{
    for (uint64_t words; scanf("%" SCNx64, &words) == 1;) {
        struct instruction instruction;
        instruction_decode(&instruction, words);
        printf("%s %d %d %d", instruction.opcode ? instruction.opcode->name : "-", instruction.size,
               instruction.execute != wave_refuse, instruction.immediate);
        print_operand("result", &instruction.result);
        print_operand("extra", &instruction.mask_result);
        print_operand("source0", &instruction.source[0]);
        print_operand("source1", &instruction.source[1]);
        print_operand("source2", &instruction.source[2]);
        putchar('\n');
    }
    return 0;
}
