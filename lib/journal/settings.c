// Reads settings from the environment.
#include "journal/settings.h"

#include "base/array.h"
#include "base/log.h"

#include <strings.h>

bool setting_parse_bool(const char *text, bool *value)
{
    static const char *const spellings[][2] = {{"n", "y"},        {"no", "yes"}, {"f", "t"},
                                               {"false", "true"}, {"off", "on"}, {"0", "1"}};
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        if (!strcasecmp(text, spellings[i][false]) || !strcasecmp(text, spellings[i][true])) {
            *value = !strcasecmp(text, spellings[i][true]);
            return true;
        }
    }
    return false;
}

bool setting_parse_count(const char *text, uint64_t *value)
{
    *value = 0;
    for (const char *digit = text; *digit; digit++)
        if (*digit < '0' || *digit > '9' || __builtin_mul_overflow(*value, 10, value) ||
            __builtin_add_overflow(*value, *digit - '0', value))
            return false;
    return *text;
}

const char *setting_text(const char *variable)
{
    const char *text = secure_getenv(variable);
    return text && *text ? text : NULL;
}

bool setting_is_true(const char *variable)
{
    const char *text = setting_text(variable);
    bool value = false;
    if (text && !setting_parse_bool(text, &value))
        log_warning("%s must be true or false, not \"%s\"", variable, text);
    return value;
}

bool settings_name_counters(void)
{
    return (setting_text(COUNTERS_VARIABLE) || setting_text(COUNTER_GROUPS_VARIABLE)) &&
           (!setting_text(COUNTER_COLLECTION_VARIABLE) ||
            setting_is_true(COUNTER_COLLECTION_VARIABLE));
}

bool settings_name_groups(void)
{
    return !setting_text(COUNTERS_VARIABLE) && setting_text(COUNTER_GROUPS_VARIABLE);
}
