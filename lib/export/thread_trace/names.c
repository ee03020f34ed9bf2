// Names are made of numbers and a GPU's name. That comes from the journal, so it is not trusted.
#include "export/thread_trace/names.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <sys/param.h>

enum {
    GPU_NAME_MAX = 32,
};

static bool has_note(const struct journal *journal, const char *type)
{
    for (size_t i = 0; i < journal->notes.count; i++)
        if (note_is(journal->notes.items[i], type))
            return true;
    return false;
}

bool asks_for_thread_trace(const struct journal *journal)
{
    return has_note(journal, "thread_tracer") || has_thread_traces(journal);
}

bool has_thread_traces(const struct journal *journal)
{
    return has_note(journal, "thread_trace");
}

const char *stream_stem(char stem[TRACE_STEM_MAX], const struct note *stream)
{
    snprintf(stem, TRACE_STEM_MAX,
             "%" PRIu64 STREAM_NAME_MIDDLE "%" PRIu64 "_%" PRIu64 STREAM_NAME_END,
             note_number(stream, "agent"), note_number(stream, "shader_engine"),
             note_number(stream, "dispatch_id"));
    return stem;
}

const char *code_stem(char stem[TRACE_STEM_MAX], const struct trace *trace,
                      const struct note *code_object)
{
    const struct agent *agent = trace_agent(trace, note_number(code_object, "agent_id.handle"));
    const char *gpu = note_text(agent->note, "name");
    size_t length = MIN(strspn(gpu, "abcdefghijklmnopqrstuvwxyz0123456789-"), GPU_NAME_MAX);
    snprintf(stem, TRACE_STEM_MAX, "%.*s" CODE_NAME_MIDDLE "%" PRIu64 CODE_NAME_END, (int)length,
             gpu, note_number(code_object, "code_object_id"));
    return stem;
}
