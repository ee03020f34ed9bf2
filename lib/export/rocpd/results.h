// The state of one rocpd database, which the files of this folder share.
//
// A process's own database has the SDK's ids as the ids of its rows. A merged one has the same
// tables, and in each of them a process's ids follow those of the process before.
#pragma once

#include "export/exporter.h"
#include "export/json/writer.h"
#include "export/rocpd/batch.h"

enum table_id {
    TABLE_STRING,
    TABLE_NODE,
    TABLE_PROCESS,
    TABLE_THREAD,
    TABLE_AGENT,
    TABLE_QUEUE,
    TABLE_STREAM,
    TABLE_COUNTER,
    TABLE_CODE_OBJECT,
    TABLE_KERNEL,
    TABLE_TRACK,
    TABLE_EVENT,
    TABLE_ARGUMENT,
    TABLE_COUNTER_VALUE,
    TABLE_REGION,
    TABLE_SAMPLE,
    TABLE_DISPATCH,
    TABLE_COPY,
    TABLE_ALLOCATION,
    TABLE_PC_SITE, // these two are ours, and exist only if there are PC samples
    TABLE_PC_SAMPLE,
    TABLE_COUNT,
};

struct table {
    struct batch rows;
    int64_t base; // is added to the current process's own ids
    int64_t next_base;
    int64_t last_serial;
    struct map ids; // of the current process's rows that others refer to
};

struct results {
    const struct target *target;
    struct database database;
    bool is_created, has_pc_samples;
    struct table tables[TABLE_COUNT];
    sqlite3_stmt *find_string, *find_dispatch;
    struct writer json;
    struct map nodes_by_host, node_ids, machine_ids;

    // Of the current process.
    struct trace *trace;
    bool has_events;
    int64_t nid, pid; // ids of rows
    struct map thread_names;
    struct output_file *counted; // dispatches with their counters; may be NULL
};

static inline struct batch *rows_of(struct results *results, enum table_id table)
{
    return &results->tables[table].rows;
}

static inline int64_t next_serial(struct results *results, enum table_id table)
{
    return ++results->tables[table].last_serial;
}

// Ends the value that was begun with writer_start(&results->json). The cell lasts until the next.
struct cell json_cell(struct results *results);

// entities.c: what events refer to. These return the id of a row, which they add if it is new.

int64_t id_for(struct results *results, enum table_id table, uint64_t own_id);

// `lasts` says that the text stays at its address until the process ends.
int64_t string_id(struct results *results, const char *text, bool lasts);
int64_t thread_id(struct results *results, uint64_t tid);
int64_t agent_id(struct results *results, const struct agent *agent);
int64_t queue_id(struct results *results, uint64_t handle);
int64_t stream_id(struct results *results, uint64_t handle);
int64_t code_object_id(struct results *results, uint64_t own_id);
int64_t kernel_id(struct results *results, uint64_t own_id);
int64_t counter_id(struct results *results, const struct counter *counter, int64_t agent);
int64_t track_id(struct results *results, uint64_t tid, int64_t name);

// Returns true, with the next serial number in `*id`, if the process had no row for `key`.
bool is_new_serial(struct results *results, enum table_id table, uint64_t key, int64_t *id);

void name_thread(struct results *results, uint64_t tid, const char *name);
void entities_begin_process(struct results *results);
void entities_end_process(struct results *results);

// events.c
void events_add(struct results *results, const struct event *event);
void events_end_process(struct results *results);

// pc_samples.c
void pc_samples_add(struct results *results, const struct event *event);
