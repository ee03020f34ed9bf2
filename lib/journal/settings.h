// The variables that both the launcher and the recorder read.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define OUTPUT_PATH_VARIABLE "ROCPROF_OUTPUT_PATH"
#define OUTPUT_NAME_VARIABLE "ROCPROF_OUTPUT_FILE_NAME"
#define LOG_LEVEL_VARIABLE "ROCPROF_LOG_LEVEL"
#define TMPDIR_VARIABLE "ROCPROF_TMPDIR"
#define SPOOL_VARIABLE "ROCPROF_JOURNAL_SPOOL"

// What to trace: each is true or false.
#define KERNEL_TRACE_VARIABLE "ROCPROF_KERNEL_TRACE"
#define MEMORY_COPY_TRACE_VARIABLE "ROCPROF_MEMORY_COPY_TRACE"
#define MEMORY_ALLOCATION_TRACE_VARIABLE "ROCPROF_MEMORY_ALLOCATION_TRACE"
#define SCRATCH_MEMORY_TRACE_VARIABLE "ROCPROF_SCRATCH_MEMORY_TRACE"
#define PAGE_MIGRATION_TRACE_VARIABLE "ROCPROF_PAGE_MIGRATION_TRACE" // the driver's events
#define MARKER_TRACE_VARIABLE "ROCPROF_MARKER_API_TRACE"
#define HIP_RUNTIME_TRACE_VARIABLE "ROCPROF_HIP_RUNTIME_API_TRACE"
#define HIP_COMPILER_TRACE_VARIABLE "ROCPROF_HIP_COMPILER_API_TRACE"
#define HSA_CORE_TRACE_VARIABLE "ROCPROF_HSA_CORE_API_TRACE"
#define HSA_AMD_TRACE_VARIABLE "ROCPROF_HSA_AMD_EXT_API_TRACE"
#define HSA_IMAGE_TRACE_VARIABLE "ROCPROF_HSA_IMAGE_EXT_API_TRACE"
#define HSA_FINALIZER_TRACE_VARIABLE "ROCPROF_HSA_FINALIZER_EXT_API_TRACE"
#define RCCL_TRACE_VARIABLE "ROCPROF_RCCL_API_TRACE"
#define ROCDECODE_TRACE_VARIABLE "ROCPROF_ROCDECODE_API_TRACE"
#define ROCJPEG_TRACE_VARIABLE "ROCPROF_ROCJPEG_API_TRACE"

// When to record. A period is DELAY:DURATION:REPEAT in whole nanoseconds, and ";" separates them.
#define COLLECTION_PERIOD_VARIABLE "ROCPROF_COLLECTION_PERIOD"
#define RUN_START_VARIABLE "ROCPROF_RUN_START" // when they begin, in ns of CLOCK_REALTIME
#define SELECTED_REGIONS_VARIABLE "ROCPROF_SELECTED_REGIONS"
#define BENCHMARK_MODE_VARIABLE "ROCPROF_BENCHMARK_MODE"

// Which ranks record, as in "0,2-3". See settings_exclude_this_rank().
#define PROFILED_RANKS_VARIABLE "ROCPROF_PROFILE_MPI_RANKS"

// Kernels' names. Demangling is on unless its variable is false.
#define DEMANGLE_VARIABLE "ROCPROF_DEMANGLE_KERNELS"
#define TRUNCATE_VARIABLE "ROCPROF_TRUNCATE_KERNELS"
#define KERNEL_RENAME_VARIABLE "ROCPROF_KERNEL_RENAME"

// These matter only to the export.
#define OUTPUT_FORMAT_VARIABLE "ROCPROF_OUTPUT_FORMAT"
#define OUTPUT_CONFIG_VARIABLE "ROCPROF_OUTPUT_CONFIG_FILE"
#define MINIMUM_OUTPUT_VARIABLE "ROCPROF_MINIMUM_OUTPUT_BYTES"
#define AGENT_INDEX_VARIABLE "ROCPROF_AGENT_INDEX"
#define GROUP_BY_QUEUE_VARIABLE "ROCPROF_GROUP_BY_QUEUE"
#define MERGE_VARIABLE "ROCPROF_MERGE"
#define KEEP_JOURNAL_VARIABLE "ROCPROF_KEEP_JOURNAL"
#define STATS_VARIABLE "ROCPROF_STATS"
#define SUMMARY_VARIABLE "ROCPROF_STATS_SUMMARY"
#define SUMMARY_PER_DOMAIN_VARIABLE "ROCPROF_STATS_SUMMARY_PER_DOMAIN"
#define SUMMARY_GROUPS_VARIABLE "ROCPROF_STATS_SUMMARY_GROUPS"
#define SUMMARY_GROUP_SEPARATOR "##@@##"
#define SUMMARY_OUTPUT_VARIABLE "ROCPROF_STATS_SUMMARY_OUTPUT"
#define SUMMARY_UNITS_VARIABLE "ROCPROF_STATS_SUMMARY_UNITS"

