// Opening a code object: the checks of its headers, its segments, and its lifetime.
#include "codeobj/object.h"

#include "codeobj/uri.h"

#include <string.h>

enum {
    EF_AMDGPU_MACH_MASK = 0xff,
    // Linkers write three or four. Each may cost memory in proportion to the whole file.
    MOST_SEGMENTS = 64,
};

static bool starts_with(const rocprofiler_ext_codeobj_t *object, const char *magic)
{
    return object->size >= strlen(magic) && !memcmp(object->bytes, magic, strlen(magic));
}

static bool holds(const rocprofiler_ext_codeobj_t *object, uint64_t offset, uint64_t size)
{
    return offset <= object->size && size <= object->size - offset;
}

static codeobj_status cut_short(const rocprofiler_ext_codeobj_t *object, const char *part)
{
    return FAILURE_WITH(DAMAGED, "the code object is cut short or damaged: %s passes its %zu bytes",
                        part, object->size);
}

// libelf takes a file whose tables are cut off for one that has none.
static codeobj_status read_header(const rocprofiler_ext_codeobj_t *object, Elf64_Ehdr *header)
{
    if (starts_with(object, "__CLANG_OFFLOAD_BUNDLE__") || starts_with(object, "CCOB"))
        return FAILURE(WRONG_FORMAT, "this is a bundle of code objects; take one out with "
                                     "clang-offload-bundler, or give its offset and size");
    if (!starts_with(object, ELFMAG))
        return FAILURE(WRONG_FORMAT, "this is not an ELF file");
    if (!holds(object, 0, sizeof *header))
        return cut_short(object, "the ELF header");
    memcpy(header, object->bytes, sizeof *header);
    if (header->e_ident[EI_CLASS] != ELFCLASS64 || header->e_ident[EI_DATA] != ELFDATA2LSB ||
        header->e_machine != EM_AMDGPU)
        return FAILURE(WRONG_FORMAT, "this ELF file is not for an AMD GPU; for a code object "
                                     "inside a program, give its offset and size");
    if (header->e_type != ET_DYN && header->e_type != ET_EXEC)
        return FAILURE(WRONG_FORMAT, "the code object is not linked; link it with ld.lld -shared");
    if (!holds(object, header->e_phoff, header->e_phnum * sizeof(Elf64_Phdr)))
        return cut_short(object, "the table of segments");
    if (!holds(object, header->e_shoff, header->e_shnum * sizeof(Elf64_Shdr)))
        return cut_short(object, "the table of sections");
    return ROCPROFILER_EXT_CODEOBJ_SUCCESS;
}

static size_t slot_count(const struct code_segment *segment)
{
    return segment->size / CODE_WORD_SIZE + 1;
}

static codeobj_status add_segment(rocprofiler_ext_codeobj_t *object, const Elf64_Phdr *header)
{
    if (!holds(object, header->p_offset, header->p_filesz))
        return cut_short(object, "a segment");
    bool is_code = header->p_flags & PF_X;
    if (header->p_filesz > header->p_memsz || header->p_memsz > UINT64_MAX - header->p_vaddr ||
        (is_code && header->p_vaddr % CODE_WORD_SIZE) || object->segments.count == MOST_SEGMENTS)
        return FAILURE(DAMAGED, "the code object's table of segments is damaged");

    struct code_segment segment = {header->p_vaddr, header->p_offset, header->p_filesz, NULL};
    if (is_code && !(segment.slots = calloc(slot_count(&segment), sizeof *segment.slots)))
        return out_of_memory();
    if (!array_append(&object->segments, segment)) {
        free(segment.slots);
        return out_of_memory();
    }
    if (header->p_vaddr < object->begin)
        object->begin = header->p_vaddr;
    if (header->p_vaddr + header->p_memsz > object->end)
        object->end = header->p_vaddr + header->p_memsz;
    return ROCPROFILER_EXT_CODEOBJ_SUCCESS;
}

static void start_libelf(void)
{
    elf_version(EV_CURRENT);
}

static codeobj_status read_object(rocprofiler_ext_codeobj_t *object)
{
    Elf64_Ehdr header;
    codeobj_status status = read_header(object, &header);
    if (status)
        return status;
    object->processor = header.e_flags & EF_AMDGPU_MACH_MASK;
    object->begin = UINT64_MAX;
    for (size_t i = 0; i < header.e_phnum; i++) {
        Elf64_Phdr segment;
        memcpy(&segment, object->bytes + header.e_phoff + i * sizeof segment, sizeof segment);
        if (segment.p_type == PT_LOAD && (status = add_segment(object, &segment)))
            return status;
    }
    if (object->begin >= object->end)
        return FAILURE(DAMAGED, "the code object has nothing to load");

    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, start_libelf);
    object->elf = elf_memory((char *)object->bytes, object->size);
    if (!object->elf || elf_kind(object->elf) != ELF_K_ELF)
        return FAILURE(DAMAGED, "the code object's ELF header is damaged");
    return codeobj_read_functions(object);
}

