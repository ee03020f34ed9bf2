// A comparison as a table of what changed; or whole, as JSON.
#include "export/comparison/changes.h"

#include "export/json/writer.h"
#include "export/text.h"

#include <inttypes.h>

enum {
    NAME_COLUMNS = 36,
    WHOLE_NAME_COLUMNS = 1500,
    PATH_COLUMNS = 70,
    ROWS_SHOWN = 20, // of each verdict in each group
};

static const char *const verdict_names[VERDICT_COUNT] = {
    [VERDICT_SLOWER] = "slower", [VERDICT_APPEARED] = "appeared", [VERDICT_VANISHED] = "vanished",
    [VERDICT_FASTER] = "faster", [VERDICT_UNSURE] = "unsure",     [VERDICT_SAME] = "same"};

static void print_run(FILE *out, const char *letter, const struct past_run *run)
{
    char path[4 * PATH_COLUMNS + 1];
    fprintf(out, "%s: %s (%zu %s %s)\n", letter, text_on_one_line(path, run->path, PATH_COLUMNS),
            run->file_count, run->format, run->file_count == 1 ? "file" : "files");
}

static void print_change(FILE *out, const struct change *change)
{
    const struct tally *a = &change->before, *b = &change->after;
    char name[4 * NAME_COLUMNS + 1], figures[4][TEXT_NUMBER_MAX], percent[TEXT_NUMBER_MAX] = "";
    if (a->total && b->calls)
        snprintf(percent, sizeof percent, "%+.1f%%",
                 100 * ((double)b->total - (double)a->total) / (double)a->total);
    fprintf(out, "  %-8s %s %10s %10s %9s %9s %9s\n", verdict_names[change->verdict],
            text_for_terminal(name, change->name ?: "(all)", NAME_COLUMNS),
            text_of_count(figures[0], a->calls), text_of_count(figures[1], b->calls),
            a->calls ? text_of_duration(figures[2], a->total) : "-",
            b->calls ? text_of_duration(figures[3], b->total) : "-", percent);
    // Templates' instances begin alike, and this is the name that someone will have to look for.
    if (change->verdict == VERDICT_SLOWER && change->name &&
        text_columns(change->name) > NAME_COLUMNS) {
        char whole[4 * WHOLE_NAME_COLUMNS + 1];
        fprintf(out, "  %-8s %s\n", "", text_on_one_line(whole, change->name, WHOLE_NAME_COLUMNS));
    }
}

static void print_changes(const struct comparison *comparison, FILE *out)
{
    const struct change *changes = comparison->changes.items;
    enum group headed = GROUP_COUNT;
    for (size_t first = 0, end = 1; first < comparison->changes.count; first = end++) {
        const struct change *change = &changes[first];
        while (change->name && end < comparison->changes.count &&
               changes[end].group == change->group && changes[end].verdict == change->verdict)
            end++;
        if (change->name && change->verdict == VERDICT_SAME)
            continue;
        if (change->group != headed)
            fprintf(out, "\n%-*s %10s %10s %9s %9s %9s\n",
                    NAME_COLUMNS + (int)strlen("  appeared "),
                    group_names[headed = change->group].title, "count A", "count B", "total A",
                    "total B", "change");
        for (size_t i = first; i < end && i < first + ROWS_SHOWN; i++)
            print_change(out, &changes[i]);
        if (end - first > ROWS_SHOWN)
            fprintf(out, "  %-8s (%zu more, which --json lists)\n", verdict_names[change->verdict],
                    end - first - ROWS_SHOWN);
    }
}

void comparison_print(const struct comparison *comparison, FILE *out)
{
    print_run(out, "A", comparison->before);
    print_run(out, "B", comparison->after);
    print_changes(comparison, out);
    fputc('\n', out);
    for (int group = 0; group < GROUP_COUNT; group++)
        if ((comparison->only_before | comparison->only_after) & GROUP_BIT(group))
            fprintf(out, "Not compared: %s, which only %s has.\n", group_names[group].plural,
                    comparison->only_before & GROUP_BIT(group) ? "A" : "B");
    for (int verdict = 0; verdict < VERDICT_COUNT; verdict++)
        fprintf(out, "%s%zu %s", verdict ? ", " : "", comparison->counts[verdict],
                verdict_names[verdict]);
    char floor[TEXT_NUMBER_MAX];
    fprintf(out, " (threshold %" PRIu64 "%%, floor %s)\n", comparison->threshold_percent,
            text_of_time_in_prose(floor, comparison->floor));
}

static void put_run(struct sink *sink, const char *key, const struct past_run *run)
{
    sink_open_object(sink, key);
    sink_string(sink, "path", run->path);
    sink_string(sink, "format", run->format);
    sink_unsigned(sink, "files", run->file_count);
    sink_close_object(sink);
}

static void put_tally(struct sink *sink, const char *key, const struct tally *tally)
{
    sink_open_object(sink, key);
    sink_unsigned(sink, "count", tally->calls);
    sink_unsigned(sink, "total_ns", tally->total);
    sink_unsigned(sink, "min_ns", tally->min);
    sink_unsigned(sink, "max_ns", tally->max);
    sink_close_object(sink);
}

static void put_groups(struct sink *sink, const char *key, uint32_t groups)
{
    sink_open_array(sink, key);
    for (int group = 0; group < GROUP_COUNT; group++)
        if (groups & GROUP_BIT(group))
            sink_string(sink, NULL, group_names[group].word);
    sink_close_array(sink);
}

bool comparison_print_json(const struct comparison *comparison, FILE *out)
{
    struct writer writer = {0};
    struct sink *sink = writer_start(&writer);
    sink_open_object(sink, NULL);
    put_run(sink, "a", comparison->before);
    put_run(sink, "b", comparison->after);
    sink_unsigned(sink, "threshold_percent", comparison->threshold_percent);
    sink_unsigned(sink, "floor_ns", comparison->floor);
    sink_bool(sink, "regressed", comparison->counts[VERDICT_SLOWER] != 0);
    put_groups(sink, "only_in_a", comparison->only_before);
    put_groups(sink, "only_in_b", comparison->only_after);
    sink_open_array(sink, "changes");
    for (size_t i = 0; i < comparison->changes.count; i++) {
        const struct change *change = &comparison->changes.items[i];
        sink_open_object(sink, NULL);
        sink_string(sink, "kind", group_names[change->group].word);
        if (change->name)
            sink_string(sink, "name", change->name);
        else
            sink_null(sink, "name");
        sink_string(sink, "verdict", verdict_names[change->verdict]);
        put_tally(sink, "a", &change->before);
        put_tally(sink, "b", &change->after);
        sink_close_object(sink);
    }
    sink_close_array(sink);
    sink_close_object(sink);
    if (writer_is_well(&writer)) {
        fwrite(writer.text.data, 1, writer.text.length, out);
        fputc('\n', out);
    }
    free(writer.text.data);
    return writer_is_well(&writer);
}
