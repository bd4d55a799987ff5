/* The plain search: depth first with naked and hidden singles, one node at a time.
 *
 * A set of digits has four bits for each digit, so adding the candidates of a unit's cells counts
 * every digit's places at once.
 *
 * A sparse grid can hide a contradiction, such as three digits with two cells between them, under
 * billions of harmless choices. So each constraint (a cell needs a digit, a digit needs a place in
 * a unit) gains weight when it fails, and the search branches on the one with the fewest options
 * for its weight: the dom/wdeg rule of Boussemart, Hemery, Lecoutre and Sais.
 */
#include "request.h"

#include <string.h>

typedef uint64_t digit_set;

#define ALL_DIGITS UINT64_C(0x111111111)

enum {
    UNITS = 27, /* rows, columns, boxes */
    /* Dead ends in a row after which an ordered walk tests a node for a solution before it goes on.
     */
    DEAD_ENDS_BEFORE_PROBING = 8,
    FEWEST_SOLUTIONS_TO_SPLIT = 200,
};

typedef struct plain_board {
    digit_set candidates[CELLS]; /* none in a filled cell */
    digit_set placed[UNITS];
    uint8_t digits[CELLS];
    int open_cells;
} plain_board;

typedef struct plain_walk {
    sudoku_search_visitor *visit;
    void *context;
    const search_watch *watch;
    uint64_t leaves_left; /* leaves that may still be met */
    uint64_t recent_dead_ends;
    bool cancelled;
    uint64_t cell_failures[CELLS];
    uint64_t place_failures[UNITS][9];
} plain_walk;

typedef struct plain_move {
    int cell;
    digit_set digit;
} plain_move;

#define LINE(first, step) (first), (first) + (step), (first) + 2 * (step)
#define UNIT(first, step, leap)                                                                    \
    {                                                                                              \
        LINE(first, step), LINE((first) + (leap), step), LINE((first) + 2 * (leap), step)          \
    }
#define UNITS_OF_THREE(first, apart, step, leap)                                                   \
    UNIT(first, step, leap), UNIT((first) + (apart), step, leap),                                  \
        UNIT((first) + 2 * (apart), step, leap)

static const uint8_t unit_cells[UNITS][9] = {
    UNITS_OF_THREE(0, 9, 1, 3),  UNITS_OF_THREE(27, 9, 1, 3), UNITS_OF_THREE(54, 9, 1, 3),
    UNITS_OF_THREE(0, 1, 9, 27), UNITS_OF_THREE(3, 1, 9, 27), UNITS_OF_THREE(6, 1, 9, 27),
    UNITS_OF_THREE(0, 3, 1, 9),  UNITS_OF_THREE(27, 3, 1, 9), UNITS_OF_THREE(54, 3, 1, 9),
};

static digit_set lowest(digit_set digits)
{
    return digits & -digits;
}

/* The lowest digit of the set, from 0. */
static int digit_index(digit_set digits)
{
    return __builtin_ctzll(digits) / 4;
}

static unsigned set_size(digit_set digits)
{
    return (digits * ALL_DIGITS >> 32) & 15;
}

/* Fills a cell and strikes the digit from its peers. */
static void place(plain_board *board, int cell, digit_set digit)
{
    const int units[] = {cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3};
    for (int kind = 0; kind < 3; kind++) {
        board->placed[units[kind]] |= digit;
        for (int i = 0; i < 9; i++)
            board->candidates[unit_cells[units[kind]][i]] &= ~digit;
    }
    board->candidates[cell] = 0;
    board->digits[cell] = (uint8_t)(digit_index(digit) + 1);
    board->open_cells--;
}

/* Returns false if the givens conflict. */
static bool set_up(plain_board *board, const uint8_t *puzzle)
{
    *board = (plain_board){.open_cells = CELLS};
    for (int cell = 0; cell < CELLS; cell++)
        board->candidates[cell] = ALL_DIGITS;
    for (int cell = 0; cell < CELLS; cell++) {
        const int given = puzzle[cell] & 15;
        if (given < 1 || given > 9)
            continue;
        const digit_set digit = (digit_set)1 << 4 * (given - 1);
        if (!(board->candidates[cell] & digit))
            return false;
        place(board, cell, digit);
    }
    return true;
}

