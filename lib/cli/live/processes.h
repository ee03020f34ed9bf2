// The processes that record into a directory, as status, dump, pause and resume find them.
#pragma once

#include "cli/options.h"
#include "export/sources.h"
#include "journal/control.h"

enum fate {
    FATE_RUNNING,
    FATE_ELSEWHERE, // on another host, where it may be running
    FATE_ENDED,
    FATE_EXEC,
    FATE_DIED,
};

struct live_process {
    const struct source *source;
    char *label; // "process 1234 (app)"
    char *run;   // the directory of its journal
    struct journal_header header;
    enum fate fate;

    // After processes_ask.
    bool is_listening, has_answered;
    struct control_answer answer;
};

struct processes {
    const char *path;
    source_array sources;
    ARRAY_OF(struct live_process) list;
    bool is_incomplete; // some journal could not be read, which has been said
};

// Looks in the subcommand's operand. Runs that have ended are left out if another has not. Exits,
// with a message, if there is no journal, or if all are other users'.
void processes_find(struct processes *processes, const struct options *options);

// Has those that are running read the control file and answer. It waits a few seconds at most.
void processes_ask(struct processes *processes);

void processes_free(struct processes *processes);

// What follows a label, for a process that is not known to be running.
const char *fate_phrase(enum fate fate);
