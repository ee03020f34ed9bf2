// Ranks the sites by kernel, by line and one by one, within 100 columns.
#include "export/annotation.h"

#include "base/hash.h"
#include "base/log.h"
#include "export/owning_map.h"
#include "export/text.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <sys/param.h>
#include <sys/stat.h>

enum {
    KERNELS_SHOWN = 6,
    LINES_SHOWN = 8,
    INSTRUCTIONS_SHOWN = 12,
    SHARE_COLUMNS = 21, // what print_share takes
    TEXT_COLUMNS = 79,
    PLACE_COLUMNS = 24,
    SOURCE_COLUMNS = TEXT_COLUMNS - PLACE_COLUMNS - 1,
    INSTRUCTION_COLUMNS = 68,
    SOURCE_FILE_MAX = 64 << 20,
    FEW_SAMPLES = 400,         // a share of one half is then uncertain by a twentieth of itself
    NO_LINES_HINT_ONE_IN = 10, // fewer are expected of any program: HIP's own kernels have no lines
};

typedef const rocprofiler_ext_codeobj_frame_t *frame_pointer;

struct ranking {
    struct site *const *sites;
    size_t count;
    const char *unit;
    uint64_t undecoded; // in no site
};

typedef int comparison(const void *left, const void *right);

static bool is_toolchain_header(const char *path)
{
    static const char *const folders[] = {"/include/hip/", "/lib/clang/", "/include/c++/",
                                          "/usr/include/", "/device-libs/"};
    for (size_t i = 0; i < COUNT_OF(folders); i++)
        if (strstr(path, folders[i]))
            return true;
    return false;
}

// The innermost line that is the program's own: a call of sqrtf, not the header that defines it.
// Failing that, the outermost.
static frame_pointer line_to_blame(frame_pointer frame)
{
    frame_pointer line = NULL;
    for (; frame && (!line || is_toolchain_header(line->file)); frame = frame->caller)
        if (frame->line)
            line = frame;
    return line;
}

static int compare_numbers(uint64_t a, uint64_t b)
{
    return (a > b) - (a < b);
}

static int by_function(const void *left, const void *right)
{
    return strcmp(((const struct hot_row *)left)->function,
                  ((const struct hot_row *)right)->function);
}

static int by_line(const void *left, const void *right)
{
    frame_pointer a = ((const struct hot_row *)left)->line,
                  b = ((const struct hot_row *)right)->line;
    if (!a || !b)
        return !a - !b;
    int order = strcmp(a->file, b->file);
    return order ? order : compare_numbers(a->line, b->line);
}

static int by_address(const void *left, const void *right)
{
    const struct site *a = ((const struct hot_row *)left)->site,
                      *b = ((const struct hot_row *)right)->site;
    int order = compare_numbers(a->image_number, b->image_number);
    return order ? order : compare_numbers(a->address, b->address);
}

static int by_samples(const void *left, const void *right)
{
    int order = compare_numbers(((const struct hot_row *)right)->samples,
                                ((const struct hot_row *)left)->samples);
    return order ? order : by_address(left, right);
}

// Fills `rows`, which has room for every site, with one for each group that `alike` finds equal,
// hottest first.
static void rank(hot_row_array *rows, const struct ranking *ranking, comparison *alike)
{
    size_t count = 0;
    for (size_t i = 0; i < ranking->count; i++) {
        const struct site *site = ranking->sites[i];
        if (site->samples)
            rows->items[count++] =
                (struct hot_row){site, site->function ? site->function->name : "(no symbol)",
                                 line_to_blame(site->frame), site->samples};
    }
    qsort(rows->items, count, sizeof *rows->items, alike);
    rows->count = 0;
    for (size_t i = 0; i < count; i++) {
        if (rows->count && !alike(&rows->items[rows->count - 1], &rows->items[i]))
            rows->items[rows->count - 1].samples += rows->items[i].samples;
        else
            rows->items[rows->count++] = rows->items[i];
    }
    qsort(rows->items, rows->count, sizeof *rows->items, by_samples);
}

