// Every placeholder, on a process whose facts are known.
#include "journal/placeholders.h"

#include "cmocka_all.h"

#include <time.h>

// `variables` ends with NULL.
static void check(const char *text, const char *expected, const char *const *variables)
{
    static const char *const facts[][2] = {
        {"hostname", "node"},
        {"pid", "11"},
        {"ppid", "12"},
        {"pgid", "13"},
        {"psid", "14"},
        {"psize", "2"},
        {"cwd", "/home"},
        {"argument", "./bin/app"},
        {"argument", "-n"},
        {"argument", "/data/in"},
        // Booted at the epoch, and launched a day and 90 minutes later.
        {"realtime", "5"},
        {"boottime", "5"},
        {"start_ticks", "9180000"},
        {"ticks_per_second", "100"},
    };
    struct note_buffer buffer = {0};
    note_begin(&buffer, "process");
    for (size_t i = 0; i < COUNT_OF(facts); i++)
        note_add(&buffer, facts[i][0], "%s", facts[i][1]);
    for (; variables && *variables; variables++)
        note_add(&buffer, "variable", "%s", *variables);
    assert_true(note_end(&buffer));
    struct placeholders values = placeholders_of((const struct note *)buffer.items);
    char *result = text ? placeholders_expand(&values, text) : journal_directory_of(&values);
    assert_string_equal(result, expected);
    free(result);
    array_free(&buffer);
}

#define WITH(...) ((const char *const[]){__VA_ARGS__, NULL})

static void keys_work_in_each_spelling(void **state)
{
    (void)state;
    check("%hostname% {pid} %ppid% %pgid% %psid% %psize% %cwd%", "node 11 12 13 14 2 /home", NULL);
    check("%h/%p_%j%r%s", "node/11_001", NULL);
    check("%unknown% {unknown} 100% {", "%unknown% {unknown} 100% {", NULL);
}

static void ranks_come_from_slurm_before_mpi(void **state)
{
    (void)state;
    check("%job% %rank% %size% %nid%", "0 0 1 11", NULL);
    check("%rank% %size% %nid%", "3 8 3",
          WITH("MPI_RANK=2", "OMPI_COMM_WORLD_RANK=3", "MPI_SIZE=8"));
    check("%job% %rank%", "77 5",
          WITH("OMPI_COMM_WORLD_RANK=3", "SLURM_PROCID=5", "SLURM_JOB_ID=77"));
}

static void words_of_the_command_become_parts_of_a_file_name(void **state)
{
    (void)state;
    check("%tag% %arg0% %arg2% %arg3%-_/x", "app bin_app data_in x", NULL);
    check("%argv% %args% %argt%", "bin_app_-n_data_in -n_data_in app-n_data_in", NULL);
}

static void variables_are_expanded_again_but_not_for_ever(void **state)
{
    (void)state;
    check("%env{A}% %ENV{A}% $env{A} $ENV{A} %q{A}", "b_c b_c b_c b_c b_c", WITH("A= /b/c"));
    check("%env{A}%[%env{NEVER_SET_ANYWHERE}%]", "11[]", WITH("A=%pid%"));
    check("$env{A}", "$env{A}", WITH("A=$env{A}"));
}

static void launch_times_follow_their_formats(void **state)
{
    (void)state;
    setenv("TZ", "UTC", 1);
    tzset();
    check("%launch_date% %launch_time%", "1970-01-02 1970-01-02_01.30", NULL);
    check("%launch_time%", "01h", WITH("ROCPROF_TIME_FORMAT=%Hh"));
}

static void journals_go_under_the_temporary_or_else_the_output_directory(void **state)
{
    (void)state;
    check(NULL, "/home/.rocprofv3/node-11-9180000", NULL);
    check(NULL, "/r/.rocprofv3/node-11-9180000", WITH("ROCPROF_OUTPUT_FILE_NAME=/r/run"));
    check(NULL, "/home/11/.rocprofv3/node-11-9180000", WITH("ROCPROF_OUTPUT_PATH=%pid%"));
    check(NULL, "/t/.rocprofv3/node-11-9180000",
          WITH("ROCPROF_OUTPUT_PATH=o", "ROCPROF_TMPDIR=/t"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_work_in_each_spelling),
        cmocka_unit_test(ranks_come_from_slurm_before_mpi),
        cmocka_unit_test(words_of_the_command_become_parts_of_a_file_name),
        cmocka_unit_test(variables_are_expanded_again_but_not_for_ever),
        cmocka_unit_test(launch_times_follow_their_formats),
        cmocka_unit_test(journals_go_under_the_temporary_or_else_the_output_directory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
