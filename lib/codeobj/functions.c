// A code object's functions, from its symbol table.
#include "codeobj/object.h"

#include "base/demangler.h"

#include <gelf.h>
#include <string.h>

#define DESCRIPTOR_SUFFIX ".kd"

typedef rocprofiler_ext_codeobj_function_t function_t;
typedef ARRAY_OF(const char *) name_list;

static Elf_Scn *find_section(Elf *elf, GElf_Word type, GElf_Shdr *header)
{
    for (Elf_Scn *section = NULL; (section = elf_nextscn(elf, section));)
        if (gelf_getshdr(section, header) && header->sh_type == type)
            return section;
    return NULL;
}

static bool add_function(rocprofiler_ext_codeobj_t *object, const GElf_Sym *symbol,
                         const char *name)
{
    if (!codeobj_code_at(object, symbol->st_value))
        return true;
    char *copy = strdup(name);
    function_t function = {copy, copy, symbol->st_value, symbol->st_size, false};
    if (copy && array_append(&object->functions, function))
        return true;
    free(copy);
    return false;
}

static codeobj_status read_symbols(rocprofiler_ext_codeobj_t *object, name_list *variables)
{
    GElf_Shdr header;
    Elf_Scn *section = find_section(object->elf, SHT_SYMTAB, &header);
    if (!section && !(section = find_section(object->elf, SHT_DYNSYM, &header)))
        return ROCPROFILER_EXT_CODEOBJ_SUCCESS;
    Elf_Data *data = elf_getdata(section, NULL);
    if (!data)
        return FAILURE_WITH(DAMAGED, "the symbol table is damaged: %s", elf_errmsg(-1));

    GElf_Sym symbol;
    for (int i = 0; gelf_getsym(data, i, &symbol); i++) {
        int type = GELF_ST_TYPE(symbol.st_info);
        if (symbol.st_shndx == SHN_UNDEF || (type != STT_FUNC && type != STT_OBJECT))
            continue;
        const char *name = elf_strptr(object->elf, header.sh_link, symbol.st_name);
        if (!name)
            return FAILURE_WITH(DAMAGED, "symbol %d's name is damaged: %s", i, elf_errmsg(-1));
        if (type == STT_FUNC ? !add_function(object, &symbol, name)
                             : !array_append(variables, name))
            return out_of_memory();
    }
    return ROCPROFILER_EXT_CODEOBJ_SUCCESS;
}

static int compare_names(const void *left, const void *right)
{
    return strcmp(*(const char *const *)left, *(const char *const *)right);
}

// Compares as if the function's symbol had the suffix.
static int compare_with_descriptor(const void *symbol, const void *item)
{
    const char *variable = *(const char *const *)item;
    size_t length = strlen(symbol);
    int order = strncmp(symbol, variable, length);
    return order ? order : strcmp(DESCRIPTOR_SUFFIX, variable + length);
}

// A kernel is a function with a descriptor.
static void mark_kernels(rocprofiler_ext_codeobj_t *object, name_list *variables)
{
    if (!variables->count)
        return;
    qsort(variables->items, variables->count, sizeof *variables->items, compare_names);
    for (size_t i = 0; i < object->functions.count; i++) {
        function_t *function = &object->functions.items[i];
        function->is_kernel = bsearch(function->symbol, variables->items, variables->count,
                                      sizeof *variables->items, compare_with_descriptor);
    }
}

// Of aliases, the one that says most comes first.
static int compare_functions(const void *left_item, const void *right_item)
{
    const function_t *left = left_item, *right = right_item;
    if (left->address != right->address)
        return compare_numbers(left->address, right->address);
    if (left->is_kernel != right->is_kernel)
        return right->is_kernel - left->is_kernel;
    if (left->size != right->size)
        return compare_numbers(right->size, left->size);
    return strcmp(left->symbol, right->symbol);
}

static void sort_and_drop_aliases(rocprofiler_ext_codeobj_t *object)
{
    function_t *functions = object->functions.items;
    qsort(functions, object->functions.count, sizeof *functions, compare_functions);
    size_t kept = 1;
    for (size_t i = 1; i < object->functions.count; i++) {
        if (functions[i].address == functions[kept - 1].address)
            free((char *)functions[i].symbol);
        else
            functions[kept++] = functions[i];
    }
    object->functions.count = kept;
}

static void complete_functions(rocprofiler_ext_codeobj_t *object)
{
    for (size_t i = 0; i < object->functions.count; i++) {
        function_t *function = &object->functions.items[i];
        const struct code_segment *segment = codeobj_code_at(object, function->address);
        uint64_t room = segment->address + segment->size - function->address;
        if (!function->size && i + 1 < object->functions.count)
            function->size = function[1].address - function->address;
        if (!function->size || function->size > room)
            function->size = room;
        char *name = demangle(function->symbol);
        if (name)
            function->name = name;
    }
}

codeobj_status codeobj_read_functions(rocprofiler_ext_codeobj_t *object)
{
    name_list variables = {0};
    codeobj_status status = read_symbols(object, &variables);
    if (!status && object->functions.count) {
        mark_kernels(object, &variables);
        sort_and_drop_aliases(object);
        complete_functions(object);
    }
    array_free(&variables);
    return status;
}

void codeobj_free_functions(rocprofiler_ext_codeobj_t *object)
{
    for (size_t i = 0; i < object->functions.count; i++) {
        function_t *function = &object->functions.items[i];
        if (function->name != function->symbol)
            free((char *)function->name);
        free((char *)function->symbol);
    }
    array_free(&object->functions);
}

codeobj_status rocprofiler_ext_codeobj_get_function(rocprofiler_ext_codeobj_t *object, size_t index,
                                                    const function_t **function)
{
    if (!object || !function)
        return null_argument();
    if (index >= object->functions.count)
        return FAILURE(NOT_FOUND, "the code object has no more functions");
    *function = &object->functions.items[index];
    return ROCPROFILER_EXT_CODEOBJ_SUCCESS;
}

codeobj_status rocprofiler_ext_codeobj_find_function(rocprofiler_ext_codeobj_t *object,
                                                     uint64_t address, const function_t **function)
{
    if (!object || !function)
        return null_argument();
    size_t count = COUNT_UP_TO(&object->functions, address, address);
    const function_t *last = count ? &object->functions.items[count - 1] : NULL;
    if (!last || address - last->address >= last->size)
        return FAILURE(NOT_FOUND, "no function's symbol covers that address");
    *function = last;
    return ROCPROFILER_EXT_CODEOBJ_SUCCESS;
}
