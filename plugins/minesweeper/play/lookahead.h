/* Chooses a guess by what each number that it might show would lead to. */
#ifndef MINESWEEPER_PLAY_LOOKAHEAD_H
#define MINESWEEPER_PLAY_LOOKAHEAD_H

#include "coins.h"
#include "evaluation.h"

/* One number that a cell may show. */
typedef struct Outcome {
    int mines;    /* among the cell's unknown neighbours */
    double share; /* its chance, given that the cell is safe */
    double terms[TERMS];
} Outcome;

extern const double lookahead_weights[TERMS];

/* Lists what opening `spot` may show, and returns how many outcomes there are. */
int lookahead_outcomes(const Analysis *analysis, const Coins *coins, int32_t spot,
                       Outcome outcomes[static NEIGHBOURS + 1]);

/* Estimates the logarithm of the chance to win by opening `spot`, but for a constant that all spots
 * share. It is minus infinity for a cell that can show only one number. */
double lookahead_score(const Analysis *analysis, const Coins *coins, int32_t spot);

/* Tries up to `breadth` cells other than the spot `except`, until the arena's steps reach
 * `step_limit`. Returns the best spot, or -1 if none of them would tell anything. */
int32_t lookahead_choose(const Analysis *analysis, const Coins *coins, int breadth, int32_t except,
                         int64_t step_limit);

#endif
