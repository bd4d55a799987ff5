/* What the statement asks of a grid, for the validator and the writer of tests alike. */
#ifndef SUDOKU_CONTEST_STATEMENT_H
#define SUDOKU_CONTEST_STATEMENT_H

#include "../general/general.h"

#include <gridrun/plugin.h>

enum {
    SIDE = CLASSIC_SIDE,
    BOX = 3,
    EMPTY_CELLS = 5
};

/* Release it with free(). NULL means that memory ran out, which has been reported. */
struct general *statement_new_search(gr_task *task);

bool statement_is_ambiguous(struct general *search, const uint8_t *grid);

#endif
