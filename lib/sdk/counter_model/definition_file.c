// Reading definitions from YAML. libyaml is opened at first use, since few programs need it.
#include "sdk/counter_model/definition.h"

#include "base/library.h"
#include "sdk/counter_model/error.h"
#include "sdk/counter_model/expression.h"

#include <dlfcn.h>
#include <pthread.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <yaml.h>

#define LIBYAML "libyaml-0.so.2"
#define ARCHITECTURE_CHARACTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-"

enum {
    MOST_DEPTH = 32,
    MOST_ANCHORS = 1024, // libyaml searches them one by one
    // Aliases multiply what a file holds, so what is read through them is bounded too.
    MOST_VISITED_BYTES = 8 * MOST_FILE_BYTES,
    BYTES_PER_VISIT = 32,
};

static struct {
    __typeof__(yaml_parser_initialize) *initialize;
    __typeof__(yaml_parser_set_input_string) *set_input;
    __typeof__(yaml_parser_parse) *parse;
    __typeof__(yaml_parser_load) *load;
    __typeof__(yaml_parser_delete) *delete_parser;
    __typeof__(yaml_event_delete) *delete_event;
    __typeof__(yaml_document_delete) *delete_document;
    bool is_usable;
} libyaml;

static void open_libyaml(void)
{
    void *library = dlopen(LIBYAML, RTLD_LAZY | RTLD_LOCAL);
    if (!library) {
        dlerror();
        return;
    }
    libyaml.initialize = library_symbol(library, "yaml_parser_initialize");
    libyaml.set_input = library_symbol(library, "yaml_parser_set_input_string");
    libyaml.parse = library_symbol(library, "yaml_parser_parse");
    libyaml.load = library_symbol(library, "yaml_parser_load");
    libyaml.delete_parser = library_symbol(library, "yaml_parser_delete");
    libyaml.delete_event = library_symbol(library, "yaml_event_delete");
    libyaml.delete_document = library_symbol(library, "yaml_document_delete");
    libyaml.is_usable = libyaml.initialize && libyaml.set_input && libyaml.parse && libyaml.load &&
                        libyaml.delete_parser && libyaml.delete_event && libyaml.delete_document;
}

// Only the first error counts. After it, lookups find nothing and lists are empty.
struct reader {
    const char *text;
    size_t size;
    yaml_document_t document;
    struct definition_file *file;
    size_t visited_bytes;
    bool has_counters;
    rocprofiler_status_t status;
};

