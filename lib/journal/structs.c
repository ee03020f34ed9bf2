// Walks layouts. Numbers are little-endian, so a member is the first bytes of a uint64_t.
#include "journal/structs.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum {
    HEX_DIGITS_IN_BYTE = 2,
};

// An array that an agent points to. A large machine has thousands of caches, so the members' names
// are given once, and an element is just its numbers.
struct table {
    const char *key, *names_key;
    const struct layout *layout;
    size_t element_size;
};

static const struct table mem_banks = {"mem_bank", "mem_bank_members", &mem_bank_layout,
                                       sizeof(rocprofiler_agent_mem_bank_t)};
static const struct table caches = {"cache", "cache_members", &cache_layout,
                                    sizeof(rocprofiler_agent_cache_t)};
static const struct table io_links = {"io_link", "io_link_members", &io_link_layout,
                                      sizeof(rocprofiler_agent_io_link_t)};

static uint64_t number_in(const void *object, const struct member *member)
{
    uint64_t number = 0;
    memcpy(&number, (const char *)object + member->offset, member->size);
    return number;
}

static void add_bytes(struct note_buffer *buffer, const struct member *member, const uint8_t *bytes)
{
    char hex[HEX_DIGITS_IN_BYTE * member->size + 1];
    for (size_t i = 0; i < member->size; i++)
        snprintf(hex + HEX_DIGITS_IN_BYTE * i, HEX_DIGITS_IN_BYTE + 1, "%02x", bytes[i]);
    note_add_text(buffer, member->name, hex);
}

static void get_bytes(const char *hex, uint8_t *bytes, size_t size)
{
    memset(bytes, 0, size);
    for (size_t i = 0; i < size && hex[0] && hex[1]; i++, hex += HEX_DIGITS_IN_BYTE)
        bytes[i] = strtoul((const char[]){hex[0], hex[1], '\0'}, NULL, 16);
}

void note_add_members(struct note_buffer *buffer, const struct layout *layout, const void *object)
{
    for (size_t i = 0; i < layout->count; i++) {
        const struct member *member = &layout->members[i];
        if (member->form == MEMBER_BYTES) {
            add_bytes(buffer, member, (const uint8_t *)object + member->offset);
            continue;
        }
        uint64_t number = number_in(object, member);
        if (member->form == MEMBER_TEXT)
            note_add_text(buffer, member->name, (const char *)(uintptr_t)number);
        else if (member->form == MEMBER_SIGNED)
            note_add(buffer, member->name, "%" PRId64,
                     member->size == sizeof(int32_t) ? (int32_t)number : (int64_t)number);
        else
            note_add_number(buffer, member->name, number);
    }
}

void note_get_members(const struct note *note, const struct layout *layout, void *object)
{
    for (size_t i = 0; i < layout->count; i++) {
        const struct member *member = &layout->members[i];
        uint8_t *place = (uint8_t *)object + member->offset;
        const char *text = note_text(note, member->name);
        if (member->form == MEMBER_BYTES) {
            get_bytes(text, place, member->size);
            continue;
        }
        uint64_t value = member->form == MEMBER_TEXT ? (uintptr_t)text : strtoull(text, NULL, 10);
        memcpy(place, &value, member->size);
    }
}

static void add_table(struct note_buffer *buffer, const struct table *table, const void *elements,
                      size_t count)
{
    const struct layout *layout = table->layout;
    size_t length = 1;
    for (size_t i = 0; i < layout->count; i++)
        length += strlen(layout->members[i].name) + 1;
    char names[length], *end = names;
    *end = '\0';
    for (size_t i = 0; i < layout->count; i++)
        end = stpcpy(stpcpy(end, i ? " " : ""), layout->members[i].name);
    note_add_text(buffer, table->names_key, names);

    for (size_t row = 0; elements && row < count; row++) {
        uint64_t numbers[layout->count + 1];
        for (size_t i = 0; i < layout->count; i++)
            numbers[i] =
                number_in((const char *)elements + row * table->element_size, &layout->members[i]);
        note_add_numbers(buffer, table->key, numbers, layout->count);
    }
}

static void get_element(const struct layout *layout, const char *names, const char *numbers,
                        char *element)
{
    for (size_t length; (length = strcspn(names, " ")); names += length + !!names[length]) {
        char *rest;
        uint64_t number = strtoull(numbers, &rest, 10);
        numbers = rest;
        for (size_t i = 0; i < layout->count; i++) {
            const struct member *member = &layout->members[i];
            if (!strncmp(member->name, names, length) && !member->name[length])
                memcpy(element + member->offset, &number, member->size);
        }
    }
}

// Returns NULL, and a count of 0, when memory runs out.
static void *get_table(const struct note *note, const struct table *table, uint32_t *count)
{
    size_t rows = 0;
    for (const char *row = NULL; (row = note_next(note, table->key, row));)
        rows++;
    char *elements = calloc(rows + 1, table->element_size);
    const char *names = note_text(note, table->names_key);
    *count = 0;
    for (const char *row = NULL; elements && (row = note_next(note, table->key, row));)
        get_element(table->layout, names, row, elements + (*count)++ * table->element_size);
    return elements;
}

void note_add_agent(struct note_buffer *buffer, const rocprofiler_agent_v0_t *agent)
{
    note_add_members(buffer, &agent_layout, agent);
    add_table(buffer, &mem_banks, agent->mem_banks, agent->mem_banks_count);
    add_table(buffer, &caches, agent->caches, agent->caches_count);
    add_table(buffer, &io_links, agent->io_links, agent->io_links_count);
}

bool note_get_agent(const struct note *note, rocprofiler_agent_v0_t *agent)
{
    *agent = (rocprofiler_agent_v0_t){.size = sizeof *agent};
    note_get_members(note, &agent_layout, agent);
    agent->mem_banks = get_table(note, &mem_banks, &agent->mem_banks_count);
    agent->caches = get_table(note, &caches, &agent->caches_count);
    agent->io_links = get_table(note, &io_links, &agent->io_links_count);
    return agent->mem_banks && agent->caches && agent->io_links;
}

void agent_free_arrays(rocprofiler_agent_v0_t *agent)
{
    free((void *)agent->mem_banks);
    free((void *)agent->caches);
    free((void *)agent->io_links);
}
