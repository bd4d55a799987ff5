/* Making classic puzzles with a wanted rating. Each is the first of its numbered attempts that has
 * that rating. The attempts are made in rounds, so that the search gets many puzzles at once. */
#include "generate.h"

#include <gridrun/random.h>

enum {
    MOST_ATTEMPTS = 50000,
    SINGLE_IN_A_BOX = 12, /* ratings, in tenths */
    SINGLE_IN_A_LINE = 15,
};

struct round {
    uint8_t *puzzles;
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
               *made < MOST_ATTEMPTS && round->count < GENERATE_ATTEMPTS_A_ROUND)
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
    const enum sudoku_rate_status status =
        sudoku_rate(scratch->rater, puzzle, solution, state->highest_rating, rating);
    return scratch_check_rater(scratch, status) && status == SUDOKU_RATE_OK &&
           rating->tenths >= state->lowest_rating &&
           (!rating->is_lower_bound || state->highest_rating == SUDOKU_RATE_NO_CEILING);
}

/* A minimal puzzle is hardly ever easy enough for a beginner, so it gets digits back until it is.
 */
static void make_easier(Scratch *scratch, uint64_t number, uint8_t *puzzle, const uint8_t *solution)
{
    const State *state = state_of(scratch->task);
    gr_random random = gr_random_stream(~scratch->task->run->seed, number);
    struct sudoku_rating rating;
    while (sudoku_rate(scratch->rater, puzzle, solution, state->highest_rating, &rating) ==
           SUDOKU_RATE_TOO_HARD) {
        int cell = 0;
        do
            cell = (int)gr_random_below(&random, CLASSIC_CELLS);
        while (puzzle[cell]);
        const int partner = sudoku_partner(state->symmetry, CLASSIC_SIDE, cell);
        puzzle[cell] = solution[cell];
        puzzle[partner] = solution[partner];
    }
}

static bool wants_beginners_puzzles(const State *state)
{
    return state->wants_rating && state->lowest_rating <= SINGLE_IN_A_BOX &&
           state->highest_rating < SINGLE_IN_A_LINE;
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
        if (wants_beginners_puzzles(state_of(task)))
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

static void report_unmet(gr_task *task, const Work *work)
{
    const State *state = state_of(task);
    for (task->index = 0; task->index < task->count; task->index++)
        if (work->verdicts[task->index] == SUDOKU_VERDICT_NONE)
            gr_error(task, NULL,
                     "no puzzle rated %d.%d to %d.%d turned up in %d attempts; widen the range",
                     state->lowest_rating / 10, state->lowest_rating % 10,
                     state->highest_rating / 10, state->highest_rating % 10, MOST_ATTEMPTS);
    task->index = 0;
}

void generate_classic(Scratch *scratch, Work *work, uint8_t *puzzles)
{
    const uint64_t count = scratch->task->count;
    struct round *round = scratch_alloc(scratch, sizeof *round);
    if (state_of(scratch->task)->wants_rating && !scratch_prepare_rater(scratch))
        return;
    for (uint64_t earliest = 0; earliest < count && !scratch->has_failed;) {
        if (work->verdicts[earliest] == SUDOKU_VERDICT_ONE) {
            earliest++;
        } else if (round->made[earliest] == MOST_ATTEMPTS) {
            report_unmet(scratch->task, work);
            return;
        } else {
            round->puzzles = puzzles;
            plan_round(round, work, count);
            run_round(scratch, round, work);
        }
    }
}
