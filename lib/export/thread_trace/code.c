// An instruction's length and class are the decoder's own. comgr gives only its text, and may be
// older than the GPU, or missing.
#include "export/thread_trace/code.h"

#include "export/thread_trace/files.h"

#include <elf.h>
#include <inttypes.h>
#include <stdio.h>

enum {
    WORD_TEXT_SIZE = sizeof ", 0x12345678" - 1,
};

// Values of EF_AMDGPU_MACH. Each GPU's instructions are most like those of the next.
static const struct {
    uint8_t processor;
    const char *name;
} relatives[] = {
    {0x5f, "gfx9-4-generic"}, {0x4f, "gfx950"},       {0x4c, "gfx942"},
    {0x4b, "gfx941"},         {0x40, "gfx940"},       {0x3f, "gfx90a"},
    {0x30, "gfx908"},         {0x51, "gfx9-generic"}, {0x2c, "gfx900"},
};

bool code_set_add(struct code_set *set, struct code_load load, const char *path)
{
    struct traced_code *code = malloc(sizeof *code);
    if (!code || !array_append(&set->codes, code)) {
        free(code);
        return false;
    }
    *code = (struct traced_code){.set = set, .id = load.id, .path = strdup(path)};
    load.owner = code;
    return code->path && code_loads_add(&set->loads, load);
}

static void free_code(const struct code_set *set, struct traced_code *code)
{
    size_t cursor = 0;
    for (struct map_entry *entry; (entry = map_next(&code->instructions, &cursor));) {
        struct traced_instruction *instruction = entry->value;
        free(instruction->site.comment);
        free(instruction);
    }
    map_free(&code->instructions);
    if (code->text_object && code->text_object != code->object)
        set->library->release(code->text_object);
    if (code->object)
        set->library->release(code->object);
    free(code->image);
    free(code->path);
    free(code);
}

void code_set_free(struct code_set *set)
{
    for (size_t i = 0; i < set->codes.count; i++)
        free_code(set, set->codes.items[i]);
    array_free(&set->codes);
    array_free(&set->sites);
    code_loads_free(&set->loads);
    free(set->unreadable);
    free(set->without_text);
    *set = (struct code_set){0};
}

static void keep_reason(char **kept, const struct traced_code *code, const char *reason)
{
    if (!*kept && asprintf(kept, "code object %" PRIu64 ": %s", code->id, reason) < 0)
        *kept = NULL;
}

static bool has_disassembler(const struct traced_code *code, rocprofiler_ext_codeobj_t *object)
{
    const rocprofiler_ext_codeobj_instruction_t *first;
    return code->set->library->find_instruction(object, code->image->address, &first) !=
           ROCPROFILER_EXT_CODEOBJ_NO_DISASSEMBLER;
}

// Changes the GPU in the file's header, which is a private copy, until comgr knows it.
static void find_stand_in(struct traced_code *code, const struct mapped_file *file)
{
    const struct decoder *library = code->set->library;
    size_t i = 0;
    while (i < COUNT_OF(relatives) && relatives[i].processor != code->image->processor)
        i++;
    while (++i < COUNT_OF(relatives) && !code->text_object) {
        rocprofiler_ext_codeobj_t *object;
        ((uint8_t *)file->bytes)[offsetof(Elf64_Ehdr, e_flags)] = relatives[i].processor;
        if (library->open_memory(file->bytes, file->size, &object))
            return;
        if (has_disassembler(code, object)) {
            code->text_object = object;
            code->set->stand_in = relatives[i].name;
        } else {
            library->release(object);
        }
    }
}

static void open_for_text(struct traced_code *code, const struct mapped_file *file)
{
    struct code_set *set = code->set;
    const char *problem;
    if (!(set->library = decoder_get(&problem))) {
        keep_reason(&set->without_text, code, problem);
    } else if (set->library->open_memory(file->bytes, file->size, &code->object)) {
        keep_reason(&set->without_text, code, set->library->last_error());
    } else if (has_disassembler(code, code->object)) {
        code->text_object = code->object;
    } else {
        keep_reason(&set->without_text, code, set->library->last_error());
        find_stand_in(code, file);
    }
}

static const struct code_image *image_of(const struct code_load *load)
{
    struct traced_code *code = load->owner;
    if (code->is_tried)
        return code->image;
    code->is_tried = true;
    struct mapped_file file;
    int error = file_map(&file, code->path);
    const char *problem = error ? strerror(error) : NULL;
    if (!error && (code->image = code_image_read(file.bytes, file.size, &problem)))
        open_for_text(code, &file);
    else
        keep_reason(&code->set->unreadable, code, problem);
    file_unmap(&file);
    return code->image;
}

struct decoder_code code_set_for_decoder(struct code_set *set)
{
    return (struct decoder_code){&set->loads, image_of};
}

struct traced_code *code_set_find(struct code_set *set, uint64_t id)
{
    const struct code_load *load = code_loads_with_id(&set->loads, id);
    return load && image_of(load) ? load->owner : NULL;
}

const rocprofiler_ext_codeobj_function_t *code_function_at(const struct traced_code *code,
                                                           uint64_t address)
{
    const rocprofiler_ext_codeobj_function_t *function = NULL;
    if (code->object)
        code->set->library->find_function(code->object, address, &function);
    return function;
}

// NULL unless comgr reads an instruction of the same length there.
static const char *text_at(const struct traced_code *code, uint64_t address, size_t size)
{
    const rocprofiler_ext_codeobj_instruction_t *instruction;
    if (!code->text_object ||
        code->set->library->find_instruction(code->text_object, address, &instruction))
        return NULL;
    return instruction->size == size ? instruction->text : NULL;
}

static void spell_words(char *out, const uint32_t *words, size_t count)
{
    out = stpcpy(out, ".long");
    for (size_t i = 0; words && i < count; i++)
        out += sprintf(out, "%s 0x%08" PRIx32, i ? "," : "", words[i]);
}

struct traced_instruction *code_instruction_at(struct traced_code *code, uint64_t address)
{
    struct traced_instruction *instruction = map_get(&code->instructions, address);
    if (instruction)
        return instruction;
    struct code_set *set = code->set;
    struct encoding encoding = code_image_encoding(code->image, address);
    const char *text = text_at(code, address, encoding.size);
    size_t words = encoding.size / ENCODING_WORD_SIZE;
    instruction =
        malloc(sizeof *instruction + (text ? 0 : sizeof ".long" + words * WORD_TEXT_SIZE));
    if (!instruction || !map_put(&code->instructions, address, instruction)) {
        free(instruction);
        return NULL;
    }
    instruction->encoding = encoding;
    struct site *site = &instruction->site;
    *site = (struct site){.image_number = code->id,
                          .address = address,
                          .instruction = text ? text : instruction->words,
                          .function = code_function_at(code, address)};
    if (!text) {
        spell_words(instruction->words, code_image_word(code->image, address), words);
        set->shown_in_hex++;
    }
    if (code->object)
        site->lacks_debug_info = set->library->find_source(code->object, address, &site->frame) ==
                                 ROCPROFILER_EXT_CODEOBJ_NO_DEBUG_INFO;
    site->comment = site_comment_of(site->frame);
    return site->comment && array_append(&set->sites, site) ? instruction : NULL;
}
