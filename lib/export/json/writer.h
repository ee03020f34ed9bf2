// JSON text on its way to a file.
#pragma once

#include "export/output.h"
#include "model/signatures.h"
#include "json/sink.h"

// It points into itself, so it must stay where it was started. Free `text.data`.
struct writer {
    struct sink sink; // first, so that it leads to the writer
    rocprofiler_ext_json_text_t text;
    const struct call_values *call; // of the record that is being written
};

// Drops the text, and begins a new value.
static inline struct sink *writer_start(struct writer *writer)
{
    writer->text.length = 0;
    sink_start_text(&writer->sink, &writer->text);
    return &writer->sink;
}

// Moves the text so far to the file. The value goes on where it was.
static inline void writer_drain(struct writer *writer, struct output_file *file)
{
    if (writer->text.length)
        output_write(file, writer->text.data, writer->text.length);
    writer->text.length = 0;
}

// False once memory has run out.
static inline bool writer_is_well(const struct writer *writer)
{
    return writer->sink.status == ROCPROFILER_STATUS_SUCCESS;
}
