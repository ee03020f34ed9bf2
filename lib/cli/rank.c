// Reads the variables that MPI launchers and batch systems give their ranks.
#include "cli/rank.h"

#include "base/array.h"
#include "base/hash.h"
#include "cli/errors.h"
#include "journal/settings.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

// Returns 0 if no launcher says.
static uint64_t rank_count(void)
{
    static const char *const sizes[] = {
        "OMPI_COMM_WORLD_SIZE", "MV2_COMM_WORLD_SIZE",  "PMI_SIZE",
        "FLUX_JOB_SIZE",        "SLURM_STEP_NUM_TASKS", "SLURM_NTASKS"};
    uint64_t count;
    for (size_t i = 0; i < COUNT_OF(sizes); i++)
        if (setting_text(sizes[i]) && setting_parse_count(setting_text(sizes[i]), &count))
            return count;
    return 0;
}

static void name_job(char job[RANK_JOB_MAX])
{
    // Each launcher's name for the job, and what tells apart two jobs that have the same.
    static const char *const variables[][2] = {
        {"PMIX_NAMESPACE", "OMPI_MCA_orte_precondition_transports"},
        {"PALS_APID", NULL},
        {"ALPS_APP_ID", NULL},
        {"FLUX_JOB_ID", NULL},
        {"SLURM_STEP_ID", "SLURM_JOB_ID"},
    };
    for (size_t i = 0; i < COUNT_OF(variables); i++) {
        const char *name = setting_text(variables[i][0]);
        const char *detail = variables[i][1] ? setting_text(variables[i][1]) : NULL;
        if (!name)
            continue;
        const uint64_t hashes[] = {hash_bytes(name, strlen(name)),
                                   detail ? hash_bytes(detail, strlen(detail)) : 0};
        snprintf(job, RANK_JOB_MAX, "job-%08" PRIx32, (uint32_t)hash_bytes(hashes, sizeof hashes));
        return;
    }
}

struct rank rank_find(void)
{
    struct rank rank = {.is_left_out = settings_exclude_this_rank(), .speaks = true};
    const char *variable, *list = setting_text(PROFILED_RANKS_VARIABLE);
    int64_t number = settings_rank(&variable);
    uint64_t count = rank_count();
    struct rank_choice choice = {0};
    if (list)
        setting_parse_ranks(list, number, &choice);
    if (number == 0 && count && choice.lowest >= count)
        warning("the last rank is %" PRIu64 ", so --profile-mpi-ranks %s records nothing",
                count - 1, list);
    if (number < 0 || (number == 0 && count == 1))
        return rank;
    rank.variable = variable;
    rank.speaks = (uint64_t)number == choice.lowest;
    name_job(rank.job);
    return rank;
}
