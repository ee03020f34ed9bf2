// Advice for a Perfetto file that is too big for the viewer: a command for a part that would fit.
#pragma once

#include "export/trace.h"

enum {
    SLICE_SAMPLES_MAX = 4096,
};

// When the events began: every `stride`th of them, which doubles whenever there are too many.
// Zeroed, it is empty.
struct slice_survey {
    uint64_t times[SLICE_SAMPLES_MAX];
    size_t count;
    uint64_t events, stride_mask;
};

void slice_sample(struct slice_survey *survey, uint64_t time);

static inline void slice_add_event(struct slice_survey *survey, uint64_t time)
{
    if (!(survey->events++ & survey->stride_mask))
        slice_sample(survey, time);
}

// In bytes.
uint64_t slice_viewer_limit(void);

struct oversize {
    char *path;          // of the largest file
    uint64_t size;       // likewise
    uint64_t total_size; // of all the events that the survey saw
    uint64_t run_began;  // on the survey's clock
    const char *journals;
    bool has_several_processes;
};

// Prints to stderr.
void slice_advise(struct slice_survey *survey, const struct oversize *oversize,
                  const struct export_settings *settings);
