// The table of options, and the command line's syntax, which is that of Python's argparse.
#include "cli/options.h"

#include "journal/sampling_request.h"
#include "journal/settings.h"

#include <string.h>

#define PARTS(...) ((const enum option_id[]){__VA_ARGS__, OPTION_COUNT})

const char options_usage[] = "usage: rocprofv3 [OPTIONS] -- PROGRAM [ARGUMENTS]\n"
                             "       rocprofv3 exec [--softgpu] -- PROGRAM [ARGUMENTS]\n"
                             "       rocprofv3 convert JOURNALS [OUTPUT OPTIONS]\n";

enum {
    HELP_COLUMN = 38,
};

// An option comes before its parts.
// clang-format off
const struct option_row option_table[OPTION_COUNT] = {
    [OPTION_HELP] = {"help", 'h', FORM_SWITCH, SECTION_GENERAL, .help = "show this text"},
    [OPTION_VERSION] = {"version", 'v', FORM_SWITCH, SECTION_GENERAL, .help = "show the version"},
    [OPTION_SOFTGPU] = {"softgpu", 0, FORM_BOOL, SECTION_GENERAL,
        .help = "run the program on the software GPU"},

    [OPTION_RUNTIME_TRACE] = {"runtime-trace", 'r', FORM_BOOL, SECTION_TRACE,
        .parts = PARTS(OPTION_KERNEL_TRACE, OPTION_MEMORY_COPY_TRACE, OPTION_MARKER_TRACE,
                       OPTION_HIP_RUNTIME_TRACE),
        .help = "kernels, copies, markers and HIP runtime calls"},
    [OPTION_SYS_TRACE] = {"sys-trace", 's', FORM_BOOL, SECTION_TRACE,
        .parts = PARTS(OPTION_KERNEL_TRACE, OPTION_MEMORY_COPY_TRACE, OPTION_MARKER_TRACE,
                       OPTION_HIP_TRACE, OPTION_HSA_TRACE),
        .help = "kernels, copies, markers, and all HIP and HSA calls"},
    [OPTION_KERNEL_TRACE] = {"kernel-trace", 0, FORM_BOOL, SECTION_TRACE,
        "ROCPROF_KERNEL_TRACE", .help = "kernel dispatches"},
    [OPTION_MEMORY_COPY_TRACE] = {"memory-copy-trace", 0, FORM_BOOL, SECTION_TRACE,
        "ROCPROF_MEMORY_COPY_TRACE", .help = "memory copies"},
    [OPTION_MARKER_TRACE] = {"marker-trace", 0, FORM_BOOL, SECTION_TRACE,
        "ROCPROF_MARKER_API_TRACE", .help = "ROCTx marks and ranges"},
    [OPTION_HIP_TRACE] = {"hip-trace", 0, FORM_BOOL, SECTION_TRACE,
        .parts = PARTS(OPTION_HIP_RUNTIME_TRACE, OPTION_HIP_COMPILER_TRACE),
        .help = "HIP calls: the next two"},
    [OPTION_HIP_RUNTIME_TRACE] = {"hip-runtime-trace", 0, FORM_BOOL, SECTION_TRACE,
        "ROCPROF_HIP_RUNTIME_API_TRACE", .help = "  hip* calls"},
    [OPTION_HIP_COMPILER_TRACE] = {"hip-compiler-trace", 0, FORM_BOOL, SECTION_TRACE,
        "ROCPROF_HIP_COMPILER_API_TRACE", .help = "  __hip* calls, which the compiler generates"},
    [OPTION_HSA_TRACE] = {"hsa-trace", 0, FORM_BOOL, SECTION_TRACE,
        .parts = PARTS(OPTION_HSA_CORE_TRACE, OPTION_HSA_AMD_TRACE, OPTION_HSA_IMAGE_TRACE,
                       OPTION_HSA_FINALIZER_TRACE),
        .help = "HSA calls: the next four"},
    [OPTION_HSA_CORE_TRACE] = {"hsa-core-trace", 0, FORM_BOOL, SECTION_TRACE,
        "ROCPROF_HSA_CORE_API_TRACE", .help = "  the core"},
    [OPTION_HSA_AMD_TRACE] = {"hsa-amd-trace", 0, FORM_BOOL, SECTION_TRACE,
        "ROCPROF_HSA_AMD_EXT_API_TRACE", .help = "  AMD's extension"},
    [OPTION_HSA_IMAGE_TRACE] = {"hsa-image-trace", 0, FORM_BOOL, SECTION_TRACE,
        "ROCPROF_HSA_IMAGE_EXT_API_TRACE", .help = "  the image extension"},
    [OPTION_HSA_FINALIZER_TRACE] = {"hsa-finalizer-trace", 0, FORM_BOOL, SECTION_TRACE,
        "ROCPROF_HSA_FINALIZER_EXT_API_TRACE", .help = "  the finalizer extension"},

    [OPTION_PMC] = {"pmc", 0, FORM_LIST, SECTION_COUNTERS, COUNTERS_VARIABLE,
        .value_name = "COUNTER...", .help = "count these for each kernel, in as many runs as it takes"},
    [OPTION_PMC_ROTATE] = {"pmc-rotate", 0, FORM_BOOL, SECTION_COUNTERS,
        .help = "run once, and give each kernel's launches the passes in turn"},
    [OPTION_PMC_GROUPS] = {"pmc-groups", 0, FORM_LIST, SECTION_COUNTERS, COUNTER_GROUPS_VARIABLE,
        .value_name = "A,B...", .help = "run once, and give each GPU's launches these groups in turn"},
    [OPTION_PMC_GROUP_INTERVAL] = {"pmc-group-interval", 0, FORM_TEXT, SECTION_COUNTERS,
        GROUP_INTERVAL_VARIABLE, .value_name = "N", .help = "launches in each turn (default: 1)"},
    [OPTION_EXTRA_COUNTERS] = {"extra-counters", 'E', FORM_TEXT, SECTION_COUNTERS,
        .value_name = "FILE", .help = "more definitions of counters, in YAML"},
    [OPTION_KERNEL_INCLUDE_REGEX] = {"kernel-include-regex", 0, FORM_TEXT, SECTION_COUNTERS,
        KERNEL_INCLUDE_VARIABLE, .value_name = "REGEX", .help = "count only kernels that match"},
    [OPTION_KERNEL_EXCLUDE_REGEX] = {"kernel-exclude-regex", 0, FORM_TEXT, SECTION_COUNTERS,
        KERNEL_EXCLUDE_VARIABLE, .value_name = "REGEX", .help = "but not those that match this"},
    [OPTION_KERNEL_ITERATION_RANGE] = {"kernel-iteration-range", 0, FORM_LIST, SECTION_COUNTERS,
        KERNEL_RANGE_VARIABLE, .value_name = "A-B...",
        .help = "count only these launches of each kernel, from 1"},
    [OPTION_LIST_AVAIL] = {"list-avail", 'L', FORM_BOOL, SECTION_COUNTERS,
        .help = "describe counters and PC sampling; see also rocprofv3-avail"},

    [OPTION_PC_SAMPLING] = {"pc-sampling", 0, FORM_BOOL, SECTION_SAMPLING, SAMPLING_VARIABLE,
        .help = "show the hottest kernels, source lines and instructions"},
    [OPTION_PC_SAMPLING_METHOD] = {"pc-sampling-method", 0, FORM_TEXT, SECTION_SAMPLING,
        SAMPLING_METHOD_VARIABLE, .value_name = "METHOD", .help = "host_trap or stochastic"},
    [OPTION_PC_SAMPLING_UNIT] = {"pc-sampling-unit", 0, FORM_TEXT, SECTION_SAMPLING,
        SAMPLING_UNIT_VARIABLE, .value_name = "UNIT",
        .help = "time (in microseconds), cycles or instructions"},
    [OPTION_PC_SAMPLING_INTERVAL] = {"pc-sampling-interval", 0, FORM_TEXT, SECTION_SAMPLING,
        SAMPLING_INTERVAL_VARIABLE, .value_name = "N", .help = "units between samples"},
    [OPTION_PC_SAMPLING_BETA_ENABLED] = {"pc-sampling-beta-enabled", 0, FORM_BOOL, SECTION_SAMPLING,
        .help = "accepted, but never needed"},

    [OPTION_OUTPUT_DIRECTORY] = {"output-directory", 'd', FORM_TEXT, SECTION_OUTPUT,
        OUTPUT_PATH_VARIABLE, .value_name = "DIR", .help = "where files go (default: here)"},
    [OPTION_OUTPUT_FILE] = {"output-file", 'o', FORM_TEXT, SECTION_OUTPUT,
        OUTPUT_NAME_VARIABLE, .value_name = "NAME",
        .help = "how their names begin (default: %hostname%/%pid%)"},
    [OPTION_OUTPUT_FORMAT] = {"output-format", 'f', FORM_LIST, SECTION_OUTPUT,
        "ROCPROF_OUTPUT_FORMAT", .value_name = "FORMAT...",
        .help = "csv, pftrace or both (default with a trace option: csv)"},
    [OPTION_STATS] = {"stats", 0, FORM_BOOL, SECTION_OUTPUT,
        "ROCPROF_STATS", .help = "also write totals by name, as CSV"},
    [OPTION_KEEP_JOURNAL] = {"keep-journal", 0, FORM_BOOL, SECTION_OUTPUT,
        "ROCPROF_KEEP_JOURNAL", .help = "keep the raw records, for rocprofv3 convert"},
    [OPTION_AT_EXIT] = {"at-exit", 0, FORM_SWITCH, SECTION_HIDDEN},
};

