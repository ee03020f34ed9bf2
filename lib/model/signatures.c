// Finding one call's values in its entry.
#include "model/signatures.h"

#include "model/values.h"

#include <string.h>

#define PATH_SEPARATOR "__"

static bool has_text(const struct call_values *call, const struct parameter *parameter)
{
    return parameter->is_text && call_integer(call, parameter);
}

// Where the texts of the parameters before `wanted` end. Returns 0 if one is cut short.
static size_t skip_texts(const struct call_values *call, const struct parameter *wanted)
{
    const struct signature *signature = call->signature;
    size_t at = signature->size;
    for (uint32_t i = 0; i < signature->parameter_count; i++) {
        const struct parameter *parameter = &signature->parameters[i];
        if (wanted && parameter->offset == wanted->offset)
            break;
        if (!has_text(call, parameter))
            continue;
        const char *end = memchr(call->bytes + at, 0, call->size - at);
        if (!end)
            return 0;
        at = end + 1 - call->bytes;
    }
    return at;
}

bool call_values_are_whole(const struct call_values *call)
{
    return !call->signature->size ||
           (call->size >= call->signature->size && skip_texts(call, NULL));
}

const char *call_text(const struct call_values *call, const struct parameter *parameter)
{
    return has_text(call, parameter) ? call->bytes + skip_texts(call, parameter) : NULL;
}

const char *call_value_print(const struct call_values *call, const struct parameter *parameter,
                             char room[VALUE_CAPACITY], size_t *length)
{
    const char *text = call_text(call, parameter);
    *length = text ? strlen(text)
                   : value_print_plainly(call->signature->tables, parameter->type,
                                         call->bytes + parameter->offset, room);
    return text ? text : room;
}

// What follows the first step of a path if that step is `name`, else NULL.
static const char *after_step(const char *path, const char *name)
{
    size_t length = strlen(name);
    if (strncmp(path, name, length) != 0)
        return NULL;
    if (!path[length])
        return "";
    return strncmp(path + length, PATH_SEPARATOR, strlen(PATH_SEPARATOR)) == 0
               ? path + length + strlen(PATH_SEPARATOR)
               : NULL;
}

// Narrows `field` to the member that the rest of a path names.
static bool descend(const struct type_tables *tables, const char *path, struct parameter *field)
{
    while (path && field->type->form == TYPE_STRUCT) {
        const char *rest = NULL;
        const struct type *whole = field->type;
        for (unsigned i = 0; !rest && i < whole->part_count; i++) {
            const struct type_part *member = &tables->parts[whole->first_part + i];
            if ((rest = after_step(path, member->name))) {
                field->offset += member->value;
                field->type = &tables->types[member->type];
            }
        }
        path = rest;
    }
    return path && !*path && field->type->form != TYPE_ARRAY && field->type->form != TYPE_OPAQUE;
}

bool signature_find_field(const struct signature *signature, const char *path,
                          struct parameter *field)
{
    for (uint32_t i = 0; i <= signature->parameter_count; i++) {
        *field = i < signature->parameter_count ? signature->parameters[i] : signature->result;
        if (field->type && descend(signature->tables, after_step(path, field->name), field))
            return true;
    }
    return false;
}

uint64_t call_integer(const struct call_values *call, const struct parameter *field)
{
    return value_integer(field->type, call->bytes + field->offset);
}

double call_real(const struct call_values *call, const struct parameter *field)
{
    return value_real(field->type, call->bytes + field->offset);
}

const char *call_label(const struct call_values *call, const struct parameter *field)
{
    return value_label(call->signature->tables, field->type, call->bytes + field->offset);
}
