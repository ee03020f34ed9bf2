// Branch and bound. A greedy packing comes first, and then packings with one pass fewer are sought
// until there is none, or a lower bound is met. The bound is the most passes that any one block
// needs by itself, which is the same problem but far smaller.
#include "sdk/counter_model/packing.h"

#include <stdlib.h>
#include <string.h>

#define EVERY_BLOCK UINT32_MAX
#define DOES_NOT_FIT SIZE_MAX

// A job, cut down to the blocks in question.
struct item {
    size_t job;
    uint32_t *events;
    size_t count;
    double weight;            // the share of a pass that it fills, summed over blocks
    const struct item *cover; // one that has all its events, and whose pass it joins for nothing
    size_t pass, cost;        // where it is, and how many events it added there
};

struct search {
    const struct packing_problem *problem;
    long trials;

    struct item *items; // heaviest first
    struct item **open; // those without a cover
    size_t open_count;
    size_t most_placed; // by the last search, so also the index of the item that stopped it
    uint32_t *item_events;

    // The packing in progress. There is room for as many passes as jobs.
    size_t pass_count;
    uint32_t *users;     // [pass][event]: items that need it
    uint32_t *occupied;  // [pass][block]: slots
    uint32_t *residents; // [pass]: items
    uint32_t *copies;    // [event]: passes that have it
    long *spare;         // [block]: slots left over once every event has one
    uint32_t *added;     // [block]: zero between calls
    bool *is_marked;     // [event]: false between calls
};

enum outcome {
    FOUND,
    IMPOSSIBLE,
    OUT_OF_TRIALS,
};

static int heaviest_first(const void *left, const void *right)
{
    const struct item *a = left, *b = right;
    if (a->weight != b->weight)
        return a->weight > b->weight ? -1 : 1;
    return a->job < b->job ? -1 : 1;
}

static void mark(struct search *search, const struct item *item, bool value)
{
    for (size_t i = 0; i < item->count; i++)
        search->is_marked[item->events[i]] = value;
}

static const struct item *find_cover(struct search *search, const struct item *item)
{
    const struct item *cover = NULL;
    mark(search, item, true);
    for (size_t i = 0; !cover && i < search->open_count; i++) {
        size_t shared = 0;
        for (size_t at = 0; at < search->open[i]->count; at++)
            shared += search->is_marked[search->open[i]->events[at]];
        if (shared == item->count)
            cover = search->open[i];
    }
    mark(search, item, false);
    return cover;
}

static void make_items(struct search *search, uint32_t block)
{
    const struct packing_problem *problem = search->problem;
    uint32_t *next = search->item_events;
    for (size_t job = 0; job < problem->job_count; job++) {
        struct item item = {.job = job, .events = next};
        for (size_t i = 0; i < problem->jobs[job].count; i++) {
            uint32_t event = problem->jobs[job].events[i], home = problem->events[event].block;
            if (block != EVERY_BLOCK && block != home)
                continue;
            item.events[item.count++] = event;
            item.weight += 1.0 / problem->slots[home];
        }
        // A lone event fits wherever a slot is spare, so these go last.
        if (item.count > 1)
            item.weight += 1;
        next += item.count;
        search->items[job] = item;
    }
    qsort(search->items, problem->job_count, sizeof *search->items, heaviest_first);
    search->open_count = 0;
    for (struct item *item = search->items; item < search->items + problem->job_count; item++)
        if (!(item->cover = find_cover(search, item)))
            search->open[search->open_count++] = item;
}

// Returns false if some block has too few slots in `limit` passes even with no event repeated.
static bool count_spare_slots(struct search *search, size_t limit)
{
    const struct packing_problem *problem = search->problem;
    for (size_t block = 0; block < problem->block_count; block++)
        search->spare[block] = (long)limit * problem->slots[block];
    for (size_t i = 0; i < search->open_count; i++)
        mark(search, search->open[i], true);
    bool is_enough = true;
    for (size_t event = 0; event < problem->event_count; event++) {
        if (search->is_marked[event])
            is_enough &= --search->spare[problem->events[event].block] >= 0;
        search->is_marked[event] = false;
    }
    return is_enough;
}

