// Lays out summary tables: one for each domain, then one for each group of them, then one for all.
#include "export/terminal/tables.h"

#include "base/clock.h"
#include "base/log.h"
#include "export/pattern.h"
#include "export/text.h"

#include <float.h>
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <strings.h>

enum {
    NAME_WIDTH_MIN = 40,
    NAME_WIDTH_MAX = 2048, // a longer name juts out, or its length would be added to every row
    DOMAIN_WIDTH_MIN = 12,
    NUMBER_WIDTH = 15,
    PERCENT_WIDTH = 13,
    COLUMN_COUNT = 9,
    PLAIN_EXPONENT_MIN = -4, // smaller numbers are written with an exponent
    DOMAINS_TEXT_MAX = 256,
    MESSAGE_MAX = 1024,
    QUOTED_COLUMNS = 100,
};

#define BROKEN_BAR "\xc2\xa6" // stands for a name's own bar, which would end its cell

static const enum group domain_order[] = {
    GROUP_HSA,     GROUP_HIP,  GROUP_MARKER,     GROUP_KERNEL,    GROUP_COPY,
    GROUP_SCRATCH, GROUP_RCCL, GROUP_ALLOCATION, GROUP_ROCDECODE, GROUP_ROCJPEG};

static const struct unit {
    const char *name, *short_name;
    uint64_t length;
} units[] = {{"nsec", "ns", 1},
             {"usec", "us", NS_PER_US},
             {"msec", "ms", NS_PER_MS},
             {"sec", "s", NS_PER_S}};

// A name that several domains have, as a renamed kernel and its range do, has one row.
struct row {
    struct tally tally;
    uint32_t groups;
};
typedef ARRAY_OF(struct row) row_array;

struct page {
    FILE *out;
    const char *indent;
    const struct unit *unit;
    int widths[COLUMN_COUNT];
};

static const struct unit *unit_of(const struct table_settings *settings)
{
    for (size_t i = 0; i < COUNT_OF(units); i++)
        if (!settings->unit || !strcasecmp(settings->unit, units[i].name) ||
            !strcasecmp(settings->unit, units[i].short_name))
            return &units[i];
    return NULL;
}

bool tables_are_wanted(const struct table_settings *settings)
{
    return settings->overall || settings->per_domain || settings->groups.count;
}

// The domains whose whole name matches. Returns false, with the reason, for a wrong pattern.
static bool match_domains(const char *expression, uint32_t *groups,
                          char problem[PATTERN_PROBLEM_MAX])
{
    struct pattern *pattern = pattern_compile(expression, true, problem);
    *groups = 0;
    for (size_t i = 0; pattern && i < COUNT_OF(domain_order); i++)
        if (pattern_matches(pattern, group_names[domain_order[i]].domain))
            *groups |= GROUP_BIT(domain_order[i]);
    bool is_valid = pattern != NULL;
    pattern_free(pattern);
    return is_valid;
}

const char *tables_check(const struct table_settings *settings)
{
    static char message[MESSAGE_MAX];
    char problem[PATTERN_PROBLEM_MAX], quoted[4 * QUOTED_COLUMNS + 1];
    if (!unit_of(settings)) {
        snprintf(message, sizeof message, "--summary-units \"%s\": choose sec, msec, usec or nsec",
                 text_on_one_line(quoted, settings->unit, QUOTED_COLUMNS));
        return message;
    }
    for (size_t i = 0; i < settings->groups.count; i++) {
        uint32_t groups;
        if (match_domains(settings->groups.items[i], &groups, problem))
            continue;
        snprintf(message, sizeof message, "--summary-groups \"%s\": %s",
                 text_on_one_line(quoted, settings->groups.items[i], QUOTED_COLUMNS), problem);
        return message;
    }
    return NULL;
}

static void put_heading(const struct page *page)
{
    static const struct {
        const char *text;
        bool has_unit;
    } headings[COLUMN_COUNT] = {{"NAME", false},    {"DOMAIN", false}, {"CALLS", false},
                                {"DURATION", true}, {"AVERAGE", true}, {"PERCENT (INC)", false},
                                {"MIN", true},      {"MAX", true},     {"STDDEV", false}};
    fputs(page->indent, page->out);
    for (int i = 0; i < COLUMN_COUNT; i++) {
        char text[TEXT_NUMBER_MAX];
        int spare =
            page->widths[i] - snprintf(text, sizeof text, headings[i].has_unit ? "%s (%s)" : "%s",
                                       headings[i].text, page->unit->name);
        fprintf(page->out, "| %*s%s%*s ", spare / 2, "", text, spare - spare / 2, "");
    }
    fprintf(page->out, "|\n%s", page->indent);
    for (int i = 0; i < COLUMN_COUNT; i++) {
        fputc('|', page->out);
        for (int column = -1; column <= page->widths[i]; column++)
            fputc('-', page->out);
    }
    fputs("|\n", page->out);
}

