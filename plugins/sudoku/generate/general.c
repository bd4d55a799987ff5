/* Making a puzzle of another size, or with diagonals: a random full grid, emptied in random order.
 * The SAT service is never asked, so a seed gives the same puzzle with and without it. */
#include "generate.h"

#include <gridrun/random.h>

#include <limits.h>

enum {
    DEAD_ENDS_FOR_A_REMOVAL = 50 /* a given stays if it takes longer to prove it needless */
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

void generate_general(Scratch *scratch, Work *work, uint8_t *puzzle)
{
    const struct rules *rules = &work->rules;
    const sudoku_symmetry symmetry = state_of(scratch->task)->symmetry;
    gr_random random = gr_random_stream(scratch->task->run->seed, work->first_number);
    const struct general_query query = {.rules = rules,
                                        .grid = puzzle,
                                        .limit = 1,
                                        .seed = gr_random_next(&random),
                                        .most_dead_ends = LONG_MAX,
                                        .solutions = work->solutions};
    if (scratch_count(scratch, query) != 1) {
        if (!scratch->has_failed)
            gr_error(scratch->task, NULL, "no grid fits these rules");
        return;
    }
    work->verdicts[0] = SUDOKU_VERDICT_ONE;
    memcpy(puzzle, work->solutions, (size_t)rules_cells(rules));

    int untried[RULES_MAX_CELLS];
    uint32_t count = 0;
    for (int cell = 0; cell < rules_cells(rules); cell++)
        if (cell <= sudoku_partner(symmetry, rules->side, cell))
            untried[count++] = cell;
    while (count > 0 && !scratch->has_failed) {
        int *drawn = &untried[gr_random_below(&random, count)];
        const int pair[] = {*drawn, sudoku_partner(symmetry, rules->side, *drawn)};
        generate_try_removing(scratch, work, puzzle, pair, DEAD_ENDS_FOR_A_REMOVAL);
        *drawn = untried[--count];
    }
}
