/* Hints for every sudoku that rate/ does not take. They come from the host's rules layer. */
#ifndef SUDOKU_VARIANTS_HINTS_H
#define SUDOKU_VARIANTS_HINTS_H

#include "../modes/scratch.h"

/* The first steps of the current case, at most `most`. Each places one digit. If the case has no
 * solution, the one entry names clues that cannot all hold. NULL if the task has failed. */
struct step_list *hints_find(Scratch *scratch, const Work *work, int most);

#endif
