// Random sequences of create, configure, start, stop, flush and destroy on several threads, against
// a model: a call is heard by a context that is started, has a service for it, and has a buffer.
//
// Each context numbers the calls that it hears from each thread, as their external ids. The model
// says which calls must be numbered and which must not; one that overlaps a change may be either.
// Each number must then be delivered once or counted as dropped.
//
// A round's seed fixes what each thread does, but not how they interleave. PROPERTY_SEED is the
// first seed, PROPERTY_ROUNDS how many are tried, and PROPERTY_STEPS each thread's steps in a
// round.
#include "base/array.h"

#include <rocprofiler-sdk-roctx/roctx.h>
#include <rocprofiler-sdk/ext/keep_newest.h>
#include <rocprofiler-sdk/ext/storage.h>
#include <rocprofiler-sdk/rocprofiler.h>

#include <inttypes.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define HOLDS(property) ((property) ? (void)0 : fail(__LINE__, #property))
#define OK(call) HOLDS((call) == ROCPROFILER_STATUS_SUCCESS)

enum {
    ACTORS = 4,
    MOST_WRITERS = 128, // the actors, and the short-lived threads that they start
    MOST_SUBJECTS = 4,
    WRITER_SHIFT = 32, // in an external id
    ROUND_PATIENCE_S = 240,
};

enum sort {
    LOSSLESS,
    DISCARD,
    NEWEST,
    STORAGE,
    SORTS,
};

enum call {
    MARK,
    PAUSE,
    CALLS,
};

// The model of a context and its buffer is a word of these, and a count of changes above them.
enum {
    HAS_SERVICE = 1, // a bit for each call
    IS_CREATED = HAS_SERVICE << CALLS,
    IS_STARTED = IS_CREATED << 1,
    IS_DESTROYED = IS_STARTED << 1,
    IS_CHANGING = IS_DESTROYED << 1,
    ONE_CHANGE = IS_CHANGING << 1,
};

typedef rocprofiler_buffer_tracing_marker_api_record_t call_record;

struct loan {
    uint8_t *data;
    size_t size;
    bool is_returned;
};

static struct subject {
    pthread_mutex_t changing;
    _Atomic uint64_t model;
    enum sort sort;
    size_t size;
    rocprofiler_context_id_t context;
    rocprofiler_buffer_id_t buffer;

    struct {
        _Atomic uint64_t numbered, finished, received; // the last of each
    } writers[MOST_WRITERS];
    _Atomic uint64_t finished, delivered, dropped;
    uint64_t finished_before_destruction;
    atomic_int flushes, callbacks; // in progress

    pthread_mutex_t lending;
    ARRAY_OF(struct loan) loans;
} subjects[MOST_SUBJECTS];

static uint64_t seed, steps;
static size_t subject_count;
static _Atomic size_t writer_count;
static rocprofiler_callback_thread_t callback_threads[3]; // the first is the shared one
static uint64_t total_delivered[SORTS], total_dropped[SORTS];
static __thread uint64_t random_state, writer;

__attribute__((noreturn)) static void fail(int line, const char *property)
{
    // NOLINTNEXTLINE(bugprone-signal-handler): after a hang, this is the last resort
    fprintf(stderr, "%s:%d: %s fails with PROPERTY_SEED=%" PRIu64 " PROPERTY_STEPS=%" PRIu64 "\n",
            __FILE__, line, property, seed, steps);
    _exit(EXIT_FAILURE);
}

// SplitMix64.
static uint64_t below(uint64_t limit)
{
    uint64_t bits = random_state += UINT64_C(0x9e3779b97f4a7c15);
    bits = (bits ^ bits >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94d049bb133111eb);
    return (bits ^ bits >> 31) % limit;
}

// The tool

static int give_number(rocprofiler_thread_id_t thread, rocprofiler_context_id_t context,
                       rocprofiler_external_correlation_id_request_kind_t kind,
                       rocprofiler_tracing_operation_t operation, uint64_t internal,
                       rocprofiler_user_data_t *external, void *data)
{
    (void)thread, (void)context, (void)kind, (void)operation, (void)internal;
    struct subject *subject = data;
    external->value = writer << WRITER_SHIFT | ++subject->writers[writer].numbered;
    return 0;
}

