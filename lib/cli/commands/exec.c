// rocprofv3 exec: becomes the program, with the SDK loaded and no recorder.
#include "cli/launch.h"
#include "cli/passing.h"

static int run(struct options *options)
{
    options_require_command(options);
    pass_log_level(options);
    launch_in_place(
        environment_prepare_exec(options->values[OPTION_SOFTGPU].is_true, options->command));
}

const struct subcommand exec_subcommand = {
    .name = "exec",
    .synopsis = "[--softgpu] -- PROGRAM [ARGUMENTS]",
    .help = "Runs a program, and the tools in it, on this installation's SDK. It records nothing "
            "itself.",
    .takes_program = true,
    .extra = (const enum option_id[]){OPTION_SOFTGPU, OPTION_COUNT},
    .run = run,
};
