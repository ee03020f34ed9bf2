// Parses cuts and applies them.
//
// What a range holds is decided by correlation ids, not by times: they are issued in order as calls
// begin and work is launched, so a kernel belongs to its range however late it runs.
#include "export/input/cut.h"

#include "base/clock.h"
#include "export/owning_map.h"
#include "export/text.h"
#include "journal/settings.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

enum {
    MESSAGE_MAX = 1024,
    QUOTED_COLUMNS = 60,
    ALL_THREADS = 0,
};

// One range, or several that overlap.
struct stretch {
    uint64_t first_id, last_id, start, end;
};
typedef ARRAY_OF(struct stretch) stretch_array;

static const char *refuse(const char *option, const char *text, const char *remedy)
{
    static char message[MESSAGE_MAX];
    char quoted[4 * QUOTED_COLUMNS + 1];
    snprintf(message, sizeof message, "%s \"%s\": %s", option,
             text_on_one_line(quoted, text, QUOTED_COLUMNS), remedy);
    return message;
}

// Decimal digits are taken one by one, since a double would lose nanoseconds of a long run.
static bool parse_time(const char *text, uint64_t *time)
{
    static const struct {
        const char *name, *other_name;
        uint64_t length;
    } units[] = {{"ns", "nsec", 1},           {"us", "usec", NS_PER_US},
                 {"ms", "msec", NS_PER_MS},   {"s", "sec", NS_PER_S},
                 {"m", "min", 60 * NS_PER_S}, {"h", "hour", 3600 * NS_PER_S}};
    static const char digits[] = "0123456789";
    const char *point = text + strspn(text, digits), *fraction = point + (*point == '.');
    const char *end = fraction + strspn(fraction, digits), *name = end + strspn(end, " ");
    uint64_t unit = 0;
    for (size_t i = 0; i < COUNT_OF(units); i++)
        if (!strcasecmp(name, units[i].name) || !strcasecmp(name, units[i].other_name))
            unit = units[i].length;
    if (!strcmp(text, "0"))
        unit = 1;
    if (!unit || (point == text && end == fraction))
        return false;

    uint64_t whole = 0, part = 0;
    for (const char *at = text; at < point; at++)
        if (__builtin_mul_overflow(whole, 10, &whole) ||
            __builtin_add_overflow(whole, *at - '0', &whole))
            return false;
    for (const char *at = end; at > fraction; at--)
        part = (part + (at[-1] - '0') * unit) / 10;
    return !__builtin_mul_overflow(whole, unit, time) && !__builtin_add_overflow(*time, part, time);
}

static bool is_word(const char *word, size_t length, const char *name)
{
    return name && strlen(name) == length && !strncasecmp(word, name, length);
}

static uint32_t groups_named(const char *word, size_t length)
{
    uint32_t groups = 0;
    for (int group = 0; group < GROUP_COUNT; group++)
        if (is_word(word, length, group_names[group].word) ||
            is_word(word, length, group_names[group].category))
            groups |= GROUP_BIT(group);
    return groups;
}

static const char *refuse_kinds(const char *text)
{
    char remedy[MESSAGE_MAX / 2] = "choose among";
    for (int group = 0; group < GROUP_COUNT; group++)
        if (!group || strcmp(group_names[group].word, group_names[group - 1].word) != 0)
            snprintf(remedy + strlen(remedy), sizeof remedy - strlen(remedy), "%s %s",
                     group ? "," : "", group_names[group].word);
    return refuse("--kinds", text, remedy);
}

static const char *parse_kinds(struct cut *cut)
{
    static const char separators[] = ", ";
    cut->groups = cut->settings->kinds.count ? 0 : GROUPS_ALL;
    for (size_t i = 0; i < cut->settings->kinds.count; i++) {
        const char *text = cut->settings->kinds.items[i], *at = text + strspn(text, separators);
        do {
            size_t length = strcspn(at, separators);
            if (!groups_named(at, length))
                return refuse_kinds(text);
            cut->groups |= groups_named(at, length);
            at += length;
        } while (*(at += strspn(at, separators)));
    }
    return NULL;
}

const char *cut_parse(struct cut *cut, const struct cut_settings *settings)
{
    static const char time_form[] = "give a time since the run began, with one of the units ns, "
                                    "us, ms, s, min and h, as in 1.5s";
    *cut = (struct cut){.settings = settings, .to = NEVER};
    if (settings->from && *settings->from && !parse_time(settings->from, &cut->from))
        return refuse("--from", settings->from, time_form);
    if (settings->to && *settings->to && !parse_time(settings->to, &cut->to))
        return refuse("--to", settings->to, time_form);
    if (cut->to <= cut->from)
        return refuse("--to", settings->to, "it must be later than --from");
    for (size_t i = 0; i < settings->ranks.count; i++)
        if (!setting_parse_ranks(settings->ranks.items[i], 0, &(struct rank_choice){0}))
            return refuse("--ranks", settings->ranks.items[i], "give a list such as 0,4-7");
    if (settings->range && *settings->range) {
        char problem[PATTERN_PROBLEM_MAX]; // is none: a range may well be called "step[3"
        cut->range = settings->range;
        cut->pattern = pattern_compile(cut->range, false, problem);
    }
    return parse_kinds(cut);
}

void cut_free(struct cut *cut)
{
    pattern_free(cut->pattern);
}

static bool keeps_every_event(const struct cut *cut)
{
    return !cut->from && cut->to == NEVER && cut->groups == GROUPS_ALL && !cut->range;
}

bool cut_keeps_everything(const struct cut *cut)
{
    return keeps_every_event(cut) && !cut->settings->ranks.count;
}

