// rocprofv3 pause and resume: switch a run's recording off and on.
#include "base/directory.h"
#include "cli/live/processes.h"
#include "cli/passing.h"

#include <stdio.h>
#include <string.h>

static void write_control_files(const struct processes *processes, bool pauses)
{
    for (size_t i = 0; i < processes->list.count; i++) {
        const char *run = processes->list.items[i].run;
        bool is_done = i && !strcmp(run, processes->list.items[i - 1].run);
        int error = is_done ? 0 : control_file_write(run, pauses);
        if (error)
            fatal_error("cannot write %s/" CONTROL_FILE ": %s", run, directory_strerror(error));
    }
}

// Returns whether it obeyed.
static bool tell_outcome(const struct live_process *process, bool pauses)
{
    const struct control_answer *answer = &process->answer;
    bool obeys = process->fate == FATE_RUNNING &&
                 (!process->is_listening || (process->has_answered && answer->is_paused == pauses));
    const char *outcome =
        process->fate != FATE_RUNNING ? fate_phrase(process->fate)
        : !process->is_listening      ? "has no record yet, and will obey from its first"
        : !process->has_answered ? "did not answer; if it is stopped, it will obey when it goes on"
        : !obeys                 ? "did not obey: it cannot read the control file as its own"
        : pauses                 ? "is paused"
        : answer->is_on          ? "is recording"
                                 : "is resumed, but its collection periods or its own markers have "
                                   "recording off";
    printf("%s %s\n", process->label, outcome);
    return obeys;
}

static int switch_run(const struct options *options, bool pauses)
{
    static struct processes processes;
    pass_log_level(options);
    processes_find(&processes, options);
    write_control_files(&processes, pauses);

    // Again, for those that began before they could have read the file.
    processes_free(&processes);
    processes_find(&processes, options);
    processes_ask(&processes);
    size_t obeyed = 0, living = 0;
    for (size_t i = 0; i < processes.list.count; i++) {
        const struct live_process *process = &processes.list.items[i];
        if (process->fate > FATE_ELSEWHERE)
            continue;
        living++;
        obeyed += tell_outcome(process, pauses);
    }
    if (!living)
        fatal_error("every process that has recorded in %s has ended; any that its run starts "
                    "later will %s",
                    processes.path, pauses ? "be paused" : "record");
    processes_free(&processes);
    return obeyed == living && !processes.is_incomplete ? EXIT_SUCCESS : EXIT_FAILURE;
}

static int pause_run(struct options *options)
{
    return switch_run(options, true);
}

static int resume_run(struct options *options)
{
    return switch_run(options, false);
}

const struct subcommand pause_subcommand = {
    .name = "pause",
    .synopsis = "DIR",
    .help = "Stops the recording of every process that records into a directory, and of those that "
            "they start later. The programs run on.",
    .operands_max = 1,
    .run = pause_run,
};

const struct subcommand resume_subcommand = {
    .name = "resume",
    .synopsis = "DIR",
    .help = "Undoes pause or --start-paused.",
    .operands_max = 1,
    .run = resume_run,
};
