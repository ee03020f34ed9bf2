// Runs a check by the path that a user takes: rocprofv3, the recorder, a journal and its reader.
#include "cli/doctor/checks.h"

#include "cli/doctor/report.h"
#include "cli/errors.h"
#include "export/sources.h"
#include "export/text.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#define OPTIONS(...) ((const char *const[]){__VA_ARGS__, NULL})

#define REPORT_IT "Report it, with this output. -d DIR keeps the files of each check."
#define MEND_RUNTIME                                                                        \
    "This ran without the profiler, so look first at the driver and ROCm: `rocminfo`, and " \
    "`dmesg | grep amdgpu`. If your own programs run, report it."

enum {
    MESSAGES_MAX = 6,
};

// Two engines are traced, since the compute unit that is chosen may be fused off in one.
const struct check checks[] = {
    {"runtime", &timed_launches, NULL, NULL, false, NULL},
    {"kernels", &timed_launches, NULL, OPTIONS("--kernel-trace"), false, judge_kernels},
    {"copies", NULL, COPY_WORKLOAD, OPTIONS("--memory-copy-trace"), false, judge_copies},
    {"hsa", &counted_launches, NULL, OPTIONS("--hsa-trace", "--kernel-trace"), false,
     judge_hsa_calls},
    {"hip", &timed_launches, HIP_WORKLOAD, OPTIONS("--hip-trace", "--kernel-trace"), false,
     judge_hip_calls},
    {"counters", &counted_launches, NULL, OPTIONS("--pmc", "SQ_WAVES", "SQ_INSTS_VALU"), true,
     judge_counters},
    {"sampling", &sampled_launches, NULL,
     OPTIONS("--pc-sampling", "--pc-sampling-method=host_trap", "--pc-sampling-interval=1000"),
     false, judge_samples},
    {"stochastic", &sampled_launches, NULL,
     OPTIONS("--pc-sampling", "--pc-sampling-method=stochastic"), false, judge_samples},
    {"thread-trace", &traced_launches, NULL,
     OPTIONS("--att", "--att-shader-engine-mask=3", "--att-buffer-size=33554432"), true,
     judge_thread_trace},
    {0},
};

typedef ARRAY_OF(const char *) word_array;

static void add_words(word_array *command, const char *const *words)
{
    for (; *words; words++)
        require_memory(array_append(command, *words));
}

static void run_probe(const struct clinic *clinic, const char *folder, const char *const *options,
                      const char *const *arguments, struct child *child)
{
    word_array command = {0};
    char *directory;
    require_memory(asprintf(&directory, "%s/%s", clinic->work, folder) >= 0);
    if (options) {
        add_words(&command, OPTIONS(clinic->rocprofv3, clinic->launcher ? "--softgpu" : NULL));
        add_words(&command, options);
        add_words(&command,
                  OPTIONS("--keep-journal", "-f", "csv", "-o", "result", "-d", directory));
    } else {
        add_words(&command, OPTIONS(clinic->launcher));
    }
    add_words(&command, command.count ? OPTIONS("--", clinic->probe) : OPTIONS(clinic->probe));
    add_words(&command, arguments);
    require_memory(array_append(&command, NULL));
    child_run(child, directory, command.items, clinic->seconds);
    array_free(&command);
    free(directory);
}

void clinic_survey(const struct clinic *clinic, struct child *survey)
{
    run_probe(clinic, "survey", NULL, OPTIONS("survey"), survey);
}

static const struct agent *find_gpu(const struct trace *trace, uint64_t pci_address)
{
    for (size_t i = 0; i < trace->agents.count; i++) {
        const struct note *note = trace->agents.items[i].note;
        if (note_number(note, "type") == ROCPROFILER_AGENT_TYPE_GPU &&
            (note_number(note, "domain") << 32 | note_number(note, "location_id")) == pci_address)
            return &trace->agents.items[i];
    }
    return NULL;
}

// The SDK mends what it can, so records may look right that the GPU got wrong.
static void judge_incidents(const struct evidence *evidence)
{
    const struct journal *journal = evidence->trace->journal;
    struct verdict *verdict = evidence->verdict;
    for (size_t i = 0; i < journal->notes.count; i++) {
        const struct note *note = journal->notes.items[i];
        if (!note_is(note, "incident"))
            continue;
        uint64_t count = note_number(note, "count");
        const char *description = note_text(note, "description");
        if (verdict->grade == GRADE_PASS &&
            !evidence_excuses(evidence, note_text(note, "name"), count)) {
            verdict_expect(verdict, "nothing is dropped or repaired");
            verdict_give(verdict, GRADE_FAIL, "%" PRIu64 " %s", count, description);
        } else {
            snprintf(verdict->remark, sizeof verdict->remark, "%" PRIu64 " %s", count, description);
        }
    }
}

static void allow_for_power(const struct evidence *evidence)
{
    const struct note *gpu = evidence->gpu->note;
    char path[PATH_MAX], level[NAME_MAX] = "";
    snprintf(path, sizeof path, "/sys/class/drm/renderD%" PRIu64 "/device/" POWER_LEVEL_FILE,
             note_number(gpu, "drm_render_minor"));
    FILE *file = fopen(path, "re");
    if (!file)
        return;
    if (fgets(level, sizeof level, file))
        verdict_allow_for_power(evidence->verdict, note_number(gpu, "gfx_target_version"),
                                strsep(&(char *){level}, "\n"));
    fclose(file);
}

