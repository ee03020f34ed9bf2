// Follows the note "stochastic".
#include "export/stochastic.h"

// `text` is "OFFSET MASK".
static struct bit_field bit_field_of(const char *text)
{
    char *rest;
    size_t offset = strtoul(text, &rest, 10);
    return (struct bit_field){offset, (uint8_t)strtoul(rest, NULL, 10)};
}

static bool load_names(name_array *names, const struct note *note, const char *key)
{
    for (const char *name = NULL; (name = note_next(note, key, name));)
        if (!array_append(names, name))
            return false;
    return true;
}

bool stochastic_load(struct stochastic_layout *layout, const struct journal *journal)
{
    for (size_t i = 0; i < journal->notes.count; i++) {
        const struct note *note = journal->notes.items[i];
        if (!note_is(note, "stochastic"))
            continue;
        layout->issued = bit_field_of(note_text(note, "wave_issued"));
        layout->type = bit_field_of(note_text(note, "inst_type"));
        layout->reason = bit_field_of(note_text(note, "reason_not_issued"));
        return load_names(&layout->type_names, note, "type_name") &&
               load_names(&layout->reason_names, note, "reason_name");
    }
    return true;
}

void stochastic_free(struct stochastic_layout *layout)
{
    array_free(&layout->type_names);
    array_free(&layout->reason_names);
}

static unsigned value_of(struct bit_field field, const struct journal_record *record)
{
    if (!field.mask || field.offset >= record->size)
        return 0;
    return (record->bytes[field.offset] & field.mask) >> __builtin_ctz(field.mask);
}

static const char *name_of(const name_array *names, unsigned value)
{
    return value < names->count ? names->items[value] : "";
}

struct stochastic_details stochastic_read(const struct stochastic_layout *layout,
                                          const struct journal_record *record)
{
    return (struct stochastic_details){
        value_of(layout->issued, record),
        name_of(&layout->type_names, value_of(layout->type, record)),
        name_of(&layout->reason_names, value_of(layout->reason, record))};
}
