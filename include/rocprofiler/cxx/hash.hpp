/** @file
 * std::hash for the SDK's ids and HSA's handles. An unordered container also needs operators.hpp.
 */
#pragma once

#include "details/handles.hpp"

#include <cstddef>
#include <functional>

namespace rocprofiler::sdk::hash
{

/** Hashes any type that has a member `handle`. */
template <typename Handle> struct handle_hasher {
    constexpr size_t operator()(Handle id) const noexcept
    {
        return id.handle;
    }
};

} // namespace rocprofiler::sdk::hash

#define ROCPROFILER_CXX_HASH(Handle)                                                  \
    template <> struct hash<Handle> : rocprofiler::sdk::hash::handle_hasher<Handle> { \
    };
namespace std
{
ROCPROFILER_CXX_EACH_HANDLE(ROCPROFILER_CXX_HASH)
}
#undef ROCPROFILER_CXX_HASH