static void judge_journal(const struct check *check, const struct child *child,
                          struct journal *journal, struct verdict *verdict)
{
    static const struct export_settings settings;
    struct trace trace;
    require_memory(trace_open(&trace, journal, &(struct identity){.rank = -1}, &settings));
    struct evidence evidence = {child, check->launches, &trace,
                                find_gpu(&trace, child_number(child, FACT_PCI_ADDRESS, 0)),
                                verdict};
    verdict_expect(verdict, "the SDK has an agent for this GPU");
    if (!evidence.gpu) {
        verdict_give(verdict, GRADE_FAIL, "none of its %zu agents is", trace.agents.count);
        verdict->remedy = "Make all of /sys/class/kfd readable; a container may hide it.";
    } else {
        check->judge(&evidence);
        judge_incidents(&evidence);
        if (check->needs_aqlprofile)
            allow_for_power(&evidence);
    }
    trace_close(&trace);
}

static void judge_recording(const struct check *check, const struct child *child,
                            struct verdict *verdict)
{
    source_array sources = {0};
    sources_find(&sources, child->directory, &(struct export_settings){0},
                 &(struct export_result){0});
    struct journal *journal = sources.count == 1 ? journal_open(sources.items[0].path) : NULL;
    verdict_expect(verdict, "one journal, since the runtime gives its tables to the SDK");
    if (journal) {
        judge_journal(check, child, journal, verdict);
        journal_close(journal);
    } else {
        verdict_give(verdict, GRADE_FAIL, "%zu that can be read",
                     sources.count > 1 ? sources.count : 0);
    }
    sources_free(&sources);
}

static void judge(const struct check *check, const struct child *child, struct verdict *verdict)
{
    const char *unavailable = child_fact(child, FACT_UNAVAILABLE, 0);
    if (unavailable) {
        verdict_give(verdict, GRADE_UNAVAILABLE, "%s", unavailable);
        verdict->remedy = child_fact(child, FACT_REMEDY, 0);
    } else if (*child->failure) {
        verdict_expect(verdict, "the program runs to its end");
        verdict_give(verdict, GRADE_FAIL, "%s", child->failure);
        verdict->remedy = check->options ? NULL : MEND_RUNTIME;
    } else if (check->options) {
        judge_recording(check, child, verdict);
    } else {
        verdict_give(verdict, GRADE_PASS, "%zu kernels ran without the profiler",
                     child_count(child, FACT_ENDED) * check->launches->batch_size);
    }
}

// What rocprofv3 says of every run is left out.
static bool is_worth_showing(const char *line)
{
    static const char *const routine[] = {"rocprofv3 convert", "are not hardware times",
                                          "Opened result file", "rocprofv3: process ",
                                          "the program was ended by"};
    for (size_t i = 0; i < COUNT_OF(routine); i++)
        if (strstr(line, routine[i]))
            return false;
    return *line != ' ';
}

void check_report_messages(const struct child *child)
{
    for (size_t i = 0, shown = 0; i < child->error_lines.count && shown < MESSAGES_MAX; i++)
        if (is_worth_showing(child->error_lines.items[i]))
            report_result("", shown++ ? "" : "messages", child->error_lines.items[i]);
}

static void report(const struct check *check, const struct verdict *verdict,
                   const struct child *child)
{
    if (verdict->grade == GRADE_FAIL) {
        report_row(check->name, "FAIL");
        report_result("", "expected", verdict->expected);
        report_result("", "found", verdict->found);
    } else {
        report_result(check->name, verdict->grade == GRADE_PASS ? "pass" : "unavailable",
                      verdict->found);
    }
    if (*verdict->remark)
        report_result("", "remark", verdict->remark);
    if (verdict->grade == GRADE_PASS)
        return;
    check_report_messages(child);
    report_result("", "remedy", verdict->remedy ? verdict->remedy : REPORT_IT);
}

enum grade check_run(const struct check *check, const struct clinic *clinic, size_t gpu)
{
    struct verdict verdict = {0};
    struct child child = {0};
    if (check->needs_aqlprofile && !clinic->has_aqlprofile) {
        verdict_give(&verdict, GRADE_UNAVAILABLE, "it needs AMD's aqlprofile library");
        verdict.remedy =
            "Install a recent hsa-amd-aqlprofile, or add its folder to LD_LIBRARY_PATH.";
    } else {
        char number[TEXT_NUMBER_MAX], folder[NAME_MAX];
        snprintf(number, sizeof number, "%zu", gpu);
        snprintf(folder, sizeof folder, "gpu%zu-%s", gpu, check->name);
        run_probe(clinic, folder, check->options,
                  OPTIONS(check->workload ? check->workload : check->launches->name, number),
                  &child);
        judge(check, &child, &verdict);
    }
    if (!children_stop_request())
        report(check, &verdict, &child);
    child_free(&child);
    return verdict.grade;
}
