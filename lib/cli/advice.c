// Spells a plan's output as options. Those for naming are left out: convert finds them in journals.
#include "cli/advice.h"

#include "export/text.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

static void put_flag(FILE *out, enum option_id id)
{
    if (option_table[id].letter)
        fprintf(out, " -%c", option_table[id].letter);
    else
        fprintf(out, " --%s", option_table[id].name);
}

static void put_word(FILE *out, enum option_id id, const char *word, const char *by_default)
{
    if (!word || !strcmp(word, by_default))
        return;
    put_flag(out, id);
    fputc(*word == '-' ? '=' : ' ', out);
    if (option_table[id].choices)
        fputs(word, out);
    else
        text_put_shell_word(out, word);
}

static void put_output_options(FILE *out, const struct plan *plan)
{
    static const enum option_id bools[] = {OPTION_STATS, OPTION_SUMMARY, OPTION_SUMMARY_PER_DOMAIN,
                                           OPTION_OUTPUT_CONFIG};
    static const char *const merge_modes[] = {
        [MERGE_ALSO] = "also", [MERGE_ONLY] = "only", [MERGE_OFF] = "off"};
    const struct export_settings *settings = &plan->export;
    for (int format = 0, count = 0; format < FORMAT_COUNT; format++)
        if (settings->formats[format])
            fprintf(out, "%s %s", count++ ? "" : " -f", formats[format].name);
    put_word(out, OPTION_OUTPUT_DIRECTORY, settings->directory, "");
    put_word(out, OPTION_OUTPUT_FILE, settings->name, DEFAULT_OUTPUT_NAME);
    put_word(out, OPTION_MERGE, merge_modes[settings->merge], merge_modes[MERGE_ALSO]);
    for (size_t i = 0; i < COUNT_OF(bools); i++)
        if (plan->is_on[bools[i]])
            put_flag(out, bools[i]);
    for (size_t i = 0; i < settings->tables.groups.count; i++)
        put_word(out, OPTION_SUMMARY_GROUPS, settings->tables.groups.items[i], "");
    put_word(out, OPTION_SUMMARY_OUTPUT_FILE, settings->tables.file, "stderr");
    put_word(out, OPTION_SUMMARY_UNITS, settings->tables.unit, "nsec");
}

// In one write, since other ranks share the stream.
void say_how_to_convert(const char *reason, const char *journals, const struct plan *plan)
{
    char *line = NULL;
    size_t size;
    FILE *out = open_memstream(&line, &size);
    require_memory(out);
    fprintf(out, "rocprofv3: %s: rocprofv3 convert ", reason);
    text_put_shell_word(out, journals);
    put_output_options(out, plan);
    fputc('\n', out);
    require_memory(!fclose(out));
    fputs(line, stderr);
    free(line);
}

void point_out_kept_journals(const char *journals, const struct plan *plan)
{
    if (!access(journals, F_OK))
        say_how_to_convert("the journals are kept; to export them again", journals, plan);
}
