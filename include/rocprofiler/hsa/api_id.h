/** @file
 * The operations of the HSA kinds.
 */
#pragma once

#include "amd_ext_api_id.h"
#include "core_api_id.h"
#include "finalize_ext_api_id.h"
#include "image_ext_api_id.h"
