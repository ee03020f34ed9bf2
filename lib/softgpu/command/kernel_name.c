// Names a kernel from the code object around it. The loader copies a code object's segments to the
// device whole, ELF header and dynamic symbols included. Any of it may have been overwritten.
#include "softgpu/command/kernel_name.h"

#include "softgpu/device/gfx90a.h"
#include "softgpu/device/gpu_memory.h"

#include <elf.h>
#include <inttypes.h>
#include <libiberty/demangle.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct image {
    unsigned gpu;
    uint64_t base;
    uint64_t hash, symbols, strings; // offsets from the base
};

static bool read_image(const struct image *image, uint64_t offset, void *data, size_t size)
{
    struct page_fault ignored;
    return gpu_memory_read(image->gpu, image->base + offset, data, size, &ignored);
}

static bool find_header(struct image *image, uint64_t address, Elf64_Ehdr *header)
{
    struct gpu_mapping mapping;
    if (!gpu_memory_translate(image->gpu, address, &mapping))
        return false;
    for (image->base = address - address % GPU_PAGE_SIZE;
         image->base >= mapping.base && read_image(image, 0, header, sizeof *header);
         image->base -= GPU_PAGE_SIZE)
        if (!memcmp(header->e_ident, ELFMAG, SELFMAG))
            return true;
    return false;
}

static bool find_tables(struct image *image, const Elf64_Ehdr *header)
{
    Elf64_Phdr segment = {0};
    for (unsigned i = 0; segment.p_type != PT_DYNAMIC; i++)
        if (i == header->e_phnum ||
            !read_image(image, header->e_phoff + i * sizeof segment, &segment, sizeof segment))
            return false;

    Elf64_Dyn entry;
    for (uint64_t at = segment.p_vaddr;
         read_image(image, at, &entry, sizeof entry) && entry.d_tag != DT_NULL;
         at += sizeof entry) {
        if (entry.d_tag == DT_HASH)
            image->hash = entry.d_un.d_ptr;
        else if (entry.d_tag == DT_SYMTAB)
            image->symbols = entry.d_un.d_ptr;
        else if (entry.d_tag == DT_STRTAB)
            image->strings = entry.d_un.d_ptr;
    }
    return image->hash && image->symbols && image->strings;
}

static bool find_symbol(const struct image *image, uint64_t address, char *name, size_t capacity)
{
    struct {
        Elf64_Word buckets, symbols;
    } counts;
    if (!read_image(image, image->hash, &counts, sizeof counts))
        return false;
    Elf64_Sym symbol = {0};
    for (uint64_t i = 0; !symbol.st_name || image->base + symbol.st_value != address; i++)
        if (i == counts.symbols ||
            !read_image(image, image->symbols + i * sizeof symbol, &symbol, sizeof symbol))
            return false;

    size_t length = 0;
    while (length < capacity - 1 &&
           read_image(image, image->strings + symbol.st_name + length, &name[length], 1) &&
           name[length])
        length++;
    name[length] = '\0';
    return length > 0;
}

void kernel_name(unsigned gpu, uint64_t kernel_object, char name[KERNEL_NAME_CAPACITY])
{
    struct image image = {.gpu = gpu};
    Elf64_Ehdr header;
    char symbol[KERNEL_NAME_CAPACITY - 2];
    if (!find_header(&image, kernel_object, &header) || !find_tables(&image, &header) ||
        !find_symbol(&image, kernel_object, symbol, sizeof symbol)) {
        snprintf(name, KERNEL_NAME_CAPACITY, "0x%" PRIx64 " (no symbol)", kernel_object);
        return;
    }

    char *suffix = strrchr(symbol, '.');
    if (suffix && !strcmp(suffix, ".kd"))
        *suffix = '\0';
    char *demangled = cplus_demangle_v3(symbol, DMGL_PARAMS | DMGL_ANSI);
    snprintf(name, KERNEL_NAME_CAPACITY, "\"%.*s\"", (int)sizeof symbol - 1,
             demangled ? demangled : symbol);
    free(demangled);
}
