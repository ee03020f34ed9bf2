/** @file
 * The operations of the HIP kinds.
 */
#pragma once

#include "compiler_api_id.h"
#include "runtime_api_id.h"
