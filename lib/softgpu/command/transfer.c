// The job of copying or filling a box of bytes, on one thread at a time.
#include "softgpu/command/transfer.h"

#include "base/array.h"
#include "softgpu/command/job.h"
#include "softgpu/device/injection.h"

#include <sys/param.h>

enum {
    BYTES_PER_TURN = 1 << 20,
    LEAST_COST_OF_A_ROW = 256, // in bytes of a turn
    FILL_BLOCK_DWORDS = 1024,
};

struct transfer_job {
    struct job job;
    struct transfer transfer;
    uint64_t bytes_done;
    bool claimed, faulted;
    struct page_fault fault;
};

static struct transfer_job *from_job(const struct job *job)
{
    return (struct transfer_job *)job;
}

static bool is_done(const struct transfer_job *self)
{
    const struct transfer *transfer = &self->transfer;
    return self->bytes_done == transfer->row_bytes * transfer->rows * transfer->slices;
}

static bool has_work(const struct job *job)
{
    return !from_job(job)->claimed;
}

static bool claim(struct job *job, struct turn *turn)
{
    (void)turn;
    if (!has_work(job))
        return false;
    from_job(job)->claimed = true;
    return true;
}

static bool fill(unsigned gpu, uint64_t to, uint32_t pattern, size_t size, struct page_fault *fault)
{
    uint32_t block[FILL_BLOCK_DWORDS];
    for (size_t i = 0; i < COUNT_OF(block); i++)
        block[i] = pattern;
    for (size_t done = 0; done < size; done += sizeof block)
        if (!gpu_memory_write(gpu, AROUND_L2, to + done, block, MIN(size - done, sizeof block),
                              fault))
            return false;
    return true;
}

static uint64_t locate(const struct transfer *transfer, const struct surface *surface,
                       uint64_t byte)
{
    uint64_t row = byte / transfer->row_bytes;
    return surface->address + row / transfer->rows * surface->slice_pitch +
           row % transfer->rows * surface->row_pitch + byte % transfer->row_bytes;
}

static void run(struct job *job, struct turn *turn)
{
    (void)turn;
    struct transfer_job *self = from_job(job);
    const struct transfer *transfer = &self->transfer;
    unsigned gpu = job->queue->is.gpu;
    for (size_t cost = 0; cost < BYTES_PER_TURN && !is_done(self) && !self->faulted;) {
        size_t rest_of_row = transfer->row_bytes - self->bytes_done % transfer->row_bytes;
        size_t size = MIN(rest_of_row, BYTES_PER_TURN);
        uint64_t to = locate(transfer, &transfer->to, self->bytes_done);
        uint64_t from = locate(transfer, &transfer->from, self->bytes_done);
        self->faulted = transfer->is_fill
                            ? !fill(gpu, to, transfer->pattern, size, &self->fault)
                            : !gpu_memory_copy(gpu, AROUND_L2, to, from, size, &self->fault);
        self->bytes_done += size;
        cost += MAX(size, LEAST_COST_OF_A_ROW);
    }
}

static enum turn_outcome settle(struct job *job, struct turn *turn)
{
    (void)turn;
    struct transfer_job *self = from_job(job);
    self->claimed = false;
    if (self->faulted)
        queue_page_fault(job->queue, self->fault,
                         self->transfer.is_fill ? "an SDMA fill" : "an SDMA copy");
    return self->faulted || is_done(self) ? TURN_ENDED_JOB : TURN_WORKED;
}

static void destroy(struct job *job)
{
    free(from_job(job));
}

bool transfer_start(struct queue *queue, const struct transfer *transfer)
{
    static const struct job_kind kind = {has_work, claim, run, settle, destroy};
    struct transfer_job *self = malloc(sizeof *self);
    if (!self)
        return false;
    *self = (struct transfer_job){.job = {.kind = &kind, .queue = queue}, .transfer = *transfer};
    // One that is claimed from the start never gets a turn.
    self->claimed = !transfer->is_fill && injection_count_hang(INJECT_COPY_HANG, queue->is.gpu);
    job_submit(&self->job);
    return true;
}
