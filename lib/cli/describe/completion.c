// The completion for bash. It works with or without the package bash-completion.
#include "cli/describe/describe.h"
#include "cli/subcommands.h"

#include <stdio.h>

static const char beginning[] =
    "# bash completion for rocprofv3\n"
    "\n"
    "_rocprofv3()\n"
    "{\n"
    "    local word=${COMP_WORDS[COMP_CWORD]} flag='' given=0 flags='' choices='' action='' i\n"
    "    for ((i = 1; i < COMP_CWORD; i++)); do\n"
    "        case ${COMP_WORDS[i]} in\n"
    "        --)\n"
    "            if declare -F _command_offset >/dev/null; then\n"
    "                _command_offset $((i + 1))\n"
    "            elif ((i + 1 == COMP_CWORD)); then\n"
    "                mapfile -t COMPREPLY < <(compgen -c -- \"$word\")\n"
    "            fi\n"
    "            return ;;\n"
    "        -*) flag=${COMP_WORDS[i]} given=0 ;;\n"
    "        =) ;;\n"
    "        *) given=1 ;;\n"
    "        esac\n"
    "    done\n"
    "    [[ $word == = ]] && word=''\n"
    "\n";

static const char ending[] =
    "    if [[ $word == -* ]]; then\n"
    "        choices=$flags action=''\n"
    "    fi\n"
    "    if [[ $action ]]; then\n"
    "        compopt -o filenames 2>/dev/null\n"
    "        mapfile -t COMPREPLY < <(compgen \"$action\" -- \"$word\")\n"
    "    else\n"
    "        mapfile -t COMPREPLY < <(compgen -W \"$choices\" -- \"$word\")\n"
    "    fi\n"
    "}\n"
    "\n"
    "complete -o default -F _rocprofv3 rocprofv3\n";

static void put_flags(const struct subcommand *subcommand)
{
    printf("    %s) flags='%s", subcommand->name ? subcommand->name : "*",
           subcommand->takes_program ? "--" : "");
    for (int id = 0; id < OPTION_COUNT; id++) {
        if (!subcommand_shows(subcommand, id))
            continue;
        printf(" --%s", option_table[id].name);
        if (option_table[id].alias)
            printf(" --%s", option_table[id].alias);
    }
    puts("' ;;");
}

static void put_values(const struct option_row *option)
{
    // Only a list takes a value after its first.
    const char *given = option->form == FORM_LIST ? "?" : "0";
    printf("    --%s:%s", option->name, given);
    if (option->letter)
        printf(" | -%c:%s", option->letter, given);
    if (!option->choices) {
        printf(") action=%s ;;\n", option->type == VALUE_FILE ? "-f" : "-d");
        return;
    }
    fputs(") choices='", stdout);
    for (const char *const *choice = option->choices; *choice; choice++)
        printf("%s%s", choice == option->choices ? "" : " ", *choice);
    puts("' ;;");
}

void print_completion(void)
{
    fputs(beginning, stdout);
    puts("    case ${COMP_WORDS[1]} in");
    for (const struct subcommand *const *each = subcommands; *each; each++)
        if ((*each)->name)
            put_flags(*each);
    put_flags(subcommand_named(NULL));
    puts("    esac\n    case $flag:$given in");
    for (const struct option_row *option = option_table; option < option_table + OPTION_COUNT;
         option++)
        if (option->choices || option->type == VALUE_FILE || option->type == VALUE_DIRECTORY)
            put_values(option);
    fputs("    esac\n    ((COMP_CWORD == 1)) && choices='", stdout);
    for (const struct subcommand *const *each = subcommands; *each; each++)
        if ((*each)->name)
            printf(" %s", (*each)->name);
    puts("'\n");
    fputs(ending, stdout);
}
