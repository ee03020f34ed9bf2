// What batching.c and draining.c share. All of it is under the buffer's lock.
#pragma once

#include "base/wait.h"
#include "sdk/core/batching.h"
#include "sdk/core/delivery.h"
#include "sdk/core/newest.h"

struct batching {
    uint64_t size, watermark, chunk_size;
    bool is_lossless, keeps_newest;
    rocprofiler_buffer_tracing_cb_t callback;
    void *callback_data;
    struct deliverer *deliverer;

    struct batch_state { // starts afresh in the child of a fork
        uint64_t promised;
        uint64_t held; // the bytes of the sealed batches, until their callback returns
        uint64_t dropped, sealed_count, delivered_count;
        bool has_allowances, is_abandoned;
        struct batch *filling;
        struct newest kept;
        struct fifo waiting;
        struct batch_pool pool;
        struct thread *delivering;
        struct beacon progress;
        struct delivery_request request;
        struct listing listing; // used by the delivering thread alone
    } state;
};

void batching_count_drops(struct batch_state *state, struct incident *reason, uint64_t count);
void batching_take_back_allowances(struct buffer *buffer);

// Ends the batch being filled, if it has any record. Returns false when memory runs out.
bool batching_seal(struct buffer *buffer);

// Puts what a buffer that keeps the newest records has held back in line for its callback.
void batching_line_up_kept(struct batching *batching);

// Releases the lock until a batch has been delivered or the buffer closed. False at the deadline.
bool batching_await_progress(struct buffer *buffer, uint64_t deadline);

// Releases the lock, and has any waiting batch delivered.
void batching_unlock_and_deliver(struct buffer *buffer);
