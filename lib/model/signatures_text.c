// Writing and parsing the description of a kind's functions. docs/call-arguments.md has its format.
#include "model/signatures.h"

#include "base/array.h"
#include "model/values.h"

#include <string.h>

enum {
    DEEPEST_TYPE = 16,
    LARGEST_VALUE = 1 << 16,
    LONGEST_NUMBER = 20,
};

static const char *const form_names[] = {
    [TYPE_OPAQUE] = "opaque",   [TYPE_SIGNED] = "signed",       [TYPE_UNSIGNED] = "unsigned",
    [TYPE_REAL] = "real",       [TYPE_CHARACTER] = "character", [TYPE_ENUMERATION] = "enumeration",
    [TYPE_POINTER] = "pointer", [TYPE_ARRAY] = "array",         [TYPE_STRUCT] = "struct",
};

// Writing

struct writer {
    ARRAY_OF(char) text;
    bool has_failed;
    uint16_t *numbers; // for each of this build's types: its number here, plus 1
    uint16_t type_count, pointer_number;
};

// Each word is followed by a space, which end_line replaces.
static void put_word(struct writer *writer, const char *word)
{
    size_t length = strlen(word);
    writer->has_failed |= !array_reserve(&writer->text, writer->text.count + length + 1);
    if (writer->has_failed)
        return;
    memcpy(writer->text.items + writer->text.count, word, length);
    writer->text.count += length;
    writer->text.items[writer->text.count++] = ' ';
}

static void put_number(struct writer *writer, uint64_t number)
{
    char digits[LONGEST_NUMBER + 1] = "", *first = digits + LONGEST_NUMBER;
    do
        *--first = (char)('0' + number % 10);
    while (number /= 10);
    put_word(writer, first);
}

static void end_line(struct writer *writer)
{
    if (!writer->has_failed)
        writer->text.items[writer->text.count - 1] = '\n';
}

// Writes a type after those that it is made of, unless that has been done. Returns its number.
// NOLINTNEXTLINE(misc-no-recursion): as deep as types nest
static unsigned put_type(struct writer *writer, const struct type *type)
{
    // Pointers are not followed, so they are all alike.
    uint16_t *number =
        type->form == TYPE_POINTER ? &writer->pointer_number : &writer->numbers[type - types];
    if (*number)
        return *number - 1;
    const struct type_part *parts = &type_parts[type->first_part];
    unsigned element = type->form == TYPE_ARRAY ? put_type(writer, &types[type->target]) : 0;
    for (unsigned i = 0; type->form == TYPE_STRUCT && i < type->part_count; i++)
        put_type(writer, &types[parts[i].type]);

    put_word(writer, form_names[type->form]);
    put_number(writer, type->size);
    if (type->form == TYPE_ARRAY)
        put_number(writer, element);
    for (unsigned i = 0; i < type->part_count; i++) {
        put_word(writer, parts[i].name);
        put_number(writer, parts[i].value);
        if (type->form == TYPE_STRUCT)
            put_number(writer, put_type(writer, &types[parts[i].type]));
    }
    end_line(writer);
    *number = ++writer->type_count;
    return *number - 1;
}

static void put_parameter(struct writer *writer, const char *role, struct parameter parameter)
{
    unsigned type = put_type(writer, parameter.type);
    put_word(writer, role);
    put_number(writer, parameter.offset);
    put_number(writer, type);
    put_word(writer, parameter.name);
    put_word(writer, parameter.type_text);
    end_line(writer);
}

static void put_call(struct writer *writer, const struct operation *operation)
{
    put_word(writer, "call");
    put_number(writer, operation->arguments_size + operation->result_size);
    end_line(writer);
    for (unsigned i = 0; i < operation->argument_count; i++) {
        const struct argument *argument = &operation->arguments[i];
        put_parameter(writer, argument->is_text ? "text" : "argument",
                      (struct parameter){.name = argument->name,
                                         .type_text = argument->type,
                                         .type = type_of_argument(operation, i),
                                         .offset = argument->offset});
    }
    if (operation->result_type)
        put_parameter(writer, "result",
                      (struct parameter){.name = "retval",
                                         .type_text = operation->result_type,
                                         .type = &types[result_types[operation - operations]],
                                         .offset = operation->arguments_size});
}

char *signatures_describe(rocprofiler_buffer_tracing_kind_t kind)
{
    const struct domain *domain = domain_of_buffer_kind(kind);
    if (!domain || domain->buffer_kind != kind || !domain->arguments_size)
        return NULL;
    struct writer writer = {.numbers = calloc(type_count, sizeof *writer.numbers)};
    if (!writer.numbers)
        return NULL;
    for (unsigned i = 0; i < domain->count; i++)
        put_call(&writer, &operations[domain->first + i]);
    if (writer.has_failed || !array_append(&writer.text, '\0'))
        array_free(&writer.text);
    free(writer.numbers);
    return writer.text.items;
}

// Parsing

