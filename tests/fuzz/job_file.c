// Reads any bytes as a job file in each syntax. It gives jobs, or an error that has a line of the
// file and is safe to print.
#include "cli/jobs/jobs.h"

#include <assert.h>
#include <ctype.h>

static void check_finding(const struct finding *finding, size_t most_lines)
{
    assert(finding->line >= 1 && finding->line <= most_lines && finding->text[0]);
    for (const char *at = finding->text; *at; at++)
        assert(!iscntrl((unsigned char)*at));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    size_t most_lines = size + 1;
    for (enum job_syntax syntax = SYNTAX_JSON; syntax <= SYNTAX_TEXT; syntax++) {
        static struct job_file file;
        if (job_file_parse(&file, syntax, (const char *)data, size))
            assert(!file.report.error.line && file.jobs.count <= JOBS_MAX);
        else
            check_finding(&file.report.error, most_lines);
        for (size_t i = 0; i < file.report.warning_count; i++)
            check_finding(&file.report.warnings[i], most_lines);
        job_file_free(&file);
    }
    return 0;
}
