/** @file
 * Printing addresses and handles.
 */
#pragma once

#include <cstddef>
#include <cstdint>
#include <iomanip>
#include <locale>
#include <sstream>
#include <string>
#include <type_traits>

namespace rocprofiler::sdk::utility
{

/** An integer or a pointer as "0x" and at least `width` hexadecimal digits. */
template <typename T> std::string as_hex(T value, size_t width = 0)
{
    if constexpr (std::is_pointer_v<T>) {
        return as_hex(reinterpret_cast<uintptr_t>(value), width);
    } else {
        std::ostringstream text;
        text.imbue(std::locale::classic()); // the program's own might group the digits
        text << "0x" << std::hex << std::setfill('0') << std::setw(static_cast<int>(width))
             << static_cast<uint64_t>(value);
        return text.str();
    }
}

} // namespace rocprofiler::sdk::utility
