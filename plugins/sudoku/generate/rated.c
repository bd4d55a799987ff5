/* Making classic puzzles with a wanted rating or number of givens. Each is the first of its
 * numbered attempts that fits. The attempts are made in rounds, so that the search gets many at
 * once. */
#include "generate.h"

enum {
    MOST_ATTEMPTS = 50000,
    /* With many givens an attempt is rated after each, and few attempts are needed if any will do.
     */
    MANY_GIVENS = 32,
    MOST_ATTEMPTS_WITH_MANY_GIVENS = 2000,
    SINGLE_IN_A_BOX = 12, /* ratings, in tenths */
    SINGLE_IN_A_LINE = 15,
};

static struct ratings wanted_ratings(const Scratch *scratch)
{
    return ((const Work *)scratch->task->data)->ratings;
}

struct round {
    uint8_t *puzzles;
    uint64_t most_attempts;                   /* at one puzzle */
    uint64_t made[GENERATE_ATTEMPTS_A_ROUND]; /* how many attempts each puzzle has had */
    size_t count;
    sudoku_attempt attempts[GENERATE_ATTEMPTS_A_ROUND];
    uint8_t tried[GENERATE_ATTEMPTS_A_ROUND][CLASSIC_CELLS],
        solutions[GENERATE_ATTEMPTS_A_ROUND][CLASSIC_CELLS];
};

/* A puzzle's share of a round grows with the attempts that it has had, and earlier puzzles come
 * first. So a hopeless request fails after one puzzle's attempts, and not after those of all. */
static void plan_round(struct round *round, const Work *work, uint64_t count)
{
    round->count = 0;
    for (uint64_t index = 0; index < count; index++) {
        uint64_t *made = &round->made[index];
        const uint64_t goal = *made + 1 + *made / 2;
        while (work->verdicts[index] == SUDOKU_VERDICT_NONE && *made < goal &&
               *made < round->most_attempts && round->count < GENERATE_ATTEMPTS_A_ROUND)
            round->attempts[round->count++] =
                (sudoku_attempt){work->first_number + index, (*made)++};
    }
}

static bool has_wanted_rating(Scratch *scratch, const uint8_t *puzzle, const uint8_t *solution,
                              struct sudoku_rating *rating)
{
    const State *state = state_of(scratch->task);
    if (!state->wants_rating)
        return true;
    const enum sudoku_rate_status status = sudoku_rate(scratch->rater, puzzle, NULL, solution,
                                                       wanted_ratings(scratch).highest, rating);
    return scratch_check_rater(scratch, status) && status == SUDOKU_RATE_OK &&
           rating->tenths >= wanted_ratings(scratch).lowest &&
           (!rating->is_lower_bound || wanted_ratings(scratch).highest == SUDOKU_RATE_NO_CEILING);
}

/* A minimal puzzle is hardly ever easy enough for a beginner, so it gets digits back until it is.
 */
static void make_easier(Scratch *scratch, uint64_t number, uint8_t *puzzle, const uint8_t *solution)
{
    const State *state = state_of(scratch->task);
    gr_random random = gr_random_stream(~scratch->task->run->seed, number);
    struct sudoku_rating rating;
    while (sudoku_rate(scratch->rater, puzzle, NULL, solution, wanted_ratings(scratch).highest,
                       &rating) == SUDOKU_RATE_TOO_HARD) {
        int cell = 0;
        do
            cell = (int)gr_random_below(&random, CLASSIC_CELLS);
        while (puzzle[cell]);
        const int partner = sudoku_partner(state->symmetry, CLASSIC_SIDE, cell);
        puzzle[cell] = solution[cell];
        puzzle[partner] = solution[partner];
    }
}

static bool is_hard_enough(Scratch *scratch, const uint8_t *puzzle, const uint8_t *solution)
{
    const int lowest = wanted_ratings(scratch).lowest;
    struct sudoku_rating rating;
    return lowest <= levels[0].ratings.lowest ||
           sudoku_rate(scratch->rater, puzzle, NULL, solution, lowest - 1, &rating) ==
               SUDOKU_RATE_TOO_HARD;
}