/* Nibble d is the number of places that digit d + 1 has in the unit. */
static uint64_t count_places(const plain_board *board, int unit)
{
    uint64_t counts = 0;
    for (int i = 0; i < 9; i++)
        counts += board->candidates[unit_cells[unit][i]];
    return counts;
}

/* The unit must have a place for the digit. */
static int first_place(const plain_board *board, int unit, digit_set digit)
{
    const uint8_t *cell = unit_cells[unit];
    while (!(board->candidates[*cell] & digit))
        cell++;
    return *cell;
}

/* This and the next two return false at a contradiction. */
static bool place_naked_singles(plain_walk *walk, plain_board *board)
{
    for (int cell = 0; cell < CELLS; cell++) {
        const digit_set digits = board->candidates[cell];
        if (board->digits[cell] || digits != lowest(digits))
            continue;
        if (!digits) {
            walk->cell_failures[cell]++;
            return false;
        }
        place(board, cell, digits);
    }
    return true;
}

static bool place_hidden_singles(plain_walk *walk, plain_board *board)
{
    for (int unit = 0; unit < UNITS; unit++) {
        const uint64_t counts = count_places(board, unit);
        const digit_set several = counts >> 1 | counts >> 2 | counts >> 3;
        const digit_set scarce = ALL_DIGITS & ~several & ~board->placed[unit];
        if (scarce & ~counts) {
            walk->place_failures[unit][digit_index(scarce & ~counts)]++;
            return false;
        }
        if (scarce)
            place(board, first_place(board, unit, lowest(scarce)), lowest(scarce));
    }
    return true;
}

static bool place_singles(plain_walk *walk, plain_board *board)
{
    for (int before = -1; board->open_cells > 0 && board->open_cells != before;) {
        before = board->open_cells;
        if (!place_naked_singles(walk, board))
            return false;
        if (board->open_cells == before && !place_hidden_singles(walk, board))
            return false;
    }
    return true;
}

/* An option of the constraint that has the fewest for its weight. */
static plain_move best_move(const plain_walk *walk, const plain_board *board)
{
    plain_move best = {0};
    uint64_t best_options = 1, best_weight = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        const uint64_t options = set_size(board->candidates[cell]);
        const uint64_t weight = 1 + walk->cell_failures[cell];
        if (options && options * best_weight < best_options * weight) {
            best = (plain_move){cell, lowest(board->candidates[cell])};
            best_options = options;
            best_weight = weight;
        }
    }
    /* Until something fails, the cells alone guide well enough. */
    for (int unit = 0; walk->recent_dead_ends > 0 && unit < UNITS; unit++) {
        const uint64_t counts = count_places(board, unit);
        for (int index = 0; index < 9; index++) {
            const uint64_t options = counts >> 4 * index & 15;
            const uint64_t weight = 1 + walk->place_failures[unit][index];
            if (options && options * best_weight < best_options * weight) {
                const digit_set digit = (digit_set)1 << 4 * index;
                best = (plain_move){first_place(board, unit, digit), digit};
                best_options = options;
                best_weight = weight;
            }
        }
    }
    return best;
}

static plain_move least_move(const plain_board *board)
{
    int cell = 0;
    while (board->digits[cell])
        cell++;
    return (plain_move){cell, lowest(board->candidates[cell])};
}

/* Counts a dead end or a solution. Returns false if the walk must end. */
static bool pass_leaf(plain_walk *walk)
{
    walk->cancelled = search_is_cancelled(walk->watch);
    return !walk->cancelled && --walk->leaves_left > 0;
}

static bool has_solution(plain_walk *walk, plain_board board);

