// What one GPU gives every wave that runs on it: memory, clocks, interrupts, the trap handler and
// global wave sync.
#pragma once

#include "softgpu/command/queue.h"
#include "softgpu/shader/host_trap.h"
#include "softgpu/shader/workgroup.h"

// Under the processor's lock. Fills in the GPU's part of a dispatch; false when memory runs out.
bool bus_connect(const struct queue *queue, struct shader_dispatch *dispatch);

// The pipe of the compute engine that serves a queue.
unsigned bus_pipe(const struct queue *queue);

// Under the processor's lock. The first two set what the third gives to a thread's timer.
void bus_set_trap_handler(unsigned gpu, uint64_t code, uint64_t memory);
void bus_set_trap_interval(unsigned gpu, uint32_t microseconds);
void bus_update_timer(unsigned gpu, struct trap_timer *timer);

// Lets the waves that this thread runs next read their dispatch's copy of its packet.
void bus_show_packet(const void *packet, size_t size);

void bus_reset_after_fork(void);
