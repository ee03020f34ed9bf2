// Reads JSON, with jansson.
//
// Jansson takes no comments and tells no value's line. So a first pass blanks out what only people
// write, and notes the line of each key and value; they come in that order in jansson's tree.
#include "cli/jobs/document.h"

#include <ctype.h>
#include <jansson.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

#define SPACES " \t\n"

enum {
    NUMBER_TEXT_MAX = 32,
};

struct reader {
    struct document *document;
    ARRAY_OF(unsigned) lines;
    size_t lines_taken;
};

// These two return 0 if no such thing begins there, and take an unclosed one to its natural end.
static size_t comment_length(const char *at)
{
    if (*at == '#' || !strncmp(at, "//", strlen("//")))
        return strcspn(at, "\n");
    if (strncmp(at, "/*", strlen("/*")) != 0)
        return 0;
    const char *end = strstr(at + strlen("/*"), "*/");
    return end ? (size_t)(end - at) + strlen("*/") : SIZE_MAX;
}

static size_t string_length(const char *at)
{
    if (*at != '"')
        return 0;
    size_t length = 1;
    while (at[length] && at[length] != '"' && at[length] != '\n')
        length += at[length] == '\\' && at[length + 1] && at[length + 1] != '\n' ? 2 : 1;
    return length + (at[length] == '"');
}

// Takes in a number, true, false or null, in any letter case. Returns its length.
static size_t mend_word(char *at)
{
    size_t length = 1 + strcspn(at + 1, SPACES "{}[],:\"/#");
    for (size_t i = 0; i < length; i++)
        at[i] = (char)tolower((unsigned char)at[i]);
    return length;
}

static bool scan(struct reader *reader, char *at)
{
    struct document *document = reader->document;
    unsigned line = 1;
    size_t depth = 0;
    char *comma = NULL; // that follows a value, if nothing has followed it
    bool follows_value = false;
    for (size_t length; *at; at += length) {
        if ((length = comment_length(at)) == SIZE_MAX)
            return report_error(document->report, line, "this comment has no */");
        if (length || (length = strspn(at, SPACES))) {
            for (size_t i = 0; i < length; i++)
                if (at[i] == '\n')
                    line++;
                else
                    at[i] = ' ';
            continue;
        }
        length = 1;
        bool opens = *at == '{' || *at == '[', closes = *at == '}' || *at == ']';
        bool separates = *at == ',' || *at == ':';
        if (closes && comma)
            *comma = ' ';
        comma = *at == ',' && follows_value ? at : NULL;
        follows_value = !opens && !separates;
        depth = depth + opens - (closes && depth);
        if (closes || separates)
            continue;
        if (!document_allows_depth(document, depth, line))
            return false;
        if (!array_append(&reader->lines, line))
            return report_no_memory(document->report);
        if (!opens && !(length = string_length(at)))
            length = mend_word(at);
    }
    return true;
}

static struct node *add(struct reader *reader, enum node_kind kind, const char *text)
{
    unsigned line =
        reader->lines_taken < reader->lines.count ? reader->lines.items[reader->lines_taken++] : 1;
    return document_add(reader->document, kind, line, text, text ? strlen(text) : 0);
}

static bool adopt(struct reader *reader, struct node *parent, struct node *child)
{
    return child && document_append(reader->document, parent, child, child->line);
}

static struct node *add_scalar(struct reader *reader, const json_t *value)
{
    char number[NUMBER_TEXT_MAX];
    if (json_is_string(value))
        return add(reader, NODE_STRING, json_string_value(value));
    if (json_is_boolean(value))
        return add(reader, NODE_BOOL, json_is_true(value) ? "true" : "false");
    if (json_is_null(value))
        return add(reader, NODE_NULL, "null");
    if (json_is_integer(value))
        snprintf(number, sizeof number, "%" JSON_INTEGER_FORMAT, json_integer_value(value));
    else
        snprintf(number, sizeof number, "%.16g", json_real_value(value));
    return add(reader, NODE_NUMBER, number);
}

static struct node *convert(struct reader *reader, json_t *value)
{
    if (!json_is_array(value) && !json_is_object(value))
        return add_scalar(reader, value);
    struct node *node = add(reader, json_is_array(value) ? NODE_LIST : NODE_MAP, NULL);
    bool ok = node;
    for (size_t i = 0; ok && i < json_array_size(value); i++)
        ok = adopt(reader, node, convert(reader, json_array_get(value, i)));
    for (void *at = json_object_iter(value); ok && at; at = json_object_iter_next(value, at))
        ok = adopt(reader, node, add(reader, NODE_STRING, json_object_iter_key(at))) &&
             adopt(reader, node, convert(reader, json_object_iter_value(at)));
    return ok ? node : NULL;
}

static const char *advice_for(const json_error_t *error)
{
    if (json_error_code(error) == json_error_invalid_utf8)
        return "; save the file as UTF-8";
    if (json_error_code(error) == json_error_duplicate_key)
        return "; give each key once, and each run a job of its own";
    if (strstr(error->text, "invalid escape"))
        return "; a backslash is written \\\\";
    return strstr(error->text, "near '''") || strstr(error->text, "near '\xe2\x80")
               ? "; text goes in straight double quotes"
               : "";
}

bool document_read_json(struct document *document, char *text)
{
    struct reader reader = {.document = document};
    bool ok = scan(&reader, text);
    if (ok && text[strspn(text, SPACES)]) {
        json_error_t error;
        json_t *root = json_loads(text, JSON_REJECT_DUPLICATES | JSON_DECODE_ANY, &error);
        char reason[QUOTED_MAX];
        if (!root)
            report_error(document->report, error.line > 0 ? error.line : 1, "%s%s",
                         report_quote(reason, error.text), advice_for(&error));
        ok = root && (document->root = convert(&reader, root));
        json_decref(root);
    }
    array_free(&reader.lines);
    return ok;
}