// These change nothing, and are only repeated where the settings are written out.
#define PERFETTO_BACKEND_VARIABLE "ROCPROF_PERFETTO_BACKEND"
#define PERFETTO_BUFFER_SIZE_VARIABLE "ROCPROF_PERFETTO_BUFFER_SIZE_KB"
#define PERFETTO_FILL_POLICY_VARIABLE "ROCPROF_PERFETTO_BUFFER_FILL_POLICY"
#define PERFETTO_SHMEM_SIZE_VARIABLE "ROCPROF_PERFETTO_SHMEM_SIZE_HINT_KB"
#define SIGNAL_HANDLERS_VARIABLE "ROCPROF_SIGNAL_HANDLERS"

// Thread trace. The launcher writes numbers in decimal, and turns --att-activity into the two
// variables that it stands for.
#define THREAD_TRACE_VARIABLE "ROCPROF_ADVANCED_THREAD_TRACE"
#define ATT_LIBRARY_PATH_VARIABLE "ROCPROF_ATT_LIBRARY_PATH" // directories, separated by ":"
#define ATT_TARGET_CU_VARIABLE "ROCPROF_ATT_PARAM_TARGET_CU"
#define ATT_SIMD_SELECT_VARIABLE "ROCPROF_ATT_PARAM_SIMD_SELECT"
#define ATT_BUFFER_SIZE_VARIABLE "ROCPROF_ATT_PARAM_BUFFER_SIZE"
#define ATT_SHADER_ENGINE_MASK_VARIABLE "ROCPROF_ATT_PARAM_SHADER_ENGINE_MASK"
#define ATT_GPU_INDEX_VARIABLE "ROCPROF_ATT_PARAM_GPU_INDEX"
#define ATT_PERFCOUNTERS_VARIABLE "ROCPROF_ATT_PARAM_PERFCOUNTERS"
#define ATT_PERFCOUNTER_CTRL_VARIABLE "ROCPROF_ATT_PARAM_PERFCOUNTER_CTRL"
#define ATT_SERIALIZE_ALL_VARIABLE "ROCPROF_ATT_PARAM_SERIALIZE_ALL"

#define COUNTER_COLLECTION_VARIABLE "ROCPROF_COUNTER_COLLECTION"
#define COUNTERS_VARIABLE "ROCPROF_COUNTERS"
#define COUNTER_GROUPS_VARIABLE "ROCPROF_COUNTER_GROUPS"
#define COUNTER_LINE_HEADING "pmc: " // begins each line of those two
#define GROUP_INTERVAL_VARIABLE "ROCPROF_COUNTER_GROUPS_INTERVAL"
#define EXTRA_COUNTERS_VARIABLE "ROCPROF_EXTRA_COUNTERS_CONTENTS"
#define EXTRA_COUNTERS_SOURCE_VARIABLE "ROCPROF_EXTRA_COUNTERS_SOURCE" // their name in messages
#define KERNEL_INCLUDE_VARIABLE "ROCPROF_KERNEL_FILTER_INCLUDE_REGEX"
#define KERNEL_EXCLUDE_VARIABLE "ROCPROF_KERNEL_FILTER_EXCLUDE_REGEX"
#define KERNEL_RANGE_VARIABLE "ROCPROF_KERNEL_FILTER_RANGE"

// Set by the launcher alone, to "2/3" in the second of three runs whose counters are to be merged.
#define COUNTER_PASS_VARIABLE "ROCPROF_COUNTER_PASS"

// Set by the launcher alone: where journals go. Its presence says that the launcher exports them.
#define JOURNAL_DIRECTORY_VARIABLE "ROCPROF_JOURNAL_DIRECTORY"

// Returns false if `text` is none of the spellings of true and false.
bool setting_parse_bool(const char *text, bool *value);

// Returns false unless `text` is a decimal number that fits, with no sign or spaces.
bool setting_parse_count(const char *text, uint64_t *value);

// Whether the name of an output directory or file stands for stdout or stderr.
bool setting_names_stream(const char *name);

// Returns NULL for a variable that is unset or empty, and always in a set-user-ID program.
const char *setting_text(const char *variable);

// A variable that is neither true nor false gets a warning and counts as false.
bool setting_is_true(const char *variable);

// Whether counters are to be collected; and if so, whether they come in groups to be rotated.
bool settings_name_counters(void);
bool settings_name_groups(void);

// This process's rank in a parallel job, or -1; and, unless `variable` is NULL, what says so.
int64_t settings_rank(const char **variable);

// The variables that may hold a rank, in the order in which they are tried. NULL follows the last.
extern const char *const rank_variables[];

// These judge any process, given a function that returns one of its variables, or NULL.
typedef const char *variable_reader(const void *process, const char *name);
const char *rank_variable_of(variable_reader *read, const void *process); // NULL if it is no rank
bool is_slurm_task(variable_reader *read, const void *process);

// Reads a list such as "0,2-3". Returns false if it is malformed.
struct rank_choice {
    bool has_rank; // the one that was asked about
    uint64_t lowest;
};
bool setting_parse_ranks(const char *list, int64_t rank, struct rank_choice *choice);

// Whether this process is a rank, and not one of those that are to record.
bool settings_exclude_this_rank(void);
