// Names code from the code object around it. The loader copies a code object's segments to the
// device whole, ELF header and dynamic symbols included. Any of it may have been overwritten.
// The other symbols stay behind, in the file or memory that it was loaded from.
#include "softgpu/command/kernel_name.h"

#include "softgpu/command/code_origin.h"
#include "softgpu/device/gfx90a.h"
#include "softgpu/device/gpu_memory.h"

#include <demangle.h>
#include <elf.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>
#include <unistd.h>

enum {
    MANGLED_CAPACITY = 1024, // the demangler refuses longer names
};

struct image {
    unsigned gpu;
    int file; // or -1, for the copy on the GPU
    uint64_t base;
    uint64_t symbols, strings; // offsets from the base
    uint64_t symbol_count;
};

static bool read_image(const struct image *image, uint64_t offset, void *data, size_t size)
{
    if (image->file >= 0)
        return pread(image->file, data, size, (off_t)(image->base + offset)) == (ssize_t)size;
    struct page_fault ignored;
    return gpu_memory_read(image->gpu, AROUND_L2, image->base + offset, data, size, &ignored);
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

static bool find_segment(const struct image *image, const Elf64_Ehdr *header, Elf64_Word type,
                         Elf64_Word flags, Elf64_Phdr *segment)
{
    for (unsigned i = 0; i < header->e_phnum; i++)
        if (read_image(image, header->e_phoff + i * sizeof *segment, segment, sizeof *segment) &&
            segment->p_type == type && (segment->p_flags & flags) == flags)
            return true;
    return false;
}

static bool find_dynamic_symbols(struct image *image, const Elf64_Ehdr *header)
{
    Elf64_Phdr segment;
    if (!find_segment(image, header, PT_DYNAMIC, 0, &segment))
        return false;

    uint64_t hash = 0;
    Elf64_Dyn entry;
    for (uint64_t at = segment.p_vaddr;
         read_image(image, at, &entry, sizeof entry) && entry.d_tag != DT_NULL;
         at += sizeof entry) {
        if (entry.d_tag == DT_HASH)
            hash = entry.d_un.d_ptr;
        else if (entry.d_tag == DT_SYMTAB)
            image->symbols = entry.d_un.d_ptr;
        else if (entry.d_tag == DT_STRTAB)
            image->strings = entry.d_un.d_ptr;
    }
    struct {
        Elf64_Word buckets, symbols;
    } counts;
    if (!hash || !read_image(image, hash, &counts, sizeof counts))
        return false;
    image->symbol_count = counts.symbols;
    return image->symbols && image->strings;
}

static bool read_section(const struct image *image, const Elf64_Ehdr *header, unsigned index,
                         Elf64_Shdr *section)
{
    return index < header->e_shnum &&
           read_image(image, header->e_shoff + index * sizeof *section, section, sizeof *section);
}

// The file may have been replaced, or the memory reused, since it was loaded with that header.
static bool find_all_symbols(struct image *origin, const Elf64_Ehdr *loaded)
{
    Elf64_Ehdr header;
    if (!read_image(origin, 0, &header, sizeof header) ||
        memcmp(&header, loaded, sizeof header) != 0)
        return false;
    Elf64_Shdr symbols = {0}, strings;
    for (unsigned i = 0; symbols.sh_type != SHT_SYMTAB; i++)
        if (!read_section(origin, &header, i, &symbols))
            return false;
    if (!read_section(origin, &header, symbols.sh_link, &strings))
        return false;
    origin->symbols = symbols.sh_offset;
    origin->symbol_count = symbols.sh_size / sizeof(Elf64_Sym);
    origin->strings = strings.sh_offset;
    return true;
}

// Finds the symbol that starts at the offset or spans it.
static bool find_symbol(const struct image *image, uint64_t offset, Elf64_Sym *symbol)
{
    for (uint64_t i = 0;
         i < image->symbol_count &&
         read_image(image, image->symbols + i * sizeof *symbol, symbol, sizeof *symbol);
         i++)
        if (symbol->st_name && offset - symbol->st_value < MAX(symbol->st_size, 1))
            return true;
    return false;
}

static bool quote_name(const struct image *image, const Elf64_Sym *symbol,
                       char name[KERNEL_NAME_CAPACITY])
{
    char mangled[MANGLED_CAPACITY];
    size_t length = 0;
    while (length < sizeof mangled - 1 &&
           read_image(image, image->strings + symbol->st_name + length, &mangled[length], 1) &&
           mangled[length])
        length++;
    mangled[length] = '\0';

    char *suffix = strrchr(mangled, '.');
    if (suffix && !strcmp(suffix, ".kd"))
        *suffix = '\0';
    char *demangled = cplus_demangle_v3(mangled, DMGL_PARAMS | DMGL_ANSI);
    const char *whole = demangled ? demangled : mangled;
    size_t room = KERNEL_NAME_CAPACITY - sizeof "\"...\"";
    snprintf(name, KERNEL_NAME_CAPACITY, "\"%.*s%s\"", (int)room, whole,
             strlen(whole) > room ? "..." : "");
    free(demangled);
    return length > 0;
}

void kernel_name(unsigned gpu, uint64_t kernel_object, char name[KERNEL_NAME_CAPACITY])
{
    struct image image = {.gpu = gpu, .file = -1};
    Elf64_Ehdr header;
    Elf64_Sym symbol;
    if (!find_header(&image, kernel_object, &header) || !find_dynamic_symbols(&image, &header) ||
        !find_symbol(&image, kernel_object - image.base, &symbol) ||
        !quote_name(&image, &symbol, name))
        snprintf(name, KERNEL_NAME_CAPACITY, "0x%" PRIx64 " (no symbol)", kernel_object);
}

// Only kernels are among the dynamic symbols.
static bool find_function(struct image *loaded, const Elf64_Ehdr *header, uint64_t offset,
                          Elf64_Sym *symbol, char name[KERNEL_NAME_CAPACITY])
{
    if (find_dynamic_symbols(loaded, header) && find_symbol(loaded, offset, symbol))
        return quote_name(loaded, symbol, name);

    struct image origin = {0};
    origin.file = code_origin_open(loaded->base, &origin.base);
    if (origin.file < 0)
        return false;
    bool found = find_all_symbols(&origin, header) && find_symbol(&origin, offset, symbol) &&
                 quote_name(&origin, symbol, name);
    close(origin.file);
    return found;
}

static bool are_in_one_mapping(unsigned gpu, uint64_t first, uint64_t second)
{
    struct gpu_mapping one, other;
    return gpu_memory_translate(gpu, first, &one) && gpu_memory_translate(gpu, second, &other) &&
           one.base == other.base;
}

void kernel_place(unsigned gpu, uint64_t entry, uint64_t pc, char place[KERNEL_PLACE_CAPACITY])
{
    struct image image = {.gpu = gpu, .file = -1};
    Elf64_Ehdr header;
    Elf64_Phdr code;
    Elf64_Sym function;
    char name[KERNEL_NAME_CAPACITY];
    // The runtime's own copy kernels are in no code object.
    bool has_image = find_header(&image, entry, &header) &&
                     find_segment(&image, &header, PT_LOAD, PF_X, &code) &&
                     entry - image.base - code.p_vaddr < code.p_memsz;
    uint64_t offset = pc - image.base;
    bool is_near = has_image ? offset - code.p_vaddr < code.p_memsz
                             : pc >= entry && are_in_one_mapping(gpu, entry, pc);

    if (!is_near)
        snprintf(place, KERNEL_PLACE_CAPACITY, "at address 0x%" PRIx64, pc);
    else if (has_image && !find_function(&image, &header, offset, &function, name))
        snprintf(place, KERNEL_PLACE_CAPACITY, "at offset 0x%" PRIx64 " of its code object",
                 offset);
    else if (has_image && image.base + function.st_value != entry)
        snprintf(place, KERNEL_PLACE_CAPACITY, "in function %s, at offset 0x%" PRIx64, name,
                 offset - function.st_value);
    else
        snprintf(place, KERNEL_PLACE_CAPACITY, "at offset 0x%" PRIx64, pc - entry);
}
