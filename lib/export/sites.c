// Decodes addresses against the code objects that the journal keeps. A code object's id is never
// used again, so it does not matter what was unloaded, or what took its addresses.
#include "export/sites.h"

#include "base/hash.h"
#include "base/utf8.h"
#include "export/owning_map.h"

#include <stdio.h>

#define PLACE_SEPARATOR " -> "

struct image {
    const struct note *note;
    rocprofiler_ext_codeobj_t *object; // NULL until it is needed
    struct site *failure;              // if it could not be opened: where its samples go
    struct map sites;                  // by address
};

static bool add_image(struct site_set *set, const struct note *note)
{
    uint64_t first_chunk = note_number(note, "first_chunk");
    struct image *image = owning_map_obtain(&set->images_by_chunk, first_chunk, sizeof *image);
    if (!image)
        return false;
    if (!image->note)
        image->note = note;
    return map_put(&set->images_by_code_object, note_number(note, "code_object_id"), image);
}

bool sites_load(struct site_set *set, const struct journal *journal)
{
    const struct site blank = {.instruction = ""};
    *set = (struct site_set){
        .journal = journal, .outside = blank, .unkept = blank, .unreadable = blank};
    for (size_t i = 0; i < journal->notes.count; i++)
        if (note_is(journal->notes.items[i], "code_image") &&
            !add_image(set, journal->notes.items[i]))
            return false;
    return true;
}

void sites_free(struct site_set *set)
{
    size_t cursor = 0;
    for (struct map_entry *entry; (entry = map_next(&set->images_by_chunk, &cursor));) {
        struct image *image = entry->value;
        if (image->object)
            set->decoder->release(image->object);
        map_free(&image->sites);
        free(image);
    }
    map_free(&set->images_by_chunk);
    map_free(&set->images_by_code_object);
    for (size_t i = 0; i < set->sites.count; i++) {
        free(set->sites.items[i]->comment);
        free(set->sites.items[i]);
    }
    array_free(&set->sites);
    free(set->problem);
}

static void keep_problem(struct site_set *set, const char *problem)
{
    if (!set->problem)
        set->problem = strdup(problem);
}

static void open_image(struct site_set *set, struct image *image)
{
    const char *problem;
    if (!(set->decoder = decoder_get(&problem))) {
        keep_problem(set, problem);
        image->failure = &set->unreadable;
        return;
    }
    uint64_t size = note_number(image->note, "size");
    void *bytes = journal_read_code(set->journal, note_number(image->note, "first_chunk"), size);
    if (!bytes || hash_bytes(bytes, size) != note_number(image->note, "hash")) {
        image->failure = &set->unkept;
    } else if (set->decoder->open_memory(bytes, size, &image->object)) {
        keep_problem(set, set->decoder->last_error());
        image->failure = &set->unreadable;
    }
    free(bytes);
}

char *site_comment_of(const rocprofiler_ext_codeobj_frame_t *frame)
{
    char *text = NULL, *repaired = NULL;
    size_t size;
    FILE *out = open_memstream(&text, &size);
    if (!out)
        return NULL;
    for (const char *separator = ""; frame; frame = frame->caller) {
        if (frame->line) {
            fprintf(out, "%s%s:%u", separator, frame->file, frame->line);
            separator = PLACE_SEPARATOR;
        }
    }
    if (!fclose(out) && utf8_repair(text, &repaired) == text)
        return text;
    free(text);
    return repaired;
}

static void decode(struct site_set *set, rocprofiler_ext_codeobj_t *object, struct site *site)
{
    const struct decoder *decoder = set->decoder;
    const rocprofiler_ext_codeobj_instruction_t *instruction;
    if (decoder->find_instruction(object, site->address, &instruction))
        keep_problem(set, decoder->last_error());
    else
        site->instruction = instruction->text;
    decoder->find_function(object, site->address, &site->function);
    site->lacks_debug_info = decoder->find_source(object, site->address, &site->frame) ==
                             ROCPROFILER_EXT_CODEOBJ_NO_DEBUG_INFO;
    site->comment = site_comment_of(site->frame);
}

static struct site *add_site(struct site_set *set, struct image *image, uint64_t address)
{
    struct site *site = malloc(sizeof *site);
    if (!site || !array_append(&set->sites, site)) {
        free(site);
        return NULL;
    }
    *site = (struct site){
        .image_number = note_number(image->note, "hash"), .address = address, .instruction = ""};
    decode(set, image->object, site);
    return site->comment && map_put(&image->sites, address, site) ? site : NULL;
}

struct site *sites_find(struct site_set *set, uint64_t code_object_id, uint64_t offset)
{
    if (!code_object_id)
        return &set->outside;
    struct image *image = map_get(&set->images_by_code_object, code_object_id);
    if (!image)
        return &set->unkept;
    if (!image->object && !image->failure)
        open_image(set, image);
    if (image->failure)
        return image->failure;
    struct site *site = map_get(&image->sites, offset);
    return site ? site : add_site(set, image, offset);
}
