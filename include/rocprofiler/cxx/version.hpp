/** @file
 * Taking apart a version that is one number, as rocprofiler_configure receives it.
 */
#pragma once

#include "../fwd.h"

#include <cstdint>

namespace rocprofiler::sdk::version
{

/** The three parts of `version`, read as digits in base `Base`: 10203 is 1.2.3. */
template <uint64_t Base = 100>
constexpr rocprofiler_version_triplet_t compute_version_triplet(uint64_t version)
{
    return {static_cast<uint32_t>(version / Base / Base),
            static_cast<uint32_t>(version / Base % Base), static_cast<uint32_t>(version % Base)};
}

} // namespace rocprofiler::sdk::version
