/* One puzzle's trials depend on each other, so the batches go across puzzles: in each round, every
 * puzzle makes the removals that are plainly safe, and brings its next doubtful one to the search.
 */
#include "carve.h"

#include <stdlib.h>
#include <string.h>

typedef struct carving {
    const carve_plan *plan;
    int tried;
    uint16_t rows[9], columns[9], boxes[9]; /* bit d is set if d is given there */
} carving;

int carve_twin(sudoku_symmetry symmetry, int cell)
{
    const int row = cell / 9, column = cell % 9;
    switch (symmetry) {
    case SUDOKU_SYMMETRY_ROTATE:
        return CELLS - 1 - cell;
    case SUDOKU_SYMMETRY_MIRROR:
        return row * 9 + 8 - column;
    case SUDOKU_SYMMETRY_DIAGONAL:
        return column * 9 + row;
    case SUDOKU_SYMMETRY_NONE:
        break;
    }
    return cell;
}

static unsigned box_of(unsigned cell)
{
    return cell / 27 * 3 + cell % 9 / 3;
}

/* Adds a given to its units, or takes it out of them. */
static void toggle(carving *work, unsigned cell, int digit)
{
    const uint16_t bit = (uint16_t)(1U << digit);
    work->rows[cell / 9] ^= bit;
    work->columns[cell % 9] ^= bit;
    work->boxes[box_of(cell)] ^= bit;
}

static void toggle_pair(carving *work, int cell, int twin, const uint8_t *digits)
{
    toggle(work, cell, digits[cell]);
    if (twin != cell)
        toggle(work, twin, digits[twin]);
}

/* Whether an empty cell of `trial` is a naked single, or the last place in its box for `digit`. */
static bool is_forced(const carving *work, const uint8_t *trial, unsigned cell, int digit)
{
    const unsigned seen =
        work->rows[cell / 9] | work->columns[cell % 9] | work->boxes[box_of(cell)];
    if ((seen | 1U << digit | 1) == 0x3ff)
        return true;
    const unsigned top = cell / 27 * 3, left = cell % 9 / 3 * 3;
    unsigned places = 0;
    for (unsigned row = top; row < top + 3; row++)
        for (unsigned column = left; column < left + 3; column++)
            places += !(trial[row * 9 + column] |
                        ((work->rows[row] | work->columns[column]) & 1U << digit));
    return places == 1;
}

/* Goes on to the next removal that needs a search, and leaves the puzzle without those givens in
 * `trial`. Returns false if the puzzle is finished instead. */
static bool find_trial(carving *work, sudoku_symmetry symmetry, uint8_t *trial)
{
    uint8_t *puzzle = work->plan->puzzle;
    memcpy(trial, puzzle, CELLS);
    for (; work->tried < work->plan->cell_count; work->tried++) {
        const int cell = work->plan->cells[work->tried], twin = carve_twin(symmetry, cell);
        toggle_pair(work, cell, twin, puzzle);
        trial[cell] = trial[twin] = 0;
        if (!is_forced(work, trial, cell, puzzle[cell]) ||
            (twin != cell && !is_forced(work, trial, twin, puzzle[twin])))
            return true;
        puzzle[cell] = puzzle[twin] = 0;
    }
    return false;
}

static void end_trial(carving *work, sudoku_symmetry symmetry, uint8_t verdict)
{
    uint8_t *puzzle = work->plan->puzzle;
    const int cell = work->plan->cells[work->tried++], twin = carve_twin(symmetry, cell);
    if (verdict == SUDOKU_VERDICT_ONE)
        puzzle[cell] = puzzle[twin] = 0;
    else
        toggle_pair(work, cell, twin, puzzle);
}

static carving start_carving(const carve_plan *plan)
{
    carving work = {.plan = plan};
    for (int cell = 0; cell < CELLS; cell++)
        if (plan->puzzle[cell])
            toggle(&work, cell, plan->puzzle[cell]);
    return work;
}

sudoku_search_status carve_puzzles(sudoku_search *search, sudoku_symmetry symmetry,
                                   const carve_plan *plans, size_t count)
{
    if (count == 0)
        return SUDOKU_SEARCH_DONE;
    carving *works = calloc(count, sizeof *works + CELLS + 1);
    if (!works)
        return SUDOKU_SEARCH_NO_MEMORY;
    uint8_t *trials = (uint8_t *)(works + count), *verdicts = trials + count * CELLS;
    for (size_t i = 0; i < count; i++)
        works[i] = start_carving(&plans[i]);

    sudoku_search_status status = SUDOKU_SEARCH_DONE;
    while (count > 0 && status == SUDOKU_SEARCH_DONE) {
        size_t unfinished = 0;
        for (size_t i = 0; i < count; i++)
            if (find_trial(&works[i], symmetry, trials + unfinished * CELLS))
                works[unfinished++] = works[i];
        count = unfinished;
        status = sudoku_search_solve(search, &(sudoku_search_batch){.goal = SUDOKU_GOAL_VERDICT,
                                                                    .count = count,
                                                                    .puzzles = trials,
                                                                    .puzzle_stride = CELLS,
                                                                    .verdicts = verdicts});
        for (size_t i = 0; i < count && status == SUDOKU_SEARCH_DONE; i++)
            end_trial(&works[i], symmetry, verdicts[i]);
    }
    free(works);
    return status;
}
