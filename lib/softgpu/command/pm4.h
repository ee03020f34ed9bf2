// The PM4 commands that an AQL queue reaches through a vendor packet.
#pragma once

#include "softgpu/command/queue.h"

// Runs the buffer that an INDIRECT_BUFFER command names, from where it last had to wait.
enum packet_status pm4_run(struct queue *queue, const uint32_t indirect_buffer[4]);
