// An export from beginning to end: finds the journals, runs the rounds, and tidies up.
#include "export/export.h"

#include "base/log.h"
#include "export/round.h"
#include "export/terminal/tables.h"

const char *export_check(const struct export_settings *settings)
{
    struct cut cut;
    const char *problem = cut_parse(&cut, &settings->cut);
    cut_free(&cut);
    return problem ? problem : tables_check(&settings->tables);
}

static double total_work(const struct export *export)
{
    double bytes = 0;
    for (size_t i = 0; i < export->sources.count; i++) {
        const struct source *source = &export->sources.items[i];
        int rounds = round_has(export, 0, source) +
                     (source->pass && round_has(export, source->pass, source));
        bytes += rounds * (double)source->size;
    }
    return bytes;
}

static bool has_chosen_rank(const struct export *export)
{
    int lowest = -1, highest = -1;
    for (size_t i = 0; i < export->sources.count; i++) {
        int rank = export->sources.items[i].identity.rank;
        if (cut_keeps_rank(&export->cut, rank))
            return true;
        lowest = rank >= 0 && (lowest < 0 || rank < lowest) ? rank : lowest;
        highest = rank > highest ? rank : highest;
    }
    if (highest < 0)
        log_error("--ranks keeps nothing: no journal in %s is of a rank", export->path);
    else
        log_error("--ranks keeps nothing: the ranks in %s lie between %d and %d", export->path,
                  lowest, highest);
    return false;
}

static void explain_unjoined_passes(struct export *export)
{
    for (size_t i = 0; i < export->sources.count && !export->result.unmerged; i++) {
        const struct source *source = &export->sources.items[i];
        if (source->pass > 1 && source->has_counters && round_has(export, source->pass, source) &&
            !source_in_pass(&export->sources, source, 1))
            round_refuse_to_join(export, source, "pass 1 did not have the same processes");
    }
    if (export->result.unmerged)
        fputs("rocprofv3: each pass has its own files, under pass_N. For a program that varies, "
              "--pmc-rotate\n           collects all the passes in one run.\n",
              stderr);
}

// The sources are in order of pass.
static void run_rounds(struct export *export)
{
    progress_begin(&export->progress, total_work(export));
    uint64_t pass = 0;
    for (size_t i = 0; i < export->sources.count && !export_is_interrupted(export->settings); i++)
        if (export->sources.items[i].pass != pass)
            round_run(export, pass = export->sources.items[i].pass);
    round_run(export, 0);
    if (!export_is_interrupted(export->settings))
        explain_unjoined_passes(export);
}

struct export_result export_journals(const char *path, const struct export_settings *settings)
{
    struct export export = {
        .path = path, .settings = settings, .names.run_began = settings->run_began};
    cut_parse(&export.cut, &settings->cut);
    sources_find(&export.sources, path, settings, &export.result);
    if (!hosts_identify(&export.hosts, &export.sources)) {
        log_error("cannot export %s: out of memory", path);
        export.result.failed = true;
    } else if (export.sources.count && has_chosen_rank(&export)) {
        run_rounds(&export);
    } else {
        export.result.failed |= export.sources.count > 0;
    }
    export.result.failed |= export_is_interrupted(settings);

    if (settings->remove_if_clean && !export.needs_journals && !export.result.failed &&
        cut_keeps_everything(&export.cut))
        sources_remove(&export.sources, path);
    sources_free(&export.sources);
    output_names_free(&export.names);
    cut_free(&export.cut);
    return export.result;
}
