// rocprofv3 decode: decodes raw thread traces, wherever they were captured.
#include "cli/launch.h"
#include "cli/options.h"
#include "cli/subcommands.h"
#include "export/thread_trace/given.h"

#include <sys/wait.h>

static volatile sig_atomic_t interruption;

static void note_interruption(int signal_number)
{
    interruption = signal_number;
}

// The export then stops tidily, and a limit on file sizes is only an error.
static void take_signals(void)
{
    static const int stopping[] = {SIGINT, SIGTERM, SIGQUIT};
    for (size_t i = 0; i < COUNT_OF(stopping); i++)
        if (signal(stopping[i], SIG_IGN) != SIG_IGN)
            signal(stopping[i], note_interruption);
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

static int run(struct options *options)
{
    const char *const *words = (const char *const *)options->operands.items;
    bool has_trace = false;
    for (size_t i = 0; i < options->operands.count; i++)
        has_trace |= given_is_thread_trace(words[i]);
    if (!has_trace)
        usage_error("decode needs at least one file named *.att, and the code objects that ran");
    const char *directory = options_word(options, OPTION_OUTPUT_DIRECTORY);
    take_signals();
    if (given_traces_decode(words, options->operands.count, directory ? directory : "",
                            &interruption))
        return EXIT_SUCCESS;
    if (interruption)
        launch_end_like(W_EXITCODE(0, interruption));
    return EXIT_FAILURE;
}

const struct subcommand decode_subcommand = {
    .name = "decode",
    .synopsis = "TRACE.att... CODE.out[@ADDRESS]... [-d DIR]",
    .help = "Decodes raw thread traces of a gfx9 GPU into the folders that ROCprof Compute Viewer "
            "opens. Give the address at which a code object was loaded if the traces have no "
            "markers.",
    .operands_max = SIZE_MAX,
    .extra = (const enum option_id[]){OPTION_OUTPUT_DIRECTORY, OPTION_COUNT},
    .run = run,
};
