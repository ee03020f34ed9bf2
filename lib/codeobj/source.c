// Source lines and inlined calls. The DWARF is read once into two sorted tables: the rows of the
// line programs, and the address ranges of functions and of their inlined copies ("scopes").
// libdw's own searches are not used, since they need .debug_aranges, which clang does not write.
#include "codeobj/object.h"

#include "base/map.h"

#include <dwarf.h>
#include <elfutils/libdw.h>
#include <gelf.h>
#include <stdio.h>
#include <string.h>

typedef rocprofiler_ext_codeobj_frame_t frame_t;

enum {
    NO_TAG = 0 // what dwarf_tag gives for an entry that it cannot read
};

struct row {
    uint64_t address;
    const char *file; // NULL where a run of code ends
    uint32_t line, column;
    size_t order; // of reading: the last row for an address counts
};

struct scope {
    const char *function;
    frame_t call; // where it is inlined, if its depth is not 0
    size_t depth;
};

struct scope_range {
    uint64_t begin, end;
    const struct scope *scope;
    const struct scope_range *earlier; // the nearest before it that has not ended at `begin`
};

struct source_index {
    Dwarf *dwarf; // owns the names
    ARRAY_OF(struct row) rows;
    ARRAY_OF(struct scope *) scopes;
    ARRAY_OF(struct scope_range) ranges;
    struct map paths; // from the address of libdw's relative path to the whole one
    bool is_absent, is_damaged, lacked_memory;
};

struct unit {
    const rocprofiler_ext_codeobj_t *object;
    struct source_index *index;
    const char *directory;
    Dwarf_Files *files;
};

// An entry that is still to be read, and the scope that it lies in.
struct pending_entry {
    Dwarf_Die entry;
    const struct scope *scope;
};

static const char *text_of(Dwarf_Die *entry, unsigned name)
{
    Dwarf_Attribute attribute;
    const char *text = dwarf_formstring(dwarf_attr_integrate(entry, name, &attribute));
    return text ? text : "";
}

static Dwarf_Word number_of(Dwarf_Die *entry, unsigned name, Dwarf_Word otherwise)
{
    Dwarf_Attribute attribute;
    Dwarf_Word number;
    return dwarf_formudata(dwarf_attr(entry, name, &attribute), &number) ? otherwise : number;
}

static const char *whole_path(struct unit *unit, const char *path)
{
    if (!path)
        return "";
    if (path[0] == '/' || unit->directory[0] != '/')
        return path;
    char *whole = map_get(&unit->index->paths, (uintptr_t)path);
    if (whole)
        return whole;
    if (asprintf(&whole, "%s/%s", unit->directory, path) < 0)
        whole = NULL;
    if (whole && map_put(&unit->index->paths, (uintptr_t)path, whole))
        return whole;
    free(whole);
    unit->index->lacked_memory = true;
    return path;
}

static void read_rows(struct unit *unit, Dwarf_Die *root)
{
    struct source_index *index = unit->index;
    Dwarf_Lines *lines;
    size_t count;
    if (dwarf_getsrclines(root, &lines, &count) || dwarf_getsrcfiles(root, &unit->files, NULL)) {
        index->is_damaged = true;
        return;
    }
    for (size_t i = 0; i < count; i++) {
        Dwarf_Line *line = dwarf_onesrcline(lines, i);
        Dwarf_Addr address;
        int number, column;
        bool is_end;
        if (dwarf_lineaddr(line, &address) || dwarf_lineno(line, &number) ||
            dwarf_linecol(line, &column) || dwarf_lineendsequence(line, &is_end)) {
            index->is_damaged = true;
            continue;
        }
        const char *file = is_end ? NULL : whole_path(unit, dwarf_linesrc(line, NULL, NULL));
        struct row row = {address, file, number, column, index->rows.count};
        index->lacked_memory |= !array_append(&index->rows, row);
    }
}

// `outer` is the scope that it is inlined in, or NULL.
static const struct scope *add_scope(struct unit *unit, Dwarf_Die *entry, const struct scope *outer)
{
    struct source_index *index = unit->index;
    struct scope *scope = calloc(1, sizeof *scope);
    if (!scope || !array_append(&index->scopes, scope)) {
        free(scope);
        index->lacked_memory = true;
        return NULL;
    }
    scope->function = text_of(entry, DW_AT_name);
    if (outer) {
        Dwarf_Word file = number_of(entry, DW_AT_call_file, UINT64_MAX);
        scope->depth = outer->depth + 1;
        scope->call = (frame_t){
            .caller = outer->depth ? &outer->call : NULL,
            .function = outer->function,
            .file = whole_path(unit, dwarf_filesrc(unit->files, file, NULL, NULL)),
            .line = number_of(entry, DW_AT_call_line, 0),
            .column = number_of(entry, DW_AT_call_column, 0),
        };
    }

    Dwarf_Addr base, begin, end;
    ptrdiff_t cursor = 0;
    while ((cursor = dwarf_ranges(entry, cursor, &base, &begin, &end)) > 0)
        if (begin < end && codeobj_code_at(unit->object, begin)) // the linker may have dropped it
            index->lacked_memory |=
                !array_append(&index->ranges, (struct scope_range){begin, end, scope, NULL});
    index->is_damaged |= cursor < 0;
    return scope;
}

