// What the generated wrappers of the libraries' tables use, and what they define.
#pragma once

#include "model/function_types.h"
#include "sdk/core/call.h"
#include "sdk/core/table.h"

extern void *const rccl_wrappers[], *const rocdecode_wrappers[], *const rocjpeg_wrappers[];
