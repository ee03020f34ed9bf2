// config.json: what a process was asked to record, as the variables in its journal have it.
#include "export/exporter.h"
#include "export/json/objects.h"
#include "export/json/settings.h"
#include "export/json/writer.h"
#include "journal/placeholders.h"
#include "journal/process.h"
#include "journal/sampling_request.h"
#include "journal/settings.h"

#include <rocprofiler/version.h>

#include <inttypes.h>
#include <stdio.h>
#include <strings.h>

#define DIGITS "0123456789"
#define WORD_SEPARATORS " \t\r,;"

enum {
    INDENT = 2,
    EVERY_SIMD = 0xf,
    LISTED_LAUNCHES_MAX = 1 << 16, // a longer range is written as "FIRST-LAST"
};

struct config {
    const struct target *target;
    struct trace *trace;
    struct writer writer;
};

// Each of these writes one key from the text of its variable.
typedef void put_setting(struct config *config, const char *key, const char *text);

static void put_text(struct config *config, const char *key, const char *text)
{
    sink_string(&config->writer.sink, key, text);
}

static void put_bool(struct config *config, const char *key, const char *text)
{
    bool value;
    sink_bool(&config->writer.sink, key, setting_parse_bool(text, &value) && value);
}

static void put_number(struct config *config, const char *key, const char *text)
{
    int base = strncasecmp(text, "0x", strlen("0x")) ? 10 : 16;
    sink_unsigned(&config->writer.sink, key, strtoull(text, NULL, base));
}

static void put_placeholder(struct config *config, const char *key, const char *text)
{
    struct placeholders values = placeholders_of(config->trace->journal->process);
    char *expanded = placeholders_expand(&values, text);
    put_number(config, key, expanded ? expanded : "");
    free(expanded);
}

static uint64_t take_number(const char **at)
{
    char *end;
    uint64_t number = strtoull(*at + strcspn(*at, DIGITS), &end, 10);
    *at = end;
    return number;
}

static void put_periods(struct config *config, const char *key, const char *text)
{
    struct sink *sink = &config->writer.sink;
    sink_open_array(sink, key);
    while (strpbrk(text, DIGITS)) {
        sink_open_object(sink, NULL);
        sink_unsigned(sink, "delay", take_number(&text));
        sink_unsigned(sink, "duration", take_number(&text));
        sink_unsigned(sink, "repeat", take_number(&text));
        sink_close_object(sink);
    }
    sink_close_array(sink);
}

static void put_launches(struct config *config, const char *key, const char *text)
{
    struct sink *sink = &config->writer.sink;
    sink_open_array(sink, key);
    while (strpbrk(text, DIGITS)) {
        uint64_t first = take_number(&text);
        uint64_t last = text[strspn(text, " ")] == '-' ? take_number(&text) : first;
        if (last - first < LISTED_LAUNCHES_MAX) {
            for (uint64_t i = 0; i <= last - first; i++)
                sink_unsigned(sink, NULL, first + i);
        } else {
            char range[2 * sizeof "18446744073709551615"];
            snprintf(range, sizeof range, "%" PRIu64 "-%" PRIu64, first, last);
            sink_string(sink, NULL, range);
        }
    }
    sink_close_array(sink);
}

static char *copy_of(struct config *config, const char *text)
{
    char *copy = strdup(text);
    if (!copy)
        sink_fail(&config->writer.sink, ROCPROFILER_STATUS_ERROR_OUT_OF_RESOURCES);
    return copy;
}

// An array of names for each line "pmc: A B".
static void put_counters(struct config *config, const char *key, const char *text)
{
    struct sink *sink = &config->writer.sink;
    const char *groups = process_variable(config->trace->journal->process, COUNTER_GROUPS_VARIABLE);
    char *copy = copy_of(config, groups && *groups ? groups : text), *lines = copy;
    sink_open_array(sink, key);
    for (char *line; (line = strsep(&lines, "\n"));) {
        if (!line[strspn(line, WORD_SEPARATORS)])
            continue;
        char *label = strstr(line, "pmc:");
        line = label ? label + strlen("pmc:") : line;
        sink_open_array(sink, NULL);
        for (char *name; (name = strsep(&line, WORD_SEPARATORS));)
            if (*name)
                sink_string(sink, NULL, name);
        sink_close_array(sink);
    }
    sink_close_array(sink);
    free(copy);
}

// Each word is NAME, or NAME:MASK in hexadecimal.
static void put_traced_counters(struct config *config, const char *key, const char *text)
{
    struct sink *sink = &config->writer.sink;
    char *copy = copy_of(config, text), *words = copy;
    sink_open_array(sink, key);
    for (char *word; (word = strsep(&words, WORD_SEPARATORS));) {
        if (!*word)
            continue;
        sink_open_object(sink, NULL);
        sink_string(sink, "counter_name", strsep(&word, ":"));
        sink_unsigned(sink, "simd_mask", word ? strtoull(word, NULL, 16) : EVERY_SIMD);
        sink_close_object(sink);
    }
    sink_close_array(sink);
    free(copy);
}