// The scope that the entry's children lie in.
static const struct scope *read_entry(struct unit *unit, struct pending_entry *at)
{
    int tag = dwarf_tag(&at->entry);
    if (tag != DW_TAG_subprogram && tag != DW_TAG_inlined_subroutine)
        return at->scope;
    if (!dwarf_hasattr(&at->entry, DW_AT_low_pc) && !dwarf_hasattr(&at->entry, DW_AT_ranges))
        return at->scope;
    return add_scope(unit, &at->entry, tag == DW_TAG_subprogram ? NULL : at->scope);
}

// Nesting has no limit, so this does not recurse. Entries must come in the order of the file, or
// damaged links to siblings could have some read again and again.
static void read_scopes(struct unit *unit, Dwarf_Die *root)
{
    struct source_index *index = unit->index;
    ARRAY_OF(struct pending_entry) pending = {0};
    struct pending_entry first = {0};
    if (!dwarf_child(root, &first.entry))
        index->lacked_memory |= !array_append(&pending, first);
    for (Dwarf_Off reached = 0; pending.count;) {
        struct pending_entry at = pending.items[--pending.count];
        if (dwarf_dieoffset(&at.entry) <= reached) {
            index->is_damaged = true;
            break;
        }
        reached = dwarf_dieoffset(&at.entry);
        struct pending_entry sibling = {.scope = at.scope};
        struct pending_entry child = {.scope = read_entry(unit, &at)};
        int no_sibling = dwarf_siblingof(&at.entry, &sibling.entry);
        int no_child = dwarf_child(&at.entry, &child.entry);
        index->is_damaged |= no_sibling < 0 || no_child < 0;
        index->lacked_memory |= (!no_sibling && !array_append(&pending, sibling)) ||
                                (!no_child && !array_append(&pending, child));
    }
    array_free(&pending);
}

static int compare_rows(const void *left_item, const void *right_item)
{
    const struct row *left = left_item, *right = right_item;
    if (left->address != right->address)
        return compare_numbers(left->address, right->address);
    if (!left->file != !right->file) // one run may end where the next begins
        return left->file ? 1 : -1;
    return compare_numbers(left->order, right->order);
}

static int compare_ranges(const void *left_item, const void *right_item)
{
    const struct scope_range *left = left_item, *right = right_item;
    if (left->begin != right->begin)
        return compare_numbers(left->begin, right->begin);
    return compare_numbers(left->scope->depth, right->scope->depth);
}

static void sort_tables(struct source_index *index)
{
    struct scope_range *ranges = index->ranges.items;
    if (index->rows.count)
        qsort(index->rows.items, index->rows.count, sizeof *index->rows.items, compare_rows);
    if (index->ranges.count)
        qsort(ranges, index->ranges.count, sizeof *ranges, compare_ranges);
    for (size_t i = 1; i < index->ranges.count; i++) {
        const struct scope_range *earlier = &ranges[i - 1];
        while (earlier && earlier->end <= ranges[i].begin)
            earlier = earlier->earlier;
        ranges[i].earlier = earlier;
    }
}

static const char *section_name(Elf *elf, Elf_Scn *section)
{
    size_t names;
    GElf_Shdr header;
    const char *name = !elf_getshdrstrndx(elf, &names) && gelf_getshdr(section, &header)
                           ? elf_strptr(elf, names, header.sh_name)
                           : NULL;
    return name ? name : "";
}

static bool has_line_table(Elf *elf)
{
    for (Elf_Scn *section = NULL; (section = elf_nextscn(elf, section));) {
        const char *name = section_name(elf, section);
        if (!strcmp(name, ".debug_line") || !strcmp(name, ".zdebug_line"))
            return true;
    }
    return false;
}

// libdw 0.188 reads past a table of strings whose last has no end.
static bool strings_are_ended(Elf *elf)
{
    for (Elf_Scn *section = NULL; (section = elf_nextscn(elf, section));) {
        const char *name = section_name(elf, section);
        if (!strstr(name, "debug_line_str") && (!strstr(name, "debug_str") || strstr(name, "_off")))
            continue;
        Elf_Data *data = elf_getdata(section, NULL);
        if (data && data->d_buf && data->d_size && ((const char *)data->d_buf)[data->d_size - 1])
            return false;
    }
    return true;
}

