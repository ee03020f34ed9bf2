// Prints random samples of every type as each library writes them, one JSON object to a line.
// test_json.py generates "visitors.inc" and compiles this.

// The overloads work in a copy of cereal that lives in a namespace of the tool's.
#define cereal vendored_cereal
#include <cereal/archives/binary.hpp>
#include <cereal/archives/json.hpp>
#include <cereal/archives/portable_binary.hpp>
// clang-format off
#define ROCPROFILER_SDK_CEREAL_NAMESPACE_BEGIN namespace vendored_cereal {
#define ROCPROFILER_SDK_CEREAL_NAMESPACE_END }
// clang-format on
#include <rocprofiler-sdk/cxx/serialization.hpp>
#include <rocprofiler-sdk/ext/json.h>

#include <jansson.h>

#include <algorithm>
#include <cmath>
#include <iomanip>
#include <iostream>
#include <random>
#include <sstream>

using code_object_t = rocprofiler_callback_tracing_code_object_load_data_t;
using symbol_t = rocprofiler_callback_tracing_code_object_kernel_symbol_register_data_t;
using dispatch_t = rocprofiler_buffer_tracing_kernel_dispatch_record_t;

constexpr unsigned ROUNDS = 16;

// A tool written for 1.0.0 may have its own `save` for a type that had none.
namespace cereal
{
template <typename Archive>
void save(Archive &archive, rocprofiler_thread_trace_decoder_perfevent_t event)
{
    archive(make_nvp("tools_own", event.time));
}
} // namespace cereal

template <typename Value> static void sample(const char *name, const char *type);

#include "visitors.inc"

// These call `save` and `load` themselves, as a tool does for a struct that it extends. cereal's
// own search for them, which inner structs go through, is slow to compile.
template <typename Archive>
static std::string saved(void (*save_to)(Archive &, const void *), const void *value)
{
    std::ostringstream stream;
    {
        Archive archive(stream);
        save_to(archive, value);
    }
    return stream.str();
}

template <typename Archive, typename Value> static void save_as(Archive &archive, const void *value)
{
    cereal::save(archive, *static_cast<const Value *>(value));
}

static std::string on_one_line(std::string text)
{
    std::replace(text.begin(), text.end(), '\n', ' ');
    return text;
}

template <typename Value> static std::string as_json(const Value &value)
{
    return on_one_line(saved(save_as<cereal::JSONOutputArchive, Value>, &value));
}

template <typename Archive, typename Value> static Value loaded(const std::string &bytes)
{
    std::istringstream stream(bytes);
    Archive archive(stream);
    Value value{};
    cereal::load(archive, value);
    return value;
}

// A name table is an array, so it needs a key.
template <typename Table>
static void save_table(cereal::JSONOutputArchive &archive, const void *table)
{
    archive(cereal::make_nvp("names", *static_cast<const Table *>(table)));
}

template <typename Table> static std::string table_as_json(const Table &table)
{
    return on_one_line(saved(save_table<Table>, &table));
}

static std::string in_hex(const std::string &bytes)
{
    std::ostringstream stream;
    for (unsigned char byte : bytes)
        stream << std::hex << std::setw(2) << std::setfill('0') << +byte;
    return '"' + stream.str() + '"';
}

static void put(const char *key, const std::string &json)
{
    std::cout << ", \"" << key << "\": " << json;
}

// A failure is printed as its status.
template <typename Append, typename Build, typename... Subject>
static std::string both_forms(Append append, Build build, Subject... subject)
{
    rocprofiler_ext_json_text_t text{};
    json_t *tree;
    const rocprofiler_status_t status = append(&text, subject...);
    if (build(&tree, subject...) != status)
        abort();
    if (status != ROCPROFILER_STATUS_SUCCESS)
        return std::to_string(status);
    char *dumped = json_dumps(tree, JSON_COMPACT);
    std::string forms = std::string("{\"text\": ") + text.data + ", \"tree\": " + dumped + "}";
    free(text.data);
    free(dumped);
    json_decref(tree);
    return forms;
}

static std::string struct_forms(const char *type, const void *value)
{
    return both_forms(rocprofiler_ext_json_append_struct, rocprofiler_ext_json_build_struct, type,
                      value);
}

template <typename Value> static void put_other_archives(const Value &)
{
}

template <typename Output, typename Input, typename Value>
static void put_round_trips(const Value &value)
{
    put("through_json", as_json(loaded<cereal::JSONInputArchive, Value>(as_json(value))));
    put("through_binary", as_json(loaded<Input, Value>(saved(save_as<Output, Value>, &value))));
}

static void put_other_archives(const rocprofiler_agent_v0_t &agent)
{
    put_round_trips<cereal::BinaryOutputArchive, cereal::BinaryInputArchive>(agent);
}

