// The options of rocprofv3. Adding one takes an id here and a row in option_table.c: the command
// line, job files, --help, the man page, the completion and the job schema all follow from those.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// An option comes before its parts.
enum option_id {
    OPTION_HELP,
    OPTION_HELP_ALL,
    OPTION_VERSION,
    OPTION_LOG_LEVEL,

    OPTION_INPUT,
    OPTION_SOFTGPU,
    OPTION_PRELOAD,
    OPTION_PROFILE_MPI_RANKS,
    OPTION_WORKER_TIMEOUT,
    OPTION_ROCM_ROOT,
    OPTION_SUPPRESS_MARKER_PRELOAD,
    OPTION_BENCHMARK_MODE,
    OPTION_ECHO,

    OPTION_RUNTIME_TRACE,
    OPTION_SYS_TRACE,
    OPTION_HIP_TRACE,
    OPTION_HSA_TRACE,
    OPTION_KOKKOS_TRACE,
    OPTION_KERNEL_TRACE,
    OPTION_MEMORY_COPY_TRACE,
    OPTION_MARKER_TRACE,
    OPTION_MEMORY_ALLOCATION_TRACE,
    OPTION_SCRATCH_MEMORY_TRACE,
    OPTION_PAGE_MIGRATION_TRACE,
    OPTION_RCCL_TRACE,
    OPTION_ROCDECODE_TRACE,
    OPTION_ROCJPEG_TRACE,
    OPTION_HIP_RUNTIME_TRACE,
    OPTION_HIP_COMPILER_TRACE,
    OPTION_HSA_CORE_TRACE,
    OPTION_HSA_AMD_TRACE,
    OPTION_HSA_IMAGE_TRACE,
    OPTION_HSA_FINALIZER_TRACE,

    OPTION_COLLECTION_PERIOD,
    OPTION_COLLECTION_PERIOD_UNIT,
    OPTION_SELECTED_REGIONS,
    OPTION_START_PAUSED,
    OPTION_FLIGHT_RECORDER,
    OPTION_HANG_TIMEOUT,

    OPTION_PMC,
    OPTION_PMC_ROTATE,
    OPTION_PMC_GROUPS,
    OPTION_PMC_GROUP_INTERVAL,
    OPTION_EXTRA_COUNTERS,
    OPTION_KERNEL_INCLUDE_REGEX,
    OPTION_KERNEL_EXCLUDE_REGEX,
    OPTION_KERNEL_ITERATION_RANGE,
    OPTION_LIST_AVAIL,

    OPTION_PC_SAMPLING,
    OPTION_PC_SAMPLING_METHOD,
    OPTION_PC_SAMPLING_UNIT,
    OPTION_PC_SAMPLING_INTERVAL,

    OPTION_THREAD_TRACE,
    OPTION_ATT_TARGET_CU,
    OPTION_ATT_SIMD_SELECT,
    OPTION_ATT_SHADER_ENGINE_MASK,
    OPTION_ATT_GPU_INDEX,
    OPTION_ATT_BUFFER_SIZE,
    OPTION_ATT_PERFCOUNTERS,
    OPTION_ATT_PERFCOUNTER_CTRL,
    OPTION_ATT_ACTIVITY,
    OPTION_ATT_SERIALIZE_ALL,

    OPTION_OUTPUT_DIRECTORY,
    OPTION_OUTPUT_FILE,
    OPTION_OUTPUT_FORMAT,
    OPTION_MERGE,
    OPTION_KEEP_JOURNAL,
    OPTION_MANGLED_KERNELS,
    OPTION_TRUNCATE_KERNELS,
    OPTION_KERNEL_RENAME,
    OPTION_AGENT_INDEX,
    OPTION_GROUP_BY_QUEUE,
    OPTION_OUTPUT_CONFIG,
    OPTION_MINIMUM_OUTPUT_DATA,

    OPTION_STATS,
    OPTION_SUMMARY,
    OPTION_SUMMARY_PER_DOMAIN,
    OPTION_SUMMARY_GROUPS,
    OPTION_SUMMARY_OUTPUT_FILE,
    OPTION_SUMMARY_UNITS,
    OPTION_FINDINGS,

    OPTION_FROM,
    OPTION_TO,
    OPTION_RANGE,
    OPTION_RANKS,
    OPTION_KINDS,

    OPTION_THRESHOLD,
    OPTION_NOISE_FLOOR,
    OPTION_JSON,

    OPTION_TIME_LIMIT,

    OPTION_PC_SAMPLING_BETA_ENABLED,
    OPTION_ATT_LIBRARY_PATH,
    OPTION_PERFETTO_BACKEND,
    OPTION_PERFETTO_BUFFER_SIZE,
    OPTION_PERFETTO_BUFFER_FILL_POLICY,
    OPTION_PERFETTO_SHMEM_SIZE_HINT,
    OPTION_DISABLE_SIGNAL_HANDLERS,
    OPTION_SDK_SOVERSION,
    OPTION_SDK_VERSION,
    OPTION_READLINK,
    OPTION_REALPATH,

    OPTION_PID,
    OPTION_AT_EXIT,
    OPTION_HANG,
    OPTION_COUNT,
};

enum option_form {
    FORM_SWITCH, // takes no value
    FORM_BOOL,
    FORM_ONE,
    FORM_LIST,
};

// What each word of a value is.
enum value_type {
    VALUE_TEXT,
    VALUE_FILE,
    VALUE_DIRECTORY,
    VALUE_CHOICE,
    VALUE_NUMBER,  // decimal, or hexadecimal after 0x
    VALUE_NUMBERS, // text such as "1,3-5", which a job file may give as numbers
    VALUE_RANKS,   // the same, and checked as ranks
    VALUE_PERIOD,
    VALUE_RING_SIZE,
    VALUE_HANG_TIMEOUT,
    VALUE_GROUP, // names, which a job file may give as a list
};

enum section {
    SECTION_GENERAL,
    SECTION_LAUNCH,
    SECTION_TRACE,
    SECTION_WHEN,
    SECTION_COUNTERS,
    SECTION_SAMPLING,
    SECTION_THREAD_TRACE,
    SECTION_OUTPUT,
    SECTION_TOTALS,
    SECTION_CUT,
    SECTION_DIFF,
    SECTION_DOCTOR,
    SECTION_INERT,
    SECTION_HIDDEN, // in no help
    SECTION_COUNT,
};
extern const char *const section_headings[SECTION_HIDDEN];

struct option_row {
    const char *name;
    char letter;
    enum section section;
    enum option_form form;
    enum value_type type;
    const char *value_name;
    const char *alias; // another long name

    const char *const *choices;  // ends with NULL
    uint64_t minimum, maximum;   // of a number; a maximum of 0 is none
    const enum option_id *parts; // are on with it, unless they have a value; ends with OPTION_COUNT

    const char *variable;  // carries it into the program, and stands for it when set
    const char *separator; // of the words in the variable
    bool is_inverted;      // the variable is false when the option is true

    bool is_rare;        // --help only names it
    bool is_only_a_flag; // no job file may have it
    const char *help;    // a phrase
    const char *details; // sentences, for the man page and the schema
};
extern const struct option_row option_table[OPTION_COUNT];
