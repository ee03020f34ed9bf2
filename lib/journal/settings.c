// Reads settings from the environment.
#include "journal/settings.h"

#include "base/array.h"
#include "base/log.h"

#include <ctype.h>
#include <errno.h>
#include <string.h>
#include <strings.h>

bool setting_parse_bool(const char *text, bool *value)
{
    static const char *const spellings[][2] = {{"n", "y"},        {"no", "yes"}, {"f", "t"},
                                               {"false", "true"}, {"off", "on"}, {"0", "1"}};
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        if (!strcasecmp(text, spellings[i][false]) || !strcasecmp(text, spellings[i][true])) {
            *value = !strcasecmp(text, spellings[i][true]);
            return true;
        }
    }
    return false;
}

bool setting_parse_count(const char *text, uint64_t *value)
{
    *value = 0;
    for (const char *digit = text; *digit; digit++)
        if (*digit < '0' || *digit > '9' || __builtin_mul_overflow(*value, 10, value) ||
            __builtin_add_overflow(*value, *digit - '0', value))
            return false;
    return *text;
}

bool setting_names_stream(const char *name)
{
    return !strcmp(name, "stdout") || !strcmp(name, "stderr");
}

const char *setting_text(const char *variable)
{
    const char *text = secure_getenv(variable);
    return text && *text ? text : NULL;
}

bool setting_is_true(const char *variable)
{
    const char *text = setting_text(variable);
    bool value = false;
    if (text && !setting_parse_bool(text, &value))
        log_warning("%s must be true or false, not \"%s\"", variable, text);
    return value;
}

bool settings_name_counters(void)
{
    return (setting_text(COUNTERS_VARIABLE) || setting_text(COUNTER_GROUPS_VARIABLE)) &&
           (!setting_text(COUNTER_COLLECTION_VARIABLE) ||
            setting_is_true(COUNTER_COLLECTION_VARIABLE));
}

bool settings_name_groups(void)
{
    return !setting_text(COUNTERS_VARIABLE) && setting_text(COUNTER_GROUPS_VARIABLE);
}

// Slurm's comes last: the ranks that mpirun starts in a batch job inherit that of the job's script,
// or of mpirun's daemon. A local rank is only better than none.
const char *const rank_variables[] = {"OMPI_COMM_WORLD_RANK",
                                      "MV2_COMM_WORLD_RANK",
                                      "PMIX_RANK",
                                      "PMI_RANK",
                                      "PALS_RANKID",
                                      "ALPS_APP_PE",
                                      "FLUX_TASK_RANK",
                                      "MPI_RANKID",
                                      "MPI_RANK",
                                      "SLURM_PROCID",
                                      "MPI_LOCALRANKID",
                                      NULL};

static bool holds_rank(const char *text)
{
    uint64_t rank;
    return text && setting_parse_count(text, &rank) && rank <= INT32_MAX;
}

// A batch script and the shell of salloc have a task's number too, but start the tasks themselves.
bool is_slurm_task(variable_reader *read, const void *process)
{
    static const char interactive_step[] = "4294967290";
    const char *step = read(process, "SLURM_STEP_ID"), *kind = read(process, "ENVIRONMENT");
    return holds_rank(read(process, "SLURM_PROCID")) &&
           (step ? strcmp(step, interactive_step) != 0 : !kind || strcmp(kind, "BATCH") != 0);
}

const char *rank_variable_of(variable_reader *read, const void *process)
{
    const char *const *name = rank_variables;
    while (*name && !(strcmp(*name, "SLURM_PROCID") != 0 ? holds_rank(read(process, *name))
                                                         : is_slurm_task(read, process)))
        name++;
    return *name;
}

static const char *own_variable(const void *unused, const char *name)
{
    (void)unused;
    return setting_text(name);
}

int64_t settings_rank(const char **variable)
{
    const char *name = rank_variable_of(own_variable, NULL);
    uint64_t rank;
    if (variable)
        *variable = name;
    return name && setting_parse_count(setting_text(name), &rank) ? (int64_t)rank : -1;
}

static bool read_rank(const char **at, uint64_t *rank)
{
    if (!isdigit((unsigned char)**at))
        return false;
    int saved_errno = errno;
    *rank = strtoull(*at, (char **)at, 10);
    errno = saved_errno;
    return *rank <= INT32_MAX;
}

bool setting_parse_ranks(const char *list, int64_t rank, struct rank_choice *choice)
{
    static const char separators[] = ", ";
    *choice = (struct rank_choice){.lowest = UINT64_MAX};
    for (const char *at = list; *(at += strspn(at, separators));) {
        uint64_t first, last;
        if (!read_rank(&at, &first))
            return false;
        last = first;
        if (*at == '-' && (at++, !read_rank(&at, &last) || last < first))
            return false;
        choice->has_rank |= rank >= (int64_t)first && rank <= (int64_t)last;
        if (first < choice->lowest)
            choice->lowest = first;
    }
    return choice->lowest != UINT64_MAX;
}

bool settings_exclude_this_rank(void)
{
    const char *list = setting_text(PROFILED_RANKS_VARIABLE);
    int64_t rank = settings_rank(NULL);
    struct rank_choice choice;
    if (!list || rank < 0)
        return false;
    if (setting_parse_ranks(list, rank, &choice))
        return !choice.has_rank;
    log_warning(PROFILED_RANKS_VARIABLE " must be like 0,2-3, not \"%s\"; every rank records",
                list);
    return false;
}
