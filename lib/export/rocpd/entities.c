// The rows that events refer to. One that the journal does not describe is made up as it is needed,
// so that no reference dangles and no event drops out of the views.
#include "base/utf8.h"
#include "export/json/objects.h"
#include "export/json/settings.h"
#include "export/rocpd/results.h"
#include "export/text.h"

#include <rocprofiler/callback_tracing.h>

#include <stdio.h>

// An id from here up can only be damage, and would leave no room for the later processes.
#define OWN_ID_LIMIT (UINT64_C(1) << 48)
#define UNKNOWN_ID UINT64_MAX

int64_t id_for(struct results *results, enum table_id table_id, uint64_t own_id)
{
    struct table *table = &results->tables[table_id];
    int64_t id;
    if (own_id >= OWN_ID_LIMIT || __builtin_add_overflow(table->base, own_id + 1, &id))
        return batch_spare_id(&table->rows);
    if (table->next_base < id)
        table->next_base = id;
    return id - 1;
}

// Maps hold no NULL, so an id is kept with its top bit turned over.
static bool recall(const struct map *map, uint64_t key, int64_t *id)
{
    intptr_t kept = (intptr_t)map_get(map, key);
    *id = kept ^ INT64_MIN;
    return kept;
}

static void remember(struct results *results, struct map *map, uint64_t key, int64_t id)
{
    database_has_memory(&results->database, map_put(map, key, (void *)(intptr_t)(id ^ INT64_MIN)));
}

static bool is_new(struct results *results, enum table_id table, uint64_t own_id, int64_t *id)
{
    struct map *ids = &results->tables[table].ids;
    if (recall(ids, own_id, id))
        return false;
    remember(results, ids, own_id, *id = id_for(results, table, own_id));
    return true;
}

bool is_new_serial(struct results *results, enum table_id table, uint64_t key, int64_t *id)
{
    struct map *ids = &results->tables[table].ids;
    if (recall(ids, key, id))
        return false;
    remember(results, ids, key, *id = next_serial(results, table));
    return true;
}

// The table itself is the set of strings, so any number of them takes no memory here.
int64_t string_id(struct results *results, const char *text, bool lasts)
{
    struct database *database = &results->database;
    struct map *by_address = &results->tables[TABLE_STRING].ids;
    int64_t id = 0;
    if (lasts && recall(by_address, (uintptr_t)text, &id))
        return id;
    database_await(database);
    char *repaired = NULL;
    const char *valid = utf8_repair(text, &repaired);
    if (database_has_memory(database, valid) && database_is_well(database) &&
        database_check(database,
                       sqlite3_bind_text(results->find_string, 1, valid, -1, SQLITE_STATIC)) &&
        !database_find(database, results->find_string, &id)) {
        id = next_serial(results, TABLE_STRING);
        batch_add(rows_of(results, TABLE_STRING), INTEGER(id), TEXT(valid));
        batch_flush(rows_of(results, TABLE_STRING));
    }
    free(repaired);
    if (lasts)
        remember(results, by_address, (uintptr_t)text, id);
    return id;
}

// Its row waits for the end of the process, since it may yet be named.
int64_t thread_id(struct results *results, uint64_t tid)
{
    int64_t id;
    is_new(results, TABLE_THREAD, tid, &id);
    return id;
}

void name_thread(struct results *results, uint64_t tid, const char *name)
{
    char *copy = strdup(name), *earlier = map_get(&results->thread_names, tid);
    bool ok = copy && map_put(&results->thread_names, tid, copy);
    free(database_has_memory(&results->database, ok) ? earlier : copy);
    thread_id(results, tid);
}

int64_t track_id(struct results *results, uint64_t tid, int64_t name)
{
    int64_t id;
    if (is_new_serial(results, TABLE_TRACK, (uint64_t)name << 32 | (uint32_t)tid, &id))
        batch_add(rows_of(results, TABLE_TRACK), INTEGER(id), INTEGER(results->nid),
                  INTEGER(results->pid), INTEGER(thread_id(results, tid)), INTEGER(name));
    return id;
}

// These two are NULL if there is no note.
static struct cell number_in(const struct note *note, const char *key)
{
    return note ? INTEGER(note_number(note, key)) : NO_VALUE;
}

static struct cell text_in(const struct note *note, const char *key)
{
    return note ? TEXT(note_text(note, key)) : NO_VALUE;
}

static struct cell json_of(struct results *results, json_put_note *put, const struct note *note)
{
    if (!note)
        return CONSTANT("{}");
    put(writer_start(&results->json), results->trace, note);
    return json_cell(results);
}

