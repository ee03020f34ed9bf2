// What an export is asked for. Zeroed, each setting but the first two has its default.
#pragma once

#include "base/array.h"

#include <signal.h>
#include <stdint.h>
#include <sys/types.h>

enum format_id {
    FORMAT_CSV,
    FORMAT_PFTRACE,
    FORMAT_JSON,
    FORMAT_OTF2,
    FORMAT_ROCPD,
    FORMAT_CTF,
    FORMAT_HTML,
    FORMAT_COUNT,
};

enum agent_index {
    AGENT_INDEX_RELATIVE,
    AGENT_INDEX_ABSOLUTE,
    AGENT_INDEX_TYPE_RELATIVE,
};

// What is written when several processes recorded something.
enum merge_mode {
    MERGE_ALSO, // each one's files, and one set for all
    MERGE_ONLY,
    MERGE_OFF,
};

// The tables of -S, -D and --summary-groups.
struct table_settings {
    bool overall, per_domain;
    ARRAY_OF(const char *) groups; // patterns
    const char *file;              // "stderr" (NULL too), "stdout", or a stem without ".txt"
    const char *unit;              // "nsec" (NULL too), "usec", "msec" or "sec"
};

// What to keep, as the user wrote it. NULL or empty keeps everything.
struct cut_settings {
    const char *from, *to;        // --from, --to: since the run began, as in "1.5s" or "200ms"
    const char *range;            // --range: a marker range's whole text, or a pattern found in it
    ARRAY_OF(const char *) ranks; // --ranks: words such as "0,4-7"
    ARRAY_OF(const char *) kinds; // --kinds: words such as "kernel,hip"
};

struct export_settings {
    const char *directory; // with placeholders; "stdout" and "stderr" get the text formats
    const char *name;      // with placeholders
    bool formats[FORMAT_COUNT];
    bool statistics;
    bool summary; // the short one, of where the time went
    struct table_settings tables;
    bool hides_summaries; // on the terminal, since another rank prints them

    // By default the terminal has the findings, if there are any.
    bool hides_findings, asks_for_findings;

    bool mangled_kernels, truncate_kernels, kernel_rename;
    enum agent_index agent_index;
    bool group_by_queue;
    bool output_config;
    uint64_t minimum_output_bytes; // a process with less record data gets no files
    struct cut_settings cut;
    enum merge_mode merge;

    // These change nothing, and JSON repeats them. The sizes are in KiB.
    struct {
        const char *backend, *fill_policy;
        uint64_t buffer_size, shmem_size_hint;
    } perfetto;

    bool remove_if_clean; // if every journal was closed, is whole, and has been exported
    uint64_t run_began;   // see struct output_names

    // If the caller launched the program: its pid in each run. It gets the first choice of names,
    // and %ppid% and %psize% are as they would be with no launcher.
    const pid_t *programs;
    size_t program_count;

    const volatile sig_atomic_t *interrupted; // the export gives up once this is not 0
};

static inline bool export_is_interrupted(const struct export_settings *settings)
{
    return settings->interrupted && *settings->interrupted;
}
