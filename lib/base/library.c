// Shared libraries that are already in the process.
#include "base/library.h"

#include "base/array.h"
#include "base/peek.h"

#include <dlfcn.h>
#include <limits.h>
#include <link.h>
#include <stdio.h>
#include <string.h>

int __cxa_atexit(void (*handler)(void *), void *argument, void *dso_handle);

// The names are gathered first, because dlopen may not be called inside dl_iterate_phdr.
struct name_search {
    const char *prefix, *symbol; // of the file's name; and one that it must mention, or NULL
    ARRAY_OF(char *) names;
};

uintptr_t library_number(const struct dl_phdr_info *object, int tag)
{
    for (int i = 0; i < object->dlpi_phnum; i++) {
        if (object->dlpi_phdr[i].p_type != PT_DYNAMIC)
            continue;
        for (const ElfW(Dyn) *entry =
                 (const void *)(object->dlpi_addr + object->dlpi_phdr[i].p_vaddr);
             entry->d_tag != DT_NULL; entry++)
            if (entry->d_tag == tag)
                return entry->d_un.d_val;
    }
    return 0;
}

void *library_table(const struct dl_phdr_info *object, int tag)
{
    uintptr_t address = library_number(object, tag);
    if (address && address < object->dlpi_addr) // the loader relocates it only where it may write
        address += object->dlpi_addr;
    return (void *)address;
}

// DT_GNU_HASH: this, a Bloom filter, each bucket's first symbol, and a word for each hashed symbol,
// whose lowest bit ends its bucket.
struct gnu_hash {
    uint32_t bucket_count, first_hashed, filter_words, filter_shift;
    ElfW(Addr) filter[];
};

struct symbol_span {
    size_t begin, end;
};

static struct symbol_span bucket_span(const struct gnu_hash *table, uint32_t bucket)
{
    const uint32_t *buckets = (const uint32_t *)(table->filter + table->filter_words);
    const uint32_t *chains = buckets + table->bucket_count;
    struct symbol_span span = {buckets[bucket], buckets[bucket]};
    while (span.begin && !(chains[span.end++ - table->first_hashed] & 1))
        continue;
    return span;
}

static uint32_t gnu_hash_of(const char *name)
{
    uint32_t hash = 5381;
    while (*name)
        hash = hash * 33 + (unsigned char)*name++;
    return hash;
}

size_t library_symbol_count(const struct dl_phdr_info *object)
{
    const struct gnu_hash *table = library_table(object, DT_GNU_HASH);
    const Elf_Symndx *old_table = library_table(object, DT_HASH);
    size_t count = old_table ? old_table[1] : 0; // after the number of buckets
    for (uint32_t bucket = table ? table->bucket_count : 0; !count && bucket-- > 0;)
        count = bucket_span(table, bucket).end;
    return count;
}

void *library_definition(const struct dl_phdr_info *object, const char *symbol)
{
    const struct gnu_hash *table = library_table(object, DT_GNU_HASH);
    const ElfW(Sym) *symbols = library_table(object, DT_SYMTAB);
    const char *names = library_table(object, DT_STRTAB);
    struct symbol_span span = table && table->bucket_count
                                  ? bucket_span(table, gnu_hash_of(symbol) % table->bucket_count)
                                  : (struct symbol_span){0, library_symbol_count(object)};
    for (size_t i = span.begin; symbols && names && i < span.end; i++)
        if (symbols[i].st_shndx != SHN_UNDEF && !strcmp(names + symbols[i].st_name, symbol))
            return (void *)(object->dlpi_addr + symbols[i].st_value);
    return NULL;
}

struct definition_search {
    const char *symbol;
    size_t skip;
    struct dl_phdr_info *found;
};

static int match_definition(struct dl_phdr_info *object, size_t size, void *data)
{
    (void)size;
    struct definition_search *search = data;
    if (!library_definition(object, search->symbol) || search->skip--)
        return 0;
    *search->found = *object;
    return 1;
}

bool library_defining(const char *symbol, size_t skip, struct dl_phdr_info *found)
{
    return dl_iterate_phdr(match_definition, &(struct definition_search){symbol, skip, found});
}

static bool mentions(const struct dl_phdr_info *object, const char *symbol)
{
    const char *names = library_table(object, DT_STRTAB);
    return names && memmem(names, library_number(object, DT_STRSZ), symbol, strlen(symbol) + 1);
}

static int gather_name(struct dl_phdr_info *object, size_t size, void *data)
{
    (void)size;
    struct name_search *search = data;
    const char *slash = strrchr(object->dlpi_name, '/');
    if (slash && !strncmp(slash + 1, search->prefix, strlen(search->prefix)) &&
        (!search->symbol || mentions(object, search->symbol))) {
        char *name = strdup(object->dlpi_name);
        if (name && !array_append(&search->names, name))
            free(name);
    }
    return 0;
}

static void *open_loaded(const char *name)
{
    void *handle = dlopen(name, RTLD_LAZY | RTLD_NOLOAD);
    if (!handle)
        dlerror();
    return handle;
}

static void free_names(struct name_search *search)
{
    for (size_t i = 0; i < search->names.count; i++)
        free(search->names.items[i]);
    array_free(&search->names);
}

