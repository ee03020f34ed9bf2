// Builds a document's tree, within its limits.
#include "cli/jobs/document.h"

#include <string.h>

struct node *document_add(struct document *document, enum node_kind kind, unsigned line,
                          const char *text, size_t length)
{
    if (text && memchr(text, '\0', length)) {
        report_error(document->report, line, "text cannot hold a NUL");
        return NULL;
    }
    struct node *node = malloc(sizeof *node);
    char *copy = text ? strndup(text, length) : NULL;
    if (!node || (text && !copy) || !array_append(&document->nodes, node)) {
        free(node);
        free(copy);
        report_no_memory(document->report);
        return NULL;
    }
    *node = (struct node){
        .kind = kind, .line = line, .height = !text, .weight = 1 + length, .text = copy};
    return node;
}

bool document_allows_depth(struct document *document, size_t depth, unsigned line)
{
    return depth <= NESTING_MAX ||
           report_error(document->report, line, "lists and objects are nested more than %d deep",
                        NESTING_MAX);
}

bool document_append(struct document *document, struct node *parent, struct node *child,
                     unsigned line)
{
    parent->weight += child->weight;
    if (parent->height <= child->height)
        parent->height = child->height + 1;
    if (parent->weight > WEIGHT_MAX)
        return report_error(document->report, line,
                            "with its aliases spelt out, the file would be larger than %d MiB",
                            WEIGHT_MAX >> 20);
    return document_allows_depth(document, parent->height, line) &&
           (array_append(&parent->children, child) || report_no_memory(document->report));
}

void document_free(struct document *document)
{
    for (size_t i = 0; i < document->nodes.count; i++) {
        free(document->nodes.items[i]->text);
        array_free(&document->nodes.items[i]->children);
        free(document->nodes.items[i]);
    }
    array_free(&document->nodes);
}