/* Visits the board's solutions, and uses the board up. Returns false if the walk must end. */
static bool explore(plain_walk *walk, plain_board *board, bool in_order)
{
    while (place_singles(walk, board)) {
        if (board->open_cells == 0) {
            walk->recent_dead_ends = 0;
            return walk->visit && walk->visit(walk->context, board->digits) && pass_leaf(walk);
        }
        /* Row order is slow to refute a node, so an unordered search does that. */
        if (in_order && walk->recent_dead_ends > DEAD_ENDS_BEFORE_PROBING &&
            !has_solution(walk, *board))
            return !walk->cancelled && walk->leaves_left > 0;

        const plain_move move = in_order ? least_move(board) : best_move(walk, board);
        plain_board child = *board;
        place(&child, move.cell, move.digit);
        if (!explore(walk, &child, in_order))
            return false;
        board->candidates[move.cell] &= ~move.digit;
    }
    walk->recent_dead_ends++;
    return pass_leaf(walk);
}

static bool has_solution(plain_walk *walk, plain_board board)
{
    sudoku_search_visitor *const visit = walk->visit;
    walk->visit = NULL;
    const bool ended_early = !explore(walk, &board, false);
    walk->visit = visit;
    return ended_early && !walk->cancelled && walk->leaves_left > 0;
}

static sudoku_search_status walk_puzzle(plain_walk *walk, const uint8_t *puzzle, bool in_order)
{
    plain_board board;
    if (set_up(&board, puzzle))
        explore(walk, &board, in_order);
    return walk->cancelled ? SUDOKU_SEARCH_CANCELLED : SUDOKU_SEARCH_DONE;
}

typedef struct plain_target {
    const search_request *request;
    size_t puzzle;
} plain_target;

static bool count_solution(void *context, const uint8_t *solution)
{
    const plain_target *target = context;
    const search_request *request = target->request;
    search_result *result = &request->results[target->puzzle];
    if (result->found++ == 0 && request->solutions) {
        uint8_t *cells = request->solutions + target->puzzle * request->solution_stride;
        for (int cell = 0; cell < CELLS; cell++)
            cells[cell] = (uint8_t)(request->zero + solution[cell]);
    }
    return result->found < request->limit;
}

sudoku_search_status plain_search(const search_request *request, size_t puzzle,
                                  uint64_t leaves_left)
{
    plain_target target = {request, puzzle};
    plain_walk walk = {.visit = count_solution,
                       .context = &target,
                       .watch = &request->watch,
                       .leaves_left = leaves_left};
    request->results[puzzle] = (search_result){0};
    const sudoku_search_status status =
        walk_puzzle(&walk, request->puzzles + puzzle * request->puzzle_stride, request->least);
    request->results[puzzle].abandoned = walk.leaves_left == 0;
    return status;
}

sudoku_search_status plain_list(const uint8_t *puzzle, const search_watch *watch,
                                sudoku_search_visitor *visit, void *context)
{
    plain_walk walk = {
        .visit = visit, .context = context, .watch = watch, .leaves_left = UINT64_MAX};
    return walk_puzzle(&walk, puzzle, true);
}

static bool has_many_solutions(const uint8_t *puzzle)
{
    search_result result;
    const search_request request = {
        .puzzles = puzzle, .limit = FEWEST_SOLUTIONS_TO_SPLIT, .results = &result};
    plain_search(&request, 0, 4 * FEWEST_SOLUTIONS_TO_SPLIT);
    return result.found == request.limit;
}

/* Each round replaces every part by one for each digit of its most constrained cell. The first of
 * those takes its place, and the others go to the end. */
size_t sudoku_search_split(const uint8_t *puzzle, uint8_t *parts, size_t most)
{
    if (most == 0 || !has_many_solutions(puzzle))
        return 0;
    plain_walk walk = {0};
    memcpy(parts, puzzle, CELLS);
    size_t count = 1;
    for (size_t before = 0; count > before;) {
        before = count;
        for (size_t index = 0; index < before && count + 8 <= most; index++) {
            plain_board board;
            uint8_t *part = parts + index * CELLS;
            if (!set_up(&board, part) || !place_singles(&walk, &board) || board.open_cells == 0)
                continue;
            const int cell = best_move(&walk, &board).cell;
            for (digit_set digits = board.candidates[cell]; digits;) {
                memcpy(part, board.digits, CELLS);
                part[cell] = (uint8_t)(digit_index(digits) + 1);
                digits ^= lowest(digits);
                if (digits)
                    part = parts + count++ * CELLS;
            }
        }
    }
    return count;
}
