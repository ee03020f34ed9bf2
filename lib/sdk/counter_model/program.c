// Compiling and running derived counters. Every step writes values of its own, so a value is known
// by where it starts.
#include "sdk/counter_model/program.h"

#include "sdk/counter_model/binding.h"

// The values of a shape seen along one dimension: `outer` groups of `size` runs of `inner`.
struct axis {
    uint32_t outer, size, inner;
};

struct step {
    enum term_kind kind; // NAME loads raw values
    size_t count;        // of the results
    size_t result, left, right;
    union {
        double number;
        struct {
            bool left_moves, right_moves; // false for a scalar
        };
        struct {
            struct axis axis;
            enum reduction reduction; // never the mean
            uint64_t positions;
        };
    };
};

struct compiler {
    struct program *program;
    const struct event_set *events;
    const rocprofiler_agent_t *agent;
    struct map compiled; // from counter to 1 + the index of its first value
    bool has_failed;
};

static size_t emit(struct compiler *compiler, struct step step)
{
    step.result = compiler->program->value_count;
    compiler->program->value_count += step.count;
    compiler->has_failed |= !array_append(&compiler->program->steps, step);
    return step.result;
}

static size_t emit_number(struct compiler *compiler, double number)
{
    return emit(compiler, (struct step){.kind = TERM_NUMBER, .count = 1, .number = number});
}

static size_t emit_load(struct compiler *compiler, struct block_event event)
{
    struct step step = {.kind = TERM_NAME, .count = event.block->value_count};
    for (size_t i = event_set_find(compiler->events, event); i--;)
        step.left += compiler->events->list.items[i].block->value_count;
    return emit(compiler, step);
}

static struct axis axis_of(struct shape shape, enum dimension dimension)
{
    struct axis axis = {.size = shape_extent(shape, dimension),
                        .inner = shape_stride(shape, dimension)};
    axis.outer = shape_count(shape) / axis.size / axis.inner;
    return axis;
}

static size_t emit_reduce(struct compiler *compiler, const struct term *term, struct shape shape,
                          size_t values)
{
    size_t count = shape_count(term->shape), merged = shape_count(shape) / count;
    bool is_mean = term->reduce.reduction == REDUCE_MEAN;
    for (enum dimension dimension = DIMENSION_XCC; shape_count(shape) > count; dimension++) {
        if (!(term->reduce.dimensions & 1U << dimension) || shape_extent(shape, dimension) == 1)
            continue;
        struct step step = {.kind = TERM_REDUCE, .left = values};
        step.reduction = is_mean ? REDUCE_SUM : term->reduce.reduction;
        step.axis = count == 1 ? (struct axis){1, merged, 1} : axis_of(shape, dimension);
        shape = count == 1 ? SCALAR_SHAPE : shape_without(shape, dimension);
        step.count = shape_count(shape);
        values = emit(compiler, step);
    }
    if (!is_mean)
        return values;
    struct step mean = {.kind = TERM_DIVIDE, .count = count, .left = values, .left_moves = true};
    mean.right = emit_number(compiler, merged);
    return emit(compiler, mean);
}

static size_t compile_counter(struct compiler *compiler, const struct counter *counter);

// `results` holds those of the terms before this one.
static size_t compile_term(struct compiler *compiler, const struct term *terms,
                           const struct term *term, const size_t *results)
{
    struct step step = {.kind = term->kind,
                        .count = shape_count(term->shape),
                        .left = results[term->left],
                        .right = results[term->right]};
    struct shape left = terms[term->left].shape;
    switch (term->kind) {
    case TERM_NUMBER:
        return emit_number(compiler, term->number);
    case TERM_NAME:
        return compile_counter(compiler, term->counter);
    case TERM_ACCUMULATE:
        return emit_load(compiler, counter_event(term->counter, term->name.accumulation));
    case TERM_REDUCE:
        return emit_reduce(compiler, term, left, step.left);
    case TERM_SELECT:
        step.axis = axis_of(left, term->select.dimension);
        step.positions = term->select.positions;
        return emit(compiler, step);
    default:
        step.left_moves = shape_count(left) > 1;
        step.right_moves = shape_count(terms[term->right].shape) > 1;
        return emit(compiler, step);
    }
}

