// Shared libraries that are already in the process.
#include "base/library.h"

#include "base/array.h"

#include <dlfcn.h>
#include <link.h>
#include <string.h>

int __cxa_atexit(void (*handler)(void *), void *argument, void *dso_handle);

// The names are gathered first, because dlopen may not be called inside dl_iterate_phdr.
struct name_search {
    const char *prefix, *symbol; // of the file's name; and one that it must mention, or NULL
    ARRAY_OF(char *) names;
};

static bool mentions(const struct dl_phdr_info *object, const char *symbol)
{
    uintptr_t strings = 0, size = 0;
    for (int i = 0; i < object->dlpi_phnum; i++) {
        if (object->dlpi_phdr[i].p_type != PT_DYNAMIC)
            continue;
        for (const ElfW(Dyn) *entry =
                 (const void *)(object->dlpi_addr + object->dlpi_phdr[i].p_vaddr);
             entry->d_tag != DT_NULL; entry++) {
            if (entry->d_tag == DT_STRTAB)
                strings = entry->d_un.d_ptr;
            else if (entry->d_tag == DT_STRSZ)
                size = entry->d_un.d_val;
        }
    }
    if (strings < object->dlpi_addr) // the loader relocates it only in a writable section
        strings += object->dlpi_addr;
    return strings && memmem((const void *)strings, size, symbol, strlen(symbol) + 1);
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
// harm.
void library_before_destruction(const void *address, void (*handler)(void *unused))
{
    struct segment_search search = {.address = (uintptr_t)address, .flags = PF_W};
    dl_iterate_phdr(match_object, &search);
    struct address_range data = {search.found.begin, search.zeroed.begin};
    for (void **word = range_first_word(data); (uintptr_t)(word + 1) <= data.end; word++)
        if (*word == word)
            __cxa_atexit(handler, NULL, word);
}
