// The list of exporters.
#include "export/export.h"

#include <strings.h>

const struct format formats[FORMAT_COUNT] = {
    [FORMAT_CSV] = {"csv", &csv_exporter, NULL},
    [FORMAT_PFTRACE] = {"pftrace", &perfetto_exporter, NULL},
    [FORMAT_HTML] = {"html", &html_exporter, NULL},
    [FORMAT_JSON] = {"json", &json_exporter, NULL},
#ifdef HAS_OTF2_EXPORTER
    [FORMAT_OTF2] = {"otf2", &otf2_exporter, NULL},
#else
    [FORMAT_OTF2] = {"otf2", NULL, "OTF2 (libopen-trace-format2-dev)"},
#endif
#ifdef HAS_ROCPD_EXPORTER
    [FORMAT_ROCPD] = {"rocpd", &rocpd_exporter, NULL},
#else
    [FORMAT_ROCPD] = {"rocpd", NULL, "SQLite (libsqlite3-dev)"},
#endif
#ifdef HAS_CTF_EXPORTER
    [FORMAT_CTF] = {"ctf", &ctf_exporter, NULL},
#else
    [FORMAT_CTF] = {"ctf", NULL, "barectf (python3-barectf)"},
#endif
};

int format_named(const char *name)
{
    for (int format = 0; format < FORMAT_COUNT; format++)
        if (!strcasecmp(formats[format].name, name))
            return format;
    return -1;
}

size_t exporters_for(const struct target *target, bool with_formats,
                     const struct exporter **exporters)
{
    const struct export_settings *settings = target->settings;
    size_t count = 0;
    for (int format = 0; with_formats && format < FORMAT_COUNT; format++)
        if (settings->formats[format] && formats[format].exporter)
            exporters[count++] = formats[format].exporter;
    // On a stream they would spoil any other format.
    if (with_formats && settings->statistics &&
        (settings->formats[FORMAT_CSV] || !target->outputs->stream))
        exporters[count++] = &statistics_exporter;
    if (!target->is_merged)
        exporters[count++] = &period_log_exporter;
    if (settings->output_config && !target->is_merged)
        exporters[count++] = &config_exporter;
#ifdef HAS_THREAD_TRACE_EXPORTER
    if (!target->is_merged)
        exporters[count++] = &thread_trace_exporter;
#endif
    return count;
}
