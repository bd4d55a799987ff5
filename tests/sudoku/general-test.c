/* The general search against cell-by-cell backtracking, for each size and variant. */
#include "plugins/sudoku/general/general.h"
#include "plugins/sudoku/general/matching.h"
#include "tests/lib/tap.h"

#include <gridrun/random.h>

#include <stdlib.h>

enum {
    LIMIT = 300
};

struct puzzle {
    struct rules rules;
    uint8_t grid[RULES_MAX_CELLS], regions[RULES_MAX_CELLS];
    struct cages cages;
};

/* ---- The oracle, which shares no code with the search ---- */

static bool see_each_other(const struct rules *rules, int one, int other)
{
    const int side = rules->side;
    const int r1 = one / side, c1 = one % side, r2 = other / side, c2 = other % side;
    const bool share_region = rules->regions
                                  ? rules->regions[one] == rules->regions[other]
                                  : r1 / rules->box_rows == r2 / rules->box_rows &&
                                        c1 / rules->box_columns == c2 / rules->box_columns;
    const bool share_diagonal =
        (r1 == c1 && r2 == c2) || (r1 + c1 == side - 1 && r2 + c2 == side - 1);
    return r1 == r2 || c1 == c2 || share_region || (rules->diagonal && share_diagonal) ||
           (rules->cages && rules->cages->of_cell[one] == rules->cages->of_cell[other]);
}

static bool is_allowed(const struct rules *rules, const uint8_t *grid, int cell)
{
    int sum = 0, empty = 0;
    for (int other = 0; other < rules_cells(rules); other++) {
        if (other != cell && grid[other] == grid[cell] && see_each_other(rules, cell, other))
            return false;
        if (rules->cages && rules->cages->of_cell[other] == rules->cages->of_cell[cell]) {
            sum += grid[other];
            empty += !grid[other];
        }
    }
    const int wanted = rules->cages ? rules->cages->sum[rules->cages->of_cell[cell]] : 0;
    return empty ? sum < wanted : sum == wanted;
}

static uint64_t count_plainly(const struct rules *rules, uint8_t *grid, int cell, uint64_t limit)
{
    if (cell == rules_cells(rules))
        return 1;
    const uint8_t given = grid[cell];
    uint64_t count = 0;
    for (int digit = given ? given : 1; digit <= (given ? given : rules->side) && count < limit;
         digit++) {
        grid[cell] = (uint8_t)digit;
        if (is_allowed(rules, grid, cell))
            count += count_plainly(rules, grid, cell + 1, limit - count);
    }
    grid[cell] = given;
    return count;
}

/* ---- What the search reports ---- */

struct seen {
    const struct puzzle *puzzle;
    uint64_t count, faults;
    uint8_t grids[LIMIT][RULES_MAX_CELLS];
};

static bool check_solution(void *context, const uint8_t *solution)
{
    struct seen *seen = context;
    const struct puzzle *puzzle = seen->puzzle;
    const int cells = rules_cells(&puzzle->rules);
    for (int cell = 0; cell < cells; cell++)
        seen->faults += (puzzle->grid[cell] && puzzle->grid[cell] != solution[cell]) ||
                        solution[cell] < 1 || solution[cell] > puzzle->rules.side ||
                        !is_allowed(&puzzle->rules, solution, cell);
    for (uint64_t earlier = 0; earlier < seen->count; earlier++)
        seen->faults += memcmp(seen->grids[earlier], solution, (size_t)cells) == 0;
    memcpy(seen->grids[seen->count++], solution, (size_t)cells);
    return true;
}

static struct seen seen;

/* The number of solutions, or one more than the limit if any is wrong or repeated. */
static uint64_t count_checked(struct general *search, const struct puzzle *puzzle, uint64_t limit,
                              uint64_t seed)
{
    uint64_t count = 0;
    seen.puzzle = puzzle;
    seen.count = seen.faults = 0;
    const struct general_query query = {.rules = &puzzle->rules,
                                        .grid = puzzle->grid,
                                        .limit = limit,
                                        .seed = seed,
                                        .visit = check_solution,
                                        .context = &seen};
    return general_search(search, &query, &count) == GENERAL_DONE && !seen.faults ? count
                                                                                  : limit + 1;
}

/* ---- Random puzzles ---- */

enum {
    PLAIN = 0,
    DIAGONAL = 1,
    JIGSAW = 2,
    KILLER = 4,
    LARGE_CAGES = 8
};

struct kind {
    const char *name;
    int box_rows, box_columns, percent_given, trials;
    int variants;
};

