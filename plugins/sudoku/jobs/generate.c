#include "generate.h"

#include "minimize.h"

#include <gridrun/random.h>

#include <inttypes.h>
#include <limits.h>

enum {
    TICKETS_A_ROUND = 1024,
    RATED_PUZZLES_A_TASK = 64,
    MOST_ATTEMPTS = 50000,
    SINGLE_IN_A_BOX = 12, /* ratings, in tenths */
    SINGLE_IN_A_LINE = 15,
    PATIENCE_FOR_A_REMOVAL = 50, /* a given stays if it takes longer to prove it needless */
};

uint64_t generate_plan(gr_task *task, uint64_t first)
{
    const struct settings *settings = settings_of(task);
    const struct rules rules = settings_generated_rules(settings);
    uint64_t count = 1;
    if (rules_are_classic(&rules))
        count = settings->wants_rating ? RATED_PUZZLES_A_TASK : TICKETS_A_ROUND;
    ((struct batch *)task->data)->first_number = first;
    batch_describe(task, rules, (struct notation){0});
    return count < task->most ? count : task->most;
}

static int partner_of(sudoku_symmetry symmetry, int side, int cell)
{
    const int row = cell / side;
    const int column = cell % side;
    if (symmetry == SUDOKU_SYMMETRY_ROTATE)
        return side * side - 1 - cell;
    if (symmetry == SUDOKU_SYMMETRY_MIRROR)
        return row * side + side - 1 - column;
    return symmetry == SUDOKU_SYMMETRY_DIAGONAL ? column * side + row : cell;
}

/* ---- The classic 9x9 ---- */

/* Each puzzle is the first of its numbered attempts that has the wanted rating. Attempts are made a
 * round at a time, for many puzzles at once. */
struct order {
    uint8_t *puzzles;
    uint64_t attempts[TICKETS_A_ROUND]; /* how many each puzzle has had */
    size_t ticket_count;
    sudoku_make_ticket tickets[TICKETS_A_ROUND];
    uint8_t tried[TICKETS_A_ROUND][CLASSIC_CELLS], solutions[TICKETS_A_ROUND][CLASSIC_CELLS];
};

/* A puzzle gets the more attempts the more it has had, and the earliest come first. So a hopeless
 * request fails after one puzzle's attempts, not after all of theirs. */
static void plan_round(struct order *order, const struct batch *batch, uint64_t count)
{
    order->ticket_count = 0;
    for (uint64_t index = 0; index < count; index++) {
        uint64_t *attempts = &order->attempts[index];
        const uint64_t goal = *attempts + 1 + *attempts / 2;
        while (batch->verdicts[index] == SUDOKU_VERDICT_NONE && *attempts < goal &&
               *attempts < MOST_ATTEMPTS && order->ticket_count < TICKETS_A_ROUND)
            order->tickets[order->ticket_count++] =
                (sudoku_make_ticket){batch->first_number + index, (*attempts)++};
    }
}

static bool has_wanted_rating(struct workshop *workshop, const uint8_t *puzzle,
                              const uint8_t *solution, struct sudoku_rating *rating)
{
    const struct settings *settings = settings_of(workshop->task);
    if (!settings->wants_rating)
        return true;
    const enum sudoku_rate_status status =
        sudoku_rate(workshop->rater, puzzle, solution, settings->highest_rating, rating);
    return workshop_check_rater(workshop, status) && status == SUDOKU_RATE_OK &&
           rating->tenths >= settings->lowest_rating &&
           (!rating->is_lower_bound || settings->highest_rating == SUDOKU_RATE_NO_CEILING);
}

/* Hardly any puzzle without a spare given is a beginner's, so one gets digits back until it is. */
static void make_easier(struct workshop *workshop, uint64_t number, uint8_t *puzzle,
                        const uint8_t *solution)
{
    const struct settings *settings = settings_of(workshop->task);
    gr_random random = gr_random_stream(~workshop->task->run->seed, number);
    struct sudoku_rating rating;
    while (sudoku_rate(workshop->rater, puzzle, solution, settings->highest_rating, &rating) ==
           SUDOKU_RATE_TOO_HARD) {
        int cell = 0;
        do
            cell = (int)gr_random_below(&random, CLASSIC_CELLS);
        while (puzzle[cell]);
        const int partner = partner_of(settings->symmetry, CLASSIC_SIDE, cell);
        puzzle[cell] = solution[cell];
        puzzle[partner] = solution[partner];
    }
}

static bool wants_beginners_puzzles(const struct settings *settings)
{
    return settings->wants_rating && settings->lowest_rating <= SINGLE_IN_A_BOX &&
           settings->highest_rating < SINGLE_IN_A_LINE;
}

