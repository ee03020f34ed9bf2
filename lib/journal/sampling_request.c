// Reads the settings of PC sampling from the environment.
#include "journal/sampling_request.h"

#include "base/array.h"
#include "journal/settings.h"

#include <stdio.h>
#include <strings.h>

const char *const sampling_method_names[ROCPROFILER_PC_SAMPLING_METHOD_LAST] = {
    [ROCPROFILER_PC_SAMPLING_METHOD_NONE] = "none",
    [ROCPROFILER_PC_SAMPLING_METHOD_STOCHASTIC] = "stochastic",
    [ROCPROFILER_PC_SAMPLING_METHOD_HOST_TRAP] = "host_trap",
};

const char *const sampling_unit_names[ROCPROFILER_PC_SAMPLING_UNIT_LAST] = {
    [ROCPROFILER_PC_SAMPLING_UNIT_NONE] = "none",
    [ROCPROFILER_PC_SAMPLING_UNIT_INSTRUCTIONS] = "instructions",
    [ROCPROFILER_PC_SAMPLING_UNIT_CYCLES] = "cycles",
    [ROCPROFILER_PC_SAMPLING_UNIT_TIME] = "time",
};

bool sampling_is_requested(void)
{
    if (setting_text(SAMPLING_VARIABLE))
        return setting_is_true(SAMPLING_VARIABLE);
    return setting_text(SAMPLING_METHOD_VARIABLE) || setting_text(SAMPLING_UNIT_VARIABLE) ||
           setting_text(SAMPLING_INTERVAL_VARIABLE);
}

// Returns 0 for NULL, and for a text that is none of the names.
static unsigned number_named(const char *text, const char *const *names, size_t count)
{
    for (unsigned number = 1; text && number < count; number++)
        if (!strcasecmp(text, names[number]))
            return number;
    return 0;
}

static bool refuse(char *problem, const char *setting, const char *choices, const char *text)
{
    snprintf(problem, SAMPLING_PROBLEM_MAX, "%s must be %s, not \"%.64s\"", setting, choices, text);
    return false;
}

bool sampling_request_read(struct sampling_request *request, char problem[SAMPLING_PROBLEM_MAX])
{
    const char *method = setting_text(SAMPLING_METHOD_VARIABLE);
    const char *unit = setting_text(SAMPLING_UNIT_VARIABLE);
    const char *interval = setting_text(SAMPLING_INTERVAL_VARIABLE);
    *request = (struct sampling_request){
        .method = number_named(method, sampling_method_names, COUNT_OF(sampling_method_names)),
        .unit = number_named(unit, sampling_unit_names, COUNT_OF(sampling_unit_names))};
    if (method && !request->method)
        return refuse(problem, "--pc-sampling-method (" SAMPLING_METHOD_VARIABLE ")",
                      "host_trap or stochastic", method);
    if (unit && !request->unit)
        return refuse(problem, "--pc-sampling-unit (" SAMPLING_UNIT_VARIABLE ")",
                      "time, cycles or instructions", unit);
    if (interval && (!setting_parse_count(interval, &request->interval) || !request->interval))
        return refuse(problem, "--pc-sampling-interval (" SAMPLING_INTERVAL_VARIABLE ")",
                      "a whole number from 1", interval);
    return true;
}
