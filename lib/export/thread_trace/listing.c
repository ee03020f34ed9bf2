// Builds and writes code.json and the statistics CSV, which have the same rows.
#include "export/thread_trace/listing.h"

#include "export/csv_table.h"
#include "export/text.h"
#include "export/thread_trace/names.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>

static uintptr_t number_after(const struct listing *listing,
                              const struct traced_instruction *instruction)
{
    return (uintptr_t)map_get(&listing->numbers, (uintptr_t)instruction);
}

static bool add_line(struct listing *listing, struct traced_instruction *instruction)
{
    return number_after(listing, instruction) ||
           (array_append(&listing->lines, (struct listing_line){.instruction = instruction}) &&
            map_put(&listing->numbers, (uintptr_t)instruction, (void *)listing->lines.count));
}

static bool add_function(struct listing *listing, struct traced_code *code,
                         const rocprofiler_ext_codeobj_function_t *function)
{
    for (uint64_t address = function->address;
         address - function->address < function->size && code_image_word(code->image, address);) {
        struct traced_instruction *instruction = code_instruction_at(code, address);
        if (!instruction)
            return false;
        if (address == function->address && instruction->site.function) {
            if (number_after(listing, instruction))
                return true;
            if (!array_append(&listing->lines,
                              (struct listing_line){.instruction = instruction, .is_label = true}))
                return false;
        }
        if (!add_line(listing, instruction))
            return false;
        address += instruction->encoding.size;
    }
    return true;
}

bool listing_find(struct listing *listing, decoded_pc pc, size_t *number)
{
    if (!listing->latest || listing->latest->id != pc.marker_id)
        listing->latest = code_set_find(listing->code, pc.marker_id);
    struct traced_instruction *instruction =
        listing->latest ? code_instruction_at(listing->latest, pc.addr) : NULL;
    if (!instruction)
        return false;
    uintptr_t after = number_after(listing, instruction);
    if (!after) {
        // It gets a line of its own if it has no function, or data in that led the listing astray.
        const rocprofiler_ext_codeobj_function_t *function = instruction->site.function;
        if ((function && !add_function(listing, listing->latest, function)) ||
            !add_line(listing, instruction))
            return false;
        after = number_after(listing, instruction);
    }
    *number = after - 1;
    return true;
}

void listing_free(struct listing *listing)
{
    array_free(&listing->lines);
    map_free(&listing->numbers);
}

typedef void text_writer(struct output_file *file, const char *text);

static void put_instruction(struct output_file *file, const struct listing_line *line,
                            text_writer *put)
{
    const struct site *site = &line->instruction->site;
    char *label;
    if (!line->is_label) {
        put(file, site->instruction);
    } else if (asprintf(&label, "; %s", site->function->symbol) < 0) {
        file->error = ENOMEM;
    } else {
        put(file, label);
        free(label);
    }
}

static const char *source_of(const struct listing_line *line)
{
    const struct site *site = &line->instruction->site;
    return line->is_label ? site->function->name : site->comment;
}

static void put_place(struct output_file *file, const struct listing_line *line)
{
    const struct site *site = &line->instruction->site;
    put_formatted(file, "%" PRIu64 ",%" PRIu64, site->image_number, site->address);
}

static void put_totals(struct output_file *file, const struct listing_line *line)
{
    put_formatted(file, "%" PRIu64 ",%" PRIu64 ",%" PRIu64 ",%" PRIu64, line->hits, line->latency,
                  line->stall, line->idle);
}

void listing_write_json(const struct listing *listing, struct output_file *file)
{
    put_raw(file, "{\"code\":");
    struct list rows = {.file = file};
    for (size_t number = 0; number < listing->lines.count; number++) {
        const struct listing_line *line = &listing->lines.items[number];
        list_next(&rows);
        put_raw(file, "[");
        put_instruction(file, line, put_string);
        put_formatted(file, ",0,%zu,", number);
        put_string(file, source_of(line));
        put_raw(file, ",");
        put_place(file, line);
        put_raw(file, ",");
        put_totals(file, line);
        put_raw(file, "]");
    }
    list_end(&rows);
    put_raw(file, ",\"header\":\"ISA, _, LineNumber, Source, Codeobj, Vaddr, Hit, Latency, Stall, "
                  "Idle\",\"version\":\"" VIEWER_FORMAT_VERSION "\"}");
}

static void put_cell(struct output_file *file, const char *text)
{
    char *valid = text_copy_valid(text);
    csv_put_text(file, valid ? valid : "");
    if (!valid)
        file->error = ENOMEM;
    free(valid);
}

static int by_place(const void *left, const void *right)
{
    const struct listing_line *one = left, *other = right;
    const struct site *a = &one->instruction->site, *b = &other->instruction->site;
    if (a->image_number != b->image_number)
        return a->image_number < b->image_number ? -1 : 1;
    if (a->address != b->address)
        return a->address < b->address ? -1 : 1;
    return other->is_label - one->is_label;
}

void listing_write_csv(struct listing *listing, struct output_file *file)
{
    if (listing->lines.count)
        qsort(listing->lines.items, listing->lines.count, sizeof *listing->lines.items, by_place);
    put_raw(file, "\"CodeObj\",\"Vaddr\",\"Instruction\",\"Hitcount\",\"Latency\",\"Stall\","
                  "\"Idle\",\"Source\"\n");
    for (size_t i = 0; i < listing->lines.count; i++) {
        const struct listing_line *line = &listing->lines.items[i];
        put_place(file, line);
        put_raw(file, ",");
        put_instruction(file, line, put_cell);
        put_totals(file, line);
        put_raw(file, ",");
        put_cell(file, source_of(line));
        csv_end_row(&(struct csv_table){.file = file}, NULL);
    }
}
