// A job file as a tree with line numbers, whatever its syntax.
#pragma once

#include "base/array.h"
#include "cli/jobs/report.h"

enum {
    NESTING_MAX = 16,
    // Of a tree in which each alias is spelt out. A node weighs 1, and its text 1 for each byte.
    WEIGHT_MAX = 2 << 20,
};

enum node_kind {
    NODE_NULL,
    NODE_STRING,
    NODE_NUMBER,
    NODE_BOOL,
    NODE_PLAIN, // YAML's text without quotes, which is whatever its key needs
    NODE_LIST,
    NODE_MAP,
};

struct node {
    enum node_kind kind;
    unsigned line, height;
    size_t weight;
    bool is_anchor;
    char *text;                       // of all but lists and maps
    ARRAY_OF(struct node *) children; // a map's keys and values take turns. They may be shared.
};

struct document {
    struct node *root;             // NULL if there is nothing but comments
    ARRAY_OF(struct node *) nodes; // owns them
    struct report *report;
};

// These fail, with an error in the report, when memory runs out or a limit is passed.
struct node *document_add(struct document *document, enum node_kind kind, unsigned line,
                          const char *text, size_t length);
// The child must be complete, and `line` is where it is used.
bool document_append(struct document *document, struct node *parent, struct node *child,
                     unsigned line);
bool document_allows_depth(struct document *document, size_t depth, unsigned line);

void document_free(struct document *document);

// The readers take text with LF line ends and no NUL, which they may change. They return false
// after an error.
bool document_read_json(struct document *document, char *text);
bool document_read_yaml(struct document *document, const char *text);
bool document_read_text(struct document *document, char *text);
