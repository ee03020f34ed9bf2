// Matches a job's keys with options, and checks their values.
#include "cli/jobs/keys.h"

#include "journal/settings.h"
#include "recorder/counter_plan/spelling.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#define JOINERS "-_ \t"
#define MERGE_KEY "<<"

// One key of a job, while its value is read.
struct entry {
    struct report *report;
    const struct option_row *option;
    const char *key; // as written
    struct option_value *value;
};

bool option_is_job_key(enum option_id id)
{
    return !option_table[id].is_only_a_flag && option_table[id].section != SECTION_CUT;
}

// Letter case and what joins the words do not matter.
static bool is_key(const char *text, const char *name)
{
    for (; name; text++, name++) {
        text += strspn(text, JOINERS);
        name += strspn(name, JOINERS);
        if (!*text || !*name)
            return *text == *name;
        if (strncasecmp(text, name, 1) != 0)
            break;
    }
    return false;
}

// Returns OPTION_COUNT if there is none.
static enum option_id option_of(const char *key)
{
    int id = 0;
    while (id < OPTION_COUNT && !(option_is_job_key(id) && (is_key(key, option_table[id].name) ||
                                                            is_key(key, option_table[id].alias))))
        id++;
    return id;
}

static bool refuse_as(struct report *report, const char *subject, const char *expected,
                      const struct node *node)
{
    char text[QUOTED_MAX];
    const char *quote = node->kind == NODE_STRING || node->kind == NODE_PLAIN ? "\"" : "";
    const char *found = node->kind == NODE_LIST   ? "a list"
                        : node->kind == NODE_MAP  ? "an object"
                        : node->kind == NODE_NULL ? "null"
                                                  : report_quote(text, node->text);
    return report_error(report, node->line, "%s must be %s, not %s%s%s", subject, expected, quote,
                        found, quote);
}

static bool refuse(const struct entry *entry, const struct node *node)
{
    char key[QUOTED_MAX], subject[QUOTED_MAX + 2], expected[VALUE_DESCRIPTION_MAX];
    snprintf(subject, sizeof subject, "\"%s\"", report_quote(key, entry->key));
    return refuse_as(entry->report, subject, value_describe(expected, entry->option), node);
}

// In quotes, only the two words themselves count: there "no" or "0" is more likely a mistake.
static bool read_bool(const struct entry *entry, const struct node *node)
{
    bool is_fit = node->text && (node->kind != NODE_STRING || !strcasecmp(node->text, "true") ||
                                 !strcasecmp(node->text, "false"));
    entry->value->is_given = true;
    return (is_fit && setting_parse_bool(node->text, &entry->value->is_true)) ||
           refuse(entry, node);
}

static bool takes_numbers(const struct option_row *option)
{
    return option->type == VALUE_NUMBER || option->type == VALUE_NUMBERS ||
           option->type == VALUE_RANKS || option->type == VALUE_RING_SIZE ||
           option->type == VALUE_HANG_TIMEOUT;
}

static bool add_text(const struct entry *entry, const struct node *node, const char *text)
{
    if (!*text) // as if it were absent
        return true;
    enum value_outcome outcome = value_add(entry->value, entry->option, text);
    if (outcome == VALUE_OUT_OF_MEMORY)
        return report_no_memory(entry->report);
    entry->value->is_given = entry->value->is_true = true;
    return outcome == VALUE_ADDED || refuse(entry, node);
}

static bool is_word(const struct entry *entry, const struct node *node)
{
    return node->kind == NODE_STRING || node->kind == NODE_PLAIN ||
           (node->kind == NODE_NUMBER && takes_numbers(entry->option));
}

static bool add_group(const struct entry *entry, const struct node *list)
{
    char *text = malloc(list->weight), *end = text;
    if (!text)
        return report_no_memory(entry->report);
    *text = '\0';
    bool ok = true;
    for (size_t i = 0; ok && i < list->children.count; i++) {
        const struct node *name = list->children.items[i];
        if ((ok = is_word(entry, name) || refuse(entry, name)))
            end = stpcpy(stpcpy(end, i ? " " : ""), name->text);
    }
    ok = ok && add_text(entry, list, text);
    free(text);
    return ok;
}

static bool add_item(const struct entry *entry, const struct node *node)
{
    if (is_word(entry, node))
        return add_text(entry, node, node->text);
    if (node->kind == NODE_LIST && entry->option->type == VALUE_GROUP)
        return add_group(entry, node);
    // In YAML, the range "[1, [3-5]]" without its quotes is lists.
    if (node->kind != NODE_LIST || entry->option->type != VALUE_NUMBERS)
        return refuse(entry, node);
    bool ok = true;
    for (size_t i = 0; ok && i < node->children.count; i++)
        ok = add_item(entry, node->children.items[i]);
    return ok;
}

static bool read_value(const struct entry *entry, const struct node *node)
{
    const struct option_row *option = entry->option;
    if (node->kind == NODE_NULL)
        return true;
    if (option->form == FORM_BOOL)
        return read_bool(entry, node);
    if (node->kind != NODE_LIST)
        return add_item(entry, node);
    // ROCprofiler-SDK wants some single choices in a list.
    if (option->form != FORM_LIST && (option->type != VALUE_CHOICE || node->children.count != 1))
        return refuse(entry, node);
    bool ok = true;
    for (size_t i = 0; ok && i < node->children.count; i++)
        ok = add_item(entry, node->children.items[i]);
    return ok;
}

