/** @file
 * The traced HSA functions: their ids and arguments.
 */
#pragma once

#include "hsa/api_args.h"
#include "hsa/api_id.h"
#include "hsa/api_trace_version.h"
#include "hsa/scratch_memory_args.h"
#include "hsa/scratch_memory_id.h"
#include "hsa/table_id.h"