bool annotation_rank(const struct annotation *annotation, enum hot_kind kind, hot_row_array *rows)
{
    static comparison *const likenesses[] = {
        [HOT_FUNCTIONS] = by_function, [HOT_LINES] = by_line, [HOT_INSTRUCTIONS] = by_address};
    if (!array_reserve(rows, annotation->sites.count + 1))
        return false;
    rank(rows,
         &(struct ranking){.sites = annotation->sites.items, .count = annotation->sites.count},
         likenesses[kind]);
    return true;
}

// Returns the line, for the caller to free; or NULL. The path may name anything, such as a FIFO.
static char *read_line(const char *path, uint32_t number)
{
    struct stat status;
    if (stat(path, &status) || !S_ISREG(status.st_mode) || status.st_size > SOURCE_FILE_MAX)
        return NULL;
    FILE *file = fopen(path, "re");
    if (!file)
        return NULL;
    char *line = NULL;
    size_t capacity = 0;
    while (number && getline(&line, &capacity, file) >= 0)
        number--;
    fclose(file);
    if (!number)
        return line;
    free(line);
    return NULL;
}

char *annotation_read_line(const rocprofiler_ext_codeobj_frame_t *line)
{
    char *source = read_line(line->file, line->line);
    if (!source)
        return NULL;
    source[strcspn(source, "\r\n")] = '\0';
    for (char *tab = source; (tab = strchr(tab, '\t'));)
        *tab = ' ';
    const char *text = source + strspn(source, " ");
    return memmove(source, text, strlen(text) + 1);
}

// Ends the output's line with the place, and its text if the file is here.
static void print_source(frame_pointer line)
{
    char place[NAME_MAX + TEXT_NUMBER_MAX], shown[4 * TEXT_COLUMNS + 1];
    // Only the name is shortened, never the number.
    int digits = snprintf(NULL, 0, ":%u", line->line);
    snprintf(place, sizeof place, "%s:%u",
             text_on_one_line(shown, basename(line->file), PLACE_COLUMNS - digits), line->line);
    char *source = annotation_read_line(line);
    if (!source) {
        fprintf(stderr, "%s\n", place);
        return;
    }
    fprintf(stderr, "%s ", text_for_terminal(shown, place, PLACE_COLUMNS));
    fprintf(stderr, "%s\n", text_on_one_line(shown, source, SOURCE_COLUMNS));
    free(source);
}

static void print_share(uint64_t samples, uint64_t total)
{
    char count[TEXT_NUMBER_MAX];
    fprintf(stderr, "  %5.1f%% %10s  ", 100 * (double)samples / (double)total,
            text_of_count(count, samples));
}

static void print_text(const char *text)
{
    char shown[4 * TEXT_COLUMNS + 1];
    fprintf(stderr, "%s\n", text_on_one_line(shown, text, TEXT_COLUMNS));
}

static void print_heading(const char *unit, const char *title)
{
    fprintf(stderr, "\n  %6s %10s  %s\n", "share", unit, title);
}

static void print_others(const hot_row_array *rows, size_t shown, uint64_t total)
{
    uint64_t samples = 0;
    for (size_t i = shown; i < rows->count; i++)
        samples += rows->items[i].samples;
    if (samples) {
        print_share(samples, total);
        fprintf(stderr, "(%zu more)\n", rows->count - shown);
    }
}

static void print_kernels(const hot_row_array *rows, uint64_t total, const char *unit)
{
    print_heading(unit, "Kernels and functions");
    for (size_t i = 0; i < rows->count && i < KERNELS_SHOWN; i++) {
        print_share(rows->items[i].samples, total);
        print_text(rows->items[i].function);
    }
    print_others(rows, KERNELS_SHOWN, total);
}