// `types` and `parameters` are made large enough at first, so pointers into them hold.
struct signatures {
    char *words; // the description, cut up
    ARRAY_OF(struct type) types;
    ARRAY_OF(uint8_t) depths; // of the types
    ARRAY_OF(struct type_part) parts;
    ARRAY_OF(struct parameter) parameters;
    ARRAY_OF(struct signature) calls;
    struct type_tables tables;
};

static bool take_number(char **line, uint64_t limit, uint32_t *number)
{
    char *word = strsep(line, " "), *end;
    if (!word)
        return false;
    uint64_t value = strtoull(word, &end, 10);
    *number = (uint32_t)value;
    return end != word && !*end && value < limit;
}

// Takes the number of an earlier type, which must fit at `offset` in `room` bytes.
static bool take_type(const struct signatures *all, char **line, uint64_t offset, uint64_t room,
                      uint32_t *number)
{
    return take_number(line, all->types.count, number) &&
           offset + all->types.items[*number].size <= room;
}

static bool parse_type(struct signatures *all, enum type_form form, char *line)
{
    struct type type = {.form = form, .first_part = all->parts.count};
    uint32_t inner = 0, depth = 0;
    if (!take_number(&line, LARGEST_VALUE, &type.size))
        return false;
    if (form == TYPE_ARRAY) {
        if (!take_type(all, &line, 0, type.size, &inner))
            return false;
        type.target = inner;
        depth = all->depths.items[inner] + 1;
    }
    for (; line && (form == TYPE_STRUCT || form == TYPE_ENUMERATION); type.part_count++) {
        struct type_part part = {.name = strsep(&line, " ")};
        if (!take_number(&line, UINT32_MAX + UINT64_C(1), &part.value))
            return false;
        if (form == TYPE_STRUCT) {
            if (!take_type(all, &line, part.value, type.size, &inner))
                return false;
            part.type = inner;
            if (depth <= all->depths.items[inner])
                depth = all->depths.items[inner] + 1;
        }
        if (all->parts.count == UINT16_MAX || !array_append(&all->parts, part))
            return false;
    }
    return depth < DEEPEST_TYPE && all->types.count < UINT16_MAX &&
           array_append(&all->depths, depth) && array_append(&all->types, type);
}

static bool parse_parameter(struct signatures *all, const char *role, char *line)
{
    if (!all->calls.count)
        return false;
    struct signature *call = &all->calls.items[all->calls.count - 1];
    struct parameter parameter = {.is_text = !strcmp(role, "text")};
    uint32_t type;
    if (!take_number(&line, call->size, &parameter.offset) ||
        !take_type(all, &line, parameter.offset, call->size, &type))
        return false;
    parameter.type = &all->types.items[type];
    parameter.name = strsep(&line, " ");
    if (!(parameter.type_text = line))
        return false;
    if (!strcmp(role, "result")) {
        call->result = parameter;
        return true;
    }
    if (call->parameter_count &&
        parameter.offset <= call->parameters[call->parameter_count - 1].offset)
        return false;
    call->parameter_count++;
    return array_append(&all->parameters, parameter);
}

static bool parse_line(struct signatures *all, char *line)
{
    const char *first = strsep(&line, " ");
    if (!strcmp(first, "argument") || !strcmp(first, "text") || !strcmp(first, "result"))
        return parse_parameter(all, first, line);
    if (!strcmp(first, "call")) {
        struct signature call = {.parameters = all->parameters.items + all->parameters.count,
                                 .tables = &all->tables};
        return take_number(&line, LARGEST_VALUE, &call.size) && array_append(&all->calls, call);
    }
    for (size_t form = 0; form < COUNT_OF(form_names); form++)
        if (!strcmp(first, form_names[form]))
            return parse_type(all, form, line);
    return true;
}

struct signatures *signatures_parse(const char *description)
{
    size_t line_count = 1;
    for (const char *at = description; (at = strchr(at, '\n')); at++)
        line_count++;
    struct signatures *all = calloc(1, sizeof *all);
    bool is_sound = all && (all->words = strdup(description)) &&
                    array_reserve(&all->types, line_count) &&
                    array_reserve(&all->parameters, line_count);
    for (char *rest = is_sound ? all->words : NULL; is_sound && rest;)
        is_sound = parse_line(all, strsep(&rest, "\n"));
    if (!is_sound) {
        signatures_free(all);
        return NULL;
    }
    all->tables = (struct type_tables){all->types.items, all->parts.items};
    return all;
}

void signatures_free(struct signatures *signatures)
{
    if (!signatures)
        return;
    array_free(&signatures->types);
    array_free(&signatures->depths);
    array_free(&signatures->parts);
    array_free(&signatures->parameters);
    array_free(&signatures->calls);
    free(signatures->words);
    free(signatures);
}

const struct signature *signature_of(const struct signatures *signatures, uint64_t operation)
{
    return signatures && operation < signatures->calls.count ? &signatures->calls.items[operation]
                                                             : NULL;
}
