/* Making the puzzles that the options ask for. */
#ifndef SUDOKU_GENERATE_GENERATE_H
#define SUDOKU_GENERATE_GENERATE_H

#include "../modes/scratch.h"

enum {
    GENERATE_ATTEMPTS_A_ROUND = 1024
};

/* The slot of gridrun/ext/generate.h, in modes/generate.c. */
uint64_t generate_plan(gr_task *task, uint64_t first);

/* These fill `puzzles`, and the work's solutions, verdicts and ratings. They report the puzzles
 * that cannot be made. The second makes one puzzle of any kind but the classic 9x9. */
void generate_classic(Scratch *scratch, Work *work, uint8_t *puzzles);
void generate_general(Scratch *scratch, Work *work, uint8_t *puzzle);

/* Empties two cells of a puzzle, which may be the same, if the work's solution is then still its
 * only one. The givens stay if the proof meets `most_dead_ends`, unless that is 0. */
void generate_try_removing(Scratch *scratch, const Work *work, uint8_t *puzzle, const int cells[2],
                           long most_dead_ends);

#endif