static void print_lines(const hot_row_array *rows, uint64_t total, const char *unit)
{
    if (rows->count == 1 && !rows->items[0].line)
        return;
    print_heading(unit, "Source lines");
    for (size_t i = 0; i < rows->count && i < LINES_SHOWN; i++) {
        print_share(rows->items[i].samples, total);
        if (rows->items[i].line)
            print_source(rows->items[i].line);
        else
            print_text("(no line)");
    }
    print_others(rows, LINES_SHOWN, total);
}

// The hottest, in the order of the code, under their functions and lines.
static void print_instructions(hot_row_array *rows, uint64_t total, const char *unit)
{
    size_t shown = MIN(rows->count, INSTRUCTIONS_SHOWN);
    qsort(rows->items, shown, sizeof *rows->items, by_address);
    print_heading(unit, "Instructions");
    for (const struct hot_row *row = rows->items; row < rows->items + shown; row++) {
        bool begins_function = row == rows->items || by_function(row, row - 1) != 0;
        if (begins_function) {
            fprintf(stderr, "%*s", SHARE_COLUMNS, "");
            print_text(row->function);
        }
        if (begins_function ? row->line != NULL : by_line(row, row - 1) != 0) {
            fprintf(stderr, "%*s", SHARE_COLUMNS, "");
            if (row->line)
                print_source(row->line);
            else
                print_text("(no line)");
        }
        char text[4 * INSTRUCTION_COLUMNS + 1];
        print_share(row->samples, total);
        fprintf(stderr, "%8" PRIx64 ":  %s\n", row->site->address,
                text_on_one_line(text, *row->site->instruction ? row->site->instruction : "?",
                                 INSTRUCTION_COLUMNS));
    }
    print_others(rows, shown, total);
}

static void print_title(const struct annotation *annotation, uint64_t total)
{
    char count[TEXT_NUMBER_MAX], shown[4 * TEXT_COLUMNS + 1];
    fprintf(stderr, "\n  PC samples: %s", text_of_count(count, total));
    if (annotation->process_count > 1)
        fprintf(stderr, " in %zu processes", annotation->process_count);
    for (size_t i = 0; i < annotation->ways.count; i++)
        fprintf(stderr, ", by %s",
                text_on_one_line(shown, annotation->ways.items[i], TEXT_COLUMNS));
    fputc('\n', stderr);
}

static uint64_t total_of(const struct ranking *ranking)
{
    uint64_t total = ranking->undecoded;
    for (size_t i = 0; i < ranking->count; i++)
        total += ranking->sites[i]->samples;
    return total;
}

static void print_ranking(const struct ranking *ranking)
{
    uint64_t total = total_of(ranking), without_debug_info = 0;
    for (size_t i = 0; i < ranking->count; i++)
        without_debug_info += ranking->sites[i]->lacks_debug_info ? ranking->sites[i]->samples : 0;
    if (!total || !ranking->count)
        return;
    hot_row_array rows = {0};
    if (!array_reserve(&rows, ranking->count)) {
        log_error("cannot rank the %s: out of memory", ranking->unit);
        return;
    }
    rank(&rows, ranking, by_function);
    print_kernels(&rows, total, ranking->unit);
    if (ranking->undecoded) {
        print_share(ranking->undecoded, total);
        print_text("(not decoded)");
    }
    rank(&rows, ranking, by_line);
    print_lines(&rows, total, ranking->unit);
    rank(&rows, ranking, by_address);
    print_instructions(&rows, total, ranking->unit);
    array_free(&rows);

    if (without_debug_info * NO_LINES_HINT_ONE_IN >= total)
        fprintf(stderr,
                "\n  %.0f%% of the %s are in code without source lines. Compile it with -g or "
                "-gline-tables-only.\n",
                100 * (double)without_debug_info / (double)total, ranking->unit);
}

void annotation_print_sites(struct site *const *sites, size_t count, const char *unit)
{
    print_ranking(&(struct ranking){sites, count, unit, 0});
    fputc('\n', stderr);
}