static uint64_t number_of_name(const char *name, const char *const *names, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (names[i] && !strcasecmp(names[i], name))
            return i;
    return 0;
}

// What the user left open is as the first sampled GPU had it.
static const char *sampling_setting(const struct config *config, const char *variable,
                                    const char *note_key, const char *otherwise)
{
    const struct journal *journal = config->trace->journal;
    const char *text = process_variable(journal->process, variable);
    for (size_t i = 0; !(text && *text) && i < journal->notes.count; i++)
        if (note_is(journal->notes.items[i], "sampler") &&
            !note_next(journal->notes.items[i], "refusal", NULL))
            text = note_text(journal->notes.items[i], note_key);
    return text && *text ? text : otherwise;
}

static void put_sampling(struct config *config, const char *key, const char *text)
{
    (void)key, (void)text;
    struct sink *sink = &config->writer.sink;
    const char *method = sampling_setting(config, SAMPLING_METHOD_VARIABLE, "method", "none");
    const char *unit = sampling_setting(config, SAMPLING_UNIT_VARIABLE, "unit", "none");
    uint64_t number =
        number_of_name(method, sampling_method_names, COUNT_OF(sampling_method_names));
    sink_bool(sink, "pc_sampling_host_trap", number == ROCPROFILER_PC_SAMPLING_METHOD_HOST_TRAP);
    sink_bool(sink, "pc_sampling_stochastic", number == ROCPROFILER_PC_SAMPLING_METHOD_STOCHASTIC);
    sink_string(sink, "pc_sampling_method", method);
    sink_string(sink, "pc_sampling_unit", unit);
    put_number(config, "pc_sampling_interval",
               sampling_setting(config, SAMPLING_INTERVAL_VARIABLE, "interval", "1"));
    sink_unsigned(sink, "pc_sampling_method_value", number);
    sink_unsigned(sink, "pc_sampling_unit_value",
                  number_of_name(unit, sampling_unit_names, COUNT_OF(sampling_unit_names)));
}

static const struct setting {
    const char *key;
    put_setting *put;
    const char *variable;  // may be NULL
    const char *otherwise; // the text where that is unset or empty
} settings[] = {
    {"benchmark_mode", put_text, BENCHMARK_MODE_VARIABLE, ""},
    {"kernel_trace", put_bool, KERNEL_TRACE_VARIABLE, "0"},
    {"hsa_core_api_trace", put_bool, HSA_CORE_TRACE_VARIABLE, "0"},
    {"hsa_amd_ext_api_trace", put_bool, HSA_AMD_TRACE_VARIABLE, "0"},
    {"hsa_image_ext_api_trace", put_bool, HSA_IMAGE_TRACE_VARIABLE, "0"},
    {"hsa_finalizer_ext_api_trace", put_bool, HSA_FINALIZER_TRACE_VARIABLE, "0"},
    {"marker_api_trace", put_bool, MARKER_TRACE_VARIABLE, "0"},
    {"memory_copy_trace", put_bool, MEMORY_COPY_TRACE_VARIABLE, "0"},
    {"memory_allocation_trace", put_bool, MEMORY_ALLOCATION_TRACE_VARIABLE, "0"},
    {"scratch_memory_trace", put_bool, SCRATCH_MEMORY_TRACE_VARIABLE, "0"},
    {"counter_collection", put_bool, COUNTER_COLLECTION_VARIABLE, "0"},
    {"hip_runtime_api_trace", put_bool, HIP_RUNTIME_TRACE_VARIABLE, "0"},
    {"hip_compiler_api_trace", put_bool, HIP_COMPILER_TRACE_VARIABLE, "0"},
    {"rccl_api_trace", put_bool, RCCL_TRACE_VARIABLE, "0"},
    {"rocdecode_api_trace", put_bool, ROCDECODE_TRACE_VARIABLE, "0"},
    {"rocjpeg_api_trace", put_bool, ROCJPEG_TRACE_VARIABLE, "0"},
    {"mpi_rank", put_placeholder, NULL, "%rank%"},
    {"mpi_size", put_placeholder, NULL, "%size%"},
    {"collection_periods", put_periods, COLLECTION_PERIOD_VARIABLE, ""},
    {"counters", put_counters, COUNTERS_VARIABLE, ""},
    {"extra_counters_contents", put_text, EXTRA_COUNTERS_VARIABLE, ""},
    {"kernel_filter_include", put_text, KERNEL_INCLUDE_VARIABLE, ".*"},
    {"kernel_filter_exclude", put_text, KERNEL_EXCLUDE_VARIABLE, ""},
    {"kernel_filter_range", put_launches, KERNEL_RANGE_VARIABLE, ""},
    {"demangle", put_bool, DEMANGLE_VARIABLE, "1"},
    {"truncate", put_bool, TRUNCATE_VARIABLE, "0"},
    {"minimum_output_bytes", put_number, MINIMUM_OUTPUT_VARIABLE, "0"},
    {"enable_signal_handlers", put_bool, SIGNAL_HANDLERS_VARIABLE, "1"},
    {"selected_regions", put_bool, SELECTED_REGIONS_VARIABLE, "0"},
    {"counter_groups_random_seed", put_number, NULL, "0"}, // groups take turns in order
    {"counter_groups_interval", put_number, GROUP_INTERVAL_VARIABLE, "1"},
    {NULL, put_sampling, NULL, ""},
    {"advanced_thread_trace", put_bool, THREAD_TRACE_VARIABLE, "0"},
    {"att_serialize_all", put_bool, ATT_SERIALIZE_ALL_VARIABLE, "0"},
    {"att_param_shader_engine_mask", put_number, ATT_SHADER_ENGINE_MASK_VARIABLE, "0x1"},
    {"att_param_buffer_size", put_number, ATT_BUFFER_SIZE_VARIABLE, "0x10000000"},
    {"att_param_simd_select", put_number, ATT_SIMD_SELECT_VARIABLE, "0xf"},
    {"att_param_target_cu", put_number, ATT_TARGET_CU_VARIABLE, "1"},
    {"att_library_path", put_text, ATT_LIBRARY_PATH_VARIABLE, ""},
    {"att_param_perfcounters", put_traced_counters, ATT_PERFCOUNTERS_VARIABLE, ""},
    {"att_param_perf_ctrl", put_number, ATT_PERFCOUNTER_CTRL_VARIABLE, "0"},
};