/* Cells with equal digits can change regions, and the grid stays a solution. */
static void make_jigsaw(struct puzzle *puzzle, gr_random *random)
{
    const int cells = rules_cells(&puzzle->rules);
    for (int cell = 0; cell < cells; cell++)
        puzzle->regions[cell] = (uint8_t)rules_region(&puzzle->rules, cell);
    for (int i = 0; i < cells; i++) {
        const uint32_t one = gr_random_below(random, cells), other = gr_random_below(random, cells);
        const uint8_t region = puzzle->regions[one];
        if (puzzle->grid[one] == puzzle->grid[other]) {
            puzzle->regions[one] = puzzle->regions[other];
            puzzle->regions[other] = region;
        }
    }
    puzzle->rules.regions = puzzle->regions;
}

static void make_cages(struct puzzle *puzzle, uint32_t odds, gr_random *random)
{
    struct cages *cages = &puzzle->cages;
    uint32_t digits[RULES_MAX_CELLS] = {0};
    for (int cell = 0; cell < rules_cells(&puzzle->rules); cell++) {
        const int neighbour = cell - (gr_random_below(random, 2) ? 1 : puzzle->rules.side);
        const uint32_t bit = UINT32_C(1) << puzzle->grid[cell];
        const bool joins = neighbour >= 0 && gr_random_below(random, odds) &&
                           !(digits[cages->of_cell[neighbour]] & bit);
        cages->of_cell[cell] = joins ? cages->of_cell[neighbour] : (uint16_t)cages->count++;
        digits[cages->of_cell[cell]] |= bit;
        cages->sum[cages->of_cell[cell]] += puzzle->grid[cell];
    }
    puzzle->rules.cages = cages;
}

static void make_puzzle(struct general *search, const struct kind *kind, gr_random *random,
                        struct puzzle *puzzle)
{
    const int side = kind->box_rows * kind->box_columns;
    *puzzle = (struct puzzle){.rules = {.side = side,
                                        .box_rows = kind->box_rows,
                                        .box_columns = kind->box_columns,
                                        .diagonal = kind->variants & DIAGONAL}};
    count_checked(search, puzzle, 1, gr_random_next(random));
    memcpy(puzzle->grid, seen.grids[0], sizeof puzzle->grid);
    if (kind->variants & JIGSAW)
        make_jigsaw(puzzle, random);
    if (kind->variants & KILLER)
        make_cages(puzzle, kind->variants & LARGE_CAGES ? 12 : 4, random);
    for (int cell = 0; cell < side * side; cell++)
        if ((int)gr_random_below(random, 100) >= kind->percent_given)
            puzzle->grid[cell] = 0;
}

static void test_kind(struct general *search, const struct kind *kind)
{
    gr_random random = gr_random_stream(1, 0);
    int wrong = 0, by_count[3] = {0};
    for (int trial = 0; trial < kind->trials; trial++) {
        struct puzzle puzzle;
        make_puzzle(search, kind, &random, &puzzle);
        if (trial % 3 == 0)
            puzzle.grid[0] = (uint8_t)(1 + gr_random_below(&random, puzzle.rules.side));
        const uint64_t expected = count_plainly(&puzzle.rules, puzzle.grid, 0, LIMIT);
        wrong += count_checked(search, &puzzle, LIMIT, 0) != expected;
        by_count[expected < 2 ? expected : 2]++;
    }
    tap_check(!wrong && by_count[0] && by_count[1] && by_count[2],
              "%s: %d puzzles with no solution, %d with one and %d with several", kind->name,
              by_count[0], by_count[1], by_count[2]);
}

/* ---- Stalls ---- */

struct second_opinion {
    struct general *search;
    const struct rules *rules;
    int answers[3];
};

/* Counts on the decided cells alone, so it declines if its solution uses a removed candidate. */
static enum oracle_answer ask_second_search(void *context, const struct board *board,
                                            uint8_t *solution)
{
    struct second_opinion *opinion = context;
    uint8_t grid[RULES_MAX_CELLS] = {0};
    for (int cell = 0; cell < board->cell_count; cell++)
        if (board->size[cell] == 1)
            grid[cell] = (uint8_t)(__builtin_ctz(board->open[cell]) + 1);
    uint64_t count = 0;
    const struct general_query query = {
        .rules = opinion->rules, .grid = grid, .limit = 1, .solutions = solution};
    general_search(opinion->search, &query, &count);
    enum oracle_answer answer = count ? ORACLE_SOLVABLE : ORACLE_UNSOLVABLE;
    for (int cell = 0; count && cell < board->cell_count; cell++)
        if (!(board->open[cell] >> (solution[cell] - 1) & 1))
            answer = ORACLE_UNKNOWN;
    opinion->answers[answer]++;
    return answer;
}

