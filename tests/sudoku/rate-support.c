#include "rate-support.h"

#include <stdlib.h>
#include <string.h>

struct solver {
    uint8_t grid[81];
    unsigned rows[9], columns[9], boxes[9];
    int count, limit;
    uint8_t *first_solution;
};

static int box_of(int cell)
{
    return cell / 27 * 3 + cell % 9 / 3;
}

bool cells_see_each_other(int one, int other)
{
    return one != other &&
           (one / 9 == other / 9 || one % 9 == other % 9 || box_of(one) == box_of(other));
}

static void toggle(struct solver *solver, int cell, int digit)
{
    solver->grid[cell] ^= (uint8_t)digit;
    solver->rows[cell / 9] ^= 1U << digit;
    solver->columns[cell % 9] ^= 1U << digit;
    solver->boxes[box_of(cell)] ^= 1U << digit;
}

static void backtrack(struct solver *solver)
{
    int chosen = -1;
    int fewest = 10;
    unsigned options = 0;
    for (int cell = 0; cell < 81 && fewest > 1; cell++) {
        if (solver->grid[cell])
            continue;
        unsigned open = 0x3fe & ~(solver->rows[cell / 9] | solver->columns[cell % 9] |
                                  solver->boxes[box_of(cell)]);
        if (__builtin_popcount(open) < fewest) {
            chosen = cell;
            fewest = __builtin_popcount(open);
            options = open;
        }
    }
    if (chosen < 0 && solver->count++ == 0)
        memcpy(solver->first_solution, solver->grid, 81);
    for (; options && solver->count < solver->limit; options &= options - 1) {
        toggle(solver, chosen, __builtin_ctz(options));
        backtrack(solver);
        toggle(solver, chosen, __builtin_ctz(options));
    }
}

/* Counts up to `limit` solutions of givens that do not conflict, and keeps the first. */
static int solve(struct puzzle *puzzle, int limit)
{
    struct solver solver = {.limit = limit, .first_solution = puzzle->solution};
    for (int cell = 0; cell < 81; cell++)
        if (puzzle->givens[cell])
            toggle(&solver, cell, puzzle->givens[cell]);
    backtrack(&solver);
    return solver.count;
}

bool puzzle_from_text(struct puzzle *puzzle, const char *text)
{
    for (int cell = 0; cell < 81; cell++, text++) {
        text += *text == '+';
        if (!*text)
            return false;
        puzzle->givens[cell] = *text >= '1' && *text <= '9' ? (uint8_t)(*text - '0') : 0;
    }
    return solve(puzzle, 2) == 1;
}

static void shuffle(int *order, int count, gr_random *random)
{
    for (int index = 0; index < count; index++) {
        int other = (int)gr_random_below(random, (uint32_t)index + 1);
        order[index] = index;
        order[index] = order[other];
        order[other] = index;
    }
}

void puzzle_at_random(struct puzzle *puzzle, gr_random *random)
{
    /* The boxes on the diagonal do not meet, and any filling of them can be completed. */
    int order[81];
    memset(puzzle->givens, 0, 81);
    for (int box = 0; box < 3; box++) {
        shuffle(order, 9, random);
        for (int place = 0; place < 9; place++)
            puzzle->givens[box * 30 + place / 3 * 9 + place % 3] = (uint8_t)(order[place] + 1);
    }
    solve(puzzle, 1);
    memcpy(puzzle->givens, puzzle->solution, 81);

    shuffle(order, 81, random);
    for (int index = 0; index < 81; index++) {
        struct puzzle sparser = *puzzle;
        sparser.givens[order[index]] = 0;
        if (solve(&sparser, 2) == 1)
            *puzzle = sparser;
    }
}

static void shuffle_lines(int lines[9], gr_random *random)
{
    int bands[3];
    shuffle(bands, 3, random);
    for (int band = 0; band < 3; band++) {
        shuffle(lines + 3 * band, 3, random);
        for (int line = 0; line < 3; line++)
            lines[3 * band + line] += 3 * bands[band];
    }
}

void puzzle_permute(struct puzzle *puzzle, gr_random *random)
{
    int rows[9];
    int columns[9];
    int digits[9];
    shuffle_lines(rows, random);
    shuffle_lines(columns, random);
    shuffle(digits, 9, random);
    bool transposes = gr_random_below(random, 2);
    const struct puzzle old = *puzzle;
    for (int cell = 0; cell < 81; cell++) {
        int row = rows[cell / 9];
        int column = columns[cell % 9];
        int source = transposes ? column * 9 + row : row * 9 + column;
        puzzle->solution[cell] = (uint8_t)(digits[old.solution[source] - 1] + 1);
        puzzle->givens[cell] = old.givens[source] ? puzzle->solution[cell] : 0;
    }
}

FILE *open_under(const char *variable, const char *name)
{
    const char *folder = getenv(variable);
    char path[4096];
    if (!folder || snprintf(path, sizeof path, "%s/%s", folder, name) >= (int)sizeof path)
        return NULL;
    return fopen(path, "r");
}
