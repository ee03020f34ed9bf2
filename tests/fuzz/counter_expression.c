// Takes any text for a derived counter of a made-up GPU: parses it, binds it, compiles it and runs
// it over arrays of exactly the sizes that it asks for. Brackets around it must change nothing.
#include "sdk/agent/agents.h"
#include "sdk/counter_model/binding.h"
#include "sdk/counter_model/program.h"

#include <rocprofiler/ext/counters.h>

#include <assert.h>
#include <stdio.h>
#include <string.h>

static struct agent gpu = {.public = {.id = {1},
                                      .type = ROCPROFILER_AGENT_TYPE_GPU,
                                      .name = "gfx942",
                                      .num_xcc = 2,
                                      .num_shader_banks = 8,
                                      .simd_arrays_per_engine = 1,
                                      .cu_count = 76,
                                      .simd_count = 304}};

const struct agents *__wrap_all_agents(void)
{
    static const struct agents agents = {.list = {&gpu, 1, 1}, .is_complete = true};
    return &agents;
}

const rocprofiler_agent_t *__wrap_agent_with_id(rocprofiler_agent_id_t id)
{
    return id.handle == gpu.public.id.handle ? &gpu.public : NULL;
}

// Returns a digest of the values.
static uint64_t run(struct counter *counter)
{
    size_t raw_count = 0, first;
    for (size_t i = 0; i < counter->events.list.count; i++)
        raw_count += shape_count(counter->events.list.items[i].block->shape);
    struct program program = {0};
    bool is_compiled =
        program_compile(&program, &counter, 1, &counter->events, &gpu.public, &first);
    assert(is_compiled && first + shape_count(counter->shape) <= program.value_count);
    uint64_t *raw = raw_count ? malloc(raw_count * sizeof *raw) : NULL;
    double *values = calloc(program.value_count, sizeof *values);
    for (size_t i = 0; i < raw_count; i++)
        raw[i] = i * i % 7;
    program_run(&program, raw, values);

    uint64_t digest = 1;
    for (size_t i = 0; i < shape_count(counter->shape); i++) {
        uint64_t bits;
        memcpy(&bits, &values[first + i], sizeof bits);
        digest = digest * 31 + bits;
    }
    free(values);
    free(raw);
    array_free(&program.steps);
    return digest;
}

// Returns false if the expression is refused.
static bool evaluate(const char *text, uint64_t *digest)
{
    struct counter counter = {.definition = {COUNTER_DERIVED, "", "FUZZED", "", "", text, 0, 0}};
    bool is_known = !catalogs_lock() && !catalog_of_agent(gpu.public.id, &counter.catalog);
    assert(is_known);
    bool is_bound = !counter_bind(&counter);
    assert(is_bound || *rocprofiler_ext_get_counter_error());
    if (is_bound)
        *digest = run(&counter);
    counter_unbind(&counter);
    catalogs_unlock();
    return is_bound;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = strndup((const char *)data, size), *bracketed;
    int length = asprintf(&bracketed, "(%s)", text);
    assert(length > 0);
    uint64_t plain_digest, bracketed_digest;
    if (evaluate(text, &plain_digest) && evaluate(bracketed, &bracketed_digest))
        assert(plain_digest == bracketed_digest);
    free(bracketed);
    free(text);
    return 0;
}
