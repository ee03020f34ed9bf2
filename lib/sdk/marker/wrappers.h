// What the generated wrappers of the marker library's tables use, and what they define.
#pragma once

#include "model/function_types.h"
#include "sdk/core/call.h"
#include "sdk/core/table.h"

extern void *const marker_core_wrappers[], *const marker_control_wrappers[];
extern void *const marker_name_wrappers[];
