// A recursive-descent parser for the grammar in expression.h. After the first error every function
// returns at once, and the terms are thrown away.
#include "sdk/counter_model/expression.h"

#include <locale.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#define DIGITS "0123456789"
#define LETTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz_"

enum {
    MOST_QUOTED_BYTES = 40,
};

struct parser {
    const char *text;
    uint32_t at; // never in white space or a comment
    unsigned nesting;
    struct expression *expression;
    struct syntax_error *error;
    rocprofiler_status_t status;
};

size_t name_length(const char *text)
{
    return *text && strchr(LETTERS, *text) ? strspn(text, LETTERS DIGITS) : 0;
}

__attribute__((format(printf, 2, 3))) static void fail(struct parser *parser, const char *format,
                                                       ...)
{
    if (parser->status)
        return;
    parser->status = ROCPROFILER_STATUS_ERROR_AST_GENERATION_FAILED;
    parser->error->offset = parser->at;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(parser->error->text, sizeof parser->error->text, format, arguments);
    va_end(arguments);
}

static void fail_for_memory(struct parser *parser)
{
    fail(parser, "out of memory");
    parser->status = ROCPROFILER_STATUS_ERROR_OUT_OF_RESOURCES;
}

static void fail_expecting(struct parser *parser, const char *wanted)
{
    const char *found = parser->text + parser->at;
    size_t length = strspn(found, LETTERS DIGITS);
    if (!*found)
        fail(parser, "expected %s, but the expression ends", wanted);
    else if (*found < ' ' || *found > '~')
        fail(parser, "expected %s, not a character outside printable ASCII", wanted);
    else
        fail(parser, "expected %s, not \"%.*s\"", wanted,
             length > MOST_QUOTED_BYTES ? MOST_QUOTED_BYTES
             : length                   ? (int)length
                                        : 1,
             found);
}

static void advance(struct parser *parser, size_t length)
{
    const char *next = parser->text + parser->at + length;
    for (;; next += strcspn(next, "\n")) {
        next += strspn(next, " \t\r\n");
        if (strncmp(next, "//", 2) != 0)
            break;
    }
    parser->at = next - parser->text;
}

static bool take(struct parser *parser, char symbol)
{
    if (parser->status || parser->text[parser->at] != symbol)
        return false;
    advance(parser, 1);
    return true;
}

static void expect(struct parser *parser, char symbol)
{
    if (!take(parser, symbol))
        fail_expecting(parser, (char[]){'"', symbol, '"', '\0'});
}

static bool take_word(struct parser *parser, const char *word)
{
    const char *next = parser->text + parser->at;
    size_t length = strlen(word);
    if (parser->status || name_length(next) != length || memcmp(next, word, length) != 0)
        return false;
    advance(parser, length);
    return true;
}

static uint32_t emit(struct parser *parser, struct term term)
{
    if (!parser->status && !array_append(&parser->expression->terms, term))
        fail_for_memory(parser);
    return parser->expression->terms.count - 1;
}

static enum dimension parse_dimension(struct parser *parser)
{
    for (enum dimension dimension = DIMENSION_XCC; dimension < DIMENSION_END; dimension++)
        if (take_word(parser, dimension_name(dimension)))
            return dimension;
    fail_expecting(parser, "a dimension, such as DIMENSION_XCC, DIMENSION_SHADER_ENGINE or "
                           "DIMENSION_INSTANCE");
    return DIMENSION_NONE;
}

static uint32_t parse_sum(struct parser *parser);

