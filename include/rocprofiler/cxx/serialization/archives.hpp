/** @file
 * What save.hpp and load.hpp share: cereal's headers, and the namespace that cereal is in.
 */
#pragma once

#include "../../rocprofiler.h"
#include "../name_info.hpp"
#include "../utility.hpp"

// Tools count on these for their own types.
#include <cereal/archives/binary.hpp>
#include <cereal/archives/json.hpp>
#include <cereal/archives/portable_binary.hpp>
#include <cereal/cereal.hpp>
#include <cereal/types/array.hpp>
#include <cereal/types/atomic.hpp>
#include <cereal/types/bitset.hpp>
#include <cereal/types/chrono.hpp>
#include <cereal/types/common.hpp>
#include <cereal/types/complex.hpp>
#include <cereal/types/deque.hpp>
#include <cereal/types/functional.hpp>
#include <cereal/types/list.hpp>
#include <cereal/types/map.hpp>
#include <cereal/types/optional.hpp>
#include <cereal/types/queue.hpp>
#include <cereal/types/set.hpp>
#include <cereal/types/stack.hpp>
#include <cereal/types/string.hpp>
#include <cereal/types/unordered_map.hpp>
#include <cereal/types/unordered_set.hpp>
#include <cereal/types/utility.hpp>
#include <cereal/types/variant.hpp>
#include <cereal/types/vector.hpp>

#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

/** Define both first if your copy of cereal is in another namespace. */
#ifndef ROCPROFILER_SDK_CEREAL_NAMESPACE_BEGIN
// clang-format off
#define ROCPROFILER_SDK_CEREAL_NAMESPACE_BEGIN namespace cereal {
// clang-format on
#endif
#ifndef ROCPROFILER_SDK_CEREAL_NAMESPACE_END
#define ROCPROFILER_SDK_CEREAL_NAMESPACE_END }
#endif
