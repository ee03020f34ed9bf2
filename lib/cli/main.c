// rocprofv3: reads the command line, and runs its subcommand.
#include "base/log.h"
#include "cli/help.h"
#include "cli/options.h"
#include "journal/settings.h"

#include <fcntl.h>
#include <unistd.h>

// If stderr is closed, a result file must not take its number. The program still finds it closed.
static void occupy_standard_descriptors(void)
{
    int fd;
    while ((fd = open("/dev/null", O_RDWR | O_CLOEXEC)) >= 0 && fd <= STDERR_FILENO)
        continue;
    if (fd >= 0)
        close(fd);
}

int main(int count, char **words)
{
    static struct options options;
    occupy_standard_descriptors();
    errors_init("rocprofv3", help_usage());
    log_init("rocprofv3", LOG_LEVEL_VARIABLE);
    options_parse(&options, words + (count > 0));
    const struct option_value *values = options.values;
    if (values[OPTION_HELP].is_given || values[OPTION_HELP_ALL].is_given)
        help_print(options.subcommand, values[OPTION_HELP_ALL].is_given);
    else if (values[OPTION_VERSION].is_given)
        help_print_version();
    else
        return options.subcommand->run(&options);
    return EXIT_SUCCESS;
}
