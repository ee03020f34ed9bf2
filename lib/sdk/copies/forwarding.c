// The library's own symbol table is the list of what it exports, and is what dlsym and the loader
// read. Its values are rewritten, and so are the few references that were bound before that: those
// of libraries that came in the same dlopen. Calls then go straight to the other library.
#include "sdk/copies/forwarding.h"

#include <rocprofiler/fwd.h>

#include <sys/mman.h>
#include <unistd.h>

struct forwarding {
    const struct dl_phdr_info *to;
    struct address_range from_code;
};

static rocprofiler_status_t not_implemented(void)
{
    return ROCPROFILER_STATUS_ERROR_NOT_IMPLEMENTED;
}

static uintptr_t counterpart(const struct dl_phdr_info *to, const char *name)
{
    void *function = library_definition(to, name);
    return function ? (uintptr_t)function : (uintptr_t)not_implemented;
}

static uintptr_t page_of(uintptr_t address)
{
    return address & -(uintptr_t)getpagesize();
}

// As the loader has left it.
static int protection_at(const struct dl_phdr_info *object, uintptr_t address)
{
    int protection = PROT_READ;
    for (int i = 0; i < object->dlpi_phnum; i++) {
        const ElfW(Phdr) *segment = &object->dlpi_phdr[i];
        uintptr_t begin = object->dlpi_addr + segment->p_vaddr, end = begin + segment->p_memsz;
        if (segment->p_type == PT_GNU_RELRO && address >= page_of(begin) && address < page_of(end))
            return PROT_READ;
        if (segment->p_type == PT_LOAD && address >= begin && address < end)
            protection |= (segment->p_flags & PF_W ? PROT_WRITE : 0) |
                          (segment->p_flags & PF_X ? PROT_EXEC : 0);
    }
    return protection;
}

static bool overwrite(const struct dl_phdr_info *object, ElfW(Addr) * word, uintptr_t value)
{
    void *page = (void *)page_of((uintptr_t)word);
    int protection = protection_at(object, (uintptr_t)word);
    if (mprotect(page, getpagesize(), protection | PROT_WRITE))
        return false;
    __atomic_store_n(word, value, __ATOMIC_RELAXED);
    mprotect(page, getpagesize(), protection);
    return true;
}

static bool rebind_table(const struct dl_phdr_info *object, const struct forwarding *forwarding,
                         int table_tag, int size_tag)
{
    const ElfW(Rela) *relocations = library_table(object, table_tag);
    const ElfW(Sym) *symbols = library_table(object, DT_SYMTAB);
    const char *names = library_table(object, DT_STRTAB);
    size_t count = relocations ? library_number(object, size_tag) / sizeof *relocations : 0;
    // The relative ones come first, and may be millions.
    size_t first = table_tag == DT_RELA ? library_number(object, DT_RELACOUNT) : 0;
    for (size_t i = first; i < count; i++) {
        size_t symbol = ELF64_R_SYM(relocations[i].r_info);
        uintptr_t word = object->dlpi_addr + relocations[i].r_offset;
        if (symbol && symbols[symbol].st_shndx == SHN_UNDEF && word % sizeof word == 0 &&
            range_holds(forwarding->from_code, *(ElfW(Addr) *)word) &&
            !overwrite(object, (ElfW(Addr) *)word,
                       counterpart(forwarding->to, names + symbols[symbol].st_name)))
            return false;
    }
    return true;
}

static int rebind(struct dl_phdr_info *object, size_t size, void *forwarding)
{
    (void)size;
    return !rebind_table(object, forwarding, DT_RELA, DT_RELASZ) ||
           !rebind_table(object, forwarding, DT_JMPREL, DT_PLTRELSZ);
}

bool forward_exports(const struct dl_phdr_info *from, const struct dl_phdr_info *to)
{
    ElfW(Sym) *symbols = library_table(from, DT_SYMTAB);
    const char *names = library_table(from, DT_STRTAB);
    struct forwarding forwarding = {to, library_segments(symbols, PF_X)};
    for (size_t i = 0, count = library_symbol_count(from); i < count; i++) {
        ElfW(Sym) *symbol = &symbols[i];
        // The loader adds the base to the value, so one that wraps round reaches any address.
        if (symbol->st_shndx != SHN_UNDEF && ELF64_ST_TYPE(symbol->st_info) == STT_FUNC &&
            !overwrite(from, &symbol->st_value,
                       counterpart(to, names + symbol->st_name) - from->dlpi_addr))
            return false;
    }
    return !dl_iterate_phdr(rebind, &forwarding);
}
