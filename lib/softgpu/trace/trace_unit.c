// The registers of thread trace, and the life of each engine's replay.
#include "softgpu/trace/trace_unit.h"

#include "base/log.h"
#include "softgpu/device/gpu_clock.h"
#include "softgpu/device/pm4_format.h"
#include "softgpu/trace/replay.h"

#include <pthread.h>

enum {
    REGISTER_COUNT = SQ_THREAD_TRACE_CNTR - SQ_THREAD_TRACE_BASE + 1,
    ENGINE_CLOCK_SKEW = 1000 * 1000, // cycles between one engine's TIMESTAMP and the next one's
};

struct engine {
    pthread_mutex_t lock; // over the stream, the replay and its logs
    uint32_t registers[REGISTER_COUNT];
    struct token_stream stream;
    struct replay *replay; // NULL unless it traces and has room
    uint64_t clock_at_zero;
};

uint8_t tracing_engines[MAX_GPUS];

static struct engine *gpus[MAX_GPUS]; // each NULL until one of its registers is used

void trace_reset_after_fork(void)
{
    memset(gpus, 0, sizeof gpus);
    memset(tracing_engines, 0, sizeof tracing_engines);
}

static struct engine *engines_of(unsigned gpu)
{
    if (gpus[gpu])
        return gpus[gpu];
    struct engine *engines = calloc(SHADER_ENGINES, sizeof *engines);
    if (!engines) {
        log_error("no memory for the thread trace of GPU node %u", gpu_node(gpu));
        return NULL;
    }
    for (unsigned i = 0; i < SHADER_ENGINES; i++) {
        pthread_mutex_init(&engines[i].lock, NULL);
        engines[i].stream.gpu = gpu;
    }
    return gpus[gpu] = engines;
}

static uint32_t *register_of(struct engine *engine, uint32_t address)
{
    return &engine->registers[address - SQ_THREAD_TRACE_BASE];
}

static void end_replay(struct engine *engine)
{
    replay_destroy(engine->replay);
    engine->replay = NULL;
}

// The stream ends where it is, as if the buffer had filled.
static void give_up(struct engine *engine)
{
    log_warning_once("a thread trace ends early, for lack of memory to keep its instructions");
    stream_flush(&engine->stream);
    engine->stream.status |= TRACE_STATUS_FULL;
    end_replay(engine);
}

// Returns false if the engine writes no tokens. An idle one's time follows the shader clock.
static bool catch_up(struct engine *engine)
{
    if (engine->replay)
        replay_catch_up(engine->replay,
                        gpu_shader_clock_now(engine->stream.gpu) - engine->clock_at_zero);
    if (engine->stream.status)
        end_replay(engine);
    return engine->replay;
}

static void turn_on(struct engine *engine, unsigned gpu, unsigned index)
{
    struct token_stream *stream = &engine->stream;
    uint64_t page = *register_of(engine, SQ_THREAD_TRACE_BASE) |
                    (uint64_t)(*register_of(engine, SQ_THREAD_TRACE_BASE2) & TRACE_BASE2_MASK)
                        << 32;
    stream->base = page << TRACE_PAGE_SHIFT;
    stream->capacity = (uint64_t)(*register_of(engine, SQ_THREAD_TRACE_SIZE) & TRACE_SIZE_MASK)
                       << TRACE_PAGE_SHIFT;
    stream->token_mask = *register_of(engine, SQ_THREAD_TRACE_TOKEN_MASK);
    stream->inst_mask = *register_of(engine, SQ_THREAD_TRACE_TOKEN_MASK2);
    engine->clock_at_zero = gpu_shader_clock_now(gpu) - STREAM_FIRST_TIME;
    stream_begin(stream, engine->clock_at_zero + (uint64_t)index * ENGINE_CLOCK_SKEW);

    struct sampler sampler = {0};
    if (stream->token_mask >> TOKEN_PERF & 1)
        sampler_begin(&sampler, gpu, index, *register_of(engine, SQ_THREAD_TRACE_PERF_MASK));
    uint32_t mask = *register_of(engine, SQ_THREAD_TRACE_MASK);
    struct replay_target target = {mask & TRACE_MASK_CU,
                                   mask & TRACE_MASK_SECOND_ARRAY
                                       ? 0
                                       : mask >> TRACE_MASK_SIMD_SHIFT & low_bits(SIMDS_PER_CU)};
    if (!(engine->replay = replay_create(stream, target, &sampler)))
        give_up(engine);
}

static void turn_off(struct engine *engine)
{
    catch_up(engine);
    stream_flush(&engine->stream);
    end_replay(engine);
}

static void write_mode(struct engine *engine, unsigned gpu, unsigned index, uint32_t value)
{
    bool is_on = value & TRACE_MODE_ON && value & TRACE_MODE_COMPUTE;
    if (is_on == (tracing_engines[gpu] >> index & 1))
        return;
    tracing_engines[gpu] ^= 1U << index;
    if (is_on)
        turn_on(engine, gpu, index);
    else
        turn_off(engine);
}

static void write_engine(struct engine *engine, unsigned gpu, unsigned index, uint32_t address,
                         uint32_t value)
{
    pthread_mutex_lock(&engine->lock);
    *register_of(engine, address) = value;
    if (address == SQ_THREAD_TRACE_MODE)
        write_mode(engine, gpu, index, value);
    else if (address == SQ_THREAD_TRACE_STATUS)
        engine->stream.status = value & (TRACE_STATUS_FULL | TRACE_STATUS_MEMORY_ERROR);
    else if (address == SQ_THREAD_TRACE_CTRL && value & TRACE_CTRL_RESET_BUFFER)
        engine->stream.written = 0;
    pthread_mutex_unlock(&engine->lock);
}

