// Uses the C++ headers as a tool would. The argument names a case; a failed check ends it.
#include <rocprofiler-sdk/cxx/enum_string.hpp>
#include <rocprofiler-sdk/cxx/hash.hpp>
#include <rocprofiler-sdk/cxx/name_info.hpp>
#include <rocprofiler-sdk/cxx/operators.hpp>
#include <rocprofiler-sdk/cxx/utility.hpp>
#include <rocprofiler-sdk/cxx/version.hpp>
#include <rocprofiler-sdk/spm.h>

#undef NDEBUG
#include <cassert>
#include <map>
#include <set>
#include <stdexcept>
#include <unordered_map>

namespace sdk = rocprofiler::sdk;
using sdk::get_enum_label;

namespace
{

template <typename T> void check_order(const T &low, const T &high)
{
    const T same = low;
    assert(low == same && low <= same && low >= same && !(low != same) && !(low < same) &&
           !(low > same));
    assert(low != high && low < high && low <= high && !(low == high) && !(low > high) &&
           !(low >= high));
    assert(high > low && high >= low && !(high < low) && !(high <= low));
}

template <typename... Handles> void check_handles()
{
    const auto check = [](auto low) {
        using Handle = decltype(low);
        const Handle high{low.handle + (uint64_t{1} << 63)};
        check_order(low, high);
        std::unordered_map<Handle, int> counts;
        counts[low]++;
        counts[high]++;
        counts[low]++;
        assert(counts.size() == 2 && counts.at(low) == 2);
        assert(std::hash<Handle>{}(low) != std::hash<Handle>{}(high));
        assert(*(std::set<Handle>{high, low}).begin() == low);
    };
    (check(Handles{7}), ...);
}

template <typename Lookup> bool is_out_of_range(Lookup lookup)
{
    try {
        lookup();
    } catch (const std::out_of_range &) {
        return true;
    }
    return false;
}

void handles_are_ordered_and_hashed()
{
    check_handles<hsa_agent_t, hsa_amd_memory_pool_t, hsa_executable_t, hsa_region_t, hsa_signal_t,
                  rocprofiler_address_t, rocprofiler_agent_id_t, rocprofiler_buffer_id_t,
                  rocprofiler_callback_thread_t, rocprofiler_context_id_t,
                  rocprofiler_counter_config_id_t, rocprofiler_counter_id_t, rocprofiler_queue_id_t,
                  rocprofiler_stream_id_t, rocprofiler_thread_trace_decoder_id_t>();
}

void sizes_are_ordered_by_volume()
{
    check_order<rocprofiler_dim3_t>({5, 1, 1}, {1, 2, 3});
    check_order<rocprofiler_dim3_t>({2, 3, 1}, {3, 2, 1});
    check_order<rocprofiler_dim3_t>({UINT32_MAX, 1, 1}, {1U << 30, 1U << 30, 1U << 30});
}

void agents_compare_by_id_alone()
{
    rocprofiler_agent_t first{}, renamed{}, second{};
    first.id = renamed.id = {1};
    second.id = {2};
    renamed.name = "other";
    assert(first == renamed);
    check_order(first, second);
}

void dimensions_compare_by_content()
{
    const std::string engine = "SE";
    using Dimension = rocprofiler_counter_record_dimension_info_t;
    assert((Dimension{"SE", 8, 1} == Dimension{engine.c_str(), 8, 1}));
    check_order<Dimension>({"SE", 8, 1}, {"CU", 4, 2});
    check_order<Dimension>({nullptr, 8, 1}, {"SE", 8, 1});

    using Position = rocprofiler_counter_dimension_info_t;
    const Position first{sizeof first, "SE", 0}, copy{sizeof copy, engine.c_str(), 0},
        second{sizeof second, "SE", 1};
    check_order(first, second);

    using Instance = rocprofiler_counter_record_dimension_instance_info_t;
    const Position *positions[] = {&first, &copy, &second, nullptr};
    const auto at = [&](size_t i) { return Instance{sizeof(Instance), 3, 4, 1, &positions[i]}; };
    assert(at(0) == at(1));
    check_order(at(0), at(2));
    check_order(at(3), at(0));
}

struct Lookalike {
    uint64_t handle;
    operator rocprofiler_agent_id_t() const;
};
template <typename T, typename = void> constexpr bool is_comparable = false;
template <typename T> constexpr bool is_comparable<T, std::void_t<decltype(T{} == T{})>> = true;
static_assert(is_comparable<hsa_agent_t> && !is_comparable<Lookalike>);

void versions_split_into_their_parts()
{
    using Triplet = rocprofiler_version_triplet_t;
    constexpr auto version = sdk::version::compute_version_triplet(129903);
    assert(version.major == 12 && version.minor == 99 && version.patch == 3);
    assert((sdk::version::compute_version_triplet<1000>(3202001) == Triplet{3, 202, 1}));
    check_order<Triplet>({1, 9, 9}, {2, 0, 0});
    check_order<Triplet>({1, 2, 9}, {1, 3, 0});

    Triplet loaded{};
    rocprofiler_get_version_triplet(&loaded);
    assert(loaded == sdk::version::compute_version_triplet(ROCPROFILER_VERSION));
}

void hexadecimal_is_padded_and_never_grouped()
{
    struct Grouping : std::numpunct<char> {
        std::string do_grouping() const override
        {
            return "\3";
        }
    };
    std::locale::global(std::locale(std::locale::classic(), new Grouping));
    using sdk::utility::as_hex;
    assert(as_hex(0) == "0x0");
    assert(as_hex(uint8_t{171}, 4) == "0x00ab");
    assert(as_hex(UINT64_MAX, 4) == "0xffffffffffffffff");
    assert(as_hex(reinterpret_cast<const char *>(4096)) == "0x1000");
}

#define CHECK_LABEL(enumerator) static_assert(get_enum_label(enumerator) == #enumerator)
CHECK_LABEL(ROCPROFILER_AGENT_INFO_VERSION_0);
CHECK_LABEL(ROCPROFILER_HSA_CORE_API_ID_hsa_init);
CHECK_LABEL(ROCPROFILER_HSA_TABLE_ID_NONE);
CHECK_LABEL(ROCPROFILER_ROCJPEG_TABLE);
CHECK_LABEL(ROCPROFILER_OMPT_ID_parallel_begin);
CHECK_LABEL(ROCPROFILER_RCCL_API_ID_ncclAllReduce);
CHECK_LABEL(ROCPROFILER_KFD_EVENT_QUEUE_EVICT_SVM);
CHECK_LABEL(ROCPROFILER_PC_SAMPLING_INSTRUCTION_TYPE_DUAL_VALU);
CHECK_LABEL(ROCPROFILER_THREAD_TRACE_CONTROL_START_AND_STOP);
CHECK_LABEL(ROCPROFILER_THREAD_TRACE_PARAMETER_SERIALIZE_ALL);
static_assert(get_enum_label(ROCPROFILER_CALLBACK_PHASE_LOAD) ==
              "ROCPROFILER_CALLBACK_PHASE_ENTER");
static_assert(get_enum_label(ROCPROFILER_STATUS_LAST) == "unsupported_rocprofiler_status_t");

void labels_agree_with_the_library()
{
    for (int i = 0; i < ROCPROFILER_STATUS_LAST; i++) {
        const auto status = static_cast<rocprofiler_status_t>(i);
        assert(get_enum_label(status) == rocprofiler_get_status_name(status));
    }
    const auto names = sdk::get_callback_tracing_names<std::string>();
    for (auto [operation, name] : names[ROCPROFILER_CALLBACK_TRACING_HIP_RUNTIME_API].items())
        assert(name->empty() || get_enum_label(static_cast<rocprofiler_hip_runtime_api_id_t>(
                                    operation)) == "ROCPROFILER_HIP_RUNTIME_API_ID_" + *name);
}

template <typename Text> void check_names()
{
    const auto is = [](Text text, const char *wanted) { return std::string_view(text) == wanted; };
    const auto hip = ROCPROFILER_CALLBACK_TRACING_HIP_RUNTIME_API;
    const sdk::callback_name_info_t<Text> callbacks = sdk::get_callback_tracing_names<Text>();
    assert(is(callbacks.at(hip), "HIP_RUNTIME_API") && is(callbacks[hip](), "HIP_RUNTIME_API"));
    assert(is(callbacks.at(hip, ROCPROFILER_HIP_RUNTIME_API_ID_hipMalloc), "hipMalloc"));
    assert(is(callbacks[hip][ROCPROFILER_HIP_RUNTIME_API_ID_hipFree], "hipFree"));
    assert(is(callbacks[hip](ROCPROFILER_HIP_RUNTIME_API_ID_hipInit), "hipInit"));

    const auto copy = ROCPROFILER_BUFFER_TRACING_MEMORY_COPY;
    sdk::buffer_name_info_t<Text> buffers = sdk::get_buffer_tracing_names<Text>();
    assert(buffers[copy].operations.size() == ROCPROFILER_MEMORY_COPY_LAST);
    const auto [number, name] = buffers[copy].items().at(ROCPROFILER_MEMORY_COPY_HOST_TO_DEVICE);
    assert(number == ROCPROFILER_MEMORY_COPY_HOST_TO_DEVICE &&
           is(*name, "MEMORY_COPY_HOST_TO_DEVICE"));
}

void names_come_in_each_type_of_string()
{
    check_names<std::string_view>();
    check_names<std::string>();
    check_names<const char *>();
}

void iteration_covers_the_kinds_below_last()
{
    const sdk::buffer_name_info names = sdk::get_buffer_tracing_names();
    size_t number = 0;
    for (const auto &kind : names) {
        assert(kind.value == number && names.items().at(number) == &kind);
        assert(get_enum_label(kind.value) ==
               "ROCPROFILER_BUFFER_TRACING_" + std::string(kind.name));
        number++;
    }
    assert(number == ROCPROFILER_BUFFER_TRACING_LAST && number == names.size());
}

void kinds_beyond_last_are_found_but_listed_apart()
{
    const auto names = sdk::get_buffer_tracing_names();
    const auto kind = ROCPROFILER_BUFFER_TRACING_PAGE_MIGRATION;
    assert(kind > names.size() && names.at(kind) == "PAGE_MIGRATION");
    assert(names.at(kind, ROCPROFILER_PAGE_MIGRATION_QUEUE_RESTORE) ==
           "PAGE_MIGRATION_QUEUE_RESTORE");
    assert(names.later_items().back() == &names[kind]);
}

void names_reach_what_followed_version_1()
{
    const auto names = sdk::get_callback_tracing_names();
    const auto function = ROCPROFILER_HIP_RUNTIME_API_ID_hipModuleGetFunctionCount;
    static_assert(function >= ROCPROFILER_HIP_RUNTIME_API_ID_LAST);
    assert(names.at(ROCPROFILER_CALLBACK_TRACING_HIP_RUNTIME_API, function) ==
           "hipModuleGetFunctionCount");

    const auto graph = ROCPROFILER_CALLBACK_TRACING_HIP_GRAPH;
    assert(names.size() == ROCPROFILER_CALLBACK_TRACING_LAST && names.at(graph) == "HIP_GRAPH");
    assert(get_enum_label(graph) == "ROCPROFILER_CALLBACK_TRACING_HIP_GRAPH");
}

void unknown_numbers_are_out_of_range()
{
    const auto names = sdk::get_callback_tracing_names();
    const auto copy = ROCPROFILER_CALLBACK_TRACING_MEMORY_COPY;
    assert(is_out_of_range([&] { return names[999]; }));
    assert(is_out_of_range([&] { return names.at(copy, ROCPROFILER_MEMORY_COPY_LAST); }));
    assert(is_out_of_range([&] { return names.at(copy, -1); }));
}

void a_tool_may_add_names_in_any_order()
{
    const auto low = ROCPROFILER_BUFFER_TRACING_HSA_CORE_API,
               high = ROCPROFILER_BUFFER_TRACING_OMPT;
    sdk::buffer_name_info names;
    names.emplace(high, 3, "three");
    names.emplace(high, 1, "one");
    names.emplace(low, "low");
    assert(names.at(high, 3) == "three" && names.at(high, 1) == "one" && names.at(high, 2).empty());
    assert(names.at(low) == "low" && names[high].value == high);
    assert(is_out_of_range([&] { names.emplace(high, -1, "none"); }));
}

void streaming_counters_are_not_implemented()
{
    assert(rocprofiler_configure_spm_service({1}, {1}, {1}, 100) ==
           ROCPROFILER_STATUS_ERROR_NOT_IMPLEMENTED);
}

// Tools that intercept HSA count on getting its tables from our headers.
static_assert(sizeof(HsaApiTable::core_) == sizeof(void *));
#ifdef AMD_INTERNAL_BUILD
#error "the headers left a macro of HSA's defined"
#endif

} // namespace

#define CASE(function)      \
    {                       \
#function, function \
    }

int main(int, char **arguments)
{
    const std::map<std::string, void (*)()> cases = {
        CASE(handles_are_ordered_and_hashed),
        CASE(sizes_are_ordered_by_volume),
        CASE(agents_compare_by_id_alone),
        CASE(dimensions_compare_by_content),
        CASE(versions_split_into_their_parts),
        CASE(hexadecimal_is_padded_and_never_grouped),
        CASE(labels_agree_with_the_library),
        CASE(names_come_in_each_type_of_string),
        CASE(iteration_covers_the_kinds_below_last),
        CASE(kinds_beyond_last_are_found_but_listed_apart),
        CASE(names_reach_what_followed_version_1),
        CASE(unknown_numbers_are_out_of_range),
        CASE(a_tool_may_add_names_in_any_order),
        CASE(streaming_counters_are_not_implemented),
    };
    cases.at(arguments[1])();
}
