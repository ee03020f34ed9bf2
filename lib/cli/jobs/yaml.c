// Reads YAML, with libyaml's events: its own loader would build any depth before we could refuse.
// An alias shares its anchor's node, so it costs nothing until the tree's weight is judged.
#include "cli/jobs/document.h"

#include <search.h>
#include <string.h>
#include <yaml.h>

struct anchor {
    struct node *node;
    const char *name; // follows it in memory
};

struct reader {
    struct document *document;
    const char *text;
    yaml_parser_t parser;
    void *anchors; // a tree of tsearch
};

static unsigned line_of(const yaml_event_t *event)
{
    return event->start_mark.line + 1;
}

static bool next_event(struct reader *reader, yaml_event_t *event)
{
    const yaml_parser_t *parser = &reader->parser;
    struct report *report = reader->document->report;
    if (yaml_parser_parse(&reader->parser, event))
        return true;
    if (parser->error == YAML_MEMORY_ERROR)
        return report_no_memory(report);
    if (parser->error == YAML_READER_ERROR)
        return report_error(report, line_at(reader->text, parser->problem_offset),
                            "%s; save the file as UTF-8", parser->problem);
    const char *line = reader->text;
    for (size_t i = 0; i < parser->problem_mark.line && strchr(line, '\n'); i++)
        line = strchr(line, '\n') + 1;
    const char *advice = line[strspn(line, " ")] == '\t' ? "; indent with spaces, not tabs" : "";
    if (!parser->context)
        return report_error(report, parser->problem_mark.line + 1, "%s%s", parser->problem, advice);
    return report_error(report, parser->problem_mark.line + 1, "%s, %s from line %zu%s",
                        parser->problem, parser->context, parser->context_mark.line + 1, advice);
}

static int compare_anchors(const void *one, const void *other)
{
    return strcmp(((const struct anchor *)one)->name, ((const struct anchor *)other)->name);
}

static bool remember(struct reader *reader, const yaml_char_t *name, struct node *node)
{
    size_t size = strlen((const char *)name) + 1;
    struct anchor *anchor = malloc(sizeof *anchor + size), **kept = NULL;
    if (anchor) {
        anchor->name = memcpy(anchor + 1, name, size);
        kept = tsearch(anchor, &reader->anchors, compare_anchors);
    }
    if (!kept || *kept != anchor)
        free(anchor);
    if (!kept)
        return report_no_memory(reader->document->report);
    (*kept)->node = node;
    node->is_anchor = true;
    return true;
}

// An anchor is known only once its node is complete, so no node can hold itself.
static struct node *recall(struct reader *reader, const yaml_event_t *event)
{
    struct anchor wanted = {.name = (const char *)event->data.alias.anchor};
    struct anchor **found = tfind(&wanted, &reader->anchors, compare_anchors);
    char name[QUOTED_MAX];
    if (!found)
        report_error(
            reader->document->report, line_of(event),
            "*%s names no anchor that ends before it; put text that begins with * in quotes",
            report_quote(name, wanted.name));
    return found ? (*found)->node : NULL;
}

static struct node *read_scalar(struct reader *reader, const yaml_event_t *event)
{
    const char *text = (const char *)event->data.scalar.value;
    const char *tag = (const char *)event->data.scalar.tag;
    bool is_text = tag ? !strcmp(tag, YAML_STR_TAG) : !event->data.scalar.plain_implicit;
    bool is_null = !*text || !strcmp(text, "~") || !strcasecmp(text, "null");
    enum node_kind kind = is_text ? NODE_STRING : is_null ? NODE_NULL : NODE_PLAIN;
    return document_add(reader->document, kind, line_of(event), text, event->data.scalar.length);
}

static struct node *read_node(struct reader *reader, const yaml_event_t *event, size_t depth);

static struct node *read_collection(struct reader *reader, enum node_kind kind, unsigned line,
                                    size_t depth)
{
    if (!document_allows_depth(reader->document, depth, line))
        return NULL;
    struct node *node = document_add(reader->document, kind, line, NULL, 0);
    for (yaml_event_t event; node && next_event(reader, &event);) {
        if (event.type == YAML_SEQUENCE_END_EVENT || event.type == YAML_MAPPING_END_EVENT)
            return node;
        struct node *child = read_node(reader, &event, depth);
        if (!child || !document_append(reader->document, node, child, line_of(&event)))
            node = NULL;
        yaml_event_delete(&event);
    }
    return NULL;
}

static struct node *read_node(struct reader *reader, const yaml_event_t *event, size_t depth)
{
    struct node *node;
    const yaml_char_t *anchor;
    if (event->type == YAML_ALIAS_EVENT)
        return recall(reader, event);
    if (event->type == YAML_SCALAR_EVENT) {
        node = read_scalar(reader, event);
        anchor = event->data.scalar.anchor;
    } else if (event->type == YAML_SEQUENCE_START_EVENT) {
        node = read_collection(reader, NODE_LIST, line_of(event), depth + 1);
        anchor = event->data.sequence_start.anchor;
    } else {
        node = read_collection(reader, NODE_MAP, line_of(event), depth + 1);
        anchor = event->data.mapping_start.anchor;
    }
    return node && (!anchor || remember(reader, anchor, node)) ? node : NULL;
}

static bool read_root(struct reader *reader, const yaml_event_t *event)
{
    struct document *document = reader->document;
    struct node *root = read_node(reader, event, 0);
    if (!root || root->kind == NODE_NULL)
        return root;
    if (document->root)
        return report_error(document->report, root->line,
                            "a second document begins here; put all the jobs in one list");
    document->root = root;
    return true;
}

bool document_read_yaml(struct document *document, const char *text)
{
    struct reader reader = {.document = document, .text = text};
    if (!yaml_parser_initialize(&reader.parser))
        return report_no_memory(document->report);
    yaml_parser_set_input_string(&reader.parser, (const unsigned char *)text, strlen(text));
    yaml_parser_set_encoding(&reader.parser, YAML_UTF8_ENCODING);
    bool ok = true, has_ended = false;
    for (yaml_event_t event; ok && !has_ended && (ok = next_event(&reader, &event));) {
        has_ended = event.type == YAML_STREAM_END_EVENT;
        if (!has_ended && event.type != YAML_STREAM_START_EVENT &&
            event.type != YAML_DOCUMENT_START_EVENT && event.type != YAML_DOCUMENT_END_EVENT)
            ok = read_root(&reader, &event);
        yaml_event_delete(&event);
    }
    tdestroy(reader.anchors, free);
    yaml_parser_delete(&reader.parser);
    return ok;
}
