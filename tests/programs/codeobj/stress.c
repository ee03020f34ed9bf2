// codeobj_stress threads|damage CODE_OBJECT ROUNDS: uses a code object from several threads at
// once, or with its bytes damaged, and prints counts of what happened.
#include <rocprofiler/ext/codeobj.h>

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    THREAD_COUNT = 4,
    WORD_SIZE = 4,
    LOAD_SPACING = 1 << 20,
    MOST_CHANGES = 4,
};

static uint8_t *bytes;
static size_t size;
static long rounds;
static rocprofiler_ext_codeobj_table_t *table;
static pthread_barrier_t barrier;

static void require(bool holds)
{
    if (holds)
        return;
    fprintf(stderr, "failed; the last error was: %s\n", rocprofiler_ext_codeobj_last_error());
    exit(1);
}

// Reads everything that can be found about each word of each function, and sums it up.
static size_t survey(rocprofiler_ext_codeobj_t *object)
{
    size_t sum = 0;
    const rocprofiler_ext_codeobj_function_t *function;
    for (size_t i = 0; !rocprofiler_ext_codeobj_get_function(object, i, &function); i++) {
        sum += strlen(function->name);
        for (uint64_t at = 0; at < function->size; at += WORD_SIZE) {
            const rocprofiler_ext_codeobj_instruction_t *instruction;
            const rocprofiler_ext_codeobj_frame_t *frame = NULL;
            rocprofiler_ext_codeobj_find_source(object, function->address + at, &frame);
            for (; frame; frame = frame->caller)
                sum += frame->line + strlen(frame->file) + strlen(frame->function);
            if (!rocprofiler_ext_codeobj_find_instruction(object, function->address + at,
                                                          &instruction))
                sum += strlen(instruction->text) + instruction->encoding[instruction->size - 1];
        }
    }
    return sum;
}

// In each round one thread loads a fresh code object, all race to be its first user, and it is
// removed while some still use it.
static void *share(void *result)
{
    size_t *sum = result;
    for (long round = 0; round < rounds; round++) {
        rocprofiler_ext_codeobj_t *object;
        uint64_t id, address;
        if (pthread_barrier_wait(&barrier)) {
            require(!rocprofiler_ext_codeobj_open_memory(bytes, size, &object));
            require(!rocprofiler_ext_codeobj_table_load(table, round, object, LOAD_SPACING));
            rocprofiler_ext_codeobj_release(object);
        }
        pthread_barrier_wait(&barrier);
        require(!rocprofiler_ext_codeobj_table_find_address(table, LOAD_SPACING, &id, &address));
        require(!rocprofiler_ext_codeobj_table_find_id(table, id, &object));
        if (pthread_barrier_wait(&barrier))
            require(!rocprofiler_ext_codeobj_table_remove(table, round));
        *sum += survey(object);
        rocprofiler_ext_codeobj_release(object);
    }
    return NULL;
}

static void run_threads(void)
{
    pthread_t threads[THREAD_COUNT];
    size_t sums[THREAD_COUNT] = {0};
    require(!rocprofiler_ext_codeobj_table_create(&table));
    pthread_barrier_init(&barrier, NULL, THREAD_COUNT);
    for (int i = 0; i < THREAD_COUNT; i++)
        require(!pthread_create(&threads[i], NULL, share, &sums[i]));
    for (int i = 0; i < THREAD_COUNT; i++) {
        pthread_join(threads[i], NULL);
        printf("%zu\n", sums[i]);
    }
    rocprofiler_ext_codeobj_table_destroy(table);

    rocprofiler_ext_codeobj_t *alone;
    require(!rocprofiler_ext_codeobj_open_memory(bytes, size, &alone));
    printf("%zu\n", survey(alone) * rounds);
    rocprofiler_ext_codeobj_release(alone);
}

static void run_damage(void)
{
    uint8_t *copy = malloc(size);
    require(copy);
    long opened = 0, refused = 0;
    for (long round = 0; round < rounds; round++) {
        memcpy(copy, bytes, size);
        for (long changes = 1 + random() % MOST_CHANGES; changes > 0; changes--)
            copy[random() % size] = random() % 2 ? random() : UINT8_MAX;
        rocprofiler_ext_codeobj_t *object;
        if (rocprofiler_ext_codeobj_open_memory(copy, size, &object)) {
            refused++;
            continue;
        }
        opened++;
        survey(object);
        rocprofiler_ext_codeobj_release(object);
    }
    free(copy);
    printf("%ld %ld\n", opened, refused);
}

int main(int count, char **words)
{
    require(count == 4 && !rocprofiler_ext_codeobj_read_uri(words[2], (void **)&bytes, &size));
    rounds = strtol(words[3], NULL, 0);
    if (!strcmp(words[1], "threads"))
        run_threads();
    else
        run_damage();
    return 0;
}