void libraries_each_symbol(const char *symbol, bool (*visit)(void *definition, void *data),
                           void *data)
{
    struct name_search search = {.prefix = "", .symbol = symbol};
    dl_iterate_phdr(gather_name, &search);
    bool go_on = true;
    for (size_t i = 0; go_on && i < search.names.count; i++) {
        void *handle = open_loaded(search.names.items[i]);
        void *definition = handle ? library_symbol(handle, symbol) : NULL;
        go_on = !definition || visit(definition, data);
        if (handle)
            dlclose(handle);
    }
    free_names(&search);
}

void *library_find(const char *prefix)
{
    struct name_search search = {.prefix = prefix};
    dl_iterate_phdr(gather_name, &search);
    void *handle = search.names.count ? open_loaded(search.names.items[0]) : NULL;
    free_names(&search);
    return handle;
}

bool library_version(const char *prefix, unsigned parts[3])
{
    struct name_search search = {.prefix = prefix};
    dl_iterate_phdr(gather_name, &search);
    char *path = search.names.count ? realpath(search.names.items[0], NULL) : NULL;
    char *rest = path ? strstr(strrchr(path, '/'), ".so.") : NULL;
    if (rest)
        rest += strlen(".so");
    for (int i = 0; i < 3; i++)
        parts[i] = rest && *rest == '.' ? strtoul(rest + 1, &rest, 10) : 0;
    bool is_found = rest != NULL;
    free(path);
    free_names(&search);
    return is_found;
}

static bool find_mapped_file(uintptr_t address, char *path)
{
    FILE *maps = fopen("/proc/self/maps", "re");
    char *line = NULL;
    bool is_found = false;
    for (size_t size = 0; maps && !is_found && getline(&line, &size, maps) > 0;) {
        char *dash, *name = strchr(line, '/');
        struct address_range range = {.begin = strtoull(line, &dash, 16)};
        range.end = strtoull(dash + 1, NULL, 16);
        is_found = name && range_holds(range, address) &&
                   snprintf(path, PATH_MAX, "%.*s", (int)strcspn(name, "\n"), name) < PATH_MAX;
    }
    free(line);
    if (maps)
        fclose(maps);
    return is_found;
}

bool library_path(const void *address, char *path)
{
    Dl_info object;
    if (!dladdr(address, &object))
        return false;
    return object.dli_fname[0] == '/' ? snprintf(path, PATH_MAX, "%s", object.dli_fname) < PATH_MAX
                                      : find_mapped_file((uintptr_t)object.dli_fbase, path);
}

void libraries_await_loader(void)
{
    Dl_info unused;
    dladdr(libraries_await_loader, &unused); // it takes the loader's lock
}

void *library_symbol(void *handle, const char *name)
{
    void *symbol = dlsym(handle, name);
    if (!symbol)
        dlerror();
    return symbol;
}

struct segment_search {
    uintptr_t address;
    unsigned flags;
    struct address_range found, zeroed;
};

static struct address_range span_of(const struct dl_phdr_info *object, unsigned flags)
{
    struct address_range span = {0};
    for (int i = 0; i < object->dlpi_phnum; i++) { // ELF lists them in order of address
        const ElfW(Phdr) *segment = &object->dlpi_phdr[i];
        if (segment->p_type != PT_LOAD || (segment->p_flags & flags) != flags)
            continue;
        if (!span.end)
            span.begin = object->dlpi_addr + segment->p_vaddr;
        span.end = object->dlpi_addr + segment->p_vaddr + segment->p_memsz;
    }
    return span;
}

static int match_object(struct dl_phdr_info *object, size_t size, void *data)
{
    (void)size;
    struct segment_search *search = data;
    if (!range_holds(span_of(object, 0), search->address))
        return 0;
    search->found = span_of(object, search->flags);
    for (int i = 0; i < object->dlpi_phnum; i++) {
        const ElfW(Phdr) *segment = &object->dlpi_phdr[i];
        uintptr_t begin = object->dlpi_addr + segment->p_vaddr;
        if (segment->p_type == PT_LOAD && segment->p_flags & PF_W) // the last is the ordinary data
            search->zeroed =
                (struct address_range){begin + segment->p_filesz, begin + segment->p_memsz};
    }
    return 1;
}

struct address_range library_zeroed_data(const void *address)
{
    struct segment_search search = {.address = (uintptr_t)address};
    dl_iterate_phdr(match_object, &search);
    return search.zeroed;
}

struct address_range library_segments(const void *address, unsigned flags)
{
    struct segment_search search = {.address = (uintptr_t)address, .flags = flags};
    dl_iterate_phdr(match_object, &search);
    return search.found;
}

// A library runs the handlers that name its __dso_handle, newest first. That symbol is hidden, but
// it is a word of initialised data that holds its own address; naming another such word does no
// harm. The kernel reads the data, since other threads may write it and a sanitizer guards its
// gaps.
void library_before_destruction(const void *address, void (*handler)(void *unused))
{
    struct segment_search search = {.address = (uintptr_t)address, .flags = PF_W};
    dl_iterate_phdr(match_object, &search);
    struct address_range data = {search.found.begin, search.zeroed.begin};
    void *copy[PIPE_BUF / sizeof(void *)];
    for (void **words = range_first_word(data); (uintptr_t)words < data.end;
         words += COUNT_OF(copy)) {
        size_t left = data.end - (uintptr_t)words, size = left < sizeof copy ? left : sizeof copy;
        if (!peek(copy, words, size))
            continue;
        for (size_t i = 0; i < size / sizeof *copy; i++)
            if (copy[i] == &words[i])
                __cxa_atexit(handler, NULL, &words[i]);
    }
}
