/** @file
 * The traced HIP functions: their ids and arguments; and graphs.
 */
#pragma once

#include "hip/api_args.h"
#include "hip/api_id.h"
#include "hip/graph.h"
#include "hip/table_id.h"