static void put_other_archives(const code_object_t &code_object)
{
    put_round_trips<cereal::PortableBinaryOutputArchive, cereal::PortableBinaryInputArchive>(
        code_object);
}

static void put_other_archives(const symbol_t &symbol)
{
    put_round_trips<cereal::PortableBinaryOutputArchive, cereal::PortableBinaryInputArchive>(
        symbol);
}

static void put_other_archives(const dispatch_t &dispatch)
{
    put("binary", in_hex(saved(save_as<cereal::BinaryOutputArchive, dispatch_t>, &dispatch)));
}

static void put_sample(const char *name, const char *type, const void *value,
                       void (*save_to)(cereal::JSONOutputArchive &, const void *))
{
    printed.pop_back();
    std::cout << "{\"type\": \"" << name << '"';
    put("printed", "[" + printed + "]");
    put("library", struct_forms(type, value));
    put("cereal", on_one_line(saved(save_to, value)));
    printed.clear();
}

template <typename Value> static void sample(const char *name, const char *type)
{
    for (round_number = 0; round_number < ROUNDS; round_number++) {
        Value *value = make_random<Value>(1);
        visit(*value);
        put_sample(name, type, value, save_as<cereal::JSONOutputArchive, Value>);
        put_other_archives(*value);
        std::cout << "}\n";
    }
}

static void print_names()
{
    const auto append = rocprofiler_ext_json_append_names;
    const auto build = rocprofiler_ext_json_build_names;
    std::cout << "{\"type\": \"names\"";
    put("buffer", both_forms(append, build, ROCPROFILER_EXT_JSON_BUFFER_NAMES));
    put("callback", both_forms(append, build, ROCPROFILER_EXT_JSON_CALLBACK_NAMES));
    put("cereal_buffer", table_as_json(rocprofiler::sdk::get_buffer_tracing_names()));
    put("cereal_callback",
        table_as_json(rocprofiler::sdk::get_callback_tracing_names<const char *>()));
    std::cout << "}\n";
}

static void print_call_with_arguments()
{
    rocprofiler_buffer_tracing_hip_api_ext_record_t record{};
    record.size = sizeof record;
    record.kind = ROCPROFILER_BUFFER_TRACING_HIP_RUNTIME_API_EXT;
    record.operation = ROCPROFILER_HIP_RUNTIME_API_ID_hipDeviceEnablePeerAccess;
    record.args.hipDeviceEnablePeerAccess = {-3, 7};
    std::cout << "{\"type\": \"arguments\"";
    put("library", struct_forms("rocprofiler_buffer_tracing_hip_api_ext_record_t", &record));
    put("cereal", as_json(record));
    std::cout << "}\n";
}

// What a zeroed record or payload of each kind becomes, which shows the type that it is taken for.
static void print_kinds()
{
    constexpr unsigned KINDS = 256;
    std::vector<uint64_t> zeroed(1024);
    for (unsigned kind = 0; kind < KINDS; kind++) {
        std::cout << "{\"type\": \"kind\"";
        zeroed[0] = zeroed.size() * sizeof zeroed[0];
        for (unsigned category = 0; category <= ROCPROFILER_BUFFER_CATEGORY_LAST; category++) {
            rocprofiler_record_header_t header{};
            header.hash = rocprofiler_record_header_compute_hash(category, kind);
            header.payload = zeroed.data();
            put(("buffer" + std::to_string(category)).c_str(),
                both_forms(rocprofiler_ext_json_append_record, rocprofiler_ext_json_build_record,
                           &header));
        }
        for (int operation = 0; operation <= ROCPROFILER_CODE_OBJECT_LAST; operation++) {
            rocprofiler_callback_tracing_record_t record{};
            record.kind = static_cast<rocprofiler_callback_tracing_kind_t>(kind);
            record.operation = operation;
            record.payload = zeroed.data();
            put(("callback" + std::to_string(operation)).c_str(),
                both_forms(rocprofiler_ext_json_append_callback,
                           rocprofiler_ext_json_build_callback, &record));
        }
        std::cout << "}\n";
    }
}

// Prints the code object that standard input holds as JSON, after loading it.
static int reload_code_object()
{
    const std::string text(std::istreambuf_iterator<char>(std::cin), {});
    try {
        std::cout << as_json(loaded<cereal::JSONInputArchive, code_object_t>(text));
    } catch (const cereal::Exception &error) {
        std::cerr << error.what();
        return 1;
    }
    return 0;
}

int main(int count, char **)
{
    if (count > 1)
        return reload_code_object();
    sample_all();
    print_names();
    print_call_with_arguments();
    print_kinds();
}
