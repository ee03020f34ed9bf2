// The usage, --help and --version.
#include "cli/help.h"

#include "cli/errors.h"
#include "cli/values.h"

#include <rocprofiler/version.h>

#include <hip/hip_version.h>

#include <stdio.h>
#include <string.h>

enum {
    HELP_COLUMN = 36,
    NAME_COLUMN = 6,
    LINE_WIDTH = 96,
    ITEM_MAX = 128,
};

static void put_usage(FILE *out, const struct subcommand *subcommand, bool is_first)
{
    fprintf(out, "%s rocprofv3 %s%s%s\n", is_first ? "usage:" : "      ",
            subcommand->name ? subcommand->name : "", subcommand->name ? " " : "",
            subcommand->synopsis);
}

char *help_usage(void)
{
    char *text = NULL;
    size_t size;
    FILE *out = open_memstream(&text, &size);
    require_memory(out);
    for (const struct subcommand *const *each = subcommands; *each; each++)
        put_usage(out, *each, each == subcommands);
    require_memory(!fclose(out));
    return text;
}

// Lines that are filled with words.
struct paragraph {
    int indent, column;
};

static void put_word(struct paragraph *paragraph, const char *word, int length)
{
    if (paragraph->column > paragraph->indent && paragraph->column + 1 + length > LINE_WIDTH) {
        putchar('\n');
        paragraph->column = 0;
    }
    int gap = paragraph->column < paragraph->indent ? paragraph->indent - paragraph->column
                                                    : paragraph->column > 0;
    paragraph->column += printf("%*s%.*s", gap, "", length, word);
}

static void put_words(struct paragraph *paragraph, const char *text)
{
    for (size_t length; (length = strcspn(text += strspn(text, " "), " ")); text += length)
        put_word(paragraph, text, (int)length);
}

static void print_option(const struct option_row *option)
{
    int width = option->letter ? printf("  -%c, ", option->letter) : printf("%*s", NAME_COLUMN, "");
    width += printf("--%s", option->name);
    if (option->value_name)
        width += printf(" %s%s", option->value_name, option->form == FORM_LIST ? "..." : "");
    if (width >= HELP_COLUMN)
        putchar('\n');
    struct paragraph paragraph = {HELP_COLUMN, width >= HELP_COLUMN ? 0 : width};
    put_words(&paragraph, option->help);
    if (option->choices) {
        char choices[VALUE_DESCRIPTION_MAX];
        paragraph.column += printf(":");
        put_words(&paragraph, value_describe(choices, option));
    }
    putchar('\n');
}

static void print_section(const struct subcommand *subcommand, enum section section, bool is_whole)
{
    bool has_heading = false;
    for (int id = 0; id < OPTION_COUNT; id++) {
        const struct option_row *option = &option_table[id];
        if (option->section != section || !subcommand_shows(subcommand, id))
            continue;
        if (!has_heading)
            printf("\n%s:\n", section_headings[section]);
        has_heading = true;
        if (is_whole || !option->is_rare)
            print_option(option);
    }
    struct paragraph rest = {.indent = NAME_COLUMN};
    for (int id = 0; !is_whole && id < OPTION_COUNT; id++) {
        const struct option_row *option = &option_table[id];
        char item[ITEM_MAX];
        if (option->section == section && option->is_rare && subcommand_shows(subcommand, id))
            put_word(&rest, item, snprintf(item, sizeof item, "--%s", option->name));
    }
    if (rest.column)
        putchar('\n');
}

static void print_paragraph(const char *text)
{
    putchar('\n');
    put_words(&(struct paragraph){0}, text);
    putchar('\n');
}

void help_print(const struct subcommand *subcommand, bool is_whole)
{
    for (const struct subcommand *const *each = subcommands; *each; each++)
        if (!subcommand->name || *each == subcommand)
            put_usage(stdout, *each, each == subcommands || subcommand->name);
    print_paragraph(subcommand->help);
    for (int section = 0; section < SECTION_HIDDEN; section++)
        print_section(subcommand, section, is_whole);
    print_paragraph(
        "An option that turns something on also takes a value, as in --hsa-trace=false. "
        "Each subcommand has its own --help, and \"man rocprofv3\" has the rest.");
}

void help_print_version(void)
{
    static const char *const rows[][2] = {
        {"version", ROCPROFILER_SDK_VERSION_STRING},
        {"git_revision", ROCPROFILER_SDK_GIT_REVISION},
        {"library_arch", ROCPROFILER_SDK_LIBRARY_ARCH},
        {"system_name", ROCPROFILER_SDK_SYSTEM_NAME},
        {"system_processor", ROCPROFILER_SDK_SYSTEM_PROCESSOR},
        {"system_version", ROCPROFILER_SDK_SYSTEM_VERSION},
        {"compiler_id", ROCPROFILER_SDK_COMPILER_ID},
        {"compiler_version", ROCPROFILER_SDK_COMPILER_VERSION},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        printf("%20s: %s\n", rows[i][0], rows[i][1]);
    printf("%20s: %d.%d\n", "rocm_version", HIP_VERSION_MAJOR, HIP_VERSION_MINOR);
}
