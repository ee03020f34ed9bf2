// Writes the output settings.
#include "export/json/settings.h"

#include "export/terminal/tables.h"
#include "journal/placeholders.h"
#include "journal/process.h"
#include "journal/settings.h"

enum { // KiB
    DEFAULT_PERFETTO_BUFFER_SIZE = 1 << 20,
    DEFAULT_PERFETTO_SHMEM_SIZE_HINT = 64,
};

static void put_expanded(struct sink *sink, const char *key, const struct note *process,
                         const char *text)
{
    struct placeholders values = placeholders_of(process);
    char *expanded = placeholders_expand(&values, text);
    if (!expanded)
        sink_fail(sink, ROCPROFILER_STATUS_ERROR_OUT_OF_RESOURCES);
    sink_string(sink, key, expanded);
    free(expanded);
}

static void put_paths(struct sink *sink, const struct trace *trace)
{
    const struct export_settings *settings = trace->settings;
    const struct note *process = trace->journal->process;
    const char *temporary = process_variable(process, TMPDIR_VARIABLE) ?: settings->directory;
    put_expanded(sink, "output_path", process, settings->directory);
    put_expanded(sink, "output_file", process, settings->name);
    put_expanded(sink, "tmp_directory", process, temporary);
    sink_string(sink, "raw_output_path", settings->directory);
    sink_string(sink, "raw_output_file", settings->name);
    sink_string(sink, "raw_tmp_directory", temporary);
}

void json_put_output_settings(struct sink *sink, const struct trace *trace)
{
    const struct export_settings *settings = trace->settings;
    put_paths(sink, trace);
    sink_unsigned(sink, "perfetto_shmem_size_hint",
                  settings->perfetto.shmem_size_hint ?: DEFAULT_PERFETTO_SHMEM_SIZE_HINT);
    sink_unsigned(sink, "perfetto_buffer_size",
                  settings->perfetto.buffer_size ?: DEFAULT_PERFETTO_BUFFER_SIZE);
    sink_string(sink, "perfetto_buffer_fill_policy", settings->perfetto.fill_policy ?: "discard");
    sink_string(sink, "perfetto_backend", settings->perfetto.backend ?: "inprocess");

    const struct table_settings *tables = &settings->tables;
    sink_bool(sink, "summary", tables->overall);
    sink_bool(sink, "summary_per_domain", tables->per_domain);
    sink_open_array(sink, "summary_groups");
    for (size_t i = 0; i < tables->groups.count; i++)
        sink_string(sink, NULL, tables->groups.items[i]);
    sink_close_array(sink);
    sink_string(sink, "summary_unit", tables->unit ?: "nsec");
    sink_string(sink, "summary_file", tables->file ?: "stderr");

    sink_bool(sink, "csv_output", settings->formats[FORMAT_CSV]);
    sink_bool(sink, "json_output", settings->formats[FORMAT_JSON]);
    sink_bool(sink, "pftrace_output", settings->formats[FORMAT_PFTRACE]);
    sink_bool(sink, "otf2_output", settings->formats[FORMAT_OTF2]);
    sink_bool(sink, "summary_output", tables_are_wanted(tables));
    sink_bool(sink, "rocpd_output", settings->formats[FORMAT_ROCPD]);
    sink_bool(sink, "kernel_rename", settings->kernel_rename);
    sink_bool(sink, "group_by_queue", settings->group_by_queue);
}
