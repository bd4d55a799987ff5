#include "board.h"

#include <string.h>

static inline void note_if_single(struct board *board, int house, int digit)
{
    unsigned is_single = count_of(board->places[house][digit]) == 1;
    board->single_digits[house] |= (uint16_t)(is_single << digit);
    board->single_houses |= is_single << house;
}

static void note_if_last_cell(struct board *board, int house)
{
    board->last_cell_houses &= ~(1U << house);
    board->last_cell_houses |= (unsigned)(count_of(board->empty[house]) == 1) << house;
}

static void add_candidates(struct board *board, int cell, unsigned digits)
{
    const struct cell_address *address = &rate_address[cell];
    board->digits[cell] = (uint16_t)digits;
    board->empty_count++;
    for (int kind = 0; kind < HOUSE_KINDS; kind++)
        board->empty[address->house[kind]] |= address->place_bit[kind];
    while (digits) {
        int digit = take_bit(&digits);
        board->cells_with[digit] |= cell_bit(cell);
        board->places[address->house[IN_BOX]][digit] |= address->place_bit[IN_BOX];
        board->places[address->house[IN_ROW]][digit] |= address->place_bit[IN_ROW];
        board->places[address->house[IN_COLUMN]][digit] |= address->place_bit[IN_COLUMN];
    }
}

void rate_board_start(struct board *board, const uint8_t puzzle[CELL_COUNT],
                      const uint32_t *candidates)
{
    unsigned given[HOUSE_COUNT] = {0};
    for (int cell = 0; cell < CELL_COUNT; cell++)
        for (int kind = 0; kind < HOUSE_KINDS; kind++)
            given[rate_address[cell].house[kind]] |= 1U << puzzle[cell] >> 1;

    memset(board, 0, sizeof *board);
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        const uint8_t *house = rate_address[cell].house;
        unsigned taken = given[house[IN_BOX]] | given[house[IN_ROW]] | given[house[IN_COLUMN]];
        if (!puzzle[cell])
            add_candidates(board, cell,
                           ALL_NINE & ~taken & (candidates ? candidates[cell] : ALL_NINE));
    }
    for (int house = 0; house < HOUSE_COUNT; house++) {
        note_if_last_cell(board, house);
        for (unsigned missing = ALL_NINE & ~given[house]; missing;)
            note_if_single(board, house, take_bit(&missing));
    }
}

void rate_board_remove(struct board *board, int cell, int digit)
{
    const uint8_t *house = rate_address[cell].house;
    board_erase(board, cell, digit);
    board->changed_houses |= rate_address[cell].houses;
    note_if_single(board, house[IN_BOX], digit);
    note_if_single(board, house[IN_ROW], digit);
    note_if_single(board, house[IN_COLUMN], digit);
}

void rate_board_place(struct board *board, int cell, int digit)
{
    for (unsigned others = board->digits[cell] & ~(1U << digit); others;)
        rate_board_remove(board, cell, take_bit(&others));
    for (cell_set peers = board->cells_with[digit] & rate_peers[cell]; peers;)
        rate_board_remove(board, take_cell(&peers), digit);
    board_erase(board, cell, digit);
    board->changed_houses |= rate_address[cell].houses;
    board->empty_count--;

    for (int kind = 0; kind < HOUSE_KINDS; kind++) {
        int house = rate_address[cell].house[kind];
        board->empty[house] &= (uint16_t)~rate_address[cell].place_bit[kind];
        board->single_digits[house] &= (uint16_t) ~(1U << digit);
        board->single_houses &= ~((unsigned)(board->single_digits[house] == 0) << house);
        note_if_last_cell(board, house);
    }
}

cell_set rate_board_cells_of_size(const struct board *board, int count)
{
    cell_set more_than[4] = {0};
    for (int digit = 0; digit < 9; digit++) {
        cell_set cells = board->cells_with[digit];
        more_than[3] |= more_than[2] & cells;
        more_than[2] |= more_than[1] & cells;
        more_than[1] |= more_than[0] & cells;
        more_than[0] |= cells;
    }
    return more_than[count - 1] & ~more_than[count];
}

void rate_board_house_digits(const struct board *board, int house, uint16_t digits[9])
{
    for (int place = 0; place < 9; place++)
        digits[place] = board->digits[rate_cell_at[house][place]];
}
