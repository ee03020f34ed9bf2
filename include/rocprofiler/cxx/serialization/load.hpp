/** @file
 * cereal's `load` for agents, code objects and kernel symbols.
 *
 * Their strings and arrays come from `new[]`, and belong to the caller. JSON may lack the keys that
 * only one generation of the format has; those members keep their values.
 */
#pragma once

#include "archives.hpp"

#include <algorithm>

ROCPROFILER_SDK_CEREAL_NAMESPACE_BEGIN

namespace rocprofiler_keys
{

template <typename Archive, typename Value>
void load_struct(Archive &archive, const char *key, Value &value)
{
    archive(make_nvp(key, value));
}

template <typename Archive, typename Integer>
Integer load_integer(Archive &archive, const char *key, Integer value)
{
    load_struct(archive, key, value);
    return value;
}

template <typename Archive> void load_string(Archive &archive, const char *key, const char *&text)
{
    std::string loaded;
    load_struct(archive, key, loaded);
    char *copy = new char[loaded.size() + 1]{};
    loaded.copy(copy, loaded.size());
    text = copy;
}

template <typename Archive, typename Element, typename Count>
void load_array(Archive &archive, const char *key, const Element *&elements, Count &count)
{
    std::vector<Element> loaded;
    load_struct(archive, key, loaded);
    Element *copy = new Element[loaded.size()];
    std::copy(loaded.begin(), loaded.end(), copy);
    elements = copy;
    count = static_cast<Count>(loaded.size());
}

// cereal tells that a key is absent only by an exception, which names it in parentheses.
template <typename Load> void if_present(const char *key, Load load_it)
{
    try {
        load_it();
    } catch (const Exception &error) {
        if (std::string_view(error.what()).find('(' + std::string(key) + ')') ==
            std::string_view::npos)
            throw;
    }
}

} // namespace rocprofiler_keys

#include "load.inc"

ROCPROFILER_SDK_CEREAL_NAMESPACE_END
