/** @file
 * Instructions and their source lines, by load address or by code object id: classes over
 * ext/codeobj.h. There is nothing to link but the SDK.
 *
 * Failures throw `std::runtime_error`. Several threads may look up at once, but not while one adds
 * or removes a code object.
 */
#pragma once

#include "disassembly.hpp"
#include "segment.hpp"

#include <memory>
#include <string_view>
#include <unordered_map>

// Tools count on these coming with this header.
#include <algorithm>
#include <cstring>
#include <fstream>
#include <iostream>
#include <limits>
#include <unistd.h>
#include <unordered_set>

namespace rocprofiler::sdk::codeobj::disassembly
{

using marker_id_t = segment::marker_id_t;

/** An instruction, and where it came from. */
struct Instruction {
    Instruction() = default;
    Instruction(std::string &&text, size_t bytes) : inst(std::move(text)), size(bytes)
    {
    }

    std::string inst{};
    /** `FILE:LINE`, and then each call that it was inlined at, from the innermost outwards. */
    std::string comment{};
    uint64_t faddr = 0;         ///< its offset in the code object's bytes
    uint64_t vaddr = 0;         ///< its ELF address
    size_t size = 0;            ///< in bytes
    uint64_t ld_addr = 0;       ///< its load address, if it was found through one
    marker_id_t codeobj_id = 0; ///< if it was found through a CodeobjMap

    static constexpr std::string_view separator = " -> "; ///< between the places in `comment`
};

/** One code object, by ELF address. */
class CodeobjDecoderComponent
{
  public:
    CodeobjDecoderComponent(const char *bytes, uint64_t size)
        : CodeobjDecoderComponent(details::open_memory(bytes, size))
    {
    }

    explicit CodeobjDecoderComponent(details::object_ptr object)
        : disassembly(std::make_unique<DisassemblyInstance>(std::move(object))),
          m_symbol_map(disassembly->GetKernelMap())
    {
    }

    std::optional<uint64_t> va2fo(uint64_t address) const
    {
        return disassembly->va2fo(address);
    }

    std::unique_ptr<Instruction> disassemble_instruction(uint64_t offset, uint64_t address) const
    {
        auto [text, size] = disassembly->ReadInstruction(offset);
        auto instruction = std::make_unique<Instruction>(std::move(text), size);
        instruction->faddr = offset;
        instruction->vaddr = address;
        instruction->comment = describe_source(address);
        return instruction;
    }

    std::unique_ptr<DisassemblyInstance> disassembly;
    std::map<uint64_t, SymbolInfo> m_symbol_map;

  private:
    std::string describe_source(uint64_t address) const
    {
        const rocprofiler_ext_codeobj_frame_t *frame = nullptr;
        details::library().find_source(disassembly->object.get(), address, &frame);
        std::string places;
        for (; frame; frame = frame->caller)
            if (frame->line)
                places.append(places.empty() ? std::string_view() : Instruction::separator)
                    .append(frame->file)
                    .append(":" + std::to_string(frame->line));
        return places;
    }
};

/** One code object, by load address. `delta` and `span` are its `load_delta` and `load_size`. */
class LoadedCodeobjDecoder
{
  public:
    LoadedCodeobjDecoder(const char *uri, uint64_t delta, uint64_t span)
        : load_addr(delta), load_size(span), decoder(details::open_uri(uri))
    {
    }

    LoadedCodeobjDecoder(const void *bytes, uint64_t count, uint64_t delta, size_t span)
        : load_addr(delta), load_size(span), decoder(details::open_memory(bytes, count))
    {
    }

    /** Null if nothing of the code object is loaded there. */
    std::unique_ptr<Instruction> get(uint64_t address) const
    {
        auto offset = decoder.va2fo(address - load_addr);
        if (!offset)
            return nullptr;
        auto instruction = decoder.disassemble_instruction(*offset, address - load_addr);
        instruction->ld_addr = address;
        return instruction;
    }

    uint64_t begin() const
    {
        return load_addr;
    }
    uint64_t end() const
    {
        return load_addr + load_size;
    }
    uint64_t size() const
    {
        return load_size;
    }
    bool inrange(uint64_t address) const
    {
        return address - load_addr < load_size;
    }

    /** The symbol of the function that starts there, or null. */
    const char *getSymbolName(uint64_t address) const
    {
        auto found = decoder.m_symbol_map.find(address - load_addr);
        return found == decoder.m_symbol_map.end() ? nullptr : found->second.name.c_str();
    }

    /** The functions, by ELF address. */
    std::map<uint64_t, SymbolInfo> &getSymbolMap() const
    {
        return decoder.m_symbol_map;
    }