// Every engine sees what a pipe does. Either a token or a program is given.
static void announce(unsigned gpu, const struct token *token, const struct program *program)
{
    for (unsigned i = 0; i < SHADER_ENGINES; i++) {
        if (!(tracing_engines[gpu] >> i & 1))
            continue;
        struct engine *engine = &gpus[gpu][i];
        pthread_mutex_lock(&engine->lock);
        bool writes = catch_up(engine);
        if (writes && token)
            replay_put(engine->replay, *token);
        else if (writes)
            replay_put_program(engine->replay, program);
        pthread_mutex_unlock(&engine->lock);
    }
}

static bool is_steered_to(unsigned engine, uint32_t index)
{
    return index & GFX_INDEX_ALL_ENGINES || (uint8_t)(index >> GFX_INDEX_ENGINE_SHIFT) == engine;
}

static bool is_engine_register(uint32_t address)
{
    return address - SQ_THREAD_TRACE_BASE < REGISTER_COUNT;
}

// aqlprofile leaves one engine selected when it writes the first user data, which every stream
// needs. So that goes to them all.
bool trace_write(unsigned gpu, uint32_t gfx_index, unsigned pipe, uint32_t address, uint32_t value)
{
    if (address >= SQ_THREAD_TRACE_USERDATA_0 && address <= SQ_THREAD_TRACE_USERDATA_3) {
        struct token token = token_userdata_register(pipe, address, value);
        announce(gpu, &token, NULL);
        return true;
    }
    struct engine *engines = is_engine_register(address) ? engines_of(gpu) : NULL;
    for (unsigned i = 0; engines && i < SHADER_ENGINES; i++)
        if (is_steered_to(i, gfx_index))
            write_engine(&engines[i], gpu, i, address, value);
    return engines;
}

// Of several engines the first answers; where there is none, the register reads 0.
bool trace_read(unsigned gpu, uint32_t gfx_index, uint32_t address, uint32_t *value)
{
    struct engine *engines = is_engine_register(address) ? engines_of(gpu) : NULL;
    unsigned index = 0;
    while (index < SHADER_ENGINES && !is_steered_to(index, gfx_index))
        index++;
    *value = 0;
    if (!engines || index == SHADER_ENGINES)
        return engines;

    struct engine *engine = &engines[index];
    pthread_mutex_lock(&engine->lock);
    if (address == SQ_THREAD_TRACE_STATUS)
        *value =
            engine->stream.status | (tracing_engines[gpu] >> index & 1 ? TRACE_STATUS_BUSY : 0);
    else if (address == SQ_THREAD_TRACE_WPTR)
        *value = engine->stream.written / TRACE_LINE_BYTES;
    else
        *value = *register_of(engine, address);
    pthread_mutex_unlock(&engine->lock);
    return true;
}

void trace_dispatch(unsigned gpu, const struct shader_dispatch *dispatch)
{
    struct program program = program_of(dispatch);
    announce(gpu, NULL, &program);
}

void trace_event(unsigned gpu, unsigned pipe, unsigned event)
{
    struct token token = token_event(pipe, event);
    announce(gpu, &token, NULL);
}

// Call under the engine's lock.
static void let_go(struct workgroup_log **log)
{
    (*log)->is_with_host = false;
    log_free_if_unused(*log);
    *log = NULL;
}

struct shader_observer *trace_begin_turn(unsigned gpu, struct step_recorder *recorder,
                                         struct workgroup_log **log, const struct workgroup *group,
                                         bool is_new)
{
    struct engine *engine = &gpus[gpu][group->waves[0].place.shader_engine];
    pthread_mutex_lock(&engine->lock);
    if (*log && !(*log)->is_with_replay) // it is of an earlier trace
        let_go(log);
    if (!*log && engine->replay) {
        if ((*log = log_create(group, is_new))) {
            (*log)->is_with_host = true;
            replay_add(engine->replay, *log);
        } else {
            give_up(engine);
        }
    }
    pthread_mutex_unlock(&engine->lock);
    step_recorder_begin(recorder, *log);
    return *log ? &recorder->observer : NULL;
}

static struct engine *engine_of(unsigned gpu, const struct workgroup_log *log)
{
    return &gpus[gpu][log->waves[0].place.shader_engine];
}

void trace_end_turn(unsigned gpu, const struct step_recorder *recorder, struct workgroup_log **log,
                    const struct workgroup *group)
{
    struct engine *engine = engine_of(gpu, *log);
    pthread_mutex_lock(&engine->lock);
    if ((*log)->is_with_replay &&
        (recorder->is_incomplete || !replay_take_turn(engine->replay, *log, group)))
        give_up(engine);
    if (engine->stream.status)
        end_replay(engine);
    if (!group->live_waves)
        let_go(log);
    pthread_mutex_unlock(&engine->lock);
}

void trace_abandon(unsigned gpu, struct workgroup_log **log)
{
    struct engine *engine = engine_of(gpu, *log);
    pthread_mutex_lock(&engine->lock);
    if ((*log)->is_with_replay)
        replay_cut_short(engine->replay, *log);
    let_go(log);
    pthread_mutex_unlock(&engine->lock);
}
