// Names, shapes and events of counters. Binding recurses from a counter to those that it names, at
// most MOST_NESTING deep.
#include "sdk/counter_model/binding.h"

#include "sdk/counter_model/error.h"

#include <stdio.h>
#include <string.h>

#define INVALID_DEFINITION ROCPROFILER_STATUS_ERROR_AST_GENERATION_FAILED

// The counters that are being bound, from the innermost outwards.
struct chain {
    struct counter *counter;
    const struct chain *outer;
    unsigned depth;
};

size_t event_set_find(const struct event_set *set, struct block_event event)
{
    size_t i = 0;
    for (const struct block_event *member; i < set->list.count; i++) {
        member = &set->list.items[i];
        if (member->block == event.block && member->event == event.event &&
            member->accumulation == event.accumulation)
            break;
    }
    return i;
}

static bool event_set_add(struct event_set *set, struct block_event event)
{
    return event_set_find(set, event) < set->list.count || array_append(&set->list, event);
}

bool event_set_merge(struct event_set *set, const struct event_set *more)
{
    for (size_t i = 0; i < more->list.count; i++)
        if (!event_set_add(set, more->list.items[i]))
            return false;
    return true;
}

struct block_event counter_event(const struct counter *hardware,
                                 enum aqlprofile_accumulation accumulation)
{
    struct block_event event = hardware->events.list.items[0];
    event.accumulation = accumulation;
    return event;
}

static const char *architecture_of(const struct counter *counter)
{
    return counter->catalog->model->agent->name;
}

static rocprofiler_status_t bind_hardware(struct counter *counter)
{
    const struct definition *definition = &counter->definition;
    const struct block *block = gpu_model_block(counter->catalog->model, definition->block);
    if (!block)
        return definition_error(INVALID_DEFINITION, definition, 0,
                                "no block named \"%s\" is known on this %s%s", definition->block,
                                architecture_of(counter),
                                aqlprofile_get() ? "" : " without the aqlprofile library");
    counter->shape = block->shape;
    struct block_event event = {.block = block, .event = definition->event};
    return event_set_add(&counter->events, event) ? ROCPROFILER_STATUS_SUCCESS
                                                  : counter_out_of_memory();
}

static rocprofiler_status_t report_cycle(const struct chain *chain, const struct term *term)
{
    const char *names[MOST_NESTING + 1];
    size_t count = 0;
    for (const struct chain *link = chain; link; link = link->outer) {
        names[count++] = link->counter->definition.name;
        if (link->counter == term->counter)
            break;
    }
    char path[384] = "";
    for (size_t length = 0; count-- && length < sizeof path;)
        length += snprintf(path + length, sizeof path - length, "%s -> ", names[count]);
    return definition_error(INVALID_DEFINITION, &chain->counter->definition, term->offset,
                            "the definitions form a cycle, %s%s", path,
                            term->counter->definition.name);
}

static rocprofiler_status_t bind(struct counter *counter, const struct chain *outer);

static rocprofiler_status_t bind_name(const struct chain *chain, struct term *term)
{
    struct counter *counter = chain->counter;
    const struct definition *definition = &counter->definition;
    const char *name = definition->expression + term->offset;
    struct counter *named = term->counter = catalog_find(counter->catalog, name, term->name.length);
    if (!named)
        return definition_error(INVALID_DEFINITION, definition, term->offset,
                                "%s has no counter named %.*s", architecture_of(counter),
                                (int)term->name.length, name);
    if (named->state == COUNTER_BINDING)
        return report_cycle(chain, term);
    if (chain->depth + named->height >= MOST_NESTING)
        return definition_error(INVALID_DEFINITION, definition, term->offset,
                                "counters are defined through each other more than %d deep",
                                MOST_NESTING);
    rocprofiler_status_t status = bind(named, chain);
    if (status)
        return status;
    if (counter->height <= named->height)
        counter->height = named->height + 1;
    term->shape = named->shape;
    return event_set_merge(&counter->events, &named->events) ? ROCPROFILER_STATUS_SUCCESS
                                                             : counter_out_of_memory();
}

static rocprofiler_status_t bind_accumulate(const struct chain *chain, struct term *term)
{
    rocprofiler_status_t status = bind_name(chain, term);
    if (status)
        return status;
    const struct definition *level = &term->counter->definition;
    if (strcmp(level->block, "SQ") != 0)
        return definition_error(INVALID_DEFINITION, &chain->counter->definition, term->offset,
                                "accumulate needs a hardware counter of the SQ block, which %s is "
                                "not",
                                level->name);
    struct block_event event = counter_event(term->counter, term->name.accumulation);
    return event_set_add(&chain->counter->events, event) ? ROCPROFILER_STATUS_SUCCESS
                                                         : counter_out_of_memory();
}

