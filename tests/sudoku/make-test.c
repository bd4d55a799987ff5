/* Made and minimized puzzles, judged by the oracle. */
#include "plugins/sudoku/generate/classic.h"
#include "tests/lib/tap.h"
#include "tests/oracles/sudoku.h"

#include <stdlib.h>

enum {
    CELLS = 81,
    PUZZLES = 150,
    JUDGED_MINIMAL = 12,
    SEED = 42
};

typedef struct grid_set {
    uint8_t cells[PUZZLES * CELLS];
} grid_set;

static const char *const symmetry_names[] = {"none", "rotate", "mirror", "diagonal"};

static int partner_of(sudoku_symmetry symmetry, int cell)
{
    const int row = cell / 9, column = cell % 9;
    const int partners[] = {cell, (8 - row) * 9 + 8 - column, row * 9 + 8 - column,
                            column * 9 + row};
    return partners[symmetry];
}

static bool is_minimal(const uint8_t *puzzle, sudoku_symmetry symmetry)
{
    for (int cell = 0; cell < CELLS; cell++) {
        uint8_t trial[CELLS], unused[CELLS];
        memcpy(trial, puzzle, CELLS);
        trial[cell] = trial[partner_of(symmetry, cell)] = 0;
        if (puzzle[cell] && oracle_count(trial, 2, unused) != 2)
            return false;
    }
    return true;
}

static grid_set make(int level, uint64_t seed, sudoku_symmetry symmetry, uint64_t attempt,
                     size_t batch, grid_set *solutions)
{
    sudoku_search *search = sudoku_search_new(level);
    sudoku_attempt attempts[PUZZLES];
    grid_set made;
    for (size_t k = 0; k < PUZZLES; k++)
        attempts[k] = (sudoku_attempt){.number = k, .attempt = attempt};
    for (size_t k = 0; k < PUZZLES; k += batch)
        if (!search ||
            sudoku_make_puzzles(search, seed, symmetry, attempts + k, batch, made.cells + k * CELLS,
                                solutions ? solutions->cells + k * CELLS : NULL))
            abort();
    sudoku_search_free(search);
    return made;
}

static void test_symmetry(sudoku_symmetry symmetry)
{
    const char *name = symmetry_names[symmetry];
    grid_set solutions;
    const grid_set made = make(0, SEED, symmetry, 0, PUZZLES, &solutions);
    int ambiguous = 0, lopsided = 0, wasteful = 0;
    for (int k = 0; k < PUZZLES; k++) {
        const uint8_t *puzzle = made.cells + k * CELLS;
        uint8_t solution[CELLS];
        ambiguous += oracle_count(puzzle, 2, solution) != 1 ||
                     memcmp(solution, solutions.cells + k * CELLS, CELLS) != 0;
        for (int cell = 0; cell < CELLS; cell++)
            lopsided += !puzzle[cell] != !puzzle[partner_of(symmetry, cell)];
        wasteful += k < JUDGED_MINIMAL && !is_minimal(puzzle, symmetry);
    }
    tap_check(ambiguous == 0, "%s: each puzzle has one solution, the one given", name);
    tap_check(lopsided == 0, "%s: the givens are symmetric", name);
    tap_check(wasteful == 0, "%s: no given can be spared", name);

    for (int level = 0; level < tap_simd_level_count(); level++) {
        const grid_set again = make(level, SEED, symmetry, 0, level == 0 ? 5 : 75, NULL);
        tap_check(memcmp(&made, &again, sizeof made) == 0, "%s: the same in other batches with %s",
                  name, tap_simd_level_name(level));
    }
}

static int compare_grids(const void *left, const void *right)
{
    return memcmp(left, right, CELLS);
}

static void test_variety(void)
{
    static grid_set sets[3];
    make(0, SEED, SUDOKU_SYMMETRY_NONE, 0, PUZZLES, &sets[0]);
    make(0, SEED, SUDOKU_SYMMETRY_NONE, 1, PUZZLES, &sets[1]);
    make(0, SEED + 1, SUDOKU_SYMMETRY_NONE, 0, PUZZLES, &sets[2]);
    const uint8_t *grids = (const uint8_t *)sets;
    qsort(sets, 3 * PUZZLES, CELLS, compare_grids);
    int repeats = 0;
    for (int k = 1; k < 3 * PUZZLES; k++)
        repeats += compare_grids(grids + (k - 1) * CELLS, grids + k * CELLS) == 0;
    tap_equal(repeats, 0, "every seed, number and attempt has its own grid");
}

static void test_minimal(void)
{
    /* Full grids, but for an empty one and one with a conflict. */
    grid_set before;
    make(0, SEED, SUDOKU_SYMMETRY_NONE, 0, PUZZLES, &before);
    memset(before.cells, 0, CELLS);
    before.cells[CELLS] = before.cells[CELLS + 1];

    grid_set after = before;
    uint8_t verdicts[PUZZLES];
    sudoku_search *search = sudoku_search_new(tap_simd_level_count() - 1);
    if (!search || sudoku_make_minimal(search, after.cells, PUZZLES, verdicts))
        abort();
    sudoku_search_free(search);
    tap_check(verdicts[0] == SUDOKU_VERDICT_SEVERAL && verdicts[1] == SUDOKU_VERDICT_NONE &&
                  memcmp(before.cells, after.cells, 2 * CELLS) == 0,
              "minimizing leaves improper puzzles alone");

    int wrong = 0;
    for (int k = 2; k < 2 + JUDGED_MINIMAL; k++) {
        uint8_t solution[CELLS];
        wrong += verdicts[k] != SUDOKU_VERDICT_ONE ||
                 oracle_count(after.cells + k * CELLS, 2, solution) != 1 ||
                 memcmp(solution, before.cells + k * CELLS, CELLS) != 0 ||
                 !is_minimal(after.cells + k * CELLS, SUDOKU_SYMMETRY_NONE);
    }
    tap_equal(wrong, 0, "minimizing keeps the solution and no needless given");
}

int main(void)
{
    for (int symmetry = 0; symmetry <= SUDOKU_SYMMETRY_DIAGONAL; symmetry++)
        test_symmetry((sudoku_symmetry)symmetry);
    test_variety();
    test_minimal();
    return tap_done();
}