static void test_oracle(struct general *search)
{
    const struct kind kind = {"killer", 3, 3, 0, 12, KILLER | LARGE_CAGES};
    struct puzzle puzzle;
    struct second_opinion opinion = {search, &puzzle.rules, {0}};
    struct general *helped =
        general_new((struct general_hooks){.context = &opinion, .ask_oracle = ask_second_search});
    gr_random random = gr_random_stream(2, 0);
    int wrong = 0;
    for (int trial = 0; trial < kind.trials; trial++) {
        make_puzzle(search, &kind, &random, &puzzle);
        const uint64_t alone = count_checked(search, &puzzle, LIMIT, 0);
        wrong += alone > LIMIT || count_checked(helped, &puzzle, LIMIT, 1) != alone;
    }
    tap_check(!wrong && opinion.answers[ORACLE_SOLVABLE] && opinion.answers[ORACLE_UNSOLVABLE],
              "an oracle that said yes %d times and no %d times loses and repeats no solution",
              opinion.answers[ORACLE_SOLVABLE], opinion.answers[ORACLE_UNSOLVABLE]);
    free(helped);
}

/* Counting must remove what the simpler deductions leave, but never a digit of a solution. */
static void test_matching(struct general *search)
{
    static struct board board;
    const struct kind kind = {"diagonal 9x9", 3, 3, 33, 300, DIAGONAL};
    gr_random random = gr_random_stream(3, 0);
    int wrong = 0, narrowed = 0;
    for (int trial = 0; trial < kind.trials; trial++) {
        struct puzzle puzzle;
        make_puzzle(search, &kind, &random, &puzzle);
        const uint8_t *solution = seen.grids[0];
        board_reset(&board, &puzzle.rules);
        for (int cell = 0; cell < board.cell_count; cell++)
            if (puzzle.grid[cell])
                board_place(&board, (struct candidate){cell, puzzle.grid[cell] - 1});
        board_deduce(&board);
        const int removed_before = board.trail_length;
        wrong += !matching_narrow(&board);
        narrowed += board.trail_length > removed_before;
        for (int cell = 0; cell < board.cell_count; cell++)
            wrong += !(board.open[cell] >> (solution[cell] - 1) & 1);
    }
    tap_check(!wrong && narrowed, "matching narrows %d boards and keeps their solutions", narrowed);
}

static bool always(void *context)
{
    (void)context;
    return true;
}

static void test_empty_grids(struct general *search)
{
    struct puzzle puzzle = {.rules = rules_for_side(4)};
    tap_equal((long long)count_checked(search, &puzzle, LIMIT, 0), 288, "there are 288 4x4 grids");
    puzzle.rules.diagonal = true;
    tap_equal((long long)count_checked(search, &puzzle, LIMIT, 0), 48, "48 of them are diagonal");
    for (int side = 6; side <= RULES_MAX_SIDE; side++) {
        puzzle.rules = rules_for_side(side);
        if (puzzle.rules.box_rows > 1)
            tap_check(count_checked(search, &puzzle, 5, 0) == 5, "an empty %dx%d is filled", side,
                      side);
    }

    struct general *cancelled = general_new((struct general_hooks){.is_cancelled = always});
    uint64_t count = 0;
    const struct general_query query = {
        .rules = &puzzle.rules, .grid = puzzle.grid, .limit = UINT64_MAX};
    tap_equal(general_search(cancelled, &query, &count), GENERAL_CANCELLED,
              "a search can be cancelled");
    free(cancelled);
}

int main(void)
{
    static const struct kind kinds[] = {
        {"4x4", 2, 2, 35, 300, PLAIN},
        {"6x6", 2, 3, 42, 150, PLAIN},
        {"6x6 with tall boxes", 3, 2, 42, 150, PLAIN},
        {"8x8", 2, 4, 50, 60, PLAIN},
        {"9x9", 3, 3, 50, 60, PLAIN},
        {"12x12", 3, 4, 62, 30, PLAIN},
        {"16x16", 4, 4, 66, 30, PLAIN},
        {"diagonal 6x6", 2, 3, 30, 100, DIAGONAL},
        {"diagonal 9x9", 3, 3, 45, 40, DIAGONAL},
        {"jigsaw 6x6", 2, 3, 30, 100, JIGSAW},
        {"killer 4x4", 2, 2, 0, 300, KILLER},
        {"killer 6x6", 2, 3, 5, 100, KILLER},
        {"diagonal jigsaw killer 4x4", 2, 2, 0, 300, DIAGONAL | JIGSAW | KILLER},
    };
    struct general *search = general_new((struct general_hooks){0});
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++)
        test_kind(search, &kinds[i]);
    test_oracle(search);
    test_matching(search);
    test_empty_grids(search);
    free(search);
    return tap_done();
}
