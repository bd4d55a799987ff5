/* The fixed shape of a 9x9 grid, and the small bit sets that all the techniques work on.
 *
 * Cells count from 0 to 80 in row order, and digits from 0 to 8. A house is a box (0 to 8), a
 * column (9 to 17) or a row (18 to 26), which is the order in which they are searched. A place is
 * one of a house's nine cells. Sets of digits, of places and of houses are `unsigned` masks. */
#ifndef SUDOKU_RATE_GEOMETRY_H
#define SUDOKU_RATE_GEOMETRY_H

#include <stdbool.h>
#include <stdint.h>

__extension__ typedef unsigned __int128 cell_set;

enum {
    CELL_COUNT = 81,
    HOUSE_COUNT = 27,
    FIRST_BOX = 0,
    FIRST_COLUMN = 9,
    FIRST_ROW = 18,
    ALL_NINE = 0x1ff,
    BOX_HOUSES = ALL_NINE << FIRST_BOX,
    COLUMN_HOUSES = ALL_NINE << FIRST_COLUMN,
    ROW_HOUSES = ALL_NINE << FIRST_ROW,
    ALL_HOUSES = BOX_HOUSES | COLUMN_HOUSES | ROW_HOUSES,
};

#define TOP_ROW ((cell_set)ALL_NINE)
#define LEFT_COLUMN ((((cell_set)1 << CELL_COUNT) - 1) / TOP_ROW)

enum house_kind {
    IN_BOX,
    IN_ROW,
    IN_COLUMN,
    HOUSE_KINDS,
};

/* Where a cell lies. The arrays are indexed by house_kind. */
struct cell_address {
    uint8_t house[HOUSE_KINDS];
    uint16_t place_bit[HOUSE_KINDS];
    unsigned houses;
};

extern const struct cell_address rate_address[CELL_COUNT];
extern const cell_set rate_cell_bit[CELL_COUNT];
extern const cell_set rate_peers[CELL_COUNT]; /* the 20 other cells that a cell sees */
extern const cell_set rate_house_cells[HOUSE_COUNT];
extern const uint8_t rate_cell_at[HOUSE_COUNT][9];
extern const uint8_t rate_bit_count[ALL_NINE + 1];

/* Counts digits or places. Baseline x86-64 has no instruction for it, hence the table. */
static inline int count_of(unsigned nine_bits)
{
    return rate_bit_count[nine_bits];
}

static inline int first_bit(unsigned mask)
{
    return __builtin_ctz(mask);
}

/* Removes the lowest member of a mask that is not empty, and returns it. */
static inline int take_bit(unsigned *mask)
{
    int bit = first_bit(*mask);
    *mask &= *mask - 1;
    return bit;
}

static inline cell_set cell_bit(int cell)
{
    return rate_cell_bit[cell];
}

static inline bool has_cell(cell_set cells, int cell)
{
    return (cells & cell_bit(cell)) != 0;
}

static inline int first_cell(cell_set cells)
{
    uint64_t low = (uint64_t)cells;
    return low ? __builtin_ctzll(low) : 64 + __builtin_ctzll((uint64_t)(cells >> 64));
}

/* Removes the lowest member of a set that is not empty, and returns it. */
static inline int take_cell(cell_set *cells)
{
    int cell = first_cell(*cells);
    *cells &= *cells - 1;
    return cell;
}

static inline bool has_several_cells(cell_set cells)
{
    return (cells & (cells - 1)) != 0;
}

static inline bool has_one_cell(cell_set cells)
{
    return cells && !has_several_cells(cells);
}

static inline int count_cells(cell_set cells)
{
    int count = 0;
    for (; cells; cells &= cells - 1)
        count++;
    return count;
}

static inline cell_set cells_at(int house, unsigned places)
{
    cell_set cells = 0;
    while (places)
        cells |= cell_bit(rate_cell_at[house][take_bit(&places)]);
    return cells;
}

static inline unsigned places_of(int house, cell_set cells)
{
    unsigned places = 0;
    for (int place = 0; place < 9; place++)
        places |= (unsigned)has_cell(cells, rate_cell_at[house][place]) << place;
    return places;
}

static inline cell_set cells_in_houses(unsigned houses)
{
    cell_set cells = 0;
    while (houses)
        cells |= rate_house_cells[take_bit(&houses)];
    return cells;
}

/* The cells that see every one of `cells`. */
static inline cell_set common_peers(cell_set cells)
{
    cell_set peers = ~(cell_set)0;
    while (cells)
        peers &= rate_peers[take_cell(&cells)];
    return peers;
}

/* The houses that hold every one of `cells`. */
static inline unsigned common_houses(cell_set cells)
{
    unsigned houses = ALL_HOUSES;
    while (cells)
        houses &= rate_address[take_cell(&cells)].houses;
    return houses;
}

#endif
