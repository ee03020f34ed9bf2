// Job files. Reading one works on bytes, prints nothing and never exits.
#pragma once

#include "cli/jobs/report.h"
#include "cli/values.h"

enum {
    JOB_FILE_SIZE_MAX = 1 << 20,
    JOBS_MAX = 1000,
};

enum job_syntax {
    SYNTAX_JSON,
    SYNTAX_YAML,
    SYNTAX_TEXT,
};

struct job {
    unsigned line;
    struct option_value values[OPTION_COUNT];
};

struct job_file {
    enum job_syntax syntax;
    ARRAY_OF(struct job) jobs;
    struct report report;
};

// By the extension, in any letter case. Returns false if it is none of ours.
bool job_syntax_of(const char *path, enum job_syntax *syntax);

// Returns false if the report has an error. The file must be freed either way.
bool job_file_parse(struct job_file *file, enum job_syntax syntax, const char *bytes, size_t size);
void job_file_free(struct job_file *file);

bool option_is_job_key(enum option_id id);