// Options of ROCprofiler-SDK's rocprofv3 that this release lacks. A name that ends in a dash stands
// for all that begin with it.
static const struct missing_option {
    const char *name;
    char letter;
    const char *variable;
} missing_options[] = {
    {"input", 'i', NULL},
    {"output-config", 0, "ROCPROF_OUTPUT_CONFIG_FILE"},
    {"log-level", 0, NULL},
    {"memory-allocation-trace", 0, "ROCPROF_MEMORY_ALLOCATION_TRACE"},
    {"scratch-memory-trace", 0, "ROCPROF_SCRATCH_MEMORY_TRACE"},
    {"rccl-trace", 0, "ROCPROF_RCCL_API_TRACE"},
    {"rocdecode-trace", 0, "ROCPROF_ROCDECODE_API_TRACE"},
    {"rocjpeg-trace", 0, "ROCPROF_ROCJPEG_API_TRACE"},
    {"kokkos-trace", 0, NULL},
    {"summary", 'S', "ROCPROF_STATS_SUMMARY"},
    {"summary-per-domain", 'D', "ROCPROF_STATS_SUMMARY_PER_DOMAIN"},
    {"summary-groups", 0, "ROCPROF_STATS_SUMMARY_GROUPS"},
    {"summary-output-file", 0, "ROCPROF_STATS_SUMMARY_OUTPUT"},
    {"summary-units", 'u', "ROCPROF_STATS_SUMMARY_UNITS"},
    {"mangled-kernels", 'M', NULL},
    {"truncate-kernels", 'T', "ROCPROF_TRUNCATE_KERNELS"},
    {"kernel-rename", 0, "ROCPROF_KERNEL_RENAME"},
    {"collection-period", 'P', "ROCPROF_COLLECTION_PERIOD"},
    {"collection-period-unit", 0, NULL},
    {"selected-regions", 0, "ROCPROF_SELECTED_REGIONS"},
    {"perfetto-", 0, NULL},
    {"group-by-queue", 0, "ROCPROF_GROUP_BY_QUEUE"},
    {"preload", 0, "ROCPROF_PRELOAD"},
    {"rocm-root", 0, NULL},
    {"sdk-soversion", 0, NULL},
    {"sdk-version", 0, NULL},
    {"readlink", 0, NULL},
    {"realpath", 0, NULL},
    {"benchmark-mode", 0, "ROCPROF_BENCHMARK_MODE"},
    {"agent-index", 'A', "ROCPROF_AGENT_INDEX"},
    {"suppress-marker-preload", 0, NULL},
    {"echo", 0, NULL},
    {"disable-signal-handlers", 0, NULL},
    {"minimum-output-data", 0, "ROCPROF_MINIMUM_OUTPUT_BYTES"},
    {"pid", 'p', NULL},
    {"advanced-thread-trace", 0, "ROCPROF_ADVANCED_THREAD_TRACE"},
    {"att", 0, NULL},
    {"att-", 0, NULL},
};
// clang-format on