static void put_name(const struct page *page, const char *name)
{
    size_t columns = text_columns(name), width = page->widths[0];
    for (const char *at = name; *at; at++) {
        if (*at == '|') {
            fputs(BROKEN_BAR, page->out);
        } else if (text_is_control(at)) {
            fputc('?', page->out);
            at += (uint8_t)*at > SCHAR_MAX; // a control beyond ASCII has two bytes
        } else {
            fputc(*at, page->out);
        }
    }
    fprintf(page->out, "%*s", columns < width ? (int)(width - columns) : 0, "");
}

// With the fewest digits that read back as the same double.
static char *text_of_time(char *text, uint64_t time, const struct unit *unit)
{
    if (unit->length == 1) {
        snprintf(text, TEXT_NUMBER_MAX, "%" PRIu64, time);
        return text;
    }
    double value = (double)time / (double)unit->length;
    int decimals = 0;
    while (snprintf(text, TEXT_NUMBER_MAX, "%.*e", decimals, value) > 0 &&
           strtod(text, NULL) != value && decimals < DBL_DECIMAL_DIG)
        decimals++;
    int exponent = (int)strtol(strchr(text, 'e') + 1, NULL, 10);
    if (exponent >= PLAIN_EXPONENT_MIN)
        snprintf(text, TEXT_NUMBER_MAX, "%.*f", decimals > exponent ? decimals - exponent : 0,
                 value);
    return text;
}

static char *text_of_domains(char text[DOMAINS_TEXT_MAX], uint32_t groups)
{
    char *end = text;
    *end = '\0';
    for (size_t i = 0; i < COUNT_OF(domain_order); i++)
        if (groups & GROUP_BIT(domain_order[i]))
            end = stpcpy(stpcpy(end, end > text ? " + " : ""), group_names[domain_order[i]].domain);
    return text;
}

static void put_row(const struct page *page, const struct row *row, double total)
{
    const struct tally *tally = &row->tally;
    const double unit = (double)page->unit->length;
    char sum[TEXT_NUMBER_MAX], min[TEXT_NUMBER_MAX], max[TEXT_NUMBER_MAX],
        domains[DOMAINS_TEXT_MAX];
    fprintf(page->out, "%s| ", page->indent);
    put_name(page, tally->name);
    fprintf(page->out, " | %-*s | %*" PRIu64 " | %*s | %*.3e | %*f | %*s | %*s | %*.3e |\n",
            page->widths[1], text_of_domains(domains, row->groups), NUMBER_WIDTH, tally->calls,
            NUMBER_WIDTH, text_of_time(sum, tally->total, page->unit), NUMBER_WIDTH,
            (double)tally->total / (double)tally->calls / unit, PERCENT_WIDTH,
            total > 0 ? 100 * (double)tally->total / total : 0, NUMBER_WIDTH,
            text_of_time(min, tally->min, page->unit), NUMBER_WIDTH,
            text_of_time(max, tally->max, page->unit), NUMBER_WIDTH, tally_deviation(tally) / unit);
}

static void widen(int *width, size_t columns)
{
    if (columns > (size_t)*width)
        *width = columns < NAME_WIDTH_MAX ? (int)columns : NAME_WIDTH_MAX;
}

static int by_name(const void *left, const void *right)
{
    return strcmp(((const struct row *)left)->tally.name, ((const struct row *)right)->tally.name);
}

static int by_total(const void *left, const void *right)
{
    const struct tally *a = &((const struct row *)left)->tally;
    const struct tally *b = &((const struct row *)right)->tally;
    return tally_compare(&a, &b);
}

// Gives a row for each name, largest total first. Returns false when memory runs out.
static bool gather_rows(row_array *rows, const struct statistics *statistics, uint32_t groups)
{
    for (int group = 0; group < GROUP_COUNT; group++) {
        const struct tally_table *table = &statistics->groups[group];
        for (size_t i = 0; groups & GROUP_BIT(group) && i < table->rows.count; i++)
            if (!array_append(rows, (struct row){*table->rows.items[i], GROUP_BIT(group)}))
                return false;
    }
    if (!rows->count)
        return true;
    qsort(rows->items, rows->count, sizeof *rows->items, by_name);
    struct row *last = rows->items;
    for (const struct row *row = last + 1; row < rows->items + rows->count; row++) {
        if (by_name(last, row)) {
            *++last = *row;
        } else {
            tally_join(&last->tally, &row->tally);
            last->groups |= row->groups;
        }
    }
    rows->count = last + 1 - rows->items;
    qsort(rows->items, rows->count, sizeof *rows->items, by_total);
    return true;
}

