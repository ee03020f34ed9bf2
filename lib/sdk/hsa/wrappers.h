// What the generated wrappers of the HSA tables use, and what they define.
#pragma once

#include "model/function_types.h"
#include "sdk/core/call.h"
#include "sdk/core/table.h"

extern void *const hsa_core_wrappers[], *const hsa_amd_ext_wrappers[];
extern void *const hsa_image_ext_wrappers[], *const hsa_finalize_ext_wrappers[];