static rocprofiler_status_t bind_operator(const struct counter *counter, struct term *term)
{
    struct shape left = counter->expression.terms.items[term->left].shape;
    struct shape right = counter->expression.terms.items[term->right].shape;
    if (shape_combine(left, right, &term->shape))
        return ROCPROFILER_STATUS_SUCCESS;
    char left_text[SHAPE_TEXT_CAPACITY], right_text[SHAPE_TEXT_CAPACITY];
    shape_format(left, left_text);
    shape_format(right, right_text);
    return definition_error(INVALID_DEFINITION, &counter->definition, term->offset,
                            "the operands' dimensions differ on %s, %s against %s: reduce one",
                            architecture_of(counter), left_text, right_text);
}

static void bind_reduce(const struct counter *counter, struct term *term)
{
    term->shape = counter->expression.terms.items[term->left].shape;
    for (enum dimension dimension = DIMENSION_XCC; dimension < DIMENSION_END; dimension++)
        if (term->reduce.dimensions & 1U << dimension)
            term->shape = shape_without(term->shape, dimension);
}

static rocprofiler_status_t bind_select(const struct counter *counter, struct term *term)
{
    term->shape = counter->expression.terms.items[term->left].shape;
    enum dimension dimension = term->select.dimension;
    unsigned extent = shape_extent(term->shape, dimension);
    unsigned highest = MOST_POSITIONS - 1 - __builtin_clzll(term->select.positions);
    if (highest >= extent)
        return definition_error(INVALID_DEFINITION, &counter->definition, term->offset,
                                "position %u is selected, but %s ends at %u on this %s", highest,
                                dimension_name(dimension), extent - 1, architecture_of(counter));
    term->shape.size[dimension] = __builtin_popcountll(term->select.positions);
    if (term->shape.size[dimension] == 1)
        term->shape = shape_without(term->shape, dimension);
    return ROCPROFILER_STATUS_SUCCESS;
}

static rocprofiler_status_t bind_term(const struct chain *chain, struct term *term)
{
    switch (term->kind) {
    case TERM_NUMBER:
        term->shape = SCALAR_SHAPE;
        return ROCPROFILER_STATUS_SUCCESS;
    case TERM_NAME:
        return bind_name(chain, term);
    case TERM_ACCUMULATE:
        return bind_accumulate(chain, term);
    case TERM_REDUCE:
        bind_reduce(chain->counter, term);
        return ROCPROFILER_STATUS_SUCCESS;
    case TERM_SELECT:
        return bind_select(chain->counter, term);
    default:
        return bind_operator(chain->counter, term);
    }
}

// Apart from its caller, so that the error's text is not in every frame of the recursion.
__attribute__((noinline)) static rocprofiler_status_t parse(struct counter *counter)
{
    struct syntax_error error;
    rocprofiler_status_t status =
        expression_parse(counter->definition.expression, &counter->expression, &error);
    return status ? definition_error(status, &counter->definition, error.offset, "%s", error.text)
                  : status;
}

static rocprofiler_status_t bind_derived(struct counter *counter, const struct chain *outer)
{
    struct chain chain = {counter, outer, outer ? outer->depth + 1 : 0};
    rocprofiler_status_t status = parse(counter);
    for (size_t i = 0; !status && i < counter->expression.terms.count; i++) {
        status = bind_term(&chain, &counter->expression.terms.items[i]);
        counter->shape = counter->expression.terms.items[i].shape;
    }
    return status;
}

static rocprofiler_status_t bind(struct counter *counter, const struct chain *outer)
{
    if (counter->state == COUNTER_BOUND)
        return ROCPROFILER_STATUS_SUCCESS;
    counter->state = COUNTER_BINDING;
    counter->shape = SCALAR_SHAPE;
    rocprofiler_status_t status = ROCPROFILER_STATUS_SUCCESS;
    if (counter->definition.kind == COUNTER_HARDWARE)
        status = bind_hardware(counter);
    else if (counter->definition.kind == COUNTER_DERIVED)
        status = bind_derived(counter, outer);
    counter->state = COUNTER_BOUND;
    if (status)
        counter_unbind(counter);
    return status;
}

rocprofiler_status_t counter_bind(struct counter *counter)
{
    return bind(counter, NULL);
}

void counter_unbind(struct counter *counter)
{
    array_free(&counter->expression.terms);
    array_free(&counter->events.list);
    counter->height = 0;
    counter->state = COUNTER_UNBOUND;
}