static bool is_flag(const char *word)
{
    return word[0] == '-' && word[1];
}

static bool names(const char *flag, const char *name, char letter)
{
    if (flag[1] != '-')
        return flag[1] == letter;
    size_t length = strlen(name);
    return !strncmp(flag + 2, name, length) &&
           (name[length - 1] == '-' || !flag[2 + length] || flag[2 + length] == '=');
}

static enum option_id option_of(const char *flag)
{
    for (int id = 0; id < OPTION_COUNT; id++)
        if (names(flag, option_table[id].name, option_table[id].letter))
            return id;
    int length = flag[1] == '-' ? (int)strcspn(flag, "=") : 2;
    for (size_t i = 0; i < COUNT_OF(missing_options); i++)
        if (names(flag, missing_options[i].name, missing_options[i].letter))
            usage_error("%.*s is not implemented yet; --help lists the options that are", length,
                        flag);
    usage_error("unknown option %.*s; --help lists the options", length, flag);
}

// The value in --name=value, -xvalue or -x=value; or NULL.
static const char *attached_value(const char *flag)
{
    if (flag[1] != '-')
        return flag[2] ? flag + 2 + (flag[2] == '=') : NULL;
    const char *equals = strchr(flag, '=');
    return equals ? equals + 1 : NULL;
}