// How many events the item would add to the pass.
static size_t cost_in(struct search *search, const struct item *item, size_t pass)
{
    const struct packing_problem *problem = search->problem;
    const uint32_t *users = search->users + pass * problem->event_count;
    const uint32_t *occupied = search->occupied + pass * problem->block_count;
    size_t cost = 0;
    search->trials--;
    for (size_t i = 0; cost != DOES_NOT_FIT && i < item->count; i++) {
        struct packing_event event = problem->events[item->events[i]];
        if (users[item->events[i]])
            continue;
        cost++;
        if (occupied[event.block] + ++search->added[event.block] > problem->slots[event.block] ||
            (event.rival != NO_RIVAL && users[event.rival]))
            cost = DOES_NOT_FIT;
    }
    for (size_t i = 0; i < item->count; i++)
        search->added[problem->events[item->events[i]].block] = 0;
    return cost;
}

// Returns false if it leaves too few slots for the events that are in no pass yet.
static bool place(struct search *search, const struct item *item)
{
    const struct packing_problem *problem = search->problem;
    bool is_enough = true;
    search->pass_count += search->residents[item->pass]++ == 0;
    for (size_t i = 0; i < item->count; i++) {
        uint32_t event = item->events[i], block = problem->events[event].block;
        if (search->users[item->pass * problem->event_count + event]++)
            continue;
        search->occupied[item->pass * problem->block_count + block]++;
        if (search->copies[event]++)
            is_enough &= --search->spare[block] >= 0;
    }
    return is_enough;
}

static void lift(struct search *search, const struct item *item)
{
    const struct packing_problem *problem = search->problem;
    search->pass_count -= --search->residents[item->pass] == 0;
    for (size_t i = 0; i < item->count; i++) {
        uint32_t event = item->events[i], block = problem->events[event].block;
        if (--search->users[item->pass * problem->event_count + event])
            continue;
        search->occupied[item->pass * problem->block_count + block]--;
        if (--search->copies[event])
            search->spare[block]++;
    }
}

// Picks the item's first or next pass, in the order of cost and then number. Empty passes are all
// alike, so only one is tried; and no other choice can be better than one that costs nothing.
static bool choose_pass(struct search *search, struct item *item, size_t limit, bool is_first)
{
    if (!is_first && item->cost == 0)
        return false;
    size_t best_pass = 0, best_cost = DOES_NOT_FIT;
    for (size_t pass = 0; pass <= search->pass_count && pass < limit; pass++) {
        size_t cost = cost_in(search, item, pass);
        bool is_untried =
            is_first || cost > item->cost || (cost == item->cost && pass > item->pass);
        if (is_untried && cost < best_cost) {
            best_pass = pass;
            best_cost = cost;
        }
    }
    item->pass = best_pass;
    item->cost = best_cost;
    return best_cost != DOES_NOT_FIT;
}

// Seeks a packing in at most `limit` passes. The items keep their passes if one is found.
static enum outcome pack(struct search *search, size_t limit, size_t *pass_count)
{
    if (!count_spare_slots(search, limit))
        return IMPOSSIBLE;
    size_t placed = search->most_placed = 0;
    for (bool is_first = true; placed < search->open_count;) {
        struct item *item = search->open[placed];
        if (search->most_placed < placed)
            search->most_placed = placed;
        if (choose_pass(search, item, limit, is_first)) {
            is_first = place(search, item);
            if (is_first)
                placed++;
            else
                lift(search, item);
            continue;
        }
        if (placed == 0)
            return IMPOSSIBLE;
        if (search->trials <= 0)
            break;
        lift(search, search->open[--placed]);
        is_first = false;
    }
    enum outcome outcome = placed == search->open_count ? FOUND : OUT_OF_TRIALS;
    if (outcome == FOUND)
        *pass_count = search->pass_count;
    while (placed)
        lift(search, search->open[--placed]);
    return outcome;
}

