// Prints each finding as a heading and three paragraphs, within 100 columns.
#include "export/terminal/finding_list.h"

#include "export/text.h"

#include <string.h>

enum {
    LINE_COLUMNS = 98,
    HEADING_INDENT = 2,
    TEXT_INDENT = 7,
    PARAGRAPH_MAX = 1024,
};

static void print_paragraph(int indent, const char *text)
{
    while (*text) {
        size_t length = strlen(text), room = LINE_COLUMNS - indent;
        if (length > room) {
            const char *space = memrchr(text, ' ', room + 1);
            length = space ? (size_t)(space - text) : strcspn(text, " ");
        }
        fprintf(stderr, "%*s%.*s\n", indent, "", (int)length, text);
        text += length + strspn(text + length, " ");
    }
}

static void print_finding(const struct finding *finding, size_t number, bool names_process)
{
    const struct finding_texts *texts = &finding_texts[finding->kind];
    char text[PARAGRAPH_MAX], stake[TEXT_NUMBER_MAX], working_time[TEXT_NUMBER_MAX];
    fprintf(stderr, "    %zu. %s [%s]\n", number, texts->title, texts->id);
    if (names_process && finding->kind != FINDING_SLOW_RANK) {
        if (finding->process_count > 1)
            snprintf(text, sizeof text,
                     "In %zu processes, and most of all in %s:", finding->process_count,
                     finding->process);
        else
            snprintf(text, sizeof text, "In %s:", finding->process);
        print_paragraph(TEXT_INDENT, text);
    }
    print_paragraph(TEXT_INDENT, finding->evidence);
    snprintf(text, sizeof text, "At stake: up to %s, %.0f%% of the %s of work (%s).",
             text_of_time_in_prose(stake, finding->stake),
             100 * (double)finding->stake / (double)finding->working_time,
             text_of_time_in_prose(working_time, finding->working_time), texts->meaning);
    print_paragraph(TEXT_INDENT, text);
    print_paragraph(TEXT_INDENT, texts->advice);
}

static bool has_device_work(const struct analysis *analysis)
{
    for (size_t i = 0; i < analysis->processes.count; i++)
        if (analysis->processes.items[i].lanes.count)
            return true;
    return false;
}

void finding_list_print(const struct analysis *analysis, bool says_none)
{
    char omissions[OMISSIONS_MAX];
    analysis_omissions(omissions, analysis);
    if (!analysis->finding_count && !(says_none && (*omissions || has_device_work(analysis))))
        return;
    fputs(analysis->finding_count ? "  Findings\n" : "  No findings.\n", stderr);
    for (size_t i = 0; i < analysis->finding_count; i++)
        print_finding(&analysis->findings[i], i + 1, analysis->processes.count > 1);
    print_paragraph(HEADING_INDENT, omissions);
    fputc('\n', stderr);
}
