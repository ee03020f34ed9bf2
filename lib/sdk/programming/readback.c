// The PM4 commands of a copy, as the HSA runtime gives them when it fetches PC samples.
#include "sdk/programming/readback.h"

#include "sdk/hsa/host_memory.h"
#include "sdk/hsa/packet.h"

#include <string.h>
#include <sys/param.h>

enum {
    STAGING_BYTES = 1 << 20,

    IT_INDIRECT_BUFFER = 0x3f,
    INDIRECT_BUFFER_DWORDS = 4,
    INDIRECT_BUFFER_VALID = 1 << 23,
    IT_DMA_DATA = 0x50,
    DMA_DATA_DWORDS = 7,
    DMA_DATA_DST_ADDR_USING_L2 = 3 << 20,
    DMA_DATA_SRC_ADDR_USING_L2 = 3 << 29,

    AMD_AQL_FORMAT_PM4_IB = 1,
    DWORDS_AFTER_JUMP = 10,
};

#define LOW_AND_HIGH(address) (uint32_t)(uintptr_t)(address), (uint32_t)((uintptr_t)(address) >> 32)

struct readback_memory {
    char staging[STAGING_BYTES];
    uint32_t commands[DMA_DATA_DWORDS];
};

bool readback_open(struct readback *readback, const rocprofiler_agent_t *gpu)
{
    readback->memory = host_memory_allocate(gpu, sizeof *readback->memory, false);
    // Now, since the first copy may come at exit, when the runtime can make no more queues.
    return readback->memory && own_queue_open(&readback->queue, gpu);
}

void readback_close(struct readback *readback)
{
    own_queue_close(&readback->queue);
    if (readback->memory)
        host_memory_free(readback->memory);
    *readback = (struct readback){0};
}

static bool fill_staging(struct readback *readback, const void *from, uint32_t size)
{
    struct readback_memory *memory = readback->memory;
    const uint32_t commands[DMA_DATA_DWORDS] = {
        PM4_HEADER(IT_DMA_DATA, DMA_DATA_DWORDS),
        DMA_DATA_DST_ADDR_USING_L2 | DMA_DATA_SRC_ADDR_USING_L2, LOW_AND_HIGH(from),
        LOW_AND_HIGH(memory->staging), size};
    memcpy(memory->commands, commands, sizeof commands);

    const uint32_t jump[] = {PM4_HEADER(IT_INDIRECT_BUFFER, INDIRECT_BUFFER_DWORDS),
                             LOW_AND_HIGH(memory->commands),
                             DMA_DATA_DWORDS | INDIRECT_BUFFER_VALID, DWORDS_AFTER_JUMP};
    aqlprofile_packet_t packet = {.header = HEADER_VENDOR | HEADER_SYSTEM_FENCES,
                                  .pm4_command = {AMD_AQL_FORMAT_PM4_IB}};
    memcpy(&packet.pm4_command[1], jump, sizeof jump);
    return own_queue_submit(&readback->queue, &packet) && own_queue_wait(&readback->queue);
}

bool readback_copy(struct readback *readback, void *to, const void *from, size_t size)
{
    // The wait is for an earlier copy that failed, whose commands must stay as they are.
    if (!own_queue_wait(&readback->queue))
        return false;
    for (size_t done = 0; done < size; done += STAGING_BYTES) {
        size_t piece = MIN(size - done, STAGING_BYTES);
        if (!fill_staging(readback, (const char *)from + done, piece))
            return false;
        memcpy((char *)to + done, readback->memory->staging, piece);
    }
    return true;
}
