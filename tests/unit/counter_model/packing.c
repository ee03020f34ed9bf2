// The division of jobs among passes, against trying every division.
#include "cmocka_all.h"

#include "sdk/counter_model/packing.h"

#include <stdlib.h>

enum {
    BLOCKS = 3,
    MOST_EVENTS = 64,
    MOST_JOBS = 400,
    SMALL_JOBS = 9,
};

struct sample {
    uint32_t slots[BLOCKS];
    struct packing_event events[MOST_EVENTS];
    uint32_t members[MOST_JOBS][MOST_EVENTS];
    struct packing_job jobs[MOST_JOBS];
    uint64_t needs[MOST_JOBS]; // a bit for each event
    struct packing_problem problem;
};

static bool fits(const struct sample *sample, uint64_t events)
{
    uint32_t used[BLOCKS] = {0};
    for (uint64_t rest = events; rest; rest &= rest - 1) {
        struct packing_event event = sample->events[__builtin_ctzll(rest)];
        if (++used[event.block] > sample->slots[event.block] ||
            (event.rival != NO_RIVAL && events >> event.rival & 1))
            return false;
    }
    return true;
}

static void make_sample(struct sample *sample, size_t job_count, size_t event_count)
{
    for (size_t block = 0; block < BLOCKS; block++)
        sample->slots[block] = 2 + lrand48() % 3;
    for (size_t event = 0; event < event_count; event++)
        sample->events[event] = (struct packing_event){lrand48() % BLOCKS, NO_RIVAL};
    sample->events[0] = (struct packing_event){0, 1};
    sample->events[1] = (struct packing_event){0, 0};
    for (size_t job = 0; job < job_count; job++) {
        size_t count = 0;
        sample->needs[job] = 0;
        for (long tries = lrand48() % 6; tries > 0; tries--) {
            uint32_t event = lrand48() % event_count;
            uint64_t more = sample->needs[job] | UINT64_C(1) << event;
            if (more != sample->needs[job] && fits(sample, more)) {
                sample->needs[job] = more;
                sample->members[job][count++] = event;
            }
        }
        sample->jobs[job] = (struct packing_job){sample->members[job], count};
    }
    sample->problem = (struct packing_problem){sample->slots, BLOCKS,       sample->events,
                                               event_count,   sample->jobs, job_count};
}

// The fewest passes for each subset of the jobs, from those for the smaller subsets.
static size_t fewest_by_brute_force(const struct sample *sample)
{
    size_t fewest[1 << SMALL_JOBS] = {0};
    bool is_one_pass[1 << SMALL_JOBS];
    uint64_t needs[1 << SMALL_JOBS] = {0};
    unsigned all = (1U << sample->problem.job_count) - 1;
    for (unsigned jobs = 1; jobs <= all; jobs++) {
        needs[jobs] = needs[jobs & (jobs - 1)] | sample->needs[__builtin_ctz(jobs)];
        is_one_pass[jobs] = fits(sample, needs[jobs]);
        fewest[jobs] = SMALL_JOBS;
        for (unsigned pass = jobs; pass; pass = (pass - 1) & jobs)
            if (is_one_pass[pass] && fewest[jobs ^ pass] + 1 < fewest[jobs])
                fewest[jobs] = fewest[jobs ^ pass] + 1;
    }
    return fewest[all];
}

static struct packing solve_and_check(const struct sample *sample)
{
    static size_t passes[MOST_JOBS];
    struct packing answer = {.pass_of_job = passes};
    assert_true(packing_solve(&sample->problem, &answer));
    uint64_t needs[MOST_JOBS] = {0};
    size_t seen = 0;
    for (size_t job = 0; job < sample->problem.job_count; job++) {
        assert_in_range(passes[job], 0, seen);
        seen += passes[job] == seen;
        assert_true(fits(sample, needs[passes[job]] |= sample->needs[job]));
    }
    assert_int_equal(answer.pass_count, seen);
    return answer;
}

static void a_small_problem_gets_as_few_passes_as_brute_force_finds(void **state)
{
    (void)state;
    static struct sample sample;
    srand48(1);
    for (int round = 0; round < 3000; round++) {
        make_sample(&sample, round % (SMALL_JOBS + 1), 6 + round % 13);
        struct packing answer = solve_and_check(&sample);
        assert_true(answer.is_fewest);
        assert_int_equal(answer.pass_count, fewest_by_brute_force(&sample));
    }
}

static void a_huge_problem_gets_a_valid_answer_that_admits_its_doubt(void **state)
{
    (void)state;
    static struct sample sample;
    srand48(2);
    make_sample(&sample, MOST_JOBS, MOST_EVENTS);
    assert_false(solve_and_check(&sample).is_fewest);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_small_problem_gets_as_few_passes_as_brute_force_finds),
        cmocka_unit_test(a_huge_problem_gets_a_valid_answer_that_admits_its_doubt),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
