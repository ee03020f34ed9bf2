/** @file
 * The traced ROCTx functions: their ids and arguments.
 */
#pragma once

#include "marker/api_args.h"
#include "marker/api_id.h"
#include "marker/table_id.h"