static void add_word(struct option_value *value, const char *word)
{
    if (!array_append(&value->words, word))
        fatal_error("out of memory");
}

// Returns the words that follow the option and its values.
static char **parse_option(struct options *options, char **words, bool is_convert)
{
    const char *flag = *words++, *attached = attached_value(flag);
    enum option_id id = option_of(flag);
    const struct option_row *option = &option_table[id];
    struct option_value *value = &options->values[id];
    if (is_convert ? option->section == SECTION_TRACE || option->section == SECTION_COUNTERS ||
                         option->section == SECTION_SAMPLING || id == OPTION_SOFTGPU
                   : id == OPTION_AT_EXIT)
        usage_error("--%s %s convert", option->name, is_convert ? "is not for" : "is only for");
    if (options->is_exec && option->section != SECTION_GENERAL)
        usage_error("--%s is not for exec, which records nothing itself", option->name);

    value->is_given = value->is_true = true;
    if (option->form != FORM_LIST)
        value->words.count = 0;
    size_t before = value->words.count;
    if (attached)
        add_word(value, attached);
    while (!attached && option->form != FORM_SWITCH && *words && !is_flag(*words) &&
           (option->form == FORM_LIST || !value->words.count))
        add_word(value, *words++);

    if (option->form == FORM_SWITCH && attached)
        usage_error("--%s takes no value", option->name);
    if (option->form == FORM_BOOL && value->words.count &&
        !setting_parse_bool(value->words.items[0], &value->is_true))
        usage_error("--%s must be true or false, not \"%s\"%s", option->name, value->words.items[0],
                    attached || is_convert ? "" : "; put -- before the program");
    if (option->value_name && value->words.count == before)
        usage_error("--%s needs a value: %s", option->name, option->value_name);
    return words;
}

void options_parse(struct options *options, char **words)
{
    bool is_convert = *words && !strcmp(*words, "convert");
    options->is_exec = *words && !strcmp(*words, "exec");
    words += is_convert || options->is_exec;
    while (*words) {
        if (!strcmp(*words, "--") && !is_convert) {
            options->command = words[1] ? words + 1 : NULL;
            break;
        }
        if (is_flag(*words))
            words = parse_option(options, words, is_convert);
        else if (is_convert && !options->journals)
            options->journals = *words++;
        else
            usage_error("unexpected argument \"%s\"%s", *words,
                        is_convert ? "" : "; put -- before the program");
    }
    if (is_convert && !options->journals && !options->values[OPTION_HELP].is_given)
        usage_error("convert needs a directory of journals");
}

void options_print_help(FILE *out)
{
    static const char *const headings[] = {
        [SECTION_GENERAL] = "General:",        [SECTION_TRACE] = "What to trace:",
        [SECTION_COUNTERS] = "What to count:", [SECTION_SAMPLING] = "PC sampling:",
        [SECTION_OUTPUT] = "Output:",
    };
    fputs(options_usage, out);
    fputs("\nTraces a program's use of AMD GPUs. With no trace option it traces as -r does,\n"
          "prints where the time went, and writes a Perfetto trace.\n"
          "exec only runs the program, and the tools in it, on this installation's SDK.\n",
          out);
    for (size_t section = 0; section < COUNT_OF(headings); section++) {
        fprintf(out, "\n%s\n", headings[section]);
        for (const struct option_row *option = option_table; option < option_table + OPTION_COUNT;
             option++) {
            if (option->section != section)
                continue;
            int width =
                option->letter ? fprintf(out, "  -%c, ", option->letter) : fprintf(out, "      ");
            width +=
                fprintf(out, "--%s %s", option->name, option->value_name ? option->value_name : "");
            fprintf(out, "%*s %s\n", HELP_COLUMN - width, "", option->help);
        }
    }
    fputs("\nAn option that turns something on also takes a value: --sys-trace --hsa-trace=false\n",
          out);
}

void options_warn_of_unused_variables(void)
{
    for (size_t i = 0; i < COUNT_OF(missing_options); i++) {
        const char *variable = missing_options[i].variable;
        const char *text = variable ? setting_text(variable) : NULL;
        bool is_true = true;
        if (text && (!setting_parse_bool(text, &is_true) || is_true))
            fprintf(stderr, "rocprofv3: Warning: %s is not implemented yet, and is ignored\n",
                    variable);
    }
}
