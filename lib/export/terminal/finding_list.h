// The findings, for the terminal.
#pragma once

#include "export/analysis/analysis.h"

// Prints to stderr. With no findings it says so only if `says_none`.
void finding_list_print(const struct analysis *analysis, bool says_none);
