/** @file
 * cereal's `save` for records, agents and name tables.
 *
 * A text archive gets the values that ext/json.h describes. A binary one gets strings and reals as
 * they are, and a zeroed struct for a null pointer. Every key is written, whatever `size` says.
 */
#pragma once

#include "../../experimental/thread_trace.h"
#include "../../hsa/scratch_events.h"
#include "../container/c_array.hpp"
#include "archives.hpp"

#include <algorithm>
#include <cmath>
#include <initializer_list>

namespace rocprofiler::sdk::serialization
{

/** One argument of a call. */
struct buffer_tracing_args {
    std::string type, name, value;
};

/** The arguments in an `_EXT` record; none if its operation is unknown. */
template <typename Record>
std::vector<buffer_tracing_args> get_buffer_tracing_args(const Record &record)
{
    const auto add = [](rocprofiler_buffer_tracing_kind_t, rocprofiler_tracing_operation_t,
                        uint32_t, const void *, int32_t, const char *type, const char *name,
                        const char *value, void *list) {
        static_cast<std::vector<buffer_tracing_args> *>(list)->push_back({type, name, value});
        return 0;
    };
    rocprofiler_record_header_t header{};
    header.category = ROCPROFILER_BUFFER_CATEGORY_TRACING;
    header.kind = record.kind;
    header.payload = const_cast<Record *>(&record);
    std::vector<buffer_tracing_args> arguments;
    rocprofiler_iterate_buffer_tracing_record_args(header, add, &arguments);
    return arguments;
}

namespace details
{

/** The length of the UTF-8 character that `text` starts with, or 0 if that is ill-formed. */
inline size_t character_length(std::string_view text)
{
    const auto lead = static_cast<uint8_t>(text[0]);
    if (lead < 0x80)
        return 1;
    const size_t length = lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
    if (lead < 0xc2 || lead > 0xf4 || length > text.size())
        return 0;
    // The second byte's range rules out overlong forms, surrogates and values past U+10FFFF.
    uint8_t low = lead == 0xe0 ? 0xa0 : lead == 0xf0 ? 0x90 : 0x80;
    uint8_t high = lead == 0xed ? 0x9f : lead == 0xf4 ? 0x8f : 0xbf;
    for (size_t i = 1; i < length; i++, low = 0x80, high = 0xbf)
        if (static_cast<uint8_t>(text[i]) < low || static_cast<uint8_t>(text[i]) > high)
            return 0;
    return length;
}

/** A copy with U+FFFD for each byte that is not UTF-8. */
inline std::string as_utf8(std::string_view text)
{
    std::string repaired;
    while (!text.empty()) {
        const size_t length = character_length(text);
        repaired += length ? text.substr(0, length) : "\xef\xbf\xbd";
        text.remove_prefix(length ? length : 1);
    }
    return repaired;
}

inline std::string_view view_of(const char *text)
{
    return text ? text : "";
}

inline std::string_view view_of(std::string_view text)
{
    return text;
}

} // namespace details
} // namespace rocprofiler::sdk::serialization

ROCPROFILER_SDK_CEREAL_NAMESPACE_BEGIN

namespace sdk = ::rocprofiler::sdk;

/** Saves and loads one key of each form. The generated functions are made of these. */
namespace rocprofiler_keys
{

template <typename Archive> constexpr bool is_text = traits::is_text_archive<Archive>::value;

template <typename Archive, typename Text> std::string string_for(const Text &text)
{
    const std::string_view bytes = sdk::serialization::details::view_of(text);
    return is_text<Archive> ? sdk::serialization::details::as_utf8(bytes) : std::string(bytes);
}

template <typename Archive, typename Value>
void save_struct(Archive &archive, const char *key, const Value &value)
{
    archive(make_nvp(key, value));
}

template <typename Archive, typename Integer>
void save_integer(Archive &archive, const char *key, Integer value)
{
    if constexpr (std::is_enum_v<Integer>)
        save_struct(archive, key, static_cast<std::underlying_type_t<Integer>>(value));
    else
        save_struct(archive, key, value);
}

template <typename Archive, typename Text>
void save_string(Archive &archive, const char *key, const Text &text)
{
    save_struct(archive, key, string_for<Archive>(text));
}

template <typename Archive> void save_hex(Archive &archive, const char *key, uint64_t value)
{
    save_struct(archive, key, sdk::utility::as_hex(value, 2 * sizeof value));
}

template <typename Archive>
void save_enumerator(Archive &archive, const char *key, size_t value,
                     std::initializer_list<const char *> names)
{
    save_string(archive, key, value < names.size() ? names.begin()[value] : "");
}

// Of cereal's archives, only JSON's can hold a null.
template <typename Archive, typename = void> constexpr bool has_null = false;
template <typename Archive>
constexpr bool has_null<Archive, std::void_t<decltype(std::declval<Archive &>().makeArray())>> =
    true;

template <typename Archive> void save_real(Archive &archive, const char *key, double value)
{
    if constexpr (has_null<Archive>)
        if (!std::isfinite(value))
            return save_struct(archive, key, nullptr);
    save_struct(archive, key, value);
}

template <typename Archive, typename Value>
void save_pointer(Archive &archive, const char *key, const Value *pointer)
{
    if constexpr (has_null<Archive>)
        if (!pointer)
            return save_struct(archive, key, nullptr);
    save_struct(archive, key, pointer ? *pointer : Value{});
}

template <typename Archive, typename Element>
void save_array(Archive &archive, const char *key, Element *elements, size_t count)
{
    save_struct(archive, key, sdk::container::make_c_array(elements, elements ? count : 0));
}

template <typename Archive, typename Record>
void save_arguments(Archive &archive, const char *key, const Record &record)
{
    save_struct(archive, key, sdk::serialization::get_buffer_tracing_args(record));
}

} // namespace rocprofiler_keys

template <typename Archive>
void save(Archive &archive, const sdk::serialization::buffer_tracing_args &argument)
{
    rocprofiler_keys::save_string(archive, "type", argument.type);
    rocprofiler_keys::save_string(archive, "name", argument.name);
    rocprofiler_keys::save_string(archive, "value", argument.value);
}

/** An array of pointers is saved as what they point to, without the null ones. */
template <typename Archive, typename Element>
void save(Archive &archive, const sdk::container::c_array<Element> &array)
{
    size_type count = array.size();
    if constexpr (std::is_pointer_v<Element>)
        count -= std::count(array.begin(), array.end(), nullptr);
    archive(make_size_tag(count));
    for (const Element &element : array) {
        if constexpr (!std::is_pointer_v<Element>)
            archive(element);
        else if (element)
            archive(*element);
    }
}

template <typename Archive, typename Kind, typename Text>
void save(Archive &archive, const sdk::utility::name_info_impl<Kind, Text> &kind)
{
    std::vector<std::string> operations;
    for (const Text &operation : kind.operations)
        operations.push_back(rocprofiler_keys::string_for<Archive>(operation));
    rocprofiler_keys::save_string(archive, "kind", kind.name);
    rocprofiler_keys::save_struct(archive, "operations", operations);
}

/** An array that is indexed by kind, so the numbers that are not in use have empty entries. */
template <typename Archive, typename Kind, typename Text>
void save(Archive &archive, const sdk::utility::name_info<Kind, Text> &names)
{
    std::vector<sdk::utility::name_info_impl<Kind, Text>> kinds(names.begin(), names.end());
    for (const auto *later : names.later_items()) {
        kinds.resize(later->value);
        kinds.push_back(*later);
    }
    save(archive, kinds);
}

#include "save.inc"

ROCPROFILER_SDK_CEREAL_NAMESPACE_END
