/* A sudoku of any kind on the host's rules layer. A failure sets the scratch's `has_failed`. */
#ifndef SUDOKU_VARIANTS_MODEL_H
#define SUDOKU_VARIANTS_MODEL_H

#include "../modes/scratch.h"

#include <gridrun/ext/reason.h>

/* As scratch_count. It ignores the query's seed, its similar grid and its limit on dead ends. */
uint64_t model_count(Scratch *scratch, const struct general_query *query);

/* Writes the digits that all solutions share, and 0 elsewhere. The puzzle must have a solution. */
void model_forced(Scratch *scratch, const struct rules *rules, const uint8_t *grid,
                  uint8_t *shared);

/* An index into `levels`, or -1 unless the puzzle has exactly one solution. */
int model_level(Scratch *scratch, const struct rules *rules, const uint8_t *grid);

/* Finds the next step. False if the grid is full. */
bool model_step(Scratch *scratch, const struct rules *rules, const uint8_t *grid,
                const gr_step **step);

/* The names of the clues that stand for rows, columns, and boxes or regions. */
extern const char model_row[], model_column[], model_box[];

#endif
