/* Makes random fields. */
#ifndef MINESWEEPER_GENERATE_BOARD_H
#define MINESWEEPER_GENERATE_BOARD_H

#include <gridrun/random.h>

#include <stdbool.h>
#include <stdint.h>

typedef struct Board {
    int32_t rows, columns, mines;
    int32_t start_row, start_column; /* from 0 */
} Board;

/* The most mines that leave the start cell safe, and with `opening` its neighbours too. */
int32_t board_most_mines(const Board *board, bool opening);

/* Writes the rows of a field to `text`, each with its '\n'. The start cell is safe, with `opening`
 * its neighbours too, and all such fields are equally likely. The mines must fit. */
void board_deal(const Board *board, bool opening, gr_random *random, char *text);

#endif
