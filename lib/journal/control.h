// How a command reaches a process that is recording, with no signal or socket.
//
// The file "control", beside a run's journals, says whether the run is to be paused. Each process
// reads it as it starts to listen, and whenever it is asked. To ask, a command raises `requests` in
// the mapped header and wakes that futex; the process then fills in `answer` and sets `answered`.
// A command writes the file before it looks for processes, and a process listens before it reads
// the file, so none is missed.
#pragma once

#include "journal/format.h"

#define CONTROL_FILE "control"

enum {
    CONTROL_OFFSET = 1280, // in the header's page
    CONTROL_QUEUES_MAX = 48,
};

// The members of a rocprofiler_ext_queue_activity_t.
struct control_queue {
    uint64_t agent, since, dispatch_id, kernel_id, correlation_id;
    uint32_t queue, state, thread_id, kernels_behind;
};

struct control_answer {
    uint64_t time;
    uint32_t is_paused, is_on;
    uint32_t queue_count, queues_left_out;
    struct control_queue queues[CONTROL_QUEUES_MAX];
};

struct journal_control {
    _Atomic uint32_t requests, answered; // the last request that was made, and answered
    _Atomic uint32_t is_listening;
    _Atomic uint32_t version; // odd while `answer` is being written
    struct control_answer answer;
};

static_assert(sizeof(struct journal_header) <= CONTROL_OFFSET &&
                  CONTROL_OFFSET + sizeof(struct journal_control) <= JOURNAL_PAGE,
              "part of the format");

// Returns `otherwise` unless the directory has the file, and only this user can have written it.
bool control_file_says_paused(const char *directory, bool otherwise);

// Returns 0 or an errno.
int control_file_write(const char *directory, bool is_paused);

// The process's side. The first returns at a request after `seen`, or at the deadline of wait.h.
void control_await_request(struct journal_control *control, uint32_t seen, uint64_t deadline);
void control_give_answer(struct journal_control *control, uint32_t request,
                         const struct control_answer *answer);

// Either side. Returns the request's number.
uint32_t control_ask(struct journal_control *control);

// The command's side. `path` is a journal's spool if it has one. Returns NULL with errno set.
struct journal_control *control_map(const char *path);
void control_unmap(struct journal_control *control);
bool control_await_answer(struct journal_control *control, uint32_t request, uint64_t deadline,
                          struct control_answer *answer);
