// Reads the settings of thread trace from the environment.
#include "journal/thread_trace_request.h"

#include "base/array.h"
#include "journal/settings.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#define SEPARATORS ", \t\n"
#define MIB (UINT64_C(1) << 20)
#define DEFAULT_BUFFER_SIZE (256 * MIB)
#define GREATEST_BUFFER_SIZE (UINT64_C(1) << 40)

enum {
    DEFAULT_TARGET_CU = 1,
    LAST_CU = 15,
    LONGEST_PERIOD = 32,
    SHOWN_MAX = 64, // of a text that is refused
};

#define REFUSE(problem, ...) (snprintf(problem, THREAD_TRACE_PROBLEM_MAX, __VA_ARGS__), false)

bool thread_trace_is_requested(void)
{
    return setting_is_true(THREAD_TRACE_VARIABLE);
}

// Reads `length` characters as a number in `base`, or in hexadecimal after "0x".
static bool parse_number(const char *text, size_t length, int base, uint64_t *value)
{
    char *end;
    errno = 0;
    *value = strtoull(text, &end, strncasecmp(text, "0x", 2) ? base : 16);
    return isxdigit((unsigned char)*text) && end == text + length && !errno;
}

static bool read_numbers(struct thread_trace_request *request, char *problem)
{
    const struct {
        const char *option, *variable;
        uint64_t *value, least, most;
    } numbers[] = {
        {"target-cu", ATT_TARGET_CU_VARIABLE, &request->target_cu, 0, LAST_CU},
        {"simd-select", ATT_SIMD_SELECT_VARIABLE, &request->simd_select, 0, THREAD_TRACE_ALL_SIMDS},
        {"buffer-size", ATT_BUFFER_SIZE_VARIABLE, &request->buffer_size, MIB, GREATEST_BUFFER_SIZE},
        {"shader-engine-mask", ATT_SHADER_ENGINE_MASK_VARIABLE, &request->shader_engine_mask, 1,
         UINT64_MAX},
        {"perfcounter-ctrl", ATT_PERFCOUNTER_CTRL_VARIABLE, &request->counter_period, 0,
         LONGEST_PERIOD},
    };
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        const char *text = setting_text(numbers[i].variable);
        uint64_t *value = numbers[i].value;
        if (text && (!parse_number(text, strlen(text), 10, value) || *value < numbers[i].least ||
                     *value > numbers[i].most))
            return REFUSE(problem,
                          "--att-%s (%s) must be a number from %" PRIu64 " to %" PRIu64
                          ", not \"%.*s\"",
                          numbers[i].option, numbers[i].variable, numbers[i].least, numbers[i].most,
                          SHOWN_MAX, text);
    }
    return true;
}

// Moves `*text` to the next word of a list, and returns its length; or 0 at the end.
static size_t next_word(const char **text)
{
    if (!*text)
        return 0;
    *text += strspn(*text, SEPARATORS);
    return strcspn(*text, SEPARATORS);
}

static int shown_length(size_t length)
{
    return length < SHOWN_MAX ? (int)length : SHOWN_MAX;
}

static bool read_gpus(struct thread_trace_request *request, char *problem)
{
    const char *word = setting_text(ATT_GPU_INDEX_VARIABLE);
    for (size_t length; (length = next_word(&word)); word += length) {
        uint64_t index;
        if (!parse_number(word, length, 10, &index) || index >= THREAD_TRACE_GPUS_MAX)
            return REFUSE(problem,
                          "--att-gpu-index (" ATT_GPU_INDEX_VARIABLE
                          ") takes the numbers of GPUs, as in 0,2, and not \"%.*s\"",
                          shown_length(length), word);
        request->names_gpus = request->is_named[index] = true;
    }
    return true;
}

static bool parse_counter(const char *word, size_t length, struct thread_trace_counter *counter)
{
    size_t name_length = strcspn(word, SEPARATORS ":");
    if (!name_length || name_length >= sizeof counter->name)
        return false;
    for (size_t i = 0; i < name_length; i++)
        counter->name[i] = word[i] >= 'a' && word[i] <= 'z' ? word[i] - 'a' + 'A' : word[i];
    counter->simd_mask = THREAD_TRACE_ALL_SIMDS;
    return name_length == length ||
           (parse_number(word + name_length + 1, length - name_length - 1, 16,
                         &counter->simd_mask) &&
            counter->simd_mask && counter->simd_mask <= THREAD_TRACE_ALL_SIMDS);
}

static bool read_counters(struct thread_trace_request *request, char *problem)
{
    const char *word = setting_text(ATT_PERFCOUNTERS_VARIABLE);
    for (size_t length; (length = next_word(&word)); word += length) {
        if (request->counter_count == THREAD_TRACE_COUNTERS_MAX)
            return REFUSE(problem, "--att-perfcounters (%s) takes at most %d counters",
                          ATT_PERFCOUNTERS_VARIABLE, THREAD_TRACE_COUNTERS_MAX);
        if (!parse_counter(word, length, &request->counters[request->counter_count++]))
            return REFUSE(problem,
                          "--att-perfcounters (" ATT_PERFCOUNTERS_VARIABLE
                          ") takes NAME or NAME:MASK, with a mask of SIMDs from 1 to f, and not "
                          "\"%.*s\"",
                          shown_length(length), word);
    }
    return true;
}

bool thread_trace_request_read(struct thread_trace_request *request,
                               char problem[THREAD_TRACE_PROBLEM_MAX])
{
    *request = (struct thread_trace_request){.target_cu = DEFAULT_TARGET_CU,
                                             .simd_select = THREAD_TRACE_ALL_SIMDS,
                                             .buffer_size = DEFAULT_BUFFER_SIZE,
                                             .shader_engine_mask = 1,
                                             .serializes_all =
                                                 setting_is_true(ATT_SERIALIZE_ALL_VARIABLE)};
    return read_numbers(request, problem) && read_gpus(request, problem) &&
           read_counters(request, problem);
}
