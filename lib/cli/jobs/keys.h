// The meaning of a job file's tree.
#pragma once

#include "cli/jobs/document.h"
#include "cli/jobs/jobs.h"

// Adds the jobs to the file. `root` may be NULL. Returns false after an error.
bool keys_read(struct job_file *file, const struct node *root);
