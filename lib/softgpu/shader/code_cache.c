// Decodes instructions once and keeps them. When the store is full it starts again.
#include "softgpu/shader/code_cache.h"
#include "softgpu/shader/memory.h"

#include <stdlib.h>

enum {
    BLOCK_SLOTS = 1 << 14,
    BLOCK_MAX_INSTRUCTIONS = 64,
    STORED_INSTRUCTIONS = 1 << 16,
};

struct shader_core {
    struct code_block blocks[BLOCK_SLOTS]; // direct-mapped
    unsigned used;
    struct instruction instructions[STORED_INSTRUCTIONS];
};

struct shader_core *shader_core_create(void)
{
    return calloc(1, sizeof(struct shader_core));
}

void shader_core_destroy(struct shader_core *core)
{
    free(core);
}

void code_cache_clear(struct shader_core *core)
{
    memset(core->blocks, 0, sizeof core->blocks);
    core->used = 0;
}

static bool fetch_word(struct wave *wave, uint64_t address, uint32_t *word)
{
    const struct memory_span *span = memory_find(wave->group, LOAD, address);
    if (!span || !span_holds(span, address, sizeof *word))
        return false;
    memcpy(word, span_host(span, address), sizeof *word);
    return true;
}

// Returns false, and the address at fault, if some of the instruction is not in memory.
static bool fetch_instruction(struct wave *wave, uint64_t *address, struct instruction *instruction)
{
    uint32_t first, second = 0;
    if (!fetch_word(wave, *address, &first))
        return false;
    bool has_second = fetch_word(wave, *address + sizeof first, &second);
    instruction_decode(instruction, join_dwords(first, second));
    bool is_whole = has_second || instruction->size == sizeof first;
    *address += is_whole ? instruction->size : sizeof first;
    return is_whole;
}

static bool decode_block(struct wave *wave, struct code_block *block)
{
    struct shader_core *core = wave->group->core;
    if (core->used + BLOCK_MAX_INSTRUCTIONS > STORED_INSTRUCTIONS)
        code_cache_clear(core);

    struct instruction *instructions = &core->instructions[core->used];
    uint64_t address = wave->pc;
    unsigned count = 0;
    while (count < BLOCK_MAX_INSTRUCTIONS &&
           fetch_instruction(wave, &address, &instructions[count])) {
        const struct opcode *opcode = instructions[count++].opcode;
        if (!opcode || opcode->flags & JUMPS)
            break;
    }
    if (count == 0) {
        memory_fault(wave, address);
        return false;
    }
    core->used += count;
    *block = (struct code_block){.address = wave->pc, .instructions = instructions, .count = count};
    return true;
}

const struct code_block *code_cache_fetch(struct wave *wave, uint64_t generation)
{
    const void *device = wave->group->dispatch->bus->device;
    struct code_block *block =
        &wave->group->core->blocks[wave->pc / sizeof(uint32_t) % BLOCK_SLOTS];
    if (block->count && block->address == wave->pc && block->generation == generation &&
        block->device == device)
        return block;
    if (!decode_block(wave, block))
        return NULL;
    block->generation = generation;
    block->device = device;
    return block;
}