static void warn_of_key(struct report *report, const struct node *key, bool is_in_job)
{
    if (report->warning_count == WARNINGS_MAX)
        return;
    char keys[OPTION_COUNT][2][OPTION_KEY_MAX], text[QUOTED_MAX];
    struct nearest nearest = {.misspelt = key->text};
    if (!is_in_job)
        nearest_consider(&nearest, "jobs");
    for (int id = 0; is_in_job && id < OPTION_COUNT; id++) {
        const struct option_row *option = &option_table[id];
        if (option_is_job_key(id))
            nearest_consider(&nearest, option_key(keys[id][0], option->name));
        if (option_is_job_key(id) && option->alias)
            nearest_consider(&nearest, option_key(keys[id][1], option->alias));
    }
    report_quote(text, key->text);
    if (!is_in_job && option_of(key->text) != OPTION_COUNT)
        report_warning(report, key->line,
                       "\"%s\" is ignored here; it belongs in a job, in the list \"jobs\"", text);
    else if (nearest.count)
        report_warning(report, key->line, "unknown key \"%s\" is ignored; the nearest is \"%s\"",
                       text, nearest.best[0].name);
    else
        report_warning(report, key->line, "unknown key \"%s\" is ignored", text);
}

static bool refuse_repeat(struct report *report, const struct node *key, unsigned first_line)
{
    char text[QUOTED_MAX];
    return report_error(report, key->line,
                        "duplicate key \"%s\", first given on line %u; give each key once, and "
                        "each run a job of its own",
                        report_quote(text, key->text), first_line);
}

static bool is_merge_key(const struct node *key)
{
    return key->kind == NODE_PLAIN && !strcmp(key->text, MERGE_KEY);
}

static bool read_keys(struct report *report, struct job *job, const struct node *map);

// YAML's "<<: *name" brings in the keys that the job has not given itself.
static bool read_merged(struct report *report, struct job *job, const struct node *node)
{
    if (node->kind == NODE_MAP)
        return read_keys(report, job, node);
    if (node->kind != NODE_LIST)
        return refuse_as(report, "\"" MERGE_KEY "\"", "an object", node);
    bool ok = true;
    for (size_t i = 0; ok && i < node->children.count; i++)
        ok = read_merged(report, job, node->children.items[i]);
    return ok;
}

static bool read_keys(struct report *report, struct job *job, const struct node *map)
{
    unsigned lines[OPTION_COUNT] = {0};
    struct node *const *children = map->children.items;
    for (size_t i = 0; i < map->children.count; i += 2) {
        const struct node *key = children[i];
        if (!key->text)
            return refuse_as(report, "a key", "text", key);
        enum option_id id = option_of(key->text);
        if (id == OPTION_COUNT) {
            if (!is_merge_key(key))
                warn_of_key(report, key, true);
            continue;
        }
        if (lines[id])
            return refuse_repeat(report, key, lines[id]);
        lines[id] = key->line;
        struct entry entry = {report, &option_table[id], key->text, &job->values[id]};
        if (entry.value->line)
            continue;
        entry.value->line = key->line;
        if (!read_value(&entry, children[i + 1]))
            return false;
    }
    for (size_t i = 0; i < map->children.count; i += 2)
        if (is_merge_key(children[i]) && !read_merged(report, job, children[i + 1]))
            return false;
    return true;
}

static bool read_job(struct job_file *file, const struct node *node)
{
    if (node->kind != NODE_MAP)
        return refuse_as(&file->report, "a job", "an object with keys and values", node);
    if (file->jobs.count == JOBS_MAX)
        return report_error(&file->report, node->line, "a file cannot have more than %d jobs",
                            JOBS_MAX);
    if (!array_append(&file->jobs, (struct job){.line = node->line}))
        return report_no_memory(&file->report);
    return read_keys(&file->report, &file->jobs.items[file->jobs.count - 1], node);
}

static bool read_jobs(struct job_file *file, const struct node *jobs)
{
    if (jobs->kind == NODE_MAP)
        return read_job(file, jobs);
    if (jobs->kind != NODE_LIST && jobs->kind != NODE_NULL)
        return refuse_as(&file->report, "\"jobs\"", "a list", jobs);
    bool ok = true;
    for (size_t i = 0; ok && i < jobs->children.count; i++)
        ok = read_job(file, jobs->children.items[i]);
    return ok;
}

bool keys_read(struct job_file *file, const struct node *root)
{
    struct report *report = &file->report;
    if (!root)
        return report_error(report, 1, "the file is empty; it needs a list \"jobs\"");
    if (root->kind != NODE_MAP)
        return refuse_as(report, "the file", "an object with a list \"jobs\"", root);
    unsigned jobs_line = 0;
    for (size_t i = 0; i < root->children.count; i += 2) {
        const struct node *key = root->children.items[i], *value = root->children.items[i + 1];
        if (!key->text)
            return refuse_as(report, "a key", "text", key);
        if (!is_key(key->text, "jobs")) {
            // Editors want the first, and YAML has no other place for what jobs share.
            if (strcmp(key->text, "$schema") != 0 && !value->is_anchor)
                warn_of_key(report, key, false);
            continue;
        }
        if (jobs_line)
            return refuse_repeat(report, key, jobs_line);
        jobs_line = key->line;
        if (!read_jobs(file, value))
            return false;
    }
    return true;
}
