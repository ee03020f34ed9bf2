/** @file
 * Thread trace: the GPU's own log of each instruction that the waves of one compute unit issue.
 *
 * The library does not define these functions: a tool that calls one does not link.
 */
#pragma once

#include "thread-trace/agent.h"
#include "thread-trace/core.h"
#include "thread-trace/dispatch.h"
#include "thread-trace/trace_decoder.h"
