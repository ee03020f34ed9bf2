// rocprofv3 status: says what the processes of a run are doing.
#include "cli/live/telling.h"
#include "cli/passing.h"
#include "journal/snapshot.h"

enum {
    NEWEST_BYTES = 32 << 20, // so that it is as quick for a journal of any size
};

// The recorder runs this for a hang that it does not dump.
static int name_hang(const struct live_process *process, const char *dispatch_id)
{
    struct journal *journal = journal_open_snapshot(process->source->path, SNAPSHOT_WHOLE);
    if (!journal)
        return EXIT_FAILURE;
    setvbuf(stderr, NULL, _IOFBF, 0); // so that the lines of two diagnoses do not mix
    tell_hang(stderr, process, journal, strtoull(dispatch_id, NULL, 10));
    journal_close(journal);
    return EXIT_SUCCESS;
}

static int run(struct options *options)
{
    static struct processes processes;
    pass_log_level(options);
    processes_find(&processes, options);
    if (options_word(options, OPTION_HANG))
        return name_hang(&processes.list.items[0], options_word(options, OPTION_HANG));

    processes_ask(&processes);
    bool failed = processes.is_incomplete;
    for (size_t i = 0; i < processes.list.count; i++) {
        const struct live_process *process = &processes.list.items[i];
        struct journal *journal = journal_open_snapshot(process->source->path, NEWEST_BYTES);
        if (journal)
            tell_status(stdout, process, journal);
        failed |= !journal;
        journal_close(journal);
    }
    processes_free(&processes);
    if (fflush(stdout))
        fatal_error("cannot write the status: %m");
    return failed ? EXIT_FAILURE : EXIT_SUCCESS;
}

const struct subcommand status_subcommand = {
    .name = "status",
    .synopsis = "DIR",
    .help = "Says what each process that records into a directory is doing: its rates, what each "
            "queue is running and for how long, and its open markers and blocked calls.",
    .operands_max = 1,
    .extra = (const enum option_id[]){OPTION_HANG, OPTION_COUNT},
    .run = run,
};
