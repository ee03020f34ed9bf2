/** @file
 * The SDK's structs for the cereal library, with the keys of ext/json.h.
 */
#pragma once

#include "serialization/load.hpp"
#include "serialization/save.hpp"
