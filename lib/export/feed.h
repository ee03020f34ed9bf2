// One target while it is being written: its exporters, and the order in which they are called.
#pragma once

#include "export/exporter.h"

struct feed {
    struct target target;
    struct output_set outputs;
    struct consumer {
        const struct exporter *exporter;
        void *state;
        bool is_in_process, needs_survey;
    } consumers[EXPORTERS_MAX];
    size_t count;
    bool needs_survey;  // of the current process
    bool out_of_memory; // nothing more is fed, and nothing is published
};

// The caller has filled `target`, but for its `outputs`, and the first members of `outputs`, whose
// strings are now the feed's. The feed must not move.
void feed_begin(struct feed *feed, bool with_formats);

void feed_begin_process(struct feed *feed, struct trace *trace,
                        const struct statistics *statistics);
void feed_survey(struct feed *feed, const struct event *event);

// After a reading, brings the target's times up to date.
void feed_note_times(struct feed *feed, const struct trace *trace);

static inline void feed_write(struct feed *feed, const struct event *event)
{
    for (size_t i = 0; i < feed->count && !feed->out_of_memory; i++) {
        const struct exporter *exporter = feed->consumers[i].exporter;
        if (exporter->groups & GROUP_BIT(event->group) && exporter->write)
            feed->out_of_memory = !exporter->write(feed->consumers[i].state, event);
    }
}

void feed_end_process(struct feed *feed);
void feed_review(struct feed *feed, const struct process_outcome *outcome);

// After this the files are whole, unless memory ran out, and can be published.
void feed_end(struct feed *feed);

// Ends it if that has not been done, and removes what was not published. It may be zeroed.
void feed_free(struct feed *feed);
