/* Making a puzzle of another size, or with diagonals: a random full grid, emptied in random order.
 * The SAT service is never asked, so a seed gives the same puzzle with and without it. */
#include "generate.h"

#include <limits.h>

enum {
    DEAD_ENDS_FOR_A_REMOVAL = 50, /* a given stays if it takes longer to prove it needless */
    /* The attempts at a number of givens are this over the square of the cells, which is about how
     * the time of one grows. */
    ATTEMPT_BUDGET = 2000000
};

/* Any new solution must differ from the old one in a cell that was emptied. */
void generate_try_removing(Scratch *scratch, const Work *work, uint8_t *puzzle, const int cells[2],
                           long most_dead_ends)
{
    const uint8_t *solution = work->solutions;
    for (int i = 0; i < (cells[0] == cells[1] ? 1 : 2); i++) {
        puzzle[cells[i]] = 0;
        const struct general_query query = {.rules = &work->rules,
                                            .grid = puzzle,
                                            .limit = 1,
                                            .similar = solution,
                                            .barred_cell = cells[i],
                                            .barred_digit = solution[cells[i]],
                                            .most_dead_ends = most_dead_ends};
        if (scratch_count(scratch, query) != 0) {
            puzzle[cells[0]] = solution[cells[0]];
            puzzle[cells[1]] = solution[cells[1]];
            return;
        }
    }
}

/* Removes givens until none can go, or until the wanted number is left. Returns how many are left.
 */
static int remove_givens(Scratch *scratch, const Work *work, uint8_t *puzzle, gr_random *random)
{
    const State *state = state_of(scratch->task);
    const int side = work->rules.side;
    int givens = side * side;
    int untried[RULES_MAX_CELLS];
    uint32_t count = 0;
    for (int cell = 0; cell < side * side; cell++)
        if (cell <= sudoku_partner(state->symmetry, side, cell))
            untried[count++] = cell;
    while (count > 0 && !scratch->has_failed) {
        const int cell = generate_draw(random, untried, &count);
        const int pair[] = {cell, sudoku_partner(state->symmetry, side, cell)};
        const int size = pair[0] == pair[1] ? 1 : 2;
        if (givens - size >= state->givens)
            generate_try_removing(scratch, work, puzzle, pair, DEAD_ENDS_FOR_A_REMOVAL);
        givens -= puzzle[cell] ? 0 : size;
    }
    return givens;
}

void generate_general(Scratch *scratch, Work *work, uint8_t *puzzle)
{
    gr_task *task = scratch->task;
    const size_t cells = (size_t)rules_cells(&work->rules);
    const uint64_t attempts = ATTEMPT_BUDGET / (cells * cells);
    gr_random random = gr_random_stream(task->run->seed, work->first_number);
    for (uint64_t attempt = 0; attempt < attempts; attempt++) {
        const struct general_query query = {.rules = &work->rules,
                                            .grid = memset(puzzle, 0, cells),
                                            .limit = 1,
                                            .seed = gr_random_next(&random),
                                            .most_dead_ends = LONG_MAX,
                                            .solutions = work->solutions};
        if (scratch_count(scratch, query) != 1) {
            if (!scratch->has_failed)
                gr_error(task, NULL, "no grid fits these rules");
            return;
        }
        const int givens =
            remove_givens(scratch, work, memcpy(puzzle, work->solutions, cells), &random);
        if (!state_of(task)->givens || givens == state_of(task)->givens) {
            work->verdicts[0] = SUDOKU_VERDICT_ONE;
            return;
        }
    }
    if (!scratch->has_failed)
        generate_report_unmet(task, attempts);
}