static void read_units(const rocprofiler_ext_codeobj_t *object, struct source_index *index)
{
    Dwarf_CU *at = NULL;
    Dwarf_Die root;
    int is_over;
    while (!(is_over = dwarf_get_units(index->dwarf, at, &at, NULL, NULL, &root, NULL))) {
        int tag = root.addr ? dwarf_tag(&root) : NO_TAG;
        index->is_damaged |= tag == NO_TAG;
        if (tag != DW_TAG_compile_unit && tag != DW_TAG_skeleton_unit)
            continue;
        struct unit unit = {object, index, text_of(&root, DW_AT_comp_dir), NULL};
        if (dwarf_hasattr(&root, DW_AT_stmt_list))
            read_rows(&unit, &root);
        read_scopes(&unit, &root);
    }
    index->is_damaged |= is_over < 0;
}

// NULL when memory runs out.
static struct source_index *read_index(const rocprofiler_ext_codeobj_t *object)
{
    struct source_index *index = calloc(1, sizeof *index);
    if (!index)
        return NULL;
    index->is_absent = !has_line_table(object->elf);
    if (index->is_absent)
        return index;
    index->dwarf = dwarf_begin_elf(object->elf, DWARF_C_READ, NULL);
    if (index->dwarf && strings_are_ended(object->elf))
        read_units(object, index);
    else
        index->is_damaged = true;
    if (index->lacked_memory) {
        codeobj_free_source(index);
        return NULL;
    }
    sort_tables(index);
    return index;
}

void codeobj_free_source(struct source_index *index)
{
    if (!index)
        return;
    size_t cursor = 0;
    for (struct map_entry *path; (path = map_next(&index->paths, &cursor));)
        free(path->value);
    map_free(&index->paths);
    for (size_t i = 0; i < index->scopes.count; i++)
        free(index->scopes.items[i]);
    array_free(&index->scopes);
    array_free(&index->ranges);
    array_free(&index->rows);
    dwarf_end(index->dwarf);
    free(index);
}

static const struct scope *innermost_scope(const struct source_index *index, uint64_t address)
{
    size_t count = COUNT_UP_TO(&index->ranges, begin, address);
    const struct scope *scope = NULL;
    for (const struct scope_range *range = count ? &index->ranges.items[count - 1] : NULL; range;
         range = range->earlier)
        if (address < range->end && (!scope || range->scope->depth > scope->depth))
            scope = range->scope;
    return scope;
}

// `*found` is from malloc.
static codeobj_status make_frame(rocprofiler_ext_codeobj_t *object,
                                 const struct source_index *index, uint64_t address,
                                 frame_t **found)
{
    if (index->is_absent)
        return FAILURE(NO_DEBUG_INFO, "the code object has no source lines; compile it with -g or "
                                      "-gline-tables-only, and do not strip it");
    size_t count = COUNT_UP_TO(&index->rows, address, address);
    const struct row *row = count ? &index->rows.items[count - 1] : NULL;
    if (!row || !row->file)
        return index->is_damaged ? FAILURE(DAMAGED, "the debug information is damaged")
                                 : FAILURE(NOT_FOUND, "no source line covers that address");

    frame_t *frame = malloc(sizeof *frame);
    if (!frame)
        return out_of_memory();
    *frame = (frame_t){NULL, "", row->file, row->line, row->column};
    const struct scope *scope = innermost_scope(index, address);
    const rocprofiler_ext_codeobj_function_t *function;
    if (scope) {
        frame->function = scope->function;
        frame->caller = scope->depth ? &scope->call : NULL;
    } else if (!rocprofiler_ext_codeobj_find_function(object, address, &function)) {
        frame->function = function->name; // line tables alone omit functions that inline nothing
    }
    *found = frame;
    return ROCPROFILER_EXT_CODEOBJ_SUCCESS;
}

static const struct source_index *index_of(rocprofiler_ext_codeobj_t *object)
{
    struct source_index *index = atomic_load_explicit(&object->source, memory_order_acquire);
    if (index)
        return index;
    pthread_mutex_lock(&object->lock);
    index = atomic_load_explicit(&object->source, memory_order_relaxed);
    if (!index)
        index = read_index(object);
    atomic_store_explicit(&object->source, index, memory_order_release);
    pthread_mutex_unlock(&object->lock);
    return index;
}

codeobj_status rocprofiler_ext_codeobj_find_source(rocprofiler_ext_codeobj_t *object,
                                                   uint64_t address, const frame_t **frame)
{
    if (!object || !frame)
        return null_argument();
    const struct code_segment *segment = codeobj_code_at(object, address);
    if (!segment)
        return FAILURE(NOT_FOUND, "there is no code at that address");
    struct code_slot *slot = code_slot_at(segment, address);
    frame_t *kept = atomic_load_explicit(&slot->frame, memory_order_acquire);
    if (!kept) {
        const struct source_index *index = index_of(object);
        if (!index)
            return out_of_memory();
        frame_t *made;
        codeobj_status status =
            make_frame(object, index, address - address % CODE_WORD_SIZE, &made);
        if (status)
            return status;
        if (atomic_compare_exchange_strong(&slot->frame, &kept, made))
            kept = made;
        else
            free(made);
    }
    *frame = kept;
    return ROCPROFILER_EXT_CODEOBJ_SUCCESS;
}