int64_t agent_id(struct results *results, const struct agent *agent)
{
    const struct note *note = agent->note;
    int64_t id;
    if (!is_new(results, TABLE_AGENT, note ? agent->node_id : UNKNOWN_ID, &id))
        return id;
    struct cell extdata = json_of(results, json_put_agent, note);
    batch_add(rows_of(results, TABLE_AGENT), INTEGER(id), INTEGER(results->nid),
              INTEGER(results->pid), TEXT(strcmp(agent->type, "UNK") ? agent->type : NULL),
              number_in(note, "node_id"), number_in(note, "logical_node_id"),
              number_in(note, "logical_node_type_id"), number_in(note, "device_id"),
              text_in(note, "name"), text_in(note, "model_name"), text_in(note, "vendor_name"),
              text_in(note, "product_name"), text_in(note, "product_name"), extdata);
    return id;
}

// The default is always the first, and the others are numbered from 0 as they appear.
static int64_t numbered_id(struct results *results, enum table_id table, const char *noun,
                           uint64_t handle)
{
    int64_t id;
    size_t earlier = results->tables[table].ids.count;
    if (!is_new(results, table, handle, &id))
        return id;
    char name[sizeof "Default Stream" + TEXT_NUMBER_MAX];
    if (handle)
        snprintf(name, sizeof name, "%s %zu", noun, earlier - 1);
    else
        snprintf(name, sizeof name, "Default %s", noun);
    batch_add(rows_of(results, table), INTEGER(id), INTEGER(results->nid), INTEGER(results->pid),
              TEXT(name));
    return id;
}

int64_t queue_id(struct results *results, uint64_t handle)
{
    return numbered_id(results, TABLE_QUEUE, "Queue", handle);
}

int64_t stream_id(struct results *results, uint64_t handle)
{
    return numbered_id(results, TABLE_STREAM, "Stream", handle);
}

static int64_t add_code_object(struct results *results, uint64_t own_id, const struct note *note)
{
    int64_t id;
    if (!is_new(results, TABLE_CODE_OBJECT, own_id, &id))
        return id;
    const struct agent *agent = trace_agent(results->trace, note_number(note, "agent_id.handle"));
    struct cell loaded_on = agent->note ? INTEGER(agent_id(results, agent)) : NO_VALUE;
    uint64_t storage = note_number(note, "storage_type");
    struct cell extdata = json_of(results, json_put_code_object, note);
    batch_add(rows_of(results, TABLE_CODE_OBJECT), INTEGER(id), INTEGER(results->nid),
              INTEGER(results->pid), loaded_on, text_in(note, "uri"), number_in(note, "load_base"),
              number_in(note, "load_size"), number_in(note, "load_delta"),
              TEXT(storage == ROCPROFILER_CODE_OBJECT_STORAGE_TYPE_FILE     ? "FILE"
                   : storage == ROCPROFILER_CODE_OBJECT_STORAGE_TYPE_MEMORY ? "MEMORY"
                                                                            : NULL),
              extdata);
    return id;
}

// Those that the journal describes have been added.
int64_t code_object_id(struct results *results, uint64_t own_id)
{
    return add_code_object(results, own_id, NULL);
}

int64_t kernel_id(struct results *results, uint64_t own_id)
{
    int64_t id;
    if (!is_new(results, TABLE_KERNEL, own_id, &id))
        return id;
    const struct kernel *kernel = trace_kernel(results->trace, own_id);
    const struct note *note = kernel->note;
    int64_t code_object =
        code_object_id(results, note ? note_number(note, "code_object_id") : UNKNOWN_ID);
    struct cell extdata = json_of(results, json_put_kernel_symbol, note);
    batch_add(rows_of(results, TABLE_KERNEL), INTEGER(id), INTEGER(results->nid),
              INTEGER(results->pid), INTEGER(code_object), text_in(note, "kernel_name"),
              TEXT(kernel->name), number_in(note, "kernel_object"),
              number_in(note, "kernarg_segment_size"), number_in(note, "kernarg_segment_alignment"),
              number_in(note, "group_segment_size"), number_in(note, "private_segment_size"),
              number_in(note, "sgpr_count"), number_in(note, "arch_vgpr_count"),
              number_in(note, "accum_vgpr_count"), extdata);
    return id;
}

int64_t counter_id(struct results *results, const struct counter *counter, int64_t agent)
{
    const struct note *note = counter->note;
    int64_t id;
    if (is_new(results, TABLE_COUNTER, counter->id, &id))
        batch_add(rows_of(results, TABLE_COUNTER), INTEGER(id), INTEGER(results->nid),
                  INTEGER(results->pid), INTEGER(agent), CONSTANT("GPU"), TEXT(counter->name),
                  TEXT(counter->name), text_in(note, "description"), CONSTANT("rocm"),
                  CONSTANT("ABS"), text_in(note, "block"), text_in(note, "expression"),
                  number_in(note, "is_constant"), number_in(note, "is_derived"));
    return id;
}

