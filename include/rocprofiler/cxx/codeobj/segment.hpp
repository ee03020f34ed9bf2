/** @file
 * A set of address ranges that do not overlap.
 */
#pragma once

#include <cstddef>
#include <cstdint>
#include <set>
#include <stdexcept>

namespace rocprofiler::sdk::codeobj::segment
{

/** A code object's id. */
using marker_id_t = size_t;

/** Ranges that overlap compare equal. An empty one stands for its address. */
struct address_range_t {
    uint64_t addr = 0;
    uint64_t size = 0;
    marker_id_t id = 0;

    bool inrange(uint64_t address) const
    {
        return address >= addr && address - addr < size;
    }
    bool operator==(const address_range_t &other) const
    {
        return inrange(other.addr) || other.inrange(addr);
    }
    bool operator<(const address_range_t &other) const
    {
        return addr < other.addr && !inrange(other.addr);
    }
};

/** Finds the range that holds an address. */
class CodeobjTableTranslator : public std::set<address_range_t>
{
  public:
    /** @throws std::out_of_range if none does */
    address_range_t find_codeobj_in_range(uint64_t address) const
    {
        auto found = find({address});
        if (found == end())
            throw std::out_of_range("no code object is loaded at that address");
        return *found;
    }

    /** Removes every range that overlaps, and says whether there was one. */
    bool remove(const address_range_t &range)
    {
        size_t before = size();
        erase(lower_bound(range), upper_bound(range));
        return size() != before;
    }
    bool remove(uint64_t address)
    {
        return remove(address_range_t{address});
    }

    /** Does nothing, since look-ups change nothing. */
    void clear_cache()
    {
    }
};

} // namespace rocprofiler::sdk::codeobj::segment