__attribute__((format(printf, 3, 4))) static void fail(struct reader *reader, yaml_mark_t mark,
                                                       const char *format, ...)
{
    if (reader->status)
        return;
    char cause[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    reader->status = counter_error(ROCPROFILER_STATUS_ERROR_INVALID_ARGUMENT, "line %zu: %s",
                                   mark.line + 1, cause);
}

static void fail_as_libyaml_did(struct reader *reader, const yaml_parser_t *parser)
{
    yaml_mark_t mark = parser->problem_mark;
    if (parser->error == YAML_MEMORY_ERROR) {
        reader->status = counter_out_of_memory();
    } else if (parser->error == YAML_READER_ERROR) {
        for (size_t i = 0; i < parser->problem_offset && i < reader->size; i++)
            mark.line += reader->text[i] == '\n';
        fail(reader, mark, "%s: save the file as UTF-8", parser->problem);
    } else {
        fail(reader, mark, "not valid YAML at column %zu: %s%s%s", mark.column + 1, parser->problem,
             parser->context ? " " : "", parser->context ? parser->context : "");
    }
}

static const yaml_node_t *node_at(struct reader *reader, int index)
{
    const yaml_node_t *node = &reader->document.nodes.start[index - 1];
    reader->visited_bytes += BYTES_PER_VISIT;
    if (node->type == YAML_SCALAR_NODE)
        reader->visited_bytes += node->data.scalar.length;
    if (reader->visited_bytes > MOST_VISITED_BYTES)
        fail(reader, node->start_mark, "the file expands to more than %d MiB",
             MOST_VISITED_BYTES >> 20);
    return node;
}

static bool is_word(const yaml_node_t *node, const char *word)
{
    return node->type == YAML_SCALAR_NODE &&
           strcmp((const char *)node->data.scalar.value, word) == 0;
}

static bool is_null(const yaml_node_t *node)
{
    return is_word(node, "") || ((is_word(node, "~") || is_word(node, "null")) &&
                                 node->data.scalar.style == YAML_PLAIN_SCALAR_STYLE);
}

// Returns NULL if `mapping` is, or the key is absent or has no value.
static const yaml_node_t *lookup(struct reader *reader, const yaml_node_t *mapping, const char *key)
{
    if (!mapping)
        return NULL;
    if (mapping->type != YAML_MAPPING_NODE) {
        fail(reader, mapping->start_mark, "expected a mapping with the key \"%s\"", key);
        return NULL;
    }
    const yaml_node_t *value = NULL;
    for (const yaml_node_pair_t *pair = mapping->data.mapping.pairs.start;
         !reader->status && pair < mapping->data.mapping.pairs.top; pair++) {
        const yaml_node_t *name = node_at(reader, pair->key);
        if (!is_word(name, key))
            continue;
        if (value)
            fail(reader, name->start_mark, "\"%s\" is given twice", key);
        value = node_at(reader, pair->value);
    }
    return reader->status || !value || is_null(value) ? NULL : value;
}

static const yaml_node_t *require(struct reader *reader, const yaml_node_t *mapping,
                                  const char *key)
{
    const yaml_node_t *value = lookup(reader, mapping, key);
    if (mapping && !value)
        fail(reader, mapping->start_mark, "\"%s\" is missing", key);
    return value;
}

// Returns NULL after the last. What is not a list stands for a list of one.
static const yaml_node_t *item_at(struct reader *reader, const yaml_node_t *list, size_t index)
{
    if (!list || reader->status)
        return NULL;
    if (list->type != YAML_SEQUENCE_NODE)
        return index == 0 ? list : NULL;
    const yaml_node_item_t *item = list->data.sequence.items.start + index;
    return item < list->data.sequence.items.top ? node_at(reader, *item) : NULL;
}

// A copy that the file owns, without the white space at its end. Empty if `node` is NULL.
static const char *text_of(struct reader *reader, const yaml_node_t *node, const char *key)
{
    if (!node || reader->status)
        return "";
    const char *text = node->type == YAML_SCALAR_NODE ? (char *)node->data.scalar.value : NULL;
    if (!text || strlen(text) != node->data.scalar.length) {
        fail(reader, node->start_mark, "\"%s\" must be text", key);
        return "";
    }
    size_t length = node->data.scalar.length;
    while (length && strchr(" \t\r\n", text[length - 1]))
        length--;
    char *copy = strndup(text, length);
    if (copy && array_append(&reader->file->strings, copy))
        return copy;
    free(copy);
    reader->status = counter_out_of_memory();
    return "";
}

static uint32_t event_of(struct reader *reader, const yaml_node_t *node)
{
    const char *text = text_of(reader, node, "event");
    char *end;
    unsigned long long event = strtoull(text, &end, strncasecmp(text, "0x", 2) == 0 ? 16 : 10);
    if (*text < '0' || *text > '9' || *end || event > UINT32_MAX)
        fail(reader, node->start_mark, "\"event\" must be a whole number of 32 bits, not \"%s\"",
             text);
    return event;
}

static void check_syntax(struct reader *reader, const struct definition *definition)
{
    if (reader->status)
        return;
    struct expression expression;
    struct syntax_error error;
    rocprofiler_status_t status = expression_parse(definition->expression, &expression, &error);
    if (status)
        reader->status = definition_error(status, definition, error.offset, "%s", error.text);
    array_free(&expression.terms);
}

static void add_for_each_architecture(struct reader *reader, const yaml_node_t *list,
                                      struct definition definition)
{
    const yaml_node_t *item;
    for (size_t i = 0; (item = item_at(reader, list, i)); i++) {
        const char *name = definition.architecture = text_of(reader, item, "architectures");
        if (strncasecmp(name, "gfx", 3) != 0 || name[strspn(name, ARCHITECTURE_CHARACTERS)])
            fail(reader, item->start_mark,
                 "\"%s\" is not an architecture: write them as in [gfx90a, gfx942]", name);
        else if (!array_append(&reader->file->definitions, definition))
            reader->status = counter_out_of_memory();
    }
}

static void read_definition(struct reader *reader, const yaml_node_t *node,
                            struct definition definition)
{
    const yaml_node_t *architectures = require(reader, node, "architectures");
    const yaml_node_t *expression = lookup(reader, node, "expression");
    const yaml_node_t *block = lookup(reader, node, "block");
    const yaml_node_t *event = lookup(reader, node, "event");
    definition.expression = text_of(reader, expression, "expression");
    definition.block = text_of(reader, block, "block");
    if (expression && !block && !event) {
        definition.kind = COUNTER_DERIVED;
        definition.line = expression->start_mark.line + 1;
        check_syntax(reader, &definition);
    } else if (block && event && !expression) {
        definition.kind = COUNTER_HARDWARE;
        definition.line = block->start_mark.line + 1;
        definition.event = event_of(reader, event);
    } else {
        fail(reader, node->start_mark,
             "counter %s needs either \"expression\", or \"block\" and \"event\"", definition.name);
    }
    add_for_each_architecture(reader, architectures, definition);
}

static void read_counter(struct reader *reader, const yaml_node_t *node)
{
    struct definition definition = {0};
    const yaml_node_t *name = require(reader, node, "name");
    definition.name = text_of(reader, name, "name");
    if (name && !is_counter_name(definition.name))
        fail(reader, name->start_mark,
             "\"%s\" cannot name a counter: use letters, digits and _, and no function's name",
             definition.name);
    definition.description = text_of(reader, lookup(reader, node, "description"), "description");
    const yaml_node_t *list = require(reader, node, "definitions"), *item;
    for (size_t i = 0; (item = item_at(reader, list, i)); i++)
        read_definition(reader, item, definition);
}

static void read_document(struct reader *reader)
{
    const yaml_node_t *root = node_at(reader, 1), *item;
    if (is_null(root))
        return;
    const yaml_node_t *list = require(reader, require(reader, root, "rocprofiler-sdk"), "counters");
    reader->has_counters = true;
    for (size_t i = 0; (item = item_at(reader, list, i)); i++)
        if (!is_null(item))
            read_counter(reader, item);
}

static void read_documents(struct reader *reader, yaml_parser_t *parser)
{
    for (bool has_more = true; has_more && !reader->status;) {
        if (!libyaml.load(parser, &reader->document)) {
            fail_as_libyaml_did(reader, parser);
            return;
        }
        has_more = reader->document.nodes.top != reader->document.nodes.start;
        if (has_more)
            read_document(reader);
        libyaml.delete_document(&reader->document);
    }
}

// Loading a document recurses, or takes quadratic time, on what this refuses.
static void check_limits(struct reader *reader, yaml_parser_t *parser)
{
    unsigned depth = 0, anchors = 0;
    for (bool has_more = true; has_more && !reader->status;) {
        yaml_event_t event;
        if (!libyaml.parse(parser, &event)) {
            fail_as_libyaml_did(reader, parser);
            return;
        }
        if (event.type == YAML_SEQUENCE_START_EVENT) {
            depth++;
            anchors += event.data.sequence_start.anchor != NULL;
        } else if (event.type == YAML_MAPPING_START_EVENT) {
            depth++;
            anchors += event.data.mapping_start.anchor != NULL;
        } else if (event.type == YAML_SCALAR_EVENT) {
            anchors += event.data.scalar.anchor != NULL;
        } else if (event.type == YAML_SEQUENCE_END_EVENT || event.type == YAML_MAPPING_END_EVENT) {
            depth--;
        }
        if (depth > MOST_DEPTH)
            fail(reader, event.start_mark, "the file is nested more than %d deep", MOST_DEPTH);
        if (anchors > MOST_ANCHORS)
            fail(reader, event.start_mark, "the file has more than %d anchors", MOST_ANCHORS);
        has_more = event.type != YAML_STREAM_END_EVENT;
        libyaml.delete_event(&event);
    }
}

static void run_over_text(struct reader *reader, void (*pass)(struct reader *, yaml_parser_t *))
{
    yaml_parser_t parser;
    if (reader->status)
        return;
    if (!libyaml.initialize(&parser)) {
        reader->status = counter_out_of_memory();
        return;
    }
    libyaml.set_input(&parser, (const unsigned char *)reader->text, reader->size);
    pass(reader, &parser);
    libyaml.delete_parser(&parser);
}

rocprofiler_status_t definition_file_read(const char *yaml, size_t size,
                                          struct definition_file *file)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, open_libyaml);
    if (!libyaml.is_usable)
        return counter_error(ROCPROFILER_STATUS_ERROR_NOT_AVAILABLE,
                             "counter definitions cannot be read without " LIBYAML
                             ": install libyaml");
    if (size > MOST_FILE_BYTES)
        return counter_error(ROCPROFILER_STATUS_ERROR_INVALID_ARGUMENT,
                             "the counter definitions are larger than %d MiB",
                             MOST_FILE_BYTES >> 20);

    // Callers may count the end of a C string. In UTF-16, the first null byte comes far sooner.
    if (size && strnlen(yaml, size) == size - 1)
        size--;
    struct reader reader = {.text = size ? yaml : "", .size = size, .file = file};
    run_over_text(&reader, check_limits);
    run_over_text(&reader, read_documents);
    if (!reader.has_counters)
        fail(&reader, (yaml_mark_t){0}, "the file is empty: \"rocprofiler-sdk\" is missing");
    return reader.status;
}
