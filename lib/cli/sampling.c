// Checks the options of PC sampling.
#include "cli/sampling.h"

#include "cli/environment.h"
#include "journal/sampling_request.h"
#include "journal/settings.h"

// The software GPU gives one sample in each interval, not one for each compute unit.
#define SOFTGPU_INTERVAL_US "10"

static void set_from_option(const struct options *options, enum option_id id)
{
    const struct option_row *option = &option_table[id];
    const struct option_value *value = &options->values[id];
    if (!value->is_given)
        return;
    if (!*value->words.items[0])
        usage_error("--%s needs a value: %s", option->name, option->value_name);
    set_variable(option->variable, value->words.items[0]);
}

void sampling_set_variables(const struct options *options)
{
    const struct option_value *sampling = &options->values[OPTION_PC_SAMPLING];
    if (sampling->is_given)
        set_variable(SAMPLING_VARIABLE, sampling->is_true ? "1" : "0");
    set_from_option(options, OPTION_PC_SAMPLING_METHOD);
    set_from_option(options, OPTION_PC_SAMPLING_UNIT);
    set_from_option(options, OPTION_PC_SAMPLING_INTERVAL);
    if (!sampling_is_requested())
        return;

    struct sampling_request request;
    char problem[SAMPLING_PROBLEM_MAX];
    if (!sampling_request_read(&request, problem))
        usage_error("%s", problem);
    if (!setting_text(SAMPLING_VARIABLE) && !(request.method && request.unit && request.interval))
        fatal_error("give all of --pc-sampling-method, --pc-sampling-unit and "
                    "--pc-sampling-interval, or add --pc-sampling to have the rest chosen");
    if (settings_name_counters())
        fatal_error("PC sampling and counters (--pmc) cannot be used together; use a run for each");
    if (options->values[OPTION_SOFTGPU].is_true && !request.interval)
        set_variable(SAMPLING_INTERVAL_VARIABLE, SOFTGPU_INTERVAL_US);
}