/* Puts digits back in a random order until the puzzle has the wanted number, but none that makes it
 * too easy. Returns whether that number was reached. */
static bool add_givens(Scratch *scratch, sudoku_attempt attempt, uint8_t *puzzle,
                       const uint8_t *solution)
{
    const State *state = state_of(scratch->task);
    int missing = state->givens - rules_count_givens(&rules_classic, puzzle);
    if (missing < 0 || !is_hard_enough(scratch, puzzle, solution))
        return false;
    gr_random random = gr_random_stream(~scratch->task->run->seed, attempt.number);
    random = gr_random_stream(gr_random_next(&random), attempt.attempt);
    int untried[CLASSIC_CELLS];
    uint32_t count = 0;
    for (int cell = 0; cell < CLASSIC_CELLS; cell++)
        if (!puzzle[cell] && cell <= sudoku_partner(state->symmetry, CLASSIC_SIDE, cell))
            untried[count++] = cell;
    while (missing > 0 && count > 0) {
        const int cell = generate_draw(&random, untried, &count);
        const int partner = sudoku_partner(state->symmetry, CLASSIC_SIDE, cell);
        const int added = cell == partner ? 1 : 2;
        puzzle[cell] = solution[cell];
        puzzle[partner] = solution[partner];
        if (added <= missing && is_hard_enough(scratch, puzzle, solution))
            missing -= added;
        else
            puzzle[cell] = puzzle[partner] = 0;
    }
    return missing == 0;
}

static bool wants_beginners_puzzles(const Scratch *scratch)
{
    const State *state = state_of(scratch->task);
    return state->wants_rating && !state->givens &&
           wanted_ratings(scratch).lowest <= SINGLE_IN_A_BOX &&
           wanted_ratings(scratch).highest < SINGLE_IN_A_LINE;
}

static void run_round(Scratch *scratch, struct round *round, Work *work)
{
    const gr_task *task = scratch->task;
    scratch_check_classic(scratch,
                          sudoku_make_puzzles(scratch->classic, task->run->seed,
                                              state_of(task)->symmetry, round->attempts,
                                              round->count, round->tried[0], round->solutions[0]));
    for (size_t at = 0; at < round->count && !scratch->has_failed; at++) {
        const uint64_t index = round->attempts[at].number - work->first_number;
        if (work->verdicts[index] == SUDOKU_VERDICT_ONE)
            continue;
        if (state_of(task)->givens &&
            !add_givens(scratch, round->attempts[at], round->tried[at], round->solutions[at]))
            continue;
        if (wants_beginners_puzzles(scratch))
            make_easier(scratch, round->attempts[at].number, round->tried[at],
                        round->solutions[at]);
        if (!has_wanted_rating(scratch, round->tried[at], round->solutions[at],
                               &work->findings[index].rating))
            continue;
        work->verdicts[index] = SUDOKU_VERDICT_ONE;
        memcpy(round->puzzles + index * CLASSIC_STRIDE, round->tried[at], CLASSIC_CELLS);
        memcpy(work->solutions + index * CLASSIC_STRIDE, round->solutions[at], CLASSIC_CELLS);
    }
}

void generate_classic(Scratch *scratch, Work *work, uint8_t *puzzles)
{
    const uint64_t count = scratch->task->count;
    const State *state = state_of(scratch->task);
    struct round *round = scratch_alloc(scratch, sizeof *round);
    if (!round || (state->wants_rating && !scratch_prepare_rater(scratch)))
        return;
    round->puzzles = puzzles;
    round->most_attempts =
        state->givens >= MANY_GIVENS ? MOST_ATTEMPTS_WITH_MANY_GIVENS : MOST_ATTEMPTS;
    for (uint64_t earliest = 0; earliest < count && !scratch->has_failed;) {
        if (work->verdicts[earliest] == SUDOKU_VERDICT_ONE) {
            earliest++;
        } else if (round->made[earliest] == round->most_attempts) {
            generate_report_unmet(scratch->task, round->most_attempts);
            return;
        } else {
            plan_round(round, work, count);
            run_round(scratch, round, work);
        }
    }
}
