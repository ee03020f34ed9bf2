// Disassembly by comgr, which is opened at first use. Any thread may call this.
#pragma once

#include "codeobj/status.h"

enum {
    INSTRUCTION_TEXT_CAPACITY = 512
};

struct disassembly {
    char text[INSTRUCTION_TEXT_CAPACITY];
    uint64_t size;
};

// Decodes the first instruction in `size` bytes. `processor` is a value of EF_AMDGPU_MACH.
codeobj_status comgr_disassemble(uint8_t processor, const uint8_t *bytes, size_t size,
                                 struct disassembly *result);
