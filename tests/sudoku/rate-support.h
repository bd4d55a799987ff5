/* Puzzles for the rater's tests, made and solved by plain backtracking, apart from the product. */
#ifndef TESTS_SUDOKU_RATE_SUPPORT_H
#define TESTS_SUDOKU_RATE_SUPPORT_H

#include <stdbool.h>
#include <stdio.h>

#include <gridrun/random.h>

struct puzzle {
    uint8_t givens[81], solution[81];
};

/* Reads 81 cells, skipping any `+`, and solves them. Returns whether there is just one solution. */
bool puzzle_from_text(struct puzzle *puzzle, const char *text);

/* A puzzle with one solution and no needless given. */
void puzzle_at_random(struct puzzle *puzzle, gr_random *random);

/* Relabels the digits, shuffles bands, stacks and the lines within them, and may transpose. */
void puzzle_permute(struct puzzle *puzzle, gr_random *random);

bool cells_see_each_other(int one, int other);

/* Opens `name` under the folder that an environment variable names. NULL if either is missing. */
FILE *open_under(const char *variable, const char *name);

#endif