// Takes over `bytes`, which are from malloc.
static codeobj_status open_bytes(void *bytes, size_t size, rocprofiler_ext_codeobj_t **opened)
{
    rocprofiler_ext_codeobj_t *object = malloc(sizeof *object);
    if (!object) {
        free(bytes);
        return out_of_memory();
    }
    *object = (rocprofiler_ext_codeobj_t){
        .references = 1, .bytes = bytes, .size = size, .lock = PTHREAD_MUTEX_INITIALIZER};
    codeobj_status status = read_object(object);
    if (status)
        rocprofiler_ext_codeobj_release(object);
    else
        *opened = object;
    return status; // NOLINT(clang-analyzer-unix.Malloc): it cannot count atomic references
}

codeobj_status rocprofiler_ext_codeobj_open_uri(const char *uri, rocprofiler_ext_codeobj_t **object)
{
    if (!object)
        return null_argument();
    void *bytes;
    size_t size;
    codeobj_status status = rocprofiler_ext_codeobj_read_uri(uri, &bytes, &size);
    if (status)
        return status;
    status = open_bytes(bytes, size, object);
    if (status)
        codeobj_name_in_error(uri);
    return status;
}

codeobj_status rocprofiler_ext_codeobj_open_memory(const void *bytes, size_t size,
                                                   rocprofiler_ext_codeobj_t **object)
{
    if (!bytes || !object)
        return null_argument();
    void *copy;
    codeobj_status status = codeobj_copy_memory(bytes, size, &copy);
    return status ? status : open_bytes(copy, size, object);
}

void codeobj_retain(rocprofiler_ext_codeobj_t *object)
{
    atomic_fetch_add_explicit(&object->references, 1, memory_order_relaxed);
}

static void free_slots(const struct code_segment *segment)
{
    for (size_t i = 0; segment->slots && i < slot_count(segment); i++) {
        free(atomic_load_explicit(&segment->slots[i].instruction, memory_order_relaxed));
        free(atomic_load_explicit(&segment->slots[i].frame, memory_order_relaxed));
    }
    free(segment->slots);
}

void rocprofiler_ext_codeobj_release(rocprofiler_ext_codeobj_t *object)
{
    if (!object || atomic_fetch_sub_explicit(&object->references, 1, memory_order_acq_rel) != 1)
        return;
    for (size_t i = 0; i < object->segments.count; i++)
        free_slots(&object->segments.items[i]);
    array_free(&object->segments);
    codeobj_free_functions(object);
    codeobj_free_source(object->source);
    elf_end(object->elf);
    pthread_mutex_destroy(&object->lock);
    free(object->bytes);
    free(object);
}

const struct code_segment *codeobj_code_at(const rocprofiler_ext_codeobj_t *object,
                                           uint64_t address)
{
    for (size_t i = 0; i < object->segments.count; i++) {
        const struct code_segment *segment = &object->segments.items[i];
        if (segment->slots && address - segment->address < segment->size)
            return segment;
    }
    return NULL;
}

codeobj_status rocprofiler_ext_codeobj_address_to_offset(rocprofiler_ext_codeobj_t *object,
                                                         uint64_t address, uint64_t *offset)
{
    if (!object || !offset)
        return null_argument();
    for (size_t i = 0; i < object->segments.count; i++) {
        const struct code_segment *segment = &object->segments.items[i];
        if (address - segment->address < segment->size) {
            *offset = address - segment->address + segment->offset;
            return ROCPROFILER_EXT_CODEOBJ_SUCCESS;
        }
    }
    return FAILURE(NOT_FOUND, "no byte of the code object is loaded at that address");
}

codeobj_status rocprofiler_ext_codeobj_offset_to_address(rocprofiler_ext_codeobj_t *object,
                                                         uint64_t offset, uint64_t *address)
{
    if (!object || !address)
        return null_argument();
    for (size_t i = 0; i < object->segments.count; i++) {
        const struct code_segment *segment = &object->segments.items[i];
        if (offset - segment->offset < segment->size) {
            *address = offset - segment->offset + segment->address;
            return ROCPROFILER_EXT_CODEOBJ_SUCCESS;
        }
    }
    return FAILURE(NOT_FOUND, "the byte at that offset is not loaded");
}
