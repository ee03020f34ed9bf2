/** @file
 * The operations of the marker kinds.
 */
#pragma once

#include "control_api_id.h"
#include "core_api_id.h"
#include "core_range_api_id.h"
#include "name_api_id.h"
