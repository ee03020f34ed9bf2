// Shared libraries that are already in the process. Nothing here loads one or leaves a dlerror.
#pragma once

#include <link.h>
#include <stdbool.h>
#include <stdint.h>

// Calls `visit` with the definition of `symbol` in each library, in load order, until it returns
// false. Opening a library runs its constructors if they are still due, perhaps before those that
// they count on; so only libraries whose symbol tables have the name are opened.
void libraries_each_symbol(const char *symbol, bool (*visit)(void *definition, void *data),
                           void *data);

// A handle of the first library whose file name starts with `prefix`, or NULL. It keeps the library
// loaded until it is closed.
void *library_find(const char *prefix);

// The numbers that end that library's real file name, as in libx.so.1.2.3; those that are left out
// are 0. Returns false if there is none.
bool library_version(const char *prefix, unsigned parts[3]);

// Writes the absolute path of the file that holds `address` into PATH_MAX bytes. The loader's own
// name for it may be relative to a directory that the program has left. Returns false if it cannot.
bool library_path(const void *address, char *path);

// Returns once no other thread is inside dlopen. It keeps errno.
void libraries_await_loader(void);

// dlsym, without the error message.
void *library_symbol(void *handle, const char *name);

// The next four read the loader's tables themselves, so they run no constructor, and see an
// object's own definitions whatever its name and scope.

// Finds the object that defines `symbol` and has `skip` such objects before it in load order.
bool library_defining(const char *symbol, size_t skip, struct dl_phdr_info *found);

// NULL if the object does not define it.
void *library_definition(const struct dl_phdr_info *object, const char *symbol);

// An entry of the dynamic section, as a number or as the table that it locates; 0 if it is absent.
uintptr_t library_number(const struct dl_phdr_info *object, int tag);
void *library_table(const struct dl_phdr_info *object, int tag);

// The length of the table DT_SYMTAB.
size_t library_symbol_count(const struct dl_phdr_info *object);

struct address_range {
    uintptr_t begin, end;
};

// The span of the loadable segments that have all the ELF `flags` (PF_X, PF_W) in the object that
// holds `address`. Empty if there is none.
struct address_range library_segments(const void *address, unsigned flags);

// The zero-initialised data of the object that holds `address`.
struct address_range library_zeroed_data(const void *address);

// Has `handler` run at exit before the static objects of the library that holds `address` are
// destroyed, perhaps more than once. atexit does not promise that to a caller that runs before the
// program's own constructors: the libraries are then finished first.
void library_before_destruction(const void *address, void (*handler)(void *unused));

static inline bool range_holds(struct address_range range, uintptr_t address)
{
    return address - range.begin < range.end - range.begin;
}

static inline void *range_first_word(struct address_range range)
{
    return (void *)((range.begin + sizeof(void *) - 1) & -sizeof(void *));
}
