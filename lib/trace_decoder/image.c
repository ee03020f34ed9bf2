// Reads only the table of segments, and so does without libelf, which the SDK must not need.
#include "trace_decoder/image.h"

#include <elf.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

enum {
    MOST_SEGMENTS = 64,
    // What the executable segments may span beyond the size of the file. Linkers write one.
    MOST_PADDING = 1 << 20,
};

static struct code_image *refuse(const char **problem, const char *sentence)
{
    *problem = sentence;
    return NULL;
}

static bool holds(size_t file_size, uint64_t offset, uint64_t size)
{
    return offset <= file_size && size <= file_size - offset;
}

static bool is_code(const Elf64_Phdr *segment)
{
    return segment->p_type == PT_LOAD && segment->p_flags & PF_X && segment->p_filesz;
}

struct code_image *code_image_read(const void *file, size_t size, const char **problem)
{
    static const char damaged[] = "the code object is cut short or damaged";
    Elf64_Ehdr header;
    if (size < sizeof header || memcmp(file, ELFMAG, SELFMAG) != 0)
        return refuse(problem, "the code object is not an ELF file");
    memcpy(&header, file, sizeof header);
    if (header.e_ident[EI_CLASS] != ELFCLASS64 || header.e_machine != EM_AMDGPU)
        return refuse(problem, "the ELF file is not for an AMD GPU");
    if (header.e_type == ET_REL)
        return refuse(problem, "the code object is not linked; link it with ld.lld -shared");
    Elf64_Phdr segments[MOST_SEGMENTS];
    if (header.e_phnum > MOST_SEGMENTS ||
        !holds(size, header.e_phoff, header.e_phnum * sizeof *segments))
        return refuse(problem, damaged);
    memcpy(segments, (const char *)file + header.e_phoff, header.e_phnum * sizeof *segments);

    uint64_t begin = UINT64_MAX, end = 0;
    for (const Elf64_Phdr *segment = segments; segment < segments + header.e_phnum; segment++) {
        if (!is_code(segment))
            continue;
        if (!holds(size, segment->p_offset, segment->p_filesz) ||
            segment->p_vaddr % ENCODING_WORD_SIZE ||
            segment->p_vaddr > UINT64_MAX - segment->p_filesz)
            return refuse(problem, damaged);
        begin = MIN(begin, segment->p_vaddr);
        end = MAX(end, segment->p_vaddr + segment->p_filesz);
    }
    begin = MIN(begin, end); // one that holds only data has no words
    if (end - begin > size + MOST_PADDING)
        return refuse(problem, damaged);

    struct code_image *image = calloc(1, sizeof *image + (end - begin));
    if (!image)
        return refuse(problem, "out of memory");
    image->address = begin;
    image->count = (end - begin) / ENCODING_WORD_SIZE;
    image->processor = (uint8_t)header.e_flags;
    for (const Elf64_Phdr *segment = segments; segment < segments + header.e_phnum; segment++)
        if (is_code(segment))
            memcpy((char *)image->words + (segment->p_vaddr - begin),
                   (const char *)file + segment->p_offset, segment->p_filesz);
    return image;
}
