/** @file
 * Thread trace: the GPU's own log of each instruction that the waves of one compute unit issue.
 */
#pragma once

#include "thread-trace/agent.h"
#include "thread-trace/core.h"
#include "thread-trace/dispatch.h"
#include "thread-trace/trace_decoder.h"