void annotation_print(const struct annotation *annotation)
{
    if (!annotation->sites.count)
        return;
    struct ranking ranking = {annotation->sites.items, annotation->sites.count, "samples",
                              annotation->undecoded};
    print_title(annotation, total_of(&ranking));
    print_ranking(&ranking);
    if (total_of(&ranking) < FEW_SAMPLES)
        fputs(
            "\n  With so few samples the shares are rough. Try a shorter --pc-sampling-interval.\n",
            stderr);
    fputc('\n', stderr);
}

// Adding up processes

// A site with what is shown of it, in one allocation.
struct site_copy {
    struct site site;
    rocprofiler_ext_codeobj_function_t function;
    rocprofiler_ext_codeobj_frame_t line;
    char texts[];
};

static bool add_site(struct annotation *annotation, const struct site *site)
{
    frame_pointer line = line_to_blame(site->frame);
    const char *function = site->function ? site->function->name : "",
               *file = line ? line->file : "";
    size_t sizes[] = {strlen(site->instruction) + 1, strlen(function) + 1, strlen(file) + 1};
    const uint64_t place[] = {site->image_number, site->address};
    struct site_copy *copy =
        owning_map_obtain(&annotation->by_place, hash_bytes(place, sizeof place),
                          sizeof *copy + sizes[0] + sizes[1] + sizes[2]);
    if (!copy)
        return false;
    if (copy->site.instruction) {
        copy->site.samples += site->samples;
        return true;
    }
    copy->site = (struct site){.samples = site->samples,
                               .image_number = site->image_number,
                               .address = site->address,
                               .instruction = memcpy(copy->texts, site->instruction, sizes[0]),
                               .function = site->function ? &copy->function : NULL,
                               .frame = line ? &copy->line : NULL,
                               .lacks_debug_info = site->lacks_debug_info};
    copy->function.name = memcpy(copy->texts + sizes[0], function, sizes[1]);
    copy->line.file = memcpy(copy->texts + sizes[0] + sizes[1], file, sizes[2]);
    copy->line.line = line ? line->line : 0;
    return array_append(&annotation->sites, &copy->site);
}

static bool add_way(struct annotation *annotation, const struct note *sampler)
{
    char count[TEXT_NUMBER_MAX], way[TEXT_COLUMNS];
    const char *unit = note_text(sampler, "unit");
    snprintf(way, sizeof way, "%s every %s %s", note_text(sampler, "method"),
             text_of_count(count, note_number(sampler, "interval")),
             strcmp(unit, "time") ? unit : "us");
    for (size_t i = 0; i < annotation->ways.count; i++)
        if (!strcmp(annotation->ways.items[i], way))
            return true;
    char *copy = strdup(way);
    if (copy && array_append(&annotation->ways, copy))
        return true;
    free(copy);
    return false;
}

bool annotation_add(struct annotation *annotation, const struct trace *trace)
{
    const struct site_set *set = &trace->sites;
    uint64_t undecoded = set->outside.samples + set->unkept.samples + set->unreadable.samples;
    bool has_samples = undecoded;
    for (size_t i = 0; i < set->sites.count; i++) {
        if (set->sites.items[i]->samples && !add_site(annotation, set->sites.items[i]))
            return false;
        has_samples |= set->sites.items[i]->samples != 0;
    }
    annotation->undecoded += undecoded;
    annotation->process_count += has_samples;
    for (size_t i = 0; has_samples && i < trace->journal->notes.count; i++) {
        const struct note *note = trace->journal->notes.items[i];
        if (note_is(note, "sampler") && !*note_text(note, "refusal") && !add_way(annotation, note))
            return false;
    }
    return true;
}

void annotation_free(struct annotation *annotation)
{
    for (size_t i = 0; i < annotation->ways.count; i++)
        free(annotation->ways.items[i]);
    array_free(&annotation->ways);
    array_free(&annotation->sites);
    owning_map_free(&annotation->by_place);
}
