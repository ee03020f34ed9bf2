// Words for the decoder's counts.
#include "export/thread_trace/findings.h"

#include "export/annotation.h"
#include "export/text.h"

enum {
    REASON_COLUMNS = 300,
};

void findings_print_latencies(const struct findings *findings, const struct code_set *code)
{
    if (!findings->report.instructions)
        return;
    char dispatches[TEXT_NUMBER_MAX], waves[TEXT_NUMBER_MAX], all[TEXT_NUMBER_MAX],
        instructions[TEXT_NUMBER_MAX];
    fprintf(stderr, "\n  Thread trace: latency of %s instructions, in %s of %s waves of %s %s\n",
            text_of_count(instructions, findings->report.instructions),
            text_of_count(waves, findings->report.traced_waves),
            text_of_count(all, findings->report.waves),
            text_of_count(dispatches, findings->dispatches),
            findings->dispatches == 1 ? "dispatch" : "dispatches");
    annotation_print_sites(code->sites.items, code->sites.count, "cycles");
}

void findings_put_count(FILE *out, const char *heading, uint64_t count, const char *reason)
{
    char number[TEXT_NUMBER_MAX];
    if (count)
        fprintf(out, "  %s: %s %s\n", heading, text_of_count(number, count), reason);
}

static void put_reason(FILE *out, const char *heading, const char *reason)
{
    char line[4 * REASON_COLUMNS + 1];
    if (reason)
        fprintf(out, "  %s: %s\n", heading, text_on_one_line(line, reason, REASON_COLUMNS));
}

static void explain_missed_waves(const struct findings *findings, FILE *out)
{
    unsigned busiest = 0;
    for (unsigned cu = 1; cu < CUS_PER_ARRAY; cu++)
        if (findings->missed_waves[cu] > findings->missed_waves[busiest])
            busiest = cu;
    char reason[REASON_COLUMNS] = "dispatches had no wave on the traced shader engines. Launch "
                                  "more workgroups, or change --att-shader-engine-mask";
    if (findings->missed_waves[busiest])
        snprintf(reason, sizeof reason,
                 "dispatches had no wave on the traced compute unit and SIMDs. Launch more "
                 "workgroups, or try --att-target-cu %u, which had the most, with all SIMDs",
                 busiest);
    findings_put_count(out, "no instructions", findings->without_instructions, reason);
}

void findings_explain(const struct findings *findings, const struct code_set *code, FILE *out)
{
    const struct decoder_report *report = &findings->report;
    findings_put_count(out, "not decoded", findings->refused_streams,
                       "thread traces are only in their .att files");
    put_reason(out, "not decoded", findings->refusal);
    explain_missed_waves(findings, out);
    findings_put_count(out, "cut short", report->unended_waves,
                       "waves had not ended where their thread trace does. If the buffer was "
                       "full, raise --att-buffer-size");
    findings_put_count(out, "cut short", report->cut_streams,
                       "thread traces break off: the buffer was full, or the file is cut");
    findings_put_count(out, "dropped", report->lost_packets,
                       "times, the GPU could not keep up and lost part of a thread trace");
    findings_put_count(out, "dropped", report->dropped,
                       "records of thread traces, for which there was no memory");
    findings_put_count(out, "damaged", report->bad_tokens,
                       "tokens of thread traces contradict those before them");
    findings_put_count(out, "repaired", report->passed_over,
                       "instructions left no token in their thread trace, and were passed over");
    findings_put_count(
        out, "not placed", report->unplaced,
        "traced instructions have no address: their code object is missing or is not "
        "the one that ran, or part of their wave is lost");
    put_reason(out, "not placed", code->unreadable);
    put_reason(out, "not disassembled", code->without_text);
    if (code->stand_in)
        fprintf(out, "  not disassembled: instructions are named as on %s, where some differ\n",
                code->stand_in);
    findings_put_count(out, "not disassembled", code->shown_in_hex,
                       "instructions are shown as their words in hexadecimal");
}