// Hosts that were made from one image have one machine id, but the column is unique. So a host's
// name is added to its id if another has that.
static int64_t node_id(struct results *results, const struct note *process)
{
    char *own = text_copy_valid(node_of(process).machine_id), *longer = NULL;
    int64_t id = 0;
    if (!own || asprintf(&longer, "%s-%s", own, results->trace->host) < 0) {
        database_has_memory(&results->database, false);
        free(own);
        return id;
    }
    uint64_t host = node_named(longer).hash;
    if (!recall(&results->nodes_by_host, host, &id)) {
        struct node node = node_named(own);
        if (map_get(&results->machine_ids, node.hash))
            node = node_named(longer);
        for (id = (int64_t)node.id; map_get(&results->node_ids, id);)
            id++;
        remember(results, &results->nodes_by_host, host, id);
        remember(results, &results->machine_ids, node.hash, id);
        remember(results, &results->node_ids, id, id);
        batch_add(rows_of(results, TABLE_NODE), INTEGER(id), INTEGER(node.hash),
                  TEXT(node.machine_id), text_in(process, "system_name"),
                  TEXT(results->trace->host), text_in(process, "release"),
                  text_in(process, "version"), text_in(process, "hardware_name"),
                  text_in(process, "domain_name"));
    }
    free(own);
    free(longer);
    return id;
}

void entities_begin_process(struct results *results)
{
    struct trace *trace = results->trace;
    const struct journal *journal = trace->journal;
    results->nid = node_id(results, journal->process);
    results->pid = results->target->is_merged ? trace->identity.unique_pid : trace->pid;
    string_id(results, "", false);
    queue_id(results, 0);
    stream_id(results, 0);
    for (size_t i = 0; i < trace->agents.count; i++)
        agent_id(results, &trace->agents.items[i]);
    for (size_t i = 0; i < journal->notes.count; i++)
        if (note_is(journal->notes.items[i], "code_object"))
            add_code_object(results, note_number(journal->notes.items[i], "code_object_id"),
                            journal->notes.items[i]);
    for (size_t i = 0; i < journal->notes.count; i++)
        if (note_is(journal->notes.items[i], "kernel"))
            kernel_id(results, note_number(journal->notes.items[i], "kernel_id"));
    for (size_t i = 0; i < trace->counters.members.count; i++) {
        const struct pass_member *member = &trace->counters.members.items[i];
        counter_id(results, member->counter, agent_id(results, trace_agent(trace, member->agent)));
    }
}

// Returns NULL when memory runs out.
static char *command_of(const struct note *process)
{
    char *command = calloc(1, process ? process->length : 1), *end = command;
    for (const char *word = NULL; command && (word = note_next(process, "argument", word));)
        end = stpcpy(stpcpy(end, end > command ? " " : ""), word);
    return command;
}

static struct cell settings_of(struct results *results)
{
    struct sink *sink = writer_start(&results->json);
    sink_open_object(sink, NULL);
    json_put_output_settings(sink, results->trace);
    json_put_clocks(sink, results->trace->journal->process, results->target->clock_shift);
    if (results->target->is_merged)
        json_put_place_in_merge(sink, results->trace, results->target->clock_shift);
    sink_close_object(sink);
    return json_cell(results);
}

static void add_process(struct results *results)
{
    const struct trace *trace = results->trace;
    const struct note *process = trace->journal->process;
    uint64_t shift = results->target->clock_shift;
    uint64_t start = trace->begin + shift, end = trace->end + shift;
    json_put_environment(writer_start(&results->json), NULL, process);
    struct cell variables = json_cell(results);
    char *environment = variables.text ? strdup(variables.text) : NULL;
    char *command = command_of(process);
    struct cell settings = settings_of(results);
    if (database_has_memory(&results->database, environment && command))
        batch_add(rows_of(results, TABLE_PROCESS), INTEGER(results->pid), INTEGER(results->nid),
                  number_in(process, "ppid"), INTEGER(trace->pid), INTEGER(start), INTEGER(end),
                  INTEGER(start), INTEGER(end), TEXT(command), TEXT(environment), settings);
    free(environment);
    free(command);
}

void entities_end_process(struct results *results)
{
    add_process(results);
    struct cell parent = number_in(results->trace->journal->process, "ppid");
    size_t cursor = 0;
    for (struct map_entry *entry; (entry = map_next(&results->tables[TABLE_THREAD].ids, &cursor));)
        batch_add(rows_of(results, TABLE_THREAD), INTEGER(thread_id(results, entry->key)),
                  INTEGER(results->nid), parent, INTEGER(results->pid), INTEGER(entry->key),
                  TEXT(map_get(&results->thread_names, entry->key)));
}