    const uint64_t load_addr;

  private:
    uint64_t load_size;
    mutable CodeobjDecoderComponent decoder;
};

/** Code objects by id, and their contents by ELF address. */
class CodeobjMap
{
  public:
    virtual ~CodeobjMap() = default;

    virtual void addDecoder(const char *uri, marker_id_t id, uint64_t delta, uint64_t span)
    {
        add(id, std::make_shared<LoadedCodeobjDecoder>(uri, delta, span));
    }

    virtual void addDecoder(const void *bytes, size_t count, marker_id_t id, uint64_t delta,
                            uint64_t span)
    {
        add(id, std::make_shared<LoadedCodeobjDecoder>(bytes, count, delta, span));
    }

    virtual bool removeDecoderbyId(marker_id_t id)
    {
        return decoders.erase(id) != 0;
    }

    /** Null if the id is unknown, or nothing of the code object has that address. */
    std::unique_ptr<Instruction> get(marker_id_t id, uint64_t address) const
    {
        const auto *decoder = find(id);
        auto instruction = decoder ? decoder->get(decoder->begin() + address) : nullptr;
        if (instruction)
            instruction->codeobj_id = id;
        return instruction;
    }

    /** The symbol of the function that starts there, or null. */
    const char *getSymbolName(marker_id_t id, uint64_t address) const
    {
        const auto *decoder = find(id);
        return decoder ? decoder->getSymbolName(decoder->begin() + address) : nullptr;
    }

  protected:
    virtual void add(marker_id_t id, std::shared_ptr<LoadedCodeobjDecoder> decoder)
    {
        decoders[id] = std::move(decoder);
    }

    const LoadedCodeobjDecoder *find(marker_id_t id) const
    {
        auto found = decoders.find(id);
        return found == decoders.end() ? nullptr : found->second.get();
    }

    std::unordered_map<marker_id_t, std::shared_ptr<LoadedCodeobjDecoder>> decoders;
};

/** Code objects by load address too. A new one takes the addresses of any that it overlaps, which
 * are then found only by id. */
class CodeobjAddressTranslate : public CodeobjMap
{
  public:
    using CodeobjMap::getSymbolName;

    bool removeDecoderbyId(marker_id_t id) override
    {
        if (const auto *decoder = find(id)) {
            auto range = ranges.find({decoder->begin()});
            if (range != ranges.end() && range->id == id)
                ranges.erase(range);
        }
        return CodeobjMap::removeDecoderbyId(id);
    }

    bool removeDecoder(marker_id_t id)
    {
        return removeDecoderbyId(id);
    }

    /** Removes it only if it was loaded at that address. */
    bool removeDecoder(marker_id_t id, uint64_t address)
    {
        return find(id) && find(id)->inrange(address) && removeDecoderbyId(id);
    }

    /** @throws std::out_of_range if no code object is loaded there */
    std::unique_ptr<Instruction> get(uint64_t address) const
    {
        auto range = ranges.find_codeobj_in_range(address);
        return CodeobjMap::get(range.id, address - range.addr);
    }

    /** With the id 0, `address` is a load address, as in a PC sample. */
    std::unique_ptr<Instruction> get(marker_id_t id, uint64_t address) const
    {
        return id ? CodeobjMap::get(id, address) : get(address);
    }

    /** The symbol of the function that starts at a load address, or null. */
    const char *getSymbolName(uint64_t address) const
    {
        auto range = ranges.find({address});
        return range == ranges.end() ? nullptr : getSymbolName(range->id, address - range->addr);
    }

    /** All the functions, by load address. */
    std::map<uint64_t, SymbolInfo> getSymbolMap() const
    {
        std::map<uint64_t, SymbolInfo> all;
        for (const auto &range : ranges)
            for (const auto &[address, symbol] : decoders.at(range.id)->getSymbolMap())
                all.emplace(range.addr + address, symbol);
        return all;
    }

    /** One code object's functions, by ELF address. */
    std::map<uint64_t, SymbolInfo> getSymbolMap(marker_id_t id) const
    {
        return find(id) ? find(id)->getSymbolMap() : std::map<uint64_t, SymbolInfo>();
    }

  protected:
    void add(marker_id_t id, std::shared_ptr<LoadedCodeobjDecoder> decoder) override
    {
        segment::address_range_t range{decoder->begin(), decoder->size(), id};
        CodeobjAddressTranslate::removeDecoderbyId(id);
        CodeobjMap::add(id, std::move(decoder));
        ranges.remove(range);
        ranges.insert(range);
    }

  private:
    segment::CodeobjTableTranslator ranges;
};

} // namespace rocprofiler::sdk::codeobj::disassembly
