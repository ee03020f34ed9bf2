// An output format: a consumer of the stream of events.
//
//     begin
//         for each process: begin_process, [survey each event], write each event, end_process,
//         review
//     end
//
// Only one trace is open at a time, and nothing of it may be used after review. An exporter
// has a state for each target, and those of a process's own target and of the merged one are fed
// by turns. Each beginning that succeeded gets its end, even after a failure or an interruption.
#pragma once

#include "export/input/cut.h"
#include "export/output.h"
#include "export/statistics.h"
#include "export/terminal/progress.h"

// A set of result files: one process's own, or the merged ones of several.
struct target {
    const struct export_settings *settings;
    struct output_set *outputs;
    struct progress *progress;
    const char *journals; // a path from which it could be exported again
    bool is_merged;
    size_t process_count;      // at most; one whose counter passes do not agree is left out
    const struct note *clocks; // a note "process" from the host whose boot clock the target uses

    const struct sieve *sieve; // unless merged, the process's: for results that are no events

    // These two are the current process's. At `end`, the statistics are those of all.
    uint64_t clock_shift;                // to be added to its times; 0 unless merged
    const struct statistics *statistics; // sorted at end_process; empty unless asked for

    uint64_t begin, end; // on the target's clock, of the processes so far; see struct trace
};

// What the export has learnt of a process, once all of it has been read.
struct process_outcome {
    const struct reading *reading;
    const struct activity *activity;
    const struct account *account;
};

// The functions that return bool return false when memory runs out, which costs the target all its
// files. Other failures go to output_fail. Only `begin` and `end` are required.
struct exporter {
    uint32_t groups; // the GROUP_BIT of each that `survey` and `write` are to see

    // Returns the state that the others are given, or NULL. The target outlives it.
    void *(*begin)(const struct target *target);
    bool (*begin_process)(void *state, struct trace *trace);

    // Sees every event of the process before `write` sees the first. It costs a reading, and so is
    // called only if `needs_survey`, which is required with it, says so after begin_process.
    bool (*needs_survey)(const void *state);
    bool (*survey)(void *state, const struct event *event);
    bool (*write)(void *state, const struct event *event);

    bool (*end_process)(void *state);
    bool (*review)(void *state, const struct process_outcome *outcome);

    // Writes what is left and frees the state. One that saw no event should leave no file.
    bool (*end)(void *state);
};

extern const struct exporter csv_exporter, perfetto_exporter, json_exporter, otf2_exporter,
    rocpd_exporter, ctf_exporter, html_exporter;

// Not formats. All but the first see only processes' own targets, even those that have no events.
extern const struct exporter statistics_exporter, period_log_exporter, config_exporter,
    thread_trace_exporter;

enum {
    EXPORTERS_MAX = FORMAT_COUNT + 4,
};

// Lists those that write the target's files, and returns how many there are.
size_t exporters_for(const struct target *target, bool with_formats,
                     const struct exporter **exporters);