// `is_in_run` says which writers' records may not skip a number.
static void receive(struct subject *subject, const call_record *record, bool *is_in_run)
{
    uint64_t from = record->correlation_id.external.value >> WRITER_SHIFT;
    uint32_t number = record->correlation_id.external.value;
    HOLDS(record->size == sizeof *record && from < MOST_WRITERS);
    HOLDS(record->start_timestamp <= record->end_timestamp);
    uint64_t previous = atomic_exchange(&subject->writers[from].received, number);
    HOLDS(previous < number && number <= subject->writers[from].numbered);
    HOLDS(number == previous + 1 || (subject->sort != LOSSLESS && !is_in_run[from]));
    is_in_run[from] = subject->sort == NEWEST;
    subject->delivered++;
}

static void on_batch(rocprofiler_context_id_t context, rocprofiler_buffer_id_t buffer,
                     rocprofiler_record_header_t **headers, size_t count, void *data,
                     uint64_t drop_count)
{
    struct subject *subject = data;
    HOLDS(!subject->callbacks++);
    HOLDS(context.handle == subject->context.handle && buffer.handle == subject->buffer.handle);
    HOLDS(!(subject->model & IS_DESTROYED));
    HOLDS(subject->sort != NEWEST || subject->flushes);
    // Each thread may be adding one record as a batch ends.
    size_t capacity = subject->size / sizeof(call_record);
    HOLDS(count && count <= capacity + ACTORS);
    HOLDS(drop_count >= subject->dropped && (subject->sort != LOSSLESS || !drop_count));
    subject->dropped = drop_count;

    bool is_in_run[MOST_WRITERS] = {0};
    for (size_t i = 0; i < count; i++) {
        receive(subject, headers[i]->payload, is_in_run);
        memset(headers[i]->payload, -1, sizeof(call_record));
    }
    if (subject->delivered % 64 < 2)
        usleep(100);
    subject->callbacks--;
}

static int lend(uint64_t min_size, rocprofiler_ext_chunk_t *chunk, void *data)
{
    struct subject *subject = data;
    pthread_mutex_lock(&subject->lending);
    bool is_refused = (subject->loans.count + subject->dropped) % 7 == 3;
    subject->dropped += is_refused;
    if (!is_refused) {
        chunk->size = min_size + subject->loans.count % 5 * subject->size / 8;
        chunk->data = calloc(1, chunk->size);
        chunk->tag.value = subject->loans.count;
        HOLDS(array_append(&subject->loans, (struct loan){chunk->data, chunk->size, false}));
    }
    pthread_mutex_unlock(&subject->lending);
    return is_refused;
}

static void take_back(const rocprofiler_ext_chunk_t *chunk, uint64_t used, void *data)
{
    struct subject *subject = data;
    pthread_mutex_lock(&subject->lending);
    struct loan *loan = &subject->loans.items[chunk->tag.value];
    HOLDS(!loan->is_returned && used <= loan->size);
    loan->is_returned = true;
    loan->size = used;
    pthread_mutex_unlock(&subject->lending);
}

static void read_storage(struct subject *subject)
{
    bool is_in_run[MOST_WRITERS] = {0};
    for (size_t i = 0; i < subject->loans.count; i++) {
        struct loan loan = subject->loans.items[i];
        const rocprofiler_ext_entry_t *entry;
        for (size_t at = 0; at < loan.size && (entry = (const void *)(loan.data + at))->word;
             at += entry->length) {
            HOLDS(entry->state == ROCPROFILER_EXT_ENTRY_FINISHED);
            receive(subject, (const call_record *)(entry + 1), is_in_run);
        }
        free(loan.data);
    }
    array_free(&subject->loans);
}

// The steps

static void make_call(enum call call)
{
    uint64_t models[MOST_SUBJECTS], numbers[MOST_SUBJECTS];
    for (size_t i = 0; i < MOST_SUBJECTS; i++) {
        models[i] = subjects[i].model;
        numbers[i] = subjects[i].writers[writer].numbered;
    }
    if (call == MARK)
        roctxMarkA("mark");
    else
        roctxProfilerPause(0);

    for (size_t i = 0; i < MOST_SUBJECTS; i++) {
        struct subject *subject = &subjects[i];
        uint64_t model = models[i], heard = subject->writers[writer].numbered - numbers[i];
        bool listens = model & IS_STARTED && model & HAS_SERVICE << call && !(model & IS_DESTROYED);
        if (model == subject->model && !(model & IS_CHANGING))
            HOLDS(heard == listens);
        HOLDS(heard <= 1);
        subject->writers[writer].finished += heard;
        subject->finished += heard;
    }
}