static void run_round(struct workshop *workshop, struct order *order, struct batch *batch)
{
    const gr_task *task = workshop->task;
    workshop_check_classic(workshop, sudoku_make_puzzles(workshop->classic, task->run->seed,
                                                         settings_of(task)->symmetry,
                                                         order->tickets, order->ticket_count,
                                                         order->tried[0], order->solutions[0]));
    for (size_t ticket = 0; ticket < order->ticket_count && !workshop->has_failed; ticket++) {
        const uint64_t index = order->tickets[ticket].number - batch->first_number;
        if (batch->verdicts[index] == SUDOKU_VERDICT_ONE)
            continue;
        if (wants_beginners_puzzles(settings_of(task)))
            make_easier(workshop, order->tickets[ticket].number, order->tried[ticket],
                        order->solutions[ticket]);
        if (!has_wanted_rating(workshop, order->tried[ticket], order->solutions[ticket],
                               &batch->findings[index].rating))
            continue;
        batch->verdicts[index] = SUDOKU_VERDICT_ONE;
        memcpy(order->puzzles + index * CLASSIC_STRIDE, order->tried[ticket], CLASSIC_CELLS);
        memcpy(batch->solutions + index * CLASSIC_STRIDE, order->solutions[ticket], CLASSIC_CELLS);
    }
}

static void report_unmet(gr_task *task, const struct batch *batch)
{
    const struct settings *settings = settings_of(task);
    for (task->index = 0; task->index < task->count; task->index++)
        if (batch->verdicts[task->index] == SUDOKU_VERDICT_NONE)
            gr_error(task, NULL,
                     "no puzzle rated %d.%d to %d.%d turned up in %d attempts; widen the range",
                     settings->lowest_rating / 10, settings->lowest_rating % 10,
                     settings->highest_rating / 10, settings->highest_rating % 10, MOST_ATTEMPTS);
    task->index = 0;
}

static void make_classics(struct workshop *workshop, struct batch *batch, uint8_t *puzzles)
{
    const uint64_t count = workshop->task->count;
    struct order *order = workshop_alloc(workshop, sizeof *order);
    for (uint64_t earliest = 0; earliest < count && !workshop->has_failed;) {
        if (batch->verdicts[earliest] == SUDOKU_VERDICT_ONE) {
            earliest++;
        } else if (order->attempts[earliest] == MOST_ATTEMPTS) {
            report_unmet(workshop->task, batch);
            return;
        } else {
            order->puzzles = puzzles;
            plan_round(order, batch, count);
            run_round(workshop, order, batch);
        }
    }
}

/* ---- Other sizes, and diagonals ---- */

/* Fills a grid at random and empties it in random order. The SAT service is never asked, so a seed
 * gives the same puzzle with and without it. */
static void make_general(struct workshop *workshop, struct batch *batch, uint8_t *puzzle)
{
    const gr_task *task = workshop->task;
    const struct rules *rules = &batch->rules;
    gr_random random = gr_random_stream(task->run->seed, batch->first_number);
    const struct general_query query = {.rules = rules,
                                        .grid = puzzle,
                                        .limit = 1,
                                        .seed = gr_random_next(&random),
                                        .patience = LONG_MAX};
    if (workshop_find(workshop, query, batch->solutions) != 1) {
        if (!workshop->has_failed)
            gr_error(workshop->task, NULL, "no grid fits these rules");
        return;
    }
    batch->verdicts[0] = SUDOKU_VERDICT_ONE;
    memcpy(puzzle, batch->solutions, (size_t)rules_cells(rules));

    int untried[RULES_MAX_CELLS];
    uint32_t count = 0;
    for (int cell = 0; cell < rules_cells(rules); cell++)
        if (cell <= partner_of(settings_of(task)->symmetry, rules->side, cell))
            untried[count++] = cell;
    while (count > 0 && !workshop->has_failed) {
        int *drawn = &untried[gr_random_below(&random, count)];
        const int pair[] = {*drawn, partner_of(settings_of(task)->symmetry, rules->side, *drawn)};
        minimize_try_removing(workshop, rules, puzzle, batch->solutions, pair,
                              PATIENCE_FOR_A_REMOVAL);
        *drawn = untried[--count];
    }
}

void generate_puzzles(struct workshop *workshop, struct batch *batch)
{
    const size_t stride = (size_t)rules_cells(&batch->rules) + 1;
    uint8_t *puzzles = workshop_alloc(workshop, workshop->task->count * stride);
    batch->puzzles = puzzles;
    if (puzzles && rules_are_classic(&batch->rules))
        make_classics(workshop, batch, puzzles);
    else if (puzzles)
        make_general(workshop, batch, puzzles);
}
