// A tool that uses cxx/codeobj/ and links only the SDK. It notes what the runtime loads, and as the
// process ends it lists that, and the code object in $SAMPLE. Lines are tab-separated.
#undef NDEBUG
#include <rocprofiler-sdk/cxx/codeobj/code_printing.hpp>
#include <rocprofiler-sdk/registration.h>
#include <rocprofiler-sdk/rocprofiler.h>

#include <cassert>

namespace
{

using namespace rocprofiler::sdk::codeobj::disassembly;

CodeobjAddressTranslate *loaded;
std::ofstream *output;

template <typename Error, typename Action> bool throws(Action action)
{
    try {
        action();
    } catch (const Error &) {
        return true;
    }
    return false;
}

void list(const char *label, CodeobjAddressTranslate &table)
{
    for (const auto &[start, symbol] : table.getSymbolMap()) {
        assert(table.getSymbolName(start) == symbol.name);
        for (uint64_t at = start; at < start + symbol.mem_size;) {
            auto instruction = table.get(at);
            assert(instruction->ld_addr == at);
            assert(instruction->faddr - symbol.faddr == instruction->vaddr - symbol.vaddr);
            assert(table.get(instruction->codeobj_id, instruction->vaddr)->ld_addr == at);
            *output << label << '\t' << instruction->codeobj_id << '\t' << instruction->vaddr
                    << '\t' << instruction->inst << '\t' << instruction->comment << '\n';
            at += instruction->size;
        }
    }
}

void list_sample(const char *path)
{
    const uint64_t first = 0x100000, second = 0x100100, span = 0x10000;
    CodeObjectBinary binary(path);
    CodeobjAddressTranslate table;
    table.addDecoder(path, 1, first, span);
    const uint64_t entry = table.getSymbolMap(1).begin()->first;
    assert(table.get(0, first + entry)->codeobj_id == 1);

    table.addDecoder(binary.buffer.data(), binary.buffer.size(), 2, second, span);
    assert(table.get(second + entry)->codeobj_id == 2);
    assert(table.get(1, entry)->ld_addr == first + entry);
    assert(!table.removeDecoder(1, 0) && table.removeDecoder(1, first) && !table.removeDecoder(1));
    assert(!table.get(1, entry) && !table.get(2, span));
    list("sample", table);

    assert(table.removeDecoderbyId(2) && table.getSymbolMap().empty());
    assert(throws<std::out_of_range>([&] { table.get(second + entry); }));
    assert(
        throws<std::runtime_error>([&] { table.addDecoder("file:///no/such", 3, first, span); }));
}

void note_load(rocprofiler_callback_tracing_record_t record, rocprofiler_user_data_t *, void *)
{
    if (record.operation != ROCPROFILER_CODE_OBJECT_LOAD ||
        record.phase != ROCPROFILER_CALLBACK_PHASE_LOAD)
        return;
    auto *load =
        static_cast<rocprofiler_callback_tracing_code_object_load_data_t *>(record.payload);
    loaded->addDecoder(load->uri, load->code_object_id, load->load_delta, load->load_size);
    CodeObjectBinary binary(load->uri);
    std::ofstream(std::to_string(load->code_object_id) + ".co")
        .write(binary.buffer.data(), binary.buffer.size());
}

int start(rocprofiler_client_finalize_t, void *)
{
    loaded = new CodeobjAddressTranslate;
    rocprofiler_context_id_t context{};
    return rocprofiler_create_context(&context) ||
           rocprofiler_configure_callback_tracing_service(
               context, ROCPROFILER_CALLBACK_TRACING_CODE_OBJECT, nullptr, 0, note_load, nullptr) ||
           rocprofiler_start_context(context);
}

void finish(void *)
{
    output = new std::ofstream("listing.tsv");
    list("loaded", *loaded);
    list_sample(getenv("SAMPLE"));
    delete output;
    delete loaded;
}

} // namespace

rocprofiler_tool_configure_result_t *rocprofiler_configure(uint32_t, const char *, uint32_t,
                                                           rocprofiler_client_id_t *)
{
    static rocprofiler_tool_configure_result_t result{sizeof result, start, finish, nullptr};
    return &result;
}
