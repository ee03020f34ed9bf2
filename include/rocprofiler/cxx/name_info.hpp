/** @file
 * Tables of the names of the tracing kinds and of their operations.
 */
#pragma once

#include "../buffer_tracing.h"
#include "../callback_tracing.h"
#include "../fwd.h"
#include "enum_string.hpp"

#include <cstddef>
#include <map>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

namespace rocprofiler::sdk
{
namespace utility
{

/** One kind's name, and its operations' names by number. `Text` is std::string_view, std::string or
 * `const char *`; the library's own strings last as long as the process. */
template <typename Kind, typename Text = std::string_view> struct name_info_impl {
    using enum_type = Kind;
    using value_type = Text;
    using return_type = Text;
    using item_type = std::pair<rocprofiler_tracing_operation_t, const Text *>;
    using item_array_t = std::vector<item_type>;

    Kind value{};
    Text name{};
    std::vector<Text> operations{};

    /** The kind's name. */
    Text operator()() const
    {
        return name;
    }

    /** An operation's name. Throws std::out_of_range if there is no such operation. */
    Text operator[](size_t operation) const
    {
        return operations.at(operation);
    }

    Text operator()(size_t operation) const
    {
        return operations.at(operation);
    }

    /** Each operation's number, with a pointer to its name. */
    item_array_t items() const
    {
        item_array_t numbered;
        for (const Text &operation : operations)
            numbered.emplace_back(static_cast<rocprofiler_tracing_operation_t>(numbered.size()),
                                  &operation);
        return numbered;
    }
};

/** The names of all the kinds of one form of tracing.
 *
 * Lookups find every kind, and throw std::out_of_range for a number that is none. `size`, `items`
 * and iteration cover the kinds below LAST, as the library's iterating functions do, because tools
 * index arrays of that length with them. `later_items` has the rest. */
template <typename Kind, typename Text = std::string_view> class name_info
{
  public:
    using enum_type = Kind;
    using value_type = name_info_impl<Kind, Text>;
    using return_type = Text;
    using item_type = const value_type *;
    using item_array_t = std::vector<item_type>;

    /** Names a kind. */
    void emplace(Kind kind, const char *name)
    {
        entry_for(kind).name = name;
    }

    /** Names an operation, which is not negative. */
    void emplace(Kind kind, rocprofiler_tracing_operation_t operation, const char *name)
    {
        auto &operations = entry_for(kind).operations;
        if (operation >= 0 && static_cast<size_t>(operation) >= operations.size())
            operations.resize(static_cast<size_t>(operation) + 1);
        operations.at(static_cast<size_t>(operation)) = name;
    }

    Text at(Kind kind) const
    {
        return (*this)[kind].name;
    }

    Text at(Kind kind, rocprofiler_tracing_operation_t operation) const
    {
        return (*this)[kind][static_cast<size_t>(operation)];
    }

    value_type &operator[](size_t kind)
    {
        return kind < listed.size() ? listed[kind] : later.at(kind);
    }

    const value_type &operator[](size_t kind) const
    {
        return kind < listed.size() ? listed[kind] : later.at(kind);
    }

    item_array_t items() const
    {
        item_array_t kinds;
        for (const value_type &kind : listed)
            kinds.push_back(&kind);
        return kinds;
    }

    /** The kinds at or beyond LAST, in order. */
    item_array_t later_items() const
    {
        item_array_t kinds;
        for (const auto &numbered : later)
            kinds.push_back(&numbered.second);
        return kinds;
    }

    size_t size() const
    {
        return listed.size();
    }

    auto begin()
    {
        return listed.begin();
    }

    auto begin() const
    {
        return listed.begin();
    }

    auto end()
    {
        return listed.end();
    }

    auto end() const
    {
        return listed.end();
    }

  private:
    static constexpr bool is_later(Kind kind)
    {
        if constexpr (std::is_same_v<Kind, rocprofiler_callback_tracing_kind_t>)
            return kind >= ROCPROFILER_CALLBACK_TRACING_LAST;
        else if constexpr (std::is_same_v<Kind, rocprofiler_buffer_tracing_kind_t>)
            return kind >= ROCPROFILER_BUFFER_TRACING_LAST;
        else
            return false;
    }

    value_type &entry_for(Kind kind)
    {
        const auto number = static_cast<size_t>(kind);
        if (is_later(kind))
            return later.try_emplace(number, value_type{kind}).first->second;
        while (listed.size() <= number)
            listed.push_back({static_cast<Kind>(listed.size())});
        return listed[number];
    }

    std::vector<value_type> listed;
    std::map<size_t, value_type> later;
};

} // namespace utility

template <typename Text = std::string_view>
using callback_name_info_t = utility::name_info<rocprofiler_callback_tracing_kind_t, Text>;
template <typename Text = std::string_view>
using buffer_name_info_t = utility::name_info<rocprofiler_buffer_tracing_kind_t, Text>;
using callback_name_info = callback_name_info_t<>;
using buffer_name_info = buffer_name_info_t<>;

namespace details
{

/** Asks the library for the names of every kind that the headers have. Its iterating functions stop
 * at LAST, so the operations beyond are asked for by number. */
template <typename Kind, typename Text, typename NameKind, typename NameOperation, typename Iterate>
utility::name_info<Kind, Text> query_names(NameKind name_kind, NameOperation name_operation,
                                           Iterate iterate_operations)
{
    const auto note_end = [](Kind, rocprofiler_tracing_operation_t operation, void *end) {
        *static_cast<rocprofiler_tracing_operation_t *>(end) = operation + 1;
        return 0;
    };
    utility::name_info<Kind, Text> names;
    for (const auto &label : labels<Kind>::known) {
        const Kind kind = label.value;
        const char *name = nullptr;
        if (name_kind(kind, &name, nullptr) != ROCPROFILER_STATUS_SUCCESS || !name)
            continue;
        names.emplace(kind, name);

        rocprofiler_tracing_operation_t end = 0;
        iterate_operations(kind, note_end, &end);
        for (rocprofiler_tracing_operation_t operation = 0;; operation++) {
            if (name_operation(kind, operation, &name, nullptr) == ROCPROFILER_STATUS_SUCCESS &&
                name)
                names.emplace(kind, operation, name);
            else if (operation >= end)
                break;
        }
    }
    return names;
}

} // namespace details

/** The names for callback tracing. It may be called at any time. */
template <typename Text = std::string_view> callback_name_info_t<Text> get_callback_tracing_names()
{
    return details::query_names<rocprofiler_callback_tracing_kind_t, Text>(
        rocprofiler_query_callback_tracing_kind_name,
        rocprofiler_query_callback_tracing_kind_operation_name,
        rocprofiler_iterate_callback_tracing_kind_operations);
}

/** The names for buffered tracing. It may be called at any time. */
template <typename Text = std::string_view> buffer_name_info_t<Text> get_buffer_tracing_names()
{
    return details::query_names<rocprofiler_buffer_tracing_kind_t, Text>(
        rocprofiler_query_buffer_tracing_kind_name,
        rocprofiler_query_buffer_tracing_kind_operation_name,
        rocprofiler_iterate_buffer_tracing_kind_operations);
}

} // namespace rocprofiler::sdk
