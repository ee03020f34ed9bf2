// The JSON Schema (draft-07) of job files. It has the spellings that editors should offer; the
// reader takes more.
#include "cli/describe/describe.h"
#include "cli/jobs/jobs.h"

#include <inttypes.h>
#include <stdio.h>

// These are JSON already.
#define TIME_PATTERN "([0-9]+\\\\.?[0-9]*|\\\\.[0-9]+)([eE][-+]?[0-9]+)?"
#define PERIOD_PATTERN "^" TIME_PATTERN ":" TIME_PATTERN ":[0-9]+$"
#define NUMBER_PATTERN "^([0-9]+|0[xX][0-9a-fA-F]+)$"
#define RANKS_PATTERN "^[0-9]+(-[0-9]+)?([, ]+[0-9]+(-[0-9]+)?)*$"

static void put_escaped(const char *text)
{
    for (; *text; text++)
        printf(*text == '"' || *text == '\\' ? "\\%c" : "%c", *text);
}

static void put_choices(const char *const *choices)
{
    fputs("\"enum\": [", stdout);
    for (const char *const *choice = choices; *choice; choice++)
        printf("%s\"%s\"", choice == choices ? "" : ", ", *choice);
    putchar(']');
}

// The keywords that one word of the value must meet.
static void put_word(const struct option_row *option)
{
    switch (option->type) {
    case VALUE_CHOICE:
        put_choices(option->choices);
        break;
    case VALUE_NUMBER:
        printf("\"type\": [\"integer\", \"string\"], \"pattern\": \"" NUMBER_PATTERN
               "\", \"minimum\": %" PRIu64,
               option->minimum);
        if (option->maximum)
            printf(", \"maximum\": %" PRIu64, option->maximum);
        break;
    case VALUE_NUMBERS:
        fputs("\"type\": [\"integer\", \"string\", \"array\"]", stdout);
        break;
    case VALUE_RANKS:
        fputs("\"type\": [\"integer\", \"string\"], \"pattern\": \"" RANKS_PATTERN
              "\", \"minimum\": 0",
              stdout);
        break;
    case VALUE_PERIOD:
        fputs("\"type\": \"string\", \"pattern\": \"" PERIOD_PATTERN "\"", stdout);
        break;
    case VALUE_RING_SIZE:
    case VALUE_HANG_TIMEOUT:
        fputs("\"type\": [\"number\", \"string\"]", stdout);
        break;
    case VALUE_GROUP:
        fputs("\"type\": [\"array\", \"string\"], \"items\": {\"type\": \"string\"}", stdout);
        break;
    default:
        fputs("\"type\": \"string\"", stdout);
    }
}

static void put_property(const struct option_row *option, const char *name)
{
    char key[OPTION_KEY_MAX];
    printf("        \"%s\": {\n          \"description\": \"", option_key(key, name));
    fputs(option->section == SECTION_INERT ? "no effect: " : "", stdout);
    put_escaped(option->help);
    if (option->details) {
        fputs(". ", stdout);
        put_escaped(option->details);
    }
    fputs("\",\n          ", stdout);
    if (option->form == FORM_BOOL) {
        fputs("\"type\": \"boolean\"", stdout);
    } else if (option->form == FORM_ONE) {
        put_word(option);
    } else {
        fputs("\"anyOf\": [{\"type\": \"array\", \"items\": {", stdout);
        put_word(option);
        fputs("}}, {\"not\": {\"type\": \"array\"}, ", stdout);
        put_word(option);
        fputs("}]", stdout);
    }
    fputs("\n        }", stdout);
}

void print_schema(void)
{
    printf("{\n"
           "  \"$schema\": \"http://json-schema.org/draft-07/schema#\",\n"
           "  \"title\": \"rocprofv3 job file\",\n"
           "  \"type\": \"object\",\n"
           "  \"properties\": {\n"
           "    \"jobs\": {\n"
           "      \"description\": \"the program runs once for each\",\n"
           "      \"type\": \"array\",\n"
           "      \"maxItems\": %d,\n"
           "      \"items\": {\"$ref\": \"#/definitions/job\"}\n"
           "    }\n"
           "  },\n"
           "  \"definitions\": {\n"
           "    \"job\": {\n"
           "      \"type\": \"object\",\n"
           "      \"properties\": {",
           JOBS_MAX);
    const char *separator = "\n";
    for (int id = 0; id < OPTION_COUNT; id++) {
        const struct option_row *option = &option_table[id];
        const char *const names[] = {option->name, option->alias, NULL};
        for (const char *const *name = names; *name && option_is_job_key(id); name++) {
            fputs(separator, stdout);
            put_property(option, *name);
            separator = ",\n";
        }
    }
    puts("\n      }\n    }\n  }\n}");
}
