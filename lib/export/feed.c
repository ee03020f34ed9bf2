// Keeps the promises that exporter.h makes.
#include "export/feed.h"

void feed_begin(struct feed *feed, bool with_formats)
{
    const struct exporter *exporters[EXPORTERS_MAX];
    feed->target.outputs = &feed->outputs;
    feed->out_of_memory = !feed->outputs.prefix || !feed->outputs.directory;
    size_t count = exporters_for(&feed->target, with_formats, exporters);
    for (size_t i = 0; i < count && !feed->out_of_memory; i++) {
        struct consumer consumer = {.exporter = exporters[i],
                                    .state = exporters[i]->begin(&feed->target)};
        if (!consumer.state) {
            feed->out_of_memory = true;
            break;
        }
        feed->consumers[feed->count++] = consumer;
    }
}

void feed_note_times(struct feed *feed, const struct trace *trace)
{
    struct target *target = &feed->target;
    if (trace->begin + target->clock_shift < target->begin)
        target->begin = trace->begin + target->clock_shift;
    if (trace->end + target->clock_shift > target->end)
        target->end = trace->end + target->clock_shift;
}

void feed_begin_process(struct feed *feed, struct trace *trace, const struct statistics *statistics)
{
    feed->target.clock_shift = feed->target.is_merged ? trace->identity.clock_shift : 0;
    feed->target.statistics = statistics;
    feed->needs_survey = false;
    feed_note_times(feed, trace);
    for (size_t i = 0; i < feed->count && !feed->out_of_memory; i++) {
        struct consumer *consumer = &feed->consumers[i];
        consumer->is_in_process = !consumer->exporter->begin_process ||
                                  consumer->exporter->begin_process(consumer->state, trace);
        feed->out_of_memory = !consumer->is_in_process;
        consumer->needs_survey = consumer->is_in_process && consumer->exporter->survey &&
                                 consumer->exporter->needs_survey(consumer->state);
        feed->needs_survey |= consumer->needs_survey;
    }
}

void feed_survey(struct feed *feed, const struct event *event)
{
    for (size_t i = 0; i < feed->count && !feed->out_of_memory; i++) {
        const struct exporter *exporter = feed->consumers[i].exporter;
        if (exporter->groups & GROUP_BIT(event->group) && feed->consumers[i].needs_survey)
            feed->out_of_memory = !exporter->survey(feed->consumers[i].state, event);
    }
}

void feed_end_process(struct feed *feed)
{
    for (size_t i = 0; i < feed->count; i++) {
        struct consumer *consumer = &feed->consumers[i];
        if (consumer->is_in_process && consumer->exporter->end_process)
            feed->out_of_memory |= !consumer->exporter->end_process(consumer->state);
        consumer->is_in_process = false;
    }
}

void feed_review(struct feed *feed, const struct process_outcome *outcome)
{
    for (size_t i = 0; i < feed->count && !feed->out_of_memory; i++)
        if (feed->consumers[i].exporter->review)
            feed->out_of_memory =
                !feed->consumers[i].exporter->review(feed->consumers[i].state, outcome);
}

void feed_end(struct feed *feed)
{
    for (size_t i = 0; i < feed->count; i++)
        feed->out_of_memory |= !feed->consumers[i].exporter->end(feed->consumers[i].state);
    feed->count = 0;
}

void feed_free(struct feed *feed)
{
    feed_end(feed);
    output_discard(&feed->outputs);
    free(feed->outputs.prefix);
    free(feed->outputs.directory);
}
