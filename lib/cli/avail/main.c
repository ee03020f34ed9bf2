// rocprofv3-avail: what the GPUs of this machine can count.
#include "base/log.h"
#include "cli/avail/fitting.h"
#include "cli/avail/listing.h"
#include "cli/counting.h"
#include "cli/errors.h"
#include "cli/launch.h"
#include "cli/variables.h"
#include "journal/settings.h"

#include <getopt.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

#define USAGE "usage: rocprofv3-avail [--softgpu] [-d N] [-E FILE] COMMAND\n"

static const char help[] =
    USAGE "\nShows what this machine's AMD GPUs can count.\n"
          "\nCommands:\n"
          "  list [--pmc]                the counters' names\n"
          "  list --agent                the GPUs' properties\n"
          "  info                        both\n"
          "  info --pmc [NAME...]        the counters' descriptions, blocks and dimensions\n"
          "  list, info --pc-sampling    the GPUs that sample program counters, and how\n"
          "  pmc-check NAME...           whether the counters fit one pass\n"
          "  pmc-plan NAME...            the fewest passes that hold them\n"
          "\nOptions:\n"
          "  -d, --device N              only this GPU, from 0. So does NAME:device=N.\n"
          "  -E, --extra-counters FILE   more definitions of counters, in YAML\n"
          "      --softgpu               the software GPU\n"
          "  -h, --help                  show this text\n";

enum long_option {
    LONG_SOFTGPU = UCHAR_MAX + 1,
    LONG_PMC,
    LONG_AGENT,
    LONG_PC_SAMPLING,
    LONG_FOR_ROCPROFV3,
};

struct arguments {
    int device;
    const char *extra_counters, *command;
    bool softgpu, pmc, agent, pc_sampling;
    char **names;
};

static bool flag_value(const char *option)
{
    bool value = true;
    if (optarg && !setting_parse_bool(optarg, &value))
        usage_error("--%s must be true or false, not \"%s\"", option, optarg);
    return value;
}

static int device_value(void)
{
    uint64_t device;
    if (!setting_parse_count(optarg, &device) || device > INT_MAX)
        usage_error("--device must be a GPU's number, from 0, not \"%s\"", optarg);
    return (int)device;
}

// The flags of `list` may also have their values as the next word.
static void take_separate_value(char **words, int count, bool *flag)
{
    if (!optarg && optind < count && setting_parse_bool(words[optind], flag))
        optind++;
}

static struct arguments parse(int count, char **words)
{
    static const struct option options[] = {
        {"help", no_argument, NULL, 'h'},
        {"device", required_argument, NULL, 'd'},
        {"extra-counters", required_argument, NULL, 'E'},
        {"softgpu", no_argument, NULL, LONG_SOFTGPU},
        {"pmc", optional_argument, NULL, LONG_PMC},
        {"agent", optional_argument, NULL, LONG_AGENT},
        {"pc-sampling", optional_argument, NULL, LONG_PC_SAMPLING},
        {"for-rocprofv3", no_argument, NULL, LONG_FOR_ROCPROFV3},
        {0},
    };
    struct arguments arguments = {.device = EVERY_DEVICE};
    for (int option, index = 0;
         (option = getopt_long(count, words, ":hd:E:", options, &index)) >= 0;) {
        bool *flag = option == LONG_PMC           ? &arguments.pmc
                     : option == LONG_AGENT       ? &arguments.agent
                     : option == LONG_PC_SAMPLING ? &arguments.pc_sampling
                                                  : NULL;
        if (flag) {
            *flag = flag_value(options[index].name);
            take_separate_value(words, count, flag);
        } else if (option == 'h') {
            fputs(help, stdout);
            exit(EXIT_SUCCESS);
        } else if (option == 'd') {
            arguments.device = device_value();
        } else if (option == 'E') {
            arguments.extra_counters = optarg;
        } else if (option == LONG_SOFTGPU) {
            arguments.softgpu = true;
        } else if (option == LONG_FOR_ROCPROFV3) {
            errors_init("rocprofv3", "");
        } else {
            usage_error(option == ':' ? "%s needs a value" : "unknown option %s; --help lists them",
                        words[optind - 1]);
        }
    }
    arguments.command = words[optind];
    arguments.names = words + optind + (arguments.command != NULL);
    return arguments;
}

