// Combines options with variables.
#include "cli/plan.h"

#include "base/clock.h"
#include "journal/sampling_request.h"
#include "journal/settings.h"

// Returns whether counters or samples were asked for, or any trace option or variable was set, even
// to false.
static bool settle_bools(struct plan *plan, const struct options *options)
{
    bool has_value[OPTION_COUNT], has_choice = plan->counts_something || plan->samples;
    for (int id = 0; id < OPTION_COUNT; id++) {
        const struct option_row *option = &option_table[id];
        has_value[id] = options->values[id].is_given;
        plan->is_on[id] = options->values[id].is_true;
        has_choice |= option->section == SECTION_TRACE &&
                      (has_value[id] || (option->variable && setting_text(option->variable)));
    }
    plan->is_on[OPTION_RUNTIME_TRACE] |= !has_choice;

    for (int id = 0; id < OPTION_COUNT; id++) {
        const struct option_row *option = &option_table[id];
        for (const enum option_id *part = option->parts; part && *part != OPTION_COUNT; part++)
            if (!has_value[*part] && plan->is_on[id])
                plan->is_on[*part] = true;
        if (option->form != FORM_BOOL || !option->variable)
            continue;
        const char *text = setting_text(option->variable);
        bool is_set = false;
        if (text && !setting_parse_bool(text, &is_set))
            fatal_error("%s must be true or false, not \"%s\"", option->variable, text);
        if (option->section == SECTION_TRACE || !has_value[id])
            plan->is_on[id] |= is_set;
        plan->traces_something |= option->section == SECTION_TRACE && plan->is_on[id];
    }
    return has_choice;
}

static void add_format(struct export_settings *settings, const char *name, const char *source)
{
    int format = format_named(name);
    if (format < 0)
        usage_error("%s: unknown format \"%s\"; choose csv or pftrace", source, name);
    if (!formats[format].exporter)
        usage_error("%s: the format %s is not implemented yet; choose csv or pftrace", source,
                    formats[format].name);
    settings->formats[format] = true;
}

// Returns whether any was named.
static bool settle_formats(struct export_settings *settings, const struct option_value *value)
{
    for (size_t i = 0; i < value->words.count; i++)
        add_format(settings, value->words.items[i], "--output-format");
    bool is_named = value->words.count;

    const char *variable = option_table[OPTION_OUTPUT_FORMAT].variable;
    char *text = setting_text(variable) ? strdup(setting_text(variable)) : NULL, *rest = text;
    for (const char *name; (name = strsep(&rest, " \t,;:"));) {
        if (*name) {
            add_format(settings, name, variable);
            is_named = true;
        }
    }
    free(text);
    return is_named;
}

static const char *text_of(const struct options *options, enum option_id id, const char *otherwise)
{
    const struct option_value *value = &options->values[id];
    const char *text =
        value->is_given ? value->words.items[0] : setting_text(option_table[id].variable);
    return text && *text ? text : otherwise;
}

void plan_make(struct plan *plan, const struct options *options)
{
    *plan = (struct plan){.counts_something = settings_name_counters(),
                          .samples = sampling_is_requested()};
    struct export_settings *settings = &plan->export;
    bool is_bare = !settle_bools(plan, options);
    bool has_format = settle_formats(settings, &options->values[OPTION_OUTPUT_FORMAT]);
    if (!has_format)
        settings->formats[format_named(is_bare ? "pftrace" : "csv")] = true;
    settings->summary = is_bare && !(options->journals && has_format);
    settings->statistics = plan->is_on[OPTION_STATS];
    settings->directory = text_of(options, OPTION_OUTPUT_DIRECTORY, "");
    settings->name = text_of(options, OPTION_OUTPUT_FILE, "%hostname%/%pid%");
    settings->run_began = clock_read(CLOCK_REALTIME_COARSE);

    if (!strcmp(settings->directory, "stdout") || !strcmp(settings->directory, "stderr"))
        usage_error("writing results to %s is not implemented yet; for a directory of that name, "
                    "say ./%s",
                    settings->directory, settings->directory);
    if (settings->statistics && !plan->traces_something && !plan->counts_something &&
        !options->journals)
        fatal_error("--stats needs something to be traced, but every trace option is off");
}