static void put_settings(struct config *config)
{
    const struct note *process = config->trace->journal->process;
    sink_open_object(&config->writer.sink, "config");
    for (const struct setting *setting = settings; setting < settings + COUNT_OF(settings);
         setting++) {
        const char *text = setting->variable ? process_variable(process, setting->variable) : NULL;
        setting->put(config, setting->key, text && *text ? text : setting->otherwise);
    }
    json_put_output_settings(&config->writer.sink, config->trace);
    sink_close_object(&config->writer.sink);
}

static void put_build(struct sink *sink)
{
    sink_open_object(sink, "build_spec");
    sink_unsigned(sink, "version_major", ROCPROFILER_SDK_VERSION_MAJOR);
    sink_unsigned(sink, "version_minor", ROCPROFILER_SDK_VERSION_MINOR);
    sink_unsigned(sink, "version_patch", ROCPROFILER_SDK_VERSION_PATCH);
    sink_unsigned(sink, "soversion", ROCPROFILER_SDK_SOVERSION);
    sink_string(sink, "compiler_id", ROCPROFILER_SDK_COMPILER_ID);
    sink_string(sink, "compiler_version", ROCPROFILER_SDK_COMPILER_VERSION);
    sink_string(sink, "git_describe", ROCPROFILER_SDK_GIT_DESCRIBE);
    sink_string(sink, "git_revision", ROCPROFILER_SDK_GIT_REVISION);
    sink_string(sink, "library_arch", ROCPROFILER_SDK_LIBRARY_ARCH);
    sink_string(sink, "system_name", ROCPROFILER_SDK_SYSTEM_NAME);
    sink_string(sink, "system_processor", ROCPROFILER_SDK_SYSTEM_PROCESSOR);
    sink_string(sink, "system_version", ROCPROFILER_SDK_SYSTEM_VERSION);
    sink_close_object(sink);
}

static void *begin(const struct target *target)
{
    struct config *config = calloc(1, sizeof *config);
    if (config)
        config->target = target;
    return config;
}

static bool begin_process(void *state, struct trace *trace)
{
    ((struct config *)state)->trace = trace;
    return true;
}

static bool end_process(void *state)
{
    struct config *config = state;
    const struct note *process = config->trace->journal->process;
    struct output_file *file = output_open(config->target->outputs, "config.json");
    if (!file)
        return true;
    struct sink *sink = writer_start(&config->writer);
    sink->text.indent = INDENT;
    sink_open_object(sink, NULL);
    sink_open_array(sink, "rocprofiler-sdk-tool");
    sink_open_object(sink, NULL);
    sink_open_object(sink, "metadata");
    sink_signed(sink, "pid", config->trace->pid);
    sink_unsigned(sink, "init_time", config->trace->begin);
    sink_unsigned(sink, "fini_time", config->trace->end);
    put_settings(config);
    json_put_command(sink, process);
    put_build(sink);
    json_put_environment(sink, "environment", process);
    sink_close_object(sink);
    sink_close_object(sink);
    sink_close_array(sink);
    sink_close_object(sink);
    writer_drain(&config->writer, file);
    output_write(file, "\n", 1);
    return writer_is_well(&config->writer);
}

static bool end(void *state)
{
    free(((struct config *)state)->writer.text.data);
    free(state);
    return true;
}

const struct exporter config_exporter = {
    .begin = begin, .begin_process = begin_process, .end_process = end_process, .end = end};
