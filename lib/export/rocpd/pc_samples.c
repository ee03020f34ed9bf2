// PC samples, for which the schema has no place. They get tables of their own, since in
// rocpd_sample they would flood the views that scripts take calls and marks from.
#include "export/rocpd/results.h"

static void create_tables(struct database *database)
{
    database_await(database);
    database_execute(
        database,
        "CREATE TABLE pc_sample_site (\n"
        "    id INTEGER PRIMARY KEY, function TEXT, instruction TEXT, source TEXT);\n"
        "CREATE TABLE pc_sample_record (\n"
        "    id INTEGER PRIMARY KEY,\n"
        "    pid INTEGER NOT NULL REFERENCES rocpd_info_process%s (id),\n"
        "    site_id INTEGER REFERENCES pc_sample_site (id),\n"
        "    timestamp BIGINT NOT NULL, dispatch_id INTEGER, stack_id INTEGER, exec_mask BIGINT,\n"
        "    code_object_id INTEGER, code_object_offset INTEGER, wave_issued INTEGER,\n"
        "    instruction_type_id INTEGER REFERENCES rocpd_string%s (id),\n"
        "    stall_reason_id INTEGER REFERENCES rocpd_string%s (id), wave_count INTEGER);\n"
        "CREATE VIEW pc_samples AS\n"
        "SELECT record.id, process.nid, process.pid,\n"
        "    CASE WHEN wave_issued IS NULL THEN 'host_trap' ELSE 'stochastic' END AS method,\n"
        "    timestamp, dispatch_id, stack_id, exec_mask, code_object_id, code_object_offset,\n"
        "    function, instruction, source, wave_issued, type.string AS instruction_type,\n"
        "    reason.string AS stall_reason, wave_count\n"
        "FROM pc_sample_record record\n"
        "JOIN rocpd_info_process%s process ON process.id = record.pid\n"
        "LEFT JOIN pc_sample_site site ON site.id = site_id\n"
        "LEFT JOIN rocpd_string%s type ON type.id = instruction_type_id\n"
        "LEFT JOIN rocpd_string%s reason ON reason.id = stall_reason_id",
        database->suffix, database->suffix, database->suffix, database->suffix, database->suffix,
        database->suffix);
}

static struct cell site_of(struct results *results, const struct site *site)
{
    int64_t id;
    if (!site->comment)
        return NO_VALUE;
    if (is_new_serial(results, TABLE_PC_SITE, (uintptr_t)site, &id))
        batch_add(rows_of(results, TABLE_PC_SITE), INTEGER(id),
                  TEXT(site->function ? site->function->name : NULL), TEXT(site->instruction),
                  TEXT(site->comment));
    return INTEGER(id);
}

void pc_samples_add(struct results *results, const struct event *event)
{
    if (!results->has_pc_samples)
        create_tables(&results->database);
    results->has_pc_samples = true;

    const uint64_t *fields = event->record.fields;
    struct cell issued = NO_VALUE, type = NO_VALUE, reason = NO_VALUE, waves = NO_VALUE;
    if (event->group == GROUP_STOCHASTIC) {
        struct stochastic_details details =
            stochastic_read(&results->trace->stochastic, &event->record);
        issued = INTEGER(details.is_issued);
        type = INTEGER(string_id(results, details.instruction_type, true));
        reason = INTEGER(string_id(results, details.stall_reason, true));
        waves = INTEGER(fields[FIELD_WAVE_COUNT]);
    }
    uint64_t own_id = fields[FIELD_CODE_OBJECT_ID];
    struct cell code_object = own_id ? INTEGER(code_object_id(results, own_id)) : NO_VALUE;
    batch_add(rows_of(results, TABLE_PC_SAMPLE), INTEGER(results->pid),
              site_of(results, event->site), INTEGER(event->start + results->target->clock_shift),
              INTEGER(fields[FIELD_DISPATCH_ID]), INTEGER(fields[FIELD_CORRELATION_ID]),
              INTEGER(fields[FIELD_EXEC_MASK]), code_object,
              INTEGER(fields[FIELD_CODE_OBJECT_OFFSET]), issued, type, reason, waves);
}