static void make_calls(void)
{
    for (uint64_t left = below(below(8) ? 8 : 300) + 1; left; left--)
        make_call(below(CALLS));
}

static void create(struct subject *subject)
{
    static const rocprofiler_buffer_policy_t policies[] = {
        [LOSSLESS] = ROCPROFILER_BUFFER_POLICY_LOSSLESS,
        [DISCARD] = ROCPROFILER_BUFFER_POLICY_DISCARD,
        [NEWEST] = ROCPROFILER_EXT_BUFFER_POLICY_KEEP_NEWEST};
    static const size_t sizes[] = {1, 4096, 4097, 16384, 200000};
    size_t size = sizes[below(COUNT_OF(sizes))];
    size_t watermarks[] = {0, size, size / 2, below(size)};
    subject->sort = below(SORTS);
    subject->size = (size + 4095) / 4096 * 4096;
    OK(rocprofiler_create_context(&subject->context));
    OK(rocprofiler_configure_external_correlation_id_request_service(subject->context, NULL, 0,
                                                                     give_number, subject));
    rocprofiler_ext_storage_t storage = {sizeof storage, lend, take_back, subject};
    if (subject->sort == STORAGE)
        OK(rocprofiler_ext_create_storage_buffer(subject->context, &storage, &subject->buffer));
    else
        OK(rocprofiler_create_buffer(subject->context, size, watermarks[below(4)],
                                     policies[subject->sort], on_batch, subject, &subject->buffer));
}

static uint64_t configure(struct subject *subject, uint64_t model)
{
    static const rocprofiler_buffer_tracing_kind_t kinds[] = {
        [MARK] = ROCPROFILER_BUFFER_TRACING_MARKER_CORE_API,
        [PAUSE] = ROCPROFILER_BUFFER_TRACING_MARKER_CONTROL_API};
    enum call call = below(CALLS);
    HOLDS(rocprofiler_configure_buffer_tracing_service(subject->context, kinds[call], NULL, 0,
                                                       subject->buffer) ==
          (model & IS_DESTROYED          ? ROCPROFILER_STATUS_ERROR_BUFFER_NOT_FOUND
           : model & HAS_SERVICE << call ? ROCPROFILER_STATUS_ERROR_SERVICE_ALREADY_CONFIGURED
                                         : ROCPROFILER_STATUS_SUCCESS));
    return model | HAS_SERVICE << call;
}

static uint64_t start(struct subject *subject, uint64_t model)
{
    OK(rocprofiler_start_context(subject->context));
    return model | IS_STARTED;
}

static uint64_t stop(struct subject *subject, uint64_t model)
{
    OK(rocprofiler_stop_context(subject->context));
    return model & ~(uint64_t)IS_STARTED;
}

static uint64_t assign(struct subject *subject, uint64_t model)
{
    HOLDS(rocprofiler_assign_callback_thread(subject->buffer,
                                             callback_threads[below(COUNT_OF(callback_threads))]) ==
          (model & IS_DESTROYED ? ROCPROFILER_STATUS_ERROR_BUFFER_NOT_FOUND
                                : ROCPROFILER_STATUS_SUCCESS));
    return model;
}

static uint64_t destroy(struct subject *subject, uint64_t model)
{
    if (model & IS_DESTROYED) {
        HOLDS(rocprofiler_destroy_buffer(subject->buffer) ==
              ROCPROFILER_STATUS_ERROR_BUFFER_NOT_FOUND);
        return model;
    }
    subject->finished_before_destruction = subject->finished;
    subject->flushes++;
    OK(rocprofiler_destroy_buffer(subject->buffer));
    subject->flushes--;
    return model | IS_DESTROYED;
}

// One subject's changes take turns, so that the model knows their order.
static void change(struct subject *subject, uint64_t (*how)(struct subject *, uint64_t model))
{
    pthread_mutex_lock(&subject->changing);
    uint64_t model = atomic_fetch_or(&subject->model, IS_CHANGING);
    if (!(model & IS_CREATED))
        create(subject);
    model = how(subject, model | IS_CREATED);
    int is_active;
    OK(rocprofiler_context_is_active(subject->context, &is_active));
    HOLDS(is_active == !!(model & IS_STARTED));
    subject->model = model + ONE_CHANGE;
    pthread_mutex_unlock(&subject->changing);
}

