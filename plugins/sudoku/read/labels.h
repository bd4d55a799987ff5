/* A 9x9 with its coordinates written beside it, as books print it and data frames save it:
 *
 *       1 2 3 4 5 6 7 8 9        ,0,1,2,3,4,5,6,7,8
 *     A 5 3 . . 7 . . . .       0,5,3,0,0,7,0,0,0,0
 *     B 6 . . 1 9 5 . . .       1,6,0,0,1,9,5,0,0,0
 *
 * Labels count up from 0, 1 or A. Taken for cells, they would make such a grid a sound 10x10.
 */
#ifndef SUDOKU_READ_LABELS_H
#define SUDOKU_READ_LABELS_H

#include "line.h"

/* Whether a line could be the labels of the columns. */
bool labels_head_columns(const struct line *line);

/* Whether a line could be a 9x9's row number `row`, from 0, behind its label. */
bool labels_head_row(const struct line *line, int row);

/* Takes the label off the front of such a row. */
void labels_drop(struct line *line);

#endif