// By now the words are in getopt's order, which means the same.
static _Noreturn void start_again_on_software_gpu(char **words)
{
    char **kept = words;
    for (char **word = words; *word; word++)
        if (strncmp(*word, "--s", strlen("--s")) != 0) // any abbreviation of --softgpu
            *kept++ = *word;
    *kept = NULL;
    launch_in_place(environment_avail_command(environment_root(NULL), true, words));
}

static gpu_array all_gpus(void)
{
    gpu_array gpus = {0};
    require_memory(list_gpus(&gpus));
    if (!gpus.count)
        fatal_error("there is no AMD GPU here; --softgpu shows the software GPU");
    return gpus;
}

static int list(const struct arguments *arguments, bool in_detail)
{
    if (*arguments->names && !(in_detail && arguments->pmc))
        usage_error("unexpected argument \"%s\"", *arguments->names);
    gpu_array gpus = all_gpus();
    if (arguments->device >= (int)gpus.count)
        fatal_error("there is no GPU %d; the last is %zu", arguments->device, gpus.count - 1);
    bool is_plain = !arguments->pmc && !arguments->agent && !arguments->pc_sampling, has_all = true;
    for (size_t i = 0; i < gpus.count; i++) {
        const rocprofiler_agent_v0_t *gpu = gpus.items[i];
        if (arguments->device != EVERY_DEVICE && arguments->device != gpu->logical_node_type_id)
            continue;
        if (arguments->agent || (is_plain && in_detail))
            print_agent(gpu);
        if (!in_detail && (is_plain || arguments->pmc))
            print_heading(gpu);
        if (in_detail && arguments->pmc)
            has_all &= print_counter_details(gpu, arguments->names);
        else if (is_plain || arguments->pmc)
            print_counter_names(gpu);
    }
    if (arguments->pc_sampling)
        print_pc_sampling(&gpus, in_detail);
    array_free(&gpus);
    return has_all ? EXIT_SUCCESS : EXIT_FAILURE;
}

// With no names, the counters are those of rocprofv3's variables.
static int fit(const struct arguments *arguments, bool is_check)
{
    struct counter_request request = {0};
    size_t count = 0;
    while (arguments->names[count])
        count++;
    char *names = join_words(arguments->names, count, "", " ");
    if (count || is_check)
        request_add(&request, names, false, fatal_error);
    else
        request_add_settings(&request, fatal_error);
    free(names);
    if (!request.counters.count)
        fatal_error("no counter is named");
    for (size_t i = 0; i < request.counters.count; i++)
        if (request.counters.items[i].device == EVERY_DEVICE)
            request.counters.items[i].device = arguments->device;

    if (is_check) {
        gpu_array gpus = all_gpus();
        array_free(&gpus);
        check_one_pass(&request);
    } else {
        print_passes(&request);
    }
    request_free(&request);
    return EXIT_SUCCESS;
}

static int run(const struct arguments *arguments)
{
    const char *command = arguments->command;
    if (!strcmp(command, "list") || !strcmp(command, "info"))
        return list(arguments, !strcmp(command, "info"));
    if (!strcmp(command, "pmc-check") || !strcmp(command, "pmc-plan"))
        return fit(arguments, !strcmp(command, "pmc-check"));
    usage_error("unknown command \"%s\"; choose list, info, pmc-check or pmc-plan", command);
}

int main(int count, char **words)
{
    errors_init("rocprofv3-avail", USAGE);
    log_init("rocprofv3-avail", LOG_LEVEL_VARIABLE);
    struct arguments arguments = parse(count, words);
    if (!arguments.command) {
        fputs(help, stdout);
        return EXIT_SUCCESS;
    }
    if (arguments.softgpu)
        start_again_on_software_gpu(words + 1);
    if (arguments.extra_counters)
        counting_adopt_definitions(arguments.extra_counters);
    errors_hold_messages();
    load_extra_counters(fatal_error);
    errors_release_messages();
    int status = run(&arguments);
    if (fflush(stdout) || ferror(stdout))
        fatal_error("cannot write the listing: %m");
    return status;
}
