/** @file
 * The six comparisons for ids, handles, agents, sizes, versions and counters' dimensions.
 */
#pragma once

#include "../agent.h"
#include "../counters.h"
#include "details/handles.hpp"

#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

namespace rocprofiler::sdk::operators
{

/* Two values compare as their keys do. A type has the operators if it has a key. */

/** Keeps out the types that merely convert to one that has a key. */
template <typename T> void key(const T &) = delete;

#define ROCPROFILER_CXX_KEY(Handle)          \
    constexpr uint64_t key(const Handle &id) \
    {                                        \
        return id.handle;                    \
    }
ROCPROFILER_CXX_EACH_HANDLE(ROCPROFILER_CXX_KEY)
#undef ROCPROFILER_CXX_KEY

constexpr uint64_t key(const rocprofiler_agent_v0_t &agent)
{
    return agent.id.handle;
}

/** Sizes are ordered by volume first. */
constexpr auto key(const rocprofiler_dim3_t &size)
{
    return std::make_tuple(__uint128_t{size.x} * size.y * size.z, size.x, size.y, size.z);
}

constexpr auto key(const rocprofiler_version_triplet_t &version)
{
    return std::make_tuple(version.major, version.minor, version.patch);
}

constexpr std::string_view text_of(const char *name)
{
    return name ? name : "";
}

constexpr auto key(const rocprofiler_counter_record_dimension_info_t &dimension)
{
    return std::make_tuple(dimension.id, dimension.instance_size, text_of(dimension.name));
}

constexpr auto key(const rocprofiler_counter_dimension_info_t &position)
{
    return std::make_tuple(text_of(position.dimension_name), position.index, position.size);
}

inline auto key(const rocprofiler_counter_record_dimension_instance_info_t &instance)
{
    constexpr rocprofiler_counter_dimension_info_t missing{};
    std::vector<decltype(key(missing))> positions;
    for (uint64_t i = 0; i < instance.dimensions_count; i++)
        positions.push_back(key(instance.dimensions[i] ? *instance.dimensions[i] : missing));
    return std::make_tuple(instance.instance_id, instance.counter_id, instance.dimensions_count,
                           positions);
}

template <typename T> using key_type = decltype(operators::key(std::declval<const T &>()));

} // namespace rocprofiler::sdk::operators

template <typename T, typename = rocprofiler::sdk::operators::key_type<T>>
constexpr bool operator==(const T &left, const T &right)
{
    return rocprofiler::sdk::operators::key(left) == rocprofiler::sdk::operators::key(right);
}

template <typename T, typename = rocprofiler::sdk::operators::key_type<T>>
constexpr bool operator!=(const T &left, const T &right)
{
    return rocprofiler::sdk::operators::key(left) != rocprofiler::sdk::operators::key(right);
}

template <typename T, typename = rocprofiler::sdk::operators::key_type<T>>
constexpr bool operator<(const T &left, const T &right)
{
    return rocprofiler::sdk::operators::key(left) < rocprofiler::sdk::operators::key(right);
}

template <typename T, typename = rocprofiler::sdk::operators::key_type<T>>
constexpr bool operator>(const T &left, const T &right)
{
    return rocprofiler::sdk::operators::key(left) > rocprofiler::sdk::operators::key(right);
}

template <typename T, typename = rocprofiler::sdk::operators::key_type<T>>
constexpr bool operator<=(const T &left, const T &right)
{
    return rocprofiler::sdk::operators::key(left) <= rocprofiler::sdk::operators::key(right);
}

template <typename T, typename = rocprofiler::sdk::operators::key_type<T>>
constexpr bool operator>=(const T &left, const T &right)
{
    return rocprofiler::sdk::operators::key(left) >= rocprofiler::sdk::operators::key(right);
}
