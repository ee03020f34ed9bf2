/** @file
 * The name of any of the interface's enumerators, at compile time and without the library.
 */
#pragma once

#include "../experimental/thread_trace.h"
#include "../rocprofiler.h"

#include <string_view>

namespace rocprofiler::sdk
{
namespace details
{

template <typename Enum> struct label {
    Enum value;
    std::string_view name;
};

/** For each enumeration: `known`, its labels in the header's order, and `unknown`. */
template <typename Enum> struct labels;

#include "details/labels.inc"

} // namespace details

/** `value` as it is spelled in the headers: "ROCPROFILER_STATUS_SUCCESS". Of two names for one
 * value the first is given, and LAST counts as no name. A value without one gives "unsupported_"
 * and the name of its type. The text ends in a null character. */
template <typename Enum> constexpr std::string_view get_enum_label(Enum value)
{
    for (const auto &label : details::labels<Enum>::known) {
        if (label.value == value)
            return label.name;
    }
    return details::labels<Enum>::unknown;
}

} // namespace rocprofiler::sdk