// Half of the trials go to short searches, each of which starts with the item that stopped the one
// before. What is hard to place thus comes first, and both packings and dead ends show sooner.
static enum outcome pack_with_restarts(struct search *search, size_t limit, size_t *pass_count)
{
    long reserve = search->trials / 2, slice = 2 * search->open_count * limit;
    while (search->trials - slice > reserve) {
        long rest = search->trials - slice;
        search->trials = slice;
        enum outcome outcome = pack(search, limit, pass_count);
        search->trials += rest;
        if (outcome != OUT_OF_TRIALS)
            return outcome;
        struct item *hardest = search->open[search->most_placed];
        memmove(search->open + 1, search->open, search->most_placed * sizeof *search->open);
        search->open[0] = hardest;
    }
    return pack(search, limit, pass_count);
}

// Raises `bound` to what the block is proven to need.
static size_t bound_by_block(struct search *search, uint32_t block, size_t bound)
{
    make_items(search, block);
    size_t used;
    while (bound < search->open_count && pack_with_restarts(search, bound, &used) == IMPOSSIBLE)
        bound++;
    return bound;
}

static void record(const struct search *search, struct packing *answer)
{
    for (size_t i = 0; i < search->problem->job_count; i++) {
        const struct item *item = &search->items[i];
        answer->pass_of_job[item->job] = item->cover ? item->cover->pass : item->pass;
    }
}

static void number_in_order(struct search *search, struct packing *answer)
{
    uint32_t *numbers = search->residents, next = 0; // from 1; the search has left it zeroed
    for (size_t job = 0; job < search->problem->job_count; job++) {
        uint32_t *number = &numbers[answer->pass_of_job[job]];
        if (!*number)
            *number = ++next;
        answer->pass_of_job[job] = *number - 1;
    }
}

static void solve(struct search *search, struct packing *answer)
{
    const struct packing_problem *problem = search->problem;
    size_t bound = 1;
    for (uint32_t block = 0; block < problem->block_count; block++) {
        search->trials = PACKING_TRIALS / 2 / problem->block_count;
        bound = bound_by_block(search, block, bound);
    }

    // With a pass for every item, the search never has to go back.
    make_items(search, EVERY_BLOCK);
    enum outcome outcome = pack(search, search->open_count, &answer->pass_count);
    search->trials = PACKING_TRIALS / 2;
    while (outcome == FOUND) {
        record(search, answer);
        outcome = answer->pass_count > bound
                      ? pack_with_restarts(search, answer->pass_count - 1, &answer->pass_count)
                      : IMPOSSIBLE;
    }
    answer->is_fewest = outcome == IMPOSSIBLE;
    number_in_order(search, answer);
}

bool packing_solve(const struct packing_problem *problem, struct packing *answer)
{
    size_t jobs = problem->job_count, mentions = 0;
    answer->pass_count = 0;
    answer->is_fewest = true;
    if (!jobs)
        return true;
    for (size_t job = 0; job < jobs; job++)
        mentions += problem->jobs[job].count;

    size_t events = problem->event_count + 1, blocks = problem->block_count + 1; // never 0
    struct search search = {
        .problem = problem,
        .items = calloc(jobs, sizeof *search.items),
        .open = calloc(jobs, sizeof *search.open),
        .item_events = calloc(mentions + 1, sizeof *search.item_events),
        .users = calloc(jobs, events * sizeof *search.users),
        .occupied = calloc(jobs, blocks * sizeof *search.occupied),
        .residents = calloc(jobs, sizeof *search.residents),
        .copies = calloc(events, sizeof *search.copies),
        .spare = calloc(blocks, sizeof *search.spare),
        .added = calloc(blocks, sizeof *search.added),
        .is_marked = calloc(events, sizeof *search.is_marked),
    };
    bool has_memory = search.items && search.open && search.item_events && search.users &&
                      search.occupied && search.residents && search.copies && search.spare &&
                      search.added && search.is_marked;
    if (has_memory)
        solve(&search, answer);
    free(search.items);
    free(search.open);
    free(search.item_events);
    free(search.users);
    free(search.occupied);
    free(search.residents);
    free(search.copies);
    free(search.spare);
    free(search.added);
    free(search.is_marked);
    return has_memory;
}
