// codeobj_rate CODE_OBJECT: times finding an instruction's function, text and source, the first
// time and again.
#include <rocprofiler/ext/codeobj.h>

#include <err.h>
#include <stdio.h>
#include <time.h>

enum {
    LOOK_UPS = 5000000,
    LEAST_GAIN = 10,
};

static double nanoseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return now.tv_sec * 1e9 + now.tv_nsec;
}

static void check(rocprofiler_ext_codeobj_status_t status)
{
    if (status)
        errx(1, "%s", rocprofiler_ext_codeobj_last_error());
}

// Returns the number of instructions.
static long look_up_all(rocprofiler_ext_codeobj_t *object)
{
    long count = 0;
    const rocprofiler_ext_codeobj_function_t *function, *holder;
    const rocprofiler_ext_codeobj_instruction_t *instruction;
    const rocprofiler_ext_codeobj_frame_t *frame;
    for (size_t i = 0; !rocprofiler_ext_codeobj_get_function(object, i, &function); i++) {
        for (uint64_t at = function->address; at < function->address + function->size;
             at += instruction->size, count++) {
            check(rocprofiler_ext_codeobj_find_function(object, at, &holder));
            check(rocprofiler_ext_codeobj_find_instruction(object, at, &instruction));
            rocprofiler_ext_codeobj_find_source(object, at, &frame);
        }
    }
    return count;
}

int main(int word_count, char **words)
{
    rocprofiler_ext_codeobj_t *warm_up, *object;
    check(rocprofiler_ext_codeobj_open_uri(words[word_count - 1], &warm_up));
    check(rocprofiler_ext_codeobj_open_uri(words[word_count - 1], &object));
    if (!look_up_all(warm_up)) // opens comgr
        errx(1, "the code object has no functions");

    double start = nanoseconds();
    long count = look_up_all(object);
    double first = (nanoseconds() - start) / count;
    start = nanoseconds();
    for (count = 0; count < LOOK_UPS;)
        count += look_up_all(object);
    double again = (nanoseconds() - start) / count;
    printf("function, instruction and source: %.0f ns at first, %.1f ns again; %.0f times faster "
           "(target: %d)\n",
           first, again, first / again, LEAST_GAIN);
    return first / again < LEAST_GAIN;
}