bool cut_keeps_rank(const struct cut *cut, int rank)
{
    struct rank_choice choice = {.has_rank = !cut->settings->ranks.count};
    for (size_t i = 0; !choice.has_rank && i < cut->settings->ranks.count; i++)
        setting_parse_ranks(cut->settings->ranks.items[i], rank, &choice);
    return choice.has_rank;
}

// Ranges

static bool is_operation(const struct event *event, const char *name)
{
    return !strcmp(event_operation_name(event), name);
}

static bool is_wanted_range(const struct cut *cut, const struct event *event)
{
    return event->kind == ROCPROFILER_BUFFER_TRACING_MARKER_CORE_RANGE_API &&
           event->group == GROUP_MARKER && event->record.text &&
           !is_operation(event, "roctxMarkA") &&
           (!strcmp(event->name, cut->range) ||
            (cut->pattern && pattern_matches(cut->pattern, event->name)));
}

static bool add_range(struct sieve *sieve, const struct event *event)
{
    uint64_t id = event->record.fields[FIELD_CORRELATION_ID];
    uint64_t thread = is_operation(event, "roctxProcessRangeA")
                          ? ALL_THREADS
                          : event->record.fields[FIELD_THREAD_ID];
    struct stretch stretch = {id, NEVER, event->start, NEVER};
    if (event->record.finished) {
        stretch.last_id = event->last_correlation_id > id ? event->last_correlation_id : id;
        stretch.end = event->end;
    }
    stretch_array *stretches = owning_map_obtain(&sieve->ranges, thread, sizeof *stretches);
    if (!stretches)
        return false;
    sieve->range_count++;
    return array_append(stretches, stretch);
}

static int compare_stretches(const void *left, const void *right)
{
    const struct stretch *a = left, *b = right;
    return (a->first_id > b->first_id) - (a->first_id < b->first_id);
}

static void join_overlaps(stretch_array *stretches)
{
    qsort(stretches->items, stretches->count, sizeof *stretches->items, compare_stretches);
    struct stretch *last = stretches->items;
    for (size_t i = 1; i < stretches->count; i++) {
        const struct stretch *next = &stretches->items[i];
        if (next->first_id > last->last_id) {
            *++last = *next;
            continue;
        }
        if (next->last_id > last->last_id)
            last->last_id = next->last_id;
        if (next->end > last->end)
            last->end = next->end;
    }
    stretches->count = last + 1 - stretches->items;
}

static bool find_ranges(struct sieve *sieve, const struct cut *cut, struct trace *trace)
{
    bool ok = true;
    for (struct event event;
         ok && !export_is_interrupted(trace->settings) && trace_next(trace, &event);)
        ok = !is_wanted_range(cut, &event) || add_range(sieve, &event);
    trace_rewind(trace);
    size_t cursor = 0;
    for (struct map_entry *entry; ok && (entry = map_next(&sieve->ranges, &cursor));)
        join_overlaps(entry->value);
    return ok && !trace->out_of_memory;
}

// An event that has no id, as the driver's have not, goes by its time.
static bool holds(const stretch_array *stretches, uint64_t id, uint64_t time)
{
    size_t low = 0, high = stretches ? stretches->count : 0;
    while (low < high) {
        size_t middle = (low + high) / 2;
        const struct stretch *stretch = &stretches->items[middle];
        if (id ? id < stretch->first_id : time < stretch->start)
            high = middle;
        else if (id ? id > stretch->last_id : time > stretch->end)
            low = middle + 1;
        else
            return true;
    }
    return false;
}

static bool is_in_range(const struct sieve *sieve, const struct event *event)
{
    uint64_t id = event->record.fields[FIELD_CORRELATION_ID];
    uint64_t thread = event->record.fields[FIELD_THREAD_ID];
    if (thread)
        return holds(map_get(&sieve->ranges, thread), id, event->start) ||
               holds(map_get(&sieve->ranges, ALL_THREADS), id, event->start);
    size_t cursor = 0;
    for (struct map_entry *entry; (entry = map_next(&sieve->ranges, &cursor));)
        if (holds(entry->value, id, event->start))
            return true;
    return false;
}

// The sieve

static uint64_t on_own_clock(uint64_t since, uint64_t run_began, const struct trace *trace)
{
    uint64_t time, shift = trace->identity.clock_shift;
    if (__builtin_add_overflow(run_began, since, &time))
        return NEVER;
    return time > shift ? time - shift : 0;
}

bool sieve_open(struct sieve *sieve, const struct cut *cut, struct trace *trace, uint64_t run_began)
{
    *sieve =
        (struct sieve){.keeps_everything = keeps_every_event(cut),
                       .has_range = cut->range != NULL,
                       .groups = cut->groups,
                       .from = cut->from ? on_own_clock(cut->from, run_began, trace) : 0,
                       .to = cut->to == NEVER ? NEVER : on_own_clock(cut->to, run_began, trace)};
    return !cut->range || find_ranges(sieve, cut, trace);
}

void sieve_close(struct sieve *sieve)
{
    size_t cursor = 0;
    for (struct map_entry *entry; (entry = map_next(&sieve->ranges, &cursor));) {
        array_free((stretch_array *)entry->value);
        free(entry->value);
    }
    map_free(&sieve->ranges);
}

bool sieve_keeps(const struct sieve *sieve, const struct event *event)
{
    if (event->names_thread)
        return true;
    bool reaches_from =
        event->start >= sieve->from || event->end > sieve->from || !event->record.finished;
    return GROUP_BIT(event->group) & sieve->groups && reaches_from && event->start < sieve->to &&
           (!sieve->has_range || is_in_range(sieve, event));
}
