/* A player's pencil marks. Each candidate is recorded three ways, by cell, by digit and by house,
 * so that every technique finds the view it needs ready made. A filled cell has no candidates. */
#ifndef SUDOKU_RATE_BOARD_H
#define SUDOKU_RATE_BOARD_H

#include "geometry.h"

struct board {
    cell_set cells_with[9];          /* by digit */
    uint16_t digits[CELL_COUNT];     /* by cell */
    uint16_t places[HOUSE_COUNT][9]; /* by house, then digit */
    uint16_t empty[HOUSE_COUNT];     /* a house's empty places */
    int empty_count;

    /* Most steps are singles, so they are noted as they arise and never searched for. */
    uint16_t single_digits[HOUSE_COUNT]; /* the digits with one place left in a house */
    unsigned single_houses;              /* the houses that have such a digit */
    unsigned last_cell_houses;           /* the houses with one empty cell */

    unsigned changed_houses; /* those that have lost a candidate since the owner cleared this */
};

/* `candidates` is as in rate.h. */
void rate_board_start(struct board *board, const uint8_t puzzle[CELL_COUNT],
                      const uint32_t *candidates);
void rate_board_remove(struct board *board, int cell, int digit);
void rate_board_place(struct board *board, int cell, int digit);

/* The cells that have exactly `count` candidates, from 1 to 3. */
cell_set rate_board_cells_of_size(const struct board *board, int count);

/* The candidates of a house's cells, by place. */
void rate_board_house_digits(const struct board *board, int house, uint16_t digits[9]);

/* Removes a candidate from the three views alone. That is enough in a trial on a copy. */
static inline void board_erase(struct board *board, int cell, int digit)
{
    const struct cell_address *address = &rate_address[cell];
    board->cells_with[digit] &= ~cell_bit(cell);
    board->digits[cell] &= (uint16_t) ~(1U << digit);
    board->places[address->house[IN_BOX]][digit] &= (uint16_t)~address->place_bit[IN_BOX];
    board->places[address->house[IN_ROW]][digit] &= (uint16_t)~address->place_bit[IN_ROW];
    board->places[address->house[IN_COLUMN]][digit] &= (uint16_t)~address->place_bit[IN_COLUMN];
}

/* The cells that have at least one of `digits`. */
static inline cell_set board_cells_with_any(const struct board *board, unsigned digits)
{
    cell_set cells = 0;
    while (digits)
        cells |= board->cells_with[take_bit(&digits)];
    return cells;
}

/* All the candidates of `cells`. */
static inline unsigned board_digits_in(const struct board *board, cell_set cells)
{
    unsigned digits = 0;
    while (cells)
        digits |= board->digits[take_cell(&cells)];
    return digits;
}

#endif
