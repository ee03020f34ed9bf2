// The cursor is left at the line's start, so that any message overwrites it.
#include "export/terminal/progress.h"

#include "base/clock.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define SILENT_TIME (500 * NS_PER_MS)
#define TIME_BETWEEN_LINES (200 * NS_PER_MS)
#define ERASE_TO_END_OF_LINE "\033[K"

void progress_begin(struct progress *progress, double total)
{
    const char *terminal = getenv("TERM");
    uint64_t now = clock_read(CLOCK_MONOTONIC);
    *progress = (struct progress){.is_wanted = isatty(STDERR_FILENO) && total > 0 &&
                                               !(terminal && !strcmp(terminal, "dumb")),
                                  .began_at = now,
                                  .next_at = now + SILENT_TIME,
                                  .total = total};
}

static bool is_in_background(void)
{
    pid_t foreground = tcgetpgrp(STDERR_FILENO);
    return foreground > 0 && foreground != getpgrp();
}

// Returns the time if a line is to be shown now, and otherwise 0.
static uint64_t take_turn(struct progress *progress, bool is_urgent)
{
    uint64_t now = progress->is_wanted ? clock_read(CLOCK_MONOTONIC) : 0;
    if (now < progress->next_at && !is_urgent)
        return 0;
    progress->next_at = now + TIME_BETWEEN_LINES;
    return now && !is_in_background() ? now : 0;
}

void progress_update(struct progress *progress, double part)
{
    uint64_t now = take_turn(progress, false);
    double share = now ? (progress->done + part) / progress->total : 0;
    if (share <= 0 || share >= 1)
        return;
    double spent = (double)(now - progress->began_at) / NS_PER_S;
    fprintf(stderr, "rocprofv3: exporting, %d%%; about %.0f s left" ERASE_TO_END_OF_LINE "\r",
            (int)(100 * share), spent / share - spent + 0.5);
    progress->is_shown = true;
}

void progress_update_writing(struct progress *progress, const char *what, double share)
{
    if (!take_turn(progress, share == 0 && progress->is_shown))
        return;
    fprintf(stderr, "rocprofv3: writing %s, %d%%" ERASE_TO_END_OF_LINE "\r", what,
            (int)(100 * share));
    progress->is_shown = true;
}

void progress_clear(struct progress *progress)
{
    if (progress->is_shown)
        fputs(ERASE_TO_END_OF_LINE, stderr);
    progress->is_shown = false;
}
