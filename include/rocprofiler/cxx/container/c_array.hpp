/** @file
 * A pointer and a count, seen as a container. It owns nothing.
 */
#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>

namespace rocprofiler::sdk::container
{

template <typename Element> class c_array
{
  public:
    c_array(Element *elements, size_t length) : first(elements), count(length)
    {
    }

    size_t size() const
    {
        return count;
    }
    Element *begin() const
    {
        return first;
    }
    Element *end() const
    {
        return first + count;
    }
    operator Element *() const
    {
        return first;
    }

    /** Throws std::out_of_range if there is no such element. */
    Element &at(size_t index) const
    {
        if (index >= count)
            throw std::out_of_range("c_array: no element " + std::to_string(index) + " among " +
                                    std::to_string(count));
        return first[index];
    }

    /** The elements from `from` up to, but without, `to`. */
    c_array slice(size_t from, size_t to) const
    {
        return {first + from, to - from};
    }

    void pop_front()
    {
        first++, count--;
    }
    void pop_back()
    {
        count--;
    }

  private:
    Element *first;
    size_t count;
};

template <typename Element> c_array<Element> make_c_array(Element *elements, size_t length)
{
    return {elements, length};
}

} // namespace rocprofiler::sdk::container