static void flush(struct subject *subject)
{
    uint64_t model = subject->model, finished = subject->finished, of_writers[MOST_WRITERS];
    if (!(model & IS_CREATED))
        return;
    for (size_t i = 0; i < MOST_WRITERS; i++)
        of_writers[i] = subject->writers[i].finished;
    subject->flushes++;
    rocprofiler_status_t status = rocprofiler_flush_buffer(subject->buffer);
    subject->flushes--;

    HOLDS(status == ROCPROFILER_STATUS_ERROR_BUFFER_NOT_FOUND || !(model & IS_DESTROYED));
    if (subject->model & (IS_CHANGING | IS_DESTROYED))
        return;
    OK(status);
    HOLDS(subject->sort == STORAGE || subject->delivered + subject->dropped >= finished);
    for (size_t i = 0; subject->sort == LOSSLESS && i < MOST_WRITERS; i++)
        HOLDS(subject->writers[i].received >= of_writers[i]);
}

static void *call_and_end(void *random_start)
{
    random_state = (uintptr_t)random_start;
    if ((writer = writer_count++) < MOST_WRITERS)
        make_calls();
    return NULL;
}

static void call_on_another_thread(void)
{
    pthread_t thread;
    HOLDS(!pthread_create(&thread, NULL, call_and_end, (void *)(uintptr_t)below(UINT64_MAX)));
    pthread_join(thread, NULL);
}

static void *act(void *number)
{
    writer = (uintptr_t)number;
    random_state = (seed * ACTORS + writer) << WRITER_SHIFT;
    for (uint64_t step = 0; step < steps; step++) {
        struct subject *subject = &subjects[below(subject_count)];
        uint64_t percent = below(100);
        if (percent < 50)
            make_calls();
        else if (percent < 58)
            call_on_another_thread();
        else if (percent < 72)
            flush(subject);
        else if (percent < 80)
            change(subject, configure);
        else if (percent < 91)
            change(subject, start);
        else if (percent < 95)
            change(subject, stop);
        else if (percent < 99)
            change(subject, assign);
        else if (step > steps / 2)
            change(subject, destroy);
    }
    return NULL;
}

// A call that overlaps the destruction may or may not be accounted for.
static void settle_accounts(struct subject *subject)
{
    change(subject, destroy);
    change(subject, stop);
    read_storage(subject);
    uint64_t accounted = subject->delivered + subject->dropped;
    HOLDS(subject->finished_before_destruction <= accounted && accounted <= subject->finished);
    total_delivered[subject->sort] += subject->delivered;
    total_dropped[subject->sort] += subject->dropped;
}

static void play_round(void)
{
    alarm(ROUND_PATIENCE_S);
    random_state = seed;
    subject_count = below(MOST_SUBJECTS) + 1;
    writer_count = ACTORS;
    for (size_t i = 0; i < MOST_SUBJECTS; i++)
        subjects[i] = (struct subject){.changing = PTHREAD_MUTEX_INITIALIZER,
                                       .lending = PTHREAD_MUTEX_INITIALIZER};
    pthread_t actors[ACTORS];
    for (uintptr_t i = 0; i < ACTORS; i++)
        HOLDS(!pthread_create(&actors[i], NULL, act, (void *)i));
    for (size_t i = 0; i < ACTORS; i++)
        pthread_join(actors[i], NULL);
    for (size_t i = 0; i < subject_count; i++)
        settle_accounts(&subjects[i]);
}

static void report_hang(int number)
{
    (void)number;
    fail(__LINE__, "the round ends");
}

static uint64_t setting(const char *variable, uint64_t otherwise)
{
    const char *text = getenv(variable);
    return text ? strtoull(text, NULL, 0) : otherwise;
}

int main(void)
{
    uint64_t first = setting("PROPERTY_SEED", 1), rounds = setting("PROPERTY_ROUNDS", 60);
    steps = setting("PROPERTY_STEPS", 100);
    signal(SIGALRM, report_hang);
    for (size_t i = 1; i < COUNT_OF(callback_threads); i++)
        OK(rocprofiler_create_callback_thread(&callback_threads[i]));
    for (seed = first; seed - first < rounds; seed++)
        play_round();

    static const char *const names[] = {"lossless", "discarding", "newest", "storage"};
    for (enum sort sort = 0; sort < SORTS; sort++)
        printf("%s: %" PRIu64 " delivered, %" PRIu64 " dropped\n", names[sort],
               total_delivered[sort], total_dropped[sort]);
    return EXIT_SUCCESS;
}
