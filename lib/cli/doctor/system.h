// The lines of the report that this process can tell by itself.
#pragma once

void system_report(void);
void system_report_variables(void);

// Unsets the variables that stand for rocprofv3's options, which would change the checks.
void system_forget_options(void);