static size_t compile_expression(struct compiler *compiler, const struct expression *expression)
{
    const struct term *terms = expression->terms.items;
    size_t result = 0, *results = calloc(expression->terms.count, sizeof *results);
    compiler->has_failed |= !results;
    for (size_t i = 0; results && !compiler->has_failed && i < expression->terms.count; i++)
        result = results[i] = compile_term(compiler, terms, &terms[i], results);
    free(results);
    return result;
}

// Recurses as deep as the counter's height, which binding has bounded.
static size_t compile_counter(struct compiler *compiler, const struct counter *counter)
{
    size_t result = (uintptr_t)map_get(&compiler->compiled, (uintptr_t)counter);
    if (result)
        return result - 1;
    if (counter->definition.kind == COUNTER_HARDWARE)
        result = emit_load(compiler, counter_event(counter, AQLPROFILE_ACCUMULATION_NONE));
    else if (counter->definition.kind == COUNTER_CONSTANT)
        result = emit_number(compiler, constant_value(&counter->definition, compiler->agent));
    else
        result = compile_expression(compiler, &counter->expression);
    compiler->has_failed |= !map_put(&compiler->compiled, (uintptr_t)counter, (void *)(result + 1));
    return result;
}

bool program_compile(struct program *program, struct counter *const *counters, size_t count,
                     const struct event_set *events, const rocprofiler_agent_t *agent,
                     size_t *results)
{
    struct compiler compiler = {.program = program, .events = events, .agent = agent};
    for (size_t i = 0; i < count; i++)
        results[i] = compile_counter(&compiler, counters[i]);
    map_free(&compiler.compiled);
    return !compiler.has_failed;
}

static double operate(enum term_kind kind, double left, double right)
{
    switch (kind) {
    case TERM_ADD:
        return left + right;
    case TERM_SUBTRACT:
        return left - right;
    case TERM_MULTIPLY:
        return left * right;
    default:
        return right == 0 ? 0 : left / right;
    }
}

static double fold(enum reduction reduction, const double *values, size_t count, size_t stride)
{
    double result = *values;
    for (size_t i = 1; i < count; i++) {
        double value = values[i * stride];
        if (reduction == REDUCE_SUM)
            result += value;
        else if (reduction == REDUCE_MIN ? value < result : value > result)
            result = value;
    }
    return result;
}

static void run_reduce(const struct step *step, const double *from, double *to)
{
    struct axis axis = step->axis;
    for (size_t group = 0; group < axis.outer; group++, from += axis.size * axis.inner)
        for (size_t i = 0; i < axis.inner; i++)
            *to++ = fold(step->reduction, from + i, axis.size, axis.inner);
}

static void run_select(const struct step *step, const double *from, double *to)
{
    struct axis axis = step->axis;
    for (size_t run = 0; run < axis.outer * axis.size; run++, from += axis.inner)
        if (step->positions >> run % axis.size & 1)
            for (size_t i = 0; i < axis.inner; i++)
                *to++ = from[i];
}

void program_run(const struct program *program, const uint64_t *raw, double *values)
{
    for (size_t at = 0; at < program->steps.count; at++) {
        const struct step *step = &program->steps.items[at];
        double *result = values + step->result;
        switch (step->kind) {
        case TERM_NUMBER:
            *result = step->number;
            break;
        case TERM_NAME:
            for (size_t i = 0; i < step->count; i++)
                result[i] = raw[step->left + i];
            break;
        case TERM_REDUCE:
            run_reduce(step, values + step->left, result);
            break;
        case TERM_SELECT:
            run_select(step, values + step->left, result);
            break;
        default:
            for (size_t i = 0; i < step->count; i++)
                result[i] = operate(step->kind, values[step->left + i * step->left_moves],
                                    values[step->right + i * step->right_moves]);
        }
    }
}