// `groups` are some that have rows. Returns false when memory runs out.
static bool put_table(struct page page, const struct statistics *statistics, uint32_t groups,
                      bool names_domains)
{
    row_array rows = {0};
    if (!gather_rows(&rows, statistics, groups)) {
        array_free(&rows);
        return false;
    }
    char domains[DOMAINS_TEXT_MAX];
    double total = 0;
    for (size_t i = 0; i < rows.count; i++) {
        widen(&page.widths[0], text_columns(rows.items[i].tally.name));
        widen(&page.widths[1], strlen(text_of_domains(domains, rows.items[i].groups)));
        total += (double)rows.items[i].tally.total;
    }
    fprintf(page.out, "\n%sROCPROFV3 %s%sSUMMARY:\n\n", page.indent,
            text_of_domains(domains, names_domains ? groups : 0), names_domains ? " " : "");
    put_heading(&page);
    for (size_t i = 0; i < rows.count; i++)
        put_row(&page, &rows.items[i], total);
    fputc('\n', page.out);
    array_free(&rows);
    return true;
}

static uint32_t groups_with_rows(const struct statistics *statistics)
{
    uint32_t groups = 0;
    for (int group = 0; group < GROUP_COUNT; group++)
        groups |= statistics->groups[group].rows.count ? GROUP_BIT(group) : 0;
    return groups;
}

// Closes `out`, which is NULL if memory ran out.
static bool put_tables(FILE *out, const char *indent, const struct statistics *statistics,
                       const struct table_settings *settings)
{
    if (!out)
        return false;
    const struct page page = {out,
                              indent,
                              unit_of(settings),
                              {NAME_WIDTH_MIN, DOMAIN_WIDTH_MIN, NUMBER_WIDTH, NUMBER_WIDTH,
                               NUMBER_WIDTH, PERCENT_WIDTH, NUMBER_WIDTH, NUMBER_WIDTH,
                               NUMBER_WIDTH}};
    uint32_t present = groups_with_rows(statistics);
    bool ok = true;
    for (size_t i = 0; settings->per_domain && i < COUNT_OF(domain_order); i++)
        if (present & GROUP_BIT(domain_order[i]))
            ok &= put_table(page, statistics, GROUP_BIT(domain_order[i]), true);
    for (size_t i = 0; i < settings->groups.count; i++) {
        char problem[PATTERN_PROBLEM_MAX];
        uint32_t groups;
        ok &= match_domains(settings->groups.items[i], &groups, problem);
        if (groups & present)
            ok &= put_table(page, statistics, groups & present, true);
        else
            log_warning_once("--summary-groups \"%s\" is the whole name of no domain with records",
                             settings->groups.items[i]);
    }
    if (settings->overall)
        ok &= put_table(page, statistics, present, false);
    ok &= !ferror(out);
    return !fclose(out) && ok;
}

// NULL if they go to a file.
static FILE *terminal_of(const struct table_settings *settings)
{
    return !settings->file || !*settings->file || !strcasecmp(settings->file, "stderr") ? stderr
           : !strcasecmp(settings->file, "stdout")                                      ? stdout
                                                                                        : NULL;
}

// Gives stderr a buffer.
static ssize_t pass_to_stream(void *stream, const char *data, size_t size)
{
    size_t written = fwrite(data, 1, size, stream);
    return fflush(stream) ? 0 : (ssize_t)written;
}

static ssize_t pass_to_file(void *file, const char *data, size_t size)
{
    output_write(file, data, size);
    return (ssize_t)size;
}

bool tables_print(const struct statistics *statistics, const struct table_settings *settings)
{
    FILE *terminal = terminal_of(settings);
    if (!terminal || !tables_are_wanted(settings) || !groups_with_rows(statistics))
        return true;
    bool ok =
        put_tables(fopencookie(terminal, "w", (cookie_io_functions_t){.write = pass_to_stream}),
                   "    ", statistics, settings);
    if (!ok)
        log_error("cannot print the summary: %m");
    return ok;
}

bool tables_write(const struct statistics *statistics, const struct table_settings *settings,
                  struct output_set *outputs)
{
    if (terminal_of(settings) || !tables_are_wanted(settings) || !groups_with_rows(statistics))
        return true;
    const char *extension = strrchr(settings->file, '.');
    char *stem;
    if (asprintf(&stem, "%s%s", settings->file,
                 extension && !strcmp(extension, ".txt") ? "" : ".txt") < 0)
        return false;
    struct output_file *file = output_open(outputs, stem);
    free(stem);
    return !file ||
           put_tables(fopencookie(file, "w", (cookie_io_functions_t){.write = pass_to_file}), "",
                      statistics, settings);
}
