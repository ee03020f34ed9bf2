/** @file
 * One code object's bytes, symbols and instructions. Failures throw `std::runtime_error`.
 */
#pragma once

#include "../details/codeobj_library.hpp"

#include <cstdlib>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace rocprofiler::sdk::codeobj::disassembly
{

/** The bytes that a code object's URI names. */
class CodeObjectBinary
{
  public:
    CodeObjectBinary(std::string uri) : m_uri(std::move(uri))
    {
        void *bytes = nullptr;
        size_t size = 0;
        details::check(details::library().read_uri(m_uri.c_str(), &bytes, &size));
        std::unique_ptr<char, void (*)(void *)> owner(static_cast<char *>(bytes), std::free);
        buffer.assign(owner.get(), owner.get() + size);
    }

    std::string m_uri;
    std::vector<char> buffer;
};

/** A function. */
struct SymbolInfo {
    std::string name{};    ///< mangled
    uint64_t faddr = 0;    ///< its offset in the code object's bytes
    uint64_t vaddr = 0;    ///< its ELF address
    uint64_t mem_size = 0; ///< in bytes
};

/** A code object, read by offset. */
class DisassemblyInstance
{
  public:
    DisassemblyInstance(const char *bytes, uint64_t size)
        : DisassemblyInstance(details::open_memory(bytes, size))
    {
    }

    explicit DisassemblyInstance(details::object_ptr opened) : object(std::move(opened))
    {
        const rocprofiler_ext_codeobj_function_t *function = nullptr;
        for (size_t i = 0; !details::library().get_function(object.get(), i, &function); i++)
            symbol_map[function->address] = {function->symbol, va2fo(function->address).value(),
                                             function->address, function->size};
    }

    /** The text and size of the instruction at an offset. */
    std::pair<std::string, size_t> ReadInstruction(uint64_t offset) const
    {
        uint64_t address = 0;
        const rocprofiler_ext_codeobj_instruction_t *instruction = nullptr;
        details::check(details::library().to_address(object.get(), offset, &address));
        details::check(details::library().find_instruction(object.get(), address, &instruction));
        return {instruction->text, instruction->size};
    }

    /** The functions, by ELF address. */
    std::map<uint64_t, SymbolInfo> &GetKernelMap()
    {
        return symbol_map;
    }

    /** The offset of the byte that is loaded at an ELF address. */
    std::optional<uint64_t> va2fo(uint64_t address) const
    {
        uint64_t offset = 0;
        if (details::library().to_offset(object.get(), address, &offset))
            return std::nullopt;
        return offset;
    }

    details::object_ptr object; ///< for the functions of ext/codeobj.h
    std::map<uint64_t, SymbolInfo> symbol_map;
};

} // namespace rocprofiler::sdk::codeobj::disassembly
