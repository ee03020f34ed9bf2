// The table of subcommands.
#include "cli/subcommands.h"

#include <string.h>

const struct subcommand *const subcommands[] = {
    &profile_subcommand,
    &convert_subcommand,
    &status_subcommand,
    &dump_subcommand,
    &pause_subcommand,
    &resume_subcommand,
    &diff_subcommand,
    &decode_subcommand,
    &exec_subcommand,
    &doctor_subcommand,
    NULL,
};

const struct subcommand *subcommand_named(const char *word)
{
    for (const struct subcommand *const *each = subcommands; word && *each; each++)
        if ((*each)->name && !strcmp((*each)->name, word))
            return *each;
    return &profile_subcommand;
}

bool subcommand_takes(const struct subcommand *subcommand, enum option_id id)
{
    for (const enum option_id *extra = subcommand->extra; extra && *extra != OPTION_COUNT; extra++)
        if (*extra == id)
            return true;
    return (subcommand->sections | SECTION_BIT(SECTION_GENERAL)) &
           SECTION_BIT(option_table[id].section);
}

bool subcommand_shows(const struct subcommand *subcommand, enum option_id id)
{
    return option_table[id].section != SECTION_HIDDEN && subcommand_takes(subcommand, id);
}
