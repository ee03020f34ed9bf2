// Reads lists of counters.
#include "recorder/counter_plan/request.h"

#include "journal/settings.h"

#include <limits.h>
#include <string.h>

#define LINE_HEADING "pmc:"
#define DEVICE_KEY "device="

static bool add_counter(struct counter_request *request, const char *name, const char *qualifier,
                        complaint_function *complain)
{
    uint64_t device = 0;
    if (!*name || (qualifier && (strncmp(qualifier, DEVICE_KEY, strlen(DEVICE_KEY)) != 0 ||
                                 !setting_parse_count(qualifier + strlen(DEVICE_KEY), &device) ||
                                 device > INT_MAX))) {
        complain("\"%s:%s\" is not a counter; write NAME, or NAME:device=N with a GPU's number",
                 name, qualifier);
        return false;
    }
    struct wanted_counter counter = {strdup(name), qualifier ? (int)device : EVERY_DEVICE,
                                     request->group_count};
    if (counter.name && array_append(&request->counters, counter))
        return true;
    free(counter.name);
    complain("out of memory");
    return false;
}

static bool add_line(struct counter_request *request, char *line, complaint_function *complain)
{
    const char *qualified_name = ""; // of the previous word, to which a lone "device=M" belongs
    line = strsep(&line, "#");
    for (char *word; (word = strsep(&line, " \t\r,"));) {
        if (!strncmp(word, LINE_HEADING, strlen(LINE_HEADING)))
            word += strlen(LINE_HEADING);
        if (!*word)
            continue;
        char *qualifier = word;
        const char *name = strncmp(word, DEVICE_KEY, strlen(DEVICE_KEY)) ? strsep(&qualifier, ":")
                                                                         : qualified_name;
        if (!add_counter(request, name, qualifier, complain))
            return false;
        qualified_name = qualifier ? name : "";
    }
    return true;
}

static void end_group(struct counter_request *request)
{
    if (request->counters.count)
        request->group_count = request->counters.items[request->counters.count - 1].group + 1;
}

bool request_add(struct counter_request *request, const char *text, bool by_line,
                 complaint_function *complain)
{
    char *copy = strdup(text), *rest = copy;
    if (!copy) {
        complain("out of memory");
        return false;
    }
    bool ok = true;
    for (char *line; ok && (line = strsep(&rest, "\n"));) {
        ok = add_line(request, line, complain);
        if (by_line || !rest)
            end_group(request);
    }
    free(copy);
    return ok;
}

bool request_add_settings(struct counter_request *request, complaint_function *complain)
{
    bool has_groups = settings_name_groups();
    const char *text = setting_text(has_groups ? COUNTER_GROUPS_VARIABLE : COUNTERS_VARIABLE);
    return !text || request_add(request, text, has_groups, complain);
}

void request_free(struct counter_request *request)
{
    for (size_t i = 0; i < request->counters.count; i++)
        free(request->counters.items[i].name);
    array_free(&request->counters);
}
