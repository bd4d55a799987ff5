#include "rate.h"

#include <stdlib.h>
#include <string.h>

#include "technique.h"

struct sudoku_rater {
    struct solver solver;
    struct words words;
    struct sudoku_candidate removed[CELL_COUNT * 9];
};

static const char nested_chains[] = "nested chains";

struct sudoku_rater *sudoku_rater_new(void)
{
    struct sudoku_rater *rater = calloc(1, sizeof *rater);
    if (!rater)
        return NULL;
    rater->solver.graph = rate_chain_graph_new();
    rater->solver.nets = rate_net_store_new();
    if (!rater->solver.graph || !rater->solver.nets) {
        sudoku_rater_free(rater);
        return NULL;
    }
    return rater;
}

void sudoku_rater_free(struct sudoku_rater *rater)
{
    if (!rater)
        return;
    free(rater->solver.graph);
    free(rater->solver.nets);
    free(rater);
}

void sudoku_rater_watch(struct sudoku_rater *rater, const volatile int *cancel)
{
    rater->solver.cancel = cancel;
}

enum sudoku_rate_status sudoku_rate(struct sudoku_rater *rater, const uint8_t puzzle[81],
                                    const uint32_t *candidates, const uint8_t solution[81],
                                    int ceiling, struct sudoku_rating *rating)
{
    struct solver *solver = &rater->solver;
    solver->words = NULL;
    rate_solver_start(solver, puzzle, candidates, solution);
    *rating = (struct sudoku_rating){.technique = "none"};
    while (solver->board.empty_count && rating->tenths <= ceiling) {
        bool is_found = rate_find_step(solver, ceiling);
        if (is_cancelled(solver))
            return SUDOKU_RATE_CANCELLED;
        if (!is_found) {
            if (rating->tenths < NESTED_CHAINS_TENTHS)
                rating->tenths = NESTED_CHAINS_TENTHS;
            rating->is_lower_bound = true;
            rating->technique = nested_chains;
            break;
        }
        if (solver->found.tenths > rating->tenths) {
            rating->tenths = solver->found.tenths;
            rating->technique = solver->found.technique;
        }
        rate_take_step(solver);
    }
    return rating->tenths <= ceiling ? SUDOKU_RATE_OK : SUDOKU_RATE_TOO_HARD;
}

void sudoku_explain_start(struct sudoku_rater *rater, const uint8_t puzzle[81],
                          const uint32_t *candidates, const uint8_t solution[81])
{
    rate_solver_start(&rater->solver, puzzle, candidates, solution);
}

/* Gives away the first of the cells with the fewest candidates. */
static void reveal_cell(struct solver *solver)
{
    int chosen = 0;
    int fewest = 10;
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        int count = count_of(solver->board.digits[cell]);
        if (count && count < fewest) {
            chosen = cell;
            fewest = count;
        }
    }
    int digit = 0;
    while (digit < 8 && !has_cell(solver->solution[digit], chosen))
        digit++;
    deduce_placement(solver, NESTED_CHAINS_TENTHS, nested_chains, chosen, digit);
    rate_say(solver->words,
             "No technique short of chains within chains applies here. %s is %s, "
             "and a search by trial and error finds a solution only with %s",
             CELL(chosen), ANY_DIGIT(solver->board.digits[chosen]), DIGIT(digit));
}

/* Ends the reasons with what follows. Digits that leave the same cells are named together. */
static void say_conclusion(struct words *words, const struct deduction *found)
{
    if (found->is_placement) {
        rate_say(words, ". So %s is %s.", CELL(found->cell), DIGIT(found->digit));
        return;
    }
    const char *lead = ". So remove";
    for (unsigned unsaid = ALL_NINE; unsaid;) {
        cell_set cells = found->removed[first_bit(unsaid)];
        unsigned digits = 0;
        for (int digit = 0; digit < 9; digit++)
            digits |= (unsigned)(found->removed[digit] == cells) << digit;
        unsaid &= ~digits;
        if (cells) {
            rate_say(words, "%s %s from %s", lead, DIGITS(digits), CELLS(cells));
            lead = ";";
        }
    }
    rate_say(words, ".");
}

static struct sudoku_candidate candidate_of(int cell, int digit)
{
    return (struct sudoku_candidate){(uint8_t)(cell / 9 + 1), (uint8_t)(cell % 9 + 1),
                                     (uint8_t)(digit + 1)};
}

static void report_step(struct sudoku_rater *rater, struct sudoku_step *step)
{
    const struct deduction *found = &rater->solver.found;
    *step = (struct sudoku_step){
        .rating = {found->tenths, found->technique == nested_chains, found->technique},
        .sentence = rater->words.text,
        .removed = rater->removed,
    };
    if (found->is_placement) {
        step->placed = candidate_of(found->cell, found->digit);
        return;
    }
    for (int cell = 0; cell < CELL_COUNT; cell++)
        for (int digit = 0; digit < 9; digit++)
            if (has_cell(found->removed[digit], cell))
                rater->removed[step->removed_count++] = candidate_of(cell, digit);
}

enum sudoku_rate_status sudoku_explain_next(struct sudoku_rater *rater, struct sudoku_step *step,
                                            struct sudoku_diagram *diagram)
{
    struct solver *solver = &rater->solver;
    struct words *words = &rater->words;
    if (!solver->board.empty_count)
        return SUDOKU_RATE_FINISHED;
    solver->words = words;
    memset(words, 0, offsetof(struct words, text));
    if (!rate_find_step(solver, SUDOKU_RATE_NO_CEILING))
        reveal_cell(solver);
    if (is_cancelled(solver))
        return SUDOKU_RATE_CANCELLED;
    if (diagram)
        rate_make_diagram(solver, diagram);
    say_conclusion(words, &solver->found);

    /* A pattern is worded as a clause, to fit inside a chain too. A cell's name stays as it is. */
    if (words->text[0] == 't')
        words->text[0] = 'T';
    report_step(rater, step);
    rate_take_step(solver);
    return SUDOKU_RATE_OK;
}
