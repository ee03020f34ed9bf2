// Turns a job file's bytes into text, and hands that to the reader of its syntax.
#include "cli/jobs/jobs.h"

#include "cli/jobs/keys.h"

#include <iconv.h>
#include <stdint.h>
#include <string.h>

#define UTF8_BOM "\xef\xbb\xbf"
#define NO_BREAK_SPACE "\xc2\xa0"

bool job_syntax_of(const char *path, enum job_syntax *syntax)
{
    static const struct {
        const char *extension;
        enum job_syntax syntax;
    } known[] = {{".json", SYNTAX_JSON},
                 {".jsonc", SYNTAX_JSON},
                 {".yaml", SYNTAX_YAML},
                 {".yml", SYNTAX_YAML},
                 {".txt", SYNTAX_TEXT}};
    const char *extension = strrchr(path, '.');
    for (size_t i = 0; extension && i < COUNT_OF(known); i++) {
        *syntax = known[i].syntax;
        if (!strcasecmp(extension, known[i].extension))
            return true;
    }
    return false;
}

static bool begins_with(const char *bytes, size_t size, const char *mark)
{
    return size >= strlen(mark) && !memcmp(bytes, mark, strlen(mark));
}

// `text` has room for twice the size.
static bool decode(struct report *report, const char *bytes, size_t size, char *text,
                   size_t *length)
{
    if (!begins_with(bytes, size, "\xff\xfe") && !begins_with(bytes, size, "\xfe\xff")) {
        size_t skipped = begins_with(bytes, size, UTF8_BOM) ? strlen(UTF8_BOM) : 0;
        *length = size - skipped;
        if (*length)
            memcpy(text, bytes + skipped, *length);
        return true;
    }
    iconv_t converter = iconv_open("UTF-8", "UTF-16");
    if ((intptr_t)converter == -1)
        return report_error(report, 1, "this system cannot read UTF-16; save the file as UTF-8");
    char *in = (char *)bytes, *out = text;
    size_t room = 2 * size;
    bool ok = iconv(converter, &in, &size, &out, &room) != (size_t)-1;
    iconv_close(converter);
    *length = out - text;
    return ok || report_error(report, line_at(text, *length), "this is not valid UTF-16");
}

// Gives every line an LF. Text from a web page may have no-break spaces, which become plain ones
// wherever they cannot be part of a name.
static void unify_spaces(char *text, enum job_syntax syntax)
{
    char *out = text, last = '\n';
    for (; *text; text++) {
        if (*text == '\r' && text[1] == '\n')
            continue;
        if (!strncmp(text, NO_BREAK_SPACE, strlen(NO_BREAK_SPACE)) &&
            (syntax == SYNTAX_TEXT || strchr("\n :,-", last)))
            *++text = ' ';
        *out++ = last = (char)(*text == '\r' ? '\n' : *text);
    }
    *out = '\0';
}

static bool read_document(struct document *document, enum job_syntax syntax, char *text)
{
    if (syntax != SYNTAX_TEXT && begins_with(text, strlen(text), "```"))
        return report_error(document->report, 1, "remove the lines of ```, which are Markdown's");
    switch (syntax) {
    case SYNTAX_JSON:
#ifdef HAS_JANSSON
        return document_read_json(document, text);
#else
        return report_error(document->report, 1, "this rocprofv3 was built without libjansson-dev");
#endif
    case SYNTAX_YAML:
#ifdef HAS_LIBYAML
        return document_read_yaml(document, text);
#else
        return report_error(document->report, 1, "this rocprofv3 was built without libyaml-dev");
#endif
    default:
        return document_read_text(document, text);
    }
}

bool job_file_parse(struct job_file *file, enum job_syntax syntax, const char *bytes, size_t size)
{
    *file = (struct job_file){.syntax = syntax};
    struct report *report = &file->report;
    if (size > JOB_FILE_SIZE_MAX)
        return report_error(report, 1, "a job file cannot be larger than %d MiB",
                            JOB_FILE_SIZE_MAX >> 20);
    char *text = calloc(2 * size + 1, 1);
    if (!text)
        return report_no_memory(report);
    size_t length = 0;
    bool ok = decode(report, bytes, size, text, &length);
    if (ok && strlen(text) != length)
        ok = report_error(report, line_at(text, strlen(text)),
                          "there is a NUL here; save the file as UTF-8, or as UTF-16 with a "
                          "byte-order mark");
    unify_spaces(text, syntax);
    struct document document = {.report = report};
    ok = ok && read_document(&document, syntax, text) && keys_read(file, document.root);
    document_free(&document);
    free(text);
    return ok;
}

void job_file_free(struct job_file *file)
{
    for (size_t i = 0; i < file->jobs.count; i++)
        for (int id = 0; id < OPTION_COUNT; id++)
            value_clear(&file->jobs.items[i].values[id]);
    array_free(&file->jobs);
}