static enum reduction parse_reduction(struct parser *parser)
{
    static const char names[][4] = {
        [REDUCE_SUM] = "sum", [REDUCE_MIN] = "min", [REDUCE_MAX] = "max", [REDUCE_MEAN] = "avr"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (take_word(parser, names[i]))
            return i;
    fail_expecting(parser, "sum, min, max or avr");
    return REDUCE_SUM;
}

static uint32_t parse_reduce(struct parser *parser)
{
    struct term term = {.kind = TERM_REDUCE, .offset = parser->at};
    expect(parser, '(');
    term.left = parse_sum(parser);
    expect(parser, ',');
    term.reduce.reduction = parse_reduction(parser);
    term.reduce.dimensions = ~0U;
    if (take(parser, ',')) {
        term.reduce.dimensions = 0;
        expect(parser, '[');
        do
            term.reduce.dimensions |= 1U << parse_dimension(parser);
        while (take(parser, ','));
        expect(parser, ']');
    }
    expect(parser, ')');
    return emit(parser, term);
}

static uint64_t parse_positions(struct parser *parser)
{
    uint64_t positions = 0;
    expect(parser, '[');
    do {
        const char *next = parser->text + parser->at;
        size_t length = strspn(next, DIGITS);
        unsigned long position = length ? strtoul(next, NULL, 10) : 0;
        if (!length)
            fail_expecting(parser, "a position");
        else if (position >= MOST_POSITIONS)
            fail(parser, "no dimension has a position above %d", MOST_POSITIONS - 1);
        else
            positions |= UINT64_C(1) << position;
        advance(parser, length);
    } while (take(parser, ','));
    if (parser->text[parser->at] == ':')
        fail(parser, "a range cannot be selected: list its positions, as in [0,1,2]");
    expect(parser, ']');
    return positions;
}

static uint32_t parse_select(struct parser *parser)
{
    expect(parser, '(');
    uint32_t result = parse_sum(parser);
    expect(parser, ',');
    expect(parser, '[');
    do {
        struct term term = {.kind = TERM_SELECT, .offset = parser->at, .left = result};
        term.select.dimension = parse_dimension(parser);
        expect(parser, '=');
        term.select.positions = parse_positions(parser);
        result = emit(parser, term);
    } while (take(parser, ','));
    expect(parser, ']');
    expect(parser, ')');
    return result;
}

static struct term parse_name(struct parser *parser, enum term_kind kind, const char *wanted)
{
    struct term term = {.kind = kind, .offset = parser->at};
    term.name.length = name_length(parser->text + parser->at);
    if (!term.name.length)
        fail_expecting(parser, wanted);
    advance(parser, term.name.length);
    return term;
}

static uint32_t parse_accumulate(struct parser *parser)
{
    expect(parser, '(');
    struct term term = parse_name(parser, TERM_ACCUMULATE, "a counter's name");
    expect(parser, ',');
    if (take_word(parser, "HIGH_RES"))
        term.name.accumulation = AQLPROFILE_ACCUMULATION_HI_RES;
    else if (take_word(parser, "LOW_RES"))
        term.name.accumulation = AQLPROFILE_ACCUMULATION_LO_RES;
    else if (!take_word(parser, "NONE"))
        fail_expecting(parser, "HIGH_RES, LOW_RES or NONE");
    expect(parser, ')');
    return emit(parser, term);
}

static uint32_t parse_number(struct parser *parser)
{
    // The program's own locale may have a decimal comma.
    locale_t plain = newlocale(LC_ALL_MASK, "C", NULL);
    if (!plain) {
        fail_for_memory(parser);
        return 0;
    }
    const char *next = parser->text + parser->at;
    char *end;
    struct term term = {.kind = TERM_NUMBER, .offset = parser->at};
    term.number = strtod_l(next, &end, plain);
    freelocale(plain);
    if (end == next)
        fail_expecting(parser, "a number");
    else if (!isfinite(term.number))
        fail(parser, "the number is too large");
    advance(parser, end - next);
    return emit(parser, term);
}

static uint32_t parse_operand(struct parser *parser)
{
    if (parser->nesting > MOST_NESTING)
        fail(parser, "the expression is nested more than %d deep", MOST_NESTING);
    if (parser->status)
        return 0;
    parser->nesting++;
    uint32_t result, offset = parser->at;
    char first = parser->text[offset];
    if (take(parser, '(')) {
        result = parse_sum(parser);
        expect(parser, ')');
    } else if (take(parser, '-')) {
        struct term negation = {.kind = TERM_SUBTRACT, .offset = offset};
        negation.left = emit(parser, (struct term){.kind = TERM_NUMBER, .offset = offset});
        negation.right = parse_operand(parser);
        result = emit(parser, negation);
    } else if (first && strchr(DIGITS ".", first)) {
        result = parse_number(parser);
    } else if (take_word(parser, "reduce")) {
        result = parse_reduce(parser);
    } else if (take_word(parser, "select")) {
        result = parse_select(parser);
    } else if (take_word(parser, "accumulate")) {
        result = parse_accumulate(parser);
    } else {
        result = emit(parser, parse_name(parser, TERM_NAME, "a name, a number or \"(\""));
    }
    parser->nesting--;
    return result;
}

static uint32_t parse_product(struct parser *parser)
{
    for (uint32_t result = parse_operand(parser);;) {
        struct term term = {.offset = parser->at, .left = result};
        if (take(parser, '*'))
            term.kind = TERM_MULTIPLY;
        else if (take(parser, '/'))
            term.kind = TERM_DIVIDE;
        else
            return result;
        term.right = parse_operand(parser);
        result = emit(parser, term);
    }
}

static uint32_t parse_sum(struct parser *parser)
{
    for (uint32_t result = parse_product(parser);;) {
        struct term term = {.offset = parser->at, .left = result};
        if (take(parser, '+'))
            term.kind = TERM_ADD;
        else if (take(parser, '-'))
            term.kind = TERM_SUBTRACT;
        else
            return result;
        term.right = parse_product(parser);
        result = emit(parser, term);
    }
}

rocprofiler_status_t expression_parse(const char *text, struct expression *expression,
                                      struct syntax_error *error)
{
    *expression = (struct expression){0};
    struct parser parser = {.text = text, .expression = expression, .error = error};
    if (strlen(text) > MOST_EXPRESSION_BYTES) {
        fail(&parser, "the expression is longer than %d bytes", MOST_EXPRESSION_BYTES);
        return parser.status;
    }
    advance(&parser, 0);
    parse_sum(&parser);
    if (text[parser.at])
        fail_expecting(&parser, "an operator");
    if (parser.status)
        array_free(&expression->terms);
    return parser.status;
}
